import type { PlanBuilder, SyntaxToken } from "../decoder/plan-builder.ts";
import type { Modifiers, OperandSummary } from "../desc/index.ts";
import type { Statement } from "../encoder/statement.ts";
import type { ValueOperand } from "../syntax/value-operand.ts";
import { getBit, getField, setField, type Field } from "./bits.ts";
import type { Catalog } from "./catalog.ts";
import type { Encoding } from "./encoding.ts";
import type { Row, Shape } from "./table.ts";

/** One comma-separated position in the assembly syntax of a form. */
export interface OperandSyntax {
  /** The explicit operands at this position. Empty for fixed text such as `off`. */
  readonly summaries: readonly OperandSummary[];
  /** True if a statement may end before this operand. */
  readonly isOptional?: boolean;
  parse(statement: Statement): boolean;
  /** Adds the operands to `builder` and returns their syntax. Returns `undefined` if the bits are reserved. */
  decode(builder: PlanBuilder): readonly SyntaxToken[] | undefined;
}

/** A modifier such as `clamp` or `offset:16`. Modifiers follow the operands, in the form's order. */
export interface ModifierSyntax {
  /** The keywords that start the modifier. */
  readonly names: readonly string[];
  /** Parses what follows the keyword `name`. */
  parse(statement: Statement, name: string): boolean;
  /** Called instead of `parse` if the statement omits the modifier. A required modifier fails here. */
  handleOmission?(statement: Statement): boolean;
  /** Stores the modifier's value in `builder`. */
  decode?(builder: PlanBuilder): void;
  /** Returns the text with a leading space, or "" if the modifier is not printed. */
  format?(modifiers: Modifiers): string;
}

/** Every `ValueOperand.slot` is less than this. */
export const MAX_SLOT_COUNT = 16;

/** What constraints inspect. The encoder fills it from a statement, and the decoder from decoded operands. */
export interface ConstraintContext {
  readonly words: Uint32Array;
  /** The operand code and the width in registers of each `ValueOperand`, by its `slot`. */
  readonly codes: Int32Array;
  readonly widths: Int32Array;
  readonly literalWordCount: number;
  /** As in `InstructionSetOptions`. */
  readonly acceptsSharedDualSources?: boolean;
  /** Reports a violation by the operand in `slot`, or by the whole instruction. */
  reject(message: string, slot?: number): false;
}

/** Returns true if the instruction satisfies the constraint, and otherwise the result of `context.reject`. */
export type Constraint = (context: ConstraintContext) => boolean;

/** The link from the first instruction of a VOPD pair to the second. */
export interface DualIssueSyntax {
  /** The bits of the second instruction's operand fields. */
  readonly operandMask: Uint32Array;
  findSecondForm(words: Uint32Array): Form | undefined;
  /** Returns the constraint between the operands of the two instructions. */
  getConstraint(secondForm: Form): Constraint;
}

/** The `flagBits` entry of a flag that is mandatory in a form. Its bit is one of the form's fixed bits. */
export const ALWAYS_SET = -2;

const DEFAULT_SUFFIXES = ["", "_e32"];

/** One syntax and encoding of one mnemonic. The item handlers of its shape build it on first use. */
export class Form {
  readonly catalog: Catalog;
  readonly encoding: Encoding;
  readonly mnemonic: string;
  readonly shape: Shape;
  readonly operands: OperandSyntax[] = [];
  readonly modifiers: ModifierSyntax[] = [];
  /** The operands that hold a register or a constant. */
  readonly valueOperands: ValueOperand[] = [];
  /** Constraints that depend on modifier bits only, so the decoder evaluates them once for many instructions. */
  readonly modifierConstraints: Constraint[] = [];
  /** Constraints between operands, such as the constant bus limit. */
  readonly operandConstraints: Constraint[] = [];
  /** True if one of `operandConstraints` compares the numbers of vector registers. */
  hasOverlapConstraint = false;
  /** Encoder steps that run after parsing, because they depend on modifiers that follow the operand. */
  readonly finalizers: ((statement: Statement) => boolean)[] = [];
  /** The bit positions of the one-bit modifiers on which operands depend, such as `offen` and `tfe`, by name. */
  readonly flagBits = new Map<string, number>();
  /** The words before operands and modifiers are stored: the encoding's bits, the opcode and all defaults. */
  readonly baseWords: Uint32Array;
  /** The bits that operands and modifiers set. All other bits are fixed. */
  readonly variableMask: Uint32Array;
  /** The variable bits that more than one operand or modifier sets. */
  readonly sharedMask: Uint32Array;
  /** The variable bits that hold a register number, a constant's operand code or a branch offset. */
  readonly operandMask: Uint32Array;
  /** The mnemonic suffixes that select this form, and the one that is printed. */
  suffixes: readonly string[] = DEFAULT_SUFFIXES;
  printedSuffix = "";
  /** True if the form names register halves, which LLVM accepts on this processor only with `+real-true16`. */
  isTrue16 = false;
  /** True if the form reads VCC although no field encodes it. */
  readsVcc = false;
  /** A modifier bit whose value makes the decoder choose between this form and another of the same opcode. */
  selectorBit: { readonly bit: number; readonly value: number } | undefined = undefined;
  dualIssue: DualIssueSyntax | undefined = undefined;
  #operandSummaries: readonly OperandSummary[] | undefined;

  constructor(catalog: Catalog, encoding: Encoding, { mnemonic, opcode, shape }: Row) {
    this.catalog = catalog;
    this.encoding = encoding;
    this.mnemonic = mnemonic;
    this.shape = shape;
    this.baseWords = new Uint32Array(encoding.wordCount);
    this.variableMask = new Uint32Array(encoding.wordCount);
    this.sharedMask = new Uint32Array(encoding.wordCount);
    this.operandMask = new Uint32Array(encoding.wordCount);
    this.baseWords[0] = encoding.value;
    if (encoding.secondValue) this.baseWords[1] = encoding.secondValue;
    setField(this.baseWords, encoding.fields.op, opcode);
  }

  /** The explicit operands in assembly order. Valid once the form is complete. */
  get operandSummaries(): readonly OperandSummary[] {
    return (this.#operandSummaries ??= this.operands.flatMap(({ summaries }) => summaries));
  }

  /** Returns the encoding's field called `name`, or the field that `name` spells as `BIT` or `BIT:WIDTH`. */
  getField(name: string): Field {
    const field = this.encoding.fields[name];
    if (field) return field;
    if (!/^\d+(:\d+)?$/.test(name)) throw new Error(`encoding ${this.encoding.name} has no field or item ${name}`);
    const [firstBit, width = 1] = name.split(":").map(Number);
    return [firstBit!, width];
  }

  /** Marks a field as variable and returns it. */
  claimField(nameOrField: string | Field, defaultValue?: number): Field {
    const field = typeof nameOrField === "string" ? this.getField(nameOrField) : nameOrField;
    setField(this.sharedMask, field, getField(this.variableMask, field));
    setField(this.variableMask, field, -1);
    if (defaultValue !== undefined) setField(this.baseWords, field, defaultValue);
    return field;
  }

  /** Like `claimField`, for a field that belongs in `operandMask`. */
  claimOperandField(nameOrField: string | Field): Field {
    const field = this.claimField(nameOrField);
    setField(this.operandMask, field, -1);
    return field;
  }

  /** Returns the flag `name` of an instruction as 0 or 1. A flag that the form lacks is 0. */
  getFlag(words: Uint32Array, name: string): number {
    const bit = this.flagBits.get(name);
    return bit === undefined ? 0 : bit === ALWAYS_SET ? 1 : getBit(words, bit);
  }

  findValueOperand(name: string): ValueOperand | undefined {
    return this.valueOperands.find((operand) => operand.name === name);
  }
}
