// Register indexing: the `movrel` instructions, and the VGPR indexing mode of gfx9.

import { type DecodedInstruction, getMnemonicStem, type Operand, Register, type RegisterId } from "@hsaco/instructions";
import { DISCARD_REGISTER, DISCARD_VECTOR_REGISTER } from "../wave.ts";
import { extractBits, getBit } from "./bits.ts";
import { replaceRegisters } from "./permute.ts";

const VGPR_COUNT = 256;
const SGPR_COUNT = 106;

/** A source that is out of range reads register 0 of its file, and such a destination is not written. */
function addIndex(operand: Operand, index: number, vgprCount = VGPR_COUNT): RegisterId {
  if (operand.kind !== "register" || index === 0) return operand.firstRegister;
  const isVector = operand.firstRegister >= Register.vgpr0;
  if (operand.index + index + operand.registerCount <= (isVector ? vgprCount : SGPR_COUNT))
    return operand.firstRegister + index;
  if (!operand.desc.isDef) return operand.firstRegister - operand.index;
  return isVector ? DISCARD_VECTOR_REGISTER : DISCARD_REGISTER;
}

type RelativeIndices = readonly [destinationIndex: number, sourceIndex: number];
type IndexDecoder = (m0: number) => RelativeIndices;

const decodeSeparateIndices: IndexDecoder = (m0) => [extractBits(m0, 16, 10), extractBits(m0, 0, 10)];

/** By the stems of the mnemonics. */
const INDEX_DECODERS: Readonly<Partial<Record<string, IndexDecoder>>> = {
  movrels: (m0) => [0, m0 >>> 0],
  movreld: (m0) => [m0 >>> 0, 0],
  movrelsd: (m0) => [m0 >>> 0, m0 >>> 0],
  movrelsd_2: decodeSeparateIndices,
  swaprel: decodeSeparateIndices,
};

/** Returns `undefined` unless the instruction is a relative move or swap. */
export function findIndexDecoder({ desc }: DecodedInstruction): IndexDecoder | undefined {
  return INDEX_DECODERS[getMnemonicStem(desc.mnemonic)];
}

export function applyRelativeIndices(
  instruction: DecodedInstruction,
  indices: RelativeIndices,
  vgprCount?: number,
): DecodedInstruction {
  return replaceRegisters(instruction, (operand, position) => addIndex(operand, indices[position]!, vgprCount));
}

/** Bits 12 to 15 of `m0` tell which of the three sources and the destination add the index in bits 0 to 7. */
export function applyIndexingMode(instruction: DecodedInstruction, m0: number, vgprCount?: number): DecodedInstruction {
  const sources = instruction.operands.filter(({ desc }) => desc.role === "source");
  return replaceRegisters(instruction, (operand, position) => {
    const { desc, firstRegister } = operand;
    const sourceIndex = instruction.operands.slice(0, position).filter((other) => sources.includes(other)).length;
    const isIndexed = firstRegister >= Register.vgpr0 && getBit(m0, 12 + (desc.isDef ? 3 : sourceIndex));
    return isIndexed ? addIndex(operand, m0 & 0xff, vgprCount) : firstRegister;
  });
}
