// The shadow memory of the race detector. For each granule of LDS, a cell holds its latest epoch and, for each kind of
// access, the mask of the waves that made one in that epoch.

import type { LaneBatch } from "../memory/lane-batch.ts";
import type { AccessKind } from "./bounds.ts";

/** The synchronization state of a wave. */
export interface WaveClock {
  /** The wave's index in its work-group, below 32. */
  readonly index: number;
  /** The epoch of the wave's accesses. It advances when the wave signals the barrier. */
  accessEpoch: number;
  /** All accesses of earlier epochs are ordered before the wave's. It advances when a barrier wait ends. */
  visibleEpoch: number;
  /** The wave itself, and those that it has synchronized with through memory since `visibleEpoch` advanced. */
  orderedWaves: number;
}

/** `poll` is a load in a spin loop, which is how an atomic load of a flag is compiled. */
export type RaceKind = AccessKind | "poll";

/** The earlier access of a race. */
export interface Conflict {
  readonly kind: AccessKind;
  readonly waveIndex: number;
  /** The address of its instruction, if it is known. */
  readonly pc: number | undefined;
}

// The fields of a cell. `FIRST_ACCESS` fields further than a mask is the wave and the instruction of its first access.
export const EPOCH = 0;
export const LOADS = 1;
export const STORES = 2;
export const ATOMICS = 3;
const EXCHANGES = 4;
const FIRST_ACCESS = 4;
const CELL_SHIFT = 3;
const WAVE_INDEX_BITS = 5;

const KINDS_BY_FIELD = [undefined, "load", "store", "atomic", "exchange"] as const;

/**
 * The field that records each kind of access, and the fields that it conflicts with. An exchange conflicts with
 * nothing, since the loads and stores around locks and compare-and-swap loops are atomic in the source.
 */
const RULES: ReadonlyMap<RaceKind, { readonly field: number; readonly conflicts: readonly number[] }> = new Map([
  ["load", { field: LOADS, conflicts: [STORES, ATOMICS] }],
  ["store", { field: STORES, conflicts: [STORES, LOADS, ATOMICS] }],
  ["atomic", { field: ATOMICS, conflicts: [STORES, LOADS] }],
  ["exchange", { field: EXCHANGES, conflicts: [] }],
  ["poll", { field: EXCHANGES, conflicts: [] }],
] as const);

export class LdsShadow {
  /** The base-2 logarithm of the granule. It decreases when an access is not a whole number of granules. */
  #granuleShift = 2;
  #cells: Int32Array;

  constructor(ldsSize: number) {
    this.#cells = new Int32Array(Math.ceil(ldsSize / 4) << CELL_SHIFT);
  }

  /**
   * Records an access of `size` bytes by each lane of `batch`, `addend` bytes after its offset. Returns false if it may
   * conflict with an earlier one.
   */
  recordAccess(clock: WaveClock, batch: LaneBatch, size: number, kind: RaceKind, pc: number, addend: number): boolean {
    const { lanes, offsets, count } = batch;
    const addressBits = size | addend | batch.findDifferingBits(offsets, 0, 0);
    while (addressBits & ((1 << this.#granuleShift) - 1)) this.#halveGranule();
    const cells = this.#cells;
    const scale = CELL_SHIFT - this.#granuleShift;
    const { field, conflicts } = RULES.get(kind)!;
    const { accessEpoch, visibleEpoch } = clock;
    const waveBit = 1 << clock.index;
    const firstAccess = (pc << (WAVE_INDEX_BITS - 2)) | clock.index;
    const loadMask = field === LOADS ? 0 : -1;
    const atomicMask = field === ATOMICS ? 0 : -1;
    let concurrentWaves = 0;
    let previousStart = -1;
    for (let position = 0; position < count; position++) {
      const start = (offsets[lanes[position]!]! + addend) << scale;
      if (start === previousStart) continue;
      previousStart = start;
      for (let cell = start, end = start + (size << scale); cell < end; cell += 1 << CELL_SHIFT) {
        const epoch = cells[cell + EPOCH]!;
        if (epoch >= visibleEpoch) {
          concurrentWaves |=
            cells[cell + STORES]! | (cells[cell + ATOMICS]! & atomicMask) | (cells[cell + LOADS]! & loadMask);
          // Between its barrier signal and wait, a wave is in a later epoch than waves that have not signaled.
          if (epoch !== accessEpoch) continue;
        } else {
          cells[cell + EPOCH] = accessEpoch;
          cells[cell + LOADS] = cells[cell + STORES] = cells[cell + ATOMICS] = cells[cell + EXCHANGES] = 0;
        }
        const mask = cells[cell + field]!;
        if (mask === 0 && field !== EXCHANGES) cells[cell + field + FIRST_ACCESS] = firstAccess;
        cells[cell + field] = mask | waveBit;
      }
    }
    return conflicts.length === 0 || (concurrentWaves & ~clock.orderedWaves) === 0;
  }

  /** Finds the access that conflicts with a recorded access to the byte at `offset`. */
  findConflict(clock: WaveClock, offset: number, kind: RaceKind): Conflict | undefined {
    const cells = this.#cells;
    const cell = (offset >> this.#granuleShift) << CELL_SHIFT;
    // If this wave stored the value that other waves stored, it loads that value in any order.
    const hasStored = (cells[cell + STORES]! >>> clock.index) & 1;
    for (const field of RULES.get(kind)!.conflicts) {
      const waves = cells[cell + field]! & ~clock.orderedWaves;
      if (waves === 0 || (kind === "load" && field === STORES && hasStored)) continue;
      const firstAccess = cells[cell + field + FIRST_ACCESS]!;
      const firstWave = firstAccess & ((1 << WAVE_INDEX_BITS) - 1);
      const isFirst = (waves >>> firstWave) & 1;
      return {
        kind: KINDS_BY_FIELD[field]!,
        waveIndex: isFirst ? firstWave : 31 - Math.clz32(waves),
        pc: isFirst ? (firstAccess >>> WAVE_INDEX_BITS) * 4 : undefined,
      };
    }
    return undefined;
  }

  /** Returns the waves that have written, in this epoch, to the addresses of a recorded access. */
  findWriters({ lanes, offsets, count }: LaneBatch): number {
    const cells = this.#cells;
    let waves = 0;
    for (let position = 0; position < count; position++) {
      const cell = (offsets[lanes[position]!]! >> this.#granuleShift) << CELL_SHIFT;
      waves |= cells[cell + STORES]! | cells[cell + ATOMICS]! | cells[cell + EXCHANGES]!;
    }
    return waves;
  }

  #halveGranule(): void {
    const cells = this.#cells;
    const cellSize = 1 << CELL_SHIFT;
    this.#cells = new Int32Array(2 * cells.length);
    for (let cell = 0; cell < cells.length; cell += cellSize) {
      const fields = cells.subarray(cell, cell + cellSize);
      this.#cells.set(fields, 2 * cell);
      this.#cells.set(fields, 2 * cell + cellSize);
    }
    this.#granuleShift--;
  }
}
