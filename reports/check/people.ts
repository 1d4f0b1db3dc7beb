/** Ages and household sizes, to hold against what the analyst knows of the place. */
import * as Plot from "@observablehq/plot";
import { whole } from "../../src/base/words.js";
import { HouseholdKind, type Region, Sex } from "../../src/region/region.js";
import { areaEntry } from "../charts/legend.js";
import { ACCENT, SOFT } from "../charts/palette.js";
import { HALF_WIDTH, Svg } from "../charts/svg.js";
import type { Figure } from "../document.js";

const BAND_YEARS = 5;
const BANDS = 19;
const LARGEST_SIZE = 7;
const WOMEN = "#e69f00";
const FRAME = { width: HALF_WIDTH, height: 320, marginLeft: 56, marginRight: 20, marginBottom: 26, marginTop: 16 };

const countLabel = (count: number): string => (Number.isInteger(count) ? whole(Math.abs(count)) : "");

function agePyramid({ people }: Region): Svg {
  const bands = Array.from({ length: BANDS }, (_, band) => ({
    ages: band === BANDS - 1 ? `${band * BAND_YEARS}+` : `${band * BAND_YEARS}–${(band + 1) * BAND_YEARS - 1}`,
    men: 0,
    women: 0,
  }));
  for (let row = 0; row < people.count; row++) {
    bands[Math.min(BANDS - 1, Math.floor(people.age[row] / BAND_YEARS))][
      people.sex[row] === Sex.male ? "men" : "women"
    ]++;
  }
  const most = Math.max(...bands.flatMap(({ men, women }) => [men, women]));
  return Svg.draw(
    {
      ...FRAME,
      x: { domain: [-most, most], nice: true, ticks: 4, tickFormat: countLabel, label: null, grid: true },
      y: { type: "band", domain: bands.map(({ ages }) => ages).reverse(), label: null, tickSize: 0 },
      marks: [
        Plot.barX(bands, { y: "ages", x: ({ men }) => -men, fill: ACCENT }),
        Plot.barX(bands, { y: "ages", x: "women", fill: WOMEN }),
      ],
    },
    "People by age, men to the left and women to the right",
  );
}

function householdSizes({ people, households }: Region): Svg {
  const members = new Int32Array(households.count);
  for (const household of people.household) members[household]++;
  const sizes = Array.from({ length: LARGEST_SIZE }, (_, at) => ({
    size: `${at + 1}${at + 1 === LARGEST_SIZE ? "+" : ""}`,
    count: 0,
  }));
  members.forEach((count, row) => {
    if (count > 0 && households.kind[row] === HouseholdKind.private) sizes[Math.min(count, LARGEST_SIZE) - 1].count++;
  });
  return Svg.draw(
    {
      ...{ ...FRAME, marginLeft: 10 },
      x: { type: "band", label: null, tickSize: 0 },
      y: { axis: null, domain: [0, Math.max(1, ...sizes.map(({ count }) => count))] },
      marks: [
        Plot.barY(sizes, { x: "size", y: "count", fill: SOFT }),
        Plot.text(sizes, { x: "size", y: "count", text: ({ count }) => whole(count), dy: -8 }),
      ],
    },
    "Private households by their number of members",
  );
}

export const peopleFigure = (region: Region): Figure => ({
  kind: "figure",
  legend: [areaEntry("Men (left)", ACCENT), areaEntry("Women (right)", WOMEN)],
  panels: [
    { title: "Ages", unit: "people loaded", svg: agePyramid(region), half: true },
    { title: "Household sizes", unit: "private households, by members", svg: householdSizes(region), half: true },
  ],
});
