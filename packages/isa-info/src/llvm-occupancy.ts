// LLVM 22's occupancy estimate. Descriptor padding and attribute inference depend on it, so they must use it to write
// LLVM's bytes. Reported values come from `occupancy`, which follows the hardware.
import type { ExecutionMode, Processor, Range } from "@hsaco/core";
import { getComputeUnit, countWorkgroupSlots, getMaxWavesForSgprs, getMaxWavesForVgprs } from "./limits.ts";
import { type KernelResources, LIMIT_PRIORITY, type Occupancy } from "./occupancy.ts";

/**
 * Returns LLVM's estimate of the waves on the busiest execution unit, for work-groups of `sizes` work-items that each
 * use `lds` bytes. LLVM does not round `lds` up to the allocation granule, and takes the addressable LDS size for the
 * capacity of a compute unit.
 */
export function estimateLlvmWorkgroupWaves(
  processor: Processor,
  mode: ExecutionMode,
  sizes: Range,
  lds: number,
): number {
  const unit = getComputeUnit(processor, mode);
  const countGroups = (wavesPerGroup: number): number =>
    Math.min(countWorkgroupSlots(unit, wavesPerGroup), Math.floor(unit.lds / lds));
  const minWavesPerGroup = Math.ceil(sizes.min / mode.wavefrontSize);
  const maxWavesPerGroup = Math.ceil(sizes.max / mode.wavefrontSize);
  const smallGroupCount = countGroups(minWavesPerGroup);
  let waves = countGroups(maxWavesPerGroup) * maxWavesPerGroup;
  // If the smallest work-groups give more waves, LLVM keeps their count and enlarges each into the free wave slots.
  if (smallGroupCount * minWavesPerGroup > waves) {
    waves = smallGroupCount * Math.min(Math.floor(unit.waveSlotCount / smallGroupCount), maxWavesPerGroup);
  }
  return Math.max(1, Math.ceil(waves / unit.euCount));
}

/** Returns the occupancy that `llc` 22 prints, and the limit that is reached. Register limits count single waves. */
export function estimateLlvmOccupancy(
  processor: Processor,
  mode: ExecutionMode,
  { vgprs, agprs, sgprs, lds, workgroupSize }: KernelResources,
): Pick<Occupancy, "wavesPerEU" | "limitedBy"> {
  const minSgprCount = processor.features.has("sgprInitBug") ? processor.sgprs.addressable : 0;
  const limits = {
    vgprs: getMaxWavesForVgprs(processor, mode, Math.max(vgprs, agprs)),
    sgprs: getMaxWavesForSgprs(processor, Math.max(sgprs, minSgprCount)),
    lds: estimateLlvmWorkgroupWaves(processor, mode, workgroupSize, lds),
    workgroupSize: estimateLlvmWorkgroupWaves(processor, mode, workgroupSize, 0),
  };
  const wavesPerEU = Math.min(limits.vgprs, limits.sgprs, limits.lds);
  if (wavesPerEU === processor.maxWavesPerEU) return { wavesPerEU, limitedBy: "hardware" };
  return { wavesPerEU, limitedBy: LIMIT_PRIORITY.find((limit) => limits[limit] === wavesPerEU)! };
}
