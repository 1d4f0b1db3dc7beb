import * as Schema from "effect/Schema";
import { refuse, refuseAll } from "../../base/errors.js";
import { counted, listed } from "../../base/words.js";
import { assembleRegion } from "../../region/assemble.js";
import { type Table, type TableSpec, takeRows } from "../../region/columns.js";
import { HOUSEHOLDS, type Provenance, type Region, type Tables } from "../../region/region.js";
import { doubtsOf } from "./doubts.js";
import { readExtras } from "./extras.js";
import type { Graph, Transaction } from "./graph.js";
import { EDGE_TABLES, NODE_TABLES } from "./layout.js";
import { TableReader } from "./table-reader.js";
import type { Head } from "./versions.js";

const StoredProvenance = Schema.Struct({
  sampleShare: Schema.NullOr(Schema.Number.pipe(Schema.greaterThan(0), Schema.lessThanOrEqualTo(1))),
  fictional: Schema.Boolean,
  inferred: Schema.Array(Schema.Struct({ attribute: Schema.String, rows: Schema.Number, rule: Schema.String })),
  notices: Schema.Array(Schema.String),
});

function provenanceOf({ name, provenance }: Head): Provenance {
  // The order of keys reaches summary.json, so the parsed value is checked and not rebuilt.
  const parsed = Schema.decodeUnknownOption(Schema.parseJson())(provenance);
  if (parsed._tag === "Some" && Schema.is(StoredProvenance)(parsed.value)) return parsed.value;
  return refuse(`The provenance of TownsfolkRegion "${name}" is damaged. Undo the edit, or import the region again.`);
}

/** A household whose members were all deleted would count as a home without an adult, and its goods as damage. */
function withoutEmptyHouseholds(tables: Tables, notices: string[]): Tables {
  const { people, households } = tables;
  const lived = new Uint8Array(households.count);
  for (const household of people.household) lived[household] = 1;
  const empty = households.id.filter((_, row) => lived[row] === 0).sort();
  if (empty.length === 0) return tables;
  notices.push(`Left out, having no member in the graph: ${counted(empty.length, "household")} (${listed(empty)}).`);
  const kept = Int32Array.from(lived.keys()).filter((row) => lived[row] === 1);
  const moved = new Int32Array(households.count);
  for (let row = 0; row < kept.length; row++) moved[kept[row]] = row;
  return {
    ...tables,
    households: takeRows(HOUSEHOLDS, households, kept),
    people: { ...people, household: people.household.map((row) => moved[row]) },
  };
}

async function readTables(tx: Transaction, { name, version }: Head): Promise<{ tables: Tables; notices: string[] }> {
  const heading = `The region "${name}" in Neo4j was edited in a way that breaks the model:`;
  const reader = new TableReader(tx, version);
  const tables: Record<string, Table<TableSpec>> = {};
  for (const table of NODE_TABLES) tables[table] = await reader.nodes(table);
  refuseAll(heading, reader.faults);
  for (const table of EDGE_TABLES) tables[table] = await reader.edges(table);
  refuseAll(heading, reader.faults);
  return { tables: tables as unknown as Tables, notices: reader.notices() };
}

/** The version that `head` names, with whatever was edited since it was written. */
export async function readVersion(graph: Graph, head: Head): Promise<Region> {
  const provenance = provenanceOf(head);
  const { tables, notices } = await graph.read((tx) => readTables(tx, head));
  const extras = await graph.read((tx) => readExtras(tx, head.version, tables.people.id));
  const region = assembleRegion(withoutEmptyHouseholds(tables, notices), provenance, extras);
  const doubled = tables.ties.count - region.ties.count;
  if (doubled > 0) {
    notices.push(`Where two people have several KNOWS the strongest counts; ${counted(doubled, "other")} left out.`);
  }
  const earlier = Array.isArray(head.doubts) ? head.doubts : [];
  const fresh = doubtsOf(region).filter((doubt) => !earlier.includes(doubt));
  notices.push(...fresh.map((doubt) => `Since the graph was edited: ${doubt}`));
  return { ...region, provenance: { ...provenance, notices: [...provenance.notices, ...notices] } };
}
