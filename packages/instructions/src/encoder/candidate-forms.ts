import type { Catalog } from "../forms/catalog.ts";
import type { Form } from "../forms/form.ts";
import type { Row } from "../forms/table.ts";

/** The instruction syntax that an encoder accepts. */
export interface Dialect {
  readonly catalog: Catalog;
  /** The catalog of the other wavefront size, if lane masks of both sizes are accepted. */
  readonly otherCatalog: Catalog | undefined;
  readonly acceptsTrue16: boolean;
  readonly acceptsSharedDualSources?: boolean;
}

/** Yields the variants of `row` that take one lane mask operand from `otherRow`, its counterpart in the other size. */
function* generateMixedRows(row: Row, otherRow: Row): Generator<Row> {
  const { encoding, items } = row.shape;
  const otherItems = otherRow.shape.items;
  if (otherRow.shape.encoding !== encoding || otherItems.length !== items.length) return;
  for (const [index, otherItem] of otherItems.entries()) {
    const { name, args } = items[index]!;
    if (otherItem.name === name && args.includes("scalar") && otherItem.args[0] !== args[0])
      yield { ...row, shape: { encoding, items: items.with(index, otherItem) } };
  }
}

function* generateForms({ catalog, otherCatalog }: Dialect, mnemonic: string): Generator<Form> {
  const rows = catalog.findRows(mnemonic);
  for (const row of rows) yield catalog.getForm(row);
  if (!otherCatalog) return;
  const otherRows = otherCatalog.findRows(mnemonic);
  for (const otherRow of otherRows) yield otherCatalog.getForm(otherRow);
  for (const row of rows)
    for (const otherRow of otherRows)
      for (const mixedRow of generateMixedRows(row, otherRow)) yield catalog.createForm(mixedRow);
}

/** The forms that a mnemonic with one suffix selects. Most statements match the first, so forms are built lazily. */
export class CandidateForms {
  readonly #forms: Form[] = [];
  readonly #remainingForms: Iterator<Form, undefined>;

  constructor(dialect: Dialect, mnemonic: string, suffix: string) {
    this.#remainingForms = generateForms(dialect, mnemonic).filter(
      (form) => !form.encoding.isPartial && form.suffixes.includes(suffix) && (dialect.acceptsTrue16 || !form.isTrue16),
    );
  }

  /** Returns the form at `index`, or `undefined` after the last one. Callers request indexes in order. */
  getForm(index: number): Form | undefined {
    if (index < this.#forms.length) return this.#forms[index];
    const form = this.#remainingForms.next().value;
    if (form) this.#forms.push(form);
    return form;
  }
}
