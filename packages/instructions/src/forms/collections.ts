/** Creates an array of `length` copies of `value`. `Array.from({ length })` is far slower for large lengths. */
export function createFilledArray<Value>(length: number, value: Value): Value[] {
  const array: Value[] = [];
  array.length = length;
  return array.fill(value);
}

/** A list of named values from the tables, such as the hardware register IDs. */
export type NamedValues = ReadonlyMap<string, number>;

/** Returns the first name in `names` that has `value`. */
export function findName(names: NamedValues, value: number): string | undefined {
  for (const [name, namedValue] of names) if (namedValue === value) return name;
  return undefined;
}

/** Maps each of `names` to its index. */
export const indexNames = (names: readonly string[]): NamedValues => new Map(names.map((name, index) => [name, index]));
