// Creates the pending producers of one instruction.

import { getFirstRegister, getRegisterCount, type InstructionList } from "@hsaco/machine-code";
import { type HazardModel, type ModelSource, UNLIMITED_DISTANCE } from "./hazard-model.ts";
import type { InstructionPlan, SourceMatcher } from "./instruction-plan.ts";
import { NO_MATCH } from "./pattern-matcher.ts";
import { ALL_REGISTERS } from "./patterns.ts";
import { createPendingProducer, type PendingProducer, type PendingProducers } from "./pending-producers.ts";

/** Adds one producer for each operand of the instruction at `index` that matches, or one without registers. */
export function addProducers(
  pending: PendingProducers,
  list: InstructionList,
  index: number,
  { source, matcher }: SourceMatcher,
): void {
  if (!matcher.hasRegisters) {
    const isCall = source.definition.isPendingAcrossCalls;
    return pending.add(isCall ? createCallProducer(source) : createPendingProducer(source, index, 0, 0, 0, 0));
  }
  const { granule } = source;
  for (let position = list.getAccessStart(index), end = matcher.getAccessEnd(list, index); position < end; position++) {
    const access = list.accesses[position]!;
    if (!matcher.matchesAccess(access)) continue;
    const first = getFirstRegister(access);
    const endRegister = first + getRegisterCount(access);
    if (granule === 0) pending.add(createPendingProducer(source, index, first, endRegister, 0, 0));
    else {
      for (let register = first - (first % granule); register < endRegister; register += granule)
        pending.add(createPendingProducer(source, index, register, register + granule, 0, 0));
    }
  }
}

function createCallProducer(source: ModelSource): PendingProducer {
  return createPendingProducer(source, -1, source.firstRegister, source.endRegister, 0, UNLIMITED_DISTANCE);
}

/** The producers that are assumed at the entry of a callee. */
export function createCallerProducers({ sources }: HazardModel): PendingProducer[] {
  return sources.filter(({ definition }) => definition.isPendingAcrossCalls).map(createCallProducer);
}

/** `step` is what the instruction at `index` adds to a distance that carries over. */
function continueProducer(
  list: InstructionList,
  index: number,
  { source, matcher }: SourceMatcher,
  earlier: PendingProducer,
  step: number,
): PendingProducer | undefined {
  const { continuation } = source.definition.after!;
  const { firstRegister, endRegister } = earlier;
  const access =
    continuation === "overlap"
      ? matcher.match(list, index, firstRegister, endRegister)
      : matcher.match(list, index, ...ALL_REGISTERS);
  if (access === NO_MATCH) return undefined;
  if (continuation === "carry") {
    const { distance, maxDistance } = earlier;
    return createPendingProducer(
      source,
      earlier.index,
      firstRegister,
      endRegister,
      distance + step,
      maxDistance + step,
    );
  }
  const maxDistance = earlier.maxDistance < earlier.source.maxDistance ? 0 : UNLIMITED_DISTANCE;
  const first = Math.max(firstRegister, getFirstRegister(access));
  const end = Math.min(endRegister, getFirstRegister(access) + getRegisterCount(access));
  if (continuation === "overlap") return createPendingProducer(source, index, first, end, 0, maxDistance);
  return first < end ? undefined : createPendingProducer(source, index, firstRegister, endRegister, 0, maxDistance);
}

/** Returns the producers by which the instruction at `index` continues pending ones, as they are after it. */
export function findContinuations(
  pending: PendingProducers,
  list: InstructionList,
  index: number,
  plan: InstructionPlan,
  enabledSources: number,
): PendingProducer[] | undefined {
  let continued: PendingProducer[] | undefined;
  for (const sourceMatcher of plan.continuations) {
    const { earlierSource, bit } = sourceMatcher.source;
    if ((earlierSource!.bit & pending.sources) === 0 || (bit & enabledSources) === 0) continue;
    const step = plan.advancedSources & bit ? 1 : 0;
    for (let position = 0; position < pending.count; position++) {
      const earlier = pending.producers[position]!;
      const producer = earlier.source === earlierSource && continueProducer(list, index, sourceMatcher, earlier, step);
      if (producer) (continued ??= []).push(producer);
    }
  }
  return continued;
}
