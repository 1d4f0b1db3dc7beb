import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const PEAK = new URL("peak.mjs", import.meta.url).href;

export const hardware = () => `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;

function succeed(program, args, options) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { encoding: "utf8", ...options });
  if (status !== 0) throw error ?? new Error(stderr);
  return { stdout, stderr };
}

/** A folder with its own workspace, removed at exit, and the command timed in it. */
export function workbench() {
  const folder = mkdtempSync(join(tmpdir(), "townsfolk-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const home = join(folder, "home");
  const townsfolk = (...args) => {
    const startedMs = performance.now();
    const env = { ...process.env, TOWNSFOLK_HOME: home };
    const { stderr } = succeed(process.execPath, ["--import", PEAK, COMMAND, ...args], { cwd: folder, env });
    const peakKb = Math.max(...[...stderr.matchAll(/^peak (\d+)/gm)].map(([, kb]) => Number(kb)));
    return { seconds: (performance.now() - startedMs) / 1000, peakMb: peakKb / 1024 };
  };
  const readJson = (...parts) => JSON.parse(readFileSync(join(folder, ...parts), "utf8"));
  const writeJson = (name, value) => writeFileSync(join(folder, name), JSON.stringify(value));
  return { folder, home, townsfolk, readJson, writeJson };
}

/** Runs a Python script in the folder with a package from PyPI, and returns the JSON of its last line. */
export function runPeer({ folder }, requirement, script, ...args) {
  const python = process.env.BENCH_PYTHON ?? join(folder, "peers", "bin", "python");
  if (process.env.BENCH_PYTHON === undefined) {
    if (!existsSync(python)) succeed("python3", ["-m", "venv", join(folder, "peers")]);
    succeed(python, ["-m", "pip", "install", "--quiet", requirement]);
  }
  const { stdout } = succeed(python, ["-c", script, ...args], { cwd: folder, maxBuffer: 2 ** 26 });
  return JSON.parse(stdout.trim().split("\n").at(-1));
}

export const rounded = (value, digits = 1) => Number(value.toFixed(digits));

/** Prints a ratio beside its target. A miss sets the exit status. */
export function judge(name, ratio, { least = -Infinity, most = Infinity }) {
  const met = ratio >= least && ratio <= most;
  const target = least > -Infinity ? `at least ${least}` : `at most ${most}`;
  console.log(`${name}: ${ratio.toPrecision(3)} (${target}: ${met ? "met" : "MISSED"})`);
  if (!met) process.exitCode = 1;
  return met;
}
