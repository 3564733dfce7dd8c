// The modes that change which waits an instruction needs.

import type { Processor } from "@hsaco/core";
import { InstructionFlag, type MachineInstruction } from "@hsaco/instructions";
import { type BasicBlock, type MachineFunction, solveDataflow } from "@hsaco/machine-code";
import { FAMILY_COUNTERS } from "./counters.ts";

export const Mode = Object.freeze({
  /** Expert scheduling mode is enabled on some path. */
  expert: 1,
  /** It is disabled on some path. */
  interlocked: 2,
  /** `s_set_gpr_idx_on` is in effect on some path. */
  indexesVgprs: 4,
} as const);

/** The hardware register `SCHED_MODE`, whose two lowest bits select the scheduling mode. */
const SCHEDULING_MODE_REGISTER = 26;
const SCHEDULING_MODE_MASK = 3;
const EXPERT_SCHEDULING_MODE = 2;

function applyHardwareRegisterWrite(modes: number, { modifiers, operands }: MachineInstruction): number {
  if (modifiers["hwreg_id"] !== SCHEDULING_MODE_REGISTER || modifiers["hwreg_offset"] !== 0) return modes;
  const value = operands.at(-1)!;
  const otherModes = modes & Mode.indexesVgprs;
  if (value.kind !== "immediate") return otherModes | Mode.expert | Mode.interlocked;
  return (
    otherModes | ((value.value & SCHEDULING_MODE_MASK) === EXPERT_SCHEDULING_MODE ? Mode.expert : Mode.interlocked)
  );
}

/** Returns the `Mode` bits before each instruction, or `undefined` if no instruction can leave the default mode. */
export function computeModes(machineFunction: MachineFunction, { family }: Processor): Uint8Array | undefined {
  const { instructionList, flags } = machineFunction;
  const hasSchedulingModes = FAMILY_COUNTERS[family].hasSplitCounters;
  if (!hasSchedulingModes && !(flags & InstructionFlag.indexesVgprs)) return undefined;
  const modesByIndex = new Uint8Array(instructionList.count);
  const transfer = ({ startIndex, endIndex }: BasicBlock, entryModes: number): number => {
    let modes = entryModes;
    for (let index = startIndex; index < endIndex; index++) {
      modesByIndex[index] = modes;
      const { operation } = instructionList.getDesc(index);
      if (operation === "enableVgprIndexing") modes |= Mode.indexesVgprs;
      else if (operation === "disableVgprIndexing") modes &= ~Mode.indexesVgprs;
      else if (operation === "setHardwareRegister" && hasSchedulingModes)
        modes = applyHardwareRegisterWrite(modes, instructionList.decode(index));
    }
    return modes;
  };
  const join = (current: number, incoming: number): number => current | incoming;
  solveDataflow(machineFunction, {
    direction: "forward",
    defersBackEdges: true,
    boundaryState: Mode.interlocked,
    join,
    transfer,
  });
  return modesByIndex;
}
