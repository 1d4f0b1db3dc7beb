import { columnsOf, NONE, type NumberColumn, type TableSpec } from "./columns.js";
import { CarAccess, TABLE_NAMES, TABLES, type TableName, type Tables } from "./region.js";

type Complain = (table: TableName, row: number, fault: string) => void;

function checkColumns(tables: Tables, name: TableName, complain: Complain): void {
  const columns = columnsOf(tables[name]);
  for (const [column, spec] of Object.entries(TABLES[name] as TableSpec)) {
    const values = columns[column] as NumberColumn;
    const limit = column === "lon" ? 180 : column === "lat" ? 90 : undefined;
    const required = spec.otherwise === undefined;
    for (let row = 0; row < tables[name].count; row++) {
      if (spec.to !== undefined && required && values[row] === NONE) complain(name, row, `has no ${column}`);
      if (spec.names !== undefined && values[row] >= spec.names.length) complain(name, row, `has an unknown ${column}`);
      if (limit !== undefined && (Math.abs(values[row]) > limit || (required && Number.isNaN(values[row])))) {
        complain(name, row, `has ${column} ${values[row]}, which is not on Earth`);
      }
    }
  }
}

/** What would break the model, one sentence for each fault. The tables must be sorted by id. */
export function findFaults(tables: Tables): string[] {
  const faults: string[] = [];
  const idsOf = (name: TableName): string[] | undefined => columnsOf(tables[name]).id as string[] | undefined;
  const complain: Complain = (table, row, fault) => {
    faults.push(`in ${table}, ${JSON.stringify(idsOf(table)?.[row] ?? row)} ${fault}`);
  };
  if (tables.people.count === 0) faults.push("it has no people");
  for (const name of TABLE_NAMES) {
    const ids = idsOf(name) ?? [];
    for (let row = 1; row < ids.length; row++) if (ids[row] === ids[row - 1]) complain(name, row, "appears twice");
    checkColumns(tables, name, complain);
  }
  const { households, roads } = tables;
  for (let row = 0; row < households.count; row++) {
    if (households.floor[row] >= households.storeys[row]) complain("households", row, "lives above the top storey");
  }
  for (let row = 0; row < roads.count; row++) {
    const measures = [roads.lengthM];
    if (roads.cars[row] !== CarAccess.none) measures.push(roads.speedMps, roads.capacityPerH, roads.lanes);
    if (!measures.every((measure) => measure[row] > 0 && Number.isFinite(measure[row]))) {
      complain("roads", row, "needs a finite length, speed, capacity and number of lanes above zero");
    }
  }
  return faults;
}
