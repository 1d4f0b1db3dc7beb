import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect, it } from "vitest";
import { scratch } from "../support/command.js";

const { write, path, succeed, refused } = scratch();
const rowsOf = (file: string): Record<string, string>[] => parse(readFileSync(path(file)), { columns: true });
const collection = (features: object[]) => ({ type: "FeatureCollection", features });

/** Zones side by side, each 0.01 degrees wide. The first has 40 houses, and the others none. */
const ZONES = ["west", "east", "marsh"];
const westOf = (zone: string): number => 5 + ZONES.indexOf(zone) / 100;
const outline = (west: number) =>
  [
    [0, 0],
    [0.01, 0],
    [0.01, 0.01],
    [0, 0.01],
    [0, 0],
  ].map(([x, y]) => [west + x, 52 + y]);
write(
  "zones.geojson",
  collection(
    ZONES.map((id) => ({
      type: "Feature",
      properties: { id },
      geometry: { type: "Polygon", coordinates: [outline(westOf(id))] },
    })),
  ),
);
write(
  "houses.geojson",
  collection(
    Array.from({ length: 40 }, (_, at) => ({
      type: "Feature",
      properties: { id: `b${at}`, building: "house", area_m2: 80 },
      geometry: { type: "Point", coordinates: [5.001 + at / 5000, 52.005] },
    })),
  ),
);
write("totals.csv", "zone,households,no car,age 0-64,age 65+\nwest,30,6,50,20\neast,10,5,12,8\nmarsh,0,0,0,0\n");
write("census.yaml", "format: 1\ntotals:\n  - { file: totals.csv, zone: zone }\n");
const MAP = ["--zones", "zones.geojson", "--buildings", "houses.geojson"];

describe("synth --census", { timeout: 120_000 }, () => {
  it("stores a region that meets the totals, with each home in its zone", () => {
    const { stdout, stderr } = succeed("synth", "town", "--census", "census.yaml", ...MAP, "--out", "town");
    expect(stdout).toMatch(/no car +zone +11 +11 +0/);
    expect(stderr).toMatch(/no dwellings or streets in 1 zone \(east\)/);
    const region = JSON.parse(succeed("describe", "town", "--json").stdout);
    expect(region).toMatchObject({ people: 90, households: 40, fictional: false });
    expect(region.share65Plus).toBeCloseTo(28 / 90, 3);
    expect(region.shareHouseholdsWithoutCar).toBeCloseTo(11 / 40, 3);
    const homes = rowsOf("town/households.csv");
    for (const { zone, lon } of homes) expect(Math.floor((Number(lon) - 5) * 100)).toBe(ZONES.indexOf(zone));
    expect(new Set(homes.filter(({ zone }) => zone === "west").map((home) => home.building_id)).size).toBe(30);
    expect(rowsOf("town/fit.csv")).toContainEqual({
      total: "age 65+",
      unit: "persons",
      level: "zone",
      area: "east",
      target: "8",
      fitted: "8",
    });
    expect(readFileSync(path("town/fit.html"), "utf8")).toMatch(/<svg.*age 65\+/s);
  });

  it("with no map, says that the homes are nowhere; with --people, scales the totals", () => {
    const { stdout, stderr } = succeed("synth", "nowhere", "--census", "census.yaml", "--people", "180");
    expect(stdout).toContain("nowhere (fictional): 180 people in 80 households");
    expect(stderr).toContain("No map was given");
  });

  it("refuses zones with no outlines, a count too large to hold, and neither totals nor a count", () => {
    expect(refused("synth", "x", "--census", "census.yaml", "--buildings", "houses.geojson")).toContain("Add --zones");
    write("world.csv", "population\n8000000000\n");
    write("world.yaml", "format: 1\ntotals:\n  - file: world.csv\n");
    expect(refused("synth", "x", "--census", "world.yaml")).toContain("scale the totals with --people");
    expect(refused("synth", "x")).toContain("--people");
  });
});
