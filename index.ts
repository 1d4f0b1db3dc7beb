/** The library's public face. Everything exported here keeps working in every later release. */
import type { ImportOptions } from "./src/ingest/import.js";
import type { SynthOptions } from "./src/ingest/synthesis/synthesise.js";
import { describeRegion as describe, type RegionDescription } from "./src/region/describe.js";
import { requireRegionName } from "./src/store/region-files.js";
import { type WorkspaceOptions, withStore } from "./src/store/workspace.js";

export { InputError } from "./src/base/errors.js";
export type { ImportOptions, RegionDescription, SynthOptions, WorkspaceOptions };

/** The figures of a stored region, and what was inferred. */
export async function describeRegion(name: string, options: WorkspaceOptions = {}): Promise<RegionDescription> {
  return describe(await withStore(options, (store) => store.load(name)));
}

/** Reads a population and its map, and stores them as a region. Bad input leaves a stored region as it was. */
export async function importRegion(
  name: string,
  options: ImportOptions & WorkspaceOptions,
): Promise<RegionDescription> {
  requireRegionName(name);
  const { buildRegion } = await import("./src/ingest/import.js");
  const region = await buildRegion(options);
  await withStore(options, (store) => store.save(name, region));
  return describe(region);
}

/** Makes up people for a real map, or a whole fictional town, and stores them as a region. */
export async function synthesiseRegion(
  name: string,
  options: SynthOptions & WorkspaceOptions,
): Promise<RegionDescription> {
  requireRegionName(name);
  const { synthesise } = await import("./src/ingest/synthesis/synthesise.js");
  const region = await synthesise(options, name);
  await withStore(options, (store) => store.save(name, region));
  return describe(region);
}
