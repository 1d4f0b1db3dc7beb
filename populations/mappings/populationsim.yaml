# PopulationSim's synthetic_households and synthetic_persons. The weights of the seed, if they came along, are spent.
format: 1
recognise:
  persons: [[household_id, PUMA, TAZ], [household_id, SERIALNO, PWGTP]]
  households: [[household_id, PUMA, TAZ], [household_id, SERIALNO, WGTP]]
ignore: [WGTP, PWGTP]
persons:
  person_id: [household_id, per_num]
  household_id: household_id
  sex: { recode: { 1: male, 2: female } }
  employed: { column: ESR, recode: { 0: no, 1: yes, 2: yes, 3: no, 4: yes, 5: yes, 6: no } }
households:
  household_id: household_id
