import { ADULT_AGE, HouseholdKind, OLD_AGE, PlaceKind, type Provenance, type Region } from "./region.js";

/** A region's headline figures. Counts are of the rows loaded, whatever the sample share. */
export interface RegionDescription {
  readonly people: number;
  readonly households: number;
  readonly meanAge: number;
  readonly share65Plus: number;
  /** Of private households. */
  readonly shareHouseholdsWithoutCar: number;
  readonly householdsWithoutAdult: number;
  readonly buildings: number;
  readonly roadKm: number;
  readonly bridges: number;
  readonly shelters: number;
  readonly exits: number;
  readonly zones: number;
  readonly ties: number;
  readonly sampleShare: number | null;
  readonly fictional: boolean;
  /** The attributes that the input lacked. */
  readonly inferred: readonly string[];
  /** The default behind each of them. */
  readonly inferences: Provenance["inferred"];
  readonly notices: readonly string[];
}

function sum(count: number, valueAt: (row: number) => number | boolean): number {
  let total = 0;
  for (let row = 0; row < count; row++) total += Number(valueAt(row));
  return total;
}

export function describeRegion(region: Region): RegionDescription {
  const { people, households, roads, places, provenance } = region;
  const hasAdult = new Uint8Array(households.count);
  for (let row = 0; row < people.count; row++) if (people.age[row] >= ADULT_AGE) hasAdult[people.household[row]] = 1;
  const isPrivate = (row: number): boolean => households.kind[row] === HouseholdKind.private;
  const withoutCar = sum(households.count, (row) => isPrivate(row) && households.cars[row] === 0);
  return {
    people: people.count,
    households: households.count,
    meanAge: sum(people.count, (row) => people.age[row]) / people.count,
    share65Plus: sum(people.count, (row) => people.age[row] >= OLD_AGE) / people.count,
    shareHouseholdsWithoutCar: withoutCar / Math.max(1, sum(households.count, isPrivate)),
    householdsWithoutAdult: sum(households.count, (row) => hasAdult[row] === 0),
    buildings: region.buildings.count,
    roadKm: sum(roads.count, (row) => roads.lengthM[row]) / 1000,
    bridges: sum(roads.count, (row) => roads.bridge[row]),
    shelters: sum(places.count, (row) => places.kind[row] === PlaceKind.shelter),
    exits: sum(places.count, (row) => places.kind[row] === PlaceKind.exit),
    zones: region.zones.count,
    ties: region.ties.count,
    sampleShare: provenance.sampleShare,
    fictional: provenance.fictional,
    inferred: [...new Set(provenance.inferred.map(({ attribute }) => attribute))],
    inferences: provenance.inferred,
    notices: provenance.notices,
  };
}
