# How a river town is generated when there is no map. It stands for no real place.

centre:
  value: { lon: -20, lat: 48 }
  unit: degrees; open Atlantic, so that nobody takes the town for a real one
  source: assumption
peoplePerKm2:
  value: 3700
  unit: people in a square kilometre of built land; it sets how far roads are laid out
  source: assumption

flood:
  value: { exposedShare: 0.25, deepestM: 4.5, profile: 1.35 }
  unit: share of people whose home floods; metres at the bank; power by which depth falls towards the flood's edge
  source: assumption

warningArea:
  value: { vertexEveryM: 220, width: [0.68, 1.22] }
  unit: metres between the corners of the official warning area; its width as a share of the flood's
  source: assumption

roadStepM:
  value: 72
  unit: metres between junctions
  source: assumption
roads:
  # From the highest class down. A new road starts only where none of its class or above runs within `clearM`.
  value:
    - { highway: primary, speedKmH: 60, capacityPerLane: 1500, clearM: 750, steps: [400, 1000], crosses: 0.7, bend: 0.035, bridgeGapM: 0 }
    - { highway: tertiary, speedKmH: 50, capacityPerLane: 900, clearM: 210, steps: [12, 40], crosses: 0.55, bend: 0.06, bridgeGapM: 650 }
    - { highway: residential, speedKmH: 30, capacityPerLane: 600, clearM: 0, steps: [2, 8], crosses: 0.3, bend: 0.11, bridgeGapM: .inf }
  unit: >-
    km/h; vehicles an hour; metres; steps in one road; share that carry on over a road they meet; radians of turn
    a step; metres from the nearest bridge at which it crosses the river
  source: assumption
culDeSacShare:
  value: 0.42
  unit: share of side streets that stop short of the road ahead
  source: assumption
designTraffic:
  value: { carShare: 0.8, commuteH: 1, evacuationH: 2 }
  unit: share of workers who drive; hours within which each road can pass the morning's cars, and the flood plain's
  source: assumption
dualMainRoads:
  value: 10000
  unit: people from which every main road has at least two lanes each way
  source: assumption

dwellings:
  value:
    bungalow: { building: bungalow, plotM: 19, footprintM2: [80, 120], storeys: [1, 1], flatsPerStorey: 0 }
    detached: { building: detached, plotM: 22, footprintM2: [80, 140], storeys: [2, 2], flatsPerStorey: 0 }
    semi: { building: semidetached_house, plotM: 14, footprintM2: [50, 70], storeys: [2, 2], flatsPerStorey: 0 }
    terrace: { building: house, plotM: 9, footprintM2: [40, 55], storeys: [2, 3], flatsPerStorey: 0 }
    flats: { building: apartments, plotM: 40, footprintM2: [200, 280], storeys: [3, 5], flatsPerStorey: 3 }
  unit: OpenStreetMap value; metres of street; square metres; storeys; dwellings a storey, or 0 for a house
  source: assumption

districts:
  value:
    oldTown:
      households: { youngSingle: 2.2, youngCouple: 1.8, sharers: 2.5, family: 0.6 }
      income: 0.95
      cars: 0.85
      dwellings: { terrace: 0.6, semi: 0.15, flats: 0.25 }
    wharves:
      households: { loneParent: 1.7, single: 1.4, oldSingle: 1.3 }
      income: 0.66
      cars: 0.85
      dwellings: { terrace: 0.45, semi: 0.25, flats: 0.13, bungalow: 0.17 }
    retirement:
      households: { oldSingle: 2.6, oldCouple: 2.6, family: 0.6, youngSingle: 0.4, youngCouple: 0.4, sharers: 0.2 }
      income: 0.85
      cars: 1
      dwellings: { bungalow: 0.7, semi: 0.24, flats: 0.06 }
    suburb:
      households: { family: 1.5, oldSingle: 0.7, oldCouple: 0.8, youngSingle: 0.5, sharers: 0.3 }
      income: 1.1
      cars: 1.08
      dwellings: { semi: 0.62, detached: 0.22, terrace: 0.1, bungalow: 0.04, flats: 0.02 }
    villas:
      households: { couple: 1.7, family: 1.2, loneParent: 0.4, youngSingle: 0.3, sharers: 0.1 }
      income: 1.6
      cars: 1.15
      dwellings: { detached: 0.8, semi: 0.12, bungalow: 0.08 }
    estate:
      households: { loneParent: 1.8, family: 1.1, oldSingle: 0.7, oldCouple: 0.6 }
      income: 0.75
      cars: 0.95
      dwellings: { terrace: 0.3, semi: 0.58, flats: 0.12 }
  unit: factors on each household type's share, on income and on the chance of a car; shares of street fronts
  source: assumption
districtPlan:
  value:
    low: [retirement, wharves]
    centre: oldTown
    high: [suburb, villas, estate, suburb]
  unit: the kinds of district, taken in turn on the flood plain and above it
  source: assumption
districtCount:
  value: { districts: 10, atPeople: 20000 }
  unit: districts in a town of that size; the count grows with the square root of the people
  source: assumption
peoplePerFront:
  value: 6
  unit: people along one side of a street between two junctions, on average; it sets where districts are centred
  source: assumption
openFrontShare:
  value: 0.16
  unit: share of street fronts kept for greens, shops and public buildings, besides the business parks
  source: assumption

facilities:
  value:
    careHome: { peopleEach: 20000, floodedShare: 0.3, leastFlooded: 1, footprintM2: 1500, storeys: 2 }
    school: { peopleEach: 2800, floodedShare: 0.2, leastFlooded: 1, footprintM2: 1400, storeys: 2 }
    hospital: { peopleEach: 120000, floodedShare: 0, leastFlooded: 0, footprintM2: 2400, storeys: 5 }
    shelter: { peopleEach: 2800, floodedShare: 0.12, leastFlooded: 0, footprintM2: 900, storeys: 2 }
    shop: { peopleEach: 600, floodedShare: 0.25, leastFlooded: 0, footprintM2: 500, storeys: 2 }
    works: { peopleEach: 300, floodedShare: 0.25, leastFlooded: 0, footprintM2: 1100, storeys: 2 }
  unit: people served by one; share of them that flood, and the fewest; square metres; storeys
  source: assumption
facilityGround:
  value: { wetFrom: 0.3, wetTo: 0.75, dryFrom: 1.3 }
  unit: where facilities stand, as a share of the rise from the bank to the flood's edge
  source: assumption
provision:
  value: { hospitalBeds: 0.004, shelterPlaces: 0.12, fewest: 10 }
  unit: beds and places for each inhabitant; the fewest in one building
  source: assumption

names:
  value:
    stems: [Alder, Ash, Barley, Birch, Bramble, Chapel, Cooper, Elm, Fern, Glebe, Hazel, Heron, Holly, Kiln, Lark,
      Linden, Maple, Mill, Oak, Orchard, Priory, Rook, Rowan, Sedge, Tanner, Thorn, Weaver, Willow, Wren, Yew]
    roads: [[Road, Way], [Avenue, Lane, Drive], [Street, Row, Walk, Grove, Place, Gardens, Terrace]]
    districts: { oldTown: Market, wharves: Wharf, retirement: Meadows, suburb: Fields, villas: Hill, estate: Park }
  unit: words; those for roads by class
  source: assumption
