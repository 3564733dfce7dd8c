import { MAX_LANE_COUNT } from "@hsaco/core";

const MAX_INT32 = 2 ** 31 - 1;
const ALL_LANES = Uint8Array.from({ length: MAX_LANE_COUNT }, (_, lane) => lane);

/** The lanes that take part in one access to one memory, with the byte offset of each in that memory. */
export class LaneBatch {
  /** The first `count` entries are lane indices, in ascending order. */
  readonly lanes = ALL_LANES.slice();
  /** Indexed by lane. */
  readonly offsets = new Int32Array(MAX_LANE_COUNT);
  count = 0;
  /** The range of the offsets, as `computeOffsets` sets it. */
  lowestOffset = 0;
  highestOffset = 0;

  /** True if the batch is not empty, and its lanes are consecutive from lane 0. */
  get isPrefix(): boolean {
    return this.count > 0 && this.lanes[this.count - 1] === this.count - 1;
  }

  /** Selects the lanes of a lane mask. */
  selectMask(lowMask: number, highMask: number): void {
    const { lanes } = this;
    let count = 0;
    for (let mask = lowMask; mask !== 0; mask &= mask - 1) lanes[count++] = 31 - Math.clz32(mask & -mask);
    for (let mask = highMask; mask !== 0; mask &= mask - 1) lanes[count++] = 63 - Math.clz32(mask & -mask);
    this.count = count;
  }

  selectLane(lane: number, offset: number): this {
    this.lanes[0] = lane;
    this.offsets[lane] = offset;
    this.count = 1;
    return this;
  }

  /**
   * Sets the offset of each lane to `words[index + lane] + addend`, modulo 2^32. Returns true if all are from 0 to
   * `maxOffset`.
   */
  computeOffsets(words: Int32Array, index: number, addend: number, maxOffset: number): boolean {
    const { lanes, offsets, count } = this;
    let lowestOffset = MAX_INT32;
    let highestOffset = 0;
    for (let position = 0; position < count; position++) {
      const lane = lanes[position]!;
      const offset = (words[(index + lane) | 0]! + addend) | 0;
      offsets[lane] = offset;
      if (offset < lowestOffset) lowestOffset = offset;
      if (offset > highestOffset) highestOffset = offset;
    }
    this.lowestOffset = lowestOffset;
    this.highestOffset = highestOffset;
    return lowestOffset >= 0 && highestOffset <= maxOffset;
  }

  /** Copies the offsets of the lanes of `source` to consecutive lanes. This batch must not have selected any lanes. */
  copyOffsets(source: LaneBatch): void {
    const { lanes, offsets, count } = source;
    if (source.isPrefix) this.offsets.set(offsets);
    else for (let position = 0; position < count; position++) this.offsets[position] = offsets[lanes[position]!]!;
    this.count = count;
  }

  addToOffsets(addend: number): void {
    const { lanes, offsets, count } = this;
    for (let position = 0; position < count; position++) offsets[lanes[position]!]! += addend;
  }

  /** Returns the bitwise OR of `words[index + lane] ^ value` over the lanes. */
  findDifferingBits(words: Int32Array, index: number, value: number): number {
    const { lanes, count } = this;
    let bits = 0;
    for (let position = 0; position < count; position++) bits |= words[(index + lanes[position]!) | 0]! ^ value;
    return bits;
  }

  /** Returns the first lane whose offset is not from 0 to `maxOffset`. */
  findLaneOutside(maxOffset: number): number | undefined {
    return this.lanes.subarray(0, this.count).find((lane) => this.offsets[lane]! >>> 0 > maxOffset);
  }
}
