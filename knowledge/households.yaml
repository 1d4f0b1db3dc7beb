# The households that `synth` makes. Roughly western Europe; no figure is fitted to a census.

types:
  value:
    youngSingle: { share: 0.08, headAge: [20, 34], adults: [1, 1], children: [], income: 0.6, car: 0.55, female: 0.44 }
    single: { share: 0.12, headAge: [35, 64], adults: [1, 1], children: [], income: 0.7, car: 0.72, female: 0.42 }
    oldSingle: { share: 0.13, headAge: [65, 92], adults: [1, 1], children: [], income: 0.48, car: 0.5, female: 0.68 }
    youngCouple: { share: 0.07, headAge: [22, 36], adults: [2, 2], children: [], income: 1.15, car: 0.8, female: 0.5 }
    couple: { share: 0.12, headAge: [45, 64], adults: [2, 2], children: [], income: 1.3, car: 0.92, female: 0.5 }
    oldCouple: { share: 0.14, headAge: [65, 86], adults: [2, 2], children: [], income: 0.82, car: 0.84, female: 0.5 }
    family: { share: 0.245, headAge: [27, 56], adults: [2, 2], children: [0.36, 0.44, 0.15, 0.05], income: 1.35, car: 0.93, female: 0.5 }
    loneParent: { share: 0.065, headAge: [24, 56], adults: [1, 1], children: [0.56, 0.33, 0.11], income: 0.66, car: 0.66, female: 0.82 }
    sharers: { share: 0.03, headAge: [19, 30], adults: [3, 4], children: [], income: 1.2, car: 0.6, female: 0.5 }
  unit: >-
    share of private households; years; adults; shares with one, two and more children; factor on the median income;
    share with a car; share whose first adult is a woman
  source: assumption
partnerGap:
  value: 5
  unit: years between the adults of a household, at most
  source: assumption
ageAtBirth:
  value: [21, 41]
  unit: years of the first adult when a child was born
  source: assumption
oldestChild:
  value: 23
  unit: years up to which children live at home
  source: assumption
sameSexShare:
  value: 0.02
  unit: share of couples
  source: assumption

income:
  value: { median: 42000, spread: 0.38 }
  unit: currency units a year; standard deviation of its logarithm within one type and district
  source: assumption
cars:
  value: { incomePower: 0.25, second: 0.42, most: 0.98 }
  unit: >-
    power of income, against the usual for the type, on the chance of a car; share of car owners with two adults who
    have a second; the highest chance
  source: assumption

careHome:
  value: { share: 0.006, female: 0.7, fewest: 3, floorM2Each: 45 }
  unit: share of people who live in one; share of those who are women; fewest residents; square metres of floor for each resident on a real map
  source: assumption
careHomeAge:
  value: [70, 87, 99]
  unit: years; the lowest, commonest and highest
  source: assumption

dwellingSize:
  value: { smallestFootprintM2: 25, houseFootprintM2: 200, floorM2: 120, flatsFromStoreys: 4, most: 400 }
  unit: >-
    square metres under which a building is no home; up to which a low building is one house; of floor for each
    dwelling in a larger one; storeys from which any building is flats; the most dwellings in one building
  source: assumption
