// Which 16-bit half of a VGPR an operand reads or overwrites.

import {
  getBitWidth,
  type InstructionDesc,
  InstructionFlag,
  type MachineInstruction,
  type OperandDesc,
  type OperandSelection,
} from "@hsaco/instructions";
import { Halves } from "./effect-list.ts";

const HALVES_BY_SELECTION: Readonly<Record<OperandSelection, number>> = {
  dword: Halves.both,
  word0: Halves.low,
  byte0: Halves.low,
  byte1: Halves.low,
  word1: Halves.high,
  byte2: Halves.high,
  byte3: Halves.high,
};

const isNarrow = ({ type, elementCount }: OperandDesc): boolean =>
  elementCount === 1 && (getBitWidth(type) ?? 32) <= 16;

/** True if some operand of `desc` may be only a part of a register. */
export const hasNarrowOperand = ({ flags, operands }: InstructionDesc): boolean =>
  (flags & InstructionFlag.sdwa) !== 0 || operands.some(isNarrow);

/** Returns the halves that `operandDesc` may read. */
export function getReadHalves({ desc, operands, modifiers }: MachineInstruction, operandDesc: OperandDesc): number {
  const operand = operands.find((candidate) => candidate.desc === operandDesc)!;
  if (operandDesc.isDef || operand.registerCount !== 1) return Halves.both;
  if (operand.sel !== "dword") return HALVES_BY_SELECTION[operand.sel];
  if (!isNarrow(operandDesc) || modifiers["op_sel"] || "op_sel_hi" in modifiers) return Halves.both;
  // A conversion may select a byte with a modifier of its own.
  if (!desc.memoryAccess) return getBitWidth(operandDesc.type) === 16 ? Halves.low : Halves.both;
  return desc.flags & InstructionFlag.usesHighHalf ? Halves.high : Halves.low;
}

/** Returns the half that the partial write `operandDesc` overwrites in every active lane, or 0 if there is none. */
export function getOverwrittenHalf(
  { desc, operands, modifiers }: MachineInstruction,
  operandDesc: OperandDesc,
): number {
  const { sel, registerCount } = operands.find((candidate) => candidate.desc === operandDesc)!;
  if (registerCount !== 1 || desc.flags & InstructionFlag.dpp) return 0;
  if (sel === "word0" || sel === "word1") return HALVES_BY_SELECTION[sel];
  if (sel !== "dword" || !isNarrow(operandDesc)) return 0;
  if (!desc.memoryAccess && (getBitWidth(operandDesc.type) !== 16 || modifiers["op_sel"])) return 0;
  return desc.flags & InstructionFlag.usesHighHalf ? Halves.high : Halves.low;
}
