// Times the import of a persons table, ties included, beside a bare pass of csv-parse over the same file.
// Usage: node bench/import.mjs [ROWS]
import { spawnSync } from "node:child_process";
import { createReadStream, createWriteStream, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { fileURLToPath } from "node:url";

const HOMES_PER_KM2 = 1500;
const TENURES = ["own", "rent", "social"];

function* linesOf(rows) {
  const sideKm = Math.sqrt(rows / 2.5 / HOMES_PER_KM2);
  yield "person_id,household_id,age,sex,lon,lat,cars,income,tenure\n";
  for (let home = 0, person = 0; person < rows; home++) {
    // Multiples of two irrational numbers cover the square evenly, and in no spatial order.
    const lon = 5 + (((home * 0.7548776662) % 1) * sideKm) / 68.5;
    const lat = 52 + (((home * 0.569840291) % 1) * sideKm) / 111.3;
    const shared = `${lon.toFixed(6)},${lat.toFixed(6)},${home % 3},${15000 + ((home * 7919) % 60000)},${TENURES[home % 3]}`;
    let lines = "";
    for (let member = 0; member <= home % 4 && person < rows; member++, person++) {
      const age = member < 2 ? 20 + ((home * 13) % 67) + member : (home + 3 * member) % 18;
      lines += `${person},${home},${age},${person % 2 ? "male" : "female"},${shared}\n`;
    }
    yield lines;
  }
}

const PASSES = {
  async "csv-parse alone"(folder) {
    const parser = (await import("csv-parse")).parse({ from_line: 2 });
    let people = 0;
    await pipeline(
      createReadStream(join(folder, "persons.csv")),
      parser.on("data", () => people++),
    );
    return { people };
  },
  async "townsfolk import"(folder) {
    const { importRegion } = await import("../dist/index.js");
    const { people, ties } = await importRegion("bench", { persons: join(folder, "persons.csv"), home: folder });
    return { people, ties };
  },
};

const [first = "1000000", passFolder] = process.argv.slice(2);
if (passFolder !== undefined) {
  const counts = await PASSES[first](passFolder);
  const peakMB = Math.round(process.resourceUsage().maxRSS / 1024);
  console.log(JSON.stringify({ ...counts, seconds: Number(process.uptime().toFixed(1)), peakMB }));
} else {
  const rows = Number(first);
  if (!Number.isInteger(rows) || rows < 1) throw new Error("Give the number of rows, such as 1000000.");
  const folder = mkdtempSync(join(tmpdir(), "townsfolk-bench-"));
  try {
    await pipeline(linesOf(rows), createWriteStream(join(folder, "persons.csv")));
    console.log(`${rows} rows, ${(statSync(join(folder, "persons.csv")).size / 1e6).toFixed(1)} MB`);
    // Each pass has a process of its own, so that the peak memory is its own.
    const results = Object.keys(PASSES).map((pass) => {
      const { stdout, stderr, status } = spawnSync(process.execPath, [fileURLToPath(import.meta.url), pass, folder]);
      if (status !== 0) throw new Error(`${pass} failed: ${stderr}`);
      return [pass, JSON.parse(stdout)];
    });
    console.table(Object.fromEntries(results));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
