/** Persons and households from delimited tables. */
import { refuse } from "../../../base/errors.js";
import { listed } from "../../../base/words.js";
import { type DecimalMark, decimalMarkOf } from "../../tables/cells.js";
import { type DelimitedTable, openDelimited, readRows } from "../../tables/delimited.js";
import type { Origin } from "../../tables/problems.js";
import type { TextFile } from "../../tables/text.js";
import { Entry } from "./entry.js";
import { AXES, type Field, type Subject } from "./fields.js";
import { HouseholdList, type Households } from "./household-list.js";
import { type Layout, Layouts } from "./layout.js";
import { PersonList, type Persons } from "./person-list.js";
import type { Reading } from "./reading.js";

const MEASURES: readonly Field[] = ["age", "cars", "income", ...Object.values(AXES).flat(2)];
const MOST_COLUMNS_NAMED = 30;

/** Settles what "1,234" means in each column: by its other numbers, else by the file's, else by the separator. */
function settleMarks(layout: Layout, { sample, separator }: DelimitedTable): void {
  const cellsOf = (field: Field): string[] => sample.flatMap((cells) => cells[layout.get(field)?.index ?? -1] ?? []);
  // A trailing zero makes an angle such as 5,912 show its mark, as an angle has no thousands.
  const evidence = MEASURES.flatMap((field) =>
    cellsOf(field).map((cell) => (/lon|lat/.test(field) ? `${cell}0` : cell)),
  );
  const usual: DecimalMark | undefined = decimalMarkOf(evidence) ?? (separator === "," ? "." : undefined);
  for (const [field, column] of layout) column.mark = decimalMarkOf(cellsOf(field)) ?? usual;
}

function openTable(text: TextFile, { source, mapping, problems }: Reading, subject: Subject) {
  const origin: Origin = { path: source.path, unit: "line" };
  const layouts = new Layouts(origin, subject, mapping);
  const table = openDelimited(text, (column) => layouts.isKnown(column));
  const layout = layouts.of(table.columns);
  const unused = layouts.close();
  if (mapping.decimal === undefined) settleMarks(layout, table);
  const lacks = (what: string, mend: string): never =>
    refuse(
      `${source.title} has no column for ${what}. Line ${table.headerLine} names ${listed(table.columns, MOST_COLUMNS_NAMED)}. ${mend}, or name the right column in a --mapping.`,
    );
  if (layout.size === 0)
    lacks(`anything about ${subject}`, "Start the table with a line such as person_id,household_id,age,sex,lon,lat");
  for (const axes of Object.values(AXES)) {
    if (axes.some(([east, north]) => layout.has(east) && layout.has(north))) continue;
    const lone = axes.find(([east, north]) => layout.has(east) !== layout.has(north));
    if (lone) lacks(`${lone.find((axis) => !layout.has(axis))}`, `Give both ${lone[0]} and ${lone[1]}`);
  }
  const read = async (take: (entry: Entry) => void): Promise<string[]> => {
    const notices = await readRows(table, problems, (cells, line) =>
      take(new Entry(origin, problems, layout, cells, line)),
    );
    return [...text.notices, ...notices, ...unused];
  };
  return { origin, layout, lacks, read };
}

export async function readPersonsTable(text: TextFile, reading: Reading): Promise<Persons> {
  const { origin, layout, read } = openTable(text, reading, "persons");
  const list = new PersonList(reading.source, origin);
  const hasIds = layout.has("person_id");
  let rows = 0;
  const notices = await read((entry) => {
    rows++;
    list.add(entry, hasIds ? {} : { id: String(rows) });
  });
  const rule = "The table has no person_id, so people are numbered from 1 in its order.";
  return list.finish({ notices, inferred: hasIds ? [] : [{ attribute: "ids", rows, rule }] });
}

export async function readHouseholdsTable(text: TextFile, reading: Reading): Promise<Households> {
  const { origin, layout, lacks, read } = openTable(text, reading, "households");
  if (!layout.has("household_id")) lacks("the household's id", "Call it household_id");
  const list = new HouseholdList(reading.source, origin);
  return list.finish(await read((entry) => list.add(entry)));
}
