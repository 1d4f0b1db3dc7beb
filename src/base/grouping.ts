/** Rows grouped by a key: the rows of key `k` are `rows[offsets[k]]` up to, but not including, `rows[offsets[k + 1]]`. */
export interface Grouping {
  readonly offsets: Int32Array;
  readonly rows: Int32Array;
}

/** Groups rows by their key, in row order. A negative key leaves the row out. */
export function groupRows(keys: ArrayLike<number>, keyCount: number): Grouping {
  const offsets = new Int32Array(keyCount + 1);
  for (let row = 0; row < keys.length; row++) if (keys[row] >= 0) offsets[keys[row] + 1]++;
  for (let key = 0; key < keyCount; key++) offsets[key + 1] += offsets[key];
  const rows = new Int32Array(offsets[keyCount]);
  const next = offsets.slice(0, keyCount);
  for (let row = 0; row < keys.length; row++) if (keys[row] >= 0) rows[next[keys[row]]++] = row;
  return { offsets, rows };
}

/** A view of one key's rows. It allocates, so hot loops walk the offsets instead. */
export function rowsOf(grouping: Grouping, key: number): Int32Array {
  return grouping.rows.subarray(grouping.offsets[key], grouping.offsets[key + 1]);
}

/** Numbers a list of names: `codesOf(["dry", "wet"]).wet` is 1. */
export function codesOf<const Name extends string>(names: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.freeze(Object.fromEntries(names.map((name, code) => [name, code])) as Record<Name, number>);
}
