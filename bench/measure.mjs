import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const COMMAND = fileURLToPath(new URL("../dist/cli/main.js", import.meta.url));
const PEAK = "data:text/javascript,process.on('exit',()=>console.error('peak '+process.resourceUsage().maxRSS))";

export const hardware = () => `${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`;

/** A folder with its own workspace, removed at exit, and the command timed in it. */
export function workbench() {
  const folder = mkdtempSync(join(tmpdir(), "townsfolk-bench-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  const home = join(folder, "home");
  const townsfolk = (...args) => {
    const startedMs = performance.now();
    const env = { ...process.env, TOWNSFOLK_HOME: home };
    const { status, stderr } = spawnSync(process.execPath, ["--import", PEAK, COMMAND, ...args], {
      cwd: folder,
      env,
      encoding: "utf8",
    });
    if (status !== 0) throw new Error(stderr);
    const peakKb = Math.max(...[...stderr.matchAll(/^peak (\d+)/gm)].map(([, kb]) => Number(kb)));
    return { seconds: (performance.now() - startedMs) / 1000, peakMb: peakKb / 1024 };
  };
  const readJson = (...parts) => JSON.parse(readFileSync(join(folder, ...parts), "utf8"));
  return { folder, home, townsfolk, readJson };
}
