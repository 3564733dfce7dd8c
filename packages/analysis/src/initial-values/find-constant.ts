import { INDEXING_FLAGS, InstructionFlag, Register, type RegisterId } from "@hsaco/instructions";
import { AccessFlag, type BasicBlock, type InstructionList, overlapsRegisters } from "@hsaco/machine-code";
import { findInteger } from "./abstract-value.ts";

/** The number of instructions that `findConstant` searches, which keeps its callers linear. */
const MAX_CONSTANT_DISTANCE = 32;
const GLOBAL_EFFECT_FLAGS = InstructionFlag.changesControlFlow | INDEXING_FLAGS;
const PARTIAL_MOVE_FLAGS = InstructionFlag.dpp | InstructionFlag.sdwa;

/** Returns the constant that was moved into `register` shortly before the instruction at `useIndex` of `block`. */
export function findConstant(
  list: InstructionList,
  block: BasicBlock,
  useIndex: number,
  register: RegisterId,
): number | undefined {
  for (let index = useIndex - 1; index >= Math.max(block.startIndex, useIndex - MAX_CONSTANT_DISTANCE); index--) {
    const { flags, operation, type } = list.getDesc(index);
    if (flags & GLOBAL_EFFECT_FLAGS) return undefined;
    for (let position = list.getAccessStart(index), end = list.getAccessEnd(index); position < end; position++) {
      const access = list.accesses[position]!;
      if (!(access & AccessFlag.def)) continue;
      if (overlapsRegisters(access, Register.execLo, 2)) return undefined;
      if (!overlapsRegisters(access, register, 1)) continue;
      const isDwordMove = operation === "move" && (type === "b32" || type === "i32") && !(flags & PARTIAL_MOVE_FLAGS);
      return isDwordMove ? findInteger(list.decode(index).operands[1]) : undefined;
    }
  }
  return undefined;
}
