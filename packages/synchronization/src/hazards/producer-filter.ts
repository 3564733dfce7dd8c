// A fast path. Most hazards last a few wait states, and most of their producers have no consumer that near.

import type { MachineFunction } from "@hsaco/machine-code";
import type { PlannedCode } from "./conflicts.ts";
import { type HazardModel, selectSources } from "./hazard-model.ts";
import type { InstructionPlan } from "./instruction-plan.ts";
import { NO_MATCH } from "./pattern-matcher.ts";

/** The sources that each instruction produces and that can lead to a conflict. */
export interface ProducerFilter {
  /** The mask of sources for each instruction. Only the bits of `enabledSources` count. */
  readonly producedSources: Int32Array;
  readonly enabledSources: number;
}

/** The mask of the sources that need a register which the function does not have. */
function findAbsentSources({ registerUsage }: MachineFunction, { registerSources }: HazardModel): number {
  return selectSources(
    registerSources,
    ({ requiredRegister }) => !registerUsage.specialRegisters.has(requiredRegister!),
  );
}

/** The sources whose pending producers the instruction at `index` may conflict with. */
function findConsumedSources({ list }: PlannedCode, index: number, plan: InstructionPlan): number {
  let consumedSources = plan.alwaysConsumedSources;
  for (let position = 0; position < plan.scalarConsumers.length; position++) {
    const { source, matcher } = plan.scalarConsumers[position]!;
    if (matcher.match(list, index, source.firstRegister, source.endRegister) !== NO_MATCH)
      consumedSources |= source.bit;
  }
  return consumedSources;
}

/** Scans the function backward, with the sources that the next five instructions consume or continue. */
export function filterProducers(
  machineFunction: MachineFunction,
  code: PlannedCode,
  model: HazardModel,
  allowedSources: number,
): ProducerFilter {
  const { list, plans } = code;
  const { blocks } = machineFunction;
  const { sourcesWithin2, sourcesWithin5, sources } = model;
  const producedSources = new Int32Array(list.count);
  // What the first two and the first five instructions from the start of each block await. A loop may await anything.
  const awaitedByBlock = new Int32Array(2 * blocks.length).fill(-1);
  let allConsumed = 0;
  let allProduced = 0;
  for (let blockIndex = blocks.length - 1; blockIndex >= 0; blockIndex--) {
    const { startIndex, endIndex, successors } = blocks[blockIndex]!;
    let next1 = 0,
      next2 = 0,
      next3 = 0,
      next4 = 0,
      next5 = 0;
    for (const { index } of successors) {
      next1 |= awaitedByBlock[2 * index]!;
      next3 |= awaitedByBlock[2 * index + 1]!;
    }
    for (let index = endIndex - 1; index >= startIndex; index--) {
      const plan = plans[list.getDescIndex(index)]!;
      const nearSources = next1 | next2 | (~sourcesWithin2 & (next3 | next4 | next5)) | ~sourcesWithin5;
      allProduced |= (producedSources[index] = plan.producedSources & nearSources) | plan.continuedSources;
      next5 = next4;
      next4 = next3;
      next3 = next2;
      next2 = next1;
      const consumedSources = findConsumedSources(code, index, plan);
      next1 = consumedSources | plan.earlierSources;
      allConsumed |= consumedSources;
    }
    awaitedByBlock[2 * blockIndex] = next1 | next2;
    awaitedByBlock[2 * blockIndex + 1] = next1 | next2 | next3 | next4 | next5;
  }
  let enabledSources = allConsumed & allProduced & allowedSources & ~findAbsentSources(machineFunction, model);
  for (let position = sources.length - 1; position >= 0; position--) {
    const { bit, earlierSource } = sources[position]!;
    if (enabledSources & bit && earlierSource) enabledSources |= earlierSource.bit;
  }
  return { producedSources, enabledSources };
}
