import type { Processor } from "@hsaco/core";
import { type MachineFunction, solveDataflow } from "@hsaco/machine-code";
import { findMissingEntryWait } from "./calling-convention.ts";
import { formatWaits } from "./counters.ts";
import type { MissingWait } from "./missing-wait.ts";
import { EMPTY_SNAPSHOT, joinSnapshots } from "./scoreboard.ts";
import { type MissingWaitOptions, WaitAnalysis } from "./wait-analysis.ts";

export type { MissingWait, MissingWaitOptions };

const ENTRY_DESCRIPTION = "does not wait on entry for the loads that its caller may have left pending";

/** Returns the violation of a function that returns, but does not wait on entry as LLVM's calling convention requires. */
export function findEntryViolations({ range, exits }: MachineFunction, processor: Processor): MissingWait[] {
  const returns = exits.some(({ kind }) => kind === "return" || kind === "tailCall");
  const missingWait = returns ? findMissingEntryWait(range, range.entryOffset, processor) : undefined;
  if (!missingWait) return [];
  const fix = formatWaits(new Map(missingWait.counters.map((counter) => [counter, 0])), processor);
  const { instruction: consumer } = missingWait;
  return [{ consumer, producer: undefined, isCertain: false, isAtBarrier: false, description: ENTRY_DESCRIPTION, fix }];
}

/** The average number of visits to a block after which the analysis stops, provided that it has found a violation. */
const MAX_VISITS_PER_BLOCK = 4;
const MIN_VISIT_COUNT = 2 ** 12;

function runAnalysis(
  machineFunction: MachineFunction,
  options: MissingWaitOptions,
  maxVisitCount: number,
): MissingWait[] {
  const analysis = new WaitAnalysis(machineFunction, options);
  const { hasConverged } = solveDataflow(machineFunction, {
    direction: "forward",
    usesLayoutOrder: true,
    defersBackEdges: true,
    boundaryState: EMPTY_SNAPSHOT,
    join: joinSnapshots,
    transfer: (block, snapshot) => analysis.visitBlock(block, snapshot),
    maxVisitCount,
  });
  const violations = analysis.listViolations();
  // A violation is real whenever it is found, but only the fixed point proves that there is none.
  return hasConverged || violations.length > 0 ? violations : runAnalysis(machineFunction, options, Infinity);
}

/**
 * Returns the instructions that may execute before an operation that they depend on has completed, by ascending offset.
 * In very deeply nested loops, the fixes may uncover further violations.
 */
export function findMissingWaits(machineFunction: MachineFunction, options: MissingWaitOptions): MissingWait[] {
  const maxVisitCount = MIN_VISIT_COUNT + MAX_VISITS_PER_BLOCK * machineFunction.blocks.length;
  const entryViolations = options.hasUnknownCallers ? findEntryViolations(machineFunction, options.processor) : [];
  return [...entryViolations, ...runAnalysis(machineFunction, options, maxVisitCount)].sort(
    (left, right) => left.consumer.offset - right.consumer.offset,
  );
}
