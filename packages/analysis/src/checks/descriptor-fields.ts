import {
  defineErrorRule,
  defineWarningRule,
  DESCRIPTOR_KINDS,
  type DescriptorSummary,
  type Processor,
} from "@hsaco/core";
import { getAllocatableVgprCount, maxScratch } from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";

// oxfmt-ignore
const RULES = {
  "reserved-bits": defineErrorRule("A descriptor sets bits that must be zero on its processor",
    "clear them; the descriptor may have been made for another processor"),
  "too-few-user-sgprs": defineErrorRule("The user SGPR count is less than the enabled user SGPRs add up to",
    "raise .amdhsa_user_sgpr_count, or omit it"),
  "scratch-not-enabled": defineErrorRule("Scratch has a size, but the private segment is not enabled",
    "set .amdhsa_enable_private_segment or .amdhsa_system_sgpr_private_segment_wavefront_offset, or make the size 0"),
  "processor-limit": defineErrorRule("The descriptor requests more registers, LDS or scratch than the processor has, or a mode that it lacks",
    "request less, or build for another processor"),
  "overridden-field": defineWarningRule("A v2 descriptor sets a field that the command processor overwrites at dispatch",
    "clear the field"),
  "unsupported-dynamic-stack": defineWarningRule("A v3 or v4 descriptor sets the dynamic stack bit of v5, which ROCm 5.3 mishandles",
    "use code object v5 or later, or clear .amdhsa_uses_dynamic_stack and declare a fixed scratch size"),
};
type Context = KernelContext<keyof typeof RULES>;

/** The reserved fields that v2 compilers wrote, and that the command processor fills in for each dispatch. */
const OVERRIDDEN_FIELDS: ReadonlySet<string> = new Set(["trapHandler", "ldsBlocks"]);

const hasKernelCodeHeader = ({ version }: Context): boolean => DESCRIPTOR_KINDS[version.descriptor.kind].precedesCode;

function checkReservedBits(context: Context, processor: Processor): void {
  const { decodedDescriptor, reportFinding } = context;
  for (const { name, bit, width, value, harmless } of decodedDescriptor!.reservedBits) {
    if (harmless) continue;
    const bitRange = width === 1 ? `bit ${bit}` : `bits ${bit + width - 1}:${bit}`;
    const isOverridden = hasKernelCodeHeader(context) && OVERRIDDEN_FIELDS.has(name);
    const reason = isOverridden ? "the command processor overwrites" : `must be 0 on ${processor.name}`;
    const message = `has ${value} in descriptor ${bitRange} (${name}), which ${reason}`;
    reportFinding(isOverridden ? "overridden-field" : "reserved-bits", { message, found: value, expected: 0 });
  }
}

function checkScratchFlags(context: Context, { scratch, dynamicStack, scratchEnabled }: DescriptorSummary): void {
  const { version, reportFinding } = context;
  if (!scratchEnabled && (scratch > 0 || dynamicStack)) {
    const message = `has ${scratch > 0 ? `${scratch} bytes of scratch` : "a dynamic stack"}, but does not enable the private segment`;
    reportFinding("scratch-not-enabled", { message, found: false, expected: true });
  }
  // `amd_kernel_code_t` has its own flag for a dynamic call stack.
  if (dynamicStack && !version.capabilities.has("dynamicStack") && !hasKernelCodeHeader(context)) {
    const message = `sets the dynamic stack bit, which code object version ${version.name} reserves`;
    reportFinding("unsupported-dynamic-stack", { message, found: true, expected: false });
  }
}

function checkProcessorLimits(
  { reportFinding, objectContext, kernel }: Context,
  processor: Processor,
  descriptor: DescriptorSummary,
): void {
  const checkLimit = (found: number, expected: number, unit: string): void => {
    if (found <= expected) return;
    const message = `requests ${found} ${unit}, but ${processor.name} allows ${expected}`;
    reportFinding("processor-limit", { message, found, expected });
  };
  const { userSgprCount, impliedUserSgprCount, wavefrontSize } = descriptor;
  checkLimit(descriptor.vgprs, getAllocatableVgprCount(processor), "VGPRs");
  checkLimit(descriptor.sgprs, processor.sgprs.allocatable, "SGPRs");
  const dynamicLds = objectContext.options.findLaunch?.(kernel.name)?.dynamicLds ?? 0;
  checkLimit(
    descriptor.lds + dynamicLds,
    processor.lds.size,
    dynamicLds > 0 ? "bytes of static and dynamic LDS" : "bytes of LDS",
  );
  checkLimit(descriptor.scratch, maxScratch(processor, descriptor), "bytes of scratch for each work-item");
  checkLimit(userSgprCount, processor.maxUserSgprs, "user SGPRs");
  if (!processor.wavefrontSizes.includes(wavefrontSize))
    checkLimit(wavefrontSize, processor.wavefrontSizes[0]!, "lanes per wave");
  if (userSgprCount < impliedUserSgprCount) {
    const message = `has a user SGPR count of ${userSgprCount}, but enables ${impliedUserSgprCount}`;
    reportFinding("too-few-user-sgprs", { message, found: userSgprCount, expected: impliedUserSgprCount });
  }
}

/** Checks each descriptor's fields against one another and against the processor's limits. */
export const descriptorFieldsCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "descriptor-fields",
  rules: RULES,
  checkKernel(context) {
    const { descriptor, processor, object } = context;
    if (!descriptor) return;
    checkScratchFlags(context, descriptor);
    if (!processor) return;
    // An unknown, newer version may define bits that the known ones reserve.
    if (object.version) checkReservedBits(context, processor);
    checkProcessorLimits(context, processor, descriptor);
  },
};
