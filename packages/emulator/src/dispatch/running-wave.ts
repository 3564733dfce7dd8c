import type { WavefrontSize } from "@hsaco/core";
import { Register } from "@hsaco/instructions";
import type { AddressSpace } from "../memory/address-space.ts";
import { LaneBatch } from "../memory/lane-batch.ts";
import { Scratch } from "../memory/scratch.ts";
import type { Allocation } from "../sanitizers/bounds.ts";
import type { WaveClock } from "../sanitizers/lds-shadow.ts";
import { Wave } from "../semantics/wave.ts";
import type { Workgroup } from "./workgroup.ts";

/** A `sleeping` wave lets the others run first. A `waiting` wave is at a barrier. */
export type WaveStatus = "running" | "sleeping" | "waiting" | "ended";

/** The global memory of a dispatch, and the ranges that its pointer arguments refer to. */
export interface GlobalMemory {
  readonly memory: AddressSpace;
  readonly pointers: readonly Allocation[];
}

/** A wave with its position in the code and its memories. One object serves the same wave of every work-group. */
export class RunningWave extends Wave implements WaveClock {
  readonly workgroup: Workgroup;
  readonly global: GlobalMemory;
  readonly scratch: Scratch;
  status: WaveStatus = "ended";
  /** The address in the code object at which execution continues after the current basic block. */
  pc = 0;
  /** The address of the latest instruction that may have accessed LDS, or that waits at a barrier. */
  synchronizationPc = 0;
  accessEpoch = 0;
  visibleEpoch = 0;
  orderedWaves = 0;
  /** Temporary batches, for instructions that access memory for one lane or for some of the active lanes at a time. */
  readonly singleLane = new LaneBatch();
  readonly laneSubset = new LaneBatch();
  readonly #activeLanes = new LaneBatch();
  #activeLowMask = 0;
  #activeHighMask = 0;

  constructor(
    laneCount: WavefrontSize,
    index: number,
    workgroup: Workgroup,
    global: GlobalMemory,
    scratchSize: number,
  ) {
    super(laneCount, index);
    this.workgroup = workgroup;
    this.global = global;
    this.scratch = new Scratch(scratchSize, laneCount, index);
  }

  /** The clock counts executed instructions, and advances whenever it is read. */
  override readClock(): number {
    return this.workgroup.instructionCount + ++this.workgroup.clockReadCount;
  }

  /** Returns the lanes that EXEC enables. The caller may change only the batch's offsets. */
  getActiveLanes(): LaneBatch {
    const lowMask = this.words[Register.execLo]!;
    const highMask = this.getLaneMask(Register.execLo, 1);
    if (lowMask !== this.#activeLowMask || highMask !== this.#activeHighMask) {
      this.#activeLanes.selectMask(lowMask, highMask);
      this.#activeLowMask = lowMask;
      this.#activeHighMask = highMask;
    }
    return this.#activeLanes;
  }
}

/** Executes one instruction that needs more than the wave's registers. */
export type WaveStep = (wave: RunningWave) => void;
