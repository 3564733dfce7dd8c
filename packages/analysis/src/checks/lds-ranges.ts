// The lowest LDS addresses that an instruction can access, from its constant offsets.

import { getBitWidth, type InstructionDesc, InstructionFlag, type MachineInstruction } from "@hsaco/instructions";
import { type BasicBlock, getFirstRegister, type InstructionList } from "@hsaco/machine-code";
import { findConstant } from "../initial-values/find-constant.ts";

/** In bytes. */
export interface LdsRange {
  readonly start: number;
  readonly end: number;
}

const STRIDE_64_SCALE = 64;
const MAX_ELEMENT_BYTES = 16;
/** A constant address from here on is negative, or is out of range on purpose, so that the access has no effect. */
const MAX_CONSTANT_ADDRESS = 2 ** 20;

/** The most by which the 16 offset bits of an instruction are multiplied; 0 if it has no LDS address. */
export function getMaxOffsetScale({ encoding, flags, operands }: InstructionDesc): number {
  if (encoding !== "ds" || !(flags & InstructionFlag.accessesLds)) return 0;
  if (operands.some(({ role, isDef }) => role === "address" && isDef)) return 0;
  return flags & InstructionFlag.pairsOffsets
    ? 8 * (flags & InstructionFlag.scalesOffsetsBy64 ? STRIDE_64_SCALE : 1)
    : 1;
}

/** Returns an upper bound of the end of `getOffsetRange`, without decoding the instruction. */
export function estimateOffsetEnd(offsetBits: number, maxScale: number): number {
  return MAX_ELEMENT_BYTES + (maxScale === 1 ? offsetBits : maxScale * Math.max(offsetBits & 0xff, offsetBits >> 8));
}

/** Returns the bytes that the instruction accesses at address 0; for two offsets, those of the larger. */
export function getOffsetRange({ desc, operands, modifiers, memoryOffset }: MachineInstruction): LdsRange {
  const { offset0 = 0, offset1 = 0 } = modifiers;
  const isPair = (desc.flags & InstructionFlag.pairsOffsets) !== 0;
  const value = operands.find(({ desc: { role } }) => role === "data") ?? operands.find(({ desc: { isDef } }) => isDef);
  const valueSize = value ? ((getBitWidth(value.desc.type) ?? 0) * value.desc.elementCount) / 8 : 0;
  const size = Math.max(1, isPair && value?.desc.isDef ? valueSize / 2 : valueSize);
  const scale = desc.flags & InstructionFlag.scalesOffsetsBy64 ? STRIDE_64_SCALE * size : size;
  const start = isPair ? scale * Math.max(offset0, offset1) : memoryOffset;
  return { start, end: start + size };
}

/** Returns the constant in the address register of the LDS instruction at `index`, or 0 if it has none. */
export function findConstantAddress(list: InstructionList, block: BasicBlock, index: number): number {
  const operandIndex = list.getDesc(index).operands.findIndex(({ role }) => role === "address");
  if (operandIndex < 0) return 0;
  const register = getFirstRegister(list.accesses[list.getAccessStart(index) + operandIndex]!);
  const address = findConstant(list, block, index, register) ?? 0;
  return address >= 0 && address < MAX_CONSTANT_ADDRESS ? address : -Infinity;
}
