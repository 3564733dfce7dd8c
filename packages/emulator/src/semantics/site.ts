import type { Target } from "@hsaco/core";
import type { DecodedInstruction, RegisterId } from "@hsaco/instructions";
import type { WaveStep } from "../dispatch/running-wave.ts";
import type { Image } from "../loader/image.ts";
import type { ExecutionTarget } from "./step.ts";

/** Where an instruction is, and what it is compiled for. */
export interface InstructionSite extends ExecutionTarget {
  readonly sramecc: Target["sramecc"];
  readonly image: Pick<Image, "high" | "low" | "findCodeEnd">;
  /** The instruction's address in the code object. */
  readonly pc: number;
  /** Returns the name of a buffer format without its prefix, such as `8_8_UNORM`. */
  findBufferFormatName(format: number): string | undefined;
  /** Returns true if the instruction is a load that a loop repeats until another wave changes the value. */
  isPolling(): boolean;
  /** Returns true if the instructions that follow compute with the value that this one leaves in `register`. */
  isComputedWith(this: void, register: RegisterId): boolean;
}

/** Returns `undefined` if the instruction has no effect on results. */
export type ControlCompiler = (instruction: DecodedInstruction, site: InstructionSite) => WaveStep | undefined;
