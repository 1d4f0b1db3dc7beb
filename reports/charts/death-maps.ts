import type { StudyMap } from "../../src/study/plan.js";
import type { Figure } from "../document.js";
import { mainRoads } from "./flood-map.js";
import { areaEntry, classEntries } from "./legend.js";
import { MapSheet } from "./map-sheet.js";
import { HARM_RAMP } from "./palette.js";
import { FULL_WIDTH, HALF_WIDTH } from "./svg.js";

const MOST_HEIGHT = 300;
const WATER = "#edf4fa";
const ROAD = { stroke: "#8d969f", strokeWidth: 0.5 };

/** Steps of 1, 3, 10, 30 and so on, the last of which holds `most`. */
function classFloors(most: number): number[] {
  const floorAt = (step: number): number => Number(`${step % 2 === 0 ? 1 : 3}e${Math.floor(step / 2)}`);
  const decade = 2 * Math.floor(Math.log10(most));
  const top = floorAt(decade + 1) <= most ? decade + 1 : decade;
  return HARM_RAMP.map((_, at) => floorAt(top - (HARM_RAMP.length - 1 - at)));
}

/** A map for each layer, all with the same classes. `deaths` has a value for each cell of the home grid. */
export function deathMaps(
  { waterGrid, waterM, homeGrid, roads }: StudyMap,
  layers: readonly { title: string; deaths: Float64Array }[],
): Pick<Figure, "panels" | "legend"> {
  const floors = classFloors(Math.max(...layers.map(({ deaths }) => Math.max(...deaths))));
  const sheet = new MapSheet(waterGrid, layers.length > 1 ? HALF_WIDTH : FULL_WIDTH, MOST_HEIGHT);
  const water = sheet.cells(waterGrid, (cell) => waterM[cell] > 0, WATER);
  const streets = sheet.roads(mainRoads(roads), ROAD);
  const panels = layers.map(({ title, deaths }) => {
    const harm = floors.map((floor, at) => sheet.cells(homeGrid, (cell) => deaths[cell] >= floor, HARM_RAMP[at]));
    return {
      title,
      half: layers.length > 1,
      svg: sheet.draw([water, harm, streets], [], "Map of expected deaths by home"),
    };
  });
  return {
    panels,
    legend: [
      { label: "Deaths in a square:" },
      ...classEntries([0, ...floors], ["white", ...HARM_RAMP]),
      areaEntry("The baseline’s water", WATER),
    ],
  };
}
