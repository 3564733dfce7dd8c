// Detects accesses to LDS by different waves that no barrier orders.
//
// An epoch is the interval between two completions of the work-group's barrier. In most epochs, no wave writes near
// the addresses that another accesses. So an access is compared only by its address range, and logged. The log enters
// the exact shadow memory when two ranges conflict.

import { LaneBatch } from "../memory/lane-batch.ts";
import {
  ATOMICS,
  type Conflict,
  EPOCH,
  LdsShadow,
  LOADS,
  type RaceKind,
  STORES,
  type WaveClock,
} from "./lds-shadow.ts";

/** The base-2 logarithm of the size of a zone: the unit in which address ranges are compared. */
const ZONE_SHIFT = 7;
const MAX_LOGGED_ACCESS_COUNT = 4096;

/** A zone has the first fields of a shadow cell: its latest epoch, and a mask of waves for each kind of access. */
const ZONE_FIELD_COUNT = 4;

/** An access that is not yet in the shadow memory. It serves as the clock of its wave. */
class LoggedAccess implements WaveClock {
  readonly batch = new LaneBatch();
  index = 0;
  accessEpoch = 0;
  visibleEpoch = 0;
  orderedWaves = 0;
  kind: RaceKind = "load";
  size = 0;
  pairDistance = 0;
  pc = 0;
}

export class LdsRaceDetector {
  readonly #shadow: LdsShadow;
  readonly #zones: Int32Array;
  /** The first `#loggedCount` entries are the logged accesses of `#logEpoch`. The others are reused. */
  readonly #log: LoggedAccess[] = [];
  #loggedCount = 0;
  #logEpoch = 0;

  constructor(ldsSize: number) {
    this.#shadow = new LdsShadow(ldsSize);
    this.#zones = new Int32Array(((ldsSize >> ZONE_SHIFT) + 1) * ZONE_FIELD_COUNT);
  }

  /**
   * Records an access of `size` bytes by each lane of `batch`, and of as many bytes `pairDistance` further. Returns
   * false if it may conflict with an earlier one.
   */
  recordAccess(
    clock: WaveClock,
    batch: LaneBatch,
    size: number,
    kind: RaceKind,
    pc: number,
    pairDistance: number,
  ): boolean {
    const { accessEpoch, visibleEpoch } = clock;
    const mayConflict =
      kind !== "exchange" &&
      kind !== "poll" &&
      this.#markZones(clock, batch.lowestOffset, batch.highestOffset + pairDistance + size, kind);
    if (accessEpoch === visibleEpoch && accessEpoch > this.#logEpoch) {
      this.#logEpoch = accessEpoch;
      this.#loggedCount = 0;
    }
    const isInLogEpoch = accessEpoch === this.#logEpoch && visibleEpoch === this.#logEpoch;
    if (mayConflict || !isInLogEpoch || this.#loggedCount === MAX_LOGGED_ACCESS_COUNT) {
      this.#flushLog();
      return this.#recordInShadow(clock, batch, size, kind, pc, pairDistance);
    }
    const access = (this.#log[this.#loggedCount++] ??= new LoggedAccess());
    access.batch.copyOffsets(batch);
    access.index = clock.index;
    access.kind = kind;
    access.size = size;
    access.pairDistance = pairDistance;
    access.pc = pc;
    return true;
  }

  /** Finds the access that conflicts with the byte at `offset` of one for which `recordAccess` has returned false. */
  findConflict(clock: WaveClock, offset: number, kind: RaceKind): Conflict | undefined {
    return this.#shadow.findConflict(clock, offset, kind);
  }

  /** Returns the waves that have written, in this epoch, to the addresses of a recorded access. */
  findWriters(batch: LaneBatch): number {
    this.#flushLog();
    return this.#shadow.findWriters(batch);
  }

  /** Marks the zones of the bytes from `start` to `end`. Returns true if one has a conflicting access by another wave. */
  #markZones(clock: WaveClock, start: number, end: number, kind: RaceKind): boolean {
    const zones = this.#zones;
    const { accessEpoch, visibleEpoch } = clock;
    const waveBit = 1 << clock.index;
    const field = kind === "load" ? LOADS : kind === "store" ? STORES : ATOMICS;
    const loadMask = field === LOADS ? 0 : -1;
    const atomicMask = field === ATOMICS ? 0 : -1;
    const lastZone = ((end - 1) >> ZONE_SHIFT) * ZONE_FIELD_COUNT;
    let waves = 0;
    for (let zone = (start >> ZONE_SHIFT) * ZONE_FIELD_COUNT; zone <= lastZone; zone += ZONE_FIELD_COUNT) {
      const epoch = zones[zone + EPOCH]!;
      if (epoch < visibleEpoch) zones[zone + LOADS] = zones[zone + STORES] = zones[zone + ATOMICS] = 0;
      else waves |= zones[zone + STORES]! | (zones[zone + LOADS]! & loadMask) | (zones[zone + ATOMICS]! & atomicMask);
      if (epoch < accessEpoch) zones[zone + EPOCH] = accessEpoch;
      zones[zone + field]! |= waveBit;
    }
    return (waves & ~waveBit) !== 0;
  }

  #recordInShadow(
    clock: WaveClock,
    batch: LaneBatch,
    size: number,
    kind: RaceKind,
    pc: number,
    pairDistance: number,
  ): boolean {
    const isFirstOrdered = this.#shadow.recordAccess(clock, batch, size, kind, pc, 0);
    if (pairDistance === 0) return isFirstOrdered;
    return this.#shadow.recordAccess(clock, batch, size, kind, pc, pairDistance) && isFirstOrdered;
  }

  #flushLog(): void {
    for (let position = 0; position < this.#loggedCount; position++) {
      const access = this.#log[position]!;
      access.accessEpoch = access.visibleEpoch = this.#logEpoch;
      this.#recordInShadow(access, access.batch, access.size, access.kind, access.pc, access.pairDistance);
    }
    this.#loggedCount = 0;
  }
}
