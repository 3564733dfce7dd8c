import type { Target } from "@hsaco/core";
import { type DataflowResult, type MachineFunction, solveDataflow } from "@hsaco/machine-code";
import type { SynchronizationViolation } from "../violation.ts";
import { BlockSimulator, type ConsumerConflicts } from "./block-simulator.ts";
import type { Conflict } from "./conflicts.ts";
import { createCallerProducers } from "./create-producers.ts";
import { describeConflict } from "./describe-conflict.ts";
import { computeFix, formatFix } from "./hazard-fix.ts";
import { getHazardModel, type HazardModel } from "./hazard-model.ts";
import { createInstructionPlan } from "./instruction-plan.ts";
import { listLoopEntries } from "./loop-entries.ts";
import { type HazardState, joinStates } from "./pending-producers.ts";
import { filterProducers } from "./producer-filter.ts";
import { getHazardTable } from "./tables/index.ts";

export interface HazardOptions {
  /** Unless its `xnack` is off or unsupported, memory clauses must be safe to replay. */
  readonly target: Pick<Target, "processor" | "xnack">;
  /** False for a function that is called, whose caller may have left hazards of gfx12 pending. */
  readonly isKernelEntry: boolean;
  /**
   * If false, a certain violation is reported even if the fix of an earlier uncertain one would resolve it, as is
   * right for a user who may ignore warnings. Default: true, which gives the fewest instructions to insert.
   */
  readonly assumesUncertainFixes?: boolean;
}

/**
 * At a loop header, the back edge makes every producer before the loop uncertain. This simulates the start of each loop
 * without that edge, and returns the conflicts that are then certain, by the index of the consumer.
 */
function findFirstIterationConflicts(
  machineFunction: MachineFunction,
  states: DataflowResult<HazardState>,
  simulator: BlockSimulator,
): Map<number, Conflict> {
  const certainConflicts = new Map<number, Conflict>();
  for (const { enteringBlocks, leadingBlocks } of listLoopEntries(machineFunction)) {
    let state = enteringBlocks
      .map((block) => states.getStateAfter(block)!)
      .reduce((current, incoming) => joinStates(machineFunction.instructionList, current, incoming));
    if (state.length === 0) continue;
    for (const block of leadingBlocks) {
      state = simulator.simulateBlock(block, state);
      for (const { consumer, conflicts } of simulator.conflictsByBlock.get(block.index) ?? []) {
        const conflict = selectConflict(conflicts);
        if (conflict.isCertain) certainConflicts.set(consumer, conflict);
      }
    }
  }
  return certainConflicts;
}

/** Returns a certain conflict if there is one, and among those the one that needs the longest fix. */
function selectConflict(conflicts: readonly Conflict[]): Conflict {
  return conflicts.toSorted(
    (left, right) =>
      Number(right.isCertain) - Number(left.isCertain) ||
      right.requiredDistance - right.distance - (left.requiredDistance - left.distance),
  )[0]!;
}

function createViolation(
  { instructionList: list, hasAmbiguousVgprBanks }: MachineFunction,
  model: HazardModel,
  { consumer: consumerIndex, conflicts }: ConsumerConflicts,
  conflict: Conflict = selectConflict(conflicts),
): SynchronizationViolation {
  const consumer = list.decode(consumerIndex);
  return {
    consumer,
    producer: list.decode(conflict.producer.index),
    isCertain: conflict.isCertain && !hasAmbiguousVgprBanks,
    description: describeConflict(conflict),
    fix: formatFix(model, computeFix(conflicts), consumer),
  };
}

/** `selectProducers` is a parameter so that a test can compare the fast path with a plain one. */
export function analyzeHazards(
  machineFunction: MachineFunction,
  { target, isKernelEntry, assumesUncertainFixes = true }: HazardOptions,
  selectProducers: typeof filterProducers,
): SynchronizationViolation[] {
  const list = machineFunction.instructionList;
  const model = getHazardModel(getHazardTable(target.processor));
  const usesAgprs = machineFunction.registerUsage.agprs > 0;
  const code = { list, usesAgprs, plans: list.mapDescs(createInstructionPlan, model) };
  const mayReplay = target.xnack === "on" || target.xnack === "any";
  const filter = selectProducers(machineFunction, code, model, mayReplay ? -1 : ~model.xnackSources);
  if (filter.enabledSources === 0) return [];
  const simulator = new BlockSimulator(code, model, filter, assumesUncertainFixes);
  const states = solveDataflow<HazardState>(machineFunction, {
    direction: "forward",
    usesLayoutOrder: true,
    boundaryState: isKernelEntry ? [] : createCallerProducers(model),
    join: (current, incoming) => joinStates(list, current, incoming),
    transfer: (block, state) => simulator.simulateBlock(block, state),
  });
  const consumers = [...simulator.conflictsByBlock.values()].flat();
  if (consumers.length === 0) return [];
  const firstIterationConflicts = findFirstIterationConflicts(machineFunction, states, simulator);
  return consumers
    .map((entry) => createViolation(machineFunction, model, entry, firstIterationConflicts.get(entry.consumer)))
    .sort((left, right) => left.consumer.offset - right.consumer.offset);
}

/**
 * Returns the instructions that need wait states or a dependency wait before them, in ascending order of offset and
 * each at most once. Hazards are followed along all edges of the graph, but not into callees.
 */
export function findPipelineHazards(
  machineFunction: MachineFunction,
  options: HazardOptions,
): SynchronizationViolation[] {
  return analyzeHazards(machineFunction, options, filterProducers);
}
