import { alignUp, type ExecutionMode, type Processor, type Range, type VgprFile } from "@hsaco/core";
import { validateInteger, validateModeFeatures, validateWavefrontSize } from "./validate.ts";

/** The number of work-items that a work-group can have, on every processor. */
export const WORKGROUP_SIZES: Range = Object.freeze({ min: 1, max: 1024 });

/** The descriptor encodes the SGPR count in blocks of this many registers. */
export const SGPR_ENCODING_GRANULE = 8;

/** In a unified register file, the first AGPR is at a multiple of this many VGPRs. */
export const ACCUM_OFFSET_GRANULE = 4;

/** The number of SGPRs that HSA's trap handler adds to each wave's allocation. */
const TRAP_HANDLER_SGPRS = 16;

const BARRIERS_PER_CU = 16;

const alignDown = (value: number, granule: number): number => value - (value % granule);

/** Rejects a mode that `processor` lacks, except wave64: any descriptor can encode it, and reading one must not fail. */
function validateEncodableMode(processor: Processor, mode: ExecutionMode): void {
  if (mode.wavefrontSize !== 64) validateWavefrontSize(processor, mode.wavefrontSize);
  validateModeFeatures(processor, mode);
}

/** The resources shared by the waves of a work-group: those of a compute unit, or of a pair of them in WGP mode. */
export interface ComputeUnit {
  /** The number of execution units (SIMDs). */
  readonly euCount: number;
  readonly waveSlotCount: number;
  readonly barrierCount: number;
  /** The addressable LDS size of each compute unit, summed, in bytes. LLVM takes this for the capacity. */
  readonly lds: number;
  /** The physical LDS capacity in bytes. It exceeds `lds` on gfx6. */
  readonly ldsCapacity: number;
}

export function getComputeUnit(processor: Processor, mode: ExecutionMode): ComputeUnit {
  validateEncodableMode(processor, mode);
  const cuCount = mode.wgpMode ? 2 : 1;
  const euCount = cuCount * processor.eusPerCU;
  const { size, sizePerCU = size } = processor.lds;
  return {
    euCount,
    waveSlotCount: euCount * processor.maxWavesPerEU,
    barrierCount: cuCount * BARRIERS_PER_CU,
    lds: cuCount * Math.min(size, sizePerCU),
    ldsCapacity: cuCount * sizePerCU,
  };
}

/** Returns how many work-groups of `wavesPerGroup` waves the wave slots and barriers of `unit` allow. */
export function countWorkgroupSlots({ waveSlotCount, barrierCount }: ComputeUnit, wavesPerGroup: number): number {
  // A single-wave work-group is allocated no barrier.
  return wavesPerGroup === 1 ? waveSlotCount : Math.min(Math.floor(waveSlotCount / wavesPerGroup), barrierCount);
}

/** Returns the largest LDS allocation, in bytes, of which `groupCount` fit in `unit`. */
export function getMaxLdsPerWorkgroup({ lds }: Processor, unit: ComputeUnit, groupCount: number): number {
  return Math.min(alignDown(Math.floor(unit.ldsCapacity / groupCount), lds.granule), lds.size);
}

function getWavefrontSize(processor: Processor, mode: ExecutionMode): number {
  validateEncodableMode(processor, mode);
  return mode.wavefrontSize;
}

function countWorkgroupWaves(processor: Processor, mode: ExecutionMode, workgroupSize: number): number {
  validateInteger(processor, "the work-group size", workgroupSize, WORKGROUP_SIZES.min);
  return Math.ceil(workgroupSize / getWavefrontSize(processor, mode));
}

/** Returns the number of waves that each execution unit must hold for a single work-group to run. */
export function minWavesPerEU(processor: Processor, mode: ExecutionMode, workgroupSize: number): number {
  return Math.ceil(countWorkgroupWaves(processor, mode, workgroupSize) / getComputeUnit(processor, mode).euCount);
}

/** Returns how many work-groups of `workgroupSize` work-items a compute unit holds if they use no registers or LDS. */
export function maxWorkgroupsPerCU(processor: Processor, mode: ExecutionMode, workgroupSize: number): number {
  validateInteger(processor, "the work-group size", workgroupSize, WORKGROUP_SIZES.min, WORKGROUP_SIZES.max);
  return countWorkgroupSlots(getComputeUnit(processor, mode), countWorkgroupWaves(processor, mode, workgroupSize));
}

/** Returns the VGPR file for the wavefront size of `mode`. A wave64 VGPR is twice as large as a wave32 VGPR. */
export function vgprFile(processor: Processor, mode: ExecutionMode): VgprFile {
  const { total, addressable, allocationGranule, encodingGranule } = processor.vgprs;
  const scale = processor.wavefrontSizes[0]! / getWavefrontSize(processor, mode);
  return {
    total: total * scale,
    addressable,
    allocationGranule: allocationGranule * scale,
    encodingGranule: encodingGranule * scale,
  };
}

export function getAddressableAgprCount({ features, vgprs }: Processor): number {
  return features.has("agprs") ? vgprs.addressable : 0;
}

/** Returns the largest VGPR count that metadata can report, which includes AGPRs in a unified register file. */
export function getAllocatableVgprCount(processor: Processor): number {
  return totalVgprs(processor, processor.vgprs.addressable, getAddressableAgprCount(processor));
}

/** Returns the VGPR count that metadata reports for a kernel that uses `vgprs` VGPRs and `agprs` AGPRs. */
export function totalVgprs(processor: Processor, vgprs: number, agprs: number): number {
  validateInteger(processor, "the VGPR count", vgprs, 0);
  validateInteger(processor, "the AGPR count", agprs, 0);
  const isUnified = agprs > 0 && processor.features.has("unifiedRegisterFile");
  return isUnified ? alignUp(vgprs, ACCUM_OFFSET_GRANULE) + agprs : Math.max(vgprs, agprs);
}

/** Whether a kernel uses each of the special SGPR pairs. */
export interface SpecialSgprs {
  readonly vcc: boolean;
  readonly flatScratch: boolean;
  readonly xnackMask: boolean;
}

/** Returns the SGPRs allocated above the numbered ones. The pairs have fixed offsets, so the highest in use decides. */
export function reservedSgprs({ sgprs: { reserved }, features }: Processor, uses: SpecialSgprs): number {
  return Math.max(
    uses.vcc ? reserved.vcc : 0,
    uses.xnackMask ? reserved.xnackMask : 0,
    uses.flatScratch || features.has("architectedFlatScratch") ? reserved.flatScratch : 0,
  );
}

/** Returns how many waves of `vgprs` VGPRs fit in the register file of one execution unit. */
export function getMaxWavesForVgprs(processor: Processor, mode: ExecutionMode, vgprs: number): number {
  const { total, allocationGranule } = vgprFile(processor, mode);
  return Math.min(Math.floor(total / alignUp(vgprs, allocationGranule)), processor.maxWavesPerEU);
}

/** Returns how many waves of `sgprs` SGPRs fit in the register file of one execution unit. */
export function getMaxWavesForSgprs({ sgprs: { occupancySteps }, maxWavesPerEU }: Processor, sgprs: number): number {
  let exceededCount = 0;
  while (exceededCount < occupancySteps.length && sgprs > occupancySteps[exceededCount]!) exceededCount++;
  return maxWavesPerEU - exceededCount;
}

function validateWaveCount(processor: Processor, waves: number): void {
  validateInteger(processor, "the wave count", waves, 1, processor.maxWavesPerEU);
}

/** Returns the largest VGPR count with which `waves` waves fit in an execution unit. */
export function maxVgprs(processor: Processor, mode: ExecutionMode, waves: number): number {
  validateWaveCount(processor, waves);
  const { total, allocationGranule } = vgprFile(processor, mode);
  return Math.min(alignDown(Math.floor(total / waves), allocationGranule), getAllocatableVgprCount(processor));
}

/** Returns the smallest VGPR count that limits an execution unit to `waves` waves, or as near as the granule allows. */
export function minVgprs(processor: Processor, mode: ExecutionMode, waves: number): number {
  validateWaveCount(processor, waves);
  const { total, allocationGranule } = vgprFile(processor, mode);
  const getVgprsPerWave = (waveCount: number): number => alignDown(Math.floor(total / waveCount), allocationGranule);
  const reachableWaves = Math.max(waves, getMaxWavesForVgprs(processor, mode, getAllocatableVgprCount(processor)));
  if (getVgprsPerWave(reachableWaves) <= getVgprsPerWave(processor.maxWavesPerEU)) return 0;
  return Math.min(getVgprsPerWave(reachableWaves) - allocationGranule, getVgprsPerWave(reachableWaves + 1)) + 1;
}

function getSgprsPerWave({ sgprs }: Processor, waves: number, hasTrapHandler: boolean): number {
  const trapHandlerSgprs = hasTrapHandler ? TRAP_HANDLER_SGPRS : 0;
  return alignDown(Math.floor(sgprs.total / waves) - trapHandlerSgprs, sgprs.allocationGranule);
}

/** Returns a compiler's SGPR budget for `waves` waves. It includes the reserved SGPRs, but not a trap handler's. */
export function maxSgprs(processor: Processor, waves: number, hasTrapHandler = true): number {
  validateWaveCount(processor, waves);
  const { allocatable } = processor.sgprs;
  return processor.features.has("sgprAllocation")
    ? Math.min(getSgprsPerWave(processor, waves, hasTrapHandler), allocatable)
    : allocatable;
}

/** Returns the smallest SGPR count that limits an execution unit to `waves` waves, capped at the addressable count. */
export function minSgprs(processor: Processor, waves: number, hasTrapHandler = true): number {
  validateWaveCount(processor, waves);
  if (!processor.features.has("sgprAllocation") || waves >= processor.maxWavesPerEU) return 0;
  return Math.min(getSgprsPerWave(processor, waves + 1, hasTrapHandler) + 1, processor.sgprs.addressable);
}

/** Returns the scratch limit of one work-item, in bytes. */
export function maxScratch(processor: Processor, mode: ExecutionMode): number {
  return processor.maxScratchPerWave / getWavefrontSize(processor, mode);
}

/** The instruction cache line, in which a descriptor counts the code to prefetch. */
const PREFETCH_LINE_BYTES = 128;

/** Returns the descriptor's `inst_pref_size` for a kernel of `codeSize` bytes. It is 0 where the field is absent. */
export function computePrefetchSize({ maxPrefetchLines = 0 }: Processor, codeSize: number): number {
  return Math.min(Math.ceil(codeSize / PREFETCH_LINE_BYTES), maxPrefetchLines);
}
