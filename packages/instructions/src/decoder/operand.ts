import type { ImmediateEncoding, Operand, OperandDesc, OperandSelection, RegisterFile } from "../desc/index.ts";
import type { ConstantType } from "../forms/constant-types.ts";
import { Fidelity } from "./fidelity.ts";

/** Returns the text of `operand`, with `expression` in place of a literal or a branch offset if one is given. */
export type OperandFormatter = (operand: DecodedOperand, expression?: string) => string;

/** The properties of an operand that its decoder sets. The others keep their defaults. */
export interface OperandProperties {
  readonly kind: Operand["kind"];
  readonly desc: OperandDesc;
  readonly formatter: OperandFormatter;
  readonly firstRegister?: number;
  readonly registerCount?: number;
  readonly file?: RegisterFile;
  readonly index?: number;
  readonly encoding?: ImmediateEncoding;
  readonly value?: number;
  readonly highWord?: number;
  readonly displacement?: number;
  readonly neg?: boolean;
  readonly abs?: boolean;
  readonly sext?: boolean;
  readonly sel?: OperandSelection;
  readonly code?: number;
  readonly width?: number;
  readonly fidelity?: number;
}

/** Implements all kinds of `Operand` in one object shape, which keeps property access monomorphic. Instances are frozen. */
export class DecodedOperand {
  readonly kind: Operand["kind"];
  readonly desc: OperandDesc;
  readonly firstRegister: number;
  readonly registerCount: number;
  readonly file: RegisterFile | undefined;
  readonly index: number;
  readonly encoding: ImmediateEncoding | undefined;
  readonly value: number;
  readonly highWord: number;
  readonly displacement: number;
  readonly neg: boolean;
  readonly abs: boolean;
  readonly sext: boolean;
  readonly sel: OperandSelection;
  /** The operand code and the width in registers, as constraints see them. */
  readonly code: number;
  readonly width: number;
  /** A `Fidelity` value. */
  readonly fidelity: number;
  readonly #formatter: OperandFormatter;
  #text: string | undefined;

  constructor(properties: OperandProperties) {
    this.kind = properties.kind;
    this.desc = properties.desc;
    this.firstRegister = properties.firstRegister ?? -1;
    this.registerCount = properties.registerCount ?? 0;
    this.file = properties.file;
    this.index = properties.index ?? -1;
    this.encoding = properties.encoding;
    this.value = properties.value ?? 0;
    this.highWord = properties.highWord ?? 0;
    this.displacement = properties.displacement ?? 0;
    this.neg = properties.neg ?? false;
    this.abs = properties.abs ?? false;
    this.sext = properties.sext ?? false;
    this.sel = properties.sel ?? "dword";
    this.code = properties.code ?? 0;
    this.width = properties.width ?? 0;
    this.fidelity = properties.fidelity ?? Fidelity.exact;
    this.#formatter = properties.formatter;
    Object.freeze(this);
  }

  /** The number of words that the operand appends to the instruction. */
  get literalWordCount(): number {
    return this.encoding === "literal" ? 1 : this.encoding === "literal64" ? 2 : 0;
  }

  get text(): string {
    return (this.#text ??= this.#formatter(this));
  }

  /** Returns the text with `expression` in place of a literal or a branch offset. */
  formatWithExpression(expression: string): string {
    return this.kind === "branchTarget" || this.literalWordCount > 0 ? this.#formatter(this, expression) : this.text;
  }
}

/** Converts the values of one field to operands. */
export interface OperandDecoder {
  /** The operands decoded so far, by field value. Literals and long branches are not cached. */
  readonly cache: readonly (DecodedOperand | undefined)[];
  /** The type of the field's constants, if it holds operand codes. */
  readonly constantType?: ConstantType;
  /** Returns `undefined` if `fieldValue` is reserved. The other parameters are the two words after the instruction. */
  decodeOperand(fieldValue: number, literalLowWord: number, literalHighWord: number): DecodedOperand | undefined;
}
