/** Zones from the polygons of a vector file. */
import type { Feature, Position } from "geojson";
import { refuse } from "../../base/errors.js";
import { tableOf } from "../../region/columns.js";
import { type Tables, ZONES } from "../../region/region.js";
import type { Findings } from "./findings.js";
import { polygonsOf } from "./geometry.js";
import type { Source } from "./source.js";
import { nameOf, type Tags, tagsOf } from "./tags.js";

const ID_KEYS = ["zone_id", "zoneid", "id", "zone"];
/** Columns that may hold the id, likeliest first. */
const LIKELY_KEYS = [/^taz|zone/, /geoid|code|cd$/, /^name$/, /id$/, /./];

/** A column known by its name, or else the likeliest one that tells all the zones apart. */
function idKeyOf(allTags: readonly Tags[]): string | undefined {
  const named = ID_KEYS.find((key) => allTags.some((tags) => tags.has(key)));
  if (named !== undefined) return named;
  const distinct = [...allTags[0].keys()].filter((key) => {
    const values = allTags.map((tags) => tags.get(key));
    const isLabel = (value: string | undefined): boolean => value !== undefined && !/^-?\d+\.\d+$/.test(value);
    return values.every(isLabel) && new Set(values).size === values.length;
  });
  return LIKELY_KEYS.flatMap((pattern) => distinct.filter((key) => pattern.test(key)))[0];
}

/** Features with one id are the parts of one zone. */
export function zonesOf(features: readonly Feature[], source: Source, findings: Findings): Tables["zones"] {
  const shapes = features.map(({ geometry }) => polygonsOf(geometry));
  if (shapes.every((polygons) => polygons.length === 0)) {
    refuse(`${source.title} has no polygons. Give each zone's outline as a polygon.`);
  }
  const allTags = features.map(({ properties }) => tagsOf(properties));
  const key = idKeyOf(allTags);
  if (key !== undefined && !ID_KEYS.includes(key)) {
    findings.say(`${source.name} has no column "id", so its zones are known by the column "${key}".`);
  }
  const zones = new Map<string, { name: string; polygons: Position[][][] }>();
  features.forEach((feature, row) => {
    const id = allTags[row].get(key ?? "") ?? String(feature.id ?? `zone-${row + 1}`);
    const zone = zones.get(id);
    if (shapes[row].length === 0) findings.doubt(`Left out of ${source.name}: features that are not polygons`, id);
    else if (zone === undefined) zones.set(id, { name: nameOf(allTags[row]), polygons: shapes[row] });
    else {
      zone.polygons = zone.polygons.concat(shapes[row]);
      findings.doubt(`In ${source.name}, features with the same id were joined into one zone`, id);
    }
  });
  const geometryOf = (polygons: Position[][][]) =>
    polygons.length === 1
      ? { type: "Polygon", coordinates: polygons[0] }
      : { type: "MultiPolygon", coordinates: polygons };
  return tableOf(
    ZONES,
    [...zones].map(([id, { name, polygons }]) => ({ id, name, geometry: JSON.stringify(geometryOf(polygons)) })),
  );
}
