# How `synth --census` fits sample households to totals.

defaultSample:
  value: { households: 12000, rareWeight: 0.05, oldestFrom: 85, oldestTo: 110, manyCarsEvery: 8, mostCars: 4 }
  unit: >-
    households drawn as in households.yaml, each with a weight of 1; the weight of the rare ones that are added so that
    the last bands of a table can be filled; years between which those live alone; one in so many households with two
    cars is added again with more; the most cars
  source: assumption

importance:
  value: 1000
  unit: weight of a total's error where none is stated, on the scale of PopulationSim's controls
  source: assumption

raking:
  value: { rounds: 60, tolerance: 0.05, largestLogFactor: 8 }
  unit: >-
    most passes over an area's totals; households or people within which a total is met; natural logarithm of the
    largest factor that one total may put on a weight at one level
  source: assumption

exchanges:
  value: { candidates: 24, patience: 60, effort: 3000000, sideways: 40, sweeps: 12 }
  unit: >-
    households drawn for each quick try; quick tries in a row that may fail; terms added up in vain before a zone's
    full search ends; exchanges in a zone that may gain nothing; most passes over all zones
  source: assumption

sumRow:
  value: { within: 0.03, fewestOthers: 3 }
  unit: share by which a row may differ from the sum of all others and still look like their sum; rows needed to tell
  source: assumption

poorFit:
  value: 0.01
  unit: absolute error over all areas, as a share of a total, from which a warning names it
  source: assumption

effectiveSample:
  value: 0.02
  unit: effective size of the fitted sample, as a share of its households, under which a warning is given
  source: assumption

gridM:
  value: 20
  unit: metres between homes where there is no map
  source: assumption
