// Sums up a function's instructions by source line.

import type { Mutable } from "@hsaco/core";
import type { SourcePosition, SourceRange } from "@hsaco/dwarf";
import type { AnalyzedFunction } from "./analyzed-function.ts";
import type { SourceLineSummary } from "./model.ts";

type Summary = Mutable<SourceLineSummary>;

function createSummary({ file, line }: SourcePosition, callSite: SourcePosition | undefined): Summary {
  return {
    file,
    line,
    ...(callSite && { calledAt: { file: callSite.file, line: callSite.line } }),
    instructionCount: 0,
    peakLiveVgprs: 0,
    peakLiveAgprs: 0,
    peakLiveSgprs: 0,
    loopDepth: 0,
    spillCount: 0,
    reloadCount: 0,
  };
}

class SummaryTable {
  readonly summaries: Summary[] = [];
  readonly #summariesByLine = new Map<number, Summary[]>();

  getSummary({ position, callSites }: SourceRange): Summary {
    const callSite = callSites.at(-1);
    let candidates = this.#summariesByLine.get(position!.line);
    if (!candidates) this.#summariesByLine.set(position!.line, (candidates = []));
    for (const summary of candidates) {
      const { file, calledAt } = summary;
      if (calledAt?.line === callSite?.line && file === position!.file && calledAt?.file === callSite?.file)
        return summary;
    }
    const summary = createSummary(position!, callSite);
    candidates.push(summary);
    this.summaries.push(summary);
    return summary;
  }
}

export function summarizeSourceLines({ sources, liveness, loopDepths, spills }: AnalyzedFunction): SourceLineSummary[] {
  const { vgprs, agprs, sgprs } = liveness.counts;
  // The instructions before the first line count toward it.
  const firstIndex = sources.isEmpty ? -1 : loopDepths.findIndex((_, index) => sources.findRange(index) !== undefined);
  if (firstIndex < 0) return [];
  const table = new SummaryTable();
  let range = sources.findRange(firstIndex)!;
  let summary = table.getSummary(range);
  for (let index = 0, spillIndex = 0; index < loopDepths.length; index++) {
    const nextRange = sources.findRange(index);
    if (nextRange && nextRange !== range) summary = table.getSummary((range = nextRange));
    summary.instructionCount++;
    summary.peakLiveVgprs = Math.max(summary.peakLiveVgprs, vgprs[index]!);
    summary.peakLiveAgprs = Math.max(summary.peakLiveAgprs, agprs[index]!);
    summary.peakLiveSgprs = Math.max(summary.peakLiveSgprs, sgprs[index]!);
    summary.loopDepth = Math.max(summary.loopDepth, loopDepths[index]!);
    if (spillIndex < spills.length && spills[spillIndex]!.index === index)
      summary[spills[spillIndex++]!.kind === "spill" ? "spillCount" : "reloadCount"]++;
  }
  return table.summaries;
}
