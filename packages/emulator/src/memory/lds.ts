import type { Allocation } from "../sanitizers/bounds.ts";
import { LdsRaceDetector } from "../sanitizers/lds-races.ts";
import { allocateWords, POISON } from "./region.ts";

/** The LDS of the running work-group. */
export class Lds {
  readonly size: number;
  readonly view: DataView;
  /** The allocations of the kernel's `local` pointer arguments. */
  readonly pointers: readonly Allocation[];
  /** Absent if races are allowed, or a work-group has only one wave. */
  readonly raceDetector: LdsRaceDetector | undefined;
  readonly #words: Int32Array;

  constructor(size: number, pointers: readonly Allocation[], detectsRaces: boolean) {
    this.size = size;
    this.#words = allocateWords(size);
    this.view = new DataView(this.#words.buffer, 0, size);
    this.pointers = pointers;
    this.raceDetector = detectsRaces ? new LdsRaceDetector(size) : undefined;
  }

  poison(): void {
    this.#words.fill(POISON);
  }
}
