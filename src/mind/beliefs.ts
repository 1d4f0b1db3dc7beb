/**
 * The B of ABC: the belief that an adversity calls up. Whether it is rational is apart from whether it is true.
 * No coefficient here comes from the ABC-EBDI papers; the link from traits to beliefs is our assumption.
 */
import { codesOf } from "../base/grouping.js";
import type { Settings } from "../base/parameters.js";
import { Theme } from "./percepts.js";

export const BELIEFS = ["rational", "demanding", "awfulising", "low-tolerance", "global-rating"] as const;
export const Belief = codesOf(BELIEFS);

export const BELIEF_NAMES = {
  irrationalOdds: "irrational-odds",
  byNeuroticism: "irrational-by-neuroticism",
  byStakes: "irrational-by-stakes",
  byDispleasure: "irrational-by-displeasure",
} as const;

/** For each theme, the two irrational beliefs that usually go with it. */
const IRRATIONAL_FORMS = {
  [Theme.threat]: [Belief.awfulising, Belief.demanding],
  [Theme.loss]: [Belief["global-rating"], Belief.awfulising],
  [Theme.blocked]: [Belief["low-tolerance"], Belief.demanding],
  [Theme.wrongdoing]: [Belief["global-rating"], Belief.demanding],
};

export function chanceOfIrrational(
  settings: Settings<typeof BELIEF_NAMES>,
  neuroticism: number,
  stakes: number,
  pleasure: number,
): number {
  const { irrationalOdds, byNeuroticism, byStakes, byDispleasure } = settings;
  return (
    1 / (1 + Math.exp(-(irrationalOdds + byNeuroticism * neuroticism + byStakes * stakes - byDispleasure * pleasure)))
  );
}

/** `proneness` and `form` are uniform draws that a person keeps, so a belief turns only when the odds move. */
export function beliefAbout(theme: number, chance: number, proneness: number, form: number): number {
  if (theme === Theme.reprieve || proneness >= chance) return Belief.rational;
  return IRRATIONAL_FORMS[theme][form < 0.5 ? 0 : 1];
}
