import { defineWarningRule } from "@hsaco/core";
import { totalVgprs } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelCodeContext } from "../check-runner/code-context.ts";
import { computeAllocationWaveCount, getWorkgroupSizeRange } from "../resources/kernel-occupancy.ts";
import { countRequiredSgprs } from "./register-allocation.ts";
import { computePaddedCounts, REGISTER_FILE_NAMES, type RegisterCountKey } from "./register-counts.ts";

// oxfmt-ignore
const RULES = {
  "unused-registers": defineWarningRule("The descriptor allocates at least 1.5 times the registers that the code uses, which lowers occupancy",
    "lower .amdhsa_next_free_vgpr or .amdhsa_next_free_sgpr (in a manifest, resources), unless it limits occupancy on purpose"),
};
type Context = KernelCodeContext<keyof typeof RULES>;

const MIN_UNUSED_COUNT = 16;
/** The minimum ratio of allocated to required registers. */
const MIN_ALLOCATION_RATIO = 1.5;

function checkCount(
  { code, kernelContext, reportFinding }: Context,
  key: RegisterCountKey,
  requiredCount: number,
): void {
  const { descriptor, processor } = code;
  const allocatedCount = descriptor[key];
  if (allocatedCount < Math.max(requiredCount + MIN_UNUSED_COUNT, requiredCount * MIN_ALLOCATION_RATIO)) return;
  const workgroupSize = getWorkgroupSizeRange(kernelContext.metadata ?? {});
  const { wavefrontSize, wgpMode, threadgroupSplit, vgprs, sgprs, lds } = descriptor;
  const computeWaveCount = (count: number): number | undefined =>
    computeAllocationWaveCount(processor, workgroupSize, {
      wavefrontSize,
      wgpMode,
      threadgroupSplit,
      vgprs: key === "vgprs" ? count : vgprs,
      sgprs: key === "sgprs" ? count : sgprs,
      lds,
    });
  const paddedCount = computePaddedCounts(kernelContext, processor, descriptor)[key];
  const actualWaveCount = computeWaveCount(allocatedCount);
  const possibleWaveCount = computeWaveCount(Math.max(requiredCount, paddedCount));
  if (actualWaveCount === undefined || possibleWaveCount === undefined || possibleWaveCount <= actualWaveCount) return;
  const message = `allocates ${allocatedCount} ${REGISTER_FILE_NAMES[key]} but needs ${requiredCount}, which lowers its occupancy from ${possibleWaveCount} to ${actualWaveCount} waves per EU`;
  reportFinding("unused-registers", { message, found: allocatedCount, expected: requiredCount });
}

/** Finds kernels that would run more waves if their descriptor allocated only the registers that the code uses. */
export const unusedRegistersCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "unused-registers",
  rules: RULES,
  checkKernelCode(context) {
    const { code, kernelContext } = context;
    const { registerUsage, processor } = code;
    if (!code.isComplete) return;
    checkCount(context, "vgprs", Math.max(1, totalVgprs(processor, registerUsage.vgprs, registerUsage.agprs)));
    const hasXnackMask = kernelContext.objectContext.target!.xnack !== "unsupported";
    if (processor.features.has("sgprAllocation")) checkCount(context, "sgprs", countRequiredSgprs(code, hasXnackMask));
  },
};
