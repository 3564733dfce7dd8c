// The `ds_*` instructions that move data between lanes without accessing LDS.

import type { WaveStep } from "../../dispatch/running-wave.ts";
import { getFamilyProperties } from "../../families.ts";
import { getVectorIndex } from "../operands.ts";
import type { Wave } from "../wave.ts";
import { type MemoryInstruction, TemporaryRegister } from "./memory-instruction.ts";

// The first offset of each swizzle mode. Lower offsets hold an AND, an OR and an XOR mask.
const QUAD_MODE = 0x8000;
const ROTATE_MODE = 0xc000;
const FFT_MODE = 0xe000;
const ROTATES_RIGHT = 1 << 10;

const splitLaneBits = (value: number): number[] => [0, 1, 2, 3, 4].map((bit) => (value >> bit) & 1);

/** Returns the lane that `lane` reads, both within a group of 32. */
function getSwizzledLane(offset: number, lane: number): number {
  const [lowField, middleField, highField] = [offset & 31, (offset >> 5) & 31, (offset >> 10) & 31];
  if (offset >= FFT_MODE) {
    const reversedLane = splitLaneBits(lane).reduce((value, bit) => 2 * value + bit);
    return (reversedLane >> splitLaneBits(lowField).filter(Boolean).length) | (lane & lowField);
  }
  if (offset >= ROTATE_MODE)
    return (lane & lowField) | ((lane + (offset & ROTATES_RIGHT ? -middleField : middleField)) & ~lowField & 31);
  if (offset >= QUAD_MODE) return (lane & ~3) | ((offset >> (2 * (lane & 3))) & 3);
  return ((lane & lowField) | middleField) ^ highField;
}

/** Compiles the function that gives the other lane of each lane's exchange. */
function compileLaneSelector(instruction: MemoryInstruction): (wave: Wave, lane: number) => number {
  const { pattern, modifiers, vectorAddress, memoryOffset, site } = instruction;
  const { laneCount, processor } = site;
  if (pattern === "swizzle") {
    const offset = modifiers["offset"]!;
    const lanes = Uint8Array.from({ length: laneCount }, (_, lane) => (lane & 32) | getSwizzledLane(offset, lane & 31));
    return (_wave, lane) => lanes[lane]!;
  }
  const laneMask = getFamilyProperties(processor).permutesHalves ? 31 : laneCount - 1;
  const index = getVectorIndex(vectorAddress!, laneCount);
  return ({ words }, lane) => (lane & ~laneMask) | (((words[index + lane]! + memoryOffset) >> 2) & laneMask);
}

/** A lane receives 0 if its source is inactive, or if no lane sends it a value. */
export function compilePermute(instruction: MemoryInstruction): WaveStep {
  const { pattern, data, result, site } = instruction;
  const { laneCount } = site;
  const selectLane = compileLaneSelector(instruction);
  const [dataIndex, resultIndex] = [getVectorIndex(data[0]!, laneCount), getVectorIndex(result!, laneCount)];
  const temporaryIndex = TemporaryRegister.data * laneCount;
  const isForward = pattern === "permute";
  const readsInactiveLanes = pattern === "backwardPermuteInactive";
  return (wave) => {
    const { words } = wave;
    const { lanes, count } = wave.getActiveLanes();
    words.fill(0, temporaryIndex, temporaryIndex + laneCount);
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const otherLane = selectLane(wave, lane);
      if (isForward) words[temporaryIndex + otherLane] = words[dataIndex + lane]!;
      else if (readsInactiveLanes || wave.isLaneActive(otherLane))
        words[temporaryIndex + lane] = words[dataIndex + otherLane]!;
    }
    for (let position = 0; position < count; position++)
      words[resultIndex + lanes[position]!] = words[temporaryIndex + lanes[position]!]!;
  };
}
