// Single instructions, with results worked out from the pseudocode of AMD's ISA manuals.

import { describe, expect, test } from "vitest";
import { AluTester } from "./testing/alu-tester.ts";

/** Each line is `processor | statements | registers before | registers after`, with values in hexadecimal. */
const CASES: Readonly<Record<string, string>> = {
  scalar: `
    gfx900 | s_add_u32 s0, s1, s2; s_addc_u32 s3, 0, 0 | s1=ffffffff s2=2 | s0=1 s3=1 scc=0
    gfx900 | s_add_i32 s0, s1, 1 | s1=7fffffff | s0=80000000 scc=1
    gfx1200 | s_sub_co_u32 s0, 1, 2; s_sub_co_ci_u32 s1, 0, 0 | | s0=ffffffff s1=ffffffff scc=1
    gfx900 | s_addk_i32 s0, 0xffff; s_mulk_i32 s0, 0xfffe | s0=5 | s0=fffffff8 scc=0
    gfx900 | s_cmpk_lt_u32 s0, 0x8000 | s0=10000 scc=1 | scc=0
    gfx900 | s_cmpk_gt_i32 s0, 0x8000 | | scc=1
    gfx900 | s_lshl2_add_u32 s0, s1, 1 | s1=40000001 | s0=5 scc=1
    gfx900 | s_absdiff_i32 s0, s1, 1 | s1=80000000 | s0=7fffffff scc=1
    gfx900 | s_bfe_i32 s0, s1, 0x40004; s_bfe_u32 s2, s1, 0x200004 | s1=f0000080 | s0=fffffff8 s2=0f000008
    gfx900 | s_bfe_i64 s[0:1], s[2:3], 0x8001c | s2=10000000 s3=8 | s0=ffffff81 s1=ffffffff
    gfx900 | s_bfm_b64 s[0:1], 8, 28 | | s0=f0000000 s1=f
    gfx900 | s_bitset1_b64 s[0:1], 33; s_bitset0_b32 s2, 33 | s2=ff | s0=0 s1=2 s2=fd
    gfx900 | s_bitcmp1_b64 s[0:1], 33 | s1=2 | scc=1
    gfx900 | s_wqm_b32 s0, s1; s_quadmask_b32 s2, s1 | s1=80000120 | s0=f0000ff0 s2=86
    gfx900 | s_bitreplicate_b64_b32 s[0:1], s2 | s2=80000005 | s0=33 s1=c0000000
    gfx900 | s_flbit_i32_i64 s0, s[2:3]; s_ff1_i32_b64 s1, 0; s_flbit_i32 s4, -1 | s2=0fffffff s3=ffffffff | s0=20 s1=ffffffff s4=ffffffff
    gfx900 | s_cmov_b32 s0, 1; s_cselect_b64 s[2:3], 1, -2 | s0=7 | s0=7 s2=fffffffe s3=ffffffff
    gfx900 | s_andn2_saveexec_b64 s[0:1], s[2:3] | exec_lo=3 exec_hi=0 s2=6 s3=1 | s0=3 s1=0 exec_lo=4 exec_hi=1 scc=1
    gfx1100 | s_and_not0_wrexec_b32 s0, s2 | exec_lo=3 s2=7 scc=1 | s0=0 exec_lo=0 scc=0
    gfx1100 | s_pack_hl_b32_b16 s0, s1, s2 | s1=11112222 s2=33334444 | s0=44441111
    gfx1150 | s_cvt_hi_f32_f16 s0, s1; s_add_f16 s2, s1, 1.0 | s1=c0003c00 s2=ffffffff | s0=c0000000 s2=4000
    gfx1200 | v_s_sqrt_f32 s0, 4.0 | | s0=40000000`,
  constants: `
    gfx900 | s_mov_b64 s[0:1], 0x80000000; s_ashr_i64 s[2:3], 0x80000000, 0 | | s0=80000000 s1=0 s2=80000000 s3=ffffffff
    gfx900 | s_mov_b64 s[0:1], 0.15915494309189532 | | s0=6dc9c882 s1=3fc45f30
    gfx1030 | v_add_f64 v[0:1], 0x40080000, 0 | | v0=0 v1=40080000
    gfx900 | v_add_f32 v0, 1, v1; v_add_f16 v2, 0.5, v1 | | v0=1 v2=3800
    gfx900 | v_mov_b32 v0, src_vccz; v_mov_b32 v1, src_execz; v_mov_b32 v2, src_scc | scc=1 | v0=1 v1=0 v2=1
    gfx1030 | v_add_co_u32 v0, null, -1, 2; s_mov_b64 null, -1; s_mov_b64 s[0:1], null | s0=1 s1=1 | v0=1 s0=0 s1=0`,
  integer: `
    gfx900 | v_add_u32 v0, v1, 2 clamp; v_sub_u32 v2, 1, 2 clamp; v_sub_i32 v3, v4, 1 clamp | v1=ffffffff v4=80000000 | v0=ffffffff v2=0 v3=80000000
    gfx900 | v_subbrev_co_u32 v0, vcc, 1, v1, vcc | v1=1 vcc_lo=1 | v0=ffffffff vcc_lo=1 vcc_hi=0
    gfx900 | v_mul_i32_i24 v0, v1, v1; v_mul_hi_i32_i24 v2, v1, v1 | v1=12800000 | v0=0 v2=4000
    gfx900 | v_mad_u64_u32 v[0:1], s[0:1], -1, -1, -1 | | v0=0 v1=fffffffe s0=ffffffff s1=ffffffff
    gfx900 | v_bfe_i32 v0, v1, 4, 4; v_bfe_u32 v2, v1, 4, 32 | v1=90 | v0=fffffff9 v2=0
    gfx900 | v_perm_b32 v0, v1, v2, v3; v_alignbyte_b32 v4, v1, v2, 5 | v1=80112233 v2=44556677 v3=0c0b0400 | v0=00ff3377 v4=33445566
    gfx900 | v_med3_i32 v0, 5, -1, 9; v_med3_u32 v1, 5, -1, 9 | | v0=5 v1=9
    gfx950 | v_bitop3_b32 v0, v1, v2, v3 bitop3:0xca | v1=f0 v2=cc v3=aa | v0=ca
    gfx950 | v_ashr_pk_i8_i32 v0, v1, -8, 1 | v0=12345678 v1=1000 | v0=1234fc7f
    gfx900 | v_sad_u8 v0, v1, v2, 1; v_msad_u8 v3, v1, v2, 1; v_lerp_u8 v4, v1, v2, 1 | v1=0a010502 v2=00030105 | v0=14 v3=a v4=05020304
    gfx900 | v_qsad_pk_u16_u8 v[0:1], v[2:3], v4, v[6:7] | v2=04030201 v3=5 v6=10000 | v0=f000a v1=9000c
    gfx906 | v_dot4_i32_i8 v0, v1, v2, 1; v_dot8_u32_u4 v3, v1, v2, -1 clamp | v1=ff02 v2=0304 | v0=6 v3=ffffffff
    gfx1100 | v_dot4_i32_iu8 v0, v1, v1, 0 neg_lo:[1,0,0] | v1=ff | v0=ffffff01`,
  // v_mov_b32_e64 v0, -|v1|, which has no syntax.
  "unprinted modifiers": `
    gfx1100 | .long 0xd5810100, 0x20000101 | v1=5 | v0=80000005`,
  "16-bit": `
    gfx900 | v_add_u16 v0, 1, v1; v_mad_u16 v2, v1, 2, 0 op_sel:[1,0,0,1] | v0=aaaaaaaa v1=3ffff v2=aaaaaaaa | v0=0 v2=6aaaa
    gfx1030 | v_add_f16 v0, v1, v1 | v0=aaaaaaaa v1=3c00 | v0=aaaa4000
    gfx1100 | v_fmac_f16 v0.h, v1.h, v1.l | v0=3c00aaaa v1=40004200 | v0=4700aaaa
    gfx1200 | v_swap_b16 v0.l, v0.h; v_lshrrev_b16 v1.h, 17, v0.l | v0=80021111 | v0=11118002 v1=40010000
    gfx900 | v_pk_add_f16 v0, v1, v1 op_sel:[1,0] op_sel_hi:[0,0] neg_lo:[0,1] | v1=42003c00 | v0=40004000
    gfx900 | v_pk_sub_i16 v0, v1, 1 op_sel_hi:[1,0] clamp | v1=80000000 | v0=8000ffff
    gfx1030 | v_pk_fmac_f16 v0, 1.0, v1 | v1=40004000 | v0=4000
    gfx1100 | v_pk_fmac_f16 v0, 0x3c003c00, v1 | v1=40004000 | v0=40004000
    gfx90a | v_pk_mul_f32 v[0:1], v[0:1], 2.0 op_sel:[1,0] op_sel_hi:[0,0] | v0=3f800000 v1=40000000 | v0=40800000 v1=40000000
    gfx90a | v_pk_mov_b32 v[0:1], v[2:3], v[4:5] op_sel:[1,0] | v2=2 v3=3 v4=4 v5=5 | v0=3 v1=4
    gfx906 | v_fma_mixhi_f16 v0, v1, -v2, 1.0 op_sel:[1,0,0] op_sel_hi:[1,0,1] | v0=1111 v1=40000000 v2=40400000 | v0=c5001111
    gfx906 | v_dot2_f32_f16 v0, v1, v1, 1.0 neg_hi:[1,0,0] | v1=3c004000 | v0=40800000`,
  SDWA: `
    gfx900 | v_add_u32_sdwa v0, sext(v1), v1 dst_sel:DWORD src0_sel:BYTE_1 src1_sel:WORD_1 | v1=5fe00 | v0=3
    gfx900 | v_mov_b32_sdwa v0, v1 dst_sel:BYTE_1 dst_unused:UNUSED_SEXT | v0=12345678 v1=80 | v0=ffff8000
    gfx900 | v_mov_b32_sdwa v0, v1 dst_sel:BYTE_2 dst_unused:UNUSED_PRESERVE | v0=12345678 v1=180 | v0=12805678
    gfx1030 | v_mul_f16_sdwa v0, -v1, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD src0_sel:WORD_1 | v0=1 v1=40003c00 | v0=c0000000`,
  "NaNs and zeros": `
    gfx900 | v_add_f32 v0, v1, v2; v_sub_f32 v3, v4, v4 | v1=7f800001 v2=ffc00002 v4=7f800000 | v0=7fc00001 v3=ffc00000
    gfx900 | v_cvt_f64_f32 v[0:1], v2; v_cvt_f16_f32 v3, v2; v_cvt_f32_f64 v4, v[0:1] | v2=ff902001 | v0=20000000 v1=fffa0400 v3=fe81 v4=ffd02001
    gfx900 | v_max_f32 v0, 1.0, v1; v_max_f32 v2, 1.0, v3 | v1=7f800001 v3=7fc00000 | v0=7fc00001 v2=3f800000
    gfx900 | v_max_f32 v0, 1.0, v1 | v1=7f800001 mode=f0 | v0=3f800000
    gfx900 | v_mul_f32 v0, 1.0, v1; v_div_fixup_f32 v2, 0, v1, 1.0 | v1=7f800001 mode=f0 | v0=7f800001 v2=7fc00001
    gfx1200 | v_mul_f32 v0, 1.0, v1 | v1=7f800001 mode=f0 | v0=7fc00001
    gfx1200 | v_max_num_f32 v0, 1.0, v1; v_maximum_f32 v2, 1.0, v1 | v1=7f800001 | v0=3f800000 v2=7fc00001
    gfx900 | v_min_f32 v0, 0, v1; v_med3_f32 v2, 2.0, v3, 1.0 | v1=80000000 v3=7fc00000 | v0=80000000 v2=3f800000
    gfx900 | v_mul_legacy_f32 v0, 0, v1; v_cndmask_b32 v2, -v1, 0, vcc | v1=7f800001 | v0=0 v2=ff800001
    gfx900 | v_cmp_nlg_f32 s[0:1], v1, 0; v_cmp_lg_f32 s[2:3], v2, v2; v_cmp_class_f32 s[4:5], v1, 1 | v1=7f800001 v2=7f800000 | s0=ffffffff s2=0 s4=ffffffff`,
  modes: `
    gfx900 | v_add_f32 v0, v1, v1; v_mad_f32 v2, v1, 1.0, v1 | v1=400000 | v0=800000 v2=0
    gfx900 | v_add_f32 v0, v1, v1; v_mul_f32 v2, 0.5, v3 | v1=400000 v3=80800000 mode=e0 | v0=0 v2=80400000
    gfx900 | v_add_f32 v0, v1, v1; v_mul_f32 v2, 0.5, v3 | v1=400000 v3=80800000 mode=d0 | v0=800000 v2=80000000
    gfx1030 | s_denorm_mode 3; v_add_f16 v0, v1, v1; s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 4) | v1=1 | v0=0 s0=3
    gfx900 | s_setreg_imm32_b32 hwreg(HW_REG_MODE, 0, 2), 1; v_cvt_f32_u32 v0, v1 | v1=1000001 | v0=4b800001 mode=3f1
    gfx1030 | s_round_mode 2; v_sub_f32 v0, 1.0, 1.0 | | v0=80000000
    gfx900 | v_add_f32 v0, 1.0, 1.0 mul:4; v_add_f32 v1, v2, v2 div:2 | v2=80000000 mode=0 | v0=41000000 v1=0
    gfx900 | v_add_f32 v0, 1.0, 1.0 mul:4 | | v0=40000000
    gfx1200 | v_add_f32 v0, 1.0, 1.0 mul:4 | | v0=41000000
    gfx900 | v_add_f32 v0, v1, 0 clamp; v_add_f32 v2, 1.0, 1.0 clamp | v1=7fc00000 | v0=0 v2=3f800000
    gfx900 | v_add_f32 v0, v1, 0 clamp | v1=7fc00000 mode=f0 | v0=7fc00000
    gfx900 | v_add_f16 v0, v1, v1 | v1=7bff mode=8000f0 | v0=7bff`,
  "float functions": `
    gfx900 | v_rndne_f32 v0, v1; v_rndne_f32 v2, -0.5; v_fract_f32 v3, v4 | v1=40200000 v4=80000001 | v0=40000000 v2=80000000 v3=3f7fffff
    gfx900 | v_frexp_mant_f32 v0, v1; v_frexp_exp_i32_f32 v2, v1 | v1=3 | v0=3f400000 v2=ffffff6d
    gfx900 | v_ldexp_f64 v[0:1], v[2:3], v4 | v3=3ff80000 v4=fffffbce | v0=2 v1=0
    gfx900 | v_exp_f32 v0, -1.0; v_log_f32 v1, 4.0; v_rsq_f32 v2, 4.0; v_rcp_f32 v3, 1 | | v0=3f000000 v1=40000000 v2=3f000000 v3=7f800000
    gfx900 | v_sin_f32 v0, v1; v_cos_f32 v2, 0.5; v_sin_f32 v3, 0.5 | v1=3e800000 | v0=3f800000 v2=bf800000 v3=0
    gfx900 | v_trig_preop_f64 v[0:1], 1.0, 0 | | v0=6dc9c882 v1=3fe45f30
    gfx900 | v_cubeid_f32 v0, 1.0, -2.0, 0.5; v_cubetc_f32 v1, 1.0, -2.0, 0.5; v_cubema_f32 v2, 1.0, -2.0, 0.5 | | v0=40400000 v1=bf000000 v2=c0800000`,
  conversions: `
    gfx900 | v_cvt_i32_f32 v0, v1; v_cvt_u32_f32 v2, -1.0; v_cvt_i32_f32 v3, v4 | v1=4f000000 v4=7fc00000 | v0=7fffffff v2=0 v3=0
    gfx900 | v_cvt_rpi_i32_f32 v0, -0.5; v_cvt_flr_i32_f32 v1, -0.5; v_cvt_off_f32_i4 v2, 8 | | v0=0 v1=ffffffff v2=bf000000
    gfx900 | v_cvt_pkrtz_f16_f32 v0, v1, v2 | v1=3f801fff v2=7f000000 | v0=7bff3c00
    gfx900 | v_cvt_pknorm_i16_f32 v0, -2.0, 0.5; v_cvt_pk_i16_i32 v1, v2, -1 | v2=10000 | v0=40008001 v1=ffff7fff
    gfx900 | v_cvt_pk_u8_f32 v0, v1, 1, -1; v_cvt_f32_ubyte1 v2, v0 | v1=40200000 | v0=ffff02ff v2=40000000
    gfx950 | v_cvt_pk_bf16_f32 v0, v1, v2 | v1=3f808000 v2=3f818000 | v0=3f823f80
    gfx942 | v_cvt_pk_fp8_f32 v0, 1.0, v1 op_sel:[0,0,1] | v0=1111 v1=43800000 | v0=80401111
    gfx950 | v_cvt_pk_fp8_f32 v0, 1.0, v1 | v1=43e00000 | v0=7e38
    gfx950 | v_cvt_pk_bf8_f32 v0, -1.0, v1 | v1=47800000 | v0=7cbc
    gfx950 | v_cvt_pk_bf8_f32 v0, -1.0, v1 | v1=47800000 mode=8003f0 | v0=7bbc
    gfx942 | v_cvt_pk_f32_fp8_sdwa v[0:1], v2 src0_sel:WORD_1 | v2=017f0000 | v0=43700000 v1=3a800000
    gfx1200 | v_cvt_f32_bf8 v0, v1 byte_sel:2; v_cvt_sr_fp8_f32 v2, v3, -1 byte_sel:1 | v1=c00000 v3=3f800001 | v0=c0000000 v2=3900
    gfx950 | v_cvt_scalef32_pk_fp4_f32 v0, 1.0, v1, 0.5 op_sel:[0,0,1,0] | v1=c2000000 | v0=f400
    gfx950 | v_cvt_scalef32_pk32_f32_fp6 v[0:31], v[32:37], 2.0 | v32=c0000008 v33=7 | v0=40000000 v1=0 v5=41700000
    gfx950 | v_cvt_scalef32_2xpk16_fp6_f32 v[0:5], v[8:23], v[24:39], 1.0 | v8=3f800000 v26=40f00000 | v0=c0000008 v1=7`,
  "dual issue": `
    gfx1100 | v_dual_mov_b32 v0, v1 :: v_dual_lshlrev_b32 v1, 2, v0 | v0=1 v1=7 | v0=7 v1=4
    gfx1200 | v_dual_fmamk_f32 v0, v1, 0x40400000, v2 :: v_dual_subrev_f32 v1, v0, v3 | v0=3f800000 v1=40000000 v2=3f800000 | v0=40e00000 v1=bf800000`,
  indexing: `
    gfx900 | s_movrels_b64 s[0:1], s[4:5]; s_movreld_b32 s8, 5 | m0=2 s6=6 s7=7 | s0=6 s1=7 s8=0 s10=5
    gfx1030 | v_movrelsd_2_b32 v0, v4 | m0=10002 v6=6 | v0=0 v1=6
    gfx1030 | v_movrels_b32 v1, v4; v_movreld_b32 v0, 1 | m0=120 v0=9 | v0=9 v1=9 a0=0
    gfx900 | s_set_gpr_idx_on 2, gpr_idx(SRC1,DST); v_add_u32 v0, v4, v4; s_set_gpr_idx_off; v_mov_b32 v0, v4 | v4=1 v6=10 | v0=1 v2=11 m0=a002`,
};

const parseRegisters = (text: string): Record<string, number> =>
  Object.fromEntries(text.matchAll(/(\w+)=(\w+)/g).map(([, name, value]) => [name, parseInt(value!, 16)]));

describe.each(Object.entries(CASES))("%s", (_group, lines) => {
  const cases = lines.trim().split("\n");
  test.each(cases.map((line) => line.split("|").map((field) => field.trim())))(
    "%s: %s",
    async (processor, statements, before, after) => {
      const tester = (await AluTester.create(processor)).set(parseRegisters(before)).run(statements);
      const formatRegisters = (getValue: (name: string, expected: number) => number) =>
        Object.entries(parseRegisters(after)).map(([name, value]) => `${name}=${getValue(name, value).toString(16)}`);
      expect(formatRegisters((name) => tester.get(name))).toEqual(formatRegisters((_name, expected) => expected));
    },
  );
});

test("one step follows changes of MODE and M0", async () => {
  const tester = (await AluTester.create("gfx1030")).set({ v1: 1, v2: 2 });
  const step = tester.compile("v_add_f32 v0, v1, v1; v_movrels_b32 v3, v1");
  const results = [0xf0, 0, 0xf0].map((mode, index) => {
    step(tester.set({ mode, m0: index % 2 }).wave);
    return [tester.get("v0"), tester.get("v3")].join();
  });
  expect(results).toEqual(["2,1", "0,2", "2,1"]);
});

test.each([
  ["gfx900", "v_interp_p1_f32 v0, v1, attr0.x", "the instruction v_interp_p1_f32 on gfx900"],
  ["gfx900", "s_getreg_b32 s0, hwreg(HW_REG_LDS_ALLOC)", "the hardware register with ID 6"],
  ["gfx900", "s_setreg_imm32_b32 hwreg(HW_REG_MODE, 28, 1), 1", "the VSKIP mode"],
  ["gfx900", "v_mov_b32 v0, src_lds_direct", "the operand src_lds_direct"],
  ["gfx900", "v_pk_add_u16 v0, v1, v2 neg_lo:[1,0]", "neg_lo on an operand of type u16"],
  ["gfx1100", ".long 0x7e0002fa, 0xff014201", "the DPP control 0x142 on gfx1100"],
  ["gfx1030", ".long 0xd5320800, 0x00020501", "op_sel on an instruction whose syntax lacks it"],
  ["gfx803", "v_mov_b32 v0, 0", "the processor gfx803"],
])("%s: %s is rejected", async (processor, statement, feature) => {
  const tester = await AluTester.create(processor);
  expect(() => tester.run(statement)).toThrow(`the emulator does not support ${feature}`);
});
