# Populations of the Emergency Evacuation Simulator (Australia), as CSV or MATSim XML. The zone is the census SA1.
format: 1
persons:
  person_id: Id
  point: { column: Geographical.Coordinate, order: lon-lat }
  zone: SA1_7DIGCODE
