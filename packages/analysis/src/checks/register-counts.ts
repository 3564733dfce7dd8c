import {
  alignUp,
  defineErrorRule,
  defineWarningRule,
  type DescriptorSummary,
  type KernelMetadata,
  type Processor,
} from "@hsaco/core";
import {
  minSgprs,
  minVgprs,
  SGPR_ENCODING_GRANULE,
  vgprFile,
  estimateLlvmWorkgroupWaves,
  WORKGROUP_SIZES,
} from "@hsaco/isa-info";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { KernelContext } from "../check-runner/kernel-context.ts";
import { isCodeWithinAllocation } from "./register-allocation.ts";

// oxfmt-ignore
const RULES = {
  "too-few-vgprs": defineErrorRule("The descriptor allocates fewer VGPRs or AGPRs than the metadata states, and the code may need them",
    "raise .amdhsa_next_free_vgpr, or correct the metadata"),
  "too-few-sgprs": defineErrorRule("The descriptor allocates fewer SGPRs than the metadata states, and the code may need them",
    "raise .amdhsa_next_free_sgpr, or correct the metadata"),
  "accum-offset": defineErrorRule("The accumulator offset is past the allocation, or below a VGPR count that the metadata states and the code may need",
    "set .amdhsa_accum_offset to the number of VGPRs, rounded up to a multiple of 4"),
  "agprs-exceed-vgpr-total": defineErrorRule("The metadata's VGPR count, which includes the AGPRs, is below its AGPR count",
    "set .vgpr_count to the total of VGPRs and AGPRs (on gfx908, to the larger of the two)"),
  "wavefront-size-mismatch": defineErrorRule("The descriptor and the metadata disagree on the wavefront size",
    "make .amdhsa_wavefront_size32 and the metadata agree with the code"),
  "overstated-registers": defineWarningRule("The metadata declares more registers than the descriptor allocates, but all of the code fits the allocation",
    "lower .vgpr_count, .agpr_count or .sgpr_count in the metadata"),
  "excess-resources": defineWarningRule("The descriptor allocates more registers than the metadata states",
    "lower the descriptor's count unless it limits occupancy on purpose, or correct the metadata"),
  "workgroup-mode-mismatch": defineWarningRule("The descriptor and the metadata disagree on WGP mode",
    "make .amdhsa_workgroup_processor_mode and the metadata agree"),
};
type Rule = keyof typeof RULES;

/** The context of a kernel that has a descriptor and metadata, on a known processor. */
type Context = KernelContext<Rule> & {
  readonly processor: Processor;
  readonly descriptor: DescriptorSummary;
  readonly metadata: KernelMetadata;
};

export const REGISTER_FILE_NAMES = { vgprs: "VGPRs", sgprs: "SGPRs" } as const;
export type RegisterCountKey = keyof typeof REGISTER_FILE_NAMES;

const MIN_ACCUM_OFFSET = 4;

/** Returns the counts to which compilers pad registers so that they allow no more waves than LDS and work-groups do. */
export function computePaddedCounts(
  { metadata, version }: Pick<KernelContext, "metadata" | "version">,
  processor: Processor,
  descriptor: DescriptorSummary,
): Record<RegisterCountKey, number> {
  const workgroupSize = metadata?.maxWorkgroupSize || WORKGROUP_SIZES.max;
  const sizeRange = { min: workgroupSize, max: workgroupSize };
  const waveCount = estimateLlvmWorkgroupWaves(processor, descriptor, sizeRange, descriptor.lds);
  return {
    vgprs: minVgprs(processor, descriptor, waveCount),
    sgprs: (version.limits?.minSgprs ?? minSgprs)(processor, waveCount),
  };
}

function reportMismatch(
  context: Context,
  rule: Rule,
  found: number | string,
  expected: number | string,
  unit = "",
): void {
  const message = `has ${found}${unit && ` ${unit}`} in its descriptor, but ${expected} in its metadata`;
  context.reportFinding(rule, { message, found, expected });
}

/** Selects the rule for metadata that declares more registers than are allocated. The hardware reads only the descriptor. */
function selectShortageRule({ code }: Context, errorRule: Rule, key: RegisterCountKey): Rule {
  return code && isCodeWithinAllocation(code, key) ? "overstated-registers" : errorRule;
}

function checkExcessCount(context: Context, key: RegisterCountKey, metadataCount: number): void {
  const { processor, descriptor } = context;
  const granule = key === "vgprs" ? vgprFile(processor, descriptor).encodingGranule : SGPR_ENCODING_GRANULE;
  // Hand-written metadata usually omits the reserved SGPRs.
  const reservedCount = key === "sgprs" ? processor.sgprs.reserved.flatScratch : 0;
  if (metadataCount === 0 || descriptor[key] <= alignUp(metadataCount + reservedCount, granule)) return;
  if (context.declaredArgs || (key === "sgprs" && processor.features.has("sgprInitBug"))) return;
  if (descriptor[key] <= alignUp(computePaddedCounts(context, processor, descriptor)[key], granule)) return;
  reportMismatch(context, "excess-resources", descriptor[key], metadataCount, REGISTER_FILE_NAMES[key]);
}

function checkVgprCount(context: Context): void {
  const { vgprs, agprs } = context.metadata;
  const { vgprs: allocatedCount, accumOffset } = context.descriptor;
  if (vgprs === undefined) return;
  if (agprs !== undefined && vgprs < agprs) {
    const message = `has a VGPR total of ${vgprs} in its metadata, which is less than its ${agprs} AGPRs`;
    const location = context.locateMetadataKey("vgprs");
    return context.reportFinding("agprs-exceed-vgpr-total", { message, found: vgprs, expected: agprs, location });
  }
  const reportShortage = (found: number, expected: number, unit: string): void =>
    reportMismatch(context, selectShortageRule(context, "too-few-vgprs", "vgprs"), found, expected, unit);
  if (allocatedCount < vgprs) return reportShortage(allocatedCount, vgprs, "VGPRs");
  if (agprs !== undefined && accumOffset !== undefined) {
    // The offset cannot be 0, and compilers omit it from the total of a kernel that uses only AGPRs.
    const firstAgpr = agprs === vgprs && accumOffset === MIN_ACCUM_OFFSET ? 0 : accumOffset;
    const agprCapacity = Math.max(0, allocatedCount - firstAgpr);
    if (agprCapacity < agprs) return reportShortage(agprCapacity, agprs, "AGPRs");
    if (accumOffset < vgprs - agprs) {
      return context.reportFinding(selectShortageRule(context, "accum-offset", "vgprs"), {
        message: `starts its AGPRs at ${accumOffset}, but its metadata states ${vgprs - agprs} VGPRs before them`,
        found: accumOffset,
        expected: vgprs - agprs,
      });
    }
  }
  checkExcessCount(context, "vgprs", vgprs);
}

function checkSgprCount(context: Context): void {
  const { descriptor, metadata, processor } = context;
  if (metadata.sgprs === undefined || !processor.features.has("sgprAllocation")) return;
  if (descriptor.sgprs >= metadata.sgprs) return checkExcessCount(context, "sgprs", metadata.sgprs);
  const rule = selectShortageRule(context, "too-few-sgprs", "sgprs");
  reportMismatch(context, rule, descriptor.sgprs, metadata.sgprs, "SGPRs");
}

function compareWithMetadata(context: Context): void {
  const { descriptor, metadata, processor } = context;
  const { wavefrontSize = descriptor.wavefrontSize, wgpMode = descriptor.wgpMode } = metadata;
  // The wavefront size sets the VGPR granule, so after a mismatch the VGPR counts would only repeat that finding.
  if (wavefrontSize === descriptor.wavefrontSize) checkVgprCount(context);
  else reportMismatch(context, "wavefront-size-mismatch", descriptor.wavefrontSize, wavefrontSize, "lanes per wave");
  checkSgprCount(context);
  if (wgpMode !== descriptor.wgpMode && processor.features.has("wgpMode")) {
    const formatMode = (isWgpMode: boolean): string => (isWgpMode ? "WGP mode" : "CU mode");
    reportMismatch(context, "workgroup-mode-mismatch", formatMode(descriptor.wgpMode), formatMode(wgpMode));
  }
}

/** Compares the register counts and execution mode in the descriptor with those in the metadata. */
export const registerCountsCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "register-counts",
  rules: RULES,
  checkKernel(context) {
    const { descriptor, metadata, processor, reportFinding } = context;
    if (!descriptor || !processor) return;
    const { accumOffset = 0, vgprs } = descriptor;
    if (accumOffset > vgprs) {
      const message = `starts its AGPRs at ${accumOffset}, past the ${vgprs} VGPRs that it allocates`;
      reportFinding("accum-offset", { message, found: accumOffset, expected: vgprs });
    }
    if (metadata) compareWithMetadata(context as Context);
  },
};
