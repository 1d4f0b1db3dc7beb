import { counted, listed, whole } from "../../src/base/words.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { Remark } from "../../src/study/plan.js";
import type { Summary } from "../../src/study/summary.js";
import { type Block, type Cell, type KeyFigure, paragraph, type Section, type Table } from "../document.js";
import { hasHazard, type Option, optionsOf } from "../figures/options.js";
import { tollOf } from "../figures/toll.js";
import { verdictOf } from "../figures/verdict.js";
import { harmChangeCell, levelCell } from "../wording/cells.js";
import { findingOf } from "../wording/finding.js";
import { gathered } from "../wording/remarks.js";
import { rounded } from "../wording/rounding.js";
import { costInWords, inWords, VERDICT_WORDS } from "../wording/terms.js";

/** With fewer, the 5th and 95th percentile fall well inside the true ones. */
const ENOUGH_REPLICATES = 10;

const isCrossCheck = ({ topic }: Remark): boolean => topic === "cross-check";
const isInference = ({ kind, topic }: Remark): boolean => kind === "assumption" && topic.startsWith("inferred ");

function keyFigures({ figures: { metrics, checks } }: Option): KeyFigure[] {
  const deaths = rounded(metrics.deaths);
  return [
    { label: "People exposed", value: whole(metrics.exposed.mean), note: "The water reaches their home" },
    {
      label: "Expected deaths",
      value: deaths.mean,
      note: deaths.range === undefined ? "In the baseline" : `In the baseline, with a range of ${deaths.range}`,
    },
    {
      label: "Jonkman’s area estimate",
      value: rounded(checks.areaDeaths).mean,
      note: "A check: deaths of the exposed still in the flooded area",
    },
    {
      label: "Jonkman, if nobody left",
      value: rounded(checks.areaDeathsIfNobodyLeft).mean,
      note: "The same check, had all the exposed stayed",
    },
  ];
}

function policyRow({ title, figures, planned }: Option, replicates: number): Cell[] {
  const change = figures.difference?.deaths;
  if (change === undefined) return [title, levelCell(figures.metrics.deaths), "", "", ""];
  const tally =
    replicates > 1 ? `fewer in ${whole(change.shareLower * replicates)} of ${whole(replicates)}` : undefined;
  const [cost, moreCost] = costInWords(planned);
  return [
    title,
    levelCell(figures.metrics.deaths),
    harmChangeCell(change),
    { text: VERDICT_WORDS[verdictOf(change)], note: tally },
    { text: cost, note: moreCost },
  ];
}

function policyTable(options: readonly Option[], { replicates, money }: Summary): Table {
  const several = replicates > 1;
  return {
    kind: "table",
    columns: [
      { title: "Policy", words: true },
      { title: "Deaths", note: several ? "range" : undefined },
      { title: "Change from baseline", note: several ? "90% interval" : undefined },
      { title: "Verdict", note: several ? "replicates" : undefined },
      { title: "Cost", note: money.currency },
    ],
    groups: [{ rows: options.map((option) => policyRow(option, replicates)) }],
    note: several
      ? "The range (5th to 95th percentile of the replicates) is how the event might turn out. The interval is how well the mean change is known. Each figure is rounded on its own."
      : undefined,
  };
}

function warnings({ remarks, replicates }: Summary): Block[] {
  const items = remarks
    .filter((remark) => remark.kind === "warning" && !isCrossCheck(remark))
    .map(({ text }) => ({ text }));
  if (replicates > 1 && replicates < ENOUGH_REPLICATES) {
    const text = `With only ${counted(replicates, "replicate")}, the ranges understate the spread, and a real difference may not show. Run 20 or more before deciding.`;
    items.unshift({ text });
  }
  return items.length > 0 ? [{ kind: "warnings", title: counted(items.length, "warning"), items }] : [];
}

function assumptions({ remarks, region }: Summary): Block {
  const items = remarks
    .filter((remark) => remark.kind === "assumption" && !isInference(remark))
    .map(({ topic, text }) => ({ term: inWords(topic), text }));
  if (region.inferred.length > 0)
    items.push({
      term: "Inferred, not in the input",
      text: `${inWords(listed(region.inferred, Infinity))}. The annex gives the rules.`,
    });
  const model =
    "Behaviour rests mostly on assumed values, and the model has not been validated against real events. The figures compare options under these assumptions; they do not say what will happen.";
  return { kind: "list", title: "What was assumed", items: [...items, { term: "The model", text: model }] };
}

export function firstPage(study: FinishedStudy): Section {
  const options = optionsOf(study);
  const tags = options.map(({ tag, planned }) => ({ tag, name: planned.name }));
  const summary = { ...study.summary, remarks: gathered(study.summary.remarks, tags) };
  const { headline, paragraphs } = findingOf(tollOf(study));
  const blocks: Block[] = [
    { kind: "headline", text: headline },
    ...paragraphs.map(paragraph),
    ...(hasHazard(options[0]) ? [{ kind: "key-figures", figures: keyFigures(options[0]) } as const] : []),
    ...summary.remarks.filter(isCrossCheck).map(({ text }): Block => ({ kind: "alert", text: `Warning: ${text}` })),
    ...(options.length > 1 ? [policyTable(options, summary)] : []),
    assumptions(summary),
    ...warnings(summary),
  ];
  return { id: "finding", title: "Finding", blocks };
}
