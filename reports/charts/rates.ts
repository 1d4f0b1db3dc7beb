import * as Plot from "@observablehq/plot";
import type { Estimate } from "../../src/study/estimates.js";
import type { Figure } from "../document.js";
import { rounded } from "../wording/rounding.js";
import { fitted, tickLabel } from "./labels.js";
import { areaEntry, lineEntry, symbolEntry } from "./legend.js";
import { ACCENT, PALE, SOFT } from "./palette.js";
import { FULL_WIDTH, Svg } from "./svg.js";

export interface RateRow {
  readonly label: string;
  readonly small: boolean;
  readonly baseline: Estimate;
  readonly policy?: number;
}

const ROW_PX = 18;
const LABEL_PX = 240;
const VALUE_PX = 50;
const POLICY: Plot.DotOptions = { symbol: "diamond2", r: 4.5, fill: ACCENT, stroke: "white", strokeWidth: 1 };
const RANGE = { stroke: SOFT, strokeWidth: 1.2 };

/** Each group's rate in the baseline as a bar, and under one policy as a diamond, on one scale. */
export function ratesChart(
  blocks: readonly { title: string; rows: readonly RateRow[] }[],
  policyTitle: string | undefined,
): Pick<Figure, "panels" | "legend"> {
  const titles: { title: string; y: number }[] = [];
  const rows: (RateRow & Estimate & { y: number })[] = [];
  let next = 0;
  for (const block of blocks) {
    titles.push({ title: block.title, y: next++ });
    for (const row of block.rows) rows.push({ ...row, ...row.baseline, y: next++ });
    next += 0.3;
  }
  const atLeft = { y: "y", frameAnchor: "left", textAnchor: "start" } as const;
  const labelOf = ({ label, small }: RateRow): string => fitted(label, LABEL_PX - 22) + (small ? " †" : "");
  const spread = rows.filter(({ low, high }) => low < high);
  const svg = Svg.draw(
    {
      ...{
        width: FULL_WIDTH,
        height: next * ROW_PX + 46,
        marginTop: 2,
        marginBottom: 44,
        marginLeft: LABEL_PX + VALUE_PX,
        marginRight: 24,
      },
      x: {
        label: "Expected deaths per 1,000 exposed",
        labelAnchor: "center",
        labelArrow: false,
        grid: true,
        nice: true,
        zero: true,
        ticks: 6,
        tickFormat: tickLabel,
      },
      y: { axis: null, domain: [next - 0.5, -0.5] },
      marks: [
        Plot.text(titles, { ...atLeft, text: "title", dx: 1 - LABEL_PX - VALUE_PX, fontWeight: "bold" }),
        Plot.text(rows, { ...atLeft, text: labelOf, dx: 12 - LABEL_PX - VALUE_PX }),
        Plot.text(rows, { ...atLeft, textAnchor: "end", text: (row) => rounded(row.baseline).mean, dx: -10 }),
        Plot.ruleY(rows, { y: "y", x1: 0, x2: "mean", stroke: PALE, strokeWidth: ROW_PX - 6 }),
        Plot.ruleY(spread, { y: "y", x1: "low", x2: "high", ...RANGE }),
        Plot.ruleX([0]),
        Plot.dot(
          rows.filter(({ policy }) => policy !== undefined),
          { y: "y", x: "policy", ...POLICY },
        ),
      ],
    },
    "Expected deaths per 1,000 exposed in each group",
  );
  const legend = [
    areaEntry("Baseline (bar and figure)", PALE),
    ...(spread.length > 0 ? [lineEntry("Its range", RANGE)] : []),
    ...(policyTitle === undefined ? [] : [symbolEntry(policyTitle, POLICY)]),
  ];
  return { panels: [{ svg }], legend };
}
