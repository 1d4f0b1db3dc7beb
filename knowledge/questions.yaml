# The ready questions of `townsfolk query`. Each is ordinary Cypher that can be copied and changed.

isolated:
  asks: Who lives in the flood, is over 75 or has limited mobility, and knows nobody who lives outside it? Needs --scenario.
  cypher: |
    MATCH (p:Person)-[:MEMBER_OF]->(h:Household)
    WHERE p.id IN $flooded AND (p.age > 75 OR p.mobility = 'limited')
      AND NOT EXISTS { (p)-[:KNOWS]-(other:Person) WHERE NOT other.id IN $flooded }
    RETURN p.id AS person, p.age AS age, p.mobility AS mobility, h.id AS household, h.kind AS home,
      COUNT { (h)<-[:MEMBER_OF]-(:Person) } AS members, h.cars AS cars, h.floor AS floor, round($depth[p.id], 2) AS depthM
    ORDER BY depthM DESC, person

tell-first:
  asks: Which 50 adults with a phone, outside care homes, know people in the most other flooded households? Needs --scenario.
  cypher: |
    MATCH (home:Household {kind: 'private'})<-[:MEMBER_OF]-(p:Person)-[:KNOWS]-(other:Person)-[:MEMBER_OF]->(h:Household)
    WHERE other.id IN $flooded AND h <> home AND p.age >= 18 AND coalesce(p.phone, '') <> 'none'
    RETURN p.id AS person, p.age AS age, p.id IN $flooded AS flooded, count(DISTINCT h) AS households
    ORDER BY households DESC, person LIMIT 50

across-the-river:
  asks: Which ties join people whose homes are linked only by bridges?
  cypher: |
    MATCH (a:Person)-[k:KNOWS]->(b:Person) WHERE $bank[a.id] <> $bank[b.id]
    RETURN a.id AS person, $bank[a.id] AS bank, b.id AS other, $bank[b.id] AS otherBank, k.kind AS kind, k.strength AS strength
    ORDER BY strength DESC, person, other

warning-chains:
  asks: Along which 20 chains did first word of the danger pass through the most people? Needs a written run.
  cypher: |
    MATCH path = (:Person)-[:WARNED* {run: $run}]->(reached:Person)
    WITH reached, [p IN nodes(path) | p.id] AS people, [w IN relationships(path) | w.atS] AS times
    WHERE all(at IN range(1, size(times) - 1) WHERE times[at - 1] <= times[at])
      AND NOT EXISTS { (reached)-[onward:WARNED {run: $run}]->(:Person) WHERE onward.atS >= times[-1] }
    WITH reached, people, times ORDER BY size(times) DESC
    WITH reached, collect({people: people, times: times})[0] AS chain
    RETURN size(chain.times) AS steps, chain.times[0] AS fromS, chain.times[-1] AS toS, chain.people AS people
    ORDER BY steps DESC, people LIMIT 20

runs:
  asks: Which runs are written into this region?
  cypher: |
    MATCH (r:Run)
    RETURN r.run AS run, r.scenario AS scenario, r.policy AS policy, r.replicate AS replicate, r.seed AS seed, r.whole AS whole
    ORDER BY run
