// The fast path of word loads and stores: one pass computes, checks and accesses the address of each lane. It applies
// if the active lanes are consecutive from lane 0, and stops at the first lane that the plain path must handle.
//
// Each `| 0` spares V8 an overflow check.

import type { LaneBatch } from "../../memory/lane-batch.ts";
import type { Wave } from "../wave.ts";

/** A transfer of 1 to 4 consecutive registers. */
export interface WordLayout {
  /** The index in `Wave.words` of lane 0 of the first register. */
  readonly index: number;
  readonly wordCount: number;
  /** The byte offsets from a lane's address of the second to the fourth word. The first is at the address. */
  readonly offset1: number;
  readonly offset2: number;
  readonly offset3: number;
}

export function createWordLayout(index: number, offsets: readonly number[]): WordLayout {
  const [, offset1 = 0, offset2 = 0, offset3 = 0] = offsets;
  return { index, wordCount: offsets.length, offset1, offset2, offset3 };
}

/** The addresses of an access to one region. The byte offset of a lane is `words[index + lane] + addend`. */
export interface LaneAddresses {
  index: number;
  addend: number;
  maxOffset: number;
  /** A lane is in the region only if `words[guardIndex + lane] & guardMask` equals `guardValue`. */
  guardIndex: number;
  guardMask: number;
  guardValue: number;
}

/** Loads lanes 0 to `count - 1`. Returns the number of lanes that it loaded. */
export function loadWords(
  { words, laneCount }: Wave,
  view: DataView,
  count: number,
  addresses: LaneAddresses,
  layout: WordLayout,
): number {
  const { index: addressIndex, addend, maxOffset, guardIndex, guardMask, guardValue } = addresses;
  const { index, wordCount, offset1, offset2, offset3 } = layout;
  let lane = 0;
  if (wordCount === 1) {
    for (; lane < count; lane++) {
      const offset = (words[(addressIndex + lane) | 0]! + addend) | 0;
      if (offset >>> 0 > maxOffset >>> 0 || (words[(guardIndex + lane) | 0]! & guardMask) !== guardValue) break;
      words[(index + lane) | 0] = view.getInt32(offset, true);
    }
    return lane;
  }
  for (; lane < count; lane++) {
    const offset = (words[(addressIndex + lane) | 0]! + addend) | 0;
    if (offset >>> 0 > maxOffset >>> 0 || (words[(guardIndex + lane) | 0]! & guardMask) !== guardValue) break;
    const position = (index + lane) | 0;
    words[position] = view.getInt32(offset, true);
    words[(position + laneCount) | 0] = view.getInt32((offset + offset1) | 0, true);
    if (wordCount > 2) words[(position + 2 * laneCount) | 0] = view.getInt32((offset + offset2) | 0, true);
    if (wordCount > 3) words[(position + 3 * laneCount) | 0] = view.getInt32((offset + offset3) | 0, true);
  }
  return lane;
}

/** Stores lanes 0 to `count - 1`. Returns the number of lanes that it stored. */
export function storeWords(
  { words, laneCount }: Wave,
  view: DataView,
  count: number,
  addresses: LaneAddresses,
  layout: WordLayout,
): number {
  const { index: addressIndex, addend, maxOffset, guardIndex, guardMask, guardValue } = addresses;
  const { index, wordCount, offset1, offset2, offset3 } = layout;
  let lane = 0;
  for (; lane < count; lane++) {
    const offset = (words[(addressIndex + lane) | 0]! + addend) | 0;
    if (offset >>> 0 > maxOffset >>> 0 || (words[(guardIndex + lane) | 0]! & guardMask) !== guardValue) break;
    const position = (index + lane) | 0;
    view.setInt32(offset, words[position]!, true);
    if (wordCount === 1) continue;
    view.setInt32((offset + offset1) | 0, words[(position + laneCount) | 0]!, true);
    if (wordCount > 2) view.setInt32((offset + offset2) | 0, words[(position + 2 * laneCount) | 0]!, true);
    if (wordCount > 3) view.setInt32((offset + offset3) | 0, words[(position + 3 * laneCount) | 0]!, true);
  }
  return lane;
}

/**
 * Like `loadWords` for LDS, but also sets the offsets of `batch` and their range, for the race detector. It stops only
 * at a lane that is out of range.
 */
export function loadLdsWords(
  { words, laneCount }: Wave,
  view: DataView,
  batch: LaneBatch,
  addressIndex: number,
  addend: number,
  maxOffset: number,
  { index, wordCount, offset1, offset2, offset3 }: WordLayout,
): number {
  const { offsets, count } = batch;
  // A branch in the loop costs more than a load, so words are loaded in pairs, and an odd last word twice.
  const secondIndex = wordCount > 1 ? index + laneCount : index;
  let lowestOffset = maxOffset;
  let highestOffset = 0;
  for (let lane = 0; lane < count; lane++) {
    const offset = (words[(addressIndex + lane) | 0]! + addend) | 0;
    if (offset >>> 0 > maxOffset >>> 0) return lane;
    offsets[lane] = offset;
    if (offset < lowestOffset) lowestOffset = offset;
    if (offset > highestOffset) highestOffset = offset;
    words[(index + lane) | 0] = view.getInt32(offset, true);
    words[(secondIndex + lane) | 0] = view.getInt32((offset + offset1) | 0, true);
  }
  batch.lowestOffset = lowestOffset;
  batch.highestOffset = highestOffset;
  if (wordCount <= 2) return count;
  const thirdIndex = index + 2 * laneCount;
  const lastIndex = index + (wordCount - 1) * laneCount;
  const lastOffset = wordCount > 3 ? offset3 : offset2;
  for (let lane = 0; lane < count; lane++) {
    const offset = offsets[lane]!;
    words[(thirdIndex + lane) | 0] = view.getInt32((offset + offset2) | 0, true);
    words[(lastIndex + lane) | 0] = view.getInt32((offset + lastOffset) | 0, true);
  }
  return count;
}
