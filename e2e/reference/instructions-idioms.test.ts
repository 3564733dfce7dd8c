import { loadInstructionSet } from "@hsaco/instructions";
import { assembleLines } from "@hsaco/tools/instructions/llvm";
import { createTarget } from "@hsaco/tools/instructions/targets";
import { compareEncoding } from "@hsaco/tools/instructions/testing/compare";
import { describe, expect, test } from "vitest";

/** Valid and invalid statements that are typical of hand-written code. Each is assembled for every processor. */
const IDIOMS = `
S_MOV_B32 s0, s1
V_Add_F32_E64 v0, v1, v2
v_mov_b32 V0, v1
s_mov_b32 s0 s1
s_mov_b32\ts0 ,\ts1 ,
s_mov_b32 s0,, s1
s_mov_b32_e32 s0, s1
s_mov_b32_e64 s0, s1
v_add_f32 v0 v1 v2 clamp
v_add_f32 v0, v1, v2, clamp, mul:2
v_add_f32 v0, v1, v2 mul : 4
v_add_f32 v0, v1, v2 mul:1
v_add_f32 v0, v1, v2 div:1
v_add_f32 v0, v1, v2 mul:2 clamp
v_add_f32 v0, v1, v2 clamp clamp
s_mov_b64 [s0,s1], [s2, s3]
s_mov_b64 [s1,s2], 0
s_mov_b64 [s0,s2], 0
s_mov_b64 [s0,v1], 0
s_mov_b64 [vcc_lo,vcc_hi], [exec_lo,exec_hi]
s_mov_b64 [vcc_hi,vcc_lo], 0
s_mov_b64 [flat_scratch_lo,flat_scratch_hi], [ttmp2,ttmp3]
s_mov_b32 [m0], [s5]
s_mov_b32 s[3], s [4:4]
s_mov_b64 s[ 2 : 3 ], s[5:4]
s_mov_b32 s01, ttmp[3]
s_mov_b32 s102, s103
s_mov_b32 s104, s105
s_mov_b64 tba, tma
s_mov_b64 xnack_mask, flat_scratch
s_mov_b32 s0, scc
s_mov_b32 s0, vccz
s_mov_b64 s[0:1], shared_base
v_mov_b32 v0, lds_direct
v_add_f64 [v0,v1], [v2,v3], v[4:5]
v_mov_b32 v255, v256
v_accvgpr_write acc0, v1
v_accvgpr_read v0, acc[1]
v_accvgpr_write_b32 a0, s1
v_accvgpr_mov_b32 a0, a1
v_mfma_f32_32x32x8f16 a[0:15], v[0:1], v[2:3], a[0:15]
v_mfma_f32_32x32x8_f16 v[0:15], v[16:17], a[2:3], 0
v_mfma_f32_16x16x16bf16_1k acc[0:3], v[0:1], v[2:3], acc[0:3] blgp:2
v_mfma_f32_16x16x32_fp8_fp8 a[0:3], v[0:1], v[2:3], a[0:3]
v_cmp_lt_f32 v0, v1
v_cmp_lt_f32 vcc, v0, v1
v_cmp_lt_f32 vcc_lo, v0, v1
v_cmp_lt_f32 vcc, v0, s1
v_cmp_lt_f32 vcc_lo, 1.0, s1
v_cmp_ne_u32 s[4:5], 0, v1
v_cmp_lg_u32 vcc, 0, v1
v_cmp_tru_f32 vcc_lo, 0, v1
v_cmpx_gt_u32 exec, s0, v1
v_cmpx_gt_u32 s0, v1
v_cndmask_b32 v0, v1, v2
v_cndmask_b32 v0, 0, 1, vcc
v_cndmask_b32 v0, neg(5), v2, vcc
v_cndmask_b32 v0, abs(-1), v2, s[6:7]
v_cmp_lt_f32 v0, v1 row_mirror
v_cmpx_ge_u16 s0, v2.l
v_cmp_eq_u16 vcc, sext(lit(1)), v4
v_cndmask_b32 v0, s0, v2, vcc
v_cndmask_b32 v0, s0, v2, vcc_lo
v_add_u32 v0, v1, v2
v_add_u32 v0, vcc, v1, v2
v_add_i32 v0, vcc, v1, v2
v_add_i32 v0, v1, v2
v_add_co_u32 v0, v1, v2
v_add_co_u32 v0, vcc, v1, s2
v_add_co_u32 v0, vcc_lo, v1, v2
v_addc_u32 v0, vcc, 0, v2, vcc
v_addc_co_u32 v0, vcc, v1, 0, vcc
v_add_co_ci_u32 v0, v1, v2
v_sub_u32 v0, v1, 4
v_add_nc_u32 v0, v1, 0x1234
v_mul_lo_i32 v0, v1, v2
v_mul_lo_u32 v0, 1000, v2
v_mac_f32 v0, s1, v2
v_madak_f32 v0, v1, v2, 1.5
v_fmamk_f32 v0, v1, 0x11, v2
v_lshlrev_b64 v[0:1], s0, s[2:3]
v_mad_u64_u32 v[0:1], null, v2, v3, 0
v_ffbh_u32 v0, v1
v_cvt_pkrtz_f16_f32 v0, v1, v2
v_dot2c_f32_f16 v0, v1, v2
v_dot4_i32_i8 v0, v1, v2, v3
v_max_f32 v0, v1, v2
v_fma_mix_f32_f16 v0, v1, v2, v3
v_readlane_b32 s0, v1, m0
v_writelane_b32 v0, s1, m0
v_writelane_b32 v0, m0, s1
v_writelane_b32 v0, s1, s1
v_writelane_b32 v0, s1, s2
v_writelane_b32 v0, 1000, m0
v_movreld_b32 v0, s1
v_movreld_b32 v0, m0
v_div_fmas_f32 v0, s0, v1, v2
v_div_fmas_f32 v0, s0, vcc_lo, v2
v_div_fmas_f64 v[0:1], s[0:1], vcc, v[2:3]
v_fma_f32 v0, s0, s0, s0
v_fma_f32 v0, s0, s1, s0
v_fma_f32 v0, s0, s1, s2
v_fma_f32 v0, 1000, 1000, s2
v_fma_f32 v0, 1000, 1001, v2
s_andn2_b64 exec, exec, vcc
s_add_u64 s[0:1], s[2:3], 4
s_add_u32 s0, 1000, 1000
s_add_u32 s0, 1000, 1001
s_add_u32 s0, s0, symbol@rel32@lo+4
v_mov_b32 v0, symbol
v_add_f32 v0, -v1, -|v2|
v_add_f32 v0, - v1, | v2 |
v_add_f32 v0, neg(v1), abs (v2)
v_add_f32 v0, -abs(v1), neg(abs(s2))
v_add_f32 v0, abs(-v1), v2
v_add_f32 v0, --v1, v2
v_floor_f32 v2, --3
v_add_f32 v2, v1, - -3
tbuffer_load_format_x v1, off, s[4:7],, s0
tbuffer_load_format_x v1, off, s[4:7], dfmt:1,, s0
v_add_f32 v0, -neg(v1), v2
v_add_f32 v0, |abs(v1)|, v2
v_add_f32 v0, neg(1.0), v2
v_add_f32 v0, |-1.0|, v2
v_add_f32 v0, -|1000|, v2
v_add_f32_e64 v0, neg(-1), abs(-0.5)
v_add_f32 v0, - 1.0, v2
v_and_b32 v0, -v1, v2
v_and_b32 v0, sext(v1), v2 src0_sel:BYTE_0
v_mov_b32 v0, lit(1)
v_mov_b32 v0, lit( -1.0 )
v_add_f32 v0, abs(lit(1.0)), v1
v_mov_b32 v0, lit(v1)
v_mov_b32 v0, 1.
v_mov_b32 v0, .5
v_mov_b32 v0, 0.5e1
v_mov_b32 v0, 1E3
v_mov_b32 v0, 1.e-3
v_mov_b32 v0, 0x1.8p+1
v_mov_b32 v0, 0X1F
v_mov_b32 v0, 0b11
v_mov_b32 v0, 017
v_mov_b32 v0, 1.0f
v_mov_b32 v0, 1e39
v_mov_b32 v0, 4294967295
v_mov_b32 v0, 4294967296
v_mov_b32 v0, 0.15915494
v_max_i16_sdwa v0, 0.15915494, v1
v_mul_i32_i24 v0, v1, v2 noclamp
v_add_f16 v0, 0.1, v1
v_add_f16 v0.l, v1.h, v[2].l
v_add_f16 v200, v1, v2
v_add_f16 v0.h, v1, v2
v_pk_mul_f16 v0, v1, 2.0 op_sel_hi:[1,0]
v_pk_add_f16 v0, v1, v2 op_sel:[ 0, 1 ] op_sel_hi:[1,1,1]
v_pk_fma_f32 v[0:1], v[2:3], s[4:5], v[6:7] op_sel_hi:[1,0,1]
v_pk_mul_f32 v[0:1], ttmp[2:3], 7
v_pk_mul_f32 v[0:1], vcc, 7
v_mov_b32 v0, v1 quad_perm:[1,0,3,2]
v_mov_b32_dpp v0, v1 row_shr:1 bound_ctrl:0
v_add_f32 v0, v1, v1 row_bcast:31 row_mask:0xc
v_mov_b32 v0, v1 wave_shl:1
v_mov_b32 v0, v1 row_mask:1
v_dual_mov_b32 v0, 0::v_dual_mov_b32 v1, 1
v_dual_fmac_f32 v0, v1, v2 :: v_dual_fmac_f32 v3, v4, v5
v_dual_mov_b32 v0, vcc_lo :: v_dual_cndmask_b32 v1, s1, v2
v_dual_mov_b32 v0, 0
v_nop
v_nop v0
s_waitcnt 0
s_waitcnt vmcnt(0) & lgkmcnt(0)
s_waitcnt vmcnt(1), expcnt(2) lgkmcnt (3)
s_waitcnt vmcnt(0)&lgkmcnt(0)
s_waitcnt vmcnt(16)
s_waitcnt lgkmcnt_sat(100)
s_waitcnt vmcnt(0) &
s_waitcnt
s_waitcnt_vscnt null, 0
s_waitcnt_depctr 0xfffe
s_setreg_b32 hwreg(HW_REG_MODE, 4, 2), s0
s_setreg_imm32_b32 hwreg(1,0,4), 0xf
s_getreg_b32 s0, hwreg(HW_REG_HW_ID)
s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
s_sendmsg sendmsg(MSG_GS, GS_OP_EMIT)
s_set_gpr_idx_on s0, 1
s_delay_alu instid0(VALU_DEP_1)|instskip(SKIP_1)|instid1(SALU_CYCLE_1)
s_branch -2
s_cbranch_execz label
s_endpgm 0
s_barrier
s_barrier_signal -1
s_nop 7
s_nop
`
  .trim()
  .split("\n");

const TARGETS = [
  ..."gfx600 gfx700 gfx803 gfx900 gfx908 gfx90a gfx942 gfx950 gfx1010 gfx1030 gfx1100 gfx1200 gfx1250"
    .split(" ")
    .map((name) => createTarget(name)),
  createTarget("gfx1030", 64),
  createTarget("gfx1100", 64),
];

test.each(TARGETS)("hand-written idioms match llvm-mc on $processor in wave$wavefrontSize", async (testTarget) => {
  const { accepted, mismatches, differences } = await compareEncoding(testTarget, IDIOMS);
  expect([...mismatches, ...differences]).toEqual([]);
  expect(accepted).toBeGreaterThan(IDIOMS.length / 3);
});

describe("hsaco rejects a statement that llvm-mc encodes as a different one", () => {
  test.each([
    ["gfx900", "s_nop 65536", "s_nop 0"],
    ["gfx900", "s_nop 1.0", "s_nop 0"],
    ["gfx900", "s_mov_b32 src_execz, s0", "s_mov_b32 m0, s0"],
    ["gfx900", "v_mov_b32 v0, v1 row_shl:1 row_mask:16", "v_mov_b32 v0, v1 row_shl:1 row_mask:0"],
    ["gfx900", "s_setreg_imm32_b32 hwreg(1), 1.0", "s_setreg_imm32_b32 hwreg(1), 0"],
    ["gfx900", "v_div_scale_f32 v0, vcc, v1, |v2|, v3", "v_div_scale_f32 v0, vcc, v1, v2, v3"],
    ["gfx1100", "s_add_u32 s0, lit(2), 1000", "s_add_u32 s0, lit(2), lit(2)"],
  ])("%s: %s", async (processor, line, equivalentLine) => {
    const [actual, expected] = assembleLines(createTarget(processor), [line, equivalentLine]);
    expect(actual!.words).toEqual(expected!.words);
    expect(actual!.words).toBeDefined();
    const isa = await loadInstructionSet(processor);
    expect(() => isa.encode(line)).toThrow(/error/);
  });
});
