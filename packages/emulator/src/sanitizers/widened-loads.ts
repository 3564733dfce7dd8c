// A compiler widens a scalar load to a power of two, and may copy or spill the excess words, but never computes with
// them. That tells a widened load from one that is out of bounds.

import type { DecodedInstruction, OperationClass, RegisterId } from "@hsaco/instructions";

/** The instructions after the load that are searched. */
const MAX_INSTRUCTION_COUNT = 256;

const COPYING_OPERATIONS: ReadonlySet<OperationClass> = new Set(["move", "writeLane"] as const);

/** Returns true if the straight-line code after `pc` computes with the value that `register` then has. */
export function isComputedWith(
  register: RegisterId,
  pc: number,
  decode: (pc: number) => DecodedInstruction | undefined,
): boolean {
  let address = pc + decode(pc)!.size;
  for (let count = 0, instruction; count < MAX_INSTRUCTION_COUNT && (instruction = decode(address)); count++) {
    const { desc, size } = instruction;
    const operands = instruction.operands.filter(
      ({ firstRegister, registerCount }) => register >= firstRegister && register < firstRegister + registerCount,
    );
    const isSource = operands.some((operand) => operand.desc.role === "source" && operand.registerCount === 1);
    // Either half of a dual instruction may be a move.
    if (isSource && ![desc, ...desc.components].some(({ operation }) => COPYING_OPERATIONS.has(operation))) return true;
    if (operands.some((operand) => operand.desc.isDef) || desc.controlFlow !== "next") return false;
    address += size;
  }
  return false;
}
