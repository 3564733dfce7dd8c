// Says in words what limits the occupancy of a kernel, and what would raise it.

import { formatCount } from "@hsaco/core";
import type { Occupancy, OccupancyInput, OccupancyStep } from "@hsaco/isa-info";

const LIMIT_NAMES = {
  vgprs: "VGPRs",
  sgprs: "SGPRs",
  lds: "LDS",
  workgroupSize: "work-group size",
  hardware: "the hardware",
} as const;

const REDUCTION_UNITS = { vgprs: "VGPR", agprs: "AGPR", sgprs: "SGPR", lds: "byte" } as const;

/** The AGPRs of a unified register file are part of the VGPR total, so shedding either kind lowers it. */
export interface AdviceInput extends Pick<OccupancyInput, "vgprs" | "agprs"> {
  readonly hasUnifiedRegisterFile: boolean;
}

/** Names the resource that limits `result`, such as `AGPRs`. */
export function formatOccupancyLimit({ limitedBy, next }: Occupancy, input: AdviceInput): string {
  const { agprs = 0, vgprs = 0, hasUnifiedRegisterFile } = input;
  if (limitedBy !== "vgprs" || agprs === 0) return LIMIT_NAMES[limitedBy];
  if (hasUnifiedRegisterFile) return vgprs > agprs ? "VGPRs and AGPRs" : "AGPRs";
  // With separate files, the VGPR count of the metadata is the larger of the two counts.
  return agprs >= vgprs ? "AGPRs" : next?.shed.agprs ? "VGPRs and AGPRs" : "VGPRs";
}

function listReductions(
  { shed }: OccupancyStep,
  { vgprs = 0, agprs = 0, hasUnifiedRegisterFile }: AdviceInput,
): string[] {
  const reductions: Partial<Record<string, string>> = {};
  for (const [key, unit] of Object.entries(REDUCTION_UNITS)) {
    const amount = shed[key as keyof typeof shed];
    if (amount) reductions[key] = formatCount(amount, unit) + (key === "lds" ? " of LDS" : "");
  }
  if (shed.vgprs && agprs > 0 && hasUnifiedRegisterFile) {
    const agprShare = shed.agprs ? ` (at least ${formatCount(shed.agprs, "AGPR")})` : "";
    reductions["vgprs"] += ` or ${shed.vgprs === 1 ? "AGPR" : "AGPRs"}${agprShare}`;
    reductions["agprs"] = undefined;
  } else if (shed.agprs && agprs >= vgprs) reductions["vgprs"] = undefined;
  return Object.values(reductions).filter((reduction) => reduction !== undefined);
}

/** Formats the next step, such as `shed 6 VGPRs for 4 waves`. Returns `undefined` if there is none. */
export function formatOccupancyStep({ next }: Occupancy, input: AdviceInput): string | undefined {
  return next && `shed ${listReductions(next, input).join(" and ")} for ${formatCount(next.wavesPerEU, "wave")}`;
}

/** Formats the occupancy, its limit and the next step as one sentence. */
export function describeOccupancy(result: Occupancy, input: AdviceInput): string {
  const waves = `${result.wavesPerEU} of ${result.maxWavesPerEU} waves per EU`;
  if (result.limitedBy === "hardware") return `${waves}.`;
  const step = formatOccupancyStep(result, input);
  return `${waves}, limited by ${formatOccupancyLimit(result, input)}${step ? `; ${step}` : ""}.`;
}
