/** The library's public face. Everything exported here keeps working in every later release. */
import { describeRegion as describe, type RegionDescription } from "./src/region/describe.js";
import { type WorkspaceOptions, withStore } from "./src/store/workspace.js";

export { InputError } from "./src/base/errors.js";
export type { RegionDescription, WorkspaceOptions };

/** The figures of a stored region, and what was inferred. */
export async function describeRegion(name: string, options: WorkspaceOptions = {}): Promise<RegionDescription> {
  return describe(await withStore(options, (store) => store.load(name)));
}
