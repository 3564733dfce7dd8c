import type { Processor } from "@hsaco/core";
import type { BasicBlock, MachineFunction } from "@hsaco/machine-code";
import { findClauseEnd } from "../clauses.ts";
import { createCandidateFilter, findConflict } from "./conflicts.ts";
import type { CounterEffects } from "./counter-effects.ts";
import { FunctionEffects } from "./function-effects.ts";
import { mayBeCoveredByLatency } from "./latency.ts";
import { createMissingWait, type EntryConflict, type MissingWait, type MissingWaitRecord } from "./missing-wait.ts";
import { coversRegister, PathSearch } from "./path-search.ts";
import { ALL_QUEUES, getQueueCounters, QUEUES, toCompletedAges } from "./queues.ts";
import { getKeyQueue, LdsLocation, Scoreboard, type Snapshot } from "./scoreboard.ts";
import { computeWeakestWait } from "./weakest-wait.ts";

export interface MissingWaitOptions {
  readonly processor: Processor;
  /** True if the function may be called with loads pending, as LLVM's calling convention allows. Default: false. */
  readonly hasUnknownCallers?: boolean;
  /**
   * True if every fix is going to be inserted, so that each may rely on all others. By default, a fix relies only on
   * those of certain violations, so that an uncertain violation never hides a certain one.
   */
  readonly appliesAllFixes?: boolean;
}

const NO_CONFLICTS: readonly EntryConflict[] = [];

/** False if a later instruction may have a more certain conflict with the same access, which must then stay pending. */
function isFinalConflict({ entry, conflict: { kind, isDefinite } }: EntryConflict): boolean {
  if (QUEUES[getKeyQueue(entry.key)]!.pendingAccess === "read") return true;
  return kind === "read" ? isDefinite : kind !== "overwrite";
}

/** The transfer function of the dataflow problem. At each violation, it continues as if the fix had been inserted. */
export class WaitAnalysis {
  readonly #recordsByBlock = new Map<BasicBlock, MissingWaitRecord[]>();
  readonly #code: FunctionEffects;
  readonly #scoreboard: Scoreboard;
  readonly #appliesAllFixes: boolean;
  #pathSearch: PathSearch | undefined;

  constructor(machineFunction: MachineFunction, { processor, appliesAllFixes = false }: MissingWaitOptions) {
    this.#code = new FunctionEffects(machineFunction, processor);
    this.#scoreboard = new Scoreboard(getQueueCounters(processor).maxCounts);
    this.#appliesAllFixes = appliesAllFixes;
  }

  /** Returns the violations that the latest visit of each block has found. */
  listViolations(): MissingWait[] {
    return [...this.#recordsByBlock.values()].flat().map((record) => createMissingWait(this.#code, record));
  }

  visitBlock(block: BasicBlock, snapshot: Snapshot): Snapshot {
    const code = this.#code;
    const scoreboard = this.#scoreboard;
    if (this.#recordsByBlock.size > 0) this.#recordsByBlock.delete(block);
    scoreboard.restoreSnapshot(snapshot);
    for (let index = block.startIndex, { endIndex } = block; index < endIndex; index++) {
      const effects = code.getEffects(index);
      if (!effects.isPassive) this.#executeInstruction(block, index, effects);
      else if (!scoreboard.isEmpty && (code.hasIndexing || scoreboard.hasPendingOperand(code.instructionList, index)))
        this.#resolveConflicts(block, index, this.#findConflicts(index, effects));
    }
    return scoreboard.saveSnapshot();
  }

  #executeInstruction(block: BasicBlock, index: number, effects: CounterEffects): void {
    const scoreboard = this.#scoreboard;
    if (!scoreboard.isEmpty) {
      const wait = this.#code.findWait(index, effects);
      if (wait) scoreboard.applyWait(wait);
      if (effects.stallingQueues !== 0) this.#applyHardwareWait(index, effects);
      const isClause = effects.desc.operation === "clause";
      const conflicts = isClause ? this.#findClauseConflicts(block, index) : this.#findConflicts(index, effects);
      if (conflicts.length > 0) this.#resolveConflicts(block, index, conflicts);
      if (effects.drainedQueues !== 0) scoreboard.removeQueues(this.#code.getDrainedQueues(index, effects));
      if (effects.advancedQueues !== 0) scoreboard.advanceQueues(effects.advancedQueues);
    }
    if (effects.pendingAccesses.length > 0) this.#code.addEntries(index, effects, scoreboard);
  }

  /** False if the instruction accesses nothing that is pending. */
  #mayConflict(index: number, effects: CounterEffects): boolean {
    const code = this.#code;
    if (this.#scoreboard.hasPendingOperand(code.instructionList, index)) return true;
    const { ldsAccess } = effects;
    if (ldsAccess)
      return this.#scoreboard.isPending(LdsLocation[ldsAccess === "barrier" ? "otherWaves" : "ownWave"], 1);
    if (effects.desc.controlFlow !== "next") return code.transferRequirements.has(index);
    return code.hasIndexing && code.isIndexed(index, effects);
  }

  #findConflicts(consumerIndex: number, effects: CounterEffects): readonly EntryConflict[] {
    if (!this.#mayConflict(consumerIndex, effects)) return NO_CONFLICTS;
    const conflicts: EntryConflict[] = [];
    const isCandidate = createCandidateFilter(this.#code, consumerIndex);
    for (const entry of this.#scoreboard.listEntries(ALL_QUEUES & ~effects.interlockedQueues, isCandidate)) {
      const conflict = findConflict(this.#code, consumerIndex, entry.key);
      if (conflict) conflicts.push({ consumerIndex, entry, conflict });
    }
    return conflicts;
  }

  /** Applies the wait with which the hardware itself keeps the instruction from overwriting a pending source. */
  #applyHardwareWait(index: number, effects: CounterEffects): void {
    if (!this.#mayConflict(index, effects)) return;
    const code = this.#code;
    const entries = this.#scoreboard
      .listEntries(effects.stallingQueues)
      .filter(({ key }) => findConflict(code, index, key));
    this.#scoreboard.applyWait(
      toCompletedAges(computeWeakestWait(entries, this.#scoreboard, code.processor), code.processor),
    );
  }

  /** A clause cannot contain a wait, so what its instructions need is waited for before it. */
  #findClauseConflicts(block: BasicBlock, clauseIndex: number): readonly EntryConflict[] {
    const code = this.#code;
    const endIndex = Math.min(findClauseEnd(code.instructionList, clauseIndex), block.endIndex);
    let conflicts = NO_CONFLICTS;
    for (let index = clauseIndex + 1; index < endIndex; index++) {
      const newConflicts = this.#findConflicts(index, code.getEffects(index));
      if (newConflicts.length > 0) conflicts = [...conflicts, ...newConflicts];
    }
    return conflicts;
  }

  #isCertain(
    block: BasicBlock,
    { consumerIndex, entry, conflict }: EntryConflict,
    conflicts: readonly EntryConflict[],
  ): boolean {
    if (!conflict.isDefinite || mayBeCoveredByLatency(this.#code.instructionList, entry, consumerIndex)) return false;
    const keys = conflicts.map((other) => other.entry.key).filter((key) => coversRegister(key, conflict));
    this.#pathSearch ??= new PathSearch(this.#code);
    return this.#pathSearch.isPendingOnEveryPath({ block, consumerIndex, conflict, keys });
  }

  /** Records one violation for `conflicts`, whose fix goes before the instruction at `insertionIndex`. */
  #resolveConflicts(block: BasicBlock, insertionIndex: number, conflicts: readonly EntryConflict[]): void {
    if (conflicts.length === 0) return;
    const { processor } = this.#code;
    const youngestFirst = conflicts.toSorted((left, right) => left.entry.age - right.entry.age);
    const certainConflict = youngestFirst.find((candidate) => this.#isCertain(block, candidate, conflicts));
    const isCertain = certainConflict !== undefined;
    const entries = conflicts.map((candidate) => candidate.entry);
    const counts = computeWeakestWait(entries, this.#scoreboard, processor);
    if (isCertain || this.#appliesAllFixes) this.#scoreboard.applyWait(toCompletedAges(counts, processor));
    else this.#scoreboard.removeKeys(new Set(conflicts.filter(isFinalConflict).map(({ entry: { key } }) => key)));
    const cause = certainConflict ?? youngestFirst[0]!;
    this.#recordsByBlock.getOrInsert(block, []).push({ cause, isCertain, counts, insertionIndex });
  }
}
