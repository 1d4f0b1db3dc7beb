/** The behavioural C of ABC has two parts: the act, and the conduct in which it is voiced. This is the conduct. */
import { codesOf } from "../base/grouping.js";
import { Belief } from "./beliefs.js";
import { Theme } from "./percepts.js";

/** Satir's five patterns. Only the leveller's is adaptive. */
export const PATTERNS = ["leveller", "placater", "blamer", "computer", "distracter"] as const;
export const Pattern = codesOf(PATTERNS);

/** The pattern that goes with the belief behind someone's strongest feeling. */
export function patternOf(theme: number, belief: number): number {
  if (belief === Belief.rational) return Pattern.leveller;
  if (theme === Theme.blocked) return Pattern.blamer;
  if (belief === Belief["global-rating"]) return Pattern.placater;
  return belief === Belief.demanding ? Pattern.computer : Pattern.distracter;
}
