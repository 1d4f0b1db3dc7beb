/** A region as the statements and rows that make it in the version `$version`. */
import { columnsOf, NONE } from "../../region/columns.js";
import type { Region, TableName } from "../../region/region.js";
import type { Load } from "./batches.js";
import {
  EDGE_TABLES,
  EDGES,
  type EdgeTable,
  endsOf,
  idsOf,
  LABELS,
  linksOf,
  NODE_TABLES,
  type NodeTable,
  seek,
} from "./layout.js";
import { propertiesOf } from "./properties.js";

function* rowsUpTo(count: number, rowAt: (row: number) => unknown[] | undefined): Generator<unknown[]> {
  for (let row = 0; row < count; row++) {
    const values = rowAt(row);
    if (values !== undefined) yield values;
  }
}

/** The entries of a Cypher map, and the values that they take from a row, which hold its first places. */
function encoding(region: Region, table: TableName) {
  const properties = propertiesOf(table);
  const columns = columnsOf(region[table]);
  return {
    entries: properties.map(({ key, stored }, at) => `\`${key}\`: ${stored(`row[${at}]`)}`),
    valuesAt: (row: number) => properties.map(({ encode }) => encode(columns, row)),
  };
}

function nodeLoad(region: Region, table: NodeTable): Load {
  const { entries, valuesAt } = encoding(region, table);
  const cypher = `CREATE (:${LABELS[table]} {townsfolk: $version, ${entries.join(", ")}})`;
  return { cypher, makes: "nodes", rows: rowsUpTo(region[table].count, valuesAt) };
}

/** The last two places of a row hold the ids of the ends. */
function joining(from: NodeTable, relationship: string, to: NodeTable): string {
  return `${seek("a", LABELS[from], "row[-2]")} ${seek("b", LABELS[to], "row[-1]")} CREATE (a)-[${relationship}]->(b)`;
}

function linkLoads(region: Region, table: NodeTable): Load[] {
  return linksOf(table).flatMap(({ column, target, types, typeOf }) => {
    const [ids, targetIds] = [idsOf(region, table), idsOf(region, target)];
    const links = columnsOf(region[table])[column] as Int32Array;
    return types.map((type) => ({
      cypher: joining(table, `:${type}`, target),
      makes: "relationships",
      rows: rowsUpTo(ids.length, (row) =>
        links[row] !== NONE && typeOf(region, row) === type ? [ids[row], targetIds[links[row]]] : undefined,
      ),
    }));
  });
}

function edgeLoad(region: Region, table: EdgeTable): Load {
  const { type, from, to } = EDGES[table];
  const [fromTable, toTable] = endsOf(table);
  const [fromIds, toIds] = [idsOf(region, fromTable), idsOf(region, toTable)];
  const [starts, ends] = [from, to].map((column) => columnsOf(region[table])[column] as Int32Array);
  const { entries, valuesAt } = encoding(region, table);
  return {
    cypher: joining(fromTable, `:${type} {${entries.join(", ")}}`, toTable),
    makes: "relationships",
    rows: rowsUpTo(starts.length, (row) => [...valuesAt(row), fromIds[starts[row]], toIds[ends[row]]]),
  };
}

export function regionLoads(region: Region): Load[] {
  return [
    ...NODE_TABLES.flatMap((table) => [nodeLoad(region, table), ...linkLoads(region, table)]),
    ...EDGE_TABLES.map((table) => edgeLoad(region, table)),
  ];
}
