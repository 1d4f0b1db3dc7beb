import { quantile } from "../../src/base/curves.js";
import type { Curve } from "../../src/study/totals.js";
import type { Option } from "./options.js";

export interface CurvePoint {
  /** From the scenario's start. */
  readonly timeS: number;
  readonly mean: number;
  /** The 5th and 95th percentile of the replicates at that moment. */
  readonly low: number;
  readonly high: number;
}

export function curveOf({ runs }: Option, curve: Curve): CurvePoint[] {
  return Array.from(runs[0].curves[curve], (_, point) => {
    const values = Float64Array.from(runs, (run) => run.curves[curve][point]).sort();
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return { timeS: point * runs[0].curveStepS, mean, low: quantile(values, 0.05), high: quantile(values, 0.95) };
  });
}
