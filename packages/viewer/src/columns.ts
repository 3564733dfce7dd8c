/** A dictionary-encoded column. The kernels of a library repeat most values, so this makes the page much smaller. */
export interface Column<Value> {
  /** Each distinct value once. */
  readonly values: readonly Value[];
  /** For each row, the index of its value in `values`. */
  readonly codes: readonly number[];
}

export type Columns<Row> = { readonly [Key in keyof Row]: Column<Row[Key]> };

/** Values must be serializable as JSON. Two objects are the same value if their JSON is equal. */
class ColumnBuilder implements Column<unknown> {
  readonly values: unknown[] = [];
  readonly codes: number[] = [];
  readonly #codesByPrimitive = new Map<unknown, number>();
  readonly #codesByJson = new Map<string, number>();
  /** Rows share objects, each of which needs to be serialized only once. */
  readonly #codesByObject = new WeakMap<object, number>();

  addValue(value: unknown): void {
    if (typeof value !== "object" || value === null) {
      this.codes.push(this.#getCode(this.#codesByPrimitive, value, value));
      return;
    }
    let code = this.#codesByObject.get(value);
    if (code === undefined) {
      code = this.#getCode(this.#codesByJson, JSON.stringify(value), value);
      this.#codesByObject.set(value, code);
    }
    this.codes.push(code);
  }

  /** Returns the code of `key` in `codesByKey`. For a new key, appends `value` to `values`. */
  #getCode<Key>(codesByKey: Map<Key, number>, key: Key, value: unknown): number {
    return codesByKey.get(key) ?? codesByKey.getOrInsert(key, this.values.push(value) - 1);
  }
}

export class ColumnsBuilder<Row> {
  readonly columns: Columns<Row>;
  readonly #builders: (readonly [keyof Row, ColumnBuilder])[];
  rowCount = 0;

  constructor(keys: readonly (keyof Row)[]) {
    this.#builders = keys.map((key) => [key, new ColumnBuilder()]);
    this.columns = Object.fromEntries(this.#builders) as unknown as Columns<Row>;
  }

  /** A key that `row` lacks is stored as `null`. */
  addRow(row: Partial<Row>): void {
    for (const [key, builder] of this.#builders) builder.addValue(row[key] ?? null);
    this.rowCount++;
  }
}

export function getCell<Value>({ values, codes }: Column<Value>, rowIndex: number): Value {
  return values[codes[rowIndex]!] as Value;
}

export function getRow<Row>(columns: Columns<Row>, rowIndex: number): Row {
  const row: Partial<Row> = {};
  for (const key in columns) row[key] = getCell(columns[key], rowIndex);
  return row as Row;
}
