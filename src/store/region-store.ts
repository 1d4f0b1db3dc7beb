import * as Context from "effect/Context";
import type * as Effect from "effect/Effect";
import type { Failure } from "../base/attempt.js";
import type { Region } from "../region/region.js";

export interface RegionShelf {
  /** Recorded in a study's manifest. */
  readonly kind: string;
  /** Replaces any region of that name, all at once. */
  save(name: string, region: Region): Effect.Effect<void, Failure>;
  /** Fails with an InputError that suggests a name when there is no such region. */
  load(name: string): Effect.Effect<Region, Failure>;
  list(): Effect.Effect<readonly string[], Failure>;
}

/** Where regions are kept. Every store returns what `assembleRegion` gives for the same content. */
export class RegionStore extends Context.Tag("townsfolk/RegionStore")<RegionStore, RegionShelf>() {}
