import { alignUp } from "@hsaco/core";
import { SCRATCH_HIGH } from "./address-space.ts";
import { allocateWords, POISON } from "./region.ts";

/**
 * The scratch memory of one wave. The hardware interleaves the words of the lanes; here the bytes of each lane are
 * consecutive, and `findLaneOffset` converts the addresses that the code computes.
 */
export class Scratch {
  /** The bytes of each lane. */
  readonly size: number;
  /** The distance in `view` between two lanes. */
  readonly laneStride: number;
  /** The wave's offset from the start of the dispatch's scratch memory, which is also the low word of its address. */
  readonly waveOffset: number;
  readonly view: DataView;
  /** The end offset, within a lane, of the bytes that were accessed since `poison`. */
  usedSize: number;
  readonly #laneCount: number;
  readonly #words: Int32Array;

  constructor(size: number, laneCount: number, waveIndex: number) {
    this.size = size;
    this.laneStride = alignUp(size, 4);
    this.waveOffset = waveIndex * laneCount * this.laneStride;
    this.usedSize = size;
    this.#laneCount = laneCount;
    this.#words = allocateWords(laneCount * this.laneStride);
    this.view = new DataView(this.#words.buffer);
  }

  /** Returns the offset within each lane that a wave-level address stands for, or `undefined` if it is not one. */
  findLaneOffset(high: number, low: number): number | undefined {
    const distance = (low - this.waveOffset) | 0;
    return high === SCRATCH_HIGH && distance % (4 * this.#laneCount) === 0 ? distance / this.#laneCount : undefined;
  }

  poison(): void {
    if (this.usedSize === 0) return;
    const wordCount = Math.ceil(this.usedSize / 4);
    for (let start = 0; start < this.#words.length; start += this.laneStride / 4)
      this.#words.fill(POISON, start, start + wordCount);
    this.usedSize = 0;
  }
}
