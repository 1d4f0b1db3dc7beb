# The American Community Survey's public use microdata: persons and housing records. Homes are known by PUMA.
format: 1
recognise:
  persons: [[SERIALNO, PWGTP]]
  households: [[SERIALNO, WGTP, NP]]
income: { period: year, currency: USD }
persons:
  person_id: [SERIALNO, SPORDER]
  household_id: SERIALNO
  person_weight: PWGTP
  sex: { recode: { 1: male, 2: female } }
  employed: { column: ESR, recode: { 1: yes, 2: yes, 3: no, 4: yes, 5: yes, 6: no } }
  zone: PUMA
households:
  household_id: SERIALNO
  household_weight: WGTP
  zone: PUMA
