import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect } from "vitest";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

const SHARED_DATA = join(ROOT, "..", "shared", "data");
export const sharedData = (...parts) => join(SHARED_DATA, ...parts);

/** For `describe.skipIf`: true, with a notice, when the reference data is not beside the checkout. */
export function lacksSharedData(folder) {
  if (existsSync(sharedData(folder))) return false;
  console.warn(`Skipped: the tests on ${folder} need ../shared/data/${folder}, which is absent.`);
  return true;
}

/** An empty folder with its own workspace, and the built command run in it. Call it while tests are being declared. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "townsfolk-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  const home = join(folder, "home");
  const path = (...parts) => join(folder, ...parts);
  const write = (name, content) => {
    writeFileSync(
      path(name),
      typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
    );
    return path(name);
  };
  const townsfolk = (...args) =>
    spawnSync(process.execPath, [join(ROOT, "dist/cli/main.js"), ...args], {
      cwd: folder,
      env: { ...process.env, TOWNSFOLK_HOME: home },
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
  /** Runs a command that must succeed, and returns what it printed. */
  const succeed = (...args) => {
    const result = townsfolk(...args);
    expect(result.status, result.stderr).toBe(0);
    return result;
  };
  /** Runs a command that must be refused as bad input with no stack trace, and returns the message. */
  const refused = (...args) => {
    const result = townsfolk(...args);
    expect(result.status, result.stderr).toBe(2);
    expect(result.stderr).not.toMatch(/^\s+at .*:\d+/m);
    return result.stderr;
  };
  return { folder, home, path, write, townsfolk, succeed, refused };
}
