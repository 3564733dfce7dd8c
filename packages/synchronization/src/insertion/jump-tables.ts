// A jump by a multiple of a run-time index relies on the size of each case, which no label or relocation records.

import { InstructionFlag, type OperationClass } from "@hsaco/instructions";
import type { BasicBlock, InstructionList, MachineFunction } from "@hsaco/machine-code";

const SCALING_OPERATIONS: ReadonlySet<OperationClass> = new Set(["multiply", "shiftLeft", "shiftLeftAdd"]);

/**
 * Returns the program counter that `block` reads, if the block also scales a scalar after its last load. A load after
 * that would be the load of a target, which labels keep correct.
 */
function findStridedJumpBase(
  instructionList: InstructionList,
  { startIndex, endIndex }: BasicBlock,
): number | undefined {
  let pcOffset: number | undefined;
  let scalesIndex = false;
  for (let index = startIndex; index < endIndex - 1; index++) {
    const { flags, unit, operation } = instructionList.getDesc(index);
    if (flags & InstructionFlag.readsPc) pcOffset = instructionList.getOffset(index + 1);
    if (operation === "load") scalesIndex = false;
    else scalesIndex ||= unit === "salu" && SCALING_OPERATIONS.has(operation);
  }
  return scalesIndex ? pcOffset : undefined;
}

/**
 * Returns the ascending offsets whose distances must not change, if the function jumps into a table of code with a
 * fixed stride. Those are the cases, which no known path reaches, or the ends of one sequence that has all of them.
 */
export function listJumpTableOffsets(machineFunction: MachineFunction): number[] {
  const { exits, entryBlocks, instructionList, pcRelativeAddresses } = machineFunction;
  for (const { kind, block } of exits) {
    const pcOffset = kind === "unknownJump" ? findStridedJumpBase(instructionList, block!) : undefined;
    if (pcOffset === undefined) continue;
    const cases = entryBlocks.filter(({ index }) => index > block!.index);
    const offsets = cases.length === 1 ? [cases[0]!.offset, cases[0]!.lastOffset] : cases.map(({ offset }) => offset);
    // The distance to the table can be corrected only if it is added to the program counter as a constant.
    return pcRelativeAddresses.some((address) => address.pcOffset === pcOffset) ? offsets : [pcOffset, ...offsets];
  }
  return [];
}
