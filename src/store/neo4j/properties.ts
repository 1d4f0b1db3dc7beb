/** A table's columns as properties that read well in Cypher, and the checks on what comes back. */
import { isPoint } from "neo4j-driver";
import { listed } from "../../base/words.js";
import {
  type AnyColumn,
  type ColumnSpec,
  NONE,
  type NumberColumn,
  type Shapes,
  shapeAt,
  type TableSpec,
} from "../../region/columns.js";
import { TABLES, type TableName } from "../../region/region.js";

export interface Property {
  readonly key: string;
  /** Completes "Give ...". */
  readonly expected: string;
  /** What it means when a node lacks it: a fault, a default that is worth a notice, or simply none. */
  readonly absence: "fault" | "default" | "none";
  /** Cypher that makes the stored value from what `encode` gave. */
  stored(given: string): string;
  /** Null leaves the property out. */
  encode(columns: Record<string, AnyColumn>, row: number): unknown;
  /** Puts a stored value in a row for a TableBuilder. False when the column cannot hold it as it is. */
  decode(value: unknown, into: Record<string, unknown>): boolean;
}

type Codec = Omit<Property, "key" | "absence">;
type Range = readonly [least: number, most: number];

const WGS_84 = 4326;
const INT_32: Range = [-(2 ** 31), 2 ** 31 - 1];

/** Columns of 0 and 1, which are booleans in the graph. */
const FLAGS = new Set(["speaksLanguage", "drives", "hasPlan", "cellar", "byCar", "foot", "bridge"]);

/** Where the model allows less than the column's type holds. */
const RANGES: Readonly<Record<string, Range>> = {
  "households.storeys": [1, 255],
  "buildings.footprintM2": [0, Number.MAX_VALUE],
  "places.capacity": [NONE, INT_32[1]],
  "ties.strength": [1, 100],
};

const asGiven = (given: string): string => given;

/** The shortest decimal that is this Float32, so that the graph holds 13.89 and not 13.890000343. */
function shortest(single: number): number {
  if (Number.isInteger(single)) return single;
  for (let digits = 6; digits <= 9; digits++) {
    const decimal = Number(single.toPrecision(digits));
    if (Math.fround(decimal) === single) return decimal;
  }
  return single;
}

function scalar<Cell>(
  key: string,
  expected: string,
  encode: (cell: Cell) => unknown,
  decode: (value: unknown) => unknown,
  stored = asGiven,
): Codec {
  return {
    expected,
    stored,
    encode: (columns, row) => encode((columns[key] as ArrayLike<unknown>)[row] as Cell),
    decode: (value, into) => {
      into[key] = decode(value);
      return into[key] !== undefined;
    },
  };
}

function wholeNumber(key: string, [least, most]: Range, otherwise: ColumnSpec["otherwise"]): Codec {
  return scalar<number>(
    key,
    `a whole number from ${least} to ${most}`,
    (cell) => (cell === NONE && otherwise === NONE ? null : cell),
    (value) =>
      typeof value === "number" && Number.isInteger(value) && value >= least && value <= most ? value : undefined,
    // The driver sends every number as a float.
    (given) => `toInteger(${given})`,
  );
}

function realNumber(key: string, { type, otherwise }: ColumnSpec, range: Range | undefined): Codec {
  const fits = (value: number): boolean =>
    (range === undefined || (value >= range[0] && value <= range[1])) &&
    (type === "double" || Number.isFinite(Math.fround(value)) === Number.isFinite(value));
  return scalar<number>(
    key,
    range === undefined ? "a number" : `a number from ${range[0]} up`,
    (cell) => (Number.isNaN(cell) && Number.isNaN(otherwise) ? null : type === "single" ? shortest(cell) : cell),
    (value) => (typeof value === "number" && fits(value) ? value : undefined),
  );
}

function shape(key: string): Codec {
  const isDegrees = (value: unknown, at: number): boolean =>
    typeof value === "number" && Math.abs(value) <= (at % 2 === 0 ? 180 : 90);
  const isLine = (value: unknown): boolean => Array.isArray(value) && value.length % 2 === 0 && value.every(isDegrees);
  return {
    ...scalar(key, "a list of longitude, latitude, longitude, latitude", Number, (value) =>
      isLine(value) ? value : undefined,
    ),
    encode: (columns, row) => {
      const line = shapeAt(columns[key] as Shapes, row);
      return line.length === 0 ? null : Array.from(line);
    },
  };
}

/** `lon` and `lat` are one point and nothing else, so that no edit can move one copy and leave another. */
const LOCATION: Codec = {
  expected: "point({longitude: ..., latitude: ...})",
  stored: (given) => `point({longitude: ${given}[0], latitude: ${given}[1]})`,
  encode: (columns, row) => {
    const [lon, lat] = [(columns.lon as NumberColumn)[row], (columns.lat as NumberColumn)[row]];
    return Number.isNaN(lon) ? null : [lon, lat];
  },
  decode: (value, into) => {
    if (!isPoint(value) || Number(value.srid) !== WGS_84) return false;
    into.lon = value.x;
    into.lat = value.y;
    return true;
  },
};

function codecOf(table: TableName, key: string, spec: ColumnSpec): Codec {
  const { type, otherwise, names = [] } = spec;
  const range = RANGES[`${table}.${key}`];
  if (type === "shape") return shape(key);
  if (type === "single" || type === "double") return realNumber(key, spec, range);
  if (type === "text") {
    const encode = (cell: string): string | null => (cell === "" && otherwise === "" ? null : cell);
    return scalar(key, "text, in quotes", encode, (value) => (typeof value === "string" ? value : undefined));
  }
  if (type === "code") {
    const codes = new Map<unknown, number>(names.map((name, code) => [name, code]));
    const choices = listed(
      names.map((name) => `"${name}"`),
      Infinity,
    ).replace(" and ", " or ");
    return scalar<number>(
      key,
      choices,
      (cell) => names[cell],
      (value) => codes.get(value),
    );
  }
  if (FLAGS.has(key)) {
    const flags = new Map<unknown, number>([
      [false, 0],
      [true, 1],
      [0, 0],
      [1, 1],
    ]);
    return scalar<number>(
      key,
      "true or false",
      (cell) => cell !== 0,
      (value) => flags.get(value),
    );
  }
  return wholeNumber(key, range ?? (type === "byte" ? [0, 255] : INT_32), otherwise);
}

function absenceOf({ otherwise }: ColumnSpec): Property["absence"] {
  if (otherwise === undefined) return "fault";
  return otherwise === "" || otherwise === NONE || Number.isNaN(otherwise) || Array.isArray(otherwise)
    ? "none"
    : "default";
}

/** One property for each column that is not a link. */
export function propertiesOf(table: TableName): Property[] {
  return Object.entries(TABLES[table] as TableSpec).flatMap(([key, spec]) => {
    if (spec.type === "link" || key === "lat") return [];
    const absence = absenceOf(spec);
    return [key === "lon" ? { key: "location", absence, ...LOCATION } : { key, absence, ...codecOf(table, key, spec) }];
  });
}
