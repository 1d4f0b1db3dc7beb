# Direct damage. Values are in the currency and price year of knowledge/flood.yaml unless a scenario sets others.
residential-value:
  about: Most that a home can lose, for each square metre of footprint.
  value: 783
  range: [590, 980]
  unit: money per m²
  source: JRC construction cost for Germany, second-hand, with contents; the range is an assumption
commercial-value:
  about: The same for shops, offices and public buildings.
  value: 1085
  range: [810, 1360]
  unit: money per m²
  source: JRC construction cost for Germany, second-hand, with contents; the range is an assumption
industrial-value:
  about: The same for industry.
  value: 800
  range: [500, 1100]
  unit: money per m²
  source: assumption
outbuilding-value:
  about: The same for sheds, garages and greenhouses.
  value: 150
  range: [50, 300]
  unit: money per m²
  source: assumption
home-footprint:
  about: Footprint of a ground-floor home that has no building in the region.
  value: 70
  range: [50, 90]
  unit: m²
  source: assumption
saved-by-preparing:
  about: Part of a home's damage avoided by moving things in time.
  value: 0.08
  range: [0.02, 0.15]
  unit: share
  source: assumption
displacing-depth:
  about: Water this deep on its floor makes a home unfit to live in.
  value: 0.2
  range: [0.05, 0.5]
  unit: m
  source: assumption
