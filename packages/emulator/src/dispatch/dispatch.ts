// Runs the work-groups of a kernel in order.

import { LIMITS } from "@hsaco/core";
import { loadImage } from "../loader/image.ts";
import type { LoadedKernel } from "../loader/kernel.ts";
import { AddressSpace } from "../memory/address-space.ts";
import { computeVolume, getWorkgroupShape } from "./geometry.ts";
import { type DispatchOptions, validateDispatchOptions } from "./options.ts";
import { prepareDispatch, type PreparedDispatch } from "./prepare.ts";
import type { InstructionObserver } from "./program.ts";
import { runWorkgroup } from "./scheduler.ts";

export interface RunResult {
  readonly workgroupCount: number;
  readonly waveCount: number;
  /** The instructions that all waves executed. */
  readonly instructionCount: number;
}

const PROGRESS_INTERVAL = 1_000_000;

function runWorkgroups(
  { geometry, program, waves, initializeWave }: PreparedDispatch,
  options: DispatchOptions,
): RunResult {
  const { maxInstructions = LIMITS.workgroupInstructions, onProgress } = options;
  const { workgroupCount } = geometry;
  const { workgroup, laneCount } = waves[0]!;
  let doneWorkgroupCount = 0;
  let waveCount = 0;
  let nextProgressCount = PROGRESS_INTERVAL;
  const reportProgress = (): void => {
    const { instructionCount } = workgroup;
    if (instructionCount < nextProgressCount && doneWorkgroupCount < workgroupCount) return;
    nextProgressCount = instructionCount + PROGRESS_INTERVAL;
    onProgress?.({ doneWorkgroupCount, workgroupCount, instructionCount });
  };
  for (; doneWorkgroupCount < workgroupCount; doneWorkgroupCount++) {
    const [id, size] = getWorkgroupShape(geometry, doneWorkgroupCount);
    workgroup.start(id, size, Math.ceil(computeVolume(size) / laneCount));
    for (let index = 0; index < workgroup.memberCount; index++) initializeWave(waves[index]!);
    waveCount += workgroup.memberCount;
    runWorkgroup(program, waves, maxInstructions, reportProgress);
  }
  reportProgress();
  return { workgroupCount, waveCount, instructionCount: workgroup.instructionCount };
}

/**
 * Runs `kernel` once. A fault throws an `HsacoError`, and leaves in the buffers what was stored before it. `observer`
 * is for tests and tools, and is not used together with `options.trace`.
 */
export async function dispatchKernel(
  kernel: LoadedKernel,
  options: DispatchOptions,
  observer?: InstructionObserver,
): Promise<RunResult> {
  validateDispatchOptions(options);
  const memory = new AddressSpace();
  const mappedObject = { memory, image: loadImage(kernel.object, memory) };
  const dispatch = prepareDispatch(kernel, mappedObject, options, observer);
  if (kernel.constructorKernel) {
    const { maxInstructions, stackSize } = options;
    const launch = { grid: 1, workgroupSize: 1, maxInstructions, stackSize };
    runWorkgroups(prepareDispatch(kernel.constructorKernel, mappedObject, launch), launch);
  }
  return runWorkgroups(dispatch, options);
}
