// The Boolean function that a scalar instruction applies to each bit, by which analyses follow lane masks.

import type { InstructionDesc } from "./instruction-desc.ts";
import { findValue, type MnemonicTable } from "./mnemonic-table.ts";

/** Bit `2 * first + second` is the result for those two source bits. */
export type TruthTable = number;

/** The tables of the functions that return one of their sources. Bitwise operators combine them into any other. */
export const FIRST_SOURCE: TruthTable = 0b1100;
export const SECOND_SOURCE: TruthTable = 0b1010;

export interface BitwiseOperation {
  /** For a `saveExec` operation, the second source is EXEC, and so is the result. */
  readonly truthTable: TruthTable;
  /** True if a `saveExec` operation copies the new value of EXEC to its destination, not the old one. */
  readonly savesResult: boolean;
}

const TRUTH_TABLES: MnemonicTable<TruthTable> = [
  [/^s_mov_b/, FIRST_SOURCE],
  [/^s_not_b/, ~FIRST_SOURCE],
  [/^s_(andn1|and_not0)_/, ~FIRST_SOURCE & SECOND_SOURCE],
  [/^s_(andn2|and_not1)_/, FIRST_SOURCE & ~SECOND_SOURCE],
  [/^s_(orn1|or_not0)_/, ~FIRST_SOURCE | SECOND_SOURCE],
  [/^s_(orn2|or_not1)_/, FIRST_SOURCE | ~SECOND_SOURCE],
  [/^s_and_/, FIRST_SOURCE & SECOND_SOURCE],
  [/^s_or_/, FIRST_SOURCE | SECOND_SOURCE],
  [/^s_xor_/, FIRST_SOURCE ^ SECOND_SOURCE],
  [/^s_nand_/, ~(FIRST_SOURCE & SECOND_SOURCE)],
  [/^s_nor_/, ~(FIRST_SOURCE | SECOND_SOURCE)],
  [/^s_xnor_/, ~(FIRST_SOURCE ^ SECOND_SOURCE)],
];

export function findBitwiseOperation({ mnemonic }: InstructionDesc): BitwiseOperation | undefined {
  const truthTable = findValue(TRUTH_TABLES, mnemonic);
  return truthTable === undefined
    ? undefined
    : { truthTable: truthTable & 0b1111, savesResult: mnemonic.includes("_wrexec_") };
}

const CONSTANT_BITS_BY_SOURCE_CODE: Readonly<Record<number, 0 | 1>> = { 128: 0, 193: 1 };

/**
 * Returns the value of all bits of a source that is the inline constant 0 or -1. `sourceFields` is the low 16 bits of
 * an instruction that has a `BitwiseOperation`.
 */
export const findConstantSourceBit = (sourceFields: number, sourceIndex: number): 0 | 1 | undefined =>
  CONSTANT_BITS_BY_SOURCE_CODE[(sourceFields >> (8 * sourceIndex)) & 0xff];
