# eqasim's persons and households, with homes.gpkg as --homes. Without it, homes are known by commune.
format: 1
recognise:
  persons: [[person_id, socioprofessional_class]]
  households: [[household_id, consumption_units], [household_id, census_household_id]]
missing: [undefined]
income: { period: month, currency: EUR }
persons:
  zone: commune_id
households:
  zone: commune_id
