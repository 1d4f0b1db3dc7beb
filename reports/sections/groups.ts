import { counted, listed, whole } from "../../src/base/words.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { Summary } from "../../src/study/summary.js";
import { ratesChart } from "../charts/rates.js";
import { type Block, type Cell, type Figure, paragraph, type RowGroup, type Section, type Table } from "../document.js";
import {
  type Division,
  divisionsOf,
  type Group,
  RATE_BASE,
  rateChangeOf,
  rateOf,
  SMALL_GROUP,
} from "../figures/groups.js";
import { inColumns, leaderOf, type Option, optionsOf } from "../figures/options.js";
import { harmChangeCell, levelCell } from "../wording/cells.js";
import { roughly, rounded, scaled } from "../wording/rounding.js";
import { keyTo } from "../wording/terms.js";

const MOST_COLUMNS = 5;
const SMALL_NOTE = `† Fewer than ${SMALL_GROUP} exposed people in the data: the rate turns on a few households.`;

const titleOf = ({ title, inferred }: Division): string => (inferred ? `${title} (inferred)` : title);
const labelOf = ({ label, small }: Group): string => (small ? `${label} †` : label);
const smallNote = (divisions: readonly Division[]): string =>
  divisions.some(({ groups }) => groups.some(({ small }) => small)) ? SMALL_NOTE : "";

const rowsOf = (divisions: readonly Division[], cells: (group: Group) => Cell[]): RowGroup[] =>
  divisions.map((division) => ({
    title: titleOf(division),
    rows: division.groups.map((group) => [labelOf(group), ...cells(group)]),
  }));

/** Accounts for the people and deaths that the rows leave out. */
function omissions(divisions: readonly Division[], { figures }: Option): string[] {
  return divisions.flatMap(({ name, title, groups, omitted }) => {
    const deaths = omitted.reduce((sum, { key }) => sum + figures.groups[key].metrics.deaths.mean, 0);
    const exposed = omitted.reduce((sum, group) => sum + group.exposed, 0);
    if (deaths === 0 && exposed === 0) return [];
    const rest = `${counted(exposed, "exposed person", "exposed people")} and ${roughly(deaths)} expected deaths`;
    return name === "zone" && exposed > 0
      ? `Only ${groups.length} zones are shown: those with the most deaths, and with the highest rates unless they are small. The other ${whole(omitted.length)} have ${rest}.`
      : `${title}: groups with nobody exposed have no rate, and account for ${roughly(deaths)} expected deaths.`;
  });
}

function ratesFigure(divisions: readonly Division[], baseline: Option, leader: Option | undefined): Figure {
  const blocks = divisions.map((division) => ({
    title: titleOf(division),
    rows: division.groups.map((group) => ({
      label: group.label,
      small: group.small,
      baseline: rateOf(baseline, group, "deaths"),
      policy: leader && rateOf(leader, group, "deaths").mean,
    })),
  }));
  const note = [smallNote(divisions), ...omissions(divisions, baseline)].join(" ").trim();
  return { kind: "figure", title: "Expected deaths per 1,000 exposed", ...ratesChart(blocks, leader?.title), note };
}

function helpTable(
  divisions: readonly Division[],
  baseline: Option,
  policies: readonly Option[],
  several: boolean,
): Table {
  const clear =
    "Bold changes are clear; the rest show no clear difference. Among so many comparisons, about one in ten with no real effect will look clear by chance.";
  return {
    kind: "table",
    title: "Which policy helps whom: change in deaths per 1,000 exposed",
    columns: [
      { title: "Group", words: true },
      { title: "Baseline rate", note: several ? "range" : undefined },
      ...policies.map(({ tag }) => ({ title: tag, note: several ? "90% interval" : undefined })),
    ],
    groups: rowsOf(divisions, (group) => [
      levelCell(rateOf(baseline, group, "deaths")),
      ...policies.map((policy) => harmChangeCell(rateChangeOf(policy, group, "deaths"))),
    ]),
    note: `${several ? clear : "With one replicate, no interval can be given."} ${smallNote(divisions)} ${keyTo(policies)}`,
  };
}

function burdenTable(divisions: readonly Division[], baseline: Option, { money }: Summary): Table {
  const metrics = {
    warned: "Warned",
    rescued: "Rescued",
    deaths: "Deaths",
    injuries: "Injuries",
    displaced: "Displaced",
  } as const;
  const rated = Object.keys(metrics) as (keyof typeof metrics)[];
  return {
    kind: "table",
    title: "What each group meets in the baseline",
    columns: [
      { title: "Group", words: true },
      { title: "Exposed", note: "people" },
      ...rated.map((metric) => ({ title: metrics[metric], note: "per 1,000" })),
      { title: "Damage to homes", note: `${money.currency} per exposed person` },
    ],
    groups: rowsOf(divisions, (group) => [
      whole(group.exposed),
      ...rated.map((metric) => rounded(rateOf(baseline, group, metric)).mean),
      rounded(scaled(rateOf(baseline, group, "damage"), 1 / RATE_BASE)).mean,
    ]),
    note: smallNote(divisions),
  };
}

export function groups(study: FinishedStudy): Section {
  const options = optionsOf(study);
  const [baseline] = options;
  const divisions = divisionsOf(study);
  const section = { id: "groups", title: "Who is hit hardest" };
  if (divisions.length === 0) return { ...section, blocks: [] };
  const blocks: Block[] = [
    paragraph(
      "A rate is a group’s total for every 1,000 of its people who are exposed in the baseline. The total includes anyone who lives on dry ground and meets the water elsewhere. Where an attribute is inferred, the gaps between its groups rest on Townsfolk’s defaults and not on local data.",
    ),
  ];
  const undivided = study.plan.breakdowns.filter(
    ({ name }) => name !== "group" && !divisions.some((division) => division.name === name),
  );
  if (undivided.length > 0)
    blocks.push(
      paragraph(
        `The data do not divide people by ${listed(
          undivided.map(({ title }) => title.toLowerCase()),
          Infinity,
        )}.`,
      ),
    );
  if (baseline.figures.metrics.deaths.mean > 0) blocks.push(ratesFigure(divisions, baseline, leaderOf(options)));
  if (options.length > 1 && options.some(({ figures }) => figures.metrics.deaths.mean > 0))
    blocks.push(
      ...inColumns(options, MOST_COLUMNS).map((some) =>
        helpTable(divisions, baseline, some, study.summary.replicates > 1),
      ),
    );
  return { ...section, blocks: [...blocks, burdenTable(divisions, baseline, study.summary)] };
}
