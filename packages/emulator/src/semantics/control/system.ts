// The instructions that end or suspend a wave, or that communicate with the rest of the GPU.

import type { ControlOperation, DecodedInstruction, Operand } from "@hsaco/instructions";
import type { WaveStep } from "../../dispatch/running-wave.ts";
import { getFamilyProperties } from "../../families.ts";
import { Fault } from "../../sanitizers/fault.ts";
import { getScalarDestination } from "../operands.ts";
import { UnsupportedError } from "../step.ts";
import type { ControlCompiler, InstructionSite } from "../site.ts";

/** The meanings of the trap IDs of the HSA trap handler. */
const TRAP_DESCRIPTIONS: Readonly<Partial<Record<number, string>>> = {
  1: "a debugger's breakpoint",
  2: "llvm.trap, as in abort() or a failed assertion",
};
/** `llvm.debugtrap`, after which the trap handler resumes the wave unless a debugger is attached. */
const DEBUG_TRAP_ID = 3;

const Message = { interrupt: 1, deallocateVgprs: 3, getDoorbell: 128, getRealTime: 131 } as const;

function getImmediate({ operands }: DecodedInstruction): number {
  const operand = operands.at(-1)!;
  if (operand.kind !== "immediate") throw new UnsupportedError("a register as this operand");
  return operand.value;
}

function compileFault(rule: Fault["rule"], message: string): WaveStep {
  return () => {
    throw new Fault(rule, message);
  };
}

/** Compiles the write of an unsigned value of up to 53 bits to the one or two registers of `destination`. */
export function compileScalarResult(
  destination: Operand,
  getValue: (...args: Parameters<WaveStep>) => number,
): WaveStep {
  const index = getScalarDestination(destination);
  return (wave) => {
    const value = getValue(wave);
    wave.words[index] = value;
    if (destination.registerCount > 1) wave.words[index + 1] = value / 2 ** 32;
  };
}

export function compileClockRead(destination: Operand): WaveStep {
  return compileScalarResult(destination, (wave) => wave.readClock());
}

function compileMessage(instruction: DecodedInstruction, { processor }: InstructionSite): WaveStep | undefined {
  const message = getImmediate(instruction);
  const destination = instruction.operands.find(({ desc }) => desc.isDef);
  if (destination && message === Message.getRealTime) return compileClockRead(destination);
  if (destination && message === Message.getDoorbell) return compileScalarResult(destination, () => 0);
  const deallocatesVgprs = message === Message.deallocateVgprs && getFamilyProperties(processor).hasVgprDeallocation;
  if (!destination && (message === Message.interrupt || deallocatesVgprs)) return undefined;
  throw new UnsupportedError(`message ${message}`);
}

export const SYSTEM_COMPILERS = {
  endProgram: () => (wave) => {
    wave.status = "ended";
    wave.workgroup.removeMember(wave);
  },
  sleep: () => (wave) => void (wave.status = "sleeping"),
  trap(instruction) {
    const id = getImmediate(instruction) & 0xff;
    const description = TRAP_DESCRIPTIONS[id];
    if (id === DEBUG_TRAP_ID) return undefined;
    return compileFault("trap", `the kernel raised trap ${id}${description ? ` (${description})` : ""}`);
  },
  illegal: () => compileFault("invalid-instruction", "the wave reached an instruction that must not be executed"),
  halt: (instruction) =>
    getImmediate(instruction) === 0 ? undefined : compileFault("trap", "the wave halted, and nothing resumes it"),
  sendMessage: compileMessage,
} satisfies Partial<Record<ControlOperation, ControlCompiler>>;
