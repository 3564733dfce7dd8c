import type { SourceRuleName } from "@hsaco/core";

/** The highest index of each register file that a statement names, or -1 if it names none. */
export interface HighestRegisters {
  readonly highestVgpr: number;
  readonly highestAgpr: number;
  readonly highestSgpr: number;
}

/**
 * Evaluates the longest expression in `text[start, end)`. With `primaryOnly` it stops at a binary operator outside
 * parentheses, as between the bars of `|x|`. `earlierOperands` covers the operands before the expression, and is valid
 * only during the call. The encoder may evaluate one expression several times, and passes exceptions through.
 */
export type Evaluator<Unresolved> = (
  text: string,
  start: number,
  end: number,
  primaryOnly: boolean,
  earlierOperands: HighestRegisters,
) => Evaluated<Unresolved>;

export interface Evaluated<Unresolved> {
  /** The index after the expression. */
  readonly end: number;
  /** A signed 64-bit integer, or `undefined` if the value is not known yet. */
  readonly value: number | bigint | undefined;
  /** Becomes `Fixup.expression` if `value` is `undefined`. */
  readonly unresolved?: Unresolved;
}

/** A field of an instruction that the caller fills in once the value of `expression` is known. */
export interface Fixup<Unresolved> {
  /** A `branch` field holds the signed 16-bit distance in words from the end of the instruction. */
  readonly kind: "branch" | "literal32" | "literal64";
  /** The offset of the field in the instruction. The encoder leaves the field zero. */
  readonly byteOffset: number;
  readonly expression: Unresolved;
  /** The index of the expression in the text. */
  readonly textOffset: number;
}

/** Reports that the encoded instruction differs from the statement, as it does in LLVM. */
export interface EncoderDiagnostic {
  readonly rule: SourceRuleName;
  readonly message: string;
}

export interface Encoded<Unresolved> extends HighestRegisters {
  /** The instruction, including any literal. In the result of `encodeTransient`, unspecified words follow it. */
  readonly words: Uint32Array;
  readonly wordCount: number;
  readonly fixup: Fixup<Unresolved> | undefined;
  readonly diagnostics: readonly EncoderDiagnostic[];
}
