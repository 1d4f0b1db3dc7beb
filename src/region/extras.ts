import { NONE } from "./columns.js";

/** A column of the user's own: numbers with NaN for a blank, or codes into sorted `names` with NONE for a blank. */
export type Extra =
  { readonly values: Float64Array } | { readonly codes: Int32Array; readonly names: readonly string[] };

/** By name, in the order of the names. */
export type Extras = Readonly<Record<string, Extra>>;

/** The given rows of each column, in the given order. A row that is NONE is blank. */
export function takeExtras(extras: Extras, rows: Int32Array): Extras {
  const take = (extra: Extra): Extra => {
    if ("codes" in extra) return { ...extra, codes: rows.map((row) => extra.codes[row] ?? NONE) };
    return { values: new Float64Array(rows.length).map((_, at) => extra.values[rows[at]] ?? Number.NaN) };
  };
  const names = Object.keys(extras).sort();
  return Object.fromEntries(names.map((name) => [name, take(extras[name])]));
}
