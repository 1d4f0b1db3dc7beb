// Fits PopulationSim's "calm" example with Townsfolk and with PopulationSim, and prints both errors and times.
//
//   python3 -m venv ENV && ENV/bin/pip install populationsim
//   node bench/census.mjs ENV/bin/python [FOLDER WITH THE CALM FILES]
//
// Both get the same household controls, and both are scored here, from the households that they wrote.
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "csv-parse/sync";
import { stringify } from "yaml";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const [python, calm = join(ROOT, "../shared/data/populationsim/calm")] = process.argv.slice(2);
if (python === undefined) throw new Error("Name a Python that has populationsim: node bench/census.mjs ENV/bin/python");

const rowsOf = (...path) => parse(readFileSync(join(...path)), { columns: true, comment: "#" });

/** The settings of PopulationSim's own example, less the persons that the sample lacks. */
const SETTINGS = {
  INTEGERIZE_WITH_BACKSTOPPED_CONTROLS: true,
  SUB_BALANCE_WITH_FLOAT_SEED_WEIGHTS: false,
  GROUP_BY_INCIDENCE_SIGNATURE: true,
  USE_SIMUL_INTEGERIZER: true,
  USE_CVXPY: false,
  max_expansion_factor: 30,
  geographies: ["REGION", "PUMA", "TRACT", "TAZ"],
  seed_geography: "PUMA",
  input_table_list: [
    {
      tablename: "households",
      filename: "seed_households.csv",
      index_col: "hh_id",
      rename_columns: { hhnum: "hh_id" },
    },
    { tablename: "persons", filename: "no_persons.csv" },
    { tablename: "geo_cross_walk", filename: "geo_cross_walk.csv", rename_columns: { TRACTCE: "TRACT" } },
    { tablename: "TAZ_control_data", filename: "control_totals_taz.csv" },
    { tablename: "TRACT_control_data", filename: "control_totals_tract.csv" },
  ],
  household_weight_col: "WGTP",
  household_id_col: "hh_id",
  total_hh_control: "num_hh",
  control_file_name: "controls.csv",
  output_tables: { action: "include", tables: ["expanded_household_ids"] },
  models: [
    ...["input_pre_processor", "setup_data_structures", "initial_seed_balancing", "meta_control_factoring"],
    ...["final_seed_balancing", "integerize_final_seed_weights", "sub_balancing.geography=TRACT"],
    ...["sub_balancing.geography=TAZ", "expand_households", "write_tables"],
  ],
};

function timed(command, args, cwd) {
  const env = { ...process.env, OMP_NUM_THREADS: "1", OPENBLAS_NUM_THREADS: "1", NUMBA_NUM_THREADS: "1" };
  const start = performance.now();
  const { status, stderr, error } = spawnSync(command, args, { cwd, env, encoding: "utf8", maxBuffer: 1 << 30 });
  if (status !== 0) throw error ?? new Error(`${command} failed:\n${stderr.slice(-3000)}`);
  return (performance.now() - start) / 1000;
}

const seed = rowsOf(calm, "seed_households.csv");

function runPopulationSim(folder) {
  for (const part of ["configs", "data", "output"]) mkdirSync(join(folder, part));
  const controls = readFileSync(join(calm, "controls.csv"), "utf8").split("\n");
  writeFileSync(
    join(folder, "configs/controls.csv"),
    controls.filter((line) => !line.includes(",persons,")).join("\n"),
  );
  writeFileSync(join(folder, "configs/settings.yaml"), stringify(SETTINGS));
  writeFileSync(join(folder, "data/no_persons.csv"), `hh_id,PUMA\n${seed[0].hhnum},${seed[0].PUMA}\n`);
  const args = ["-m", "populationsim", "-c", "configs", "-d", "data", "-d", resolve(calm), "-o", "output"];
  const seconds = timed(resolve(python), args, folder);
  const byId = new Map(seed.map((row) => [row.hhnum, row]));
  const made = rowsOf(folder, "output/final_expanded_household_ids.csv");
  return { seconds, households: made.map((row) => ({ zone: row.TAZ, of: byId.get(row.hh_id) })) };
}

function runTownsfolk(folder) {
  process.env.TOWNSFOLK_HOME = join(folder, "home");
  const args = [join(ROOT, "dist/cli/main.js"), "synth", "calm", "--census", resolve(calm), "--out", "fitted"];
  const seconds = timed(process.execPath, args, folder);
  const made = rowsOf(folder, "fitted/sources.csv");
  return { seconds, households: made.map((row) => ({ zone: row.zone, of: seed[row.sample_row - 1] })) };
}

const band = (column, above, upTo) => (row) => Number(row[column]) > above && Number(row[column]) <= upTo;
const bands = (fields, column, edges) => fields.map((field, at) => [field, band(column, edges[at], edges[at + 1])]);
const numbered = (prefix, ...numbers) => numbers.map((number) => prefix + number);
const tractOf = new Map(rowsOf(calm, "geo_cross_walk.csv").map((row) => [row.TAZ, row.TRACTCE]));
const LEVELS = [
  {
    totals: rowsOf(calm, "control_totals_taz.csv").map((row) => [row.TAZ, row]),
    areaOf: (zone) => zone,
    controls: [
      ["HHBASE", () => true],
      ...bands(numbered("HHSIZE", 1, 2, 3, 4), "NP", [0, 1, 2, 3, Infinity]),
      ...bands(numbered("HHAGE", 1, 2, 3, 4), "AGEHOH", [15, 24, 54, 64, Infinity]),
      ...bands(numbered("HHINC", 1, 2, 3, 4), "HHINCADJ", [-Infinity, 21297, 42593, 85185, Infinity]),
    ],
  },
  {
    totals: rowsOf(calm, "control_totals_tract.csv").map((row) => [row.TRACT, row]),
    areaOf: (zone) => tractOf.get(zone),
    controls: [
      ...bands(numbered("HHWORK", 0, 1, 2, 3), "NWESR", [-1, 0, 1, 2, Infinity]),
      ...bands(["SF", "MF", "MH", "DUP"], "HTYPE", [0, 1, 2, 3, 4]),
    ],
  },
];

/** For each control, the sum over its areas of the absolute error, and the root of the mean squared error. */
function errorsOf({ households }) {
  return LEVELS.flatMap(({ totals, areaOf, controls }) =>
    controls.map(([field, holds]) => {
      const gaps = new Map(totals.map(([area, row]) => [area, -Number(row[field])]));
      for (const { zone, of } of households) if (holds(of)) gaps.set(areaOf(zone), gaps.get(areaOf(zone)) + 1);
      const sum = (term) => [...gaps.values()].reduce((total, gap) => total + term(gap), 0);
      return { field, absolute: sum(Math.abs), rms: Math.sqrt(sum((gap) => gap * gap) / gaps.size) };
    }),
  );
}

const folder = mkdtempSync(join(tmpdir(), "townsfolk-census-"));
try {
  const theirs = runPopulationSim(folder);
  const ours = runTownsfolk(folder);
  const [mine, rival] = [errorsOf(ours), errorsOf(theirs)];
  console.log("| Control | Absolute error: Townsfolk | PopulationSim | RMS error: Townsfolk | PopulationSim |");
  console.log("|---|--:|--:|--:|--:|");
  for (const [at, { field, absolute, rms }] of mine.entries()) {
    console.log(`| ${field} | ${absolute} | ${rival[at].absolute} | ${rms.toFixed(3)} | ${rival[at].rms.toFixed(3)} |`);
  }
  console.log(`\nTownsfolk: ${ours.seconds.toFixed(1)} s, with people, ties and the stored region.`);
  console.log(`PopulationSim: ${theirs.seconds.toFixed(1)} s, for the list of households.`);
  const worse = mine.filter(({ absolute, rms }, at) => absolute > rival[at].absolute || rms > rival[at].rms);
  if (worse.length > 0) console.log(`Worse on ${worse.map(({ field }) => field).join(", ")}.`);
  process.exitCode = Number(worse.length > 0);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
