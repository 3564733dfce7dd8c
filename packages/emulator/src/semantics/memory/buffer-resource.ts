// The 128-bit buffer resource descriptor, with its rules for addresses and ranges.

import type { Processor } from "@hsaco/core";
import { type FamilyProperties, getFamilyProperties } from "../../families.ts";
import { SCRATCH_HIGH } from "../../memory/address-space.ts";

// The bit offsets of the fields in the descriptor's second and fourth words.
const STRIDE_BIT = 16;
const SWIZZLE_BIT = 30;
const FORMAT_BIT = 12;
const DATA_FORMAT_BIT = 15;
const STRIDE_SCALE_BIT = 18;
const INDEX_STRIDE_BIT = 21;
const ADD_LANE_BIT = 23;
const RANGE_MODE_BIT = 28;

/** The values of `OOB_SELECT`. gfx9 derives the mode from the other fields and from the instruction. */
const RangeMode = { indexAndOffset: 0, index: 1, nonEmpty: 2, raw: 3, none: 4 } as const;

const STRIDE_WIDTH = 14;
const MIN_INDEX_STRIDE = 8;
const STRIDE_SCALES = [1, 4, 8, 32];

/** A decoded descriptor. One object serves every execution of an instruction. */
export class BufferResource {
  high = 0;
  low = 0;
  stride = 0;
  recordCount = 0;
  /** The format as a typed buffer instruction encodes it. */
  format = 0;
  /** The source of each component of a formatted load, in 3 bits each. */
  componentSelectors = 0;
  /** True if the lane's index is added to the record index. */
  addsLane = false;
  /** The size in bytes of the elements that a swizzled buffer interleaves; 0 if it is not swizzled. */
  elementSize = 0;
  /** The number of records whose elements are interleaved. */
  indexStride = 0;
  /** False if the format is invalid, so that every access is out of range. */
  isBound = false;
  #rangeMode: number = RangeMode.raw;
  readonly #family: FamilyProperties;
  readonly #isFormatted: boolean;

  /** `isFormatted` is true for an instruction that converts its data. */
  constructor(processor: Processor, isFormatted = false) {
    this.#isFormatted = isFormatted;
    this.#family = getFamilyProperties(processor);
  }

  /** Decodes the four words at `index`. `hasIndex` is true if the instruction supplies a record index. */
  decode(words: Int32Array, index: number, hasIndex: boolean): void {
    const { hasUnifiedBufferFormat, bufferFormatWidth, hasSwizzleElementSize, hasBufferStrideScale } = this.#family;
    const addressWord = words[index + 1]!;
    const flags = words[index + 3]!;
    const swizzle = addressWord >>> SWIZZLE_BIT;
    this.low = words[index]!;
    this.high = addressWord & 0xffff;
    this.stride = (addressWord >>> STRIDE_BIT) & ((1 << STRIDE_WIDTH) - 1);
    if (hasBufferStrideScale) this.stride *= STRIDE_SCALES[(flags >> STRIDE_SCALE_BIT) & 3]!;
    this.recordCount = words[index + 2]! >>> 0;
    this.componentSelectors = flags & 0xfff;
    this.addsLane = ((flags >> ADD_LANE_BIT) & 1) === 1;
    // In gfx9, the field of the data format then extends the stride.
    if (this.addsLane && !hasUnifiedBufferFormat && !this.#isFormatted)
      this.stride |= ((flags >> DATA_FORMAT_BIT) & 0xf) << STRIDE_WIDTH;
    this.indexStride = MIN_INDEX_STRIDE << ((flags >> INDEX_STRIDE_BIT) & 3);
    this.elementSize = hasSwizzleElementSize ? swizzle && 2 << swizzle : (swizzle & 2) * 2;
    const format = (flags >> FORMAT_BIT) & ((1 << bufferFormatWidth) - 1);
    // A gfx9 descriptor has the number format below the data format, and an instruction has it above.
    this.format = hasUnifiedBufferFormat ? format : (format >> 3) | ((format & 7) << 4);
    this.isBound = this.addsLane || (hasUnifiedBufferFormat ? format : format >> 3) !== 0;
    this.#rangeMode = hasUnifiedBufferFormat ? (flags >> RANGE_MODE_BIT) & 3 : this.#deriveRangeMode(hasIndex);
  }

  #deriveRangeMode(hasIndex: boolean): number {
    if (this.addsLane && !hasIndex) return RangeMode.none;
    if (!hasIndex || this.stride === 0) return RangeMode.raw;
    return this.elementSize ? RangeMode.indexAndOffset : RangeMode.index;
  }

  /** True if the descriptor interleaves the words of the lanes in scratch memory, as the runtime's does. */
  isScratch(laneCount: number): boolean {
    return this.high === SCRATCH_HIGH && this.addsLane && this.elementSize === 4 && this.indexStride === laneCount;
  }

  /** Returns the size in bytes of a buffer that is a plain range of bytes, and 0 for any other. */
  getRawSize(): number {
    const isRaw = this.isBound && this.#rangeMode === RangeMode.raw && this.elementSize === 0 && !this.addsLane;
    return isRaw ? this.recordCount : 0;
  }

  /** True if the bytes of record `index` up to `endOffset` are in range. Only a raw buffer counts `scalarOffset`. */
  isInRange(index: number, endOffset: number, scalarOffset: number): boolean {
    const mode = this.#rangeMode;
    if (mode === RangeMode.raw && !(this.elementSize && this.stride))
      return endOffset + scalarOffset <= this.recordCount;
    if (mode === RangeMode.none) return true;
    if (mode === RangeMode.nonEmpty) return this.recordCount !== 0;
    return index < this.recordCount && (mode === RangeMode.index || endOffset <= this.stride);
  }

  /** Returns the distance from the base address to byte `offset` of record `index`, with `scalarOffset`. */
  computeOffset(index: number, offset: number, scalarOffset: number): number {
    if (this.elementSize === 0) return scalarOffset + ((Math.imul(index, this.stride) + offset) >>> 0);
    return this.#family.swizzlesScalarOffset
      ? this.#swizzleOffset(index, (offset + scalarOffset) >>> 0)
      : scalarOffset + this.#swizzleOffset(index, offset);
  }

  #swizzleOffset(index: number, offset: number): number {
    const { stride, elementSize, indexStride } = this;
    const [indexInGroup, offsetInElement] = [index % indexStride, offset % elementSize];
    const groupOffset = (index - indexInGroup) * stride + (offset - offsetInElement) * indexStride;
    return (groupOffset + indexInGroup * elementSize + offsetInElement) >>> 0;
  }
}

/** Encodes the private segment buffer that the runtime passes. Only gfx9 and gfx10 have one. */
export function encodeScratchResource(laneCount: number): number[] {
  const indexStride = Math.log2(laneCount / MIN_INDEX_STRIDE);
  const flags = (indexStride << INDEX_STRIDE_BIT) | (1 << ADD_LANE_BIT) | (RangeMode.nonEmpty << RANGE_MODE_BIT);
  return [0, SCRATCH_HIGH | (2 << SWIZZLE_BIT), -1, flags];
}
