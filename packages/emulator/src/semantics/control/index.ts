// Branches, calls, barriers, traps and messages.

import {
  type BranchCondition,
  type ControlOperation,
  type DecodedInstruction,
  type Operand,
  Register,
} from "@hsaco/instructions";
import type { RunningWave, WaveStep } from "../../dispatch/running-wave.ts";
import { joinAddress } from "../../memory/region.ts";
import { Fault } from "../../sanitizers/fault.ts";
import { compileScalarRead, getScalarDestination } from "../operands.ts";
import { UnsupportedError } from "../step.ts";
import { BARRIER_COMPILERS } from "./barriers.ts";
import type { ControlCompiler, InstructionSite } from "../site.ts";
import { SYSTEM_COMPILERS } from "./system.ts";

const findTarget = ({ operands }: DecodedInstruction): Operand => operands.find(({ desc }) => desc.role === "target")!;

function getBranchPc(instruction: DecodedInstruction, { pc }: InstructionSite): number {
  const target = findTarget(instruction);
  if (target.kind !== "branchTarget") throw new UnsupportedError("a branch without a constant offset");
  return pc + instruction.size + target.displacement;
}

const CONDITIONS: Readonly<Record<BranchCondition, (wave: RunningWave) => boolean>> = {
  scc0: (wave) => wave.words[Register.scc] === 0,
  scc1: (wave) => wave.words[Register.scc] !== 0,
  vccz: (wave) => wave.isLaneMaskZero(Register.vccLo),
  vccnz: (wave) => !wave.isLaneMaskZero(Register.vccLo),
  execz: (wave) => wave.isLaneMaskZero(Register.execLo),
  execnz: (wave) => !wave.isLaneMaskZero(Register.execLo),
  debugger: () => false,
};

function createBranchCompiler(isTaken: (wave: RunningWave) => boolean): ControlCompiler {
  return (instruction, site) => {
    const targetPc = getBranchPc(instruction, site);
    return (wave) => {
      if (isTaken(wave)) wave.pc = targetPc;
    };
  };
}

/** Compiles the transfer to a constant offset, or to the address in a register pair. */
function compileJump(instruction: DecodedInstruction, site: InstructionSite): WaveStep {
  const target = findTarget(instruction);
  if (target.kind === "branchTarget") {
    const targetPc = getBranchPc(instruction, site);
    return (wave) => void (wave.pc = targetPc);
  }
  const [readLow, readHigh] = [compileScalarRead(target, 0), compileScalarRead(target, 1)];
  const { image } = site;
  return (wave) => {
    // The program counter has 48 bits, and ignores the lowest two.
    const pc = ((readLow(wave) & ~3) >>> 0) - image.low;
    if ((readHigh(wave) & 0xffff) !== image.high || !image.findCodeEnd(pc)) {
      const address = joinAddress(readHigh(wave), readLow(wave));
      throw new Fault("out-of-bounds", `the jump target 0x${address.toString(16)} is outside the code`);
    }
    wave.pc = pc;
  };
}

function compileGetPc({ operands, size }: DecodedInstruction, { pc, image }: InstructionSite): WaveStep {
  const index = getScalarDestination(operands[0]!);
  return ({ words }) => {
    words[index] = image.low + pc + size;
    words[index + 1] = image.high;
  };
}

function compileCall(instruction: DecodedInstruction, site: InstructionSite): WaveStep {
  const [jump, saveReturnAddress] = [compileJump(instruction, site), compileGetPc(instruction, site)];
  return (wave) => {
    jump(wave);
    saveReturnAddress(wave);
  };
}

/** Begins a loop that runs once for each half of a wave64. Its register holds the mask of the other half. */
function compileSubvectorBegin(instruction: DecodedInstruction, site: InstructionSite): WaveStep {
  const [index, exitPc] = [getScalarDestination(instruction.operands[0]!), getBranchPc(instruction, site)];
  return (wave) => {
    const { words } = wave;
    if (wave.isLaneMaskZero(Register.execLo)) wave.pc = exitPc;
    else if (words[Register.execLo] === 0) words[index] = 0;
    else [words[index], words[Register.execHi]] = [words[Register.execHi]!, 0];
  };
}

function compileSubvectorEnd(instruction: DecodedInstruction, site: InstructionSite): WaveStep {
  const [index, loopPc] = [getScalarDestination(instruction.operands[0]!), getBranchPc(instruction, site)];
  return (wave) => {
    const { words } = wave;
    if (words[Register.execHi] !== 0) words[Register.execLo] = words[index]!;
    else if (words[index] !== 0) {
      [words[Register.execHi], words[index], words[Register.execLo]] = [words[index]!, words[Register.execLo]!, 0];
      wave.pc = loopPc;
    }
  };
}

const COMPILERS: Readonly<Partial<Record<ControlOperation, ControlCompiler>>> = {
  ...Object.fromEntries(Object.entries(CONDITIONS).map(([name, isTaken]) => [name, createBranchCompiler(isTaken)])),
  ...BARRIER_COMPILERS,
  ...SYSTEM_COMPILERS,
  branch: compileJump,
  jump: compileJump,
  call: compileCall,
  getPc: compileGetPc,
  subvectorLoopBegin: compileSubvectorBegin,
  subvectorLoopEnd: compileSubvectorEnd,
  hint: () => undefined,
};

/** The operations after which a wave may stop running, although the next instruction is the following one. */
export const SUSPENDING_OPERATIONS: ReadonlySet<ControlOperation | undefined> = new Set([
  "barrier",
  "barrierWait",
  "sleep",
] as const);

/** Returns `undefined` if the instruction has no effect on results. */
export function compileControlInstruction(
  operation: ControlOperation,
  instruction: DecodedInstruction,
  site: InstructionSite,
): WaveStep | undefined {
  const compile = COMPILERS[operation];
  if (!compile) throw new UnsupportedError(`the instruction ${instruction.desc.mnemonic}`);
  return compile(instruction, site);
}
