// The processor families that the emulator supports, and how they differ outside the ALU.

import type { Processor, ProcessorFamily } from "@hsaco/core";

export interface FamilyProperties {
  /** A buffer resource has one format and an `OOB_SELECT` field, in place of a data and a number format. */
  readonly hasUnifiedBufferFormat: boolean;
  readonly bufferFormatWidth: number;
  /** Both swizzle bits of a buffer resource select the element size. Otherwise the upper one enables 4-byte elements. */
  readonly hasSwizzleElementSize: boolean;
  readonly hasBufferStrideScale: boolean;
  /** The scalar offset of a swizzled buffer is swizzled too. Otherwise it is added to the base address. */
  readonly swizzlesScalarOffset: boolean;
  /** `ds_permute_b32` and `ds_bpermute_b32` treat each half of a wave64 separately. */
  readonly permutesHalves: boolean;
  /** `ds_append` and `ds_consume` add M0 to their offset. */
  readonly hasCounterBase: boolean;
  /** An atomic addition of float32 values in global memory flushes denormals. */
  readonly flushesAtomicAdd: boolean;
  readonly hasVgprDeallocation: boolean;
  /** The work-group info SGPR holds the wave's index. */
  readonly hasWaveIndexInInfo: boolean;
}

const gfx9: FamilyProperties = {
  hasUnifiedBufferFormat: false,
  bufferFormatWidth: 7,
  hasSwizzleElementSize: false,
  hasBufferStrideScale: false,
  swizzlesScalarOffset: false,
  permutesHalves: false,
  hasCounterBase: true,
  flushesAtomicAdd: true,
  hasVgprDeallocation: false,
  hasWaveIndexInInfo: false,
};
const gfx94: FamilyProperties = { ...gfx9, flushesAtomicAdd: false };
const gfx10: FamilyProperties = {
  ...gfx94,
  hasUnifiedBufferFormat: true,
  permutesHalves: true,
  hasWaveIndexInInfo: true,
};
const gfx11: FamilyProperties = {
  ...gfx10,
  bufferFormatWidth: 6,
  hasSwizzleElementSize: true,
  hasVgprDeallocation: true,
};
const gfx12: FamilyProperties = {
  ...gfx11,
  hasBufferStrideScale: true,
  swizzlesScalarOffset: true,
  permutesHalves: false,
  hasCounterBase: false,
};

const FAMILIES: Readonly<Partial<Record<ProcessorFamily, FamilyProperties>>> = {
  gfx9,
  gfx90a: gfx9,
  gfx94,
  "gfx10.1": gfx10,
  "gfx10.3": gfx10,
  gfx11,
  gfx12,
};

export function isProcessorSupported(processor: Processor): boolean {
  return processor.instructionSet !== undefined && FAMILIES[processor.family] !== undefined;
}

/** `processor` must be supported. */
export function getFamilyProperties(processor: Processor): FamilyProperties {
  return FAMILIES[processor.family]!;
}
