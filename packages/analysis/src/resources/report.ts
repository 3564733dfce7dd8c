import type { ExecutionMode, InitialRegister, PlacedArgument } from "@hsaco/core";
import type { KernelResources } from "@hsaco/isa-info";

/** The location of a code object in the input. */
export interface Origin {
  readonly file: string;
  /** The archive members, sections and bundle entries that contain the code object, outermost first. */
  readonly path: readonly string[];
  /** The ID of the innermost bundle entry. */
  readonly entryId?: string;
  /** The byte offset in the file, or in the content of the innermost compressed bundle. */
  readonly offset: number;
  readonly size: number;
}

interface MetricInfo {
  readonly heading: string;
  readonly type: "number" | "boolean" | "string";
  /** True if a lower value is worse, so that sorting puts the lowest first. */
  readonly isHigherBetter?: boolean;
  /** True if the code that launches the kernel depends on the value. */
  readonly isAbi?: boolean;
}

/** The scalar values reported for each kernel. This table drives sorting, CSV, saved reports and diffs. */
export const METRICS = {
  vgprs: { heading: "VGPRs", type: "number" },
  agprs: { heading: "AGPRs", type: "number" },
  sgprs: { heading: "SGPRs", type: "number" },
  lds: { heading: "LDS", type: "number" },
  scratch: { heading: "Scratch", type: "number" },
  vgprSpills: { heading: "V-spills", type: "number" },
  sgprSpills: { heading: "S-spills", type: "number" },
  dynamicStack: { heading: "Dyn-stack", type: "boolean" },
  codeSize: { heading: "Code", type: "number" },
  wavesPerEU: { heading: "Waves/EU", type: "number", isHigherBetter: true },
  limitedBy: { heading: "Limited-by", type: "string" },
  kernargSize: { heading: "Kernarg size", type: "number", isAbi: true },
  kernargAlign: { heading: "Kernarg alignment", type: "number", isAbi: true },
  wavefrontSize: { heading: "Wavefront size", type: "number", isAbi: true },
  maxWorkgroupSize: { heading: "Largest work-group", type: "number", isAbi: true },
} as const satisfies Record<string, MetricInfo>;

export type Metric = keyof typeof METRICS;
export const METRIC_NAMES = Object.keys(METRICS) as readonly Metric[];

export const getMetricInfo = (metric: Metric): MetricInfo => METRICS[metric];

interface MetricTypes {
  number: number;
  boolean: boolean;
  string: string;
}

/** The value of each metric; `null` if the file does not have it. */
export type MetricValues = { readonly [Name in Metric]: MetricTypes[(typeof METRICS)[Name]["type"]] | null };

export type ArgumentRow = Omit<PlacedArgument, "location">;

/** The fields of a descriptor by name. A value beyond 2^53 is a decimal string. */
export type DescriptorRow = Readonly<Record<string, number | string>>;

/** The arguments from which `occupancy` computed the `wavesPerEU` of a kernel. */
export interface OccupancyBasis {
  readonly mode: ExecutionMode;
  readonly input: KernelResources;
}

/** The registers that a kernel and its callees use. Each count is the highest used index of its file, plus one. */
export interface UsedRegisters {
  readonly vgprs: number;
  readonly agprs: number;
  /** Counts only the numbered SGPRs. */
  readonly sgprs: number;
  readonly vcc: boolean;
  /** If false, the counts are lower bounds: a call target is unknown, or registers are indexed indirectly. */
  readonly complete: boolean;
}

export interface KernelRow extends MetricValues {
  readonly name: string;
  readonly demangledName?: string;
  /** The LDS bytes that a launch adds to `lds`, if they are known. The occupancy includes them. */
  readonly dynamicLds?: number;
  readonly requiredWorkgroupSize?: readonly number[];
  /** `null` for a kernel without metadata. */
  readonly args?: readonly ArgumentRow[] | null;
  /** This and `registers` are `null` if the descriptor is missing or the processor unknown. */
  readonly descriptor?: DescriptorRow | null;
  readonly registers?: readonly InitialRegister[] | null;
  /** The byte offset from the descriptor to the code. It depends on other code, so `descriptor` excludes it. */
  readonly entryOffset?: number | string;
  /** A position-independent hash of the code and all that it refers to; `null` if the code cannot be decoded. */
  readonly codeHash?: string | null;
  /** `null` if the code is missing or the processor is unknown. */
  readonly usedRegisters?: UsedRegisters | null;
  /** `null` if `wavesPerEU` is `null`. */
  readonly occupancyBasis?: OccupancyBasis | null;
}

/** In a version 1 report, which has no `reportVersion` key, `wavesPerEU` and `limitedBy` are LLVM's estimate. */
export const REPORT_VERSION = 2;

/** The location, target and version with which every report of a code object starts. */
export interface ObjectIdentity extends Omit<Origin, "entryId"> {
  readonly target: string;
  /** A number for the numbered versions; `null` for one that is not known. */
  readonly codeObjectVersion: number | string | null;
}

/** One element of the array that `hsaco inspect --json` prints. */
export interface ObjectReport extends ObjectIdentity {
  /** `REPORT_VERSION` in every new report. */
  readonly reportVersion?: number;
  readonly kernels: readonly KernelRow[];
}

/** Formats the register range in assembly syntax, followed by the bit range if it is part of a register. */
export function formatRegisterRange({ file, first, count, bits }: InitialRegister): string {
  const name = count === 1 ? `${file}${first}` : `${file}[${first}:${first + count - 1}]`;
  return bits ? `${name} bits ${bits.bit}-${bits.bit + bits.width - 1}` : name;
}

/** Returns the total of spilled VGPRs and SGPRs, or `null` if both counts are unknown. */
export function countSpills({
  vgprSpills,
  sgprSpills,
}: Pick<MetricValues, "vgprSpills" | "sgprSpills">): number | null {
  return (vgprSpills ?? sgprSpills) === null ? null : (vgprSpills ?? 0) + (sgprSpills ?? 0);
}

export function hasSpills({ vgprSpills, sgprSpills }: Partial<MetricValues>): boolean {
  return Boolean(vgprSpills || sgprSpills);
}
