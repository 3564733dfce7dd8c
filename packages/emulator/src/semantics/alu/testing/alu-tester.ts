// Runs ALU instructions on one wave, without a kernel around them.

import type { WavefrontSize } from "@hsaco/core";
import {
  type DecodedInstruction,
  type InstructionSet,
  loadInstructionSet,
  Register,
  SPECIAL_REGISTER_IDS,
} from "@hsaco/instructions";
import { findProcessor } from "@hsaco/isa-info";
import { type ExecutionTarget, sequenceSteps, type Step } from "../../step.ts";
import { Wave } from "../../wave.ts";
import { compileAluInstruction } from "../index.ts";

/** Denormals, DX10 clamping and the IEEE mode are on, as clang sets them. */
export const DEFAULT_MODE = 0x3f0;

const FIRST_REGISTERS: Readonly<Record<string, number>> = { s: Register.sgpr0, v: Register.vgpr0, a: Register.agpr0 };

/** `name` is that of one register in assembly, such as `v3`, `s0`, `vcc_lo` or `mode`. */
const parseRegister = (name: string): number =>
  SPECIAL_REGISTER_IDS.get(name) ?? FIRST_REGISTERS[name[0]!]! + Number(name.slice(1));

export class AluTester {
  readonly wave: Wave;
  readonly #instructionSet: InstructionSet;
  readonly target: ExecutionTarget;

  private constructor(instructionSet: InstructionSet, target: ExecutionTarget) {
    this.#instructionSet = instructionSet;
    this.target = target;
    this.wave = new Wave(target.laneCount);
    this.set({ exec_lo: -1, exec_hi: -1, mode: DEFAULT_MODE });
  }

  /** All lanes are active, and all other registers are 0. */
  static async create(processorName: string, wavefrontSize?: WavefrontSize): Promise<AluTester> {
    const instructionSet = await loadInstructionSet(processorName, { wavefrontSize, true16: true });
    return new AluTester(instructionSet, {
      processor: findProcessor(processorName),
      laneCount: instructionSet.wavefrontSize,
    });
  }

  /** Sets registers by name. A vector register takes one value for all lanes, or a function of the lane. */
  set(values: Readonly<Record<string, number | ((lane: number) => number)>>): this {
    const { words, laneCount } = this.wave;
    for (const [name, value] of Object.entries(values)) {
      const register = parseRegister(name);
      const count = register < Register.vgpr0 ? 1 : laneCount;
      for (let lane = 0; lane < count; lane++)
        words[register * count + lane] = typeof value === "number" ? value : value(lane);
    }
    return this;
  }

  /** Returns a register, or one lane of it, as an unsigned integer. */
  get(name: string, lane = 0): number {
    const register = parseRegister(name);
    return this.wave.words[register < Register.vgpr0 ? register : register * this.wave.laneCount + lane]! >>> 0;
  }

  getLanes(name: string): number[] {
    return Array.from({ length: this.wave.laneCount }, (_, lane) => this.get(name, lane));
  }

  /** Compiles statements that are separated by semicolons. */
  compile(statements: string): Step {
    return sequenceSteps(...statements.split(";").map((text) => compileAluInstruction(this.decode(text), this.target)));
  }

  /** `statement` is an instruction, or `.long` and the words of one. */
  decode(statement: string): DecodedInstruction {
    const literalWords = statement.includes(".long") && statement.match(/0x\w+/g);
    const words = literalWords
      ? Uint32Array.from(literalWords, Number)
      : this.#instructionSet.encode(statement.trim()).words;
    return this.#instructionSet.decoder.decode(words, 0, words.length)!;
  }

  run(statements: string): this {
    this.compile(statements)(this.wave);
    return this;
  }
}
