# The United States National Structure Inventory: the people in each building at 2 am.
format: 1
recognise:
  persons: [[fd_id, pop2amu65, pop2amo65]]
persons:
  person_id: fd_id
  residents_under_65: pop2amu65
  residents_65_plus: pop2amo65
  storeys: { column: num_story, missing: [0] }
  cellar: { column: found_type, recode: { B: yes, S: no, C: no, I: no, P: no, F: no, W: no } }
