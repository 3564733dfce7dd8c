import type { Operand } from "@hsaco/instructions";
import { getVectorIndex } from "../operands.ts";
import type { Wave } from "../wave.ts";
import { TemporaryRegister } from "./memory-instruction.ts";

/** Writes `laneStride * lane` to each lane of a temporary register, and returns its index in `Wave.words`. */
export function fillLaneOffsets({ words, laneCount }: Wave, laneStride: number): number {
  const index = TemporaryRegister.address * laneCount;
  for (let lane = 0; lane < laneCount; lane++) words[index + lane] = laneStride * lane;
  return index;
}

/** Returns the index in `Wave.words` of the per-lane part of an address: `operand`, or else `laneStride * lane`. */
export function getLaneAddressIndex(wave: Wave, operand: Operand | undefined, laneStride = 0): number {
  return operand ? getVectorIndex(operand, wave.laneCount) : fillLaneOffsets(wave, laneStride);
}

/** Copies `count` address registers to temporary ones, for an instruction that may overwrite them while it runs. */
export function saveLaneAddresses({ words, laneCount }: Wave, index: number, count: number): number {
  const copyIndex = TemporaryRegister.address * laneCount;
  for (let word = 0; word < count * laneCount; word++) words[copyIndex + word] = words[index + word]!;
  return copyIndex;
}
