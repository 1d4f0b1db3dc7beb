# RTI's group quarters as --group-quarters, and their residents as --group-persons.
# The model knows one kind of institution, so barracks, prisons and colleges are large private households.
format: 1
recognise:
  persons: [[sp_id, sp_gq_id]]
  households: [[sp_id, gq_type]]
persons:
  person_id: sp_id
  household_id: sp_gq_id
  sex: { recode: { 1: male, 2: female } }
households:
  household_id: sp_id
  zone: stcotrbg
  household_kind: { column: gq_type, recode: { N: care-home, M: private, P: private, C: private } }
