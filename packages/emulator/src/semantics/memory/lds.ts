// The `ds_*` instructions that access LDS, and the LDS side of loads into LDS.

import { Register } from "@hsaco/instructions";
import type { WaveStep } from "../../dispatch/running-wave.ts";
import { getFamilyProperties } from "../../families.ts";
import { getVectorIndex } from "../operands.ts";
import { createAtomic, getAtomicWordCount } from "./atomics.ts";
import { fillLaneOffsets, getLaneAddressIndex, saveLaneAddresses } from "./lane-address.ts";
import { accessLds, type LdsWordLoad, loadFromLds } from "./lds-access.ts";
import {
  createInstructionAtomic,
  createVectorTransfer,
  createWordTransfer,
  getDataRegisters,
  type MemoryInstruction,
  TemporaryRegister,
} from "./memory-instruction.ts";
import { createWordLoad, createWordStore, type Transfer } from "./transfers.ts";
import { compileTransposedLoad } from "./transposes.ts";
import { createWordLayout } from "./word-access.ts";

/** Returns the bits of M0 that hold an LDS address. */
const getM0AddressMask = ({ site }: MemoryInstruction): number =>
  site.processor.lds.size > 2 ** 16 ? 0x3ffff : 0xffff;

/** Creates the transfer of the first (0) or the second (1) address of a pair. */
function createPairTransfer(instruction: MemoryInstruction, position: number, wordCount: number): Transfer {
  const { desc, data, site } = instruction;
  if (desc.operation === "load") return createWordTransfer(instruction, position * wordCount, wordCount);
  const dataIndex = getVectorIndex(data[position]!, site.laneCount);
  if (desc.operation === "store") return createWordStore(dataIndex, wordCount);
  const resultIndex = (TemporaryRegister.data + position * wordCount) * site.laneCount;
  return createInstructionAtomic(instruction, site.laneCount, { dataIndex, resultIndex });
}

/** Returns a step that uses `loadFromLds` where that applies, and `plainStep` elsewhere. */
function addFastLoad(
  { vectorAddress, site }: MemoryInstruction,
  offset: number,
  load: LdsWordLoad,
  plainStep: WaveStep,
): WaveStep {
  const { pc, laneCount } = site;
  const index = getVectorIndex(vectorAddress!, laneCount);
  return (wave) => {
    const batch = wave.getActiveLanes();
    if (!batch.isPrefix) return plainStep(wave);
    wave.synchronizationPc = pc;
    loadFromLds(wave, batch, index, offset, load);
  };
}

function compilePairAccess(instruction: MemoryInstruction): WaveStep {
  const { desc, type, pattern, modifiers, result, site } = instruction;
  const { laneCount, pc } = site;
  const wordCount = getAtomicWordCount(type);
  const scale = 4 * wordCount * (pattern === "pair" ? 1 : 64);
  const [firstOffset, secondOffset] = [scale * modifiers["offset0"]!, scale * modifiers["offset1"]!];
  const [first, second] = [
    createPairTransfer(instruction, 0, wordCount),
    createPairTransfer(instruction, 1, wordCount),
  ];
  const addressIndex = getVectorIndex(instruction.vectorAddress!, laneCount);
  const resultIndex = result ? getVectorIndex(result, laneCount) : -1;
  const overwritesAddress = addressIndex >= resultIndex && addressIndex < resultIndex + wordCount * laneCount;
  // If both offsets are equal, a store writes only its first operand.
  const skipsSecond = desc.operation === "store" && firstOffset === secondOffset;
  const isExchange = desc.operation === "atomic";
  const plainStep: WaveStep = (wave) => {
    const batch = wave.getActiveLanes();
    const index = overwritesAddress ? saveLaneAddresses(wave, addressIndex, 1) : addressIndex;
    if (batch.count === 0) return;
    wave.synchronizationPc = pc;
    accessLds(wave, batch, index, firstOffset, first);
    if (!skipsSecond) accessLds(wave, batch, index, secondOffset, second);
    if (!isExchange) return;
    // The result may overlap the data, so it is written last.
    for (const lane of batch.lanes.subarray(0, batch.count)) {
      for (let word = lane; word < 2 * wordCount * laneCount; word += laneCount)
        wave.words[resultIndex + word] = wave.words[TemporaryRegister.data * laneCount + word]!;
    }
  };
  const pairDistance = secondOffset - firstOffset;
  if (desc.operation !== "load" || pairDistance <= 0) return plainStep;
  const layout = createWordLayout(
    resultIndex,
    wordCount === 1 ? [0, pairDistance] : [0, 4, pairDistance, pairDistance + 4],
  );
  return addFastLoad(instruction, firstOffset, { layout, transfers: [first, second], pairDistance }, plainStep);
}

/** Adds the number of active lanes to a counter, or subtracts it, and returns its old value to every active lane. */
function compileCounterUpdate(instruction: MemoryInstruction): WaveStep {
  const { pattern, memoryOffset, site } = instruction;
  const dataIndex = TemporaryRegister.data * site.laneCount;
  const resultIndex = getDataRegisters(instruction).index;
  const operation = pattern === "append" ? "add" : "subtract";
  const transfer = createAtomic(
    { operation, type: "u32", dataIndex, extraIndex: dataIndex, resultIndex, flushesDenormals: () => false },
    site.laneCount,
  );
  const baseMask = getFamilyProperties(site.processor).hasCounterBase ? getM0AddressMask(instruction) : 0;
  return (wave) => {
    const { words } = wave;
    const { lanes, count } = wave.getActiveLanes();
    if (count === 0) return;
    const firstLane = lanes[0]!;
    words[dataIndex + firstLane] = count;
    wave.synchronizationPc = site.pc;
    const offset = (words[Register.m0]! & baseMask) + memoryOffset;
    accessLds(wave, wave.laneSubset.selectLane(firstLane, 0), fillLaneOffsets(wave, 0), offset, transfer);
    for (const lane of lanes.subarray(1, count)) words[resultIndex + lane] = words[resultIndex + firstLane]!;
  };
}

/** Accesses LDS at M0, plus the instruction's offset, plus `laneStride` times the index of the lane. */
function compileLaneIndexedAccess(instruction: MemoryInstruction, transfer: Transfer, laneStride: number): WaveStep {
  const { memoryOffset, site } = instruction;
  const baseMask = getM0AddressMask(instruction);
  return (wave) => {
    const batch = wave.getActiveLanes();
    if (batch.count === 0) return;
    wave.synchronizationPc = site.pc;
    const offset = (wave.words[Register.m0]! & baseMask) + memoryOffset;
    accessLds(wave, batch, fillLaneOffsets(wave, laneStride), offset, transfer);
  };
}

export function compileLdsInstruction(instruction: MemoryInstruction): WaveStep {
  const { pattern, vectorAddress, memoryOffset, site } = instruction;
  if (pattern === "pair" || pattern === "pairStride64") return compilePairAccess(instruction);
  if (pattern === "append" || pattern === "consume") return compileCounterUpdate(instruction);
  const transfer = createVectorTransfer(instruction);
  if (pattern === "laneIndexed") return compileLaneIndexedAccess(instruction, transfer, 4);
  const { pc } = site;
  if (pattern === "transposed") {
    return compileTransposedLoad(instruction, (wave, batch) => {
      wave.synchronizationPc = pc;
      accessLds(wave, batch, getLaneAddressIndex(wave, vectorAddress), memoryOffset, transfer);
    });
  }
  const index = getVectorIndex(vectorAddress!, site.laneCount);
  const isPolling = site.isPolling();
  const plainStep: WaveStep = (wave) => {
    const batch = wave.getActiveLanes();
    wave.synchronizationPc = pc;
    if (batch.count > 0) accessLds(wave, batch, index, memoryOffset, transfer, isPolling);
  };
  const layout = transfer.kind === "load" && !isPolling ? transfer.wordLayout : undefined;
  return layout
    ? addFastLoad(instruction, memoryOffset, { layout, transfers: [transfer], pairDistance: 0 }, plainStep)
    : plainStep;
}

/** Combines `memoryStep`, which loads or stores the temporary data registers, with their transfer to or from LDS. */
export function compileLdsTransfer(instruction: MemoryInstruction, memoryStep: WaveStep): WaveStep {
  const { index, count } = getDataRegisters(instruction);
  const isLoad = instruction.desc.operation === "load";
  const transfer = isLoad ? createWordStore(index, count) : createWordLoad(index, count);
  // A transfer of three words leaves the fourth word of each lane unchanged.
  const ldsStep = compileLaneIndexedAccess(instruction, transfer, count === 1 ? 4 : 16);
  const [first, second] = isLoad ? [memoryStep, ldsStep] : [ldsStep, memoryStep];
  return (wave) => {
    first(wave);
    second(wave);
  };
}
