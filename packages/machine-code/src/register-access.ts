import { type DecodedInstruction, Register, type RegisterId, type RegisterSet } from "@hsaco/instructions";

/**
 * One range of registers that an instruction reads or writes, with its `AccessFlag` bits, packed into an integer. The first
 * register is in the lowest bits.
 */
export type RegisterAccess = number;

const COUNT_SHIFT = 11;
const OPERAND_INDEX_SHIFT = 17;
const FLAG_SHIFT = 22;

export const MAX_OPERAND_COUNT: number = 1 << (FLAG_SHIFT - OPERAND_INDEX_SHIFT);

export const AccessFlag = Object.freeze({
  use: 1 << FLAG_SHIFT,
  def: 2 << FLAG_SHIFT,
  /** See `OperandDesc.isPartialWrite`. */
  partialWrite: 4 << FLAG_SHIFT,
  /** No operand names the registers, so the access has no operand index. */
  implicit: 8 << FLAG_SHIFT,
} as const);

export const getFirstRegister = (access: RegisterAccess): RegisterId => access & ((1 << COUNT_SHIFT) - 1);

export const getRegisterCount = (access: RegisterAccess): number =>
  (access & ((1 << OPERAND_INDEX_SHIFT) - 1)) >> COUNT_SHIFT;

/** Returns the index of an explicit access in `InstructionDesc.operands`. */
export const getOperandIndex = (access: RegisterAccess): number =>
  (access & ((1 << FLAG_SHIFT) - 1)) >> OPERAND_INDEX_SHIFT;

/** True if `access` includes any of the `count` registers from `firstRegister` on. */
export const overlapsRegisters = (access: RegisterAccess, firstRegister: RegisterId, count: number): boolean =>
  getFirstRegister(access) < firstRegister + count &&
  firstRegister < getFirstRegister(access) + getRegisterCount(access);

const packAccess = (firstRegister: RegisterId, count: number, operandIndex: number, flags: number): RegisterAccess =>
  firstRegister | (count << COUNT_SHIFT) | (operandIndex << OPERAND_INDEX_SHIFT) | flags;

/** The access of an instruction that has the operand `src_lds_direct`, which takes its address from M0. */
export const LDS_DIRECT_ADDRESS_USE: RegisterAccess = packAccess(
  Register.m0,
  1,
  0,
  AccessFlag.use | AccessFlag.implicit,
);

/** Writes one access for each register operand to `target` from `start` on. Returns the position after the last. */
export function writeExplicitAccesses(
  { desc, operands }: DecodedInstruction,
  target: Int32Array,
  start: number,
): number {
  const hasAllOperands = operands.length === desc.operands.length;
  let end = start;
  for (let index = 0; index < operands.length; index++) {
    const { desc: operandDesc, firstRegister, registerCount } = operands[index]!;
    if (registerCount === 0) continue;
    const operandIndex =
      hasAllOperands && desc.operands[index] === operandDesc ? index : desc.operands.indexOf(operandDesc);
    const flags =
      (operandDesc.isUse ? AccessFlag.use : 0) |
      (operandDesc.isDef ? AccessFlag.def : 0) |
      (operandDesc.isPartialWrite ? AccessFlag.partialWrite : 0);
    target[end++] = packAccess(firstRegister, registerCount, operandIndex, flags);
  }
  return end;
}

/** The registers that are one access together with the register before them. */
const HIGH_HALVES: ReadonlySet<RegisterId> = new Set([Register.vccHi, Register.execHi, Register.flatScratchHi]);

function listAccesses(registers: RegisterSet, flag: number): RegisterAccess[] {
  const extendsPair = (register: RegisterId): boolean =>
    HIGH_HALVES.has(register) && registers.has(register) && registers.has(register - 1);
  return [...registers]
    .filter((register) => !extendsPair(register))
    .map((register) => packAccess(register, extendsPair(register + 1) ? 2 : 1, 0, flag | AccessFlag.implicit));
}

/** Returns the implicit uses, followed by the implicit definitions. */
export function listImplicitAccesses({ implicitUses, implicitDefs }: DecodedInstruction["desc"]): RegisterAccess[] {
  return [...listAccesses(implicitUses, AccessFlag.use), ...listAccesses(implicitDefs, AccessFlag.def)];
}
