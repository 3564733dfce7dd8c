import type { Processor, WavefrontSize } from "@hsaco/core";
import { addValueOperand } from "../syntax/value-operand.ts";
import type { NamedValues } from "./collections.ts";
import type { Encoding, ItemHandler } from "./encoding.ts";
import { Form } from "./form.ts";
import { OperandSpec } from "./operand-spec.ts";
import { RegisterTable } from "./register-table.ts";
import type { Row, Shape, Table } from "./table.ts";

/** The handlers of the items that a shape of any encoding may have. */
const COMMON_ITEM_HANDLERS: Readonly<Record<string, ItemHandler>> = {
  alias: () => {},
  true16: (form) => void (form.isTrue16 = true),
  readsVcc: (form) => void (form.readsVcc = true),
  /** `fixed(0,0x4000)` lists the bits to set in each word. */
  fixed: (form, args) => args.forEach((bits, index) => (form.baseWords[index]! |= Number(bits))),
  /** `suffixes(_e64,none)` lists the accepted suffixes. The first is printed. */
  suffixes(form, args) {
    form.suffixes = args.map((suffix) => (suffix === "none" ? "" : suffix));
    form.printedSuffix = form.suffixes[0]!;
  },
};

/** An alias is an alternative syntax that the encoder accepts and the decoder never selects. */
const isAlias = ({ items }: Shape): boolean => items.some(({ name }) => name === "alias");
const isTrue16 = ({ items }: Shape): boolean => items.some(({ name }) => name === "true16");

/** Returns a string that is equal for two shapes that differ at most in their `alias` and `true16` markers. */
const getSyntaxKey = ({ encoding, items }: Shape): string =>
  JSON.stringify([encoding, items.filter(({ name }) => name !== "alias" && name !== "true16")]);

/** The forms of one processor and wavefront size. Each is built from its table row on first use. */
export class Catalog {
  readonly processor: Processor;
  readonly wavefrontSize: WavefrontSize;
  readonly registers: RegisterTable;
  /** In the order in which the encoder tries them: short before long. */
  readonly encodings: readonly Encoding[];
  readonly table: Table;
  readonly #formsByRow = new Map<Row, Form>();
  readonly #rowsByMnemonic = new Map<string, readonly Row[]>();
  readonly #operandSpecs = new Map<string, OperandSpec>();
  readonly #hasAliasByForm = new Map<Form, boolean>();
  #rows: readonly Row[] | undefined;

  constructor(processor: Processor, wavefrontSize: WavefrontSize, encodings: readonly Encoding[], table: Table) {
    this.processor = processor;
    this.wavefrontSize = wavefrontSize;
    this.encodings = encodings;
    this.table = table;
    this.registers = new RegisterTable(processor.name, (listName) => table.getNamedValues(listName));
  }

  get rows(): readonly Row[] {
    return (this.#rows ??= this.table.getRows());
  }

  get mnemonics(): ReadonlySet<string> {
    return new Set(this.rows.map(({ mnemonic }) => mnemonic));
  }

  getNamedValues(listName: string): NamedValues {
    return this.table.getNamedValues(listName);
  }

  findEncoding(name: string): Encoding | undefined {
    return this.encodings.find((encoding) => encoding.name === name);
  }

  /** Returns the rows of `mnemonic` in the order in which the encoder tries them. */
  findRows(mnemonic: string): readonly Row[] {
    const cachedRows = this.#rowsByMnemonic.get(mnemonic);
    if (cachedRows) return cachedRows;
    const getRank = ({ shape }: Row): number =>
      4 * this.encodings.findIndex(({ name }) => name === shape.encoding) +
      2 * Number(isTrue16(shape)) +
      Number(isAlias(shape));
    const rows = this.table.findRowsByMnemonic(mnemonic).sort((left, right) => getRank(left) - getRank(right));
    // Unknown mnemonics are not cached, so that the input cannot grow the map without bound.
    if (rows.length > 0) this.#rowsByMnemonic.set(mnemonic, rows);
    return rows;
  }

  findForms(mnemonic: string): Form[] {
    return this.findRows(mnemonic).map((row) => this.getForm(row));
  }

  /** Returns the forms that have `opcode` in the encoding called `encodingName`, excluding aliases. */
  findFormsByOpcode(encodingName: string, opcode: number): Form[] {
    return this.table
      .findRowsByOpcode(encodingName, opcode)
      .filter(({ shape }) => !isAlias(shape))
      .map((row) => this.getForm(row));
  }

  /** Tests whether the syntax of the true16 form `form` is also accepted without `+real-true16`, as an alias. */
  hasDefaultModeAlias(form: Form): boolean {
    return this.#hasAliasByForm.getOrInsertComputed(form, () => {
      const syntaxKey = getSyntaxKey(form.shape);
      return this.findRows(form.mnemonic).some(({ shape }) => !isTrue16(shape) && getSyntaxKey(shape) === syntaxKey);
    });
  }

  getForm(row: Row): Form {
    return this.#formsByRow.getOrInsertComputed(row, () => this.createForm(row));
  }

  createForm(row: Row): Form {
    const encoding = this.findEncoding(row.shape.encoding);
    if (!encoding) throw new Error(`${this.processor.name} has no encoding ${row.shape.encoding}`);
    const form = new Form(this, encoding, row);
    for (const { name, args } of row.shape.items) {
      const handleItem = encoding.itemHandlers?.[name] ?? COMMON_ITEM_HANDLERS[name] ?? addValueOperand;
      handleItem(form, args, name);
    }
    return form;
  }

  /** Returns the spec of the operand item `name(args...)`. Equal items share one spec. */
  getOperandSpec(name: string, args: readonly string[]): OperandSpec {
    const isDestination = name.includes("dst");
    return this.#operandSpecs.getOrInsertComputed(
      `${isDestination} ${args.join()}`,
      () => new OperandSpec(args, isDestination, this.getNamedValues("features")),
    );
  }
}
