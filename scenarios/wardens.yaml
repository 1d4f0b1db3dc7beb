# Does it pay to tell well-connected people first? The town, the flood and the costs are fictional.
# The groups are Cypher, so the region must be in Neo4j: see docs/neo4j.md.
name: Flood wardens
region: eldenford
start: 2027-07-14 18:00
duration: 24h

hazard:
  flood:
    depth: ../populations/eldenford/peak.tif
    arrives: 7h
    peaks: 10h
    recedes: 20h

areas:
  riverside: ../populations/eldenford/riverside.geojson

# Both hundreds are riverside adults with a phone, outside care homes, so that only their ties differ by design.
groups:
  wardens:
    cypher: |
      MATCH (:Household {kind: 'private'})<-[:MEMBER_OF]-(p:Person)-[k:KNOWS]-(other:Person)
      WHERE p.id IN $riverside AND p.age >= 18 AND p.phone <> 'none' AND k.kind <> 'household' AND other.id IN $riverside
      WITH p, count(other) AS contacts
      RETURN p ORDER BY contacts DESC, p.id LIMIT 100
  drawn-by-lot:
    cypher: |
      MATCH (:Household {kind: 'private'})<-[:MEMBER_OF]-(p:Person)
      WHERE p.id IN $riverside AND p.age >= 18 AND p.phone <> 'none'
      RETURN p ORDER BY $lot[p.id], p.id LIMIT 100

events:
  - at: 6h
    warn: { channels: [app, radio], advice: prepare, area: riverside }

services:
  call-centre: { operators: 6 }
  rescue: { teams: 4 }

policies:
  wardens:
    label: The 100 best-connected people are told first
    cost: { once: 20000, yearly: 10000 }
    events:
      - at: 3h
        announce:
          text: The riverside will flood tonight. Leave, and tell the people you know.
          advice: evacuate
          area: riverside
          group: wardens
  random-people:
    label: 100 people drawn by lot are told first
    cost: { once: 20000, yearly: 10000 }
    events:
      - at: 3h
        announce:
          text: The riverside will flood tonight. Leave, and tell the people you know.
          advice: evacuate
          area: riverside
          group: drawn-by-lot
