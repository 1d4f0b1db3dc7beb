# What a road is taken to be where the input does not say, and how exits are found.

classes:
  unit: lanes in one direction; speed in km/h; flow in vehicles an hour a lane. A road with no rank is local.
  source: >-
    MATSim's OSM readers (matsim-org/matsim-libs, LinkProperties.java), with the older reader's values, known at second
    hand, for secondary, tertiary, unclassified, residential and living streets. The links of secondary and tertiary
    roads, tracks, `rank` and `foot` are assumptions.
  value:
    motorway: { lanes: 2, speedKmh: 120, laneFlowPerH: 2000, oneway: true, foot: false, rank: main }
    motorway_link: { lanes: 1, speedKmh: 80, laneFlowPerH: 1500, oneway: true, foot: false, rank: main }
    trunk: { lanes: 1, speedKmh: 80, laneFlowPerH: 2000, rank: main }
    trunk_link: { lanes: 1, speedKmh: 50, laneFlowPerH: 1500, rank: main }
    primary: { lanes: 1, speedKmh: 80, laneFlowPerH: 1500, rank: main }
    primary_link: { lanes: 1, speedKmh: 60, laneFlowPerH: 1500, rank: main }
    secondary: { lanes: 1, speedKmh: 60, laneFlowPerH: 1000, rank: main }
    secondary_link: { lanes: 1, speedKmh: 50, laneFlowPerH: 1000, rank: main }
    tertiary: { lanes: 1, speedKmh: 45, laneFlowPerH: 600, rank: main }
    tertiary_link: { lanes: 1, speedKmh: 45, laneFlowPerH: 600, rank: main }
    unclassified: { lanes: 1, speedKmh: 45, laneFlowPerH: 600, rank: minor }
    residential: { lanes: 1, speedKmh: 30, laneFlowPerH: 600 }
    living_street: { lanes: 1, speedKmh: 15, laneFlowPerH: 300 }
    service: { lanes: 1, speedKmh: 15, laneFlowPerH: 600 }
    track: { lanes: 1, speedKmh: 15, laneFlowPerH: 300 }
otherwiseClass:
  value: unclassified
  unit: the class of a road with none, or with one that is not listed here
  source: assumption
footpaths:
  value:
    [footway, footpath, path, pedestrian, steps, cycleway, bridleway, trail, sidewalk, corridor, platform, elevator, crossing,
     busway, bus_guideway]
  unit: classes closed to cars
  source: assumption, after the values of OpenStreetMap's highway key
notRoads:
  value:
    [proposed, planned, construction, abandoned, disused, razed, "no", raceway, rest_area, services, bus_stop, escape,
     emergency_bay, traffic_island, street_lamp, via_ferrata, rail, railway, tram, subway, ferry]
  unit: classes that are left out
  source: assumption, after the values of OpenStreetMap's highway key
joinWithinM:
  value: 2
  unit: m; a line that ends this near to another, and meets none, is joined to it
  source: assumption; less than the width of a lane
shortestM:
  value: 1
  unit: m; a shorter road is given this length
  source: assumption

mainRoad:
  value: { speedKmh: 60, capacityPerH: 800 }
  unit: a road of no known class is a main road when it reaches either figure
  source: assumption
rim:
  value: { openDegrees: 135, tipDegrees: 225, strayShare: 0.005 }
  unit: >-
    a point is at the rim of the map, or at a tip of it, when some sector this wide, seen from there, holds at most this
    share of the junctions and of the homes
  source: assumption
runOutM:
  value: 200
  unit: m; a main road that ends nearer than this to a side street ends in the town, as at a sea front
  source: assumption
edgeM:
  value: 150
  unit: m; a road that ends this near to the box around all roads was cut off there
  source: assumption
tipsApartM:
  value: 1000
  unit: m, at least, from an exit at a tip to any other exit
  source: assumption
forkDegrees:
  value: 40
  unit: degrees; roads that all leave a junction within this angle are the carriageways of one road that ends there
  source: assumption
farFromHomesKm:
  value: 10
  unit: km beyond the box around the homes, where a larger network counts as left
  source: assumption
