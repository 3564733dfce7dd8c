// The lanes of VGPRs in which code keeps scalar values.

import { MAX_LANE_COUNT } from "@hsaco/core";
import type { RegisterId } from "@hsaco/instructions";
import type { InstructionList } from "./instruction-list.ts";
import { getFirstRegister, getOperandIndex } from "./register-access.ts";

/** A `v_writelane_b32` or `v_readlane_b32` between a scalar register and a constant lane. */
export interface LaneTransfer {
  readonly scalarRegister: RegisterId;
  readonly vgpr: RegisterId;
  /** Identifies the VGPR and the lane. */
  readonly slot: number;
}

/** The instruction at `index` must have the operation `readLane` or `writeLane`. */
export function findLaneTransfer(list: InstructionList, index: number): LaneTransfer | undefined {
  const start = list.getAccessStart(index);
  if (list.getExplicitAccessEnd(index) !== start + 2 || getOperandIndex(list.accesses[start + 1]!) !== 1)
    return undefined;
  const { desc, operands } = list.decode(index);
  const lane = operands[2]!;
  if (lane.kind !== "immediate" || lane.encoding === "inlineFloat") return undefined;
  const isWrite = desc.operation === "writeLane";
  const vgpr = getFirstRegister(list.accesses[isWrite ? start : start + 1]!);
  const scalarRegister = getFirstRegister(list.accesses[isWrite ? start + 1 : start]!);
  return { scalarRegister, vgpr, slot: vgpr * MAX_LANE_COUNT + (lane.value & (MAX_LANE_COUNT - 1)) };
}
