import type { RegisterSet } from "./register-set.ts";

/**
 * The hardware unit that executes an instruction. `scratch` is the `scratch_*` instructions; other vector memory
 * instructions are `vmem`. `control` is the remaining program control, such as `s_nop`, barriers and messages.
 */
export type ExecutionUnit =
  | "salu"
  | "valu"
  | "matrix"
  | "smem"
  | "vmem"
  | "scratch"
  | "lds"
  | "export"
  | "branch"
  | "wait"
  | "control";

/**
 * Where execution continues after an instruction.
 *
 * - `next`: at the next instruction.
 * - `branch`: at its `BranchTarget` operand.
 * - `conditional`: at its `BranchTarget` operand or at the next instruction.
 * - `jump`: at a computed address.
 * - `call`: at its `BranchTarget` operand or a computed address, and at the next instruction after the return.
 * - `end`: nowhere.
 */
export type ControlFlow = "next" | "branch" | "conditional" | "jump" | "call" | "end";

/** A counter of outstanding operations, named as in the wait instructions of the processors that have it. */
export type WaitCounter =
  // Before gfx12; vscnt from gfx10 on.
  | "vmcnt"
  | "vscnt"
  | "lgkmcnt"
  | "expcnt"
  // From gfx12 on, together with expcnt.
  | "loadcnt"
  | "storecnt"
  | "samplecnt"
  | "bvhcnt"
  | "dscnt"
  | "kmcnt"
  // gfx125x only.
  | "xcnt"
  | "asynccnt"
  | "tensorcnt";

/** `scalar` and `scalarBuffer` are accessed through the scalar cache, by a pointer or by a buffer resource. */
export type MemorySpace =
  | "scalar"
  | "scalarBuffer"
  | "lds"
  | "gds"
  | "scratch"
  | "flat"
  | "global"
  | "buffer"
  | "image";

export interface MemoryAccessDesc {
  readonly space: MemorySpace;
  /** True if the instruction reads `space`. An atomic operation both loads and stores. */
  readonly mayLoad: boolean;
  readonly mayStore: boolean;
  readonly isAtomic: boolean;
  /** True if the data is transferred between `space` and LDS instead of registers. */
  readonly isLdsTransfer: boolean;
}

/**
 * The element type of an operand, as in the suffixes of mnemonics: `b` is untyped bits, `i` signed, `u` unsigned and
 * `f` floating point. `laneMask` has one bit for each lane. `untyped` is any other content, such as a resource.
 */
export type ValueType =
  | `b${8 | 16 | 32 | 64}`
  | `${"i" | "u"}${4 | 8 | 16 | 24 | 32 | 64}`
  | `f${16 | 32 | 64}`
  | "bf16"
  | `${"fp" | "bf"}${6 | 8}`
  | "fp4"
  | "laneMask"
  | "untyped";

/**
 * The purpose of an operand.
 *
 * - `result`, `source`: the destination and the inputs of a computation; `result` is also the destination of a load.
 * - `carryOut`, `carryIn`: the lane masks of an addition with carry. `condition` is that of a select.
 * - `data`: the value that a store, an atomic operation or an export sends.
 * - `address`: a base address, or the per-lane address, index or offset. `offset` is the scalar or constant offset.
 * - `resource`, `sampler`: a buffer, image or sampler descriptor.
 * - `target`: the target of a branch, jump or call.
 * - `control`: an immediate that configures the instruction, such as wait counts or a hardware register ID.
 */
export type OperandRole =
  | "result"
  | "source"
  | "carryOut"
  | "carryIn"
  | "condition"
  | "data"
  | "address"
  | "offset"
  | "resource"
  | "sampler"
  | "target"
  | "control";

export interface OperandDesc {
  /** The name of the operand's field in the encoding tables, such as `vdst`, `src0` or `sbase`. */
  readonly name: string;
  readonly role: OperandRole;
  readonly type: ValueType;
  /** The number of values of `type` in each lane, such as 2 for a `v_pk_add_f16` operand. 1 if `type` is `untyped`. */
  readonly elementCount: number;
  /** True if the instruction computes with the operand's value. */
  readonly isUse: boolean;
  readonly isDef: boolean;
  /**
   * True if some bits or active lanes of the destination may keep their old value, as with DPP, d16 loads,
   * `v_writelane_b32` and `s_cmov_b32`. Lanes that EXEC disables do not count.
   */
  readonly isPartialWrite: boolean;
  /** True if the destination's new value depends on its old one: it is also a use (`v_fmac_f32`), or a partial write. */
  readonly isTied: boolean;
}

/**
 * What an instruction does, independent of its unit, encoding, operand types and its spelling in a generation. For
 * example, `s_addc_u32` and `v_add_co_ci_u32` are both `addWithCarry`. `other` is any operation without a class.
 */
export type OperationClass =
  // Data movement
  | "move"
  | "conditionalMove"
  | "moveToIndexed"
  | "select"
  | "swap"
  | "readFirstLane"
  | "readLane"
  | "writeLane"
  | "permuteLanes"
  // Arithmetic
  | "add"
  | "add3"
  | "addWithCarry"
  | "subtract"
  | "subtractWithBorrow"
  | "multiply"
  | "multiplyHigh"
  | "multiplyAdd"
  | "minimum"
  | "maximum"
  | "absolute"
  | "signExtend"
  | "convert"
  | "compare"
  | "dotProduct"
  | "matrixMultiply"
  // Bit operations
  | "and"
  | "or"
  | "or3"
  | "andOr"
  | "xor"
  | "not"
  | "shiftLeft"
  | "shiftRight"
  | "shiftLeftAdd"
  | "shiftLeftOr"
  | "addShiftLeft"
  | "bitFieldExtract"
  | "saveExec"
  // Memory
  | "load"
  | "store"
  | "atomic"
  | "cacheControl"
  | "export"
  // Program counter
  | "getPc"
  | "setPc"
  | "swapPc"
  | "addPc"
  | "branch"
  | "call"
  // Program control
  | "nop"
  | "endProgram"
  | "codeEnd"
  | "trap"
  | "halt"
  | "wait"
  | "barrier"
  | "sendMessage"
  | "getHardwareRegister"
  | "setHardwareRegister"
  | "allocateVgprs"
  | "enableVgprIndexing"
  | "disableVgprIndexing"
  | "clause"
  | "other";

/** The bits of `InstructionDesc.flags`. A bitwise OR over many instructions summarizes them. */
export const InstructionFlag = Object.freeze({
  /** `controlFlow` is not `next`. */
  changesControlFlow: 1 << 0,
  /** The wave may terminate here: a trap, a halt or an illegal instruction. */
  mayHalt: 1 << 1,
  /** The result or the target is computed from the program counter: `getPc` and `addPc`. */
  readsPc: 1 << 2,
  /** It accesses SGPRs by a run-time index, so operands may stand for other SGPRs than they name. */
  indexesSgprs: 1 << 3,
  /** It accesses VGPRs by a run-time index, or makes later instructions do so, or changes the VGPR allocation. */
  indexesVgprs: 1 << 4,
  /** It changes the number of VGPRs that the wave owns. */
  allocatesVgprs: 1 << 5,
  /** EXEC is among `implicitDefs`. */
  implicitlyDefinesExec: 1 << 6,
  /** Its write to EXEC can only disable lanes. */
  narrowsExec: 1 << 7,
  /** VCC is among `implicitUses` or `implicitDefs`. */
  implicitlyAccessesVcc: 1 << 8,
  /** A vector ALU or matrix instruction other than `v_nop`. */
  computesVector: 1 << 9,
  /** MFMA or SMFMAC. */
  mfma: 1 << 10,
  /** WMMA or SWMMAC. */
  wmma: 1 << 11,
  /** It runs in the transcendental pipeline, as `v_rcp_f32` does. */
  transcendental: 1 << 12,
  dpp: 1 << 13,
  sdwa: 1 << 14,
  /** A VOPD pair, or one of its `components`. */
  dualIssue: 1 << 15,
  /** The first two sources are in the reverse order of the operation's, as in `v_lshlrev_b32` and `v_subrev_u32`. */
  reversesSources: 1 << 16,
  /** `memoryAccess` is present. */
  accessesMemory: 1 << 17,
  /** `memoryAccess.space` is `scratch`. */
  accessesScratch: 1 << 18,
  /** `memoryAccess.space` is `lds`. */
  accessesLds: 1 << 19,
  /** `memoryAccess.space` is `flat`. */
  accessesFlat: 1 << 20,
  /** Packed arithmetic (`v_pk_*`), in which `op_sel` and `op_sel_hi` choose the element of each source that is read. */
  packed: 1 << 21,
  /** `v_bfe_u32`, with which code extracts a packed work-item ID. */
  extractsBitField: 1 << 22,
  /** `s_set_vgpr_msb`, which selects the banks of the VGPRs that later instructions name. */
  selectsVgprBanks: 1 << 23,
  /** Its data or result is in the high 16 bits of a register, as in `ds_write_b16_d16_hi` and `v_fma_mixhi_f16`. */
  usesHighHalf: 1 << 24,
  /** The wave arrives at a barrier: `s_barrier`, or `s_barrier_signal` from gfx12 on. */
  signalsBarrier: 1 << 25,
  /** An image instruction that runs in the sampler. Its results may be written out of order with those of other loads. */
  usesSampler: 1 << 26,
  /** An image instruction that intersects a ray with a bounding volume hierarchy, to which the same applies. */
  intersectsRay: 1 << 27,
  /** A DS instruction that accesses two elements, whose indices are `offset0` and `offset1`. */
  pairsOffsets: 1 << 28,
  /** Those indices count groups of 64 elements. */
  scalesOffsetsBy64: 1 << 29,
} as const);

/** The flags of an instruction after which an operand may stand for another register than it names. */
export const INDEXING_FLAGS: number = InstructionFlag.indexesSgprs | InstructionFlag.indexesVgprs;

/**
 * The static properties of one form of an instruction on one target. A modifier that changes these properties, such
 * as `gds` or the `glc` of an atomic operation, selects another description. Descriptions are frozen, and are shared
 * by all instructions of the form, so they can be the keys of a `Map`.
 */
export interface InstructionDesc {
  /** Without an encoding suffix such as `_e32`. For messages only: test `operation`, `flags` or another property. */
  readonly mnemonic: string;
  /** The name of the encoding in the tables, such as `sop2`, `vop3`, `vop1-dpp` or `smem`. */
  readonly encoding: string;
  readonly operation: OperationClass;
  /** The element type that the operation computes in: that of its result, or of the sources of a comparison. */
  readonly type: ValueType;
  /** A bitwise OR of `InstructionFlag` values. */
  readonly flags: number;
  readonly unit: ExecutionUnit;
  readonly controlFlow: ControlFlow;
  /** The explicit operands, in assembly order. A `vcc` that the syntax shows but no field encodes is implicit. */
  readonly operands: readonly OperandDesc[];
  /** Registers that are written without being an operand. In wave32, VCC and EXEC are their low halves. */
  readonly implicitDefs: RegisterSet;
  /** Registers that are read without being an operand. The M0 that the operand `src_lds_direct` reads is not listed. */
  readonly implicitUses: RegisterSet;
  /** The counters that the instruction increments when it issues, and that are decremented as it completes. */
  readonly waitCounters: readonly WaitCounter[];
  /** The counters that a `wait` instruction can wait for. */
  readonly awaitedCounters: readonly WaitCounter[];
  /** `undefined` if no data is transferred, as in cache control, prefetches, `ds_swizzle_b32` and `ds_bpermute_b32`. */
  readonly memoryAccess: MemoryAccessDesc | undefined;
  /**
   * The X and Y instructions of a VOPD pair; empty for any other instruction. The pair's `operands` are those of X
   * followed by those of Y, and its `operation` is `other`.
   */
  readonly components: readonly InstructionDesc[];
}
