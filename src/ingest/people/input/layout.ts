/** Which of a file's columns holds each field, by the mapping or else by its name. */
import { basename } from "node:path";
import { refuse, refuseAll, suggest } from "../../../base/errors.js";
import { listed } from "../../../base/words.js";
import { type DecimalMark, plainName, readId } from "../../tables/cells.js";
import type { Origin } from "../../tables/problems.js";
import { AXES, FIELD_NAMES, type Field, type Subject } from "./fields.js";
import type { Mapping, Rules } from "./mapping.js";

const MOST_UNUSED_NAMED = 12;

export interface Column {
  readonly index: number;
  readonly name: string;
  /** From each {@link codeKey} to the text that stands in its place; empty text for a missing value. */
  readonly recode: ReadonlyMap<string, string>;
  readonly isLatitudeFirst: boolean;
  mark: DecimalMark | undefined;
}

export type Layout = ReadonlyMap<Field, Column>;

export const codeKey = (text: string): string => readId(text.trim()).toLowerCase();

/** A mapping that names the columns of the home's point rules out the other ways of giving it. */
function rivalsOfMappedPoint(rules: Rules): Field[] {
  const ways: readonly (readonly Field[])[] = [...AXES.home, ["point"]];
  const others = ways.filter((fields) => fields.every((field) => rules[field]?.column === undefined));
  return others.length < ways.length ? others.flat() : [];
}

/** Lays out the columns of one file. Records that name their own, as in XML, may each have another layout. */
export class Layouts {
  private readonly known = new Map<string, Layout>();
  private readonly seen = new Set<string>();
  private readonly used = new Set<string>();
  private readonly rules: Rules;
  private readonly names: ReadonlyMap<Field, readonly string[]>;

  /** `without` are the fields that the format gives by other means than a column. */
  constructor(
    private readonly origin: Origin,
    subject: Subject,
    private readonly mapping: Mapping,
    private readonly without: readonly Field[] = [],
  ) {
    this.rules = mapping[subject] ?? {};
    const mapped = Object.values(this.rules).flatMap(({ column }) => column ?? []);
    const taken = [...mapped, ...(mapping.ignore ?? [])].map(plainName);
    const passedOver = [...without, ...rivalsOfMappedPoint(this.rules)];
    const fields = [...FIELD_NAMES[subject]].filter(([field]) => !passedOver.includes(field));
    this.names = new Map(
      fields.map(([field, usual]) => {
        const column = this.rules[field]?.column;
        return [field, column === undefined ? usual.filter((name) => !taken.includes(name)) : [plainName(column)]];
      }),
    );
  }

  isKnown(column: string): boolean {
    const plain = plainName(column);
    return [...this.names.values()].some((names) => names.includes(plain));
  }

  of(columns: readonly string[]): Layout {
    const key = columns.join("\n");
    const layout = this.known.get(key) ?? this.layOut(columns);
    this.known.set(key, layout);
    return layout;
  }

  /** Refuses a mapping that names a column which no record had, and says which columns went unused. */
  close(): string[] {
    const seen = [...this.seen].filter((column) => column !== "");
    const absent = Object.entries(this.rules).flatMap(([field, { column }]) =>
      column === undefined ||
      this.without.includes(field as Field) ||
      seen.some((name) => plainName(name) === plainName(column))
        ? []
        : [`${field} is mapped to "${column}", and there is no such column. ${suggest(column, seen)}`],
    );
    refuseAll(`The mapping does not fit ${this.origin.path}:`, absent);
    const ignored = (this.mapping.ignore ?? []).map(plainName);
    const unused = seen.filter((column) => !this.used.has(column) && !ignored.includes(plainName(column))).sort();
    if (unused.length === 0) return [];
    return [`${basename(this.origin.path)}: columns not used: ${listed(unused, MOST_UNUSED_NAMED)}.`];
  }

  private layOut(columns: readonly string[]): Layout {
    const plain = columns.map(plainName);
    const layout = new Map<Field, Column>();
    for (const column of columns) this.seen.add(column);
    for (const [field, names] of this.names) {
      const name = names.find((candidate) => plain.includes(candidate));
      if (name === undefined) continue;
      const index = plain.indexOf(name);
      if (index !== plain.lastIndexOf(name)) {
        const twins = columns.filter((_, at) => plain[at] === name).map((column) => `"${column}"`);
        refuse(`${this.origin.path} has more than one column for ${field}: ${listed(twins)}. Keep one.`);
      }
      const { recode = {}, missing = [], order } = this.rules[field] ?? {};
      const blanks = [...(this.mapping.missing ?? []), ...missing].map((code) => [code, ""]);
      layout.set(field, {
        index,
        name: columns[index],
        recode: new Map([...blanks, ...Object.entries(recode)].map(([code, text]) => [codeKey(code), text])),
        isLatitudeFirst: order === "lat-lon",
        mark: this.mapping.decimal ?? ".",
      });
      this.used.add(columns[index]);
    }
    return layout;
  }
}
