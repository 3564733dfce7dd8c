// Tests one instruction against the pending producers.

import { getFirstRegister, getRegisterCount, type InstructionList } from "@hsaco/machine-code";
import type { ModelSource } from "./hazard-model.ts";
import { type HazardRule, LLVM_SEARCH_DISTANCE, WAIT_STATES } from "./hazard-rule.ts";
import type { InstructionPlan, RuleMatcher } from "./instruction-plan.ts";
import { NO_MATCH } from "./pattern-matcher.ts";
import type { PendingProducer, PendingProducers } from "./pending-producers.ts";

/** A producer that is too close to a consumer. */
export interface Conflict {
  readonly rule: HazardRule;
  /** A copy of its state before the consumer. */
  readonly producer: Readonly<PendingProducer>;
  /** The consumer's `RegisterAccess`, or 0 if the rule names no register. */
  readonly access: number;
  readonly requiredDistance: number;
  /** The distance that the consumer has, with the fixes that are assumed. */
  readonly distance: number;
  readonly isCertain: boolean;
  /** That of `rule`, if it applies at this distance. */
  readonly caveat: string | undefined;
}

/** The instructions of a function, with the plan of each description. */
export interface PlannedCode {
  readonly list: InstructionList;
  readonly usesAgprs: boolean;
  readonly plans: readonly InstructionPlan[];
}

/** The modifiers that give the formats of matrices A and B. The values below `FIRST_NARROW_FORMAT` have 8 bits. */
const FORMAT_MODIFIERS = ["cbsz", "blgp", "matrix_a_fmt", "matrix_b_fmt"];
const FIRST_NARROW_FORMAT = 2;

/** LLVM's output may be one short of the 20 wait states of a 16-pass MFMA on gfx950. */
function isAcceptedByLlvm({ definition }: ModelSource, { maxDistance }: PendingProducer): boolean {
  return definition.unit === WAIT_STATES && maxDistance >= LLVM_SEARCH_DISTANCE.withAgprs;
}

function getPasses({ list, plans }: PlannedCode, index: number): number {
  const { passes, narrowPasses } = plans[list.getDescIndex(index)]!;
  if (passes === narrowPasses) return passes;
  const { modifiers } = list.decode(index);
  return FORMAT_MODIFIERS.filter((name) => (modifiers[name] ?? 0) >= FIRST_NARROW_FORMAT).length === 2
    ? narrowPasses
    : passes;
}

function findConflict(
  code: PlannedCode,
  { rule, matcher, source }: RuleMatcher,
  producer: PendingProducer,
  consumer: number,
): Conflict | undefined {
  const { list, usesAgprs } = code;
  const { index, firstRegister, endRegister } = producer;
  const access = matcher.match(list, consumer, firstRegister, endRegister);
  if (access === NO_MATCH) return undefined;
  const { distance: ruleDistance = source.maxDistance } = rule;
  const requiredDistance =
    typeof ruleDistance === "number" ? ruleDistance : (ruleDistance[getPasses(code, index)] ?? 0);
  const { passes, prefixCount } = code.plans[list.getDescIndex(consumer)]!;
  // A matrix instruction also waits for the passes of one that came between it and the producer.
  const mayStall = passes > 0 && producer.maxDistance > producer.distance;
  const caveat = producer.distance >= (rule.minCaveatDistance ?? 0) ? rule.caveat : undefined;
  const isCertain =
    !mayStall &&
    !caveat &&
    producer.maxDistance + prefixCount < requiredDistance &&
    !isAcceptedByLlvm(source, producer);
  const distance = isCertain ? Math.min(producer.distance, producer.maxDistance) : producer.distance;
  if (distance >= requiredDistance || rule.producers?.includes(list.getDesc(index)) === false) return undefined;
  const registerCount = endRegister - firstRegister;
  const isSameTuple = getFirstRegister(access) === firstRegister && getRegisterCount(access) === registerCount;
  if (rule.appliesTo?.({ list, usesAgprs, producer: index, consumer, access, isSameTuple }, distance) === false)
    return undefined;
  return { rule, producer: { ...producer }, access, requiredDistance, distance, isCertain, caveat };
}

/** Returns the conflicts of the instruction at index `consumer`, or `undefined` if it has none. */
export function findConflicts(
  code: PlannedCode,
  pending: PendingProducers,
  consumer: number,
  { consumers }: InstructionPlan,
): Conflict[] | undefined {
  let conflicts: Conflict[] | undefined;
  for (const ruleMatcher of consumers) {
    if ((ruleMatcher.source.bit & pending.sources) === 0) continue;
    for (let position = pending.count - 1; position >= 0; position--) {
      const producer = pending.producers[position]!;
      const conflict = producer.source === ruleMatcher.source && findConflict(code, ruleMatcher, producer, consumer);
      if (conflict) (conflicts ??= []).push(conflict);
    }
  }
  return conflicts;
}
