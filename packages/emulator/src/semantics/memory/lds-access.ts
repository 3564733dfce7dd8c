// Accesses to LDS, checked for bounds and races.

import type { RunningWave } from "../../dispatch/running-wave.ts";
import type { LaneBatch } from "../../memory/lane-batch.ts";
import { validateAlignment } from "../../sanitizers/alignment.ts";
import { createLdsFault, describeNearestAllocation, formatAccess } from "../../sanitizers/bounds.ts";
import { Fault } from "../../sanitizers/fault.ts";
import type { LdsRaceDetector } from "../../sanitizers/lds-races.ts";
import type { Conflict } from "../../sanitizers/lds-shadow.ts";
import type { Transfer } from "./transfers.ts";
import { loadLdsWords, type WordLayout } from "./word-access.ts";

function createRaceFault(
  wave: RunningWave,
  transfer: Transfer,
  lane: number,
  offset: number,
  conflict: Conflict,
): Fault {
  const { kind, waveIndex, pc } = conflict;
  const otherAccess = kind === "load" || kind === "store" ? `a ${kind}` : "an atomic operation";
  const position = describeNearestAllocation(wave.workgroup.lds.pointers, BigInt(offset));
  const message = `${formatAccess(transfer)} at LDS address ${offset} races with ${otherAccess} by wave ${waveIndex}, with no barrier between them${position}`;
  const related = pc === undefined ? undefined : { pc, description: `wave ${waveIndex} accessed it with` };
  return new Fault("lds-race", message, { lane, related });
}

/** Applies `transfer` one lane at a time, and throws for the first race. A store that changes no byte is harmless. */
function applyWithRaceCheck(wave: RunningWave, batch: LaneBatch, transfer: Transfer, detector: LdsRaceDetector): void {
  const { view } = wave.workgroup.lds;
  const { kind, size } = transfer;
  const oldBytes = new Uint8Array(size);
  for (let position = 0; position < batch.count; position++) {
    const lane = batch.lanes[position]!;
    const offset = batch.offsets[lane]!;
    for (let byte = 0; byte < size; byte++) oldBytes[byte] = view.getUint8(offset + byte);
    transfer.apply(wave, view, wave.singleLane.selectLane(lane, offset));
    for (let byte = 0; byte < size; byte++) {
      if (kind === "store" && oldBytes[byte] === view.getUint8(offset + byte)) continue;
      const conflict = detector.findConflict(wave, offset + byte, kind);
      if (conflict) throw createRaceFault(wave, transfer, lane, offset, conflict);
    }
  }
}

/** Accesses LDS at `words[index + lane] + offset`. The instruction's address must be in `wave.synchronizationPc`. */
export function accessLds(
  wave: RunningWave,
  batch: LaneBatch,
  index: number,
  offset: number,
  transfer: Transfer,
  isPolling = false,
): void {
  const { lds } = wave.workgroup;
  const { raceDetector } = lds;
  const maxOffset = lds.size - transfer.size;
  if (!batch.computeOffsets(wave.words, index, offset, maxOffset)) {
    const lane = batch.findLaneOutside(maxOffset)!;
    throw createLdsFault(lds, transfer, batch.offsets[lane]!, lane);
  }
  validateAlignment(transfer, batch);
  if (!raceDetector) return transfer.apply(wave, lds.view, batch);
  const kind = isPolling ? "poll" : transfer.kind;
  if (raceDetector.recordAccess(wave, batch, transfer.size, kind, wave.synchronizationPc, 0))
    transfer.apply(wave, lds.view, batch);
  else applyWithRaceCheck(wave, batch, transfer, raceDetector);
  // A wave that observes another wave's write atomically may rely on all that wave did before.
  if (isPolling || transfer.returnsValue) wave.orderedWaves |= raceDetector.findWriters(batch);
}

/** A load of whole registers from one address, or from a pair of addresses. */
export interface LdsWordLoad {
  readonly layout: WordLayout;
  /** The transfers at a lane's address and, for a pair, `pairDistance` bytes further. */
  readonly transfers: readonly Transfer[];
  readonly pairDistance: number;
}

/** The fast path of `accessLds` for `load`. The lanes of `batch` must be consecutive from lane 0. */
export function loadFromLds(
  wave: RunningWave,
  batch: LaneBatch,
  index: number,
  offset: number,
  load: LdsWordLoad,
): void {
  const { lds } = wave.workgroup;
  const { raceDetector } = lds;
  const { layout, transfers, pairDistance } = load;
  const { size } = transfers[0]!;
  const maxOffset = lds.size - size - pairDistance;
  const lane = maxOffset < 0 ? 0 : loadLdsWords(wave, lds.view, batch, index, offset, maxOffset, layout);
  if (lane < batch.count) {
    const address = (wave.words[index + lane]! + offset) | 0;
    throw createLdsFault(
      lds,
      transfers[0]!,
      (address >>> 0) + size > lds.size ? address : address + pairDistance,
      lane,
    );
  }
  if (!raceDetector || raceDetector.recordAccess(wave, batch, size, "load", wave.synchronizationPc, pairDistance))
    return;
  for (const transfer of transfers) {
    applyWithRaceCheck(wave, batch, transfer, raceDetector);
    batch.addToOffsets(pairDistance);
  }
}
