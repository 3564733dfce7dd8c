import type { Processor, WavefrontSize } from "@hsaco/core";
import type { DecodedInstruction } from "@hsaco/instructions";
import type { Wave } from "./wave.ts";

/** Executes one instruction on a wave. It keeps no state of a wave, so all waves share it. */
export type Step = (wave: Wave) => void;

/** What an instruction is compiled for. */
export interface ExecutionTarget {
  readonly processor: Processor;
  readonly laneCount: WavefrontSize;
  /** The allocated VGPRs, which bound register indexing. Default: all. */
  readonly vgprCount?: number;
}

export type InstructionCompiler = (instruction: DecodedInstruction, target: ExecutionTarget) => Step;

export function sequenceSteps(...steps: Step[]): Step {
  return (wave) => {
    for (const step of steps) step(wave);
  };
}

/**
 * Thrown while an instruction is compiled or executed, if the emulator lacks the instruction, one of its operands or
 * the current mode. The execution loop adds the location.
 */
export class UnsupportedError extends Error {
  /** `feature` is a noun phrase, such as `the instruction v_interp_p1_f32`. */
  constructor(feature: string) {
    super(`the emulator does not support ${feature}`);
  }
}
