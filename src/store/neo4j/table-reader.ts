/** Tables from the nodes and relationships of one version. Anyone may have edited them, so every value is checked. */
import { counted, listed } from "../../base/words.js";
import { type Row, type Table, TableBuilder, type TableSpec } from "../../region/columns.js";
import { TABLES, type TableName } from "../../region/region.js";
import { rowsOf, stream, type Transaction } from "./graph.js";
import { EDGES, type EdgeTable, endsOf, LABELS, type Link, linksOf, type NodeTable } from "./layout.js";
import { type Property, propertiesOf } from "./properties.js";

const MOST_STRAYS_NAMED = 20;
const LONGEST_VALUE = 60;

/** A node at the far end of a relationship that does not belong there. */
interface Stray {
  readonly labels: readonly string[];
  readonly id: unknown;
  readonly element: string;
  readonly isOurs: boolean | null;
}

type Cells = Record<string, unknown>;

function shown(value: unknown): string {
  const isPlain = typeof value === "string" || Array.isArray(value);
  const text = isPlain ? JSON.stringify(value) : String(value);
  return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}...` : text;
}

const named = (label: string, id: unknown, element?: unknown): string =>
  id === null ? `the ${label} with elementId ${shown(element)}` : `${label} ${shown(id)}`;

const strayOf = (node: string): string =>
  `{labels: labels(${node}), id: ${node}.id, element: elementId(${node}), isOurs: ${node}.townsfolk = $version}`;

/** Cypher for the id of `b`, or a Stray when it is not a node of this table and version. */
const farEnd = (table: NodeTable): string =>
  `CASE WHEN b:${LABELS[table]} AND b.townsfolk = $version THEN b.id ELSE ${strayOf("b")} END`;

const isStray = (end: unknown): end is Stray => typeof end === "object" && end !== null && "labels" in end;

export class TableReader {
  readonly faults: string[] = [];
  private readonly defaulted = new Map<string, number>();
  private readonly rowOf: Partial<Record<NodeTable, Map<unknown, number>>> = {};

  constructor(
    private readonly tx: Transaction,
    private readonly version: string,
  ) {}

  /** Sentences on the defaults that were taken. */
  notices(): string[] {
    const parts = [...this.defaulted].sort().map(([what, count]) => `${what} (${counted(count, "time")})`);
    return parts.length === 0 ? [] : [`Missing in the graph, and given its default: ${listed(parts, Infinity)}.`];
  }

  /** The tables that it links to must have been read. */
  async nodes(table: NodeTable): Promise<Table<TableSpec>> {
    const [label, properties, links] = [LABELS[table], propertiesOf(table), linksOf(table)];
    const idAt = properties.findIndex(({ key }) => key === "id");
    const decoys = [...("lon" in TABLES[table] ? ["lon", "lat"] : []), ...links.map(({ column }) => column)];
    const values = [
      ...properties.map(({ key }) => `a.\`${key}\``),
      ...links.map(({ types, target }) => `[(a)-[:${types.join("|")}]->(b) | ${farEnd(target)}]`),
      `[key IN keys(a) WHERE key IN $decoys]`,
      "CASE WHEN a.id IS NULL THEN elementId(a) END",
    ];
    const builder = new TableBuilder<TableSpec>(TABLES[table]);
    const rowOf = new Map<unknown, number>();
    const linksRead = links.map(() => 0);
    const cypher = `MATCH (a:${label} {townsfolk: $version}) RETURN [${values.join(", ")}]`;
    await stream<unknown[]>(this.tx, cypher, { version: this.version, decoys }, (record) => {
      const name = (): string => named(label, record[idAt], record.at(-1));
      const cells = this.decode(label, properties, record, name);
      links.forEach((link, at) => {
        const ends = record[properties.length + at] as unknown[];
        linksRead[at] += ends.length;
        cells[link.column] = this.follow(link, ends, name);
      });
      for (const key of record.at(-2) as string[]) this.refuseDecoy(key, links, name());
      rowOf.set(record[idAt], builder.add(cells as Row<TableSpec>));
    });
    this.rowOf[table] = rowOf;
    for (const [at, { types, target }] of links.entries()) await this.findStrays(table, types, target, linksRead[at]);
    return builder.finish();
  }

  async edges(table: EdgeTable): Promise<Table<TableSpec>> {
    const { type, from, to } = EDGES[table];
    const [[fromTable, toTable], properties] = [endsOf(table), propertiesOf(table)];
    const values = [...properties.map(({ key }) => `e.\`${key}\``), farEnd(toTable)];
    // A record costs the driver more than a value does, so each holds all the relationships of a node.
    const cypher = `MATCH (a:${LABELS[fromTable]} {townsfolk: $version})
      RETURN [a.id, [(a)-[e:${type}]->(b) | [${values.join(", ")}]]]`;
    const builder = new TableBuilder<TableSpec>(TABLES[table]);
    let read = 0;
    await stream<[unknown, unknown[][]]>(this.tx, cypher, { version: this.version }, ([id, edges]) => {
      const start = (): string => `${LABELS[fromTable]} ${shown(id)}`;
      const startRow = this.rowAt(fromTable, id, type, start);
      read += edges.length;
      for (const edge of edges) {
        const endRow = this.rowAt(toTable, edge.at(-1), type, start);
        if (startRow === undefined || endRow === undefined) continue;
        const name = (): string => `the ${type} from ${start()} to ${LABELS[toTable]} ${shown(edge.at(-1))}`;
        const cells = this.decode(type, properties, edge, name);
        cells[from] = startRow;
        cells[to] = endRow;
        this.checkEdge(table, cells, name);
        builder.add(cells as Row<TableSpec>);
      }
    });
    await this.findStrays(fromTable, [type], toTable, read);
    return builder.finish();
  }

  private checkEdge(table: TableName, cells: Cells, name: () => string): void {
    if (table === "ties" && cells.a === cells.b) this.faults.push(`${name()} ties a person to themselves. Delete it.`);
    if (table === "visits" && Number(cells.endS) < Number(cells.startS)) {
      this.faults.push(`${name()} ends before it starts. Raise its endS.`);
    }
  }

  private decode(label: string, properties: readonly Property[], values: unknown[], name: () => string): Cells {
    const cells: Cells = {};
    for (let at = 0; at < properties.length; at++) {
      const { key, absence, expected, decode } = properties[at];
      if (values[at] !== null) {
        if (!decode(values[at], cells))
          this.faults.push(`${name()} has ${key} ${shown(values[at])}. Give ${expected}.`);
      } else if (absence === "fault") this.faults.push(`${name()} has no ${key}. Give ${expected}.`);
      else if (absence === "default") {
        this.defaulted.set(`${label}.${key}`, (this.defaulted.get(`${label}.${key}`) ?? 0) + 1);
      }
    }
    return cells;
  }

  private follow(
    { types, target, isRequired }: Link,
    ends: readonly unknown[],
    name: () => string,
  ): number | undefined {
    const type = types.join(" or ");
    if (ends.length === 0 && isRequired) {
      this.faults.push(`${name()} has no ${type} to a ${LABELS[target]}. Create one, or delete the node.`);
    }
    if (ends.length > 1) {
      const targets = listed(ends.map((end) => shown(isStray(end) ? end.id : end)));
      this.faults.push(`${name()} has ${type} to ${targets}. Keep one.`);
    }
    return ends.length === 1 ? this.rowAt(target, ends[0], type, name) : undefined;
  }

  private rowAt(table: NodeTable, end: unknown, type: string, name: () => string): number | undefined {
    const row = this.rowOf[table]?.get(end);
    if (row !== undefined) return row;
    this.faults.push(
      isStray(end)
        ? this.strayFault(end, table, `at the end of a ${type} from ${name()}`)
        : `${LABELS[table]} ${shown(end)} was added or changed while the region was being read. Try again.`,
    );
    return undefined;
  }

  /** A property that looks as if it moved a node, and would be passed over. */
  private refuseDecoy(key: string, links: readonly Link[], name: string): void {
    const link = links.find(({ column }) => column === key);
    const real = link === undefined ? "`location`" : `its ${link.types.join(" or ")} relationship`;
    this.faults.push(`${name} has a property ${key}, which has no effect. Remove it, and change ${real}.`);
  }

  private strayFault({ labels, id, element, isOurs }: Stray, table: NodeTable, where: string): string {
    const name = named(labels.join(":") || "node", id, element);
    if (isOurs || !labels.includes(LABELS[table])) {
      return `${name}, ${where}, is not a ${LABELS[table]}. Label it so, or delete the relationship.`;
    }
    return `${name}, ${where}, is not part of this region. Set its property townsfolk to "${this.version}", or delete the relationship.`;
  }

  /** Names the nodes outside the version that point into it, such as a person who was added without `townsfolk`. */
  private async findStrays(from: NodeTable, types: readonly string[], to: NodeTable, read: number): Promise<void> {
    const [parameters, type] = [{ version: this.version }, types.join("|")];
    const targets = `MATCH (b:${LABELS[to]} {townsfolk: $version})`;
    const counting = `${targets} RETURN sum(COUNT { (b)<-[:${type}]-() }) AS arriving`;
    const [{ arriving }] = await rowsOf<{ arriving: number }>(this.tx, counting, parameters);
    if (arriving === read && this.faults.length === 0) return;
    const finding = `${targets}<-[e:${type}]-(a) WHERE NOT coalesce(a:${LABELS[from]} AND a.townsfolk = $version, false)
      RETURN ${strayOf("a")} AS stray, type(e) AS type, b.id AS id LIMIT ${MOST_STRAYS_NAMED}`;
    for (const row of await rowsOf<{ stray: Stray; type: string; id: unknown }>(this.tx, finding, parameters)) {
      this.faults.push(this.strayFault(row.stray, from, `which has a ${row.type} to ${LABELS[to]} ${shown(row.id)}`));
    }
  }
}
