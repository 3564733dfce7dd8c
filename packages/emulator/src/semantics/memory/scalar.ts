// The scalar memory instructions.

import type { RunningWave, WaveStep } from "../../dispatch/running-wave.ts";
import { computeCarry, POISON } from "../../memory/region.ts";
import { createGlobalFault } from "../../sanitizers/bounds.ts";
import { compileScalarRead, getScalarDestination, type ScalarReader } from "../operands.ts";
import type { InstructionSite } from "../site.ts";
import { accessGlobalLane } from "./access.ts";
import { BufferResource } from "./buffer-resource.ts";
import { createInstructionAtomic, type MemoryInstruction } from "./memory-instruction.ts";
import { createNarrowLoad, createTransfer, NARROW_SIZES, type Transfer } from "./transfers.ts";

/** Accesses the first `size` bytes of the instruction's data, at an aligned address. */
type ScalarAccessor = (wave: RunningWave, high: number, low: number, size: number) => void;

/**
 * Compilers widen a load to a word, or to the next power of two, and ignore the excess. So a load may extend past its
 * buffer if it begins a word or more than half of it is inside, and no excess word is used. The excess is poison.
 */
function compileWidenedLoad(index: number, site: InstructionSite): ScalarAccessor {
  const isUsedByRegister = new Map<number, boolean>();
  const isUsed = (register: number): boolean => isUsedByRegister.getOrInsertComputed(register, site.isComputedWith);
  return (wave, high, low, size) => {
    const region = wave.global.memory.findRegion(high, low, size === 4 ? 1 : (size >> 1) + 1, false);
    const bytes = region?.bytes.subarray(low - region.low);
    const words = new Int32Array(size / 4).fill(POISON);
    if (!bytes || words.some((_, word) => 4 * word >= bytes.length && isUsed(index + word)))
      throw createGlobalFault(wave.global, { kind: "load", size }, high, low);
    new Uint8Array(words.buffer).set(bytes);
    wave.words.set(words, index);
  };
}

function compileWordLoad(index: number, site: InstructionSite): ScalarAccessor {
  const loadWidened = compileWidenedLoad(index, site);
  return (wave, high, low, size) => {
    const { words } = wave;
    const region = wave.global.memory.findRegion(high, low, size, false);
    if (!region) return loadWidened(wave, high, low, size);
    const { view } = region;
    const offset = (low - region.low) | 0;
    for (let byte = 0; byte < size; byte += 4) words[index + (byte >> 2)] = view.getInt32(offset + byte, true);
  };
}

function createScalarStore(index: number, size: number): Transfer {
  return createTransfer("store", size, ({ words }, view, { offsets }) => {
    for (let byte = 0; byte < size; byte += 4) view.setInt32(offsets[0]! + byte, words[index + (byte >> 2)]!, true);
  });
}

/** Returns the accessor and the size of the whole access. A transfer treats the SGPRs as lane 0. */
function compileAccessor(instruction: MemoryInstruction): [ScalarAccessor, number] {
  const { desc, type, result, data, site } = instruction;
  if (desc.operation === "store") {
    const index = data[0]!.firstRegister;
    return [
      (wave, high, low, size) => accessGlobalLane(wave, 0, high, low, 0, createScalarStore(index, size)),
      4 * data[0]!.registerCount,
    ];
  }
  if (desc.operation === "load" && !NARROW_SIZES[type])
    return [compileWordLoad(getScalarDestination(result!), site), 4 * result!.registerCount];
  const transfer =
    desc.operation === "load"
      ? createNarrowLoad(getScalarDestination(result!), instruction, false)
      : createInstructionAtomic(instruction, 1);
  return [(wave, high, low) => accessGlobalLane(wave, 0, high, low, 0, transfer), transfer.size];
}

export function compileScalarMemoryInstruction(instruction: MemoryInstruction): WaveStep {
  const { desc, result, scalarAddress, scalarOffset, memoryOffset, site } = instruction;
  const [access, size] = compileAccessor(instruction);
  // The low bits of an address are ignored.
  const alignmentMask = -Math.min(size, 4);
  const readOffset: ScalarReader = scalarOffset ? compileScalarRead(scalarOffset) : () => 0;
  if (scalarAddress) {
    const index = scalarAddress.firstRegister;
    return (wave) => {
      const low = wave.words[index]!;
      const offset = (readOffset(wave) >>> 0) + memoryOffset;
      access(wave, (wave.words[index + 1]! + computeCarry(low, offset)) | 0, (low + offset) & alignmentMask, size);
    };
  }
  const resource = new BufferResource(site.processor);
  const unitSize = desc.operation === "atomic" ? size : -alignmentMask;
  return (wave) => {
    resource.decode(wave.words, instruction.resource!.firstRegister, false);
    const { high, low, stride, recordCount } = resource;
    const offset = (((readOffset(wave) >>> 0) + memoryOffset) & alignmentMask) >>> 0;
    const remainingSize = Math.max((stride || 1) * recordCount - offset, 0);
    const sizeInRange = Math.min(size, remainingSize - (remainingSize % unitSize));
    if (sizeInRange > 0) access(wave, high + computeCarry(low, offset), (low + offset) & alignmentMask, sizeInRange);
    if (!result) return;
    // The words that are out of range are 0.
    const index = getScalarDestination(result);
    wave.words.fill(0, index + Math.ceil(sizeInRange / 4), index + Math.ceil(size / 4));
  };
}
