import { type Processor, type ProcessorFamily, type ProcessorFeature, type EntrySequence } from "@hsaco/core";

/** The columns of the processor table that all processors of a family share. */
export type FamilyRow = Omit<
  Processor,
  "name" | "aliases" | "family" | "isaVersion" | "machine" | "instructionSet" | "features"
> & {
  readonly features: readonly ProcessorFeature[];
};

/** The columns in which a family differs from its predecessor, and the features that it adds and drops. */
type FamilyOverrides = Partial<Omit<FamilyRow, "features">> & {
  readonly adds?: readonly ProcessorFeature[];
  readonly drops?: readonly ProcessorFeature[];
};

function deriveFamily(base: FamilyRow, { adds = [], drops = [], ...columns }: FamilyOverrides): FamilyRow {
  return { ...base, ...columns, features: [...base.features.filter((name) => !drops.includes(name)), ...adds] };
}

export const KIB = 1024;
const S_NOP = 0xbf800000;
const S_CODE_END = 0xbf9f0000;

/** Returns the scratch limit of a wave, which the hardware stores as a count of granules in a field of `bits` bits. */
const computeScratchLimit = (granule: number, bits: number): number => granule * (2 ** bits - 1);

const gfx6: FamilyRow = {
  features: ["sgprAllocation", "ieeeMode", "dwordScalarOffsets"],
  wavefrontSizes: [64],
  opcodes: {
    endProgram: 0xbf810000,
    nop: S_NOP,
    clearFramePointer: 0xbea10380,
    returnFromFunction: [0xbf8c0000, 0xbe80201e],
  },
  maxWavesPerEU: 10,
  eusPerCU: 4,
  lds: { size: 32 * KIB, sizePerCU: 64 * KIB, granule: 256 },
  maxScratchPerWave: computeScratchLimit(KIB, 13),
  maxUserSgprs: 16,
  sgprs: {
    total: 512,
    addressable: 104,
    allocatable: 104,
    allocationGranule: 8,
    reserved: { vcc: 2, xnackMask: 0, flatScratch: 4 },
    occupancySteps: [48, 56, 64, 72, 80],
  },
  vgprs: { total: 256, addressable: 256, allocationGranule: 4, encodingGranule: 4 },
  waitcnt: { vmcnt: [{ bit: 0, width: 4 }], expcnt: [{ bit: 4, width: 3 }], lgkmcnt: [{ bit: 8, width: 4 }] },
};

const gfx7 = deriveFamily(gfx6, { adds: ["flatAddressSpace"], lds: { size: 64 * KIB, granule: 512 } });

const gfx8 = deriveFamily(gfx7, {
  drops: ["dwordScalarOffsets"],
  opcodes: { ...gfx7.opcodes, clearFramePointer: 0xbea10080, returnFromFunction: [0xbf8c0000, 0xbe801d1e] },
  sgprs: {
    total: 800,
    addressable: 102,
    allocatable: 112,
    allocationGranule: 16,
    reserved: { vcc: 2, xnackMask: 4, flatScratch: 6 },
    occupancySteps: [80, 88, 100],
  },
});

const gfx9 = deriveFamily(gfx8, {
  adds: ["xnack", "apertureRegisters", "doorbellId", "fp16Overflow", "flatScratchInstructions", "mergedShaders"],
  waitcnt: { ...gfx8.waitcnt!, vmcnt: [...gfx8.waitcnt!.vmcnt, { bit: 14, width: 2 }] },
});

const gfx90a = deriveFamily(gfx9, {
  adds: [
    "sramecc",
    "agprs",
    "unifiedRegisterFile",
    "packedWorkitemIds",
    "threadgroupSplit",
    "kernargPreload",
    "kernargPreloadPrologue",
  ],
  codeEndPadding: { word: S_NOP, alignment: 64, words: 256 },
  maxWavesPerEU: 8,
  sgprs: { ...gfx9.sgprs, occupancySteps: [100] },
  vgprs: { total: 512, addressable: 256, allocationGranule: 8, encodingGranule: 8 },
});

const gfx94 = deriveFamily(gfx90a, { adds: ["architectedFlatScratch"] });

const gfx101 = deriveFamily(gfx9, {
  adds: ["wgpMode", "memoryOrdering", "sharedVgprs", "branchOffset3fBug"],
  drops: ["sgprAllocation"],
  wavefrontSizes: [32, 64],
  opcodes: gfx6.opcodes,
  codeEndPadding: { word: S_CODE_END, alignment: 64, words: 48 },
  maxWavesPerEU: 20,
  eusPerCU: 2,
  sgprs: {
    total: 800,
    addressable: 106,
    allocatable: 108,
    allocationGranule: 106,
    reserved: { vcc: 2, xnackMask: 0, flatScratch: 0 },
    occupancySteps: [],
  },
  vgprs: { total: 1024, addressable: 256, allocationGranule: 8, encodingGranule: 8 },
  waitcnt: { ...gfx9.waitcnt!, lgkmcnt: [{ bit: 8, width: 6 }] },
});

const gfx103 = deriveFamily(gfx101, {
  drops: ["xnack", "branchOffset3fBug"],
  maxWavesPerEU: 16,
  lds: { ...gfx101.lds, granule: KIB },
  vgprs: { ...gfx101.vgprs, allocationGranule: 16 },
});

const gfx11 = deriveFamily(gfx103, {
  adds: ["architectedFlatScratch", "packedWorkitemIds"],
  opcodes: { ...gfx8.opcodes, endProgram: 0xbfb00000, returnFromFunction: [0xbf890000, 0xbe80481e] },
  codeEndPadding: { word: S_CODE_END, alignment: 128, words: 96 },
  maxPrefetchLines: 63,
  maxScratchPerWave: computeScratchLimit(256, 15),
  waitcnt: { vmcnt: [{ bit: 10, width: 6 }], expcnt: [{ bit: 0, width: 3 }], lgkmcnt: [{ bit: 4, width: 6 }] },
});

/** The VGPR file of the larger gfx11 processors and of gfx12: 1.5 times the size and the allocation granule. */
export const LARGE_VGPR_FILE = { ...gfx11.vgprs, total: 1536, allocationGranule: 24 };

const gfx12 = deriveFamily(gfx11, {
  adds: ["architectedSgprs", "roundRobinScheduling"],
  drops: ["ieeeMode", "sharedVgprs"],
  opcodes: {
    ...gfx11.opcodes,
    returnFromFunction: [0xbfc80000, 0xbfc40000, 0xbfc20000, 0xbfc30000, 0xbfc70000, 0xbe80481e],
  },
  maxPrefetchLines: 255,
  maxScratchPerWave: computeScratchLimit(256, 18),
  vgprs: LARGE_VGPR_FILE,
});

const V_NOP = 0x7e000000;

/** On gfx125x the first vector memory instruction of a wave must not be in a clause, so a harmless one comes first. */
const UNCLAUSED_VMEM_SEQUENCE: EntrySequence = {
  words: [0xbec00180, V_NOP, 0xee174040, 0x40000, 0],
  statements: ["s_mov_b64 s[64:65], 0", "v_nop", "global_prefetch_b8 v0, s[64:65] scope:SCOPE_SE"],
  sgprCount: 66,
  alternatives: [
    // global_wb; v_nop
    [0xee0b007c, 0, 0, V_NOP],
    // global_prefetch_b8 v0, s[0:1] scope:SCOPE_SE; v_nop
    [0xee174000, 0x40000, 0, V_NOP],
  ],
};

const { waitcnt: _combinedWait, ...gfx125 } = deriveFamily(gfx12, {
  adds: ["xnack", "fixedXnack", "sramecc", "kernargPreload", "clusters", "namedBarriers", "signedGlobalOffsets"],
  drops: ["wgpMode"],
  wavefrontSizes: [32],
  opcodes: {
    ...gfx12.opcodes,
    returnFromFunction: [0xbfc80000, 0xbfc70000, 0xbe80481e],
    // s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 25, 1), 1
    startKernel: [0xb9800641, 1],
  },
  entrySequence: UNCLAUSED_VMEM_SEQUENCE,
  eusPerCU: 4,
  lds: { size: 320 * KIB, granule: 2048 },
  maxUserSgprs: 32,
  vgprs: { total: 1024, addressable: 1024, allocationGranule: 16, encodingGranule: 16 },
});

const { waitcnt: _gfx12Wait, ...gfx13 } = deriveFamily(gfx12, {
  adds: ["clusters", "namedBarriers"],
  // A work-group can address the LDS of both compute units of a work-group processor.
  lds: { size: 192 * KIB, sizePerCU: 96 * KIB, granule: KIB },
  maxUserSgprs: 32,
  vgprs: gfx11.vgprs,
});

export const FAMILIES: Readonly<Record<ProcessorFamily, FamilyRow>> = {
  gfx6,
  gfx7,
  gfx8,
  gfx9,
  gfx90a,
  gfx94,
  "gfx10.1": gfx101,
  "gfx10.3": gfx103,
  gfx11,
  gfx12,
  "gfx12.5": gfx125,
  gfx13,
};
