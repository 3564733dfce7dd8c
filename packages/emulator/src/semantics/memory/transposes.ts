// Loads that transpose a tile among the lanes, for the operands of matrix instructions.

import type { ValueType } from "@hsaco/instructions";
import type { RunningWave, WaveStep } from "../../dispatch/running-wave.ts";
import { LaneBatch } from "../../memory/lane-batch.ts";
import { UnsupportedError } from "../step.ts";
import { getDataRegisters, type MemoryInstruction, rejectInstruction } from "./memory-instruction.ts";

/** Returns the lane and the element, as loaded, that become element `element` of `lane`. */
type Transposition = (lane: number, element: number, elementCount: number) => readonly [lane: number, element: number];

const ELEMENT_BITS: Readonly<Partial<Record<ValueType, number>>> = { u4: 4, u8: 8, u16: 16 };
const TILE_COLUMN_COUNT = 16;

/** Each 16 lanes load the rows of a tile with 16 columns, and each lane receives one column. */
const transposeLdsTile: Transposition = (lane, element, elementCount) => {
  const column = lane % TILE_COLUMN_COUNT;
  const position = element * TILE_COLUMN_COUNT + column;
  return [lane - column + Math.floor(position / elementCount), position % elementCount];
};

const GLOBAL_TRANSPOSITIONS: Readonly<Partial<Record<ValueType, Transposition>>> = {
  u16: (lane, element) => [(lane & ~7) + element, lane & 7],
  u8: (lane, element) => [(lane & ~15) + 2 * (element & 4) + ((lane & 8) >> 1) + (element & 3), lane & 7],
};

/** `load` loads the untransposed data of a batch into the result. All lanes take part unless EXEC is zero. */
export function compileTransposedLoad(
  instruction: MemoryInstruction,
  load: (wave: RunningWave, batch: LaneBatch) => void,
): WaveStep {
  const { desc, type, site } = instruction;
  const { laneCount } = site;
  const bits = ELEMENT_BITS[type] ?? rejectInstruction(instruction);
  if (desc.unit !== "lds" && laneCount !== 32) throw new UnsupportedError(`${desc.mnemonic} in wave64`);
  const transpose = desc.unit === "lds" ? transposeLdsTile : GLOBAL_TRANSPOSITIONS[type]!;
  const { index, count } = getDataRegisters(instruction);
  const elementCount = (32 * count) / bits;
  const allLanes = new LaneBatch();
  allLanes.selectMask(-1, laneCount === 64 ? -1 : 0);
  return (wave) => {
    if (wave.getActiveLanes().count === 0) return;
    load(wave, allLanes);
    const result = wave.words.subarray(index, index + count * laneCount);
    const loaded = result.slice();
    result.fill(0);
    for (let lane = 0; lane < laneCount; lane++) {
      for (let element = 0; element < elementCount; element++) {
        const [sourceLane, sourceElement] = transpose(lane, element, elementCount);
        const [sourceBit, bit] = [sourceElement * bits, element * bits];
        const value = (loaded[(sourceBit >> 5) * laneCount + sourceLane]! >>> sourceBit) & ((1 << bits) - 1);
        result[(bit >> 5) * laneCount + lane]! |= value << bit;
      }
    }
  };
}
