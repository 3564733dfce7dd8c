// The weakest instructions that resolve the conflicts of a consumer.

import type { MachineInstruction } from "@hsaco/instructions";
import type { Conflict } from "./conflicts.ts";
import { type HazardModel, type ModelSource, selectSources } from "./hazard-model.ts";
import { DependencyCounter, VALU_INSTRUCTIONS } from "./hazard-rule.ts";

export interface HazardFix {
  /** The sources whose `formatFix` is needed. */
  readonly customSources: readonly ModelSource[];
  /** The `DependencyCounter` fields to wait for. */
  readonly dependencyCounters: number;
  readonly valuNopCount: number;
  readonly waitStateCount: number;
}

export function computeFix(conflicts: readonly Conflict[]): HazardFix {
  const customSources = new Set<ModelSource>();
  let dependencyCounters = 0;
  let valuNopCount = 0;
  let waitStateCount = 0;
  for (const { producer, requiredDistance, distance } of conflicts) {
    const { definition } = producer.source;
    if (definition.formatFix) customSources.add(producer.source);
    else if (definition.dependencyCounters) dependencyCounters |= definition.dependencyCounters;
    else if (definition.unit === VALU_INSTRUCTIONS) valuNopCount = Math.max(valuNopCount, requiredDistance - distance);
    else waitStateCount = Math.max(waitStateCount, requiredDistance - distance);
  }
  return { customSources: [...customSources], dependencyCounters, valuNopCount, waitStateCount };
}

/** The mask of the sources whose hazards `fix` ends, whatever their distances. */
export function getEndedSources({ sources }: HazardModel, fix: HazardFix): number {
  return selectSources(
    sources,
    ({ formatFix, dependencyCounters }) =>
      fix.customSources.some(({ definition }) => definition.formatFix === formatFix) ||
      (dependencyCounters && (dependencyCounters & ~fix.dependencyCounters) === 0),
  );
}

function formatDependencyWait({ table }: HazardModel, dependencyCounters: number): string {
  const fields = Object.entries(DependencyCounter).filter(([, mask]) => dependencyCounters & mask);
  return [table.dependencyWaitMnemonic ?? "s_waitcnt_depctr", ...fields.map(([name]) => `depctr_${name}(0)`)].join(" ");
}

export function formatFix(model: HazardModel, fix: HazardFix, consumer: MachineInstruction): string[] {
  const statements = [...new Set(fix.customSources.map(({ definition }) => definition.formatFix!(consumer)))];
  if (fix.dependencyCounters) statements.push(formatDependencyWait(model, fix.dependencyCounters));
  statements.push(...Array.from({ length: fix.valuNopCount }, () => "v_nop"));
  const { maxNopWaitStates } = model;
  for (let count = fix.waitStateCount - statements.length; count > 0; count -= maxNopWaitStates)
    statements.push(`s_nop ${Math.min(count, maxNopWaitStates) - 1}`);
  return statements;
}
