// The part that the instructions of one description play in each hazard. It is computed once for each description.

import { type ControlOperation, findControlOperation, type InstructionDesc, Register } from "@hsaco/instructions";
import { type HazardModel, type ModelSource, selectSources, UNLIMITED_DISTANCE } from "./hazard-model.ts";
import { type HazardRule, type HazardSource, WAIT_STATES } from "./hazard-rule.ts";
import {
  ANY_INSTRUCTION,
  defineClass,
  DEPENDENCY_WAIT,
  type InstructionClass,
  PERMLANE,
  S_NOP,
} from "./instruction-classes.ts";
import { findMatrixPasses, type MatrixPasses } from "./matrix-passes.ts";
import { PatternMatcher } from "./pattern-matcher.ts";
import { matchAny, matchZeroBits, type Pattern } from "./patterns.ts";

/** A pattern of a source, or of one of its rules, that the instruction may match. */
export interface SourceMatcher {
  readonly source: ModelSource;
  readonly matcher: PatternMatcher;
}

export interface RuleMatcher extends SourceMatcher {
  readonly rule: HazardRule;
}

/** Each `...Sources` is the mask of the sources in the list before it. */
export interface InstructionPlan extends MatrixPasses {
  readonly producers: readonly SourceMatcher[];
  readonly producedSources: number;
  /** The produced sources that continue an earlier one. */
  readonly continuations: readonly SourceMatcher[];
  readonly continuedSources: number;
  /** The sources that `continuations` continue. */
  readonly earlierSources: number;
  readonly consumers: readonly RuleMatcher[];
  readonly consumedSources: number;
  /** The consumers that match only if an operand is a scalar register, and the sources of the other consumers. */
  readonly scalarConsumers: readonly SourceMatcher[];
  readonly alwaysConsumedSources: number;
  readonly terminators: readonly SourceMatcher[];
  readonly terminatedSources: number;
  readonly weakeners: readonly SourceMatcher[];
  readonly weakenedSources: number;
  /** The sources to whose distances the instruction adds. */
  readonly advancedSources: number;
  /** The most that it may add to them, by stalling the wave. */
  readonly maxIssueCount: number;
  /** 1 for a scaled matrix instruction, whose first half is an instruction that loads the scales; otherwise 0. */
  readonly prefixCount: number;
  readonly isNop: boolean;
}

const STALLING_OPERATIONS: ReadonlySet<ControlOperation | undefined> = new Set(["barrier", "barrierWait", "sleep"]);

/** The instructions other than matrix ones that may take longer than one wait state. */
const STALLS: readonly (readonly [InstructionClass, waitStateCount: number])[] = [
  [
    defineClass("a barrier or a sleep", (desc) => STALLING_OPERATIONS.has(findControlOperation(desc))),
    UNLIMITED_DISTANCE,
  ],
  [defineClass("a swap", (desc) => PERMLANE.includes(desc) && desc.operands[1]?.isDef === true), 2],
];

function combineBits(matchers: readonly SourceMatcher[]): number {
  return matchers.reduce((mask, { source }) => mask | source.bit, 0);
}

function needsScalarOperand({ matcher, source }: SourceMatcher): boolean {
  const isExplicitScalar = matcher.endRegister <= Register.vgpr0 && !matcher.pattern.operands.includesImplicit;
  return matcher.needsOverlap && isExplicitScalar && source.definition.unit === WAIT_STATES;
}

function listTerminators({ endedBy = [], dependencyCounters }: HazardSource): readonly Pattern[] {
  return dependencyCounters ? [...endedBy, matchZeroBits(DEPENDENCY_WAIT, dependencyCounters)] : endedBy;
}

export function createInstructionPlan(desc: InstructionDesc, { sources, table }: HazardModel): InstructionPlan {
  const createMatchers = (listPatterns: (definition: HazardSource) => readonly Pattern[]): SourceMatcher[] =>
    sources.flatMap((source) =>
      listPatterns(source.definition).flatMap((pattern) => {
        const matcher = PatternMatcher.create(pattern, desc);
        return matcher ? { source, matcher } : [];
      }),
    );
  const isCall = desc.controlFlow === "call";
  const producers = createMatchers(({ producer, after, isPendingAcrossCalls }) =>
    after ? [] : [isCall && isPendingAcrossCalls ? matchAny(ANY_INSTRUCTION) : producer],
  );
  const continuations = createMatchers(({ producer, after }) => (after ? [producer] : []));
  const terminators = createMatchers(listTerminators);
  // The instructions of a callee may end any hazard.
  const weakeners = createMatchers(({ weakenedBy = [] }) => (isCall ? [matchAny(ANY_INSTRUCTION)] : weakenedBy));
  const consumers = sources.flatMap((source) =>
    source.rules.flatMap((rule) => {
      const matcher = PatternMatcher.create(rule.consumer, desc);
      return matcher ? { source, matcher, rule } : [];
    }),
  );
  const { passes, narrowPasses } = findMatrixPasses(table.passes ?? [], desc);
  return {
    passes,
    narrowPasses,
    producers,
    producedSources: combineBits(producers),
    continuations,
    continuedSources: combineBits(continuations),
    earlierSources: continuations.reduce((mask, { source }) => mask | source.earlierSource!.bit, 0),
    consumers,
    consumedSources: combineBits(consumers),
    scalarConsumers: consumers.filter(needsScalarOperand),
    alwaysConsumedSources: combineBits(consumers.filter((consumer) => !needsScalarOperand(consumer))),
    terminators,
    terminatedSources: combineBits(terminators),
    weakeners,
    weakenedSources: combineBits(weakeners),
    advancedSources: selectSources(sources, ({ unit }) => unit?.counted.includes(desc)),
    maxIssueCount: STALLS.find(([{ includes }]) => includes(desc))?.[1] ?? (passes || 1),
    prefixCount: desc.operands.some(({ name }) => name === "scale0") ? 1 : 0,
    isNop: S_NOP.includes(desc),
  };
}
