/** The formats of persons and households files, told apart by content and never by name. */
import type { Format } from "../../maps/source.js";
import { openText } from "../../tables/text.js";
import { isXml } from "../../tables/xml.js";
import type { Households } from "./household-list.js";
import type { Persons } from "./person-list.js";
import type { Reading } from "./reading.js";

const POINT_FORMATS: readonly Format[] = ["json", "shapefile", "geopackage"];

export async function readPersons(reading: Reading): Promise<Persons> {
  if (POINT_FORMATS.includes(reading.source.format)) return (await import("./points.js")).readPersonPoints(reading);
  const text = await openText(reading.source.path);
  if (isXml(text)) return (await import("./matsim.js")).readMatsimPopulation(text, reading);
  return (await import("./csv.js")).readPersonsTable(text, reading);
}

export async function readHouseholds(reading: Reading): Promise<Households> {
  if (POINT_FORMATS.includes(reading.source.format)) return (await import("./points.js")).readHouseholdPoints(reading);
  const text = await openText(reading.source.path);
  if (isXml(text)) return (await import("./matsim.js")).readMatsimHouseholds(text, reading);
  return (await import("./csv.js")).readHouseholdsTable(text, reading);
}
