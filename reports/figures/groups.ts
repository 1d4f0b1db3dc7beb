/** Groups of people, with their figures as rates. */
import type { Breakdown } from "../../src/study/breakdowns.js";
import type { Estimate } from "../../src/study/estimates.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { PersonMetric } from "../../src/study/totals.js";
import { scaled } from "../wording/rounding.js";
import { type Option, optionsOf } from "./options.js";

export const RATE_BASE = 1000;
/** Below this many exposed people, as loaded, a rate turns on a few households. */
export const SMALL_GROUP = 50;
const MOST_ZONES = 10;

export interface Group {
  /** As in `summary.json`. */
  readonly key: string;
  readonly label: string;
  /** In the baseline. Every policy's rates share this base, even where a policy changes the flood. */
  readonly exposed: number;
  readonly small: boolean;
}

export interface Division extends Pick<Breakdown, "name" | "title" | "inferred"> {
  readonly groups: readonly Group[];
  /** Groups with nobody exposed, which have no rate, and the zones that are not among the worst. */
  readonly omitted: readonly Group[];
}

export const rateOf = ({ figures }: Option, { key, exposed }: Group, metric: PersonMetric): Estimate =>
  scaled(figures.groups[key].metrics[metric], RATE_BASE / exposed);

export function rateChangeOf({ figures }: Option, { key, exposed }: Group, metric: PersonMetric): Estimate {
  const { difference } = figures.groups[key];
  if (difference === undefined) throw new Error("The baseline has no difference from itself");
  return scaled(difference[metric], RATE_BASE / exposed);
}

/** Those with the most deaths, and those with the highest rates that are not small, where chance would set the rate. */
function worstZones(zones: readonly Group[], baseline: Option): Group[] {
  const rate = (zone: Group): number => rateOf(baseline, zone, "deaths").mean;
  const byRate = zones.toSorted((a, b) => rate(b) - rate(a));
  const byDeaths = zones.toSorted((a, b) => rate(b) * b.exposed - rate(a) * a.exposed);
  const highest = byRate.filter(({ small }) => !small).slice(0, MOST_ZONES / 2);
  const kept = [...new Set([...highest, ...byDeaths])].slice(0, MOST_ZONES);
  return byRate.filter((zone) => kept.includes(zone));
}

/** Without those that divide nobody, such as income when it is unknown for all. */
export function divisionsOf(study: FinishedStudy): Division[] {
  const { breakdowns, region } = study.plan;
  const [baseline] = optionsOf(study);
  // Each of the scenario's own groups is a breakdown to itself, under one name.
  const kinds = new Map(breakdowns.map((breakdown) => [breakdown.name, breakdown]));

  const divisions = [...kinds.values()].map(({ name, title, inferred }) => {
    const all = breakdowns
      .flatMap((breakdown) => (breakdown.name === name ? breakdown.groups : []))
      .filter(({ people }) => people > 0)
      .map(({ name: group, label }) => {
        const key = `${name}:${group}`;
        const exposed = baseline.figures.groups[key].metrics.exposed.mean;
        return { key, label, exposed, small: Math.round(exposed * (region.sampleShare ?? 1)) < SMALL_GROUP };
      });
    const rated = all.filter(({ exposed }) => exposed > 0);
    const groups = name === "zone" ? worstZones(rated, baseline) : rated;
    return { name, title, inferred, groups, omitted: all.filter((group) => !groups.includes(group)) };
  });
  return divisions.filter(
    ({ name, groups, omitted }) => groups.length > 0 && (name === "group" || groups.length + omitted.length > 1),
  );
}
