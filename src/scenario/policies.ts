import { type ParameterTable, shippedParameters } from "../base/parameters.js";
import type { HazardScript } from "../hazard/hazards.js";
import type { EventScript } from "../world/events/events.js";
import type { ServicesScript } from "../world/services/script.js";
import type { PeopleScript } from "../world/setup.js";
import type { KeyPath } from "./problems.js";
import type { Policy, Scenario } from "./schema.js";

export const BASELINE = "baseline";

/** The scenario as one policy leaves it. */
export interface PolicySettings {
  readonly name: string;
  readonly label: string;
  readonly cost: Policy["cost"];
  readonly hazard: HazardScript;
  readonly events: readonly EventScript[];
  readonly services: ServicesScript;
  readonly people: PeopleScript;
  readonly parameters: ParameterTable;
}

const isKeyed = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The change's keys override the base's, at every depth. Lists are replaced whole. */
function merged<Value>(base: Value, change: Value | undefined): Value {
  if (!isKeyed(base) || !isKeyed(change)) return change ?? base;
  const keys = new Set([...Object.keys(base), ...Object.keys(change)]);
  return Object.fromEntries([...keys].map((key) => [key, merged(base[key], change[key])])) as Value;
}

function mergedHazard(base: HazardScript, change: HazardScript | undefined): HazardScript {
  if (base.flood === undefined || change?.flood === undefined) return merged(base, change);
  const { depth, frames, arrives, peaks, recedes, breach, ...shared } = base.flood;
  const timed = change.flood.frames === undefined ? { depth, arrives, peaks, recedes, breach } : {};
  return {
    flood: merged({ ...shared, ...timed, ...(change.flood.depth === undefined ? { frames } : {}) }, change.flood),
  };
}

export function overridden(overrides: Policy["parameters"] = {}): ParameterTable {
  const entries = Object.entries(shippedParameters()).map(([name, parameter]) => {
    const given = overrides[name];
    if (given === undefined) return [name, parameter];
    const { value, range } = typeof given === "number" ? { value: given, range: undefined } : given;
    return [name, { ...parameter, value, range, source: "set by the scenario" }];
  });
  return Object.fromEntries(entries);
}

/** The baseline, then each policy in the order written. */
export function policiesOf(scenario: Scenario): PolicySettings[] {
  const baseline: [string, Policy] = [BASELINE, { label: "Baseline" }];
  return [baseline, ...Object.entries(scenario.policies ?? {})].map(([name, policy]) => ({
    name,
    label: policy.label ?? name,
    cost: policy.cost,
    hazard: mergedHazard(scenario.hazard ?? {}, policy.hazard),
    events: [...(scenario.events ?? []), ...(policy.events ?? [])],
    services: merged(scenario.services ?? {}, policy.services),
    people: merged(scenario.people ?? {}, policy.people),
    parameters: overridden({ ...scenario.parameters, ...policy.parameters }),
  }));
}

/** The scenario's own changeable keys, then each policy's, with where they stand. */
export function partsOf(scenario: Scenario): { readonly path: KeyPath; readonly part: Policy }[] {
  const policies = Object.entries(scenario.policies ?? {}).map(([name, part]) => ({ path: ["policies", name], part }));
  return [{ path: [], part: scenario }, ...policies];
}

/** Every event, with where it stands. */
export function eventsOf(scenario: Scenario): { readonly path: KeyPath; readonly event: EventScript }[] {
  return partsOf(scenario).flatMap(({ path, part }) =>
    (part.events ?? []).map((event, at) => ({ path: [...path, "events", at], event })),
  );
}
