// The code of a dispatch, decoded and compiled one basic block at a time as waves reach it.

import { formatHexWord } from "@hsaco/core";
import { type DecodedInstruction, findControlOperation, type PrintableInstruction } from "@hsaco/instructions";
import type { Image } from "../loader/image.ts";
import type { LoadedKernel } from "../loader/kernel.ts";
import { Fault } from "../sanitizers/fault.ts";
import { RegisterAllocation } from "../sanitizers/register-allocation.ts";
import { isPollingLoad } from "../sanitizers/spin-loops.ts";
import { isComputedWith } from "../sanitizers/widened-loads.ts";
import { SUSPENDING_OPERATIONS } from "../semantics/control/index.ts";
import { compileInstruction } from "../semantics/index.ts";
import { UnsupportedError } from "../semantics/step.ts";
import type { RunningWave, WaveStep } from "./running-wave.ts";

/** Receives every instruction of every wave. It may change the wave's registers. `pc` is an address in the code object. */
export interface InstructionObserver {
  beforeInstruction?(wave: RunningWave, instruction: PrintableInstruction, pc: number): void;
  afterInstruction?(wave: RunningWave, instruction: PrintableInstruction, pc: number): void;
}

/** Instructions that execute in sequence. Only the last may branch or suspend the wave. */
export interface Block {
  readonly steps: readonly WaveStep[];
  /** The address of the instruction of each step. */
  readonly stepPcs: readonly number[];
  /** It includes the instructions that need no step, such as waits. */
  readonly instructionCount: number;
  readonly endPc: number;
  readonly mayStore: boolean;
}

/** A longer sequence is split, so that a jump into it does not compile all the rest again. */
const MAX_BLOCK_LENGTH = 256;

function observeStep(
  step: WaveStep | undefined,
  observer: InstructionObserver,
  instruction: PrintableInstruction,
  pc: number,
): WaveStep {
  return (wave) => {
    observer.beforeInstruction?.(wave, instruction, pc);
    step?.(wave);
    observer.afterInstruction?.(wave, instruction, pc);
  };
}

export class Program {
  readonly kernel: LoadedKernel;
  readonly #image: Image;
  readonly #observer: InstructionObserver | undefined;
  readonly #allocation: RegisterAllocation;
  readonly #blocks = new Map<number, Block>();

  constructor(kernel: LoadedKernel, image: Image, observer?: InstructionObserver) {
    this.kernel = kernel;
    this.#image = image;
    this.#allocation = new RegisterAllocation(kernel);
    this.#observer = observer;
  }

  getBlock(pc: number): Block {
    return this.#blocks.get(pc) ?? this.#compileBlock(pc);
  }

  formatInstruction(pc: number): string {
    const word = this.#image.findCodeEnd(pc) === undefined ? undefined : this.#image.words[pc >> 2];
    return this.#decode(pc)?.text ?? (word === undefined ? "?" : `.long ${formatHexWord(word)}`);
  }

  #decode(pc: number): PrintableInstruction | undefined {
    const end = this.#image.findCodeEnd(pc);
    if (end === undefined || pc % 4 !== 0) return undefined;
    return this.kernel.instructionSet.decoder.decode(this.#image.words, pc >> 2, end >> 2);
  }

  /** Returns a step that throws if the instruction cannot be executed, since a wave may end before it. */
  #compileStep(instruction: DecodedInstruction | undefined, pc: number): WaveStep | undefined {
    const { target, instructionSet } = this.kernel;
    const decode = (address: number): DecodedInstruction | undefined => this.#decode(address);
    try {
      if (this.#image.findCodeEnd(pc) === undefined) throw new Fault("out-of-bounds", "execution left the code");
      if (!instruction)
        throw new Fault("invalid-instruction", `this is not an instruction of ${target.processor.name}`);
      this.#allocation.validateOperands(instruction);
      return compileInstruction(instruction, {
        processor: target.processor,
        laneCount: instructionSet.wavefrontSize,
        vgprCount: this.#allocation.vgprCount,
        sramecc: target.sramecc,
        image: this.#image,
        pc,
        findBufferFormatName: instructionSet.findBufferFormatName,
        isPolling: () => isPollingLoad(pc, decode),
        isComputedWith: (register) => isComputedWith(register, pc, decode),
      });
    } catch (error) {
      if (!(error instanceof Fault || error instanceof UnsupportedError)) throw error;
      return () => {
        throw error;
      };
    }
  }

  #compileBlock(startPc: number): Block {
    const [steps, stepPcs]: [WaveStep[], number[]] = [[], []];
    let pc = startPc;
    let instructionCount = 0;
    let mayStore = false;
    for (let isLast = false; !isLast;) {
      const instruction = this.#decode(pc);
      const plainStep = this.#compileStep(instruction, pc);
      const step = this.#observer && instruction ? observeStep(plainStep, this.#observer, instruction, pc) : plainStep;
      if (step) {
        steps.push(step);
        stepPcs.push(pc);
      }
      mayStore ||= instruction?.desc.memoryAccess?.mayStore ?? false;
      pc += instruction?.size ?? 0;
      isLast =
        ++instructionCount === MAX_BLOCK_LENGTH ||
        instruction?.desc.controlFlow !== "next" ||
        SUSPENDING_OPERATIONS.has(findControlOperation(instruction.desc));
    }
    const block = { steps, stepPcs, instructionCount, endPc: pc, mayStore };
    this.#blocks.set(startPc, block);
    return block;
  }
}
