import type { BitField } from "./bit-field.ts";

export type WavefrontSize = 32 | 64;

/** One row of the ISA table: everything that differs between processors. */
export interface Processor {
  readonly name: string;
  readonly aliases: readonly string[];
  /** Processors of one family share their limits and most of their encodings. */
  readonly family: ProcessorFamily;
  readonly isaVersion: { readonly major: number; readonly minor: number; readonly stepping: number };
  /** The `EF_AMDGPU_MACH` value. */
  readonly machine: number;
  /** The processor whose instruction tables apply. `undefined` if no reference can verify its instructions. */
  readonly instructionSet: string | undefined;
  /** The generic version and the member processors. Set only on generic targets. */
  readonly generic?: { readonly version: number; readonly members: readonly string[] };
  /** The supported wavefront sizes, with the default first. */
  readonly wavefrontSizes: readonly WavefrontSize[];
  readonly features: ReadonlySet<ProcessorFeature>;
  /** Instruction words that hsaco generates without an assembler. */
  readonly opcodes: {
    readonly endProgram: number;
    readonly nop: number;
    /** `s_mov_b32 s33, 0` */
    readonly clearFramePointer: number;
    /** Waits for all counters, then jumps to the return address. */
    readonly returnFromFunction: readonly number[];
    /** The prologue that LLVM emits for every kernel, even an empty one. */
    readonly startKernel?: readonly number[];
  };
  /** The instructions that every kernel must start with. */
  readonly entrySequence?: EntrySequence;
  /** The padding after the last function, which is needed because the instruction cache prefetches past the end. */
  readonly codeEndPadding?: { readonly word: number; readonly alignment: number; readonly words: number };
  /** The largest number of instruction cache lines that a descriptor can have prefetched. Default: 0. */
  readonly maxPrefetchLines?: number;
  readonly maxWavesPerEU: number;
  /** Execution units (SIMDs) in one compute unit. */
  readonly eusPerCU: number;
  readonly lds: {
    /** The bytes that one work-group can address. */
    readonly size: number;
    /** The capacity of one compute unit in bytes. Default: `size`. */
    readonly sizePerCU?: number;
    /** The hardware rounds each work-group's allocation up to a multiple of this many bytes. */
    readonly granule: number;
  };
  readonly maxScratchPerWave: number;
  readonly maxUserSgprs: number;
  readonly sgprs: SgprFile;
  readonly vgprs: VgprFile;
  /** The operand layout of `s_waitcnt`. Absent if the processor has only a separate instruction for each counter. */
  readonly waitcnt?: WaitcntLayout;
}

export interface EntrySequence {
  readonly words: readonly number[];
  /** The assembly text of `words`, one instruction for each element. */
  readonly statements: readonly string[];
  /** The SGPR count that covers the registers of `words`. */
  readonly sgprCount: number;
  /** The equivalent sequences that earlier compilers wrote. */
  readonly alternatives: readonly (readonly number[])[];
}

export type ProcessorFamily =
  | "gfx6"
  | "gfx7"
  | "gfx8"
  | "gfx9"
  | "gfx90a"
  | "gfx94"
  | "gfx10.1"
  | "gfx10.3"
  | "gfx11"
  | "gfx12"
  | "gfx12.5"
  | "gfx13";

export interface SgprFile {
  /** The number of SGPRs in one execution unit. */
  readonly total: number;
  /** The number of numbered SGPRs that one wave can address. */
  readonly addressable: number;
  /** The largest allocation of one wave, including the reserved SGPRs. */
  readonly allocatable: number;
  readonly allocationGranule: number;
  /** The end offset of each special pair above the numbered SGPRs; 0 if the pair is not in the SGPR file. */
  readonly reserved: { readonly vcc: number; readonly xnackMask: number; readonly flatScratch: number };
  /** The maximum SGPR count for each wave count, from `maxWavesPerEU` down. Empty if SGPRs never limit occupancy. */
  readonly occupancySteps: readonly number[];
}

/** Totals and granules are for the default wavefront size. */
export interface VgprFile {
  /** The number of VGPRs in one execution unit. */
  readonly total: number;
  /** The number of VGPRs that one wave can address, excluding AGPRs. */
  readonly addressable: number;
  readonly allocationGranule: number;
  readonly encodingGranule: number;
}

export type WaitCounter = "vmcnt" | "expcnt" | "lgkmcnt";

/** The bit fields of each counter in the operand of `s_waitcnt`, low bits first. */
export type WaitcntLayout = Readonly<Record<WaitCounter, readonly Required<BitField>[]>>;

export type ProcessorFeature =
  | "xnack"
  /** XNACK is always on, so a target ID cannot set it, whatever `e_flags` records. */
  | "fixedXnack"
  | "sramecc"
  | "flatAddressSpace"
  | "apertureRegisters"
  | "doorbellId"
  | "architectedFlatScratch"
  | "agprs"
  | "unifiedRegisterFile"
  | "wgpMode"
  | "kernargPreload"
  | "kernargPreloadPrologue"
  /** Scratch can be accessed with flat instructions instead of buffer instructions. */
  | "flatScratchInstructions"
  /** Work-group IDs are initialized in trap temporary SGPRs. */
  | "architectedSgprs"
  /** All three work-item IDs are packed into v0. */
  | "packedWorkitemIds"
  | "clusters"
  /** Hull and geometry shaders run merged with the stage before them. */
  | "mergedShaders"
  /** The descriptor sets the SGPR allocation. Without this feature, each wave is allocated all SGPRs. */
  | "sgprAllocation"
  /** Every kernel must be allocated all of its addressable SGPRs. */
  | "sgprInitBug"
  /** A wave32 kernel must have at least 16 SGPRs initialized. */
  | "userSgprInit16Bug"
  /** A branch whose 16-bit offset is 0x3f words misbehaves, so an `s_nop 0` must follow it to change the offset. */
  | "branchOffset3fBug"
  | "ieeeMode"
  | "fp16Overflow"
  /** The 8-bit float formats have no infinity and no negative zero, unlike those of the Open Compute Project. */
  | "fnuzFloat8"
  | "threadgroupSplit"
  /** The descriptor has the memory-order and forward-progress bits. */
  | "memoryOrdering"
  | "sharedVgprs"
  | "roundRobinScheduling"
  | "namedBarriers"
  /** The constant offset of a scalar load counts dwords, not bytes. */
  | "dwordScalarOffsets"
  /** The VGPR that a global access adds to a base in SGPRs is signed. */
  | "signedGlobalOffsets"
  /** Only an unverified subset of the instructions of its `instructionSet` is available. */
  | "instructionSubset"
  /** It is newer than LLVM 22, so its limits come from LLVM's source and not from a run. */
  | "unreleased"
  /** LLVM 22 no longer compiles for it, so its registers are padded as earlier releases pad them. */
  | "retired";

export type FeatureSetting = "unsupported" | "any" | "off" | "on";

export interface Target {
  readonly processor: Processor;
  readonly xnack: FeatureSetting;
  readonly sramecc: FeatureSetting;
  /**
   * The four components of the triple, if the input spells it as LLVM does after release 22:
   * `amdgpu9.42-amd-amdhsa-unknown`. Output keeps this spelling.
   */
  readonly triple?: string;
}

export type OperatingSystem = "amdhsa" | "mesa3d" | "amdpal" | "unknown";

/** The wavefront size and work-group placement with which a function runs. */
export interface ExecutionMode {
  readonly wavefrontSize: WavefrontSize;
  /** Work-groups span a work-group processor (two CUs). */
  readonly wgpMode: boolean;
  /** The waves of a work-group may run on different CUs. */
  readonly threadgroupSplit?: boolean;
}

export interface Range {
  readonly min: number;
  readonly max: number;
}

/** The service that lists the known processors. Processor plugins are added to it. */
export interface IsaTable {
  readonly processors: readonly Processor[];
  /** Parses a processor name, alias or target ID in either spelling, with or without a triple. Throws on bad input. */
  parseTarget(targetId: string): Target;
}

/** The lanes of the largest wavefront. */
export const MAX_LANE_COUNT = 64;
