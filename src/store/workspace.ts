import * as Effect from "effect/Effect";
import { type Failure, settle } from "../base/attempt.js";
import { fileStore } from "./region-files.js";
import { type RegionShelf, RegionStore } from "./region-store.js";

/** Where regions are kept. */
export interface WorkspaceOptions {
  /** The workspace folder. By default `TOWNSFOLK_HOME`, else `./.townsfolk`. */
  readonly home?: string;
  /** By default `files`. */
  readonly store?: "files";
}

/** Opens the chosen store, does the work, and closes it. */
export function withStore<Value>(
  options: WorkspaceOptions,
  work: (store: RegionShelf) => Effect.Effect<Value, Failure>,
): Promise<Value> {
  return settle(Effect.flatMap(RegionStore, work).pipe(Effect.provide(fileStore(options.home))));
}
