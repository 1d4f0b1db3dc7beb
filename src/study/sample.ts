import { shippedPath } from "../base/knowledge.js";
import { buildRegion } from "../ingest/import.js";
import type { Region } from "../region/region.js";

export const SAMPLE_REGION = "eldenford";
export const SAMPLE_SCENARIO = shippedPath("scenarios", "flood.yaml");

/** Eldenford, read from the ordinary input files that ship with the package. */
export async function sampleRegion(): Promise<Region> {
  const file = (name: string): string => shippedPath("populations", SAMPLE_REGION, name);
  const maps = Object.fromEntries(
    ["roads", "buildings", "zones", "shelters"].map((part) => [part, file(`${part}.geojson`)]),
  );
  const region = await buildRegion({ persons: file("persons.csv"), households: file("households.csv"), ...maps });
  return { ...region, provenance: { ...region.provenance, fictional: true } };
}
