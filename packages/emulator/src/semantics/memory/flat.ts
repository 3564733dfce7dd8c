// The `global_*`, `flat_*` and `scratch_*` instructions.

import { Register } from "@hsaco/instructions";
import type { RunningWave, WaveStep } from "../../dispatch/running-wave.ts";
import type { LaneBatch } from "../../memory/lane-batch.ts";
import { compileScalarRead, type ScalarReader } from "../operands.ts";
import {
  accessFlat,
  accessGlobalByAddress,
  accessGlobalByOffset,
  accessScratch,
  getFlatScratchOffset,
} from "./access.ts";
import { getLaneAddressIndex, saveLaneAddresses } from "./lane-address.ts";
import { createVectorTransfer, createWordTransfer, type MemoryInstruction } from "./memory-instruction.ts";
import type { Transfer } from "./transfers.ts";
import { compileTransposedLoad } from "./transposes.ts";

/** Accesses memory for a batch that is not empty. `index` is that of the per-lane address in `Wave.words`. */
type Accessor = (wave: RunningWave, batch: LaneBatch, index: number, offset: number, transfer: Transfer) => void;

const BLOCK_WORD_COUNT = 32;

function compileAccessor({ desc, scalarAddress, site }: MemoryInstruction): Accessor {
  const readBase: ScalarReader = scalarAddress ? compileScalarRead(scalarAddress, 0) : () => 0;
  const { space } = desc.memoryAccess!;
  if (space === "scratch") {
    return (wave, batch, index, offset, transfer) =>
      accessScratch(wave, batch, index, (offset + readBase(wave) + getFlatScratchOffset(wave)) | 0, transfer);
  }
  if (space === "flat") {
    const isPolling = site.isPolling();
    return (wave, batch, index, offset, transfer) => {
      wave.synchronizationPc = site.pc;
      accessFlat(wave, batch, index, offset, transfer, isPolling);
    };
  }
  if (!scalarAddress) return accessGlobalByAddress;
  const readBaseHigh = compileScalarRead(scalarAddress, 1);
  return (wave, batch, index, offset, transfer) =>
    accessGlobalByOffset(wave, batch, readBaseHigh(wave), readBase(wave), offset, index, transfer);
}

/** Each set bit of M0 selects one register, and the word at the same position in memory. */
function compileBlockAccess(instruction: MemoryInstruction, access: Accessor): WaveStep {
  const { vectorAddress, memoryOffset } = instruction;
  const transfers = Array.from({ length: BLOCK_WORD_COUNT }, (_, word) => createWordTransfer(instruction, word, 1));
  return (wave) => {
    const batch = wave.getActiveLanes();
    if (batch.count === 0) return;
    const index = saveLaneAddresses(wave, getLaneAddressIndex(wave, vectorAddress), vectorAddress?.registerCount ?? 1);
    for (const [word, transfer] of transfers.entries()) {
      if ((wave.words[Register.m0]! >>> word) & 1) access(wave, batch, index, memoryOffset + 4 * word, transfer);
    }
  };
}

export function compileFlatInstruction(instruction: MemoryInstruction): WaveStep {
  const { pattern, vectorAddress, memoryOffset } = instruction;
  const access = compileAccessor(instruction);
  if (pattern === "block") return compileBlockAccess(instruction, access);
  const transfer = createVectorTransfer(instruction);
  const laneStride = pattern === "laneIndexed" ? 4 : 0;
  const accessLanes = (wave: RunningWave, batch: LaneBatch): void =>
    access(wave, batch, getLaneAddressIndex(wave, vectorAddress, laneStride), memoryOffset, transfer);
  if (pattern === "transposed") return compileTransposedLoad(instruction, accessLanes);
  return (wave) => {
    const batch = wave.getActiveLanes();
    if (batch.count > 0)
      access(wave, batch, getLaneAddressIndex(wave, vectorAddress, laneStride), memoryOffset, transfer);
  };
}
