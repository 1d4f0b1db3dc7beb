/** The finding in plain sentences. Each claim is made only where the interval of a paired difference supports it. */
import { counted, listed, whole } from "../../src/base/words.js";
import type { Estimate } from "../../src/study/estimates.js";
import { RATE_BASE } from "../figures/groups.js";
import type { GroupToll, PolicyToll, Toll } from "../figures/toll.js";
import { type Verdict, verdictOf } from "../figures/verdict.js";
import { percent, roughly, rounded, roundedChange, scaled } from "./rounding.js";

export interface Finding {
  readonly headline: string;
  readonly paragraphs: readonly string[];
}

const named = ({ tag, label }: PolicyToll): string => `“${label}” (${tag})`;
const who = (group: GroupToll): string => group.who + (group.inferred ? " (inferred)" : "");
const hardestHit = (groups: readonly GroupToll[]): GroupToll | undefined =>
  groups.toSorted((a, b) => b.rate.mean - a.rate.mean)[0];
const sizeOf = (change: Estimate): Estimate => scaled(change, change.mean < 0 ? -1 : 1);
const showing = (verdict: Verdict, policies: readonly PolicyToll[]): PolicyToll[] =>
  policies.filter(({ change }) => verdictOf(change) === verdict);

/** "4.1 (90% interval 3.2 to 5)". */
function amount(change: Estimate): string {
  const { mean, interval } = rounded(sizeOf(change));
  return interval === undefined ? mean : `${mean} (90% interval ${interval})`;
}

function undecided(change: Estimate): string {
  const { mean, interval } = roundedChange(change);
  return interval === undefined ? "the same deaths in every replicate" : `${mean} deaths, 90% interval ${interval}`;
}

function headline({ hazard, replicates, exposed, deaths, policies, lead }: Toll): string {
  const [first, second] = policies;
  const harmful = showing("higher", policies).length > 0;
  if (deaths.mean === 0 && !harmful) {
    if (!hazard) return "The baseline has no hazard, so nobody is harmed in it.";
    return exposed === 0 ? "The flood reaches nobody’s home." : "Nobody is expected to die in the baseline.";
  }
  if (first === undefined)
    return `${counted(exposed, "person is", "people are")} exposed, and expected deaths are ${rounded(deaths).mean}.`;
  if (replicates === 1) return "One replicate cannot show whether any policy lowers deaths.";
  const helpful = showing("lower", policies);
  if (helpful.length === 0)
    return `No policy clearly lowers deaths${harmful ? `, and ${counted(showing("higher", policies).length, "policy raises", "policies raise")} them` : ""}.`;
  const fall = ({ change }: PolicyToll): string => `by about ${percent(-change.mean / deaths.mean)}`;
  if (helpful[0] !== first || lead === undefined)
    return `${named(helpful[0])} lowers expected deaths ${fall(helpful[0])}.`;
  return verdictOf(lead) === "lower"
    ? `${named(first)} lowers expected deaths most, ${fall(first)}.`
    : `${named(first)} lowers expected deaths ${fall(first)}, with no clear difference from ${named(second)}.`;
}

function baselineSentences({ hazard, replicates, people, exposed, deaths, groups }: Toll): string[] {
  if (!hazard)
    return [`The region has ${counted(people, "person", "people")}. With no hazard, none of them is exposed.`];
  const { mean, range } = rounded(deaths);
  const sentences = [
    exposed === 0
      ? `None of the ${counted(people, "person", "people")} lives where the water comes.`
      : `Of ${counted(people, "person", "people")}, ${whole(exposed)} (${percent(exposed / people)}) ${Math.round(exposed) === 1 ? "lives" : "live"} where the water comes.`,
    deaths.mean === 0
      ? "In the baseline, nobody meets a risk of death."
      : `In the baseline, expected deaths are ${mean}${range === undefined ? "" : `, with a range of ${range} over ${whole(replicates)} replicates`}.`,
  ];
  const worst = hardestHit(groups);
  if (worst === undefined || worst.rate.mean === 0) return sentences;
  const overall = rounded(scaled(deaths, RATE_BASE / exposed)).mean;
  return [
    ...sentences,
    `Leaving aside small groups, the rate is highest among ${who(worst)}: ${rounded(worst.rate).mean} per 1,000 exposed, against ${overall} overall.`,
  ];
}

function leaderSentences({ policies: [first, second], lead }: Toll): string[] {
  if (verdictOf(first.change) !== "lower") {
    return first.change.mean < 0
      ? [
          `${named(first)} has the fewest deaths on average, but shows no clear difference from the baseline (${undecided(first.change)}).`,
        ]
      : [];
  }
  const saving = `Policy ${first.tag} lowers deaths by ${amount(first.change)}.`;
  if (lead === undefined) return [saving];
  return [
    saving,
    verdictOf(lead) === "lower"
      ? `It is clearly better than the runner-up, ${named(second)}, by ${amount(lead)}.`
      : `There is no clear difference between it and the runner-up, ${named(second)}: ${undecided(lead)}.`,
  ];
}

function helpedSentences({ policies: [first], groups }: Toll): string[] {
  if (verdictOf(first.change) !== "lower") return [];
  const changed = groups.flatMap((group) => (group.change === undefined ? [] : [{ group, change: group.change }]));
  const [most] = changed
    .filter(({ change }) => verdictOf(change) === "lower")
    .sort((a, b) => a.change.mean - b.change.mean);
  const worst = hardestHit(groups);
  const harmed = changed.filter(({ change }) => verdictOf(change) === "higher").map(({ group }) => who(group));
  return [
    most &&
      `Of the groups in this report, it does most for ${who(most.group)}: ${rounded(sizeOf(most.change)).mean} fewer deaths per 1,000 exposed.`,
    worst?.change &&
      worst.rate.mean > 0 &&
      verdictOf(worst.change) === "unclear" &&
      `It makes no clear difference for ${worst.who}, who are hit hardest.`,
    harmed.length > 0 && `It appears to raise deaths among ${listed(harmed, 3)}.`,
  ].filter((sentence) => typeof sentence === "string");
}

function otherSentences({ policies }: Toll): string[] {
  const others = policies[0].change.mean < 0 ? policies.slice(1) : policies;
  const also = verdictOf(policies[0].change) === "lower" ? "also " : "";
  const together = (verdict: Verdict, one: string, many: string): string[] => {
    const tags = showing(verdict, others).map(({ tag }) => tag);
    if (tags.length === 0) return [];
    return [tags.length === 1 ? `Policy ${tags[0]} ${one}.` : `Policies ${listed(tags, Infinity)} ${many}.`];
  };
  return [
    ...together("lower", `${also}clearly lowers deaths`, `${also}clearly lower deaths`),
    ...together("unclear", "shows no clear difference from the baseline", "show no clear difference from the baseline"),
    ...showing("higher", others).map(
      (policy) => `${named(policy)} does harm: it raises deaths by ${amount(policy.change)}.`,
    ),
  ];
}

function singleRunSentences({ policies }: Toll): string[] {
  const [first, last] = [policies[0], policies[policies.length - 1]];
  const sentences = [
    first.change.mean < 0
      ? `In this one run, ${named(first)} had the fewest deaths, ${roughly(-first.change.mean)} below the baseline.`
      : "In this one run, no policy had fewer deaths than the baseline.",
  ];
  if (last.change.mean > 0)
    sentences.push(`${named(last)} had the most, ${roughly(last.change.mean)} above the baseline.`);
  return sentences;
}

function policySentences(toll: Toll): string[] {
  if (toll.policies.length === 0) return ["The scenario has no policies to compare."];
  if (toll.replicates === 1) return singleRunSentences(toll);
  return [...leaderSentences(toll), ...helpedSentences(toll), ...otherSentences(toll)];
}

export function findingOf(toll: Toll): Finding {
  const noInterval = toll.replicates === 1 ? ["With one replicate, no interval can be given."] : [];
  return {
    headline: headline(toll),
    paragraphs: [[...baselineSentences(toll), ...noInterval].join(" "), policySentences(toll).join(" ")],
  };
}
