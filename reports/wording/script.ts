/** What the baseline and each policy contain, in words. */
import { isDeepStrictEqual } from "node:util";
import { momentS } from "../../src/base/fields.js";
import type { Parameter } from "../../src/base/parameters.js";
import { formatLocal } from "../../src/base/time.js";
import type { EventScript } from "../../src/world/events/events.js";
import type { Setup } from "../../src/world/setup.js";
import { inWords, spaced } from "./terms.js";

/** Any part of a scenario, so that a new kind of event or service is described without a change here. */
function spelt(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value))
    return value.map((item) => (Array.isArray(item) ? `(${spelt(item)})` : spelt(item))).join(", ");
  if (typeof value !== "object" || value === null) return String(value);
  const given = Object.entries(value).filter(([, field]) => field !== undefined);
  return given.map(([key, field]) => `${spaced(key)}: ${spelt(field)}`).join("; ") || "the defaults";
}

function trigger({ at, when }: EventScript, startLocalS: number): string {
  if (when === undefined) return `At ${formatLocal(startLocalS + momentS(at ?? "0s", startLocalS))}`;
  const condition =
    when.gauge === undefined
      ? `the queue for ${when.queue} passes ${when.above}`
      : `the depth at ${spelt(when.gauge)} passes ${when.above} m`;
  return when.delay === undefined ? `When ${condition}` : `${when.delay} after ${condition}`;
}

function eventInWords(event: EventScript, startLocalS: number): string {
  const { at: _at, when: _when, ...acts } = event;
  const done = Object.entries(acts).filter(([, script]) => script !== undefined);
  const words = done.map(([kind, script]) => `${spaced(kind)} (${spelt(script)})`);
  return `${trigger(event, startLocalS)}, ${words.join(" and ")}.`;
}

/** The entries that `base` lacks or has otherwise. */
function changed<Value>(
  now: Readonly<Record<string, Value>>,
  base: Readonly<Record<string, Value>> = {},
): [string, Value][] {
  return Object.entries(now).filter(([key, value]) => value !== undefined && !isDeepStrictEqual(value, base[key]));
}

/** All of a setup, or what it adds to `base`. */
export function contentsOf(setup: Setup, base?: Setup): string[] {
  return [
    ...(base === undefined || isDeepStrictEqual(setup.hazard, base.hazard)
      ? []
      : ["The flood differs from the baseline’s."]),
    ...setup.events.slice(base?.events.length).map((event) => eventInWords(event, setup.startLocalS)),
    ...changed<unknown>(setup.services, base?.services).map(([name, script]) => `${inWords(name)} (${spelt(script)}).`),
    ...changed<unknown>(setup.people, base?.people).map(
      ([name, script]) => `People’s ${spaced(name)} (${spelt(script)}).`,
    ),
    ...(base === undefined
      ? []
      : overridesOf(setup, base).map(([name, parameter]) => `Sets ${name} to ${parameterInWords(parameter)}.`)),
  ];
}

/** The parameters that the scenario set, less those that `base` has too. */
export function overridesOf(setup: Setup, base?: Setup): [string, Parameter][] {
  return changed(setup.parameters, base?.parameters).filter(([, { source }]) => source === "set by the scenario");
}

export function parameterInWords({ value, range, unit }: Parameter): string {
  return `${value} ${unit}${range === undefined ? "" : `, drawn from ${range[0]} to ${range[1]}`}`;
}
