import { areRangesEqual } from "./format.ts";

interface CacheEntry<Value> {
  readonly start: number;
  readonly size: number;
  readonly value: Value;
}

/** Caches a value for the content of a non-empty range of one buffer. A hash collision evicts the older entry. */
export class ByteRangeCache<Value> {
  readonly #view: DataView;
  readonly #entriesByHash = new Map<number, CacheEntry<Value>>();

  constructor(view: DataView) {
    this.#view = view;
  }

  get(start: number, end: number): Value | undefined {
    const entry = this.#entriesByHash.get(this.#computeHash(start, end));
    const isHit = entry?.size === end - start && areRangesEqual(this.#view, start, this.#view, entry.start, entry.size);
    return isHit ? entry.value : undefined;
  }

  set(start: number, end: number, value: Value): Value {
    this.#entriesByHash.set(this.#computeHash(start, end), { start, size: end - start, value });
    return value;
  }

  /** The result has 30 bits, so that V8 stores it unboxed. */
  #computeHash(start: number, end: number): number {
    const view = this.#view;
    let hash = 0;
    let offset = start;
    for (; offset + 4 <= end; offset += 4) hash = Math.imul(hash ^ (hash >>> 15) ^ view.getInt32(offset), 0x9e3779b1);
    for (; offset < end; offset++) hash = Math.imul(hash ^ view.getUint8(offset), 0x9e3779b1);
    return hash >>> 2;
  }
}
