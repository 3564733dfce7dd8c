// The table type and the form queries that all description tables share.

import type { FormSummary } from "./form-summary.ts";

/** A table whose rows each give a value to the mnemonics that match a pattern. */
export type MnemonicTable<Value> = readonly (readonly [pattern: RegExp, value: Value])[];

/** The value of the first row of `table` that matches `mnemonic`. */
export function findValue<Value>(table: MnemonicTable<Value>, mnemonic: string): Value | undefined {
  return table.find(([pattern]) => pattern.test(mnemonic))?.[1];
}

/** The values of all rows of `table` that match `mnemonic`. */
export function collectValues<Value>(table: MnemonicTable<Value>, mnemonic: string): Value[] {
  return table.filter(([pattern]) => pattern.test(mnemonic)).map(([, value]) => value);
}

/** The groups of encodings that have description tables of their own. Interpolation belongs to `vector`. */
export type InstructionGroup = "scalar" | "vector" | "memory";

export function getInstructionGroup({ encoding }: FormSummary): InstructionGroup {
  return encoding.startsWith("sop") ? "scalar" : /^(vop|vint)/.test(encoding) ? "vector" : "memory";
}

/** The major number of the processor's ISA version, such as 9 for gfx942. */
export function getMajorVersion({ processor }: FormSummary): number {
  return processor.isaVersion.major;
}

export function hasOperand({ operands }: FormSummary, name: string): boolean {
  return operands.some((operand) => operand.name === name);
}
