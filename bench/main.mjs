// The benchmarks of docs/performance.md. Usage: npm run bench -- [--people N] [PART ...]
import { parseArgs } from "node:util";
import { cluster } from "./cluster.mjs";
import { hardware, workbench } from "./measure.mjs";
import { importing, running, threads, work } from "./run.mjs";
import { spread } from "./spread.mjs";
import { traffic } from "./traffic.mjs";

const SAMPLE_PEOPLE = 20_000;

const options = { people: { type: "string", default: "1000000" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const people = Number(values.people);
const bench = workbench();
let starsimS;
const PARTS = {
  traffic: () => traffic(bench),
  spread: async () => {
    starsimS = await spread(bench, people);
  },
  run: () => running(bench, people, starsimS),
  work: () => work(bench, people),
  import: () => importing(bench, people),
  threads: () => threads(bench, people / 10),
  cluster: () => cluster(bench, SAMPLE_PEOPLE),
};

const unknown = positionals.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) throw new Error(`There is no part "${unknown}". Choose from ${Object.keys(PARTS).join(", ")}.`);
console.log(hardware());
for (const [name, part] of Object.entries(PARTS)) {
  if (positionals.length > 0 && !positionals.includes(name)) continue;
  console.log(`\n${name}`);
  await part();
}
