// Checked accesses to each kind of memory. The address of a lane is the value at `index + lane` of `Wave.words`, plus a
// uniform part.

import { Register } from "@hsaco/instructions";
import type { RunningWave } from "../../dispatch/running-wave.ts";
import { PRIVATE_APERTURE_HIGH, SHARED_APERTURE_HIGH } from "../../memory/address-space.ts";
import type { LaneBatch } from "../../memory/lane-batch.ts";
import { computeCarry, joinAddress, type Region } from "../../memory/region.ts";
import { validateAlignment } from "../../sanitizers/alignment.ts";
import { createGlobalFault, createScratchFault } from "../../sanitizers/bounds.ts";
import { Fault } from "../../sanitizers/fault.ts";
import { accessLds } from "./lds-access.ts";
import type { Transfer } from "./transfers.ts";
import { type LaneAddresses, loadWords, storeWords } from "./word-access.ts";

function applyGlobal(wave: RunningWave, region: Region, batch: LaneBatch, transfer: Transfer): void {
  validateAlignment(transfer, batch, region.low);
  transfer.apply(wave, region.view, batch);
  if (transfer.kind === "load" || transfer.kind === "store") return;
  // A lock in global memory can order accesses to LDS.
  wave.workgroup.globalAtomicWaves |= 1 << wave.index;
  if (transfer.kind === "exchange") wave.orderedWaves |= wave.workgroup.globalAtomicWaves;
}

/** Accesses global memory for one lane, at `offset` bytes from the address in `high` and `low`. */
export function accessGlobalLane(
  wave: RunningWave,
  lane: number,
  high: number,
  low: number,
  offset: number,
  transfer: Transfer,
): void {
  const addressHigh = (high + computeCarry(low, offset)) | 0;
  const addressLow = (low + offset) | 0;
  const region = wave.global.memory.findRegion(addressHigh, addressLow, transfer.size, transfer.kind !== "load");
  if (!region) throw createGlobalFault(wave.global, transfer, addressHigh, addressLow, lane);
  applyGlobal(wave, region, wave.singleLane.selectLane(lane, addressLow - region.low), transfer);
}

/** Accesses `region` for the first lanes of `batch` that are in it. Returns their number. */
function accessRegion(
  wave: RunningWave,
  batch: LaneBatch,
  region: Region,
  addresses: LaneAddresses,
  transfer: Transfer,
): number {
  const { wordLayout, kind } = transfer;
  if (wordLayout && batch.isPrefix) {
    return kind === "load"
      ? loadWords(wave, region.view, batch.count, addresses, wordLayout)
      : storeWords(wave, region.view, batch.count, addresses, wordLayout);
  }
  const { index, addend, maxOffset, guardIndex, guardMask, guardValue } = addresses;
  const isInRegion =
    (batch.findDifferingBits(wave.words, guardIndex, guardValue) & guardMask) === 0 &&
    batch.computeOffsets(wave.words, index, addend, maxOffset);
  if (isInRegion) applyGlobal(wave, region, batch, transfer);
  return isInRegion ? batch.count : 0;
}

/** Accesses global memory at a uniform 64-bit base, plus `offset`, plus an unsigned 32-bit offset for each lane. */
export function accessGlobalByOffset(
  wave: RunningWave,
  batch: LaneBatch,
  high: number,
  low: number,
  offset: number,
  index: number,
  transfer: Transfer,
): void {
  const { words } = wave;
  const { lanes, count } = batch;
  const firstLow = (low + offset + words[index + lanes[0]!]!) | 0;
  const region = wave.global.memory.findRegion(high, firstLow, transfer.size, transfer.kind !== "load");
  let position = 0;
  // Modulo 2^32, the sum of a lane's offset and the addend is exact if both are below 2^31.
  const addend = region ? (low >>> 0) + offset - region.low : Infinity;
  if (region && addend < 2 ** 31) {
    const maxOffset = region.size - transfer.size;
    const addresses = { index, addend: addend | 0, maxOffset, guardIndex: index, guardMask: 1 << 31, guardValue: 0 };
    position = accessRegion(wave, batch, region, addresses, transfer);
  }
  for (; position < count; position++) {
    const lane = lanes[position]!;
    accessGlobalLane(wave, lane, high, low, offset + (words[index + lane]! >>> 0), transfer);
  }
}

/** Accesses global memory at a 64-bit address for each lane, plus `offset`. */
export function accessGlobalByAddress(
  wave: RunningWave,
  batch: LaneBatch,
  index: number,
  offset: number,
  transfer: Transfer,
): void {
  const { words } = wave;
  const { lanes, count } = batch;
  const highIndex = index + wave.laneCount;
  const high = words[highIndex + lanes[0]!]!;
  const firstLow = (words[index + lanes[0]!]! + offset) | 0;
  const region = wave.global.memory.findRegion(high, firstLow, transfer.size, transfer.kind !== "load");
  let position = 0;
  if (region) {
    const [addend, maxOffset] = [(offset - region.low) | 0, region.size - transfer.size];
    const addresses = { index, addend, maxOffset, guardIndex: highIndex, guardMask: -1, guardValue: high };
    position = accessRegion(wave, batch, region, addresses, transfer);
  }
  for (; position < count; position++) {
    const lane = lanes[position]!;
    accessGlobalLane(wave, lane, words[highIndex + lane]!, words[index + lane]!, offset, transfer);
  }
}

/** Accesses each lane's own scratch memory. */
export function accessScratch(
  wave: RunningWave,
  batch: LaneBatch,
  index: number,
  offset: number,
  transfer: Transfer,
): void {
  const { scratch } = wave;
  const { lanes, offsets, count } = batch;
  const maxOffset = scratch.size - transfer.size;
  if (!batch.computeOffsets(wave.words, index, offset, maxOffset)) {
    const lane = batch.findLaneOutside(maxOffset)!;
    throw createScratchFault(scratch.size, transfer, offsets[lane]!, lane);
  }
  validateAlignment(transfer, batch);
  const { laneStride } = scratch;
  for (let position = 0; position < count; position++) {
    const lane = lanes[position]!;
    offsets[lane] = (offsets[lane]! + Math.imul(lane, laneStride)) | 0;
  }
  scratch.usedSize = Math.max(scratch.usedSize, batch.highestOffset + transfer.size);
  transfer.apply(wave, scratch.view, batch);
}

/** Returns the offset that FLAT_SCRATCH adds to each lane's scratch address. Throws unless it points into scratch. */
export function getFlatScratchOffset({ words, scratch }: RunningWave): number {
  const high = words[Register.flatScratchHi]!;
  const low = words[Register.flatScratchLo]!;
  const offset = scratch.findLaneOffset(high, low);
  if (offset !== undefined) return offset;
  const address = joinAddress(high, low).toString(16);
  throw new Fault(
    "out-of-bounds",
    `FLAT_SCRATCH is 0x${address}, which is not an address in the wave's scratch memory`,
  );
}

/** Accesses the memory that the high word of each lane's address selects: LDS, scratch or global memory. */
export function accessFlat(
  wave: RunningWave,
  batch: LaneBatch,
  index: number,
  offset: number,
  transfer: Transfer,
  isPolling: boolean,
): void {
  const highIndex = index + wave.laneCount;
  const high = wave.words[highIndex + batch.lanes[0]!]!;
  if (batch.findDifferingBits(wave.words, highIndex, high) !== 0) {
    for (const lane of batch.lanes.slice(0, batch.count))
      accessFlat(wave, wave.laneSubset.selectLane(lane, 0), index, offset, transfer, isPolling);
  } else if (high === SHARED_APERTURE_HIGH) accessLds(wave, batch, index, offset, transfer, isPolling);
  else if (high === PRIVATE_APERTURE_HIGH)
    accessScratch(wave, batch, index, offset + getFlatScratchOffset(wave), transfer);
  else accessGlobalByAddress(wave, batch, index, offset, transfer);
}
