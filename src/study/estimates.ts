import jStat from "jstat";
import { quantile } from "../base/curves.js";

export interface Estimate {
  readonly mean: number;
  /** The 5th and 95th percentile of the replicates: how the event might turn out. */
  readonly low: number;
  readonly high: number;
  /** The 90% interval of the mean, by Student's t; null with one replicate. */
  readonly meanLow: number | null;
  readonly meanHigh: number | null;
}

/** A policy minus the baseline, replicate by replicate. */
export interface Difference extends Estimate {
  /** The share of replicates in which the policy gave less. */
  readonly shareLower: number;
}

const TAIL = 0.05;
const studentT = new Map<number, number>();

/** Drops digits that are only the noise of adding, and the sign of a zero. */
const tidy = (value: number): number => Number(value.toPrecision(10)) + 0;

/** `least` bounds the interval of the mean, for figures that cannot go below it. */
export function estimate(values: readonly number[], least = -Infinity): Estimate {
  const { length } = values;
  const sorted = Float64Array.from(values).sort();
  const mean = values.reduce((sum, value) => sum + value, 0) / length;
  const spread = { mean: tidy(mean), low: tidy(quantile(sorted, TAIL)), high: tidy(quantile(sorted, 1 - TAIL)) };
  if (length < 2) return { ...spread, meanLow: null, meanHigh: null };
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (length - 1);
  const t = studentT.get(length) ?? jStat.studentt.inv(1 - TAIL, length - 1);
  studentT.set(length, t);
  const margin = t * Math.sqrt(variance / length);
  return { ...spread, meanLow: tidy(Math.max(least, mean - margin)), meanHigh: tidy(mean + margin) };
}

export function difference(values: readonly number[], baseline: readonly number[]): Difference {
  const paired = values.map((value, replicate) => value - baseline[replicate]);
  return { ...estimate(paired), shareLower: tidy(paired.filter((gap) => gap < 0).length / paired.length) };
}
