// Computes the targets of branches and of PC-relative addresses, with relocations applied.

import { RELOCATIONS, WORD_SIZE } from "@hsaco/core";
import type { DecodedInstruction, MachineInstruction } from "@hsaco/instructions";
import type { CodeAddress, CodeRange, CodeSource } from "./code-range.ts";
import type { PcRelativeAddress } from "./pc-relative.ts";

/** An address that a register may hold. */
export interface AddressValue extends CodeAddress {
  /** True if it is the address of the GOT entry that holds `base + offset`. */
  readonly isGotEntry: boolean;
}

const { rel32, rel32_lo, rel64, gotpcrel, gotpcrel32_lo, abs32_lo, abs32_hi, abs64 } = RELOCATIONS;
const PC_RELATIVE_TYPES: ReadonlySet<number> = new Set([rel32.type, rel32_lo.type, rel64.type]);
const GOT_TYPES: ReadonlySet<number> = new Set([gotpcrel.type, gotpcrel32_lo.type]);
const ABSOLUTE_TYPES: ReadonlySet<number> = new Set([abs32_lo.type, abs32_hi.type, abs64.type]);

/** True if execution can continue at the next instruction. */
export function canFallThrough({ desc: { controlFlow } }: Pick<DecodedInstruction, "desc">): boolean {
  return controlFlow === "next" || controlFlow === "conditional" || controlFlow === "call";
}

/** The first register of the return address in LLVM's calling convention. */
export const RETURN_ADDRESS_SGPR = 30;

export function isReturnJump({ desc, operands }: DecodedInstruction): boolean {
  return desc.operation === "setPc" && operands[0]!.firstRegister === RETURN_ADDRESS_SGPR;
}

/** Whether a branch or jump to `target` stays within the function's instructions, reaches their end, or leaves the function. */
export function classifyJumpTarget(range: CodeRange, target: CodeAddress): "localJump" | "branchToEnd" | "tailCall" {
  const { section, entryOffset, endOffset, paddingEndOffset = endOffset } = range;
  const { base, offset } = target;
  if (base !== section || offset % WORD_SIZE !== 0 || offset < entryOffset || offset > paddingEndOffset)
    return "tailCall";
  return offset < endOffset ? "localJump" : "branchToEnd";
}

/** The offset that the `BranchTarget` operand of the instruction at `offset` encodes; `undefined` if it has none. */
export function findBranchTargetOffset({ size, operands }: DecodedInstruction, offset: number): number | undefined {
  const target = operands[operands.length - 1];
  return target?.kind === "branchTarget" ? offset + size + target.displacement : undefined;
}

/** The target of a direct branch or call at `offset`. Returns `undefined` if its relocation has no symbol. */
export function resolveBranchTarget(source: CodeSource, offset: number, targetOffset: number): CodeAddress | undefined {
  const relocation = source.findRelocation?.(offset);
  if (!relocation) return { base: source.section, offset: targetOffset };
  const { symbol, addend } = relocation;
  return symbol && { base: symbol.base, offset: symbol.offset + addend };
}

/** The value of a PC-relative address after linking. Returns `undefined` if a relocation makes it something else. */
export function resolvePcRelativeAddress(source: CodeSource, address: PcRelativeAddress): AddressValue | undefined {
  const { pcOffset, targetOffset, literals } = address;
  const literal = literals[0];
  const literalOffset = literal ? literal.instructionOffset + WORD_SIZE : 0;
  const relocation = literal && source.findRelocation?.(literalOffset);
  if (!relocation) return { base: source.section, offset: targetOffset, isGotEntry: false };
  const { type, symbol, addend } = relocation;
  if (!symbol || literal.sign !== 1) return undefined;
  if (GOT_TYPES.has(type)) return { ...symbol, isGotEntry: true };
  if (!PC_RELATIVE_TYPES.has(type)) return undefined;
  // The linker stores symbol + addend - literalOffset, which the code adds to the program counter.
  const offset = symbol.offset + addend - literalOffset + pcOffset - literal.bias;
  return { base: symbol.base, offset, isGotEntry: false };
}

/** The address of which an absolute relocation puts a half, or all, into the literal of a scalar instruction. */
export function findAbsoluteAddress(
  source: CodeSource,
  { offset, size }: MachineInstruction,
): AddressValue | undefined {
  const relocation = size > WORD_SIZE ? source.findRelocation?.(offset + WORD_SIZE) : undefined;
  if (!relocation?.symbol || !ABSOLUTE_TYPES.has(relocation.type)) return undefined;
  return { base: relocation.symbol.base, offset: relocation.symbol.offset + relocation.addend, isGotEntry: false };
}
