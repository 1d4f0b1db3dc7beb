/** Gives a map somewhere to flee to: exits and shelters, where the input names none. */
import type { Points } from "../../hazard/points.js";
import { NONE, tableOf } from "../../region/columns.js";
import { type Inference, PLACES, PlaceKind, type Tables } from "../../region/region.js";
import type { TownMap } from "../town-map.js";
import { roadDefaults } from "./defaults.js";
import { findExits } from "./exits.js";
import type { Place } from "./places.js";
import type { SurveyedMap } from "./read-town-map.js";
import { capacityOfFloor, capacityRule } from "./shelters.js";

function placeAt(
  { id, name, lon, lat, kind, building, storeys, capacity }: Tables["places"],
  row: number,
): Required<Place> {
  return {
    id: id[row],
    name: name[row],
    lon: lon[row],
    lat: lat[row],
    kind: kind[row],
    building: building[row],
    storeys: storeys[row],
    capacity: capacity[row],
  };
}

function inferExits(map: SurveyedMap, homes: Points): Place[] {
  const { junctions, roads } = map;
  return findExits(map, homes).map(({ junction, road }) => ({
    id: `exit:${junctions.id[junction]}`,
    name: `Exit by ${roads.name[road] || `road ${roads.id[road]}`}`,
    lon: junctions.lon[junction],
    lat: junctions.lat[junction],
    kind: PlaceKind.exit,
    storeys: 0,
  }));
}

function exitRule({ roads }: TownMap, found: number): string {
  if (roads.count === 0) return "The region has no roads, and so no exits.";
  const where = `a through road leaves the map or passes ${roadDefaults().farFromHomesKm.value} km beyond the homes`;
  return found > 0 ? `An exit lies wherever ${where}.` : `No exit was found: there is no point where ${where}.`;
}

/** One in each building that holds a school or a hall. */
function inferShelters({ buildings, halls }: SurveyedMap, places: readonly Required<Place>[]): Place[] {
  const hosts = new Map<number | string, Required<Place>>();
  for (const place of places.toSorted((a, b) => (a.id < b.id ? -1 : 1))) {
    const key = place.building === NONE ? `${place.lon} ${place.lat}` : place.building;
    if ((place.kind === PlaceKind.school || halls?.has(place.id)) && !hosts.has(key)) hosts.set(key, place);
  }
  return [...hosts.values()].map((host) => ({
    ...host,
    id: `shelter:${host.id}`,
    name: host.name || `Shelter at ${host.id}`,
    kind: PlaceKind.shelter,
    capacity: capacityOfFloor(
      host.building === NONE ? 0 : buildings.footprintM2[host.building] * buildings.storeys[host.building],
    ),
  }));
}

function shelterRule(found: number): string {
  return found > 0
    ? `Each school, community centre, town hall and sports hall is a shelter for ${capacityRule()}.`
    : "There are no shelters: the input has no school or hall that could serve as one. Give them with --shelters.";
}

/** The places already there keep their rows. */
export function addSafety(map: SurveyedMap, homes: Points): TownMap {
  const places = Array.from({ length: map.places.count }, (_, row) => placeAt(map.places, row));
  const lacks = (kind: number): boolean => !map.places.kind.includes(kind);
  const exits = lacks(PlaceKind.exit) && map.roads.count > 0 ? inferExits(map, homes) : [];
  const shelters = lacks(PlaceKind.shelter) ? inferShelters(map, places) : [];
  const inferred: Inference[] = [...map.inferred];
  if (lacks(PlaceKind.exit))
    inferred.push({ attribute: "exits", rows: exits.length, rule: exitRule(map, exits.length) });
  if (lacks(PlaceKind.shelter)) {
    inferred.push({ attribute: "shelters", rows: shelters.length, rule: shelterRule(shelters.length) });
  }
  return { ...map, places: tableOf(PLACES, [...places, ...exits, ...shelters]), inferred };
}
