// The deliberate differences between hsaco's descriptions and LLVM's. Each pattern matches hsaco's statement.

import type { WaitCounter } from "@hsaco/instructions";

type Differences<Item> = readonly (readonly [statement: RegExp, items: readonly Item[]])[];

/** The implicit operands that only LLVM has. */
export const LLVM_ONLY_OPERANDS: Differences<string> = [
  // LLVM orders asynchronous transfers through pseudo-registers. hsaco has `waitCounters` for that.
  [/async/, ["implicit $asynccnt", "implicit-def $asynccnt"]],
  [/tensor/, ["implicit $tensorcnt", "implicit-def $tensorcnt"]],
  // LLVM uses MODE to keep these, which write only M0, in order with the instructions that they affect.
  [/^s_set_gpr_idx_(idx|mode)/, ["implicit $mode", "implicit-def $mode"]],
  // In the following cases, LLVM gives an instruction the operands of the other instructions of its encoding.
  [/^s_setvskip/, ["implicit-def $scc"]],
  [/^v_cmpx?_class_.*-sdwa$/, ["implicit-def $vcc"]],
  [/^v_s?mfmac?_i32/, ["implicit $mode"]],
  // gfx8 and gfx9 share LLVM's DS opcodes, but only gfx8 limits LDS addresses by M0.
  [/^ds_|^v_interp_/, ["implicit $m0"]],
];

/** The implicit operands that only hsaco has. */
export const HSACO_ONLY_OPERANDS: Differences<string> = [
  // LLVM does not generate these instructions, and describes only a part of their effects.
  [/^s_cbranch_([gi]_fork|join)/, ["implicit $exec", "implicit-def $exec", "implicit $mode", "implicit-def $mode"]],
  [/^s_setvskip/, ["implicit $mode", "implicit-def $mode"]],
  [/^v_(movrelsd_2|swaprel)_/, ["implicit $exec"]],
  // These write a part of the register, and preserve the rest.
  [/^s_set_gpr_idx_mode/, ["implicit $m0"]],
  [/^s_set_vgpr_msb/, ["implicit $mode"]],
  // LLVM has one opcode for the LDS and the GDS form.
  [/^ds_.* gds/, ["implicit $m0"]],
  // LLVM omits these operands from a few of the instructions that need them.
  [/^scratch_.*lds/, ["implicit $flat_scr"]],
  [/^v_interp_p2_f16/, ["implicit $m0"]],
  // On gfx8, LLVM's SDWA comparisons have VCC as an explicit operand.
  [/^v_cmp\w+ vcc.*-sdwa$/, ["implicit-def $vcc"]],
  // LLVM omits MODE if the rounding mode does not affect the result. hsaco keeps it for the denormal mode.
  [/^[sv]_(pk_)?(minimum|maximum)|^v_cvt_(rpi|flr|nearest|floor|pk|sr|scale)|^v_interp_\w+_rtz/, ["implicit $mode"]],
];

/** llvm-mc gives these the opcode of the returning form, which counts as a load. */
const IMAGE_ATOMIC_WITHOUT_RESULT = /^image_atomic(?!.* (glc|th:\w*RETURN))/;

/** The wait counters that only hsaco has. */
export const HSACO_ONLY_COUNTERS: Differences<WaitCounter> = [
  // LLVM 22 does not track these counters.
  [/async/, ["asynccnt"]],
  [/^tensor_(load|store)/, ["tensorcnt"]],
  // LLVM does not count these cache operations, and ignores the gds bit of the instructions that always have it.
  [/^buffer_(wb|inv)/, ["vmcnt"]],
  [/^ds_(ordered_count|\w+_gs_reg)/, ["expcnt"]],
  [IMAGE_ATOMIC_WITHOUT_RESULT, ["vscnt", "storecnt"]],
];

/** The wait counters that only LLVM has. */
export const LLVM_ONLY_COUNTERS: Differences<WaitCounter> = [
  // LLVM treats a load into LDS as a flat access to LDS, and on gfx6 as a store of VGPRs.
  [/^(global|scratch)_load.*lds/, ["lgkmcnt"]],
  [/^buffer_load.* lds/, ["expcnt"]],
  [IMAGE_ATOMIC_WITHOUT_RESULT, ["vmcnt", "loadcnt"]],
];

export function findDifferences<Item>(differences: Differences<Item>, statement: string): Item[] {
  return differences.flatMap(([pattern, items]) => (pattern.test(statement) ? items : []));
}
