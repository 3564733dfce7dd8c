import { alignUp, fail, formatUnknownName, type ExecutionMode, type Processor, type Range } from "@hsaco/core";
import {
  ACCUM_OFFSET_GRANULE,
  getAddressableAgprCount,
  getAllocatableVgprCount,
  getComputeUnit,
  type ComputeUnit,
  countWorkgroupSlots,
  getMaxLdsPerWorkgroup,
  maxVgprs,
  getMaxWavesForSgprs,
  getMaxWavesForVgprs,
  WORKGROUP_SIZES,
} from "./limits.ts";
import { validateExecutionMode, validateInteger } from "./validate.ts";

/** Register counts are totals, as metadata reports them. An omitted resource sets no limit. */
export interface OccupancyInput {
  /** In a unified register file this includes the AGPRs, so it cannot be less than `agprs`. */
  readonly vgprs?: number;
  readonly agprs?: number;
  readonly sgprs?: number;
  /** LDS bytes per work-group. */
  readonly lds?: number;
  /** Work-items per work-group. For a range, the result is that of the best size in it. Default: every size. */
  readonly workgroupSize?: number | Range;
}

/** An `OccupancyInput` with every default filled in. */
export interface KernelResources extends Required<OccupancyInput> {
  readonly workgroupSize: Range;
}

/** A resource that limits occupancy and that a kernel can use less of. `vgprs` stands for AGPRs too. */
export type ReducibleResource = "vgprs" | "sgprs" | "lds";
export type OccupancyLimit = ReducibleResource | "workgroupSize";

export interface OccupancyStep {
  readonly wavesPerEU: number;
  /** The reduction that each resource needs, in registers or bytes. All of them are needed together. */
  readonly shed: Readonly<Partial<Record<ReducibleResource | "agprs", number>>>;
}

export interface Occupancy {
  /** Waves on the busiest execution unit. 0 if no work-group fits in the register files. */
  readonly wavesPerEU: number;
  readonly maxWavesPerEU: number;
  /** The limit that is reached; "hardware" at `maxWavesPerEU`. */
  readonly limitedBy: OccupancyLimit | "hardware";
  /** The waves that each resource would allow alone. All count whole work-groups, so none exceeds `workgroupSize`. */
  readonly limits: Readonly<Record<OccupancyLimit, number>>;
  /** Whether a work-group of the largest size fits in the register files. If not, it cannot be launched. */
  readonly workgroupFits: boolean;
  /** The next higher occupancy. Absent if no reduction of resources raises the occupancy. */
  readonly next?: OccupancyStep;
}

/** Of several limits that tie, the first in this list is reported. No reduction of resources lifts the first. */
export const LIMIT_PRIORITY: readonly OccupancyLimit[] = Object.freeze(["workgroupSize", "vgprs", "sgprs", "lds"]);

const REDUCIBLE_KEYS = ["vgprs", "agprs", "sgprs", "lds"] as const;
const INPUT_KEYS: readonly string[] = [...REDUCIBLE_KEYS, "workgroupSize"];

function validateInput(processor: Processor, input: OccupancyInput): KernelResources {
  if (typeof input !== "object" || input === null) fail(`input must be an object with any of ${INPUT_KEYS.join(", ")}`);
  for (const key in input) if (!INPUT_KEYS.includes(key)) fail(formatUnknownName("option", key, INPUT_KEYS));
  const { agprs = 0, vgprs = agprs, sgprs = 0, lds = 0, workgroupSize: size = WORKGROUP_SIZES } = input;
  const { min, max } = typeof size === "object" && size !== null ? size : { min: size, max: size };
  validateInteger(processor, "the work-group size", max, WORKGROUP_SIZES.min, WORKGROUP_SIZES.max);
  validateInteger(processor, "the minimum work-group size", min, WORKGROUP_SIZES.min, max);
  validateInteger(processor, "the AGPR count", agprs, 0, getAddressableAgprCount(processor));
  validateInteger(processor, "the VGPR count", vgprs, 0, getAllocatableVgprCount(processor));
  validateInteger(processor, "the SGPR count", sgprs, 0, processor.sgprs.allocatable);
  validateInteger(processor, "the LDS size", lds, 0, processor.lds.size);
  if (vgprs < agprs && processor.features.has("unifiedRegisterFile")) {
    fail(`the VGPR total ${vgprs} is below the AGPR count ${agprs}; on ${processor.name} the total includes the AGPRs`);
  }
  return { vgprs, agprs, sgprs, lds, workgroupSize: { min, max } };
}

/** Places whole work-groups of one kernel on a compute unit. */
class WorkgroupPacker {
  readonly #unit: ComputeUnit;
  readonly #minWavesPerGroup: number;
  readonly #maxWavesPerGroup: number;
  /** The number of waves that the VGPR files of the compute unit hold. */
  readonly vgprWaves: number;
  /** The number of waves that the SGPR files of the compute unit hold. */
  readonly sgprWaves: number;
  /** The number of work-groups that the LDS of the compute unit holds. */
  readonly ldsGroups: number;

  constructor(
    private readonly processor: Processor,
    private readonly mode: ExecutionMode,
    private readonly resources: KernelResources,
  ) {
    const { vgprs, agprs, sgprs, lds, workgroupSize } = resources;
    const unit = (this.#unit = getComputeUnit(processor, mode));
    this.#minWavesPerGroup = Math.ceil(workgroupSize.min / mode.wavefrontSize);
    this.#maxWavesPerGroup = Math.ceil(workgroupSize.max / mode.wavefrontSize);
    this.vgprWaves = unit.euCount * getMaxWavesForVgprs(processor, mode, Math.max(vgprs, agprs));
    this.sgprWaves = unit.euCount * getMaxWavesForSgprs(processor, Math.max(sgprs, getForcedSgprCount(processor)));
    this.ldsGroups = Math.floor(unit.ldsCapacity / alignUp(lds, processor.lds.granule));
  }

  get largestGroupFits(): boolean {
    return this.#maxWavesPerGroup <= Math.min(this.vgprWaves, this.sgprWaves);
  }

  /**
   * Returns the waves on the busiest execution unit at the best work-group size, if the compute unit holds at most
   * `maxWaves` waves and `maxGroups` work-groups. The defaults are the kernel's own limits.
   */
  countWavesPerEU(maxWaves = Math.min(this.vgprWaves, this.sgprWaves), maxGroups = this.ldsGroups): number {
    const unit = this.#unit;
    const upperBound = Math.min(maxWaves, unit.waveSlotCount);
    let bestWaves = 0;
    for (let size = this.#minWavesPerGroup; size <= this.#maxWavesPerGroup && bestWaves < upperBound; size++) {
      const groupCount = Math.min(countWorkgroupSlots(unit, size), Math.floor(maxWaves / size), maxGroups);
      bestWaves = Math.max(bestWaves, groupCount * size);
    }
    return Math.ceil(bestWaves / unit.euCount);
  }

  /**
   * Returns the smallest reduction of the kernel's resources that gives more than `wavesPerEU` waves. If the work-group
   * sizes offer several, it is the one that keeps the most registers, and then the most LDS.
   */
  findReducedResources(wavesPerEU: number): KernelResources | undefined {
    const { processor, resources } = this;
    const unit = this.#unit;
    let bestStep: { registerWaves: number; groupCount: number } | undefined;
    for (let size = this.#minWavesPerGroup; size <= this.#maxWavesPerGroup; size++) {
      const neededGroups = Math.floor((wavesPerEU * unit.euCount) / size) + 1;
      const neededWaves = Math.ceil((neededGroups * size) / unit.euCount);
      if (neededGroups > countWorkgroupSlots(unit, size)) continue;
      if (neededWaves > getMaxWavesForSgprs(processor, getForcedSgprCount(processor))) continue;
      // Several wave counts can have the same register budget. Comparing by the largest of them makes those tie.
      const { vgprs, agprs, sgprs } = this.#reduceRegisters(neededWaves);
      const registerWaves = Math.min(
        getMaxWavesForVgprs(processor, this.mode, Math.max(vgprs, agprs)),
        getMaxWavesForSgprs(processor, Math.max(sgprs, getForcedSgprCount(processor))),
      );
      if (!bestStep || (registerWaves - bestStep.registerWaves || neededGroups - bestStep.groupCount) < 0) {
        bestStep = { registerWaves, groupCount: neededGroups };
      }
    }
    if (!bestStep) return undefined;
    const lds = Math.min(resources.lds, getMaxLdsPerWorkgroup(processor, unit, bestStep.groupCount));
    return { ...resources, ...this.#reduceRegisters(bestStep.registerWaves), lds };
  }

  /** Returns the kernel's register counts, lowered until `waves` waves fit in an execution unit. */
  #reduceRegisters(waves: number): Pick<KernelResources, "vgprs" | "agprs" | "sgprs"> {
    const { processor, resources } = this;
    const vgprBudget = maxVgprs(processor, this.mode, waves);
    const sgprBudget = processor.sgprs.occupancySteps[processor.maxWavesPerEU - waves] ?? Infinity;
    // In a unified register file, at least one block of VGPRs precedes the AGPRs.
    const sharesBudget = resources.vgprs > vgprBudget && processor.features.has("unifiedRegisterFile");
    return {
      vgprs: Math.min(resources.vgprs, vgprBudget),
      agprs: Math.min(resources.agprs, vgprBudget - (sharesBudget ? ACCUM_OFFSET_GRANULE : 0)),
      sgprs: Math.min(resources.sgprs, sgprBudget),
    };
  }
}

/** Returns the SGPR count that every kernel is allocated because of the SGPR initialization bug, or 0. */
function getForcedSgprCount({ features, sgprs }: Processor): number {
  return features.has("sgprInitBug") ? sgprs.addressable : 0;
}

/** Returns the waves per execution unit that the hardware achieves. Throws on input that `processor` cannot run. */
export function occupancy(processor: Processor, mode: ExecutionMode, input: OccupancyInput): Occupancy {
  validateExecutionMode(processor, mode);
  const resources = validateInput(processor, input);
  const packer = new WorkgroupPacker(processor, mode, resources);
  const { maxWavesPerEU } = processor;
  const wavesPerEU = packer.countWavesPerEU();
  const workgroupFits = packer.largestGroupFits;
  const limits = {
    vgprs: packer.countWavesPerEU(packer.vgprWaves, Infinity),
    sgprs: packer.countWavesPerEU(packer.sgprWaves, Infinity),
    lds: packer.countWavesPerEU(Infinity),
    workgroupSize: packer.countWavesPerEU(Infinity, Infinity),
  };
  if (wavesPerEU === maxWavesPerEU) return { wavesPerEU, maxWavesPerEU, limitedBy: "hardware", limits, workgroupFits };

  const reduced = packer.findReducedResources(wavesPerEU);
  const shed: Partial<Record<keyof OccupancyStep["shed"], number>> = {};
  for (const key of REDUCIBLE_KEYS)
    if (reduced && reduced[key] < resources[key]) shed[key] = resources[key] - reduced[key];
  // With a range of sizes, each resource may allow more waves alone, at a different size. Then a reduced one is reported.
  const limitedBy =
    LIMIT_PRIORITY.find((limit) => limits[limit] === wavesPerEU) ??
    (shed.vgprs || shed.agprs ? "vgprs" : shed.lds && !shed.sgprs ? "lds" : "sgprs");
  const result = { wavesPerEU, maxWavesPerEU, limitedBy, limits, workgroupFits };
  if (!reduced) return result;
  return { ...result, next: { wavesPerEU: new WorkgroupPacker(processor, mode, reduced).countWavesPerEU(), shed } };
}

/** Returns the `wavesPerEU` of `occupancy`, without the search for the limiting resource and the next step. */
export function computeWavesPerEU(processor: Processor, mode: ExecutionMode, input: OccupancyInput): number {
  validateExecutionMode(processor, mode);
  return new WorkgroupPacker(processor, mode, validateInput(processor, input)).countWavesPerEU();
}
