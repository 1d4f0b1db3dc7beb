/** The reader's words for the model's names. */
import { whole } from "../../src/base/words.js";
import type { PlannedPolicy } from "../../src/study/plan.js";
import type { Metric } from "../../src/study/totals.js";
import type { Division, Group } from "../figures/groups.js";
import type { Option } from "../figures/options.js";
import type { Verdict } from "../figures/verdict.js";
import type { Measure } from "./rounding.js";

export interface MetricTerm {
  readonly label: string;
  readonly measure: Measure;
  readonly meaning: string;
}

const term = (label: string, measure: Measure, meaning: string): MetricTerm => ({ label, measure, meaning });

/** In the order shown. */
export const METRIC_TERMS: Readonly<Record<Metric, MetricTerm>> = {
  deaths: term(
    "Expected deaths",
    "amount",
    "The sum of each person’s chance of dying, so it need not be a whole number.",
  ),
  injuries: term("Expected injuries", "amount", "The sum of each person’s chance of being injured."),
  exposed: term("Exposed", "fixed", "People whose home the water reaches, wherever they are at the time."),
  warned: term("Warned", "count", "Exposed people who had word, official or not, before the water reached their home."),
  evacuated: term(
    "Evacuated",
    "count",
    "People who left because of the flood and reached safety, exposed or not. The rescued are not among them.",
  ),
  sheltered: term("Sheltered", "count", "People whom a shelter took in."),
  rescued: term("Rescued", "count", "People whom a rescue team picked up."),
  displaced: term(
    "Displaced",
    "count",
    "Survivors whose home is unfit to live in. A policy that saves lives can raise it.",
  ),
  buildingsFlooded: term("Buildings flooded", "fixed", "Buildings with water at their middle."),
  damage: term(
    "Damage",
    "amount",
    "Direct damage to buildings, from depth-damage curves. A group’s damage is to homes only.",
  ),
};

export const VERDICT_WORDS: Readonly<Record<Verdict, string>> = {
  lower: "Fewer deaths",
  higher: "More deaths",
  unclear: "No clear difference",
  untested: "No interval",
};

/** "call-centre" as "call centre", and "roadSpeeds" as "road speeds". */
export const spaced = (name: string): string =>
  name.replaceAll("-", " ").replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

export const inWords = (name: string): string => spaced(name).replace(/^./, (first) => first.toUpperCase());

/** For a table that names policies by letter alone. */
export function keyTo(policies: readonly Option[]): string {
  return policies.map(({ title }) => `${title}.`).join(" ");
}

const GROUP_WORDS: Readonly<Record<string, string>> = {
  "sex:female": "women and girls",
  "sex:male": "men and boys",
  "income:unknown": "people of unknown income",
  "car:none": "people with no car",
  "car:some": "people with a car",
  "language:other": "people who do not speak the warnings’ language",
  "language:official": "people who speak the warnings’ language",
  "zone:(none)": "people who live in no zone",
};

const DIVISION_WORDS: Readonly<Record<string, (label: string) => string>> = {
  age: (label) => `people aged ${label}`,
  sex: (label) => `people of ${label.toLowerCase()} sex`,
  income: (label) => `the ${label.toLowerCase()} by income`,
  mobility: (label) => `people with ${label.toLowerCase()}`,
  zone: (label) => `residents of ${label}`,
};

/** Words that can follow "among". */
export function groupInWords({ name }: Division, { key, label }: Group): string {
  return GROUP_WORDS[key] ?? DIVISION_WORDS[name]?.(label) ?? `the group “${label}”`;
}

/** The parts of a cost that the scenario gives, exactly as given. */
export function costInWords({ cost }: PlannedPolicy): string[] {
  const exact = (amount: number): string => (Number.isInteger(amount) ? whole(amount) : String(amount));
  const parts = [
    ...(cost?.once === undefined ? [] : [`${exact(cost.once)} once`]),
    ...(cost?.yearly === undefined ? [] : [`${exact(cost.yearly)} a year`]),
  ];
  return parts.length > 0 ? parts : ["not given"];
}
