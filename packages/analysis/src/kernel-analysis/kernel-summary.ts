// Combines the analysis of a kernel's function with what its descriptor and metadata say.

import type { Kernel } from "@hsaco/core";
import { occupancy } from "@hsaco/isa-info";
import type { KernelCode } from "../check-runner/object-decoder.ts";
import { computeKernelOccupancy } from "../resources/kernel-occupancy.ts";
import type { KernelLaunch } from "../resources/launch-settings.ts";
import { describeOccupancy } from "../resources/occupancy-advice.ts";
import { type AnalyzedFunction, describeSpill } from "./analyzed-function.ts";
import { summarizeSourceLines } from "./line-summary.ts";
import { summarizeLoops } from "./loop-summary.ts";
import type { KernelAnalysis, OccupancyAnalysis, RegisterFileKey } from "./model.ts";
import { findPressurePeak } from "./pressure-peak.ts";

export type KernelSummary = Omit<KernelAnalysis, "name">;

function analyzeOccupancy(
  { metadata }: Kernel,
  { processor, descriptor }: KernelCode,
  launch?: KernelLaunch,
): OccupancyAnalysis | null {
  const basis = computeKernelOccupancy(processor, metadata ?? {}, descriptor, launch)?.basis;
  if (!basis) return null;
  const result = occupancy(processor, basis.mode, basis.input);
  const { wavesPerEU, maxWavesPerEU, limitedBy, next = null } = result;
  const hasUnifiedRegisterFile = processor.features.has("unifiedRegisterFile");
  const advice = describeOccupancy(result, { ...basis.input, hasUnifiedRegisterFile });
  return { wavesPerEU, maxWavesPerEU, limitedBy, next, advice };
}

/** Returns the registers of each file that the metadata declares, or else that the descriptor allocates. */
function getAllocatedCounts(
  { metadata }: Kernel,
  { descriptor, registerUsage }: KernelCode,
): Record<RegisterFileKey, number> {
  const { accumOffset } = descriptor;
  const total = metadata?.vgprs ?? descriptor.vgprs;
  const agprs = metadata?.agprs ?? (accumOffset === undefined ? total : total - accumOffset);
  const hasAgprShare = accumOffset !== undefined && (registerUsage.agprs > 0 || Boolean(metadata?.agprs));
  return { vgprs: hasAgprShare ? accumOffset : total, agprs, sgprs: metadata?.sgprs ?? descriptor.sgprs };
}

export function summarizeKernel(
  kernel: Kernel,
  code: KernelCode,
  analyzed: AnalyzedFunction,
  launch?: KernelLaunch,
): KernelSummary {
  const { instructionList, callSites } = analyzed.machineFunction;
  const allocatedCounts = getAllocatedCounts(kernel, code);
  const peaks = {
    vgprs: findPressurePeak(analyzed, "vgprs", allocatedCounts.vgprs),
    agprs: code.registerUsage.agprs > 0 ? findPressurePeak(analyzed, "agprs", allocatedCounts.agprs) : null,
    sgprs: findPressurePeak(analyzed, "sgprs", allocatedCounts.sgprs),
  };
  const { instructionCounts, loops } = summarizeLoops(analyzed);
  return {
    address: (code.entry.code.section.address ?? 0) + code.entry.offset,
    peakLiveVgprs: peaks.vgprs?.liveCount ?? 0,
    peakLiveAgprs: peaks.agprs?.liveCount ?? 0,
    peakLiveSgprs: peaks.sgprs?.liveCount ?? 0,
    isExact: analyzed.liveness.isExact,
    instructionCount: instructionList.count,
    instructionCounts,
    callCount: callSites.length,
    occupancy: analyzeOccupancy(kernel, code, launch),
    loops,
    spillSites: analyzed.spills.map((spill) => Object.assign(describeSpill(spill), analyzed.getPosition(spill.index))),
    peaks,
    sourceLines: summarizeSourceLines(analyzed),
  };
}
