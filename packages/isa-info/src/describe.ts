import type { ExecutionMode, Processor, ProcessorFeature, Range, WavefrontSize } from "@hsaco/core";
import { executionMode } from "./attributes.ts";
import {
  getAddressableAgprCount,
  getComputeUnit,
  maxScratch,
  maxSgprs,
  maxVgprs,
  minSgprs,
  minVgprs,
  SGPR_ENCODING_GRANULE,
  vgprFile,
  WORKGROUP_SIZES,
} from "./limits.ts";
import { validateExecutionMode } from "./validate.ts";
import { maxWaitCounts, type WaitCounts } from "./waitcnt.ts";

export interface RegisterLimits {
  readonly total: number;
  readonly addressable: number;
  readonly allocationGranule: number;
  readonly encodingGranule: number;
}

/** The limits of a processor in one execution mode, as plain data. In WGP mode, "CU" means the pair of compute units that a work-group spans. */
export interface ProcessorDescription
  extends ExecutionMode, Pick<Processor, "name" | "aliases" | "family" | "generic"> {
  readonly isaVersion: Processor["isaVersion"];
  readonly machine: number;
  readonly features: readonly ProcessorFeature[];
  readonly wavefrontSizes: readonly WavefrontSize[];
  readonly eusPerCU: number;
  readonly maxWavesPerEU: number;
  readonly maxWavesPerCU: number;
  /** The limit for work-groups of several waves, each of which is allocated one barrier. */
  readonly maxWorkgroupsPerCU: number;
  readonly workgroupSize: Range;
  readonly lds: { readonly size: number; readonly perCU: number; readonly granule: number };
  readonly maxScratch: number;
  readonly maxUserSgprs: number;
  readonly sgprs: RegisterLimits & Pick<Processor["sgprs"], "reserved">;
  readonly vgprs: RegisterLimits;
  readonly agprs: { readonly addressable: number };
  /** For each wave count, the range of register totals that a compiler allocates. */
  readonly registersByWaves: readonly { readonly wavesPerEU: number; readonly vgprs: Range; readonly sgprs: Range }[];
  readonly maxWaitCounts?: WaitCounts;
}

/** Returns the limits of `processor` in `mode`. The result shares no object with the processor table. */
export function describeProcessor(processor: Processor, mode = executionMode(processor)): ProcessorDescription {
  validateExecutionMode(processor, mode);
  const { name, aliases, family, generic, isaVersion, machine, wavefrontSizes, maxWavesPerEU, lds } = processor;
  const { total, addressable, allocationGranule, reserved } = processor.sgprs;
  const unit = getComputeUnit(processor, mode);
  return structuredClone({
    name,
    aliases,
    family,
    ...(generic && { generic }),
    isaVersion,
    machine,
    features: [...processor.features],
    wavefrontSizes,
    ...mode,
    eusPerCU: unit.euCount,
    maxWavesPerEU,
    maxWavesPerCU: unit.waveSlotCount,
    maxWorkgroupsPerCU: unit.barrierCount,
    workgroupSize: WORKGROUP_SIZES,
    lds: { size: lds.size, perCU: unit.ldsCapacity, granule: lds.granule },
    maxScratch: maxScratch(processor, mode),
    maxUserSgprs: processor.maxUserSgprs,
    sgprs: { total, addressable, allocationGranule, encodingGranule: SGPR_ENCODING_GRANULE, reserved },
    vgprs: vgprFile(processor, mode),
    agprs: { addressable: getAddressableAgprCount(processor) },
    registersByWaves: Array.from({ length: maxWavesPerEU }, (_, index) => index + 1).map((waves) => ({
      wavesPerEU: waves,
      vgprs: { min: minVgprs(processor, mode, waves), max: maxVgprs(processor, mode, waves) },
      sgprs: { min: minSgprs(processor, waves), max: maxSgprs(processor, waves) },
    })),
    ...(processor.waitcnt && { maxWaitCounts: maxWaitCounts(processor) }),
  });
}
