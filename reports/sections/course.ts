import type { FinishedStudy } from "../../src/study/finished.js";
import { type CurveTerm, curvesFigure } from "../charts/curves.js";
import type { Section } from "../document.js";

const CURVES: readonly CurveTerm[] = [
  { curve: "homesWet", title: "Homes wet", unit: "People whose home the water has reached" },
  { curve: "heard", title: "Heard", unit: "Exposed people who have had word, in time or not" },
  { curve: "left", title: "Left", unit: "Exposed people who have set out" },
  { curve: "evacuated", title: "Evacuated", unit: "People who have reached safety, exposed or not" },
  { curve: "deaths", title: "Deaths", unit: "Expected deaths so far" },
  { curve: "carsQueued", title: "Cars queued", unit: "Cars in a queue at that moment" },
];

export function course(study: FinishedStudy): Section {
  return { id: "course", title: "Over time", blocks: curvesFigure(study, CURVES) };
}
