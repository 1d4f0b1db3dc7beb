/** The hazards that a scenario can name. */
import * as Schema from "effect/Schema";
import type { ParameterValues } from "../base/parameters.js";
import { Flood, type FloodData } from "./flood/flood.js";
import { FloodScript } from "./flood/script.js";
import { type Hazard, NO_HAZARD } from "./hazard.js";

export const HazardScript = Schema.Struct({ flood: Schema.optional(FloodScript) });
export type HazardScript = typeof HazardScript.Type;

/** A hazard as plain data, which can be stored and can cross threads. */
export type HazardData = FloodData | { readonly kind: "none" };

export function openHazard(data: HazardData, parameters: ParameterValues): Hazard {
  return data.kind === "flood" ? new Flood(data, parameters) : NO_HAZARD;
}
