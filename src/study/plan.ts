import type { Casting } from "../generative/cast.js";
import type { RegionDescription } from "../region/describe.js";
import type { Policy } from "../scenario/schema.js";
import type { Setup } from "../world/setup.js";
import type { Additions } from "../world/stage/set-stage.js";
import type { Breakdown } from "./breakdowns.js";
import type { Grid, MapRoad } from "./map.js";

export interface PlannedPolicy {
  readonly name: string;
  readonly label: string;
  readonly cost?: Policy["cost"];
  readonly setup: Setup;
}

/** A sentence for the report's first page: something assumed, or something that may make a figure mislead. */
export interface Remark {
  readonly kind: "assumption" | "warning";
  readonly topic: string;
  readonly text: string;
}

export interface MapPlace {
  readonly name: string;
  readonly kind: "shelter" | "exit";
  readonly x: number;
  readonly y: number;
  /** Why it does not count as safety in the baseline. */
  readonly fault?: string;
}

export interface StudyMap {
  /** The baseline's peak depth in metres, on a fine grid. */
  readonly waterGrid: Grid;
  readonly waterM: Float32Array;
  /** People, and their harm, are counted by home on a coarser one. */
  readonly homeGrid: Grid;
  readonly people: Float32Array;
  readonly roads: readonly MapRoad[];
  readonly places: readonly MapPlace[];
}

/** A study with every file read and every name resolved. With its region, it is all that the runs depend on. */
export interface Plan {
  readonly name: string;
  readonly regionName: string;
  readonly region: RegionDescription;
  readonly seed: number;
  readonly startLocalS: number;
  readonly durationS: number;
  readonly money: { readonly currency: string; readonly priceYear: number; readonly factor: number };
  readonly additions: Additions;
  /** The baseline comes first. */
  readonly policies: readonly PlannedPolicy[];
  readonly breakdowns: readonly Breakdown[];
  /** The people whose timelines every run keeps. */
  readonly watched: readonly number[];
  readonly remarks: readonly Remark[];
  readonly map: StudyMap;
  /** Only with a language model. */
  readonly casting?: Casting;
}
