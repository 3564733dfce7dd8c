import { fail, formatUnknownName } from "@hsaco/core";
import { createComparator } from "../resources/select.ts";
import type { KernelAnalysis, SourceLineSummary } from "./model.ts";

/** Returns the values of a kernel that the table of `hsaco analyze` shows, by their sort keys. */
export function getAnalysisMetrics(kernel: KernelAnalysis): AnalysisMetrics {
  const { peaks, loops, spillSites } = kernel;
  return {
    name: kernel.demangledName ?? kernel.name,
    vgprs: kernel.peakLiveVgprs,
    agprs: kernel.peakLiveAgprs,
    sgprs: kernel.peakLiveSgprs,
    gap: peaks.vgprs && peaks.vgprs.allocatedCount - peaks.vgprs.liveCount,
    occupancy: kernel.occupancy?.wavesPerEU ?? null,
    instructions: kernel.instructionCount,
    loops: loops.length,
    depth: loops.reduce((maxDepth, { depth }) => Math.max(maxDepth, depth), 0),
    spills: spillSites.length,
    "loop-spills": spillSites.filter(({ loopDepth }) => loopDepth > 0).length,
  };
}

export const ANALYSIS_SORT_KEYS = [
  "name",
  "vgprs",
  "agprs",
  "sgprs",
  "gap",
  "occupancy",
  "instructions",
  "loops",
  "depth",
  "spills",
  "loop-spills",
] as const;

export type AnalysisSortKey = (typeof ANALYSIS_SORT_KEYS)[number];

export type AnalysisMetrics = Readonly<Record<Exclude<AnalysisSortKey, "name">, number | null> & { name: string }>;

export interface AnalysisSortOptions {
  /** Names ascend. Other values are sorted worst first: the highest count, or the fewest waves. */
  readonly sort?: AnalysisSortKey;
  readonly reverse?: boolean;
}

/** Throws if the sort key is unknown. */
export function createMetricsComparator({
  sort = "name",
  reverse,
}: AnalysisSortOptions): (left: AnalysisMetrics, right: AnalysisMetrics) => number {
  if (!ANALYSIS_SORT_KEYS.includes(sort)) fail(formatUnknownName("sort key", sort, ANALYSIS_SORT_KEYS));
  return createComparator(
    ({ [sort]: value }: AnalysisMetrics) => (typeof value === "number" && sort !== "occupancy" ? -value : value),
    reverse,
  );
}

export function sortAnalyses(kernels: readonly KernelAnalysis[], options: AnalysisSortOptions): KernelAnalysis[] {
  const compareMetrics = createMetricsComparator(options);
  return kernels
    .map((kernel) => ({ kernel, metrics: getAnalysisMetrics(kernel) }))
    .sort((left, right) => compareMetrics(left.metrics, right.metrics))
    .map(({ kernel }) => kernel);
}

/** Orders source lines by their spills and reloads, and then by their live VGPRs. */
export const compareSourceLines = (left: SourceLineSummary, right: SourceLineSummary): number =>
  right.spillCount + right.reloadCount - left.spillCount - left.reloadCount ||
  right.peakLiveVgprs - left.peakLiveVgprs ||
  right.instructionCount - left.instructionCount;
