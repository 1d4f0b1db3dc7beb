import type { FinishedStudy } from "../../src/study/finished.js";
import type { Summary } from "../../src/study/summary.js";
import type { Metric } from "../../src/study/totals.js";
import { changesChart } from "../charts/changes.js";
import type { Block, Cell, Section, Table } from "../document.js";
import { deathsAgainst, inColumns, type Option, optionsOf } from "../figures/options.js";
import { verdictOf } from "../figures/verdict.js";
import { levelCell } from "../wording/cells.js";
import { rounded, roundedChange, scaled } from "../wording/rounding.js";
import { keyTo, METRIC_TERMS } from "../wording/terms.js";

const MOST_COLUMNS = 5;
const MILLION = 1e6;

function metricRow(metric: Metric, baseline: Option, policies: readonly Option[], { money }: Summary): Cell[] {
  const { label, measure } = METRIC_TERMS[metric];
  const inMillions = metric === "damage" && baseline.figures.metrics.damage.mean >= MILLION;
  const factor = inMillions ? 1 / MILLION : 1;
  const unit =
    metric === "damage" ? `${inMillions ? "million " : ""}${money.currency}, ${money.priceYear} prices` : undefined;
  const policyCell = ({ figures }: Option): Cell => {
    const text = rounded(scaled(figures.metrics[metric], factor), measure).mean;
    const change = figures.difference?.[metric];
    if (change === undefined) return text;
    if (change.low === 0 && change.high === 0) return { text, note: "no change" };
    const { mean, interval } = roundedChange(scaled(change, factor), measure);
    return { text, note: verdictOf(change) === "unclear" ? "no clear difference" : (interval ?? mean) };
  };
  return [
    { text: label, note: unit },
    levelCell(scaled(baseline.figures.metrics[metric], factor), measure),
    ...policies.map(policyCell),
  ];
}

function metricsTable(baseline: Option, policies: readonly Option[], summary: Summary): Table {
  const several = summary.replicates > 1;
  const metrics = Object.keys(METRIC_TERMS) as Metric[];
  return {
    kind: "table",
    columns: [
      { title: "Outcome", words: true },
      { title: baseline.tag, note: several ? "range" : undefined },
      ...policies.map(({ tag }) => ({ title: tag, note: "change" })),
    ],
    groups: [{ rows: metrics.map((metric) => metricRow(metric, baseline, policies, summary)) }],
    note:
      policies.length === 0
        ? undefined
        : `Under each policy’s own figure stands its change from the baseline${several ? ", as the 90% interval of the mean" : ""}. ${keyTo(policies)}`,
  };
}

export function comparison(study: FinishedStudy): Section {
  const options = optionsOf(study);
  const [baseline, ...policies] = options;
  const changes = policies.map((policy) => ({ label: policy.title, change: deathsAgainst(policy, baseline) }));
  const blocks: Block[] = [];
  if (changes.some(({ change }) => change.low !== 0 || change.high !== 0)) {
    const note =
      "Each policy meets the same luck as the baseline, replicate by replicate. Where the thick bar touches zero, there is no clear difference.";
    const chart = changesChart(changes, "Change in expected deaths");
    blocks.push({ kind: "figure", ...chart, note: study.summary.replicates > 1 ? note : undefined });
  }
  if (options.some(({ figures }) => Object.values(figures.metrics).some(({ mean }) => mean > 0)))
    blocks.push(...inColumns(options, MOST_COLUMNS).map((some) => metricsTable(baseline, some, study.summary)));
  return { id: "outcomes", title: "Outcomes", blocks };
}
