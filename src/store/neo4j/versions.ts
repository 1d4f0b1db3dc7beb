/**
 * Which version of a region is the current one. A `TownsfolkRegion` node names it; a `TownsfolkVersion` node stands for
 * every version that has nodes, whole or not, so that none is ever left without an owner.
 */
import { SystemError } from "../../base/attempt.js";
import { refuse, suggest } from "../../base/errors.js";
import { requireFormat } from "../packed.js";
import { requireRegionName } from "../region-files.js";
import { type Graph, rowsOf } from "./graph.js";
import { GRAPH_FORMAT } from "./layout.js";

const MOST_ATTEMPTS = 3;

export interface Head {
  readonly name: string;
  readonly version: string;
  readonly format: unknown;
  readonly provenance: unknown;
  /** What was doubtful before anyone edited the graph. */
  readonly doubts: unknown;
}

export async function listRegions(graph: Graph): Promise<string[]> {
  const rows = await graph.read((tx) =>
    rowsOf<{ name: string }>(tx, "MATCH (r:TownsfolkRegion) RETURN r.name AS name"),
  );
  return rows.map(({ name }) => name).sort();
}

/** Refuses a region that a later release wrote. */
export async function findHead(graph: Graph, name: string): Promise<Head | undefined> {
  const cypher = `MATCH (r:TownsfolkRegion {name: $name})
    RETURN r.name AS name, r.version AS version, r.format AS format, r.provenance AS provenance, r.doubts AS doubts`;
  const [head] = await graph.read((tx) => rowsOf<Head>(tx, cypher, { name }));
  if (head !== undefined) requireFormat(`The region "${name}" in Neo4j`, head.format, GRAPH_FORMAT);
  return head;
}

export async function requireHead(graph: Graph, name: string): Promise<Head> {
  requireRegionName(name);
  const head = await findHead(graph, name);
  if (head !== undefined) return head;
  const names = await listRegions(graph);
  const mend = "Put it there with `townsfolk copy`, or with `import` or `synth` and --store neo4j.";
  return refuse(`There is no region "${name}" in Neo4j. ${names.length > 0 ? `${suggest(name, names)} ` : ""}${mend}`);
}

/**
 * Reads from the current version. Neo4j gives a reader no snapshot, and an import deletes the version that it replaces,
 * so a result or a fault counts only if that version is still the current one afterwards.
 */
export async function onCurrent<Value>(
  graph: Graph,
  name: string,
  read: (head: Head) => Promise<Value>,
): Promise<Value> {
  for (let attempt = 0; attempt < MOST_ATTEMPTS; attempt++) {
    const head = await requireHead(graph, name);
    const reading = read(head);
    await Promise.allSettled([reading]);
    if ((await findHead(graph, name))?.version === head.version) return reading;
  }
  throw new SystemError({ message: `The region "${name}" kept being replaced while it was read. Try again.` });
}
