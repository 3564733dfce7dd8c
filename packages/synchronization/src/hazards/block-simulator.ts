// The transfer function of the analysis: steps through a block, and records the conflicts of each instruction.

import type { BasicBlock } from "@hsaco/machine-code";
import { type Conflict, findConflicts, type PlannedCode } from "./conflicts.ts";
import { addProducers, findContinuations } from "./create-producers.ts";
import { computeFix, getEndedSources } from "./hazard-fix.ts";
import { type HazardModel, UNLIMITED_DISTANCE } from "./hazard-model.ts";
import type { InstructionPlan, SourceMatcher } from "./instruction-plan.ts";
import { NO_MATCH } from "./pattern-matcher.ts";
import { type HazardState, PendingProducers } from "./pending-producers.ts";
import type { ProducerFilter } from "./producer-filter.ts";

export interface ConsumerConflicts {
  /** The index of the instruction. */
  readonly consumer: number;
  readonly conflicts: readonly Conflict[];
}

export class BlockSimulator {
  /** The conflicts of the last simulation of each block that had any, by its index. */
  readonly conflictsByBlock: Map<number, ConsumerConflicts[]> = new Map();
  readonly #code: PlannedCode;
  readonly #model: HazardModel;
  readonly #filter: ProducerFilter;
  readonly #assumesUncertainFixes: boolean;
  readonly #pending = new PendingProducers();

  constructor(code: PlannedCode, model: HazardModel, filter: ProducerFilter, assumesUncertainFixes: boolean) {
    this.#code = code;
    this.#model = model;
    this.#filter = filter;
    this.#assumesUncertainFixes = assumesUncertainFixes;
  }

  simulateBlock(block: BasicBlock, state: HazardState): HazardState {
    const { list, plans } = this.#code;
    const { producedSources, enabledSources } = this.#filter;
    const { earlySources } = this.#model;
    const pending = this.#pending;
    if (this.conflictsByBlock.size > 0) this.conflictsByBlock.delete(block.index);
    pending.load(state);
    for (let index = block.startIndex, end = block.endIndex; index < end; index++) {
      const sources = producedSources[index]! & enabledSources;
      if ((sources | pending.sources) === 0) continue;
      const plan = plans[list.getDescIndex(index)]!;
      if (plan.consumedSources & pending.sources) this.#checkConsumer(block, index, plan);
      if (sources & earlySources) this.#addProducers(index, plan, sources & earlySources);
      if (pending.sources !== 0) this.#updatePending(index, plan);
      if (sources & ~earlySources) this.#addProducers(index, plan, sources & ~earlySources);
    }
    return pending.save(list);
  }

  #checkConsumer(block: BasicBlock, consumer: number, plan: InstructionPlan): void {
    const conflicts = findConflicts(this.#code, this.#pending, consumer, plan);
    if (!conflicts) return;
    this.conflictsByBlock.getOrInsertComputed(block.index, () => []).push({ consumer, conflicts });
    // The fix counts as inserted, so that one missing wait gives one finding.
    const model = this.#model;
    const fix = computeFix(conflicts);
    const weight = this.#assumesUncertainFixes || conflicts.some(({ isCertain }) => isCertain) ? 1 : 0;
    this.#pending.advance(getEndedSources(model, fix), UNLIMITED_DISTANCE, UNLIMITED_DISTANCE);
    this.#pending.advance(model.valuSources, fix.valuNopCount, weight * fix.valuNopCount);
    const waitStateCount = Math.max(fix.waitStateCount, Math.min(fix.customSources.length, 1));
    this.#pending.advance(model.waitStateSources, waitStateCount, weight * waitStateCount);
  }

  /** Applies the instruction at `index` to the producers before it. */
  #updatePending(index: number, plan: InstructionPlan): void {
    const pending = this.#pending;
    const { enabledSources } = this.#filter;
    const { sources } = pending;
    const continued =
      plan.continuedSources & enabledSources
        ? findContinuations(pending, this.#code.list, index, plan, enabledSources)
        : undefined;
    if (plan.weakenedSources & sources) this.#markProducers(index, plan.weakeners, 0);
    const hasEnded =
      plan.terminatedSources & sources && this.#markProducers(index, plan.terminators, UNLIMITED_DISTANCE);
    if (plan.isNop) {
      // The hardware ignores the high bits of the count, but that is not certain enough for an error.
      const immediate = this.#code.list.getImmediate(index);
      pending.advance(plan.advancedSources, (immediate % this.#model.maxNopWaitStates) + 1, immediate + 1);
    } else if (hasEnded || plan.advancedSources & sources) pending.advance(plan.advancedSources, 1, plan.maxIssueCount);
    if (continued) for (const producer of continued) pending.add(producer);
  }

  /** Makes the producers that match uncertain, and adds `distance` to their distance. Returns true if there are any. */
  #markProducers(index: number, matchers: readonly SourceMatcher[], distance: number): boolean {
    const { producers, count, sources } = this.#pending;
    let hasMatch = false;
    for (const { source, matcher } of matchers) {
      for (let position = 0; source.bit & sources && position < count; position++) {
        const producer = producers[position]!;
        if (producer.source !== source) continue;
        if (matcher.match(this.#code.list, index, producer.firstRegister, producer.endRegister) === NO_MATCH) continue;
        producer.distance += distance;
        producer.maxDistance = UNLIMITED_DISTANCE;
        hasMatch = true;
      }
    }
    return hasMatch;
  }

  #addProducers(index: number, { producers }: InstructionPlan, sources: number): void {
    for (let position = 0; position < producers.length; position++) {
      const sourceMatcher = producers[position]!;
      if (sourceMatcher.source.bit & sources) addProducers(this.#pending, this.#code.list, index, sourceMatcher);
    }
  }
}
