# Time steps. Everything else happens in the second in which it is due.
mind:
  about: People who have been stirred think this often.
  value: 30
  unit: s
  source: assumption
travellers:
  about: People on the move meet the water this often.
  value: 10
  unit: s
  source: LifeSim Technical Reference Manual, chapter 7
review:
  about: With nothing new, people think again after this long, and then ever more seldom.
  value: 20
  unit: min
  source: assumption
