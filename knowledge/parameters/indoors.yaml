# Floors and stairs.
cannot-climb-stairs:
  about: People with limited mobility who cannot get upstairs alone.
  value: 0.5
  range: [0.3, 0.7]
  unit: share
  source: assumption
helped-upstairs:
  about: Of those, the share whom an able adult can bring up.
  value: 0.7
  range: [0.5, 0.9]
  unit: share
  source: assumption
sleeps-upstairs:
  about: Households in a house whose bedrooms are upstairs.
  value: 0.85
  range: [0.7, 0.95]
  unit: share
  source: assumption
house-storeys:
  about: In a taller building people sleep on the floor where they live.
  value: 3
  unit: count
  source: assumption
time-in-cellar:
  about: Length of a visit to the cellar.
  value: 10
  unit: min
  source: assumption
helpless-age:
  about: A younger child who is alone is treated as having limited mobility.
  value: 6
  unit: years
  source: assumption
