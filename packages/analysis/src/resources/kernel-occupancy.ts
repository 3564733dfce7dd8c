import {
  type DescriptorSummary,
  type ExecutionMode,
  type KernelMetadata,
  type Processor,
  type Range,
  tryOrUndefined,
} from "@hsaco/core";
import {
  computeWavesPerEU,
  executionMode,
  type KernelResources,
  type Occupancy,
  occupancy,
  SGPR_ENCODING_GRANULE,
  vgprFile,
  WORKGROUP_SIZES,
} from "@hsaco/isa-info";
import type { OccupancyBasis } from "./report.ts";
import { type KernelLaunch } from "./launch-settings.ts";

export interface KernelOccupancy extends Pick<Occupancy, "wavesPerEU" | "limitedBy"> {
  readonly basis: OccupancyBasis;
}

/** The execution mode and the resources that a kernel's descriptor allocates. */
export type Allocation = ExecutionMode & Pick<DescriptorSummary, "vgprs" | "sgprs" | "lds">;

/** The metadata values on which occupancy depends. */
export interface DeclaredResources extends Pick<
  KernelMetadata,
  "vgprs" | "agprs" | "sgprs" | "lds" | "wavefrontSize" | "wgpMode" | "maxWorkgroupSize"
> {
  readonly requiredWorkgroupSize?: readonly number[];
}

/** Returns the flat work-group sizes with which a kernel can be launched. */
export function getWorkgroupSizeRange({ requiredWorkgroupSize, maxWorkgroupSize }: DeclaredResources): Range {
  const requiredSize = requiredWorkgroupSize?.reduce((product, size) => product * size, 1);
  return { min: requiredSize || WORKGROUP_SIZES.min, max: requiredSize || maxWorkgroupSize || WORKGROUP_SIZES.max };
}

/** Returns the SGPR count in the descriptor's last block that is nearest to the declared count. */
export function clampToSgprBlock(declaredSgprs: number, allocatedSgprs: number): number {
  return Math.min(Math.max(declaredSgprs, allocatedSgprs - SGPR_ENCODING_GRANULE + 1), allocatedSgprs);
}

function evaluateBasis(processor: Processor, mode: ExecutionMode, input: KernelResources): KernelOccupancy {
  const { wavesPerEU, limitedBy } = occupancy(processor, mode, input);
  return { wavesPerEU, limitedBy, basis: { mode, input } };
}

function computeFromMetadata(processor: Processor, declared: DeclaredResources): KernelOccupancy | undefined {
  const { vgprs, agprs = 0, sgprs, lds } = declared;
  if (vgprs === undefined || sgprs === undefined || lds === undefined) return undefined;
  const defaultMode = executionMode(processor);
  const mode = {
    wavefrontSize:
      processor.wavefrontSizes.find((size) => size === declared.wavefrontSize) ?? defaultMode.wavefrontSize,
    wgpMode: defaultMode.wgpMode && declared.wgpMode !== false,
  };
  const workgroupSize = getWorkgroupSizeRange(declared);
  return evaluateBasis(processor, mode, { vgprs: Math.max(vgprs, agprs), agprs, sgprs, lds, workgroupSize });
}

/** The basis has the declared register counts, except where the descriptor's counts give a different occupancy. */
function computeFromAllocation(
  processor: Processor,
  declared: DeclaredResources,
  allocation: Allocation,
): KernelOccupancy {
  const { wavefrontSize, wgpMode, threadgroupSplit } = allocation;
  const mode = { wavefrontSize, wgpMode, ...(threadgroupSplit && { threadgroupSplit }) };
  const workgroupSize = getWorkgroupSizeRange(declared);
  // The runtime takes the LDS size of a dispatch from either, so the larger one is assumed.
  const lds = Math.max(declared.lds ?? 0, allocation.lds);
  const evaluateCounts = (vgprs: number, sgprs: number): KernelOccupancy =>
    evaluateBasis(processor, mode, { vgprs, agprs: Math.min(declared.agprs ?? 0, vgprs), sgprs, lds, workgroupSize });

  const allocatesSgprs = processor.features.has("sgprAllocation");
  const usedVgprs = Math.min(declared.vgprs ?? Infinity, allocation.vgprs);
  const usedSgprs = Math.min(
    declared.sgprs ?? (allocatesSgprs ? clampToSgprBlock(0, allocation.sgprs) : 0),
    allocation.sgprs,
  );
  const hasVgprPadding = allocation.vgprs - usedVgprs >= vgprFile(processor, mode).encodingGranule;
  const paddedVgprs = hasVgprPadding ? allocation.vgprs : usedVgprs;
  const paddedSgprs = allocatesSgprs ? clampToSgprBlock(usedSgprs, allocation.sgprs) : usedSgprs;
  const paddedResult = evaluateCounts(paddedVgprs, paddedSgprs);
  if (!hasVgprPadding && paddedSgprs === usedSgprs) return paddedResult;

  // LLVM pads the registers to the occupancy that LDS allows. Such padding costs nothing, and must not be reported as
  // the limit.
  const lessPadded = [
    [usedVgprs, usedSgprs],
    [paddedVgprs, usedSgprs],
    [usedVgprs, paddedSgprs],
  ] as const;
  const equivalent = lessPadded
    .values()
    .map(([vgprs, sgprs]) => evaluateCounts(vgprs, sgprs))
    .find(({ wavesPerEU }) => wavesPerEU === paddedResult.wavesPerEU);
  return equivalent ?? paddedResult;
}

/**
 * Returns the occupancy at the required work-group size, or else at the best size that the kernel allows. The hardware
 * allocates registers from the descriptor, so `allocation` overrides the register counts of `declared`. Returns
 * `undefined` if a value is missing or exceeds the processor's limits.
 */
export function computeKernelOccupancy(
  processor: Processor,
  declared: DeclaredResources,
  allocation?: Allocation,
  launch?: KernelLaunch,
): KernelOccupancy | undefined {
  if (launch) return computeLaunchOccupancy(processor, declared, allocation, launch);
  return tryOrUndefined(() =>
    allocation ? computeFromAllocation(processor, declared, allocation) : computeFromMetadata(processor, declared),
  );
}

/** Adds the dynamic LDS of `launch` to the static size, and uses its work-group size if the kernel allows that size. */
function computeLaunchOccupancy(
  processor: Processor,
  declared: DeclaredResources,
  allocation: Allocation | undefined,
  { dynamicLds, workgroupSize = 0 }: KernelLaunch,
): KernelOccupancy | undefined {
  const { min, max } = getWorkgroupSizeRange(declared);
  const launchedResources = {
    ...declared,
    lds: declared.lds === undefined ? undefined : declared.lds + dynamicLds,
    ...(workgroupSize >= min && workgroupSize <= max && { requiredWorkgroupSize: [workgroupSize] }),
  };
  return computeKernelOccupancy(
    processor,
    launchedResources,
    allocation && { ...allocation, lds: allocation.lds + dynamicLds },
  );
}

/** Returns the `wavesPerEU` of `computeKernelOccupancy` for a kernel that declares only its work-group sizes. */
export function computeAllocationWaveCount(
  processor: Processor,
  workgroupSize: Range,
  allocation: Allocation,
): number | undefined {
  const { vgprs, lds } = allocation;
  const sgprs = processor.features.has("sgprAllocation") ? clampToSgprBlock(0, allocation.sgprs) : 0;
  return tryOrUndefined(() => computeWavesPerEU(processor, allocation, { vgprs, sgprs, lds, workgroupSize }));
}
