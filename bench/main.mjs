// The sample study, and one run of a large town with and without inner life. Usage: node bench/main.mjs [people]
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { TOOLS } from "../dist/src/mind/acts.js";
import { openRun, replay } from "../dist/src/study/replay.js";
import { setStage } from "../dist/src/world/stage/set-stage.js";
import { hardware, workbench } from "./measure.mjs";

const people = Number(process.argv[2] ?? 200_000);
const { folder, townsfolk, readJson } = workbench();
const show = (name, { seconds, peakMb }, more = "") =>
  console.log(`${name}: ${seconds.toFixed(1)} s, ${peakMb.toFixed(0)} MB${more}`);

/** The bytes of every typed array that can be reached from a value. */
function arrayBytes(value, seen = new Set()) {
  if (typeof value !== "object" || value === null || seen.has(value)) return 0;
  seen.add(value);
  if (ArrayBuffer.isView(value)) return value.byteLength;
  return Object.values(value).reduce((bytes, inner) => bytes + arrayBytes(inner, seen), 0);
}

console.log(hardware());
show("Sample study", townsfolk("demo", "--out", "sample"));

townsfolk("synth", "big", "--people", String(people), "--out", "big");
const { policies, ...baseline } = parse(readFileSync(join(folder, "big", "flood.yaml"), "utf8"));
const full = { ...baseline, replicates: 1, events: [...baseline.events, ...policies["cell-broadcast"].events] };
const off = ["emotion", "memory", ...TOOLS.filter((tool) => tool !== "call")];
const runS = {};
for (const [name, scenario] of Object.entries({
  full,
  plain: { ...full, people: { routines: false, without: off } },
})) {
  writeFileSync(join(folder, "big", `${name}.yaml`), JSON.stringify(scenario));
  const measured = townsfolk("run", `big/${name}.yaml`, "--out", name);
  runS[name] = readJson(name, "manifest.json").timings.runningS;
  show(`${people} people, ${name}`, measured, `, of which the run took ${runS[name].toFixed(1)} s`);
}
console.log(`Full over plain: ${(runS.full / runS.plain).toFixed(2)}`);

const run = await openRun(join(folder, "full"), {});
const world = await replay(run, setStage(await run.folder.readRegion(), run.plan.additions), []);
console.log(`Arrays of the world, ties and roads included: ${(arrayBytes(world) / people).toFixed(0)} bytes a person`);
