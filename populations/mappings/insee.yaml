# INSEE's census microdata, "individus localisés au canton-ou-ville". Homes are known by IRIS.
format: 1
recognise:
  persons: [[CANTVILLE, NUMMI, IPONDI]]
persons:
  household_id: { column: [CANTVILLE, NUMMI], missing: [Z] }
  household_weight: IPONDI
  age: AGEREV
  sex: { column: SEXE, recode: { 1: male, 2: female } }
  cars: { column: VOIT, missing: [X, Z] }
  role: { column: TACT, recode: { 11: worker, 12: none, 21: none, 22: pupil, 23: "", 24: none, 25: none } }
  zone: IRIS
