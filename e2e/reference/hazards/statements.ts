// Statements that stand for each class of the hazard tables. They share few registers, so that most pairs interact.

import { InstructionError, type InstructionSet } from "@hsaco/instructions";

/** `MASK` and `VCC` are lane masks of the wavefront's size. A processor gets the statements that it can encode. */
const STATEMENTS = `
v_mov_b32 v0, v1
v_mov_b32 v1, v0
v_mov_b32 v2, s0
v_add_f32 v4, v0, v1
v_add_f32 v0, vcc_lo, v5
v_mov_b32 v5, exec_lo
v_fma_f64 v[0:1], v[2:3], v[2:3], v[4:5]
v_nop
v_rcp_f32 v0, v1
v_sqrt_f32 v1, v0
v_cmp_eq_u32_e32 VCC, v0, v1
v_cmp_eq_u32_e64 MASK, v2, v3
v_cmpx_eq_u32_e32 vcc, v2, v3
v_cmpx_eq_u32_e32 v2, v3
v_cndmask_b32_e32 v2, v0, v1, VCC
v_cndmask_b32_e64 v2, v3, v4, MASK
v_div_fmas_f32 v0, v1, v2, v3
v_readfirstlane_b32 s0, v0
v_readlane_b32 s4, v1, s0
v_writelane_b32 v0, 1, s0
v_mov_b32_dpp v1, v0 row_shl:1
v_add_f32_dpp v2, v3, v0 row_shl:1 bound_ctrl:1
v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE
v_mov_b32_sdwa v1, v2 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:BYTE_1
v_pk_add_f16 v0, v1, v2
v_pk_add_f16 v1, v0, v2 op_sel_hi:[0,1]
v_dot2_f32_f16 v0, v1, v2, v0
v_dot2_f32_f16 v1, v0, v2, v3
v_dot2_i32_i16 v0, v2, v3, v0
v_permlane16_b32 v0, v1, s0, s1
v_permlane16_swap_b32 v0, v1
v_cvt_pk_bf8_f32 v0, v1, v2 op_sel:[0,0,1]
v_cvt_scalef32_pk_fp4_f32 v0, v1, v2, v3 op_sel:[0,0,1,0]
v_cvt_scalef32_pk_fp4_f32 v1, v0, v2, v3
v_accvgpr_read_b32 v0, a0
v_accvgpr_write_b32 a0, v0
v_accvgpr_write_b32 a4, v1
s_mov_b32 s0, s4
s_mov_b32 s4, s0
s_mov_b32 m0, s0
s_mov_b32 vcc_lo, 0
s_mov_b32 exec_lo, -1
s_mov_b32 s5, exec_lo
s_movrels_b32 s0, s4
s_nop 1
s_waitcnt 0
s_waitcnt_depctr depctr_vm_vsrc(0)
s_waitcnt_depctr depctr_va_vdst(0)
s_sendmsg 1
s_setreg_b32 hwreg(1, 0, 2), s0
s_setreg_b32 hwreg(3, 0, 2), s0
s_getreg_b32 s0, hwreg(1, 0, 2)
s_denorm_mode 0
s_load_dword s4, s[0:1], 0
s_load_dwordx2 s[0:1], s[0:1], 0
s_buffer_load_dword s5, s[0:3], 0
buffer_load_dword v0, off, s[0:3], 0
buffer_load_dword v1, v0, s[4:7], 0 offen
buffer_store_dword v0, off, s[0:3], 0
buffer_store_dwordx4 v[0:3], off, s[4:7], 0
buffer_store_dwordx4 v[0:3], off, s[4:7], s0
buffer_store_dword a0, off, s[4:7], 0
flat_load_dword v0, v[0:1]
flat_store_dwordx3 v[4:5], v[0:2]
global_load_dword v2, v0, s[0:1]
global_atomic_fmax v0, v1, s[0:1]
ds_read_b32 v0, v1
ds_write_b32 v2, v0
v_mfma_f32_4x4x1f32 a[0:3], v0, v1, a[0:3]
v_mfma_f32_4x4x4f16 a[4:7], v[0:1], v[2:3], a[0:3]
v_mfma_f32_16x16x4f32 a[0:3], v0, v1, a[4:7]
v_mfma_f32_16x16x16f16 a[0:3], v[0:1], v[2:3], a[0:3]
v_mfma_f32_16x16x16f16 a[8:11], a[0:1], v[2:3], a[8:11]
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]
v_mfma_f32_32x32x2f32 a[0:15], v0, v1, a[0:15]
v_mfma_f32_16x16x16f16 v[0:3], v[4:5], v[6:7], v[0:3]
v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], v[0:1]
v_mfma_f64_16x16x4f64 a[0:7], v[2:3], v[4:5], a[0:7]
v_mfma_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[4:7], a[0:3] cbsz:4 blgp:4
v_smfmac_f32_16x16x32_f16 a[0:3], v[2:3], v[4:7], v0
v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]
v_wmma_f32_16x16x16_f16 v[8:15], v[0:7], v[16:23], v[8:15]
v_wmma_f32_16x16x16_f16 v[0:7], v[8:11], v[16:19], v[0:7]
v_wmma_f32_16x16x16_f16 v[8:15], v[0:3], v[16:19], v[8:15]
v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[0:7]
v_wmma_i32_16x16x64_iu8 v[8:15], v[0:7], v[16:23], v[8:15]
v_swmmac_f32_16x16x64_f16 v[8:15], v[16:23], v[24:39], v0
`;

export function canEncode(isa: InstructionSet, statement: string): boolean {
  try {
    return isa.encode(statement).diagnostics.length === 0;
  } catch (error) {
    if (error instanceof InstructionError) return false;
    throw error;
  }
}

export function listStatements(isa: InstructionSet): string[] {
  const [mask, vcc] = isa.wavefrontSize === 64 ? ["s[0:1]", "vcc"] : ["s0", "vcc_lo"];
  const allStatements = STATEMENTS.replaceAll("MASK", mask).replaceAll("VCC", vcc).trim().split("\n");
  // From gfx12 on, llvm-mc and llc disagree about the operands of the 8-bit conversions, which have no hazard there.
  const statements = allStatements.filter(
    (statement) => isa.processor.startsWith("gfx9") || !statement.includes("v_cvt"),
  );
  return statements.filter((statement) => canEncode(isa, statement));
}
