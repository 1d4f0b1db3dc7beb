import { estimate } from "../../src/study/estimates.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { Summary } from "../../src/study/summary.js";
import type { ServiceName } from "../../src/world/services/service.js";
import type { Cell, Section, Table } from "../document.js";
import { type Option, optionsOf } from "../figures/options.js";
import { duration, percent, roughly, rounded } from "../wording/rounding.js";
import { keyTo } from "../wording/terms.js";

interface ServiceTerm {
  readonly label: string;
  readonly units: string;
  readonly requests: string;
}

const SERVICES: Readonly<Record<ServiceName, ServiceTerm>> = {
  "call-centre": { label: "Emergency number", units: "operators", requests: "calls" },
  "information-line": { label: "Information line", units: "operators", requests: "calls" },
  rescue: { label: "Rescue", units: "teams", requests: "trips to a site" },
  ambulances: { label: "Ambulances", units: "vehicles", requests: "injured people" },
  hospital: { label: "Hospital", units: "beds", requests: "injured people" },
  shelters: { label: "Shelters", units: "places", requests: "people at a door, counted at each one they try" },
  buses: { label: "Buses", units: "buses", requests: "people at a stop" },
  "door-knocking": { label: "Door knocking", units: "teams", requests: "buildings to visit" },
  register: { label: "Register of people who need help", units: "helpers", requests: "people on it" },
};

const NONE = "–";

/** Over the replicates that served anyone: the others have no wait, which is not a wait of zero. */
function wait({ runs }: Option, service: ServiceName, figure: "meanWaitS" | "longestWaitS"): string {
  const waitsS = runs
    .map((run) => run.services[service])
    .filter(({ served }) => served > 0)
    .map((use) => use[figure]);
  return waitsS.length === 0 || service === "shelters" ? NONE : duration(estimate(waitsS).mean);
}

function capacityCells({ figures }: Option, service: ServiceName, { region }: Summary): Cell[] {
  const { capacity, mostInUse } = figures.services[service];
  const share = region.sampleShare ?? 1;
  // A sample has fewer, slower units, whose count scales up to no real number. Beds and places do scale.
  if (share < 1 && service !== "shelters" && service !== "hospital") return [NONE, NONE];
  const forAll = service === "shelters" && Math.round(capacity.low * share) >= region.people;
  return [forAll ? "room for all" : rounded(capacity, "count").mean, rounded(mostInUse, "count").mean];
}

function row(option: Option, service: ServiceName, summary: Summary): Cell[] {
  const { requests, served, unmet } = option.figures.services[service];
  const uses = option.runs.map((run) => run.services[service]);
  const lapsed = estimate(uses.map((use) => Math.round(use.requests - use.served - use.unmet)));
  return [
    option.tag,
    ...capacityCells(option, service, summary),
    ...[requests, served, unmet, lapsed].map((figure) => rounded(figure, "count").mean),
    requests.mean === 0 ? NONE : percent(served.mean / requests.mean),
    wait(option, service, "meanWaitS"),
    wait(option, service, "longestWaitS"),
  ];
}

function networkNote({ figures: { checks } }: Option): string {
  const { calls, callsLostToNetwork: lost } = checks;
  return lost.mean === 0
    ? ""
    : ` In the baseline, the phone network lost ${percent(lost.mean / calls.mean)} of about ${roughly(calls.mean, "count")} attempts to call anyone.`;
}

export function services(study: FinishedStudy): Section {
  const { summary } = study;
  const options = optionsOf(study);
  const groups = (Object.keys(SERVICES) as ServiceName[]).flatMap((service) => {
    const { label, units, requests } = SERVICES[service];
    const uses = options.map(({ figures }) => figures.services[service]);
    if (uses.every((use) => use.requests.mean === 0)) return [];
    const having = options.filter((_, at) => uses[at].capacity.mean > 0 || uses[at].requests.mean > 0);
    return [
      {
        title: `${label}: capacity in ${units}; requests are ${requests}`,
        rows: having.map((option) => row(option, service, summary)),
      },
    ];
  });
  const sampled =
    (summary.region.sampleShare ?? 1) < 1
      ? " Operators, teams and vehicles are not counted in a sample, where a few slowed ones stand for them."
      : "";
  const figures = [
    "Capacity",
    "Most in use",
    "Requests",
    "Served",
    "Unmet",
    "Lapsed",
    "Share served",
    "Mean wait",
    "Longest wait",
  ];
  const table: Table = {
    kind: "table",
    columns: [{ title: "Policy", words: true }, ...figures.map((title) => ({ title }))],
    groups,
    note: `Means over the replicates. A request is unmet when the caller gave up, there was no room, nobody was reached, or it was still waiting at the end. It lapsed when it was no longer needed at its turn, as when the person had already left. Waits are those of the served alone, so they understate the delay where few are served.${sampled}${networkNote(options[0])} ${keyTo(options.slice(1))}`,
  };
  return { id: "services", title: "Services", blocks: groups.length > 0 ? [table] : [] };
}
