import { defineErrorRule, defineWarningRule, type KernelMetadata } from "@hsaco/core";
import { getAllocatableVgprCount, getComputeUnit, getMaxWavesForVgprs, WORKGROUP_SIZES } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";

// oxfmt-ignore
const RULES = {
  "workgroup-size": defineErrorRule("The declared work-group sizes exceed the processor's limit, or allow no launch",
    "correct the maximum or the required work-group size"),
  "workgroup-does-not-fit": defineWarningRule("A work-group of the declared maximum size needs more VGPRs than a compute unit has",
    "lower the maximum work-group size, or use fewer VGPRs"),
};
type Context = KernelContext<keyof typeof RULES>;

/** Returns the number of work-items in the required work-group. A size of 0, 0, 0 means that none is required. */
function findRequiredSize({ requiredWorkgroupSize: dimensions }: KernelMetadata): number | undefined {
  return dimensions?.some(Boolean) ? dimensions[0] * dimensions[1] * dimensions[2] : undefined;
}

function checkDeclaredSizes(context: Context, metadata: KernelMetadata): void {
  const limit = context.version.limits?.maxWorkgroupSize ?? WORKGROUP_SIZES.max;
  const maxSize = metadata.maxWorkgroupSize ?? limit;
  const requiredSize = findRequiredSize(metadata);
  if (maxSize === 0 || maxSize > limit) {
    context.reportFinding("workgroup-size", {
      message: `has a maximum work-group size of ${maxSize}, but it must be 1 to ${limit}`,
      found: maxSize,
      expected: limit,
      location: context.locateMetadataKey("maxWorkgroupSize"),
    });
  } else if (requiredSize !== undefined && (requiredSize === 0 || requiredSize > maxSize)) {
    context.reportFinding("workgroup-size", {
      message: `requires work-groups of ${metadata.requiredWorkgroupSize!.join(" x ")}, but allows 1 to ${maxSize} work-items`,
      found: requiredSize,
      expected: maxSize,
      location: context.locateMetadataKey("requiredWorkgroupSize"),
    });
  }
}

/** All waves of a work-group must be resident on one compute unit at once, except in threadgroup split mode. */
function checkVgprCapacity(context: Context, metadata: KernelMetadata): void {
  const { descriptor, processor } = context;
  if (!descriptor || !processor || descriptor.threadgroupSplit) return;
  const { vgprs, wavefrontSize } = descriptor;
  const requiredSize = findRequiredSize(metadata);
  const found = requiredSize ?? metadata.maxWorkgroupSize ?? 0;
  if (found > WORKGROUP_SIZES.max || vgprs > getAllocatableVgprCount(processor)) return;
  const expected =
    getMaxWavesForVgprs(processor, descriptor, vgprs) * getComputeUnit(processor, descriptor).euCount * wavefrontSize;
  if (found <= expected) return;
  context.reportFinding(requiredSize ? "workgroup-size" : "workgroup-does-not-fit", {
    message: `${requiredSize ? "requires" : "allows"} work-groups of ${found}, but its ${vgprs} VGPRs limit them to ${expected}`,
    found,
    expected,
    location: context.locateMetadataKey(requiredSize ? "requiredWorkgroupSize" : "maxWorkgroupSize"),
  });
}

/** Checks that the work-group sizes in the metadata allow a launch. */
export const workgroupSizeCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "workgroup-size",
  rules: RULES,
  checkKernel(context) {
    // HIP and OpenCL reject a maximum of 0 in a zero-filled v2 `CodeProps` too, which `context.metadata` omits.
    const { metadata } = context.kernel;
    if (!metadata) return;
    checkDeclaredSizes(context, metadata);
    checkVgprCapacity(context, metadata);
  },
};
