# When the values of a flood map are not to be believed.

doubtfulAbove:
  value: 30
  unit: m or m/s; a higher value is used, with a notice
  source: assumption
nodataFrom:
  value: 1.0e+30
  unit: a raster value from here up is nodata, declared or not
  source: assumption; programs fill empty cells with 9.97e36 or with the largest single-precision number, 3.4e38
