import { LIMITS, type TextLocation } from "@hsaco/core";
import { abortAssembly } from "../fatal-error.ts";

/**
 * The cost of each kind of work, in units of one expanded line. With these weights, reaching `LIMITS.expandedLines`
 * takes about the same time and memory for every kind.
 */
export const ExpansionCost = {
  expansion: 6,
  /** One line that is copied into the body of a nested macro or repeat. */
  bodyLine: 10,
  /** One parameter in one macro call, with or without an argument. */
  parameter: 1 / 4,
  fileRead: 500,
  character: 1 / 32,
  /** One character of a long argument that one expansion passes to another. */
  longArgumentCharacter: 3 / 2,
  /** One byte of `.fill` or `.incbin`. */
  byte: 1 / 64,
  /** An object that stays in memory until the end of the pass, such as a symbol or a fixup. */
  retainedObject: 48,
  /** One row of a line table. */
  lineRow: 6,
  section: 256,
} as const;

/** The total cost of a repeat is extrapolated only after it has cost this much. */
const MIN_EXTRAPOLATION_COST = LIMITS.expandedLines / 80;
/** After this many iterations, the average cost of an iteration is considered stable. */
const STABLE_ITERATION_COUNT = 16;
/** The factors by which the extrapolated cost may exceed the limit, before and after the average is stable. */
const UNSTABLE_TOLERANCE = 20;
const STABLE_TOLERANCE = 1.5;

export interface RepeatProgress {
  readonly expandedFrom: TextLocation;
  /** `ExpansionBudget.totalCost` at the start of the repeat. */
  readonly initialCost: number;
  readonly iteration: number;
  readonly iterationCount: number;
  /** `iterationCount` multiplied by the iteration counts of all enclosing repeats. */
  readonly nestedIterationCount: number;
}

/** Accumulates the cost of macros, repeats and repeated includes, and aborts at `LIMITS.expandedLines`. */
export class ExpansionBudget {
  totalCost: number;

  constructor(initialCost = 0) {
    this.totalCost = initialCost;
  }

  addCost(cost: number, location: TextLocation | undefined): void {
    if ((this.totalCost += cost) > LIMITS.expandedLines) {
      abortAssembly(`macros, repeats and includes may expand to ${LIMITS.expandedLines} lines`, location);
    }
  }

  /** Aborts early if the extrapolated cost of a repeat exceeds the limit. */
  checkRepeat({ expandedFrom, initialCost, iteration, iterationCount, nestedIterationCount }: RepeatProgress): void {
    const cost = this.totalCost - initialCost;
    if (cost < MIN_EXTRAPOLATION_COST) return;
    const fractionPerIteration = cost / iteration / LIMITS.expandedLines;
    const exceedsLimit =
      fractionPerIteration * nestedIterationCount > UNSTABLE_TOLERANCE ||
      (iteration >= STABLE_ITERATION_COUNT && fractionPerIteration * iterationCount > STABLE_TOLERANCE);
    if (exceedsLimit) this.addCost(Infinity, expandedFrom);
  }
}
