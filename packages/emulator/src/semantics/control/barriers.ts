import { type ControlOperation, type DecodedInstruction, Register } from "@hsaco/instructions";
import type { RunningWave } from "../../dispatch/running-wave.ts";
import { getScalarDestination } from "../operands.ts";
import { UnsupportedError } from "../step.ts";
import type { ControlCompiler } from "../site.ts";

/** The low 16 bits of the ID of the work-group's barrier, -1. */
const WORKGROUP_BARRIER = 0xffff;

// The bit offsets in the result of `s_get_barrier_state`. Bit 0 is set if the barrier is valid.
const MEMBER_COUNT_BIT = 4;
const SIGNAL_COUNT_BIT = 16;

function requireWorkgroupBarrier({ operands }: DecodedInstruction): void {
  const id = operands.at(-1)!;
  if (id.kind !== "immediate" || (id.value & 0xffff) !== WORKGROUP_BARRIER)
    throw new UnsupportedError("barriers other than the work-group's, whose ID is -1");
}

function waitAtBarrier(wave: RunningWave, pc: number): void {
  wave.synchronizationPc = pc;
  if (!wave.workgroup.tryPassBarrier(wave)) wave.status = "waiting";
}

export const BARRIER_COMPILERS = {
  barrier:
    (_instruction, { pc }) =>
    (wave) => {
      wave.workgroup.signalBarrier(wave);
      waitAtBarrier(wave, pc);
    },
  barrierSignal(instruction) {
    requireWorkgroupBarrier(instruction);
    return (wave) => wave.workgroup.signalBarrier(wave);
  },
  barrierSignalIsFirst(instruction) {
    requireWorkgroupBarrier(instruction);
    return (wave) => {
      wave.words[Register.scc] = Number(wave.workgroup.signalCount === 0);
      wave.workgroup.signalBarrier(wave);
    };
  },
  barrierWait(instruction, { pc }) {
    requireWorkgroupBarrier(instruction);
    return (wave) => waitAtBarrier(wave, pc);
  },
  getBarrierState(instruction) {
    requireWorkgroupBarrier(instruction);
    const index = getScalarDestination(instruction.operands[0]!);
    return ({ words, workgroup }) => {
      words[index] = 1 | (workgroup.memberCount << MEMBER_COUNT_BIT) | (workgroup.signalCount << SIGNAL_COUNT_BIT);
    };
  },
} satisfies Partial<Record<ControlOperation, ControlCompiler>>;
