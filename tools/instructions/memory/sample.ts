// The statements that the probes of memory forms vary.

import type { Layout } from "../../../packages/instructions/src/encodings/memory/layouts.ts";
import type { Field } from "../../../packages/instructions/src/forms/bits.ts";
import type { Words } from "../llvm.ts";
import type { LlvmMcClient } from "../llvm-mc-client.ts";
import { formatRegister } from "../value-probe.ts";
import { findEncoding } from "../words.ts";

/** A statement to try. The keys of `modifiers` are the names in `MODIFIER_ORDER`. */
export interface CandidateStatement {
  readonly mnemonic: string;
  readonly suffix?: string;
  readonly operands: readonly string[];
  readonly modifiers: Readonly<Record<string, string>>;
}

/** A statement that llvm-mc accepts, from which probes derive variations. */
export interface Sample extends CandidateStatement {
  readonly llvmMc: LlvmMcClient;
  readonly layout: Layout;
  readonly words: Words;
}

export interface Change {
  /** Replacement operands, by position. */
  readonly operands?: Readonly<Record<number, string>>;
  readonly modifiers?: CandidateStatement["modifiers"];
  readonly suffix?: string;
}

/** The text of a table item, and the fields that it occupies. */
export interface ProbedItem {
  readonly item: string;
  readonly fields: readonly Field[];
}

export const createItem = (name: string, args: readonly (string | number)[], ...fields: Field[]): ProbedItem => ({
  item: args.length > 0 ? `${name}(${args.join()})` : name,
  fields,
});

const MODIFIER_ORDER =
  `format idxen offen addr64 dmask dim unorm offset offset0 offset1 cache r128 a16 tfe lwe da d16 gds lds done
  compr vm row_en high clamp omod op_sel wait_exp wait_vdst wait_va_vdst wait_vm_vsrc`.split(/\s+/);

export function getModifierOrder(mnemonic: string): readonly string[] {
  const endsWithCache = /^(buffer_store_lds|tensor)_/.test(mnemonic);
  return endsWithCache ? [...MODIFIER_ORDER.filter((name) => name !== "cache"), "cache"] : MODIFIER_ORDER;
}

export function formatStatement(candidate: CandidateStatement, change: Change = {}): string {
  const operands = candidate.operands.map((text, position) => change.operands?.[position] ?? text);
  const modifiers = { ...candidate.modifiers, ...change.modifiers };
  const modifierTexts = getModifierOrder(candidate.mnemonic).flatMap((name) => modifiers[name] || []);
  return [candidate.mnemonic + (change.suffix ?? candidate.suffix ?? ""), operands.join(", "), ...modifierTexts].join(
    " ",
  );
}

/**
 * Returns the encoding of the sample with each of `changes`; `undefined` if llvm-mc rejects it or chooses another
 * layout.
 */
export async function assembleChanges(sample: Sample, changes: readonly Change[]): Promise<(Words | undefined)[]> {
  const results = await sample.llvmMc.assemble(changes.map((change) => formatStatement(sample, change)));
  return results.map((words) => (words && findEncoding([sample.layout], words) ? words : undefined));
}

/** Returns registers for the operand at `position` that overlap those of no other position. */
export function formatOperandRegisters(prefix: string, position: number, width: number, indexOffset = 0): string {
  return formatRegister(prefix, (prefix === "s" ? 16 + 16 * position : 8 + 40 * position) + indexOffset, width);
}

/** Returns an image address list with one element for each of `widths`. */
export const formatAddressList = (widths: readonly number[]): string =>
  `[${widths.map((width, index) => formatRegister("v", 100 + 10 * index, width)).join(", ")}]`;

export function parseRegisters(text: string): { prefix: string; width: number } | undefined {
  const [, prefix, first, last] = /^([vs])(?:\d+(?:\.l)?|\[(\d+):(\d+)\])$/.exec(text) ?? [];
  return prefix ? { prefix, width: first ? Number(last) - Number(first) + 1 : 1 } : undefined;
}
