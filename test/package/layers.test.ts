import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";
import { ROOT, scratch } from "../support/command.js";

const SOURCE = ["study", "scenario", "store", "ingest", "generative", "world", "mind", "hazard", "region", "base"];
const LAYERS = ["cli/x", "api/x", "index", "reports/x", ...SOURCE.map((layer) => `src/${layer}/deep/x`)];
const { folder, path } = scratch();

it("the linter refuses every import that points up the layers, and none that points down", () => {
  copyFileSync(join(ROOT, "biome.json"), path("biome.json"));
  for (const file of LAYERS) {
    const imports = LAYERS.map((other) =>
      other === file ? "" : `import "./${relative(dirname(file), other).replaceAll("\\", "/")}.js";`,
    );
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(
      path(`${file}.ts`),
      imports.map((line, at) => line.replace("import ", `import x${at} from `).replace("./../", "../")).join("\n"),
    );
  }
  const args = [
    "lint",
    "--vcs-enabled=false",
    "--only=style/noRestrictedImports",
    "--reporter=github",
    "--max-diagnostics=none",
    ".",
  ];
  const { stdout } = spawnSync(process.execPath, [join(ROOT, "node_modules/@biomejs/biome/bin/biome"), ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  const refusedImports = [...stdout.matchAll(/file=(.*?)\.ts,line=(\d+)/g)].map(
    ([, file, line]) => `${relative(folder, join(folder, file.replace(folder, "")))} -> ${LAYERS[line - 1]}`,
  );
  const upward = LAYERS.flatMap((file, at) => LAYERS.slice(0, at).map((above) => `${file} -> ${above}`));
  expect(refusedImports.sort()).toEqual(upward.sort());
});
