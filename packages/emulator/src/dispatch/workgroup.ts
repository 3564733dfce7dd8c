import type { Lds } from "../memory/lds.ts";
import type { WaveClock } from "../sanitizers/lds-shadow.ts";

/** A value for each of the dimensions x, y and z. */
export type Vector3 = readonly [number, number, number];

/** The state that the waves of the running work-group share. One object serves every work-group of a dispatch. */
export class Workgroup {
  readonly lds: Lds;
  id: Vector3 = [0, 0, 0];
  /** The work-items in each dimension, which are fewer in a partial work-group. */
  size: Vector3 = [0, 0, 0];
  /** The waves that have not ended. Only these take part in the barrier, as in the hardware. */
  memberCount = 0;
  /** The signals that the barrier has received since it last completed. */
  signalCount = 0;
  /** Advances when the barrier completes, and for each work-group. */
  epoch = 0;
  /** The waves that have made an atomic access to global memory in this epoch. */
  globalAtomicWaves = 0;
  /** The instructions that the dispatch has executed, up to the current time slice. It also serves as the clock. */
  instructionCount = 0;
  clockReadCount = 0;

  constructor(lds: Lds) {
    this.lds = lds;
  }

  start(id: Vector3, size: Vector3, waveCount: number): void {
    this.id = id;
    this.size = size;
    this.memberCount = waveCount;
    // A wave of the previous work-group may have ended between a signal and its wait, one epoch ahead.
    this.epoch++;
    this.#advanceEpoch();
    this.lds.poison();
  }

  /** Orders all accesses of the earlier epochs before the later accesses of `wave`. */
  synchronize(wave: WaveClock): void {
    wave.visibleEpoch = this.epoch;
    wave.accessEpoch = Math.max(wave.accessEpoch, this.epoch);
    wave.orderedWaves = 1 << wave.index;
  }

  signalBarrier(wave: WaveClock): void {
    wave.accessEpoch = this.epoch + 1;
    if (++this.signalCount >= this.memberCount) this.#advanceEpoch();
  }

  /** Ends the barrier wait of `wave`, if the barrier has completed since its previous one. */
  tryPassBarrier(wave: WaveClock): boolean {
    if (this.epoch === wave.visibleEpoch) return false;
    this.synchronize(wave);
    return true;
  }

  removeMember(wave: WaveClock): void {
    this.memberCount--;
    if (wave.accessEpoch > this.epoch) this.signalCount--;
    if (this.signalCount > 0 && this.signalCount >= this.memberCount) this.#advanceEpoch();
  }

  #advanceEpoch(): void {
    this.epoch++;
    this.signalCount = 0;
    this.globalAtomicWaves = 0;
  }
}
