import { refuseAll } from "../base/errors.js";
import { groupRows, rowsOf } from "../base/grouping.js";
import { columnsOf, NONE, type Table, type TableSpec, tableOf, takeRows } from "./columns.js";
import { type Extras, takeExtras } from "./extras.js";
import { findFaults } from "./faults.js";
import { type Provenance, type Region, TABLE_NAMES, TABLES, type Tables } from "./region.js";

function rowNumbers(count: number): Int32Array {
  return new Int32Array(count).map((_, row) => row);
}

function orderById(ids: readonly string[]): Int32Array {
  const order = rowNumbers(ids.length);
  if (ids.every((id, row) => row === 0 || ids[row - 1] <= id)) return order;
  return order.sort((a, b) => (ids[a] < ids[b] ? -1 : ids[a] > ids[b] ? 1 : 0));
}

/** Puts `a` below `b`, sorts by the pair, and keeps the strongest tie of each pair. */
export function settleTies(ties: Tables["ties"], peopleCount: number): Tables["ties"] {
  const { a, b, kind, strength } = ties;
  for (let tie = 0; tie < ties.count; tie++) if (a[tie] > b[tie]) [a[tie], b[tie]] = [b[tie], a[tie]];
  const byPerson = groupRows(a, peopleCount);
  const inOrder = (x: number, y: number): number => b[x] - b[y] || strength[y] - strength[x] || kind[x] - kind[y];
  for (let person = 0; person < peopleCount; person++) rowsOf(byPerson, person).sort(inOrder);
  const kept = byPerson.rows.filter(
    (tie, at, all) => a[tie] !== b[tie] && (at === 0 || a[tie] !== a[all[at - 1]] || b[tie] !== b[all[at - 1]]),
  );
  return takeRows(TABLES.ties, ties, kept);
}

function settleVisits(visits: Tables["visits"]): Tables["visits"] {
  const { person, startS, endS, place, byCar } = visits;
  const order = rowNumbers(visits.count).sort(
    (x, y) =>
      person[x] - person[y] || startS[x] - startS[y] || endS[x] - endS[y] || place[x] - place[y] || byCar[x] - byCar[y],
  );
  return takeRows(TABLES.visits, visits, order);
}

/**
 * Makes a region from tables in any row order; a table left out is empty. Rows are sorted by id and links follow
 * them, so the same content gives the same region from any reader or store. The tables given are not changed.
 * `extras` are by the row of the people as given.
 */
export function assembleRegion(given: Partial<Tables>, provenance: Provenance, extras: Extras = {}): Region {
  let sortedExtras = extras;
  const tables: Record<string, Table<TableSpec>> = {};
  const newRowOf: Record<string, Int32Array> = {};
  for (const name of TABLE_NAMES) {
    const spec: TableSpec = TABLES[name];
    const table = (given[name] ?? tableOf(spec, [])) as Table<TableSpec>;
    const order = "id" in spec ? orderById(columnsOf(table).id as string[]) : rowNumbers(table.count);
    tables[name] = takeRows(spec, table, order);
    if (name === "people") sortedExtras = takeExtras(extras, order);
    newRowOf[name] = new Int32Array(order.length);
    for (let row = 0; row < order.length; row++) newRowOf[name][order[row]] = row;
  }
  for (const name of TABLE_NAMES) {
    for (const [column, { to }] of Object.entries(TABLES[name] as TableSpec)) {
      if (to === undefined) continue;
      const links = columnsOf(tables[name])[column] as Int32Array;
      const moved = newRowOf[to];
      for (let row = 0; row < links.length; row++) {
        if (links[row] >= moved.length) throw new RangeError(`${name}.${column} points past the end of ${to}`);
        if (links[row] !== NONE) links[row] = moved[links[row]];
      }
    }
  }
  const sorted = tables as unknown as Tables;
  refuseAll("The region does not hold together:", findFaults(sorted));
  const ties = settleTies(sorted.ties, sorted.people.count);
  const region = { ...sorted, ties, visits: settleVisits(sorted.visits), provenance };
  return Object.keys(extras).length > 0 ? { ...region, extras: sortedExtras } : region;
}
