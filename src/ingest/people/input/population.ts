/** From what the files list to a draft population on a map. */
import { refuse } from "../../../base/errors.js";
import { counted } from "../../../base/words.js";
import type { Problems } from "../../tables/problems.js";
import type { TownMap } from "../../town-map.js";
import type { DraftPopulation } from "../draft.js";
import { settleHomes } from "./homes.js";
import type { Households } from "./household-list.js";
import { linkPlaces, linkZones } from "./map-links.js";
import { findMembership } from "./membership.js";
import { checkWhereabouts } from "./off-map.js";
import type { Persons } from "./person-list.js";

/** Refuses with every problem found so far, if there is any. The map returned has the population's own places too. */
export function draftPopulation(
  persons: Persons,
  given: Households | undefined,
  map: TownMap,
  problems: Problems,
): { draft: DraftPopulation; map: TownMap } {
  const { rows } = persons;
  if (rows.count === 0) {
    problems.refuseAny();
    refuse(`The persons file ${persons.origin.path} has no people. Give it at least one.`);
  }
  const membership = findMembership(persons, given, problems);
  const listed = { persons, given, membership };
  const { households, zoneIds, notices: homeNotices } = settleHomes(listed, map, problems);
  const strays = households.lon.some(Number.isNaN) ? [] : checkWhereabouts(listed, households, map, problems);
  problems.refuseAny();

  const { household } = membership;
  const isApart = (person: number): boolean =>
    rows.lon[person] !== households.lon[household[person]] || rows.lat[person] !== households.lat[household[person]];
  const ownPoint = (axis: Float64Array): Float64Array =>
    axis.map((value, person) => (isApart(person) ? value : Number.NaN));
  const [lon, lat] = [ownPoint(rows.lon), ownPoint(rows.lat)];
  const apart = lon.filter(Number.isFinite).length;
  const apartNotice = `The point of ${counted(apart, "person", "people")} is not their household's. They keep their own.`;

  const { zones, zone, notices: zoneNotices } = linkZones(zoneIds, map.zones);
  const { places, dayPlace, visits, ...placed } = linkPlaces(persons, map.places);
  const draft: DraftPopulation = {
    people: { ...rows, household, dayPlace, lon, lat },
    households: { ...households, zone },
    visits,
    inferred: [...persons.inferred, ...membership.inferred, ...placed.inferred],
    notices: [
      ...persons.notices,
      ...(given?.notices ?? []),
      ...membership.notices,
      ...homeNotices,
      ...strays,
      ...(apart > 0 ? [apartNotice] : []),
      ...zoneNotices,
      ...placed.notices,
    ],
  };
  return { draft, map: { ...map, zones, places } };
}
