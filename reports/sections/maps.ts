import { counted, listed, whole } from "../../src/base/words.js";
import type { FinishedStudy } from "../../src/study/finished.js";
import type { StudyMap } from "../../src/study/plan.js";
import { deathMaps } from "../charts/death-maps.js";
import { floodMap, isOnMap } from "../charts/flood-map.js";
import type { Block, Section } from "../document.js";
import { hasHazard, leaderOf, type Option, optionsOf } from "../figures/options.js";

const MOST_NAMED = 6;

function meanDeathsByCell({ runs }: Option): Float64Array {
  return Float64Array.from(
    runs[0].deathsByCell,
    (_, cell) => runs.reduce((sum, run) => sum + run.deathsByCell[cell], 0) / runs.length,
  );
}

function placesNote({ places, waterGrid }: StudyMap): string {
  const faults = new Set(places.flatMap(({ fault }) => fault ?? []));
  const sentences = [...faults].map((fault) => {
    const names = new Set(places.filter((place) => place.fault === fault).map(({ name }) => name));
    return `Not counted as safety because it ${fault}: ${listed([...names], MOST_NAMED)}.`;
  });
  const beyond = places.filter((place) => !isOnMap(waterGrid, place)).length;
  if (beyond > 0)
    sentences.push(
      `${counted(beyond, "place lies", "places lie")} beyond the map, drawn at the nearest point of its edge.`,
    );
  return sentences.join(" ");
}

export function maps(study: FinishedStudy): Section {
  const { map } = study.plan;
  const options = optionsOf(study);
  const [baseline, leader] = [options[0], leaderOf(options)];
  const title = hasHazard(baseline) ? "The baseline’s water at its deepest, and the ways out" : "The region";
  const blocks: Block[] = [{ kind: "figure", title, ...floodMap(map), note: placesNote(map) }];
  if (baseline.figures.metrics.deaths.mean > 0) {
    const layers = [baseline, ...(leader ? [leader] : [])].map((option) => ({
      title: option.title,
      deaths: meanDeathsByCell(option),
    }));
    const chosen = leader
      ? ` Policy ${leader.tag} has the fewest deaths on average; the first page says whether that is clear.`
      : "";
    const note = `Each square is ${whole(map.homeGrid.cellM)} m wide. A death is counted at the person’s home, wherever it happens.${chosen}`;
    blocks.push({ kind: "figure", title: "Expected deaths, by where people live", ...deathMaps(map, layers), note });
  }
  return { id: "maps", title: "Maps", blocks };
}
