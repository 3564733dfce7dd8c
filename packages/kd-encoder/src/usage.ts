// Totals a kernel's registers and memory, checks them against its limits, and computes the allocated blocks.
import {
  type DescriptorRules,
  fail,
  quoteName,
  getChildLocation,
  type KernelAbi,
  type KernelUsage,
  type KeyPath,
  type Processor,
  type Range,
  type Resources,
  type Target,
  type VersionLimits,
} from "@hsaco/core";
import {
  ACCUM_OFFSET_GRANULE,
  getAddressableAgprCount,
  getComputeUnit,
  parseIntegerAttribute,
  maxScratch,
  maxVgprs,
  minVgprs,
  minWavesPerEU,
  reservedSgprs,
  SGPR_ENCODING_GRANULE,
  totalVgprs,
  vgprFile,
  getMaxWavesForVgprs,
} from "@hsaco/isa-info";
import { encodeBlockCount } from "./blocks.ts";
import type { RegisterBlocks } from "./field.ts";

/** A kernel's requested resources, with everything that limits them. */
export interface ResourceRequest {
  readonly kernel: KernelAbi;
  readonly resources: Resources;
  readonly target: Target;
  readonly rules: DescriptorRules;
  readonly limits: Pick<VersionLimits, "minSgprs" | "maxSgprs">;
}

export function rejectKernel({ fn }: KernelAbi, description: string, ...keys: KeyPath): never {
  return fail(`kernel ${quoteName(fn.name)} ${description}`, getChildLocation(fn.location, ...keys));
}

const UNITS = {
  vgprs: "VGPRs",
  agprs: "AGPRs",
  sgprs: "SGPRs",
  lds: "bytes of LDS",
  scratch: "bytes of scratch for each work-item",
} as const;

function checkResourceLimit(
  { kernel, resources, target }: ResourceRequest,
  key: keyof typeof UNITS,
  max: number,
): void {
  const count = resources[key];
  if (Number.isInteger(count) && count >= 0 && count <= max) return;
  const limit = max === 0 ? "has none" : `can address ${max}`;
  const description = count > max ? `but ${target.processor.name} ${limit}` : "which is not a non-negative integer";
  rejectKernel(kernel, `needs ${count} ${UNITS[key]}, ${description}`, "resources", key);
}

export function checkUserSgprs(kernel: KernelAbi, count: number, processor: Processor, ...keys: KeyPath): void {
  const { name, maxUserSgprs } = processor;
  if (count > maxUserSgprs) rejectKernel(kernel, `needs ${count} user SGPRs, but ${name} has ${maxUserSgprs}`, ...keys);
}

function countSgprs({ kernel, resources, target: { processor, xnack }, rules }: ResourceRequest): number {
  const { userSgprCount, preloadLength } = kernel.initial;
  // As in llc, initial registers other than preloaded ones count only if the code uses them.
  const numberedCount = preloadLength > 0 ? Math.max(resources.sgprs, userSgprCount) : resources.sgprs;
  const reservedSgprCount = reservedSgprs(processor, {
    vcc: resources.usesVcc,
    flatScratch: resources.usesFlatScratch && processor.features.has("flatAddressSpace"),
    xnackMask: rules.xnackMaskSettings.includes(xnack),
  });
  const { allocatable } = processor.sgprs;
  if (numberedCount + reservedSgprCount > allocatable) {
    const description = `needs ${numberedCount} SGPRs and ${reservedSgprCount} reserved ones, but ${processor.name} allows ${allocatable}`;
    rejectKernel(kernel, description, "resources", "sgprs");
  }
  return processor.features.has("sgprInitBug") ? allocatable : numberedCount + reservedSgprCount;
}

function checkWorkgroupFits({ kernel, target: { processor } }: ResourceRequest, vgprs: number): void {
  const { mode, workgroupSize } = kernel;
  const vgprLimit = maxVgprs(processor, mode, minWavesPerEU(processor, mode, workgroupSize.max));
  if (vgprs <= vgprLimit) return;
  const maxWorkgroupSize =
    getMaxWavesForVgprs(processor, mode, vgprs) * getComputeUnit(processor, mode).euCount * mode.wavefrontSize;
  const description =
    `needs ${vgprs} VGPRs, but a work-group of ${workgroupSize.max} allows at most ${vgprLimit} on ${processor.name}; ` +
    `lower the maximum work-group size to ${maxWorkgroupSize}`;
  if (kernel.fn.attributes.has("amdgpu-flat-work-group-size")) rejectKernel(kernel, description, "maxWorkgroupSize");
  rejectKernel(kernel, description, "resources", "vgprs");
}

const BUDGET_ATTRIBUTES = { vgprs: "amdgpu-num-vgpr", sgprs: "amdgpu-num-sgpr" } as const;

/** As in llc, a budget is ignored if it lies outside `range`, which follows from the waves per EU. */
function checkBudget(kernel: KernelAbi, key: "vgprs" | "sgprs", usedCount: number, budget: number, range: Range): void {
  if (usedCount <= budget || budget < range.min || budget > range.max) return;
  const description = `needs ${usedCount} ${UNITS[key]}, but ${quoteName(BUDGET_ATTRIBUTES[key])} allows ${budget}`;
  rejectKernel(kernel, description, "resources", key);
}

function checkBudgets({ kernel, target: { processor }, limits }: ResourceRequest, usage: KernelUsage): void {
  const { fn, mode, initial, wavesPerEU: waves } = kernel;
  const [vgprs] = parseIntegerAttribute(fn.attributes, BUDGET_ATTRIBUTES.vgprs);
  if (vgprs) {
    // With a unified register file, the attribute allows the same number of AGPRs in addition.
    const budget = processor.features.has("unifiedRegisterFile") ? 2 * vgprs : vgprs;
    const range = { min: minVgprs(processor, mode, waves.max), max: maxVgprs(processor, mode, waves.min) };
    checkBudget(kernel, "vgprs", usage.vgprs, budget, range);
  }
  const [sgprs = 0] = parseIntegerAttribute(fn.attributes, BUDGET_ATTRIBUTES.sgprs);
  const reservedSgprCount = sgprs && reservedSgprs(processor, { vcc: true, flatScratch: true, xnackMask: true });
  if (sgprs > reservedSgprCount && !processor.features.has("sgprInitBug")) {
    const lastSgpr = initial.registers.findLast(({ file }) => file === "s");
    const range = { min: limits.minSgprs(processor, waves.max), max: limits.maxSgprs(processor, waves.min) };
    checkBudget(kernel, "sgprs", usage.sgprs, Math.max(sgprs, lastSgpr ? lastSgpr.first + lastSgpr.count : 0), range);
  }
}

/** Returns the resource usage that metadata reports. Throws if the kernel could not run with it. */
export function computeUsage(request: ResourceRequest): KernelUsage {
  const { kernel, resources } = request;
  const { processor } = request.target;
  checkResourceLimit(request, "vgprs", processor.vgprs.addressable);
  checkResourceLimit(request, "agprs", getAddressableAgprCount(processor));
  checkResourceLimit(request, "sgprs", processor.sgprs.addressable);
  checkResourceLimit(request, "lds", processor.lds.size);
  checkResourceLimit(request, "scratch", maxScratch(processor, kernel.mode));
  checkUserSgprs(kernel, kernel.initial.userSgprCount, processor);
  const usage = {
    vgprs: totalVgprs(processor, resources.vgprs, resources.agprs),
    agprs: resources.agprs,
    sgprs: countSgprs(request),
    lds: resources.lds,
    scratch: resources.scratch,
    dynamicStack: resources.dynamicStack,
    sgprSpills: resources.sgprSpills ?? 0,
    vgprSpills: resources.vgprSpills ?? 0,
  };
  checkWorkgroupFits(request, usage.vgprs);
  checkBudgets(request, usage);
  return usage;
}

/** Pads the register counts so that the occupancy cannot exceed the kernel's maximum waves per EU. */
export function computeRegisterBlocks(request: ResourceRequest, usage: KernelUsage): RegisterBlocks {
  const { kernel, resources, limits } = request;
  const waves = kernel.wavesPerEU;
  const { processor } = request.target;
  const vgprs = Math.max(usage.vgprs, minVgprs(processor, kernel.mode, waves.max));
  // The fixed count of the SGPR-init bug takes precedence over padding.
  const sgprs = Math.min(Math.max(usage.sgprs, limits.minSgprs(processor, waves.max)), processor.sgprs.allocatable);
  return {
    vgprs: encodeBlockCount(vgprs, vgprFile(processor, kernel.mode).encodingGranule),
    sgprs: encodeBlockCount(sgprs, SGPR_ENCODING_GRANULE),
    accumOffset: encodeBlockCount(resources.vgprs, ACCUM_OFFSET_GRANULE),
  };
}
