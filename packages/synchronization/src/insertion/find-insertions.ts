import type { Section, Target } from "@hsaco/core";
import type { MachineFunction } from "@hsaco/machine-code";
import { listClauses } from "../clauses.ts";
import { findPipelineHazards } from "../hazards/index.ts";
import type { SynchronizationViolation } from "../violation.ts";
import { findEntryViolations, findMissingWaits } from "../waits/find-missing-waits.ts";

export interface RepairableFunction {
  readonly machineFunction: MachineFunction;
  /** `function` follows LLVM's calling convention. `fragment` is other code, such as a local subroutine. */
  readonly kind: "kernel" | "function" | "fragment";
}

/** Statements to insert before the instruction at `offset`, and after any label there. */
export interface Insertion {
  readonly section: Section;
  readonly offset: number;
  readonly statements: readonly string[];
}

type Analysis = (repairable: RepairableFunction, target: Target) => SynchronizationViolation[];

/** A wait on entry spares the callers theirs, and every wait is also a wait state. Hence this order. */
const ANALYSES: readonly Analysis[] = [
  ({ machineFunction, kind }, { processor }) =>
    kind === "function" ? findEntryViolations(machineFunction, processor) : [],
  ({ machineFunction }, { processor }) => findMissingWaits(machineFunction, { processor, appliesAllFixes: true }),
  ({ machineFunction, kind }, target) =>
    findPipelineHazards(machineFunction, { target, isKernelEntry: kind === "kernel" }),
];

/** Maps the offset of each instruction in a clause to that of its `s_clause`. */
function mapClauseMembers({ instructionList }: MachineFunction): Map<number, number> {
  const clauseOffsets = new Map<number, number>();
  for (const { offset, memberOffsets } of listClauses(instructionList))
    for (const memberOffset of memberOffsets) clauseOffsets.set(memberOffset, offset);
  return clauseOffsets;
}

/** A fix goes before the clause of its consumer, unless the producer is earlier in the same clause. */
function getInsertionOffset(violation: SynchronizationViolation, clauseOffsets: ReadonlyMap<number, number>): number {
  const { consumer, producer, insertionOffset = consumer.offset } = violation;
  const clauseOffset = clauseOffsets.get(insertionOffset) ?? insertionOffset;
  const isProducerInClause = producer && producer.offset > clauseOffset && producer.offset < insertionOffset;
  return isProducerInClause ? insertionOffset : clauseOffset;
}

function runAnalysis(analysis: Analysis, functions: readonly RepairableFunction[], target: Target): Insertion[] {
  const insertionsBySection = new Map<Section, Map<number, Insertion>>();
  for (const repairable of functions) {
    const violations = analysis(repairable, target);
    if (violations.length === 0) continue;
    const { section } = repairable.machineFunction.range;
    const clauseOffsets = mapClauseMembers(repairable.machineFunction);
    const insertions = insertionsBySection.getOrInsert(section, new Map());
    for (const violation of violations) {
      const offset = getInsertionOffset(violation, clauseOffsets);
      // Another fix at the same offset may be redundant. If it is not, the next round finds it again.
      insertions.getOrInsert(offset, { section, offset, statements: violation.fix });
    }
  }
  return insertionsBySection
    .values()
    .flatMap((insertions) => insertions.values())
    .toArray();
}

/**
 * Returns the next round of statements to insert into `functions`. The caller inserts them, and calls this again with
 * the resulting code. The result is empty once the code has no missing wait and no hazard.
 */
export function findInsertions(functions: readonly RepairableFunction[], target: Target): Insertion[] {
  for (const analysis of ANALYSES) {
    const insertions = runAnalysis(analysis, functions, target);
    if (insertions.length > 0) return insertions;
  }
  return [];
}
