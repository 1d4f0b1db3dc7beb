# When the values of a flood map are not to be believed.

doubtfulAbove:
  value: 30
  unit: m or m/s; a higher value is used, with a notice
  source: assumption
nodataFrom:
  value: 1.0e+30
  unit: a raster value from here up is nodata, declared or not
  source: assumption; programs fill empty cells with 9.97e36 or with the largest single-precision number, 3.4e38
emptyMarks:
  value: [-999, -999.9, -999.99, -999.999, -9999, -99999, -32767, -32768]
  unit: raster values that are nodata, declared or not
  source: assumption, after what programs write in empty cells
heightsM:
  value: { lowest: -500, highest: 9000 }
  unit: m; a height of ground or water beyond these is nodata
  source: assumption; dry land lies between about -430 and 8,850 m
doubtfulMedianM:
  value: 5
  unit: m; a flood deeper than this at most of the homes that it reaches gets a warning
  source: assumption

channelM:
  value: 300
  unit: m from a river's line, within which the rough flood crosses cells with no height, as surveys leave open water empty
  source: assumption
levelStepM:
  value: 0.1
  unit: m; the rough flood is worked out each time the gauge has moved this far
  source: assumption
