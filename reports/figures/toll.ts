/** The figures that the finding is written from. */
import type { Estimate } from "../../src/study/estimates.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import { groupInWords } from "../wording/terms.js";
import { divisionsOf, rateChangeOf, rateOf } from "./groups.js";
import { deathsAgainst, hasHazard, leaderOf, optionsOf, ranked } from "./options.js";

export interface PolicyToll {
  readonly tag: string;
  readonly label: string;
  /** Deaths, minus the baseline's. */
  readonly change: Estimate;
}

export interface GroupToll {
  readonly who: string;
  readonly inferred: boolean;
  /** The baseline's deaths per 1,000 exposed, and the first policy's change in them. */
  readonly rate: Estimate;
  readonly change?: Estimate;
}

export interface Toll {
  readonly hazard: boolean;
  readonly replicates: number;
  readonly people: number;
  readonly exposed: number;
  readonly deaths: Estimate;
  /** Fewest deaths first. */
  readonly policies: readonly PolicyToll[];
  /** The first policy's deaths minus the second's. */
  readonly lead?: Estimate;
  /** Without the small ones. */
  readonly groups: readonly GroupToll[];
}

export function tollOf(study: FinishedStudy): Toll {
  const options = optionsOf(study);
  const [baseline] = options;
  const [leader, policies] = [leaderOf(options), ranked(options)];
  const { region, replicates } = study.summary;
  const { exposed, deaths } = baseline.figures.metrics;
  return {
    hazard: hasHazard(baseline),
    replicates,
    people: region.people / (region.sampleShare ?? 1),
    exposed: exposed.mean,
    deaths,
    policies: policies.map((policy) => ({
      tag: policy.tag,
      label: policy.planned.label,
      change: deathsAgainst(policy, baseline),
    })),
    lead: policies.length > 1 ? deathsAgainst(policies[0], policies[1]) : undefined,
    groups: divisionsOf(study).flatMap((division) =>
      division.groups
        .filter((group) => !group.small && group.exposed < exposed.mean)
        .map((group) => ({
          who: groupInWords(division, group),
          inferred: division.inferred,
          rate: rateOf(baseline, group, "deaths"),
          change: leader && rateChangeOf(leader, group, "deaths"),
        })),
    ),
  };
}
