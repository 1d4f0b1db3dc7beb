import { NONE } from "../region/columns.js";
import { type Setting, siteName } from "../world/stage/set-stage.js";
import type { Entry } from "../world/timelines.js";
import type { TimelineEntry } from "./totals.js";

/** A timeline with names in place of the engine's numbers. */
export function timelineText(setting: Setting, subject: number, entries: readonly Entry[]): TimelineEntry[] {
  const { id, household } = setting.region.people;
  return entries.map(({ timeS, step, words, person, site }) => {
    const other =
      person === NONE ? "" : `${id[person]}${household[person] === household[subject] ? " of their household" : ""}`;
    const place = site === NONE ? "" : site === setting.stage.people.home[subject] ? "home" : siteName(setting, site);
    const text = words.replace(/\{(person|site)\}/g, (_, field) => (field === "person" ? other : place));
    return { timeS, step, text: text.replace(/^(drives|walks|rides) to home$/, "$1 home") };
  });
}
