// Runs the waves of one work-group in turn, each for a time slice or until it waits.

import { formatCount, isPowerOfTwo } from "@hsaco/core";
import { Fault } from "../sanitizers/fault.ts";
import { createFaultError } from "../sanitizers/report.ts";
import type { Program } from "./program.ts";
import type { RunningWave } from "./running-wave.ts";

/** The instructions after which a wave lets the others run, so that it can wait for them in a loop. */
const TIME_SLICE = 20_000;
/** The rounds without a completed barrier before the running waves are tested for endless loops. */
const MIN_STALLED_ROUND_COUNT = 64;
/** The most basic blocks that two iterations of such a loop may have. */
const MAX_PROBED_BLOCK_COUNT = 64;

const isWaiting = ({ status }: RunningWave): boolean => status === "waiting";
const isRunnable = ({ status }: RunningWave): boolean => status === "running" || status === "sleeping";

/** Runs `wave` until it stops or has executed at least `budget` instructions. */
function runTimeSlice(program: Program, wave: RunningWave, budget: number): void {
  let instructionCount = 0;
  wave.status = "running";
  while (wave.status === "running" && instructionCount < budget) {
    const block = program.getBlock(wave.pc);
    const { steps } = block;
    let index = 0;
    wave.pc = block.endPc;
    try {
      for (; index < steps.length; index++) steps[index]!(wave);
    } catch (error) {
      throw createFaultError(error, program, wave, block.stepPcs[index]!);
    }
    instructionCount += block.instructionCount;
  }
  wave.workgroup.instructionCount += instructionCount;
}

/** Runs `wave` briefly. Returns true if it returns to the same state without a store, and so repeats until another wave stores. */
function isSpinning(program: Program, wave: RunningWave): boolean {
  const { pc, workgroup } = wave;
  const { signalCount, epoch } = workgroup;
  let previousWords: Int32Array | undefined;
  for (
    let count = 0;
    count < MAX_PROBED_BLOCK_COUNT && isRunnable(wave) && !program.getBlock(wave.pc).mayStore;
    count++
  ) {
    runTimeSlice(program, wave, 1);
    if (wave.pc !== pc) continue;
    // The first iteration may still load a value that another wave has changed.
    if (previousWords) {
      const isSameState = previousWords.every((word, index) => word === wave.words[index]);
      return isSameState && isRunnable(wave) && workgroup.signalCount === signalCount && workgroup.epoch === epoch;
    }
    previousWords = wave.words.slice();
  }
  return false;
}

function createDeadlockError(program: Program, waves: readonly RunningWave[]): unknown {
  const wave = waves.find(isWaiting)!;
  const spinningWave = waves.find(isRunnable);
  const { memberCount, signalCount } = wave.workgroup;
  const reason = spinningWave
    ? `wave ${spinningWave.index} is in an endless loop`
    : `it has ${signalCount} of ${formatCount(memberCount, "signal")}, and every wave that has not ended is waiting`;
  const related = spinningWave && { pc: spinningWave.pc, description: "the loop contains" };
  const fault = new Fault("barrier-deadlock", `the barrier can never complete: ${reason}`, { related });
  return createFaultError(fault, program, wave, wave.synchronizationPc);
}

function createEndlessLoopError(program: Program, waves: readonly RunningWave[], limit: number): unknown {
  const wave = waves.find(isRunnable)!;
  const message = `the work-group would exceed the instruction limit of ${limit}, because its waves are in endless loops`;
  return createFaultError(new Fault("instruction-limit", message), program, wave, wave.pc);
}

function createLimitError(program: Program, waves: readonly RunningWave[], wave: RunningWave, limit: number): unknown {
  const waitingWave = waves.find((other) => other !== wave && isWaiting(other));
  const related = waitingWave && {
    pc: waitingWave.synchronizationPc,
    description: `wave ${waitingWave.index} waits at the barrier`,
  };
  const message = `the work-group exceeded the instruction limit of ${limit}; if this is not an endless loop, raise --max-instructions (maxInstructions)`;
  // A wave that has stopped did so at a one-word instruction.
  return createFaultError(
    new Fault("instruction-limit", message, { related }),
    program,
    wave,
    isRunnable(wave) ? wave.pc : wave.pc - 4,
  );
}

/** Runs `waves` to their end. `onRound` is called after each round of time slices. */
export function runWorkgroup(
  program: Program,
  waves: readonly RunningWave[],
  maxInstructions: number,
  onRound: () => void,
): void {
  const { workgroup } = waves[0]!;
  const endCount = workgroup.instructionCount + maxInstructions;
  const isBlocked = (wave: RunningWave): boolean => isWaiting(wave) && wave.visibleEpoch === workgroup.epoch;
  let stalledRoundCount = 0;
  while (workgroup.memberCount > 0) {
    const { epoch } = workgroup;
    let hasProgressed = false;
    for (const wave of waves) {
      if (wave.status === "ended" || (isWaiting(wave) && !workgroup.tryPassBarrier(wave))) continue;
      hasProgressed = true;
      runTimeSlice(program, wave, Math.min(TIME_SLICE, endCount - workgroup.instructionCount + 1));
      if (workgroup.instructionCount > endCount) throw createLimitError(program, waves, wave, maxInstructions);
    }
    stalledRoundCount = workgroup.epoch === epoch ? stalledRoundCount + 1 : 0;
    const isLivelocked =
      stalledRoundCount >= MIN_STALLED_ROUND_COUNT &&
      isPowerOfTwo(stalledRoundCount) &&
      waves.every((wave) => wave.status === "ended" || isBlocked(wave) || isSpinning(program, wave));
    if (isLivelocked && !waves.some(isBlocked)) throw createEndlessLoopError(program, waves, maxInstructions);
    if (!hasProgressed || isLivelocked) throw createDeadlockError(program, waves);
    onRound();
  }
}
