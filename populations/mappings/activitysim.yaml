# ActivitySim's households and persons. Homes are known by zone. Its examples state income by the year.
format: 1
recognise:
  persons: [[pemploy, pstudent]]
  households: [[HHID, TAZ], [home_zone_id, hhsize]]
income: { period: year }
persons:
  sex: { recode: { 1: male, 2: female } }
  employed: { column: pemploy, recode: { 1: yes, 2: yes, 3: no, 4: no } }
  studies: { column: pstudent, recode: { 1: yes, 2: yes, 3: no } }
