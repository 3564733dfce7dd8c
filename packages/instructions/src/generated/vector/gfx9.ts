// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx900/64 gfx902/64 gfx904/64 gfx906/64 gfx908/64 gfx909/64 gfx90a/64 gfx90c/64 gfx940/64 gfx941/64 gfx942/64 gfx950/64 gfx9-generic/64 gfx9-4-generic/64
names dpp-controls
  quad_perm=1 row_shl=1 row_shr=1 row_ror=1 wave_shl=1 wave_rol=1 wave_shr=1 wave_ror=1 row_mirror=1 row_half_mirror=1
  row_bcast=1
vop1 suffixes(none,_e32)
  v_nop=0 v_clrexcp=53
vop1 vdst(1,vgpr,inout) src0(1,vgpr,inout) suffixes(none,_e32)
  v_swap_b32=81
vop1-dpp dpp bound_ctrl(51,legacy) suffixes(none,_dpp)
  v_nop=0
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
  v_screen_partition_4se_b32=55 v_cvt_f16_u16=57 v_cvt_f16_i16=58 v_sat_pk_u8_i16=79
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_f32_f16=11 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
  v_fract_f32=27 v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34
  v_rcp_iflag_f32=35 v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52
  v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74 v_exp_legacy_f32=75 v_log_legacy_f32=76 v_cvt_norm_i16_f16=77 v_cvt_norm_u16_f16=78
vop1-sdwa suffixes(none,_sdwa)
  v_nop=0
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_frexp_exp_i32_f32=51
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f16_f32=10 v_fract_f32=27 v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33
  v_rcp_f32=34 v_rcp_iflag_f32=35 v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_mant_f32=52
  v_exp_legacy_f32=75 v_log_legacy_f32=76
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_mov_b32=1 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47 v_screen_partition_4se_b32=55
  v_sat_pk_u8_i16=79
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18 v_cvt_f32_ubyte2=19
  v_cvt_f32_ubyte3=20
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_frexp_exp_i16_f16=67 v_cvt_norm_i16_f16=77 v_cvt_norm_u16_f16=78
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f32_f16=11 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65 v_frexp_mant_f16=66
  v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72 v_sin_f16=73 v_cos_f16=74
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f16_u16=57 v_cvt_f16_i16=58
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_subrev_co_u32=27
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f32=3
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18 v_subrev_u32=54
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f16=33
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_u16=40 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_subbrev_co_u32=30
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_co_u32=27
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u16=38
  v_sub_u16=39 v_subrev_u16=40 v_mul_lo_u16=41 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44 v_max_u16=47
  v_max_i16=48 v_min_u16=49 v_min_i16=50 v_add_u32=52 v_sub_u32=53 v_subrev_u32=54
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_ldexp_f16=51
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_add_f32=1 v_sub_f32=2 v_subrev_f32=3 v_mul_f32=5 v_min_f32=10 v_max_f32=11 v_add_f16=31 v_sub_f16=32
  v_subrev_f16=33 v_mul_f16=34 v_max_f16=45 v_min_f16=46
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) vcc(in) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cndmask_b32=0
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_add_co_u32=25 v_sub_co_u32=26 v_subrev_co_u32=27
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_addc_co_u32=28 v_subb_co_u32=29 v_subbrev_co_u32=30
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mac_f16=35
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,b32,inline,noVgpr@55,busFull,neg@52,abs@53) src1(1,vgpr,b32,inline,noVgpr@63,busFull,neg@60,abs@61) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_cndmask_b32=0
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_add_f32=1 v_sub_f32=2 v_subrev_f32=3 v_mul_f32=5 v_min_f32=10 v_max_f32=11
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u32=52
  v_sub_u32=53 v_subrev_u32=54
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_add_f16=31 v_sub_f16=32 v_subrev_f16=33 v_mul_f16=34 v_max_f16=45 v_min_f16=46
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,-inverseTwoPi,sext@59) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_ldexp_f16=51
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) src1(1,vgpr,scalar,i16,inline,noVgpr@63,-inverseTwoPi,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_add_u16=38 v_sub_u16=39 v_subrev_u16=40 v_mul_lo_u16=41 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44
  v_max_u16=47 v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2-sdwa vdst(1,vgpr) vcc(out) src0(1,vgpr,b32,inline,noVgpr@55,busFull,sext@51) src1(1,vgpr,b32,inline,noVgpr@63,busFull,sext@59) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_addc_co_u32=28 v_subb_co_u32=29 v_subbrev_co_u32=30
vop2-sdwa vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_add_co_u32=25 v_sub_co_u32=26 v_subrev_co_u32=27
vop3 suffixes(none,_e64)
  v_nop=320 v_clrexcp=373
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr,b32,inline,busFull,foldSext) src2(2,scalar) clamp(15) suffixes(_e64,none)
  v_subbrev_co_u32=286
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_subrev_co_u32=283
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_lshlrev_b16=900 v_pk_lshrrev_b16=901 v_pk_ashrrev_i16=902
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_lshrrev_b32=272 v_ashrrev_i32=273 v_lshlrev_b32=274
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_subrev_u32=310
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_subrev_f32=259
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_subrev_f16=289
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_lshlrev_b16=298 v_lshrrev_b16=299 v_ashrrev_i16=300
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_subrev_u16=296
vop3 vdst(1,vgpr,inout) src0(1,scalar,b32,inline) src1(1,scalar,b32,inline) bus(1,m0,last) suffixes(none,_e32)
  v_writelane_b32=650
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_lshlrev_b16=4 v_pk_lshrrev_b16=5 v_pk_ashrrev_i16=6
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67 v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70
  v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74 v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77
  v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80 v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83
  v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86 v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89
  v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92 v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_class_f32=16 v_cmpx_class_f32=17
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197
  v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204
  v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210
  v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216
  v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222
  v_cmpx_t_u32=223
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35 v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38
  v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42 v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45
  v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48 v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51
  v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54 v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57
  v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60 v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,sext@59) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_class_f16=20 v_cmpx_class_f16=21
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) src1(1,vgpr,scalar,i16,inline,noVgpr@63,-inverseTwoPi,sext@59) src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191

@ gfx900/64 gfx902/64 gfx904/64 gfx906/64 gfx908/64 gfx909/64 gfx90a/64 gfx90c/64 gfx9-generic/64
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mac_f32=22

@ gfx906/64 gfx908/64 gfx90a/64 gfx940/64 gfx941/64 gfx942/64 gfx950/64 gfx9-4-generic/64
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_xnor_b32=61
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_fmac_f32=59
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_xnor_b32=61

@ gfx900/64 gfx902/64 gfx904/64 gfx906/64 gfx908/64 gfx909/64 gfx90c/64 gfx9-generic/64
vop1 vdst(1,scalar,-m0,-aperture) src0(1,vgpr,lds_direct) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_fract_f32=27
  v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34 v_rcp_iflag_f32=35
  v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52 v_exp_legacy_f32=75
  v_log_legacy_f32=76
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
  v_screen_partition_4se_b32=55 v_sat_pk_u8_i16=79
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11 v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74 v_cvt_norm_i16_f16=77 v_cvt_norm_u16_f16=78
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) suffixes(_e32,none)
  v_cvt_f16_u16=57 v_cvt_f16_i16=58
vop1 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=48
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f64_f32=16
vop1 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_trunc_f64=23 v_ceil_f64=24 v_rndne_f64=25 v_floor_f64=26 v_rcp_f64=37 v_rsq_f64=38 v_sqrt_f64=40
  v_frexp_mant_f64=49 v_fract_f64=50
vop1-dpp vdst(2,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1-dpp vdst(2,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_f32=16
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,fold) src1(1,vgpr) suffixes(_e32,none) alias
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,fold) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,literal,busFull) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f32=23
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,literal,busFull) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_madak_f32=24
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,f16,inline,literal,busFull) constant(1,f16,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f16=36
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,f16,inline,literal,busFull) src1(1,vgpr) constant(1,f16,literal) suffixes(none,_e32)
  v_madak_f16=37
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_add_co_u32=25 v_sub_co_u32=26
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=1 v_sub_f32=2 v_mul_legacy_f32=4 v_mul_f32=5 v_min_f32=10 v_max_f32=11
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u32=52 v_sub_u32=53
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f16=31 v_sub_f16=32 v_mul_f16=34 v_max_f16=45 v_min_f16=46 v_ldexp_f16=51
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_u16=38 v_sub_u16=39 v_mul_lo_u16=41 v_max_u16=47 v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,lds_direct,b32,inline,busFull,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_addc_co_u32=28 v_subb_co_u32=29
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_co_u32=25 v_sub_co_u32=26
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f32=22
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f16=35
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mul_legacy_f32=4
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_mul_legacy_f32=4
vop3 vdst(1,scalar,-m0,-aperture) src0(1,vgpr,lds_direct) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=649
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,lds_direct,b32,inline,busFull,foldSext) src1(1,vgpr,b32,inline,busFull,foldSext) src2(2,scalar) clamp(15) suffixes(_e64,none)
  v_addc_co_u32=284 v_subb_co_u32=285
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_co_u32=281 v_sub_co_u32=282
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61) src1(1,vgpr,scalar,b32,inline,neg@62) src2(1,vgpr,scalar,b32,inline,neg@63) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f32=480
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(1,vgpr,b32,inline,busFull,neg@63,abs@10) clamp(15) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=482
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(2,scalar) suffixes(_e64,none)
  v_cndmask_b32=256
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_mul_lo_u32=645 v_mul_hi_u32=646 v_mul_hi_i32=647 v_bcnt_u32_b32=651 v_mbcnt_lo_u32_b32=652 v_mbcnt_hi_u32_b32=653
  v_bfm_b32=659 v_cvt_pk_u16_u32=663 v_cvt_pk_i16_i32=664
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64) alias
  v_mul_lo_i32=645
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_add_i32=668 v_sub_i32=669
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=897 v_pk_add_i16=898 v_pk_sub_i16=899 v_pk_max_i16=903 v_pk_min_i16=904 v_pk_add_u16=906
  v_pk_sub_u16=907 v_pk_max_u16=908 v_pk_min_u16=909
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_bfe_u32=456 v_bfe_i32=457 v_bfi_b32=458 v_lerp_u8=461 v_min3_i32=465 v_min3_u32=466 v_max3_i32=468 v_max3_u32=469
  v_med3_i32=471 v_med3_u32=472 v_perm_b32=493 v_xad_u32=499 v_lshl_add_u32=509 v_add_lshl_u32=510 v_add3_u32=511
  v_lshl_or_b32=512 v_and_or_b32=513 v_or3_b32=514
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_i32_i24=450 v_mad_u32_u24=451 v_sad_u8=473 v_sad_hi_u8=474 v_sad_u16=475 v_sad_u32=476 v_msad_u8=484
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=896 v_pk_mad_u16=905
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_alignbit_b32=462 v_alignbyte_b32=463
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=325 v_cvt_f32_u32=326 v_cvt_off_f32_i4=334 v_cvt_f32_ubyte0=337 v_cvt_f32_ubyte1=338
  v_cvt_f32_ubyte2=339 v_cvt_f32_ubyte3=340
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_hi_i32_i24=263 v_mul_hi_u32_u24=265 v_min_i32=268 v_max_i32=269 v_min_u32=270 v_max_u32=271 v_and_b32=275
  v_or_b32=276 v_xor_b32=277
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_mul_i32_i24=262 v_mul_u32_u24=264 v_add_u32=308 v_sub_u32=309
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) suffixes(_e64,none)
  v_mov_b32=321 v_not_b32=363 v_bfrev_b32=364 v_ffbh_u32=365 v_ffbl_b32=366 v_ffbh_i32=367
  v_screen_partition_4se_b32=375 v_sat_pk_u8_i16=399
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_u32_f32=327 v_cvt_i32_f32=328 v_cvt_f16_f32=330 v_fract_f32=347 v_trunc_f32=348 v_ceil_f32=349 v_rndne_f32=350
  v_floor_f32=351 v_exp_f32=352 v_log_f32=353 v_rcp_f32=354 v_rcp_iflag_f32=355 v_rsq_f32=356 v_sqrt_f32=359
  v_sin_f32=361 v_cos_f32=362 v_frexp_mant_f32=372 v_exp_legacy_f32=395 v_log_legacy_f32=396
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) clamp(15) suffixes(_e64,none)
  v_cvt_rpi_i32_f32=332 v_cvt_flr_i32_f32=333 v_frexp_exp_i32_f32=371
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_ldexp_f32=648
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pk_u8_f32=477
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pknorm_i16_f32=660 v_cvt_pknorm_u16_f32=661
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_add_f32=257 v_sub_f32=258 v_mul_legacy_f32=260 v_mul_f32=261 v_min_f32=266 v_max_f32=267
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_cvt_pkrtz_f16_f32=662
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_mad_legacy_f32=448 v_mad_f32=449 v_cubeid_f32=452 v_cubesc_f32=453 v_cubetc_f32=454 v_cubema_f32=455 v_fma_f32=459
  v_min3_f32=464 v_max3_f32=467 v_med3_f32=470 v_div_fixup_f32=478
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_f16=331 v_cvt_u16_f16=379 v_cvt_i16_f16=380 v_rcp_f16=381 v_sqrt_f16=382 v_rsq_f16=383 v_log_f16=384
  v_exp_f16=385 v_frexp_mant_f16=386 v_frexp_exp_i16_f16=387 v_floor_f16=388 v_ceil_f16=389 v_trunc_f16=390
  v_rndne_f16=391 v_fract_f16=392 v_sin_f16=393 v_cos_f16=394 v_cvt_norm_i16_f16=397 v_cvt_norm_u16_f16=398
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_ldexp_f16=307
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_add_f16=287 v_sub_f16=288 v_mul_f16=290 v_max_f16=301 v_min_f16=302
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pknorm_i16_f16=665 v_cvt_pknorm_u16_f16=666 v_pack_b32_f16=672
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_mad_legacy_f16=490 v_fma_legacy_f16=494 v_div_fixup_legacy_f16=495
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_min3_f16=500 v_max3_f16=503 v_med3_f16=506 v_mad_f16=515 v_fma_f16=518 v_div_fixup_f16=519
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=911 v_pk_mul_f16=912 v_pk_min_f16=913 v_pk_max_f16=914
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=910
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline) src1(1,vgpr,scalar,i16,inline) op_sel(3,11,12,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_add_i16=670 v_sub_i16=671
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_u32_u16=497 v_mad_i32_i16=498
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_legacy_u16=491 v_mad_legacy_i16=492
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_min3_i16=501 v_min3_u16=502 v_max3_i16=504 v_max3_u16=505 v_med3_i16=507 v_med3_u16=508 v_mad_u16=516
  v_mad_i16=517
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f16_u16=377 v_cvt_f16_i16=378
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_lo_u16=297 v_max_u16=303 v_max_i16=304 v_min_u16=305 v_min_i16=306
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_u16=294 v_sub_u16=295
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=323 v_cvt_f32_f64=335 v_cvt_u32_f64=341 v_frexp_exp_i32_f64=368
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pkaccum_u8_f32=496
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_mac_f32=278
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_mac_f16=291
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197
  v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204
  v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210
  v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216
  v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222
  v_cmpx_t_u32=223
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_class_f32=16 v_cmpx_class_f32=17
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67 v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70
  v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74 v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77
  v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80 v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83
  v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86 v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89
  v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92 v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_class_f16=20 v_cmpx_class_f16=21
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35 v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38
  v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42 v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45
  v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48 v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51
  v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54 v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57
  v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60 v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vop3 vdst(2,scalar) src0(2,vgpr,scalar,i64,inline) src1(2,vgpr,scalar,i64,inline) bus(1) suffixes(_e64,none)
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255
vop3 vdst(2,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,scalar,i64,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_u64_u32=488 v_mad_i64_i32=489
vop3 vdst(2,vgpr) sdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61) src1(2,vgpr,scalar,f64,inline,neg@62) src2(2,vgpr,scalar,f64,inline,neg@63) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f64=481
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline) src1(2,vgpr,scalar,i64,inline) bus(1) suffixes(none,_e64)
  v_lshlrev_b64=655 v_lshrrev_b64=656 v_ashrrev_i64=657
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_i32=324 v_cvt_f64_u32=342
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_f32=336
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_trunc_f64=343 v_ceil_f64=344 v_rndne_f64=345 v_floor_f64=346 v_rcp_f64=357 v_rsq_f64=358 v_sqrt_f64=360
  v_frexp_mant_f64=369 v_fract_f64=370
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_ldexp_f64=644 v_trig_preop_f64=658
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_add_f64=640 v_mul_f64=641 v_min_f64=642 v_max_f64=643
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_fma_f64=460 v_div_fixup_f64=479
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,scalar,i64,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_qsad_pk_u16_u8=485 v_mqsad_pk_u16_u8=486
vop3 vdst(2,vgpr) src0(2,vgpr,vcc,f64,inline,busFull,neg@61,abs@8) src1(2,vgpr,vcc,f64,inline,busFull,neg@62,abs@9) src2(2,vgpr,vcc,f64,inline,busFull,neg@63,abs@10) clamp(15) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f64=483
vop3 vdst(4,vgpr) src0(2,vgpr,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(4,vgpr) clamp(15) bus(1) suffixes(none,_e64)
  v_mqsad_u32_u8=487
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=1 v_pk_add_i16=2 v_pk_sub_i16=3 v_pk_max_i16=7 v_pk_min_i16=8 v_pk_add_u16=10 v_pk_sub_u16=11
  v_pk_max_u16=12 v_pk_min_u16=13
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=0 v_pk_mad_u16=9
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=15 v_pk_mul_f16=16 v_pk_min_f16=17 v_pk_max_f16=18
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=14
vopc src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f32=16 v_cmpx_class_f32=17 v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67
  v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70 v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74
  v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77 v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80
  v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83 v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86
  v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89 v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92
  v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95 v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194
  v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197 v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201
  v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204 v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207
  v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210 v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213
  v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216 v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219
  v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222 v_cmpx_t_u32=223
vopc src0(1,vgpr,scalar,lds_direct,f16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f16=20 v_cmpx_class_f16=21 v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35
  v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38 v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42
  v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45 v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48
  v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51 v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54
  v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57 v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60
  v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vopc src0(1,vgpr,scalar,lds_direct,i16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f32=16 v_cmpx_class_f32=17 v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67
  v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70 v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74
  v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77 v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80
  v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83 v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86
  v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89 v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92
  v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197
  v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204
  v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210
  v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216
  v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222
  v_cmpx_t_u32=223
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f16=20 v_cmpx_class_f16=21 v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35
  v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38 v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42
  v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45 v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48
  v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51 v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54
  v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57 v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60
  v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vopc vcc(out) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255

@ gfx908/64 gfx90a/64 gfx940/64 gfx941/64 gfx942/64 gfx950/64 gfx9-4-generic/64
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_dot2c_i32_i16=56 v_dot4c_i32_i8=57 v_dot8c_i32_i4=58
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_dot2c_f32_f16=55 v_pk_fmac_f16=60
vop2-sdwa vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53,foldSext) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61,foldSext) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_pk_fmac_f16=60
vop3 vdst(1,vgpr) src0(1,agpr) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_read_b32=984
vop3 vdst(1,vgpr) src0(1,agpr) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_read=984
vop3p vdst(1,vgpr) src0(1,agpr) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_read_b32=88
vop3p vdst(1,vgpr) src0(1,agpr) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_read=88

@ gfx90a/64 gfx940/64 gfx941/64 gfx942/64 gfx950/64 gfx9-4-generic/64
names dpp-controls
  row_newbcast=1
vop1 vdst(1,agpr) src0(1,agpr) suffixes(none,_e32)
  v_accvgpr_mov_b32=82
vop1 vdst(1,scalar,-m0,-aperture) src0(1,vgpr) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_fract_f32=27
  v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34 v_rcp_iflag_f32=35
  v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52 v_exp_legacy_f32=75
  v_log_legacy_f32=76
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
  v_screen_partition_4se_b32=55 v_sat_pk_u8_i16=79
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11 v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74 v_cvt_norm_i16_f16=77 v_cvt_norm_u16_f16=78
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,foldSext) suffixes(_e32,none)
  v_cvt_f16_u16=57 v_cvt_f16_i16=58
vop1 vdst(1,vgpr) src0(2,vgpr,even,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=48
vop1 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f64_f32=16
vop1 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_trunc_f64=23 v_ceil_f64=24 v_rndne_f64=25 v_floor_f64=26 v_rcp_f64=37 v_rsq_f64=38 v_sqrt_f64=40
  v_frexp_mant_f64=49 v_fract_f64=50
vop1-dpp vdst(1,vgpr) src0(2,vgpr,even,neg@52,abs@53) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=48
vop1-dpp vdst(2,vgpr,even) src0(1,vgpr) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1-dpp vdst(2,vgpr,even) src0(1,vgpr,neg@52,abs@53) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_f32=16
vop1-dpp vdst(2,vgpr,even) src0(2,vgpr,even,neg@52,abs@53) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_trunc_f64=23 v_ceil_f64=24 v_rndne_f64=25 v_floor_f64=26 v_rcp_f64=37 v_rsq_f64=38 v_sqrt_f64=40
  v_frexp_mant_f64=49 v_fract_f64=50
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,busFull,fold) src1(1,vgpr) suffixes(_e32,none) alias
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,busFull,fold) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,f16,inline,literal,busFull) constant(1,f16,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f16=36
vop2 vdst(1,vgpr) src0(1,vgpr,f16,inline,literal,busFull) src1(1,vgpr) constant(1,f16,literal) suffixes(none,_e32)
  v_madak_f16=37
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_add_co_u32=25 v_sub_co_u32=26
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=1 v_sub_f32=2 v_mul_f32=5 v_min_f32=10 v_max_f32=11
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u32=52 v_sub_u32=53 v_xnor_b32=61
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f16=31 v_sub_f16=32 v_mul_f16=34 v_max_f16=45 v_min_f16=46 v_ldexp_f16=51
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_u16=38 v_sub_u16=39 v_mul_lo_u16=41 v_max_u16=47 v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_addc_co_u32=28 v_subb_co_u32=29
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_co_u32=25 v_sub_co_u32=26
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_dot2c_i32_i16=56 v_dot4c_i32_i8=57 v_dot8c_i32_i4=58
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_f32=59
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f16=35
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_dot2c_f32_f16=55
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,literal,fold,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_pk_fmac_f16=60
vop2 vdst(2,vgpr,even,inout) src0(2,vgpr,even,scalar,f64,inline,literal,fold) src1(2,vgpr,even) suffixes(_e32,none)
  v_fmac_f64=4
vop2-dpp vdst(2,vgpr,even,inout) src0(2,vgpr,even,neg@52,abs@53) src1(2,vgpr,even,neg@54,abs@55) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_fmac_f64=4
vop3 vdst(1,agpr) src0(1,vgpr,scalar,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_write_b32=985
vop3 vdst(1,agpr) src0(1,vgpr,scalar,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_write=985
vop3 vdst(1,scalar,-m0,-aperture) src0(1,vgpr) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=649
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr,b32,inline,busFull,foldSext) src2(2,scalar) clamp(15) suffixes(_e64,none)
  v_addc_co_u32=284 v_subb_co_u32=285
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_co_u32=281 v_sub_co_u32=282
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,neg@61) src1(1,vgpr,scalar,b32,inline,neg@62) src2(1,vgpr,scalar,b32,inline,neg@63) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f32=480
vop3 vdst(1,vgpr) src0(1,vgpr,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(1,vgpr,b32,inline,busFull,neg@63,abs@10) clamp(15) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=482
vop3 vdst(1,vgpr) src0(1,vgpr,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(2,scalar) suffixes(_e64,none)
  v_cndmask_b32=256
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_mul_lo_u32=645 v_mul_hi_u32=646 v_mul_hi_i32=647 v_bcnt_u32_b32=651 v_mbcnt_lo_u32_b32=652 v_mbcnt_hi_u32_b32=653
  v_bfm_b32=659 v_cvt_pk_u16_u32=663 v_cvt_pk_i16_i32=664
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64) alias
  v_mul_lo_i32=645
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_add_i32=668 v_sub_i32=669
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=897 v_pk_add_i16=898 v_pk_sub_i16=899 v_pk_max_i16=903 v_pk_min_i16=904 v_pk_add_u16=906
  v_pk_sub_u16=907 v_pk_max_u16=908 v_pk_min_u16=909
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_bfe_u32=456 v_bfe_i32=457 v_bfi_b32=458 v_lerp_u8=461 v_min3_i32=465 v_min3_u32=466 v_max3_i32=468 v_max3_u32=469
  v_med3_i32=471 v_med3_u32=472 v_perm_b32=493 v_xad_u32=499 v_lshl_add_u32=509 v_add_lshl_u32=510 v_add3_u32=511
  v_lshl_or_b32=512 v_and_or_b32=513 v_or3_b32=514
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_i32_i24=450 v_mad_u32_u24=451 v_sad_u8=473 v_sad_hi_u8=474 v_sad_u16=475 v_sad_u32=476 v_msad_u8=484
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_i8=936 v_dot4_u32_u8=937 v_dot8_i32_i4=938 v_dot8_u32_u4=939
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=896 v_pk_mad_u16=905
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_alignbit_b32=462 v_alignbyte_b32=463
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=325 v_cvt_f32_u32=326 v_cvt_off_f32_i4=334 v_cvt_f32_ubyte0=337 v_cvt_f32_ubyte1=338
  v_cvt_f32_ubyte2=339 v_cvt_f32_ubyte3=340
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_hi_i32_i24=263 v_mul_hi_u32_u24=265 v_min_i32=268 v_max_i32=269 v_min_u32=270 v_max_u32=271 v_and_b32=275
  v_or_b32=276 v_xor_b32=277 v_xnor_b32=317
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_mul_i32_i24=262 v_mul_u32_u24=264 v_add_u32=308 v_sub_u32=309
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) suffixes(_e64,none)
  v_mov_b32=321 v_not_b32=363 v_bfrev_b32=364 v_ffbh_u32=365 v_ffbl_b32=366 v_ffbh_i32=367
  v_screen_partition_4se_b32=375 v_sat_pk_u8_i16=399
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_u32_f32=327 v_cvt_i32_f32=328 v_cvt_f16_f32=330 v_fract_f32=347 v_trunc_f32=348 v_ceil_f32=349 v_rndne_f32=350
  v_floor_f32=351 v_exp_f32=352 v_log_f32=353 v_rcp_f32=354 v_rcp_iflag_f32=355 v_rsq_f32=356 v_sqrt_f32=359
  v_sin_f32=361 v_cos_f32=362 v_frexp_mant_f32=372 v_exp_legacy_f32=395 v_log_legacy_f32=396
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) clamp(15) suffixes(_e64,none)
  v_cvt_rpi_i32_f32=332 v_cvt_flr_i32_f32=333 v_frexp_exp_i32_f32=371
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_ldexp_f32=648
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pk_u8_f32=477
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pknorm_i16_f32=660 v_cvt_pknorm_u16_f32=661
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_add_f32=257 v_sub_f32=258 v_mul_f32=261 v_min_f32=266 v_max_f32=267
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_cvt_pkrtz_f16_f32=662 v_mul_legacy_f32=673
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_cubeid_f32=452 v_cubesc_f32=453 v_cubetc_f32=454 v_cubema_f32=455 v_fma_f32=459 v_min3_f32=464 v_max3_f32=467
  v_med3_f32=470 v_div_fixup_f32=478
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_f16=331 v_cvt_u16_f16=379 v_cvt_i16_f16=380 v_rcp_f16=381 v_sqrt_f16=382 v_rsq_f16=383 v_log_f16=384
  v_exp_f16=385 v_frexp_mant_f16=386 v_frexp_exp_i16_f16=387 v_floor_f16=388 v_ceil_f16=389 v_trunc_f16=390
  v_rndne_f16=391 v_fract_f16=392 v_sin_f16=393 v_cos_f16=394 v_cvt_norm_i16_f16=397 v_cvt_norm_u16_f16=398
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_ldexp_f16=307
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_add_f16=287 v_sub_f16=288 v_mul_f16=290 v_max_f16=301 v_min_f16=302
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pknorm_i16_f16=665 v_cvt_pknorm_u16_f16=666 v_pack_b32_f16=672
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_mad_legacy_f16=490 v_fma_legacy_f16=494 v_div_fixup_legacy_f16=495
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_fma_mix_f32=928 v_fma_mixlo_f16=929 v_fma_mixhi_f16=930
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_min3_f16=500 v_max3_f16=503 v_med3_f16=506 v_mad_f16=515 v_fma_f16=518 v_div_fixup_f16=519
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=911 v_pk_mul_f16=912 v_pk_min_f16=913 v_pk_max_f16=914
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=910
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline) src1(1,vgpr,scalar,i16,inline) op_sel(3,11,12,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_add_i16=670 v_sub_i16=671
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_u32_u16=497 v_mad_i32_i16=498
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_legacy_u16=491 v_mad_legacy_i16=492
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) op_sel(4,11,12,13,14) clamp(15) bus(1) suffixes(none,_e64)
  v_min3_i16=501 v_min3_u16=502 v_max3_i16=504 v_max3_u16=505 v_med3_i16=507 v_med3_u16=508 v_mad_u16=516
  v_mad_i16=517
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f16_u16=377 v_cvt_f16_i16=378
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_lo_u16=297 v_max_u16=303 v_max_i16=304 v_min_u16=305 v_min_i16=306
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_u16=294 v_sub_u16=295
vop3 vdst(1,vgpr) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=323 v_cvt_f32_f64=335 v_cvt_u32_f64=341 v_frexp_exp_i32_f64=368
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(_e64,none)
  v_dot2c_i32_i16=312 v_dot4c_i32_i8=313 v_dot8c_i32_i4=314
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_cvt_pkaccum_u8_f32=496
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_fmac_f32=315
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_mac_f16=291
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16x2,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_dot2c_f32_f16=311
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,neg@61,abs@8,foldSext) src1(1,vgpr,scalar,f16x2,inline,neg@62,abs@9,foldSext) op_sel(0,ignored,ignored,ignored,ignored) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_pk_fmac_f16=316
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197
  v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204
  v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210
  v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216
  v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222
  v_cmpx_t_u32=223
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_class_f32=16 v_cmpx_class_f32=17
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67 v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70
  v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74 v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77
  v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80 v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83
  v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86 v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89
  v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92 v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vop3 vdst(2,scalar) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_class_f16=20 v_cmpx_class_f16=21
vop3 vdst(2,scalar) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35 v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38
  v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42 v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45
  v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48 v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51
  v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54 v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57
  v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60 v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vop3 vdst(2,scalar) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vop3 vdst(2,scalar) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vop3 vdst(2,scalar) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,even,scalar,f64,inline,neg@62,abs@9) clamp(15) bus(1) suffixes(_e64,none)
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vop3 vdst(2,scalar) src0(2,vgpr,even,scalar,i64,inline) src1(2,vgpr,even,scalar,i64,inline) bus(1) suffixes(_e64,none)
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255
vop3 vdst(2,vgpr,even) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,even,scalar,i64,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_u64_u32=488 v_mad_i64_i32=489
vop3 vdst(2,vgpr,even) sdst(2,scalar) src0(2,vgpr,even,scalar,f64,inline,neg@61) src1(2,vgpr,even,scalar,f64,inline,neg@62) src2(2,vgpr,even,scalar,f64,inline,neg@63) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f64=481
vop3 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_i32=324 v_cvt_f64_u32=342
vop3 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline) src1(2,vgpr,even,scalar,i64,inline) bus(1) suffixes(none,_e64)
  v_lshlrev_b64=655 v_lshrrev_b64=656 v_ashrrev_i64=657
vop3 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_f32=336
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,b32,inline) src1(2,vgpr,even,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_f32=945 v_pk_add_f32=946 v_pk_mov_b32=947
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,b32,inline) src1(2,vgpr,even,scalar,b32,inline) src2(2,vgpr,even,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f32=944
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_trunc_f64=343 v_ceil_f64=344 v_rndne_f64=345 v_floor_f64=346 v_rcp_f64=357 v_rsq_f64=358 v_sqrt_f64=360
  v_frexp_mant_f64=369 v_fract_f64=370
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_ldexp_f64=644 v_trig_preop_f64=658
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,even,scalar,f64,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_add_f64=640 v_mul_f64=641 v_min_f64=642 v_max_f64=643
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,even,scalar,f64,inline,neg@62,abs@9) src2(2,vgpr,even,scalar,f64,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_fma_f64=460 v_div_fixup_f64=479
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,even,scalar,i64,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_qsad_pk_u16_u8=485 v_mqsad_pk_u16_u8=486
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,vcc,f64,inline,busFull,neg@61,abs@8) src1(2,vgpr,even,vcc,f64,inline,busFull,neg@62,abs@9) src2(2,vgpr,even,vcc,f64,inline,busFull,neg@63,abs@10) clamp(15) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f64=483
vop3 vdst(2,vgpr,even,inout) src0(2,vgpr,even,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,even,scalar,f64,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_fmac_f64=260
vop3 vdst(4,vgpr,even) src0(2,vgpr,even,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(4,vgpr,even) clamp(15) bus(1) suffixes(none,_e64)
  v_mqsad_u32_u8=487
vop3p vdst(1,agpr) src0(1,vgpr,scalar,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_write_b32=89
vop3p vdst(1,agpr) src0(1,vgpr,scalar,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_write=89
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=1 v_pk_add_i16=2 v_pk_sub_i16=3 v_pk_max_i16=7 v_pk_min_i16=8 v_pk_add_u16=10 v_pk_sub_u16=11
  v_pk_max_u16=12 v_pk_min_u16=13
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_i8=40 v_dot4_u32_u8=41 v_dot8_i32_i4=42 v_dot8_u32_u4=43
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=0 v_pk_mad_u16=9
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=15 v_pk_mul_f16=16 v_pk_min_f16=17 v_pk_max_f16=18
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=14
vop3p vdst(2,vgpr,even) src0(2,vgpr,even,scalar,b32,inline) src1(2,vgpr,even,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_f32=49 v_pk_add_f32=50 v_pk_mov_b32=51
vop3p vdst(2,vgpr,even) src0(2,vgpr,even,scalar,b32,inline) src1(2,vgpr,even,scalar,b32,inline) src2(2,vgpr,even,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f32=48
vopc src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f32=16 v_cmpx_class_f32=17 v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67
  v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70 v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74
  v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77 v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80
  v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83 v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86
  v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89 v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92
  v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95 v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194
  v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197 v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201
  v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204 v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207
  v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210 v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213
  v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216 v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219
  v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222 v_cmpx_t_u32=223
vopc src0(1,vgpr,scalar,f16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f16=20 v_cmpx_class_f16=21 v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35
  v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38 v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42
  v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45 v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48
  v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51 v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54
  v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57 v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60
  v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vopc src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vopc src0(2,vgpr,even,scalar,f64,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vopc src0(2,vgpr,even,scalar,f64,inline,literal) src1(2,vgpr,even) suffixes(_e32,none) alias
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vopc src0(2,vgpr,even,scalar,i64,inline,literal) src1(2,vgpr,even) suffixes(_e32,none) alias
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255
vopc vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f32=16 v_cmpx_class_f32=17 v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67
  v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70 v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74
  v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77 v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80
  v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83 v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86
  v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89 v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92
  v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vopc vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196 v_cmp_ne_i32=197
  v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203 v_cmp_gt_u32=204
  v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209 v_cmpx_eq_i32=210
  v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215 v_cmpx_f_u32=216
  v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221 v_cmpx_ge_u32=222
  v_cmpx_t_u32=223
vopc vcc(out) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f16=20 v_cmpx_class_f16=21 v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35
  v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38 v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42
  v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45 v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48
  v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51 v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54
  v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57 v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60
  v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
vopc vcc(out) src0(1,vgpr,scalar,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191
vopc vcc(out) src0(2,vgpr,even,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f64=18 v_cmpx_class_f64=19
vopc vcc(out) src0(2,vgpr,even,scalar,f64,inline,literal,fold) src1(2,vgpr,even) suffixes(_e32,none)
  v_cmp_f_f64=96 v_cmp_lt_f64=97 v_cmp_eq_f64=98 v_cmp_le_f64=99 v_cmp_gt_f64=100 v_cmp_lg_f64=101 v_cmp_ge_f64=102
  v_cmp_o_f64=103 v_cmp_u_f64=104 v_cmp_nge_f64=105 v_cmp_nlg_f64=106 v_cmp_ngt_f64=107 v_cmp_nle_f64=108
  v_cmp_neq_f64=109 v_cmp_nlt_f64=110 v_cmp_tru_f64=111 v_cmpx_f_f64=112 v_cmpx_lt_f64=113 v_cmpx_eq_f64=114
  v_cmpx_le_f64=115 v_cmpx_gt_f64=116 v_cmpx_lg_f64=117 v_cmpx_ge_f64=118 v_cmpx_o_f64=119 v_cmpx_u_f64=120
  v_cmpx_nge_f64=121 v_cmpx_nlg_f64=122 v_cmpx_ngt_f64=123 v_cmpx_nle_f64=124 v_cmpx_neq_f64=125 v_cmpx_nlt_f64=126
  v_cmpx_tru_f64=127
vopc vcc(out) src0(2,vgpr,even,scalar,i64,inline,literal) src1(2,vgpr,even) suffixes(_e32,none)
  v_cmp_f_i64=224 v_cmp_lt_i64=225 v_cmp_eq_i64=226 v_cmp_le_i64=227 v_cmp_gt_i64=228 v_cmp_ne_i64=229
  v_cmp_ge_i64=230 v_cmp_t_i64=231 v_cmp_f_u64=232 v_cmp_lt_u64=233 v_cmp_eq_u64=234 v_cmp_le_u64=235 v_cmp_gt_u64=236
  v_cmp_ne_u64=237 v_cmp_ge_u64=238 v_cmp_t_u64=239 v_cmpx_f_i64=240 v_cmpx_lt_i64=241 v_cmpx_eq_i64=242
  v_cmpx_le_i64=243 v_cmpx_gt_i64=244 v_cmpx_ne_i64=245 v_cmpx_ge_i64=246 v_cmpx_t_i64=247 v_cmpx_f_u64=248
  v_cmpx_lt_u64=249 v_cmpx_eq_u64=250 v_cmpx_le_u64=251 v_cmpx_gt_u64=252 v_cmpx_ne_u64=253 v_cmpx_ge_u64=254
  v_cmpx_t_u64=255

@ gfx940/64 gfx941/64 gfx942/64 gfx950/64 gfx9-4-generic/64
vop1 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,i64,inline,literal) suffixes(_e32,none)
  v_mov_b64=56
vop1-dpp vdst(2,vgpr,even) src0(2,vgpr,even) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mov_b64=56
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,literal,busFull) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_fmamk_f32=23
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,literal,busFull) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_fmaak_f32=24
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=934 v_dot2_u32_u16=935
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=931
vop3 vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x1_4b_f32=961 v_mfma_f32_32x32x2_f32=964 v_mfma_i32_16x16x4_4b_i8=977
vop3 vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x1f32=961 v_mfma_f32_32x32x2f32=964 v_mfma_i32_16x16x4i8=977
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x4_4b_f16=969 v_mfma_f32_32x32x8_f16=972 v_mfma_i32_32x32x16_i8=982 v_mfma_f32_16x16x4_4b_bf16=990
  v_mfma_f32_32x32x8_bf16=992
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x4f16=969 v_mfma_f32_32x32x8f16=972 v_mfma_i32_32x32x16i8=982 v_mfma_f32_16x16x4bf16=990
  v_mfma_f32_16x16x4bf16_1k=990 v_mfma_f32_32x32x8bf16=992 v_mfma_f32_32x32x8bf16_1k=992
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x16_f16=996 v_smfmac_f32_32x32x16_bf16=1000 v_smfmac_i32_32x32x32_i8=1004
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x16f16=996 v_smfmac_f32_32x32x16bf16=1000 v_smfmac_i32_32x32x32i8=1004
vop3 vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1_4b_f32=961 v_mfma_f32_32x32x2_f32=964 v_mfma_i32_16x16x4_4b_i8=977
vop3 vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_16x16x1f32=961 v_mfma_f32_32x32x2f32=964 v_mfma_i32_16x16x4i8=977
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4_4b_f16=969 v_mfma_f32_32x32x8_f16=972 v_mfma_i32_32x32x16_i8=982 v_mfma_f32_16x16x4_4b_bf16=990
  v_mfma_f32_32x32x8_bf16=992
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_16x16x4f16=969 v_mfma_f32_32x32x8f16=972 v_mfma_i32_32x32x16i8=982 v_mfma_f32_16x16x4bf16=990
  v_mfma_f32_16x16x4bf16_1k=990 v_mfma_f32_32x32x8bf16=992 v_mfma_f32_32x32x8bf16_1k=992
vop3 vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_4x4x4_4b_f64=1007
vop3 vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f64_4x4x4f64=1007
vop3 vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) suffixes(none,_e64)
  v_mfma_f64_4x4x4_4b_f64=1007
vop3 vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) suffixes(none,_e64) alias
  v_mfma_f64_4x4x4f64=1007
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,even,scalar,i64,inline) bus(1) suffixes(none,_e64)
  v_lshl_add_u64=520
vop3 vdst(2,vgpr,even) src0(2,vgpr,even,scalar,i64,inline) suffixes(_e64,none)
  v_mov_b64=376
vop3 vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x1_2b_f32=960 v_mfma_i32_32x32x4_2b_i8=976
vop3 vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x1f32=960 v_mfma_i32_32x32x4i8=976
vop3 vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4_2b_f16=968 v_mfma_f32_32x32x4_2b_bf16=989
vop3 vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4f16=968 v_mfma_f32_32x32x4bf16=989 v_mfma_f32_32x32x4bf16_1k=989
vop3 vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1_2b_f32=960 v_mfma_i32_32x32x4_2b_i8=976
vop3 vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x1f32=960 v_mfma_i32_32x32x4i8=976
vop3 vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4_2b_f16=968 v_mfma_f32_32x32x4_2b_bf16=989
vop3 vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4f16=968 v_mfma_f32_32x32x4bf16=989 v_mfma_f32_32x32x4bf16_1k=989
vop3 vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x1_16b_f32=962 v_mfma_f32_16x16x4_f32=965 v_mfma_i32_4x4x4_16b_i8=978
vop3 vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_4x4x1f32=962 v_mfma_f32_16x16x4f32=965 v_mfma_i32_4x4x4i8=978
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x4_16b_f16=970 v_mfma_f32_16x16x16_f16=973 v_mfma_i32_16x16x32_i8=983 v_mfma_f32_4x4x4_16b_bf16=991
  v_mfma_f32_16x16x16_bf16=993
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_4x4x4f16=970 v_mfma_f32_16x16x16f16=973 v_mfma_i32_16x16x32i8=983 v_mfma_f32_4x4x4bf16=991
  v_mfma_f32_4x4x4bf16_1k=991 v_mfma_f32_16x16x16bf16=993 v_mfma_f32_16x16x16bf16_1k=993
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x32_f16=994 v_smfmac_f32_16x16x32_bf16=998 v_smfmac_i32_16x16x64_i8=1002
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x32f16=994 v_smfmac_f32_16x16x32bf16=998 v_smfmac_i32_16x16x64i8=1002
vop3 vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1_16b_f32=962 v_mfma_f32_16x16x4_f32=965 v_mfma_i32_4x4x4_16b_i8=978
vop3 vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_4x4x1f32=962 v_mfma_f32_16x16x4f32=965 v_mfma_i32_4x4x4i8=978
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4_16b_f16=970 v_mfma_f32_16x16x16_f16=973 v_mfma_i32_16x16x32_i8=983 v_mfma_f32_4x4x4_16b_bf16=991
  v_mfma_f32_16x16x16_bf16=993
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_4x4x4f16=970 v_mfma_f32_16x16x16f16=973 v_mfma_i32_16x16x32i8=983 v_mfma_f32_4x4x4bf16=991
  v_mfma_f32_4x4x4bf16_1k=991 v_mfma_f32_16x16x16bf16=993 v_mfma_f32_16x16x16bf16_1k=993
vop3 vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_16x16x4_f64=1006
vop3 vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f64_16x16x4f64=1006
vop3 vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f64_16x16x4_f64=1006
vop3 vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f64_16x16x4f64=1006
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=38 v_dot2_u32_u16=39
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=35
vop3p vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x1_4b_f32=65 v_mfma_f32_32x32x2_f32=68 v_mfma_i32_16x16x4_4b_i8=81
vop3p vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x1f32=65 v_mfma_f32_32x32x2f32=68 v_mfma_i32_16x16x4i8=81
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x4_4b_f16=73 v_mfma_f32_32x32x8_f16=76 v_mfma_i32_32x32x16_i8=86 v_mfma_f32_16x16x4_4b_bf16=94
  v_mfma_f32_32x32x8_bf16=96
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x4f16=73 v_mfma_f32_32x32x8f16=76 v_mfma_i32_32x32x16i8=86 v_mfma_f32_16x16x4bf16=94
  v_mfma_f32_16x16x4bf16_1k=94 v_mfma_f32_32x32x8bf16=96 v_mfma_f32_32x32x8bf16_1k=96
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x16_f16=100 v_smfmac_f32_32x32x16_bf16=104 v_smfmac_i32_32x32x32_i8=108
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x16f16=100 v_smfmac_f32_32x32x16bf16=104 v_smfmac_i32_32x32x32i8=108
vop3p vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1_4b_f32=65 v_mfma_f32_32x32x2_f32=68 v_mfma_i32_16x16x4_4b_i8=81
vop3p vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_16x16x1f32=65 v_mfma_f32_32x32x2f32=68 v_mfma_i32_16x16x4i8=81
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4_4b_f16=73 v_mfma_f32_32x32x8_f16=76 v_mfma_i32_32x32x16_i8=86 v_mfma_f32_16x16x4_4b_bf16=94
  v_mfma_f32_32x32x8_bf16=96
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_16x16x4f16=73 v_mfma_f32_32x32x8f16=76 v_mfma_i32_32x32x16i8=86 v_mfma_f32_16x16x4bf16=94
  v_mfma_f32_16x16x4bf16_1k=94 v_mfma_f32_32x32x8bf16=96 v_mfma_f32_32x32x8bf16_1k=96
vop3p vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_4x4x4_4b_f64=111
vop3p vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f64_4x4x4f64=111
vop3p vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) suffixes(none,_e64)
  v_mfma_f64_4x4x4_4b_f64=111
vop3p vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) suffixes(none,_e64) alias
  v_mfma_f64_4x4x4f64=111
vop3p vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x1_2b_f32=64 v_mfma_i32_32x32x4_2b_i8=80
vop3p vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x1f32=64 v_mfma_i32_32x32x4i8=80
vop3p vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4_2b_f16=72 v_mfma_f32_32x32x4_2b_bf16=93
vop3p vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4f16=72 v_mfma_f32_32x32x4bf16=93 v_mfma_f32_32x32x4bf16_1k=93
vop3p vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1_2b_f32=64 v_mfma_i32_32x32x4_2b_i8=80
vop3p vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x1f32=64 v_mfma_i32_32x32x4i8=80
vop3p vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4_2b_f16=72 v_mfma_f32_32x32x4_2b_bf16=93
vop3p vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4f16=72 v_mfma_f32_32x32x4bf16=93 v_mfma_f32_32x32x4bf16_1k=93
vop3p vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x1_16b_f32=66 v_mfma_f32_16x16x4_f32=69 v_mfma_i32_4x4x4_16b_i8=82
vop3p vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_4x4x1f32=66 v_mfma_f32_16x16x4f32=69 v_mfma_i32_4x4x4i8=82
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x4_16b_f16=74 v_mfma_f32_16x16x16_f16=77 v_mfma_i32_16x16x32_i8=87 v_mfma_f32_4x4x4_16b_bf16=95
  v_mfma_f32_16x16x16_bf16=97
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_4x4x4f16=74 v_mfma_f32_16x16x16f16=77 v_mfma_i32_16x16x32i8=87 v_mfma_f32_4x4x4bf16=95
  v_mfma_f32_4x4x4bf16_1k=95 v_mfma_f32_16x16x16bf16=97 v_mfma_f32_16x16x16bf16_1k=97
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x32_f16=98 v_smfmac_f32_16x16x32_bf16=102 v_smfmac_i32_16x16x64_i8=106
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x32f16=98 v_smfmac_f32_16x16x32bf16=102 v_smfmac_i32_16x16x64i8=106
vop3p vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1_16b_f32=66 v_mfma_f32_16x16x4_f32=69 v_mfma_i32_4x4x4_16b_i8=82
vop3p vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_4x4x1f32=66 v_mfma_f32_16x16x4f32=69 v_mfma_i32_4x4x4i8=82
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4_16b_f16=74 v_mfma_f32_16x16x16_f16=77 v_mfma_i32_16x16x32_i8=87 v_mfma_f32_4x4x4_16b_bf16=95
  v_mfma_f32_16x16x16_bf16=97
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_4x4x4f16=74 v_mfma_f32_16x16x16f16=77 v_mfma_i32_16x16x32i8=87 v_mfma_f32_4x4x4bf16=95
  v_mfma_f32_4x4x4bf16_1k=95 v_mfma_f32_16x16x16bf16=97 v_mfma_f32_16x16x16bf16_1k=97
vop3p vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_16x16x4_f64=110
vop3p vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f64_16x16x4f64=110
vop3p vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f64_16x16x4_f64=110
vop3p vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) neg(3,61,62,63,zero) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f64_16x16x4f64=110

@ gfx900/64 gfx902/64 gfx909/64 gfx90c/64
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_mix_f32=928 v_mad_mixlo_f16=929 v_mad_mixhi_f16=930
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_mix_f32=32 v_mad_mixlo_f16=33 v_mad_mixhi_f16=34

@ gfx940/64 gfx941/64 gfx942/64 gfx950/64
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f32_fp8=84 v_cvt_f32_bf8=85
vop1 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_pk_f32_fp8=86 v_cvt_pk_f32_bf8=87
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f32_fp8=84 v_cvt_f32_bf8=85
vop1-dpp vdst(2,vgpr,even) src0(1,vgpr) dpp(row_newbcast) bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_pk_f32_fp8=86 v_cvt_pk_f32_bf8=87
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55) clamp(45) omod(46) src0_sel fixed(0,0x600) suffixes(_sdwa,none)
  v_cvt_f32_fp8=84 v_cvt_f32_bf8=85
vop1-sdwa vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline,noVgpr@55) clamp(45) omod(46) src0_sel fixed(0,0x600) suffixes(_sdwa,none)
  v_cvt_pk_f32_fp8=86 v_cvt_pk_f32_bf8=87
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_fp8=404 v_cvt_f32_bf8=405
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_sr_fp8_f32=676 v_cvt_sr_bf8_f32=677
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_pk_fp8_f32=674 v_cvt_pk_bf8_f32=675
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf8_bf8=1012 v_mfma_f32_32x32x16_bf8_fp8=1013 v_mfma_f32_32x32x16_fp8_bf8=1014
  v_mfma_f32_32x32x16_fp8_fp8=1015
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x32_bf8_bf8=1020 v_smfmac_f32_32x32x32_bf8_fp8=1021 v_smfmac_f32_32x32x32_fp8_bf8=1022
  v_smfmac_f32_32x32x32_fp8_fp8=1023
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x32bf8bf8=1020 v_smfmac_f32_32x32x32bf8fp8=1021 v_smfmac_f32_32x32x32fp8bf8=1022
  v_smfmac_f32_32x32x32fp8fp8=1023
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf8_bf8=1012 v_mfma_f32_32x32x16_bf8_fp8=1013 v_mfma_f32_32x32x16_fp8_bf8=1014
  v_mfma_f32_32x32x16_fp8_fp8=1015
vop3 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_pk_f32_fp8=406 v_cvt_pk_f32_bf8=407
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf8_bf8=1008 v_mfma_f32_16x16x32_bf8_fp8=1009 v_mfma_f32_16x16x32_fp8_bf8=1010
  v_mfma_f32_16x16x32_fp8_fp8=1011
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x64_bf8_bf8=1016 v_smfmac_f32_16x16x64_bf8_fp8=1017 v_smfmac_f32_16x16x64_fp8_bf8=1018
  v_smfmac_f32_16x16x64_fp8_fp8=1019
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x64bf8bf8=1016 v_smfmac_f32_16x16x64bf8fp8=1017 v_smfmac_f32_16x16x64fp8bf8=1018
  v_smfmac_f32_16x16x64fp8fp8=1019
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf8_bf8=1008 v_mfma_f32_16x16x32_bf8_fp8=1009 v_mfma_f32_16x16x32_fp8_bf8=1010
  v_mfma_f32_16x16x32_fp8_fp8=1011
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf8_bf8=116 v_mfma_f32_32x32x16_bf8_fp8=117 v_mfma_f32_32x32x16_fp8_bf8=118
  v_mfma_f32_32x32x16_fp8_fp8=119
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x32_bf8_bf8=124 v_smfmac_f32_32x32x32_bf8_fp8=125 v_smfmac_f32_32x32x32_fp8_bf8=126
  v_smfmac_f32_32x32x32_fp8_fp8=127
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x32bf8bf8=124 v_smfmac_f32_32x32x32bf8fp8=125 v_smfmac_f32_32x32x32fp8bf8=126
  v_smfmac_f32_32x32x32fp8fp8=127
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf8_bf8=116 v_mfma_f32_32x32x16_bf8_fp8=117 v_mfma_f32_32x32x16_fp8_bf8=118
  v_mfma_f32_32x32x16_fp8_fp8=119
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf8_bf8=112 v_mfma_f32_16x16x32_bf8_fp8=113 v_mfma_f32_16x16x32_fp8_bf8=114
  v_mfma_f32_16x16x32_fp8_fp8=115
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x64_bf8_bf8=120 v_smfmac_f32_16x16x64_bf8_fp8=121 v_smfmac_f32_16x16x64_fp8_bf8=122
  v_smfmac_f32_16x16x64_fp8_fp8=123
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(2,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x64bf8bf8=120 v_smfmac_f32_16x16x64bf8fp8=121 v_smfmac_f32_16x16x64fp8bf8=122
  v_smfmac_f32_16x16x64fp8fp8=123
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf8_bf8=112 v_mfma_f32_16x16x32_bf8_fp8=113 v_mfma_f32_16x16x32_fp8_bf8=114
  v_mfma_f32_16x16x32_fp8_fp8=115

@ gfx904/64 gfx906/64 gfx908/64
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_fma_mix_f32=928 v_fma_mixlo_f16=929 v_fma_mixhi_f16=930
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(1) suffixes(none,_e64)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34

@ gfx940/64 gfx941/64 gfx942/64
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4_xf32=959
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4xf32=959
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4_xf32=959
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4xf32=959
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x8_xf32=958
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x8xf32=958
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x8_xf32=958
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_16x16x8xf32=958
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4_xf32=63
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4xf32=63
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4_xf32=63
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x4xf32=63
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x8_xf32=62
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x8xf32=62
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x8_xf32=62
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_16x16x8xf32=62

@ gfx906/64 gfx908/64
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_xnor_b32=61
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_f32=59
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_i8=936 v_dot4_u32_u8=937 v_dot8_i32_i4=938 v_dot8_u32_u4=939
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=934 v_dot2_u32_u16=935
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_xnor_b32=317
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=931
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_fmac_f32=315
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_i8=40 v_dot4_u32_u8=41 v_dot8_i32_i4=42 v_dot8_u32_u4=43
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=38 v_dot2_u32_u16=39
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=35

@ gfx908/64
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_dot2c_i32_i16=56 v_dot4c_i32_i8=57 v_dot8c_i32_i4=58
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_dot2c_f32_f16=55
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal,fold,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_pk_fmac_f16=60
vop3 vdst(1,agpr) src0(1,vgpr,lds_direct,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_write_b32=985
vop3 vdst(1,agpr) src0(1,vgpr,lds_direct,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_write=985
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(_e64,none)
  v_dot2c_i32_i16=312 v_dot4c_i32_i8=313 v_dot8c_i32_i4=314
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16x2,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_dot2c_f32_f16=311
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,neg@61,abs@8,foldSext) src1(1,vgpr,scalar,f16x2,inline,neg@62,abs@9,foldSext) op_sel(0,ignored,ignored,ignored,ignored) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_pk_fmac_f16=316
vop3 vdst(16,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=961 v_mfma_f32_32x32x2f32=964 v_mfma_i32_16x16x4i8=977 v_mfma_i32_32x32x8i8=980
  v_mfma_f32_16x16x2bf16=1001 v_mfma_f32_32x32x4bf16=1004
vop3 vdst(16,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(16,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=969 v_mfma_f32_32x32x8f16=972
vop3 vdst(32,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=960 v_mfma_i32_32x32x4i8=976 v_mfma_f32_32x32x2bf16=1000
vop3 vdst(32,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(32,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=968
vop3 vdst(4,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=962 v_mfma_f32_16x16x4f32=965 v_mfma_i32_4x4x4i8=978 v_mfma_i32_16x16x16i8=981
  v_mfma_f32_4x4x2bf16=1003 v_mfma_f32_16x16x8bf16=1005
vop3 vdst(4,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(4,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=970 v_mfma_f32_16x16x16f16=973
vop3p vdst(1,agpr) src0(1,vgpr,lds_direct,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_accvgpr_write_b32=89
vop3p vdst(1,agpr) src0(1,vgpr,lds_direct,b32,inline) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_accvgpr_write=89
vop3p vdst(16,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=65 v_mfma_f32_32x32x2f32=68 v_mfma_i32_16x16x4i8=81 v_mfma_i32_32x32x8i8=84
  v_mfma_f32_16x16x2bf16=105 v_mfma_f32_32x32x4bf16=108
vop3p vdst(16,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(16,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=73 v_mfma_f32_32x32x8f16=76
vop3p vdst(32,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=64 v_mfma_i32_32x32x4i8=80 v_mfma_f32_32x32x2bf16=104
vop3p vdst(32,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(32,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=72
vop3p vdst(4,agpr) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=66 v_mfma_f32_16x16x4f32=69 v_mfma_i32_4x4x4i8=82 v_mfma_i32_16x16x16i8=85
  v_mfma_f32_4x4x2bf16=107 v_mfma_f32_16x16x8bf16=109
vop3p vdst(4,agpr) src0(2,vgpr,agpr@59) src1(2,vgpr,agpr@60) src2(4,agpr,scc,zero_flag,aperture,pops) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=74 v_mfma_f32_16x16x16f16=77

@ gfx90a/64
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,literal,busFull) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f32=23
vop2 vdst(1,vgpr) src0(1,vgpr,b32,inline,literal,busFull) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_madak_f32=24
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f32=22
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=934 v_dot2_u32_u16=935
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_mad_legacy_f32=448 v_mad_f32=449
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=931
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_mac_f32=278
vop3 vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=961 v_mfma_f32_32x32x2f32=964 v_mfma_i32_16x16x4i8=977 v_mfma_i32_32x32x8i8=980
  v_mfma_f32_16x16x2bf16=1001 v_mfma_f32_32x32x4bf16=1004
vop3 vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=969 v_mfma_f32_32x32x8f16=972 v_mfma_f32_16x16x4bf16_1k=996 v_mfma_f32_32x32x8bf16_1k=998
vop3 vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=961 v_mfma_f32_32x32x2f32=964 v_mfma_i32_16x16x4i8=977 v_mfma_i32_32x32x8i8=980
  v_mfma_f32_16x16x2bf16=1001 v_mfma_f32_32x32x4bf16=1004
vop3 vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=969 v_mfma_f32_32x32x8f16=972 v_mfma_f32_16x16x4bf16_1k=996 v_mfma_f32_32x32x8bf16_1k=998
vop3 vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_4x4x4f64=1007
vop3 vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f64_4x4x4f64=1007
vop3 vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=960 v_mfma_i32_32x32x4i8=976 v_mfma_f32_32x32x2bf16=1000
vop3 vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=968 v_mfma_f32_32x32x4bf16_1k=995
vop3 vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=960 v_mfma_i32_32x32x4i8=976 v_mfma_f32_32x32x2bf16=1000
vop3 vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=968 v_mfma_f32_32x32x4bf16_1k=995
vop3 vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=962 v_mfma_f32_16x16x4f32=965 v_mfma_i32_4x4x4i8=978 v_mfma_i32_16x16x16i8=981
  v_mfma_f32_4x4x2bf16=1003 v_mfma_f32_16x16x8bf16=1005
vop3 vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=970 v_mfma_f32_16x16x16f16=973 v_mfma_f32_4x4x4bf16_1k=997 v_mfma_f32_16x16x16bf16_1k=999
vop3 vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=962 v_mfma_f32_16x16x4f32=965 v_mfma_i32_4x4x4i8=978 v_mfma_i32_16x16x16i8=981
  v_mfma_f32_4x4x2bf16=1003 v_mfma_f32_16x16x8bf16=1005
vop3 vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=970 v_mfma_f32_16x16x16f16=973 v_mfma_f32_4x4x4bf16_1k=997 v_mfma_f32_16x16x16bf16_1k=999
vop3 vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_16x16x4f64=1006
vop3 vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f64_16x16x4f64=1006
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=38 v_dot2_u32_u16=39
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=35
vop3p vdst(16,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=65 v_mfma_f32_32x32x2f32=68 v_mfma_i32_16x16x4i8=81 v_mfma_i32_32x32x8i8=84
  v_mfma_f32_16x16x2bf16=105 v_mfma_f32_32x32x4bf16=108
vop3p vdst(16,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=73 v_mfma_f32_32x32x8f16=76 v_mfma_f32_16x16x4bf16_1k=100 v_mfma_f32_32x32x8bf16_1k=102
vop3p vdst(16,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x1f32=65 v_mfma_f32_32x32x2f32=68 v_mfma_i32_16x16x4i8=81 v_mfma_i32_32x32x8i8=84
  v_mfma_f32_16x16x2bf16=105 v_mfma_f32_32x32x4bf16=108
vop3p vdst(16,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_16x16x4f16=73 v_mfma_f32_32x32x8f16=76 v_mfma_f32_16x16x4bf16_1k=100 v_mfma_f32_32x32x8bf16_1k=102
vop3p vdst(2,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_4x4x4f64=111
vop3p vdst(2,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(2,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f64_4x4x4f64=111
vop3p vdst(32,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=64 v_mfma_i32_32x32x4i8=80 v_mfma_f32_32x32x2bf16=104
vop3p vdst(32,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=72 v_mfma_f32_32x32x4bf16_1k=99
vop3p vdst(32,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x1f32=64 v_mfma_i32_32x32x4i8=80 v_mfma_f32_32x32x2bf16=104
vop3p vdst(32,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(32,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x4f16=72 v_mfma_f32_32x32x4bf16_1k=99
vop3p vdst(4,agpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=66 v_mfma_f32_16x16x4f32=69 v_mfma_i32_4x4x4i8=82 v_mfma_i32_16x16x16i8=85
  v_mfma_f32_4x4x2bf16=107 v_mfma_f32_16x16x8bf16=109
vop3p vdst(4,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=74 v_mfma_f32_16x16x16f16=77 v_mfma_f32_4x4x4bf16_1k=101 v_mfma_f32_16x16x16bf16_1k=103
vop3p vdst(4,vgpr,even) src0(1,vgpr,agpr@59) src1(1,vgpr,agpr@60) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x1f32=66 v_mfma_f32_16x16x4f32=69 v_mfma_i32_4x4x4i8=82 v_mfma_i32_16x16x16i8=85
  v_mfma_f32_4x4x2bf16=107 v_mfma_f32_16x16x8bf16=109
vop3p vdst(4,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_4x4x4f16=74 v_mfma_f32_16x16x16f16=77 v_mfma_f32_4x4x4bf16_1k=101 v_mfma_f32_16x16x16bf16_1k=103
vop3p vdst(8,agpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,agpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f64_16x16x4f64=110
vop3p vdst(8,vgpr,even) src0(2,vgpr,agpr@59,even) src1(2,vgpr,agpr@60,even) src2(8,vgpr,even,scc,zero_flag,aperture,pops,i64,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f64_16x16x4f64=110

@ gfx950/64
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e32,none)
  v_prng_b32=88
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,bf16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_bf16=91
vop1 vdst(1,vgpr,inout) src0(1,vgpr,inout) suffixes(_e32,none)
  v_permlane16_swap_b32=89 v_permlane32_swap_b32=90
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_prng_b32=88
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f32_bf16=91
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_prng_b32=88
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f32_bf16=91
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,bf16x2,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_dot2c_f32_bf16=22
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_dot2c_f32_bf16=22
vop3 src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_mfma_ld_scale_b32=940
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bitop3(61,62,63,8,9,10,59,60) bus(1) suffixes(none,_e64)
  v_bitop3_b32=564
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_ashr_pk_i8_i32=613 v_ashr_pk_u8_i32=614
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_f32_fp8=571 v_cvt_scalef32_f32_bf8=572 v_cvt_scalef32_pk_f16_fp8=584 v_cvt_scalef32_pk_f16_bf8=585
  v_cvt_scalef32_f16_fp8=586 v_cvt_scalef32_f16_bf8=587 v_cvt_scalef32_pk_f16_fp4=592 v_cvt_scalef32_pk_bf16_fp4=593
  v_cvt_scalef32_pk_bf16_fp8=617 v_cvt_scalef32_pk_bf16_bf8=618
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) suffixes(_e64,none)
  v_prng_b32=408
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_sr_f16_f32=678 v_cvt_sr_bf16_f32=679
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_fp8_f32=567 v_cvt_scalef32_sr_bf8_f32=568
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_cvt_pk_f16_f32=615 v_cvt_pk_bf16_f32=616
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_minimum3_f32=680 v_maximum3_f32=681
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_fp8_f32=565 v_cvt_scalef32_pk_bf8_f32=566 v_cvt_scalef32_pk_fp4_f32=573
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_bf16=411
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_fp8_bf16=582 v_cvt_scalef32_sr_bf8_bf16=583
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline) src1(1,vgpr,scalar,bf16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_bf16=922
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_pk_fp4_bf16=591
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_fp8_bf16=580 v_cvt_scalef32_pk_bf8_bf16=581
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_fp4_bf16=589
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_fp8_f16=578 v_cvt_scalef32_sr_bf8_f16=579
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_minimum3_f16=923 v_pk_maximum3_f16=924
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_pk_fp4_f16=590
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_fp8_f16=576 v_cvt_scalef32_pk_bf8_f16=577
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_fp4_f16=588
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) bitop3(61,62,63,8,9,10,59,60) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_bitop3_b16=563
vop3 vdst(1,vgpr) src0(2,vgpr,even,scc,zero_flag,aperture,pops,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) op_sel(4,11,12,13,14) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_pk_fp4_f32=574
vop3 vdst(1,vgpr,inout) src0(1,vgpr,inout) bound_ctrl(12,legacy) fi(11) suffixes(_e64,none)
  v_permlane16_swap_b32=409 v_permlane32_swap_b32=410
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,bf16x2,inline,neg@61,abs@8) src1(1,vgpr,scalar,bf16x2,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_dot2c_f32_bf16=278
vop3 vdst(16,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf16=951 v_mfma_i32_32x32x32_i8=952 v_mfma_f32_32x32x16_f16=981
vop3 vdst(16,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x16bf16=951 v_mfma_i32_32x32x32i8=952 v_mfma_f32_32x32x16f16=981
vop3 vdst(16,agpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x64_f8f6f4=942
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x32_bf16=966 v_smfmac_i32_32x32x64_i8=967 v_smfmac_f32_32x32x64_bf8_bf8=971
  v_smfmac_f32_32x32x64_bf8_fp8=974 v_smfmac_f32_32x32x64_fp8_bf8=975 v_smfmac_f32_32x32x64_fp8_fp8=979
  v_smfmac_f32_32x32x32_f16=987
vop3 vdst(16,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x32bf16=966 v_smfmac_i32_32x32x64i8=967 v_smfmac_f32_32x32x64bf8bf8=971
  v_smfmac_f32_32x32x64bf8fp8=974 v_smfmac_f32_32x32x64fp8bf8=975 v_smfmac_f32_32x32x64fp8fp8=979
  v_smfmac_f32_32x32x32f16=987
vop3 vdst(16,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf16=951 v_mfma_i32_32x32x32_i8=952 v_mfma_f32_32x32x16_f16=981
vop3 vdst(16,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x16bf16=951 v_mfma_i32_32x32x32i8=952 v_mfma_f32_32x32x16f16=981
vop3 vdst(16,vgpr,even) src0(6,vgpr,even) src1(1,vgpr,scalar,b32,inline) suffixes(none,_e64)
  v_cvt_scalef32_pk32_f16_fp6=608 v_cvt_scalef32_pk32_bf16_fp6=609 v_cvt_scalef32_pk32_f16_bf6=610
  v_cvt_scalef32_pk32_bf16_bf6=611
vop3 vdst(16,vgpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_32x32x64_f8f6f4=942
vop3 vdst(2,vgpr,even) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_pk_f32_fp8=569 v_cvt_scalef32_pk_f32_bf8=570 v_cvt_scalef32_pk_f32_fp4=575
vop3 vdst(32,vgpr,even) src0(6,vgpr,even) src1(1,vgpr,scalar,b32,inline) suffixes(none,_e64)
  v_cvt_scalef32_pk32_f32_fp6=598 v_cvt_scalef32_pk32_f32_bf6=599
vop3 vdst(4,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf16=949 v_mfma_i32_16x16x64_i8=950 v_mfma_f32_16x16x32_f16=980
vop3 vdst(4,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x32bf16=949 v_mfma_i32_16x16x64i8=950 v_mfma_f32_16x16x32f16=980
vop3 vdst(4,agpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x128_f8f6f4=941
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x64_bf16=953 v_smfmac_i32_16x16x128_i8=954 v_smfmac_f32_16x16x128_bf8_bf8=955
  v_smfmac_f32_16x16x128_bf8_fp8=956 v_smfmac_f32_16x16x128_fp8_bf8=957 v_smfmac_f32_16x16x128_fp8_fp8=963
  v_smfmac_f32_16x16x64_f16=986
vop3 vdst(4,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x64bf16=953 v_smfmac_i32_16x16x128i8=954 v_smfmac_f32_16x16x128bf8bf8=955
  v_smfmac_f32_16x16x128bf8fp8=956 v_smfmac_f32_16x16x128fp8bf8=957 v_smfmac_f32_16x16x128fp8fp8=963
  v_smfmac_f32_16x16x64f16=986
vop3 vdst(4,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf16=949 v_mfma_i32_16x16x64_i8=950 v_mfma_f32_16x16x32_f16=980
vop3 vdst(4,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_16x16x32bf16=949 v_mfma_i32_16x16x64i8=950 v_mfma_f32_16x16x32f16=980
vop3 vdst(4,vgpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x128_f8f6f4=941
vop3 vdst(6,vgpr,even) src0(16,vgpr,even) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_pk32_fp6_f16=604 v_cvt_scalef32_sr_pk32_fp6_bf16=605 v_cvt_scalef32_sr_pk32_bf6_f16=606
  v_cvt_scalef32_sr_pk32_bf6_bf16=607
vop3 vdst(6,vgpr,even) src0(16,vgpr,even) src1(1,vgpr,scalar,b32,inline) suffixes(none,_e64)
  v_cvt_scalef32_pk32_fp6_f16=600 v_cvt_scalef32_pk32_fp6_bf16=601 v_cvt_scalef32_pk32_bf6_f16=602
  v_cvt_scalef32_pk32_bf6_bf16=603
vop3 vdst(6,vgpr,even) src0(16,vgpr,even) src1(16,vgpr,even) src2(1,vgpr,scalar,b32,inline) suffixes(none,_e64)
  v_cvt_scalef32_2xpk16_fp6_f32=594 v_cvt_scalef32_2xpk16_bf6_f32=595
vop3 vdst(6,vgpr,even) src0(32,vgpr,even) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_cvt_scalef32_sr_pk32_fp6_f32=596 v_cvt_scalef32_sr_pk32_bf6_f32=597
vop3p src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_mfma_ld_scale_b32=44
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline) src1(1,vgpr,scalar,bf16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(0,zero,zero,zero,zero) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_bf16=26
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,f16x2,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(1) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_minimum3_f16=27 v_pk_maximum3_f16=28
vop3p vdst(16,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf16=55 v_mfma_i32_32x32x32_i8=56 v_mfma_f32_32x32x16_f16=85
vop3p vdst(16,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_32x32x16bf16=55 v_mfma_i32_32x32x32i8=56 v_mfma_f32_32x32x16f16=85
vop3p vdst(16,agpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_32x32x64_f8f6f4=46
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_32x32x32_bf16=70 v_smfmac_i32_32x32x64_i8=71 v_smfmac_f32_32x32x64_bf8_bf8=75
  v_smfmac_f32_32x32x64_bf8_fp8=78 v_smfmac_f32_32x32x64_fp8_bf8=79 v_smfmac_f32_32x32x64_fp8_fp8=83
  v_smfmac_f32_32x32x32_f16=91
vop3p vdst(16,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_32x32x32bf16=70 v_smfmac_i32_32x32x64i8=71 v_smfmac_f32_32x32x64bf8bf8=75
  v_smfmac_f32_32x32x64bf8fp8=78 v_smfmac_f32_32x32x64fp8bf8=79 v_smfmac_f32_32x32x64fp8fp8=83
  v_smfmac_f32_32x32x32f16=91
vop3p vdst(16,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64)
  v_mfma_f32_32x32x16_bf16=55 v_mfma_i32_32x32x32_i8=56 v_mfma_f32_32x32x16_f16=85
vop3p vdst(16,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) sameOrApart(src2) suffixes(none,_e64) alias
  v_mfma_f32_32x32x16bf16=55 v_mfma_i32_32x32x32i8=56 v_mfma_f32_32x32x16f16=85
vop3p vdst(16,vgpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_32x32x64_f8f6f4=46
vop3p vdst(4,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf16=53 v_mfma_i32_16x16x64_i8=54 v_mfma_f32_16x16x32_f16=84
vop3p vdst(4,agpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64) alias
  v_mfma_f32_16x16x32bf16=53 v_mfma_i32_16x16x64i8=54 v_mfma_f32_16x16x32f16=84
vop3p vdst(4,agpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) fixed(0x8000,0) suffixes(none,_e64)
  v_mfma_f32_16x16x128_f8f6f4=45
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64)
  v_smfmac_f32_16x16x64_bf16=57 v_smfmac_i32_16x16x128_i8=58 v_smfmac_f32_16x16x128_bf8_bf8=59
  v_smfmac_f32_16x16x128_bf8_fp8=60 v_smfmac_f32_16x16x128_fp8_bf8=61 v_smfmac_f32_16x16x128_fp8_fp8=67
  v_smfmac_f32_16x16x64_f16=90
vop3p vdst(4,vgpr,agpr@15,even,inout) src0(4,vgpr,agpr@59,even) src1(8,vgpr,agpr@60,even) src2(1,vgpr) cbsz(8,9,10) abid(11,12,13,14) suffixes(none,_e64) alias
  v_smfmac_f32_16x16x64bf16=57 v_smfmac_i32_16x16x128i8=58 v_smfmac_f32_16x16x128bf8bf8=59
  v_smfmac_f32_16x16x128bf8fp8=60 v_smfmac_f32_16x16x128fp8bf8=61 v_smfmac_f32_16x16x128fp8fp8=67
  v_smfmac_f32_16x16x64f16=90
vop3p vdst(4,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x32_bf16=53 v_mfma_i32_16x16x64_i8=54 v_mfma_f32_16x16x32_f16=84
vop3p vdst(4,vgpr,even) src0(4,vgpr,agpr@59,even) src1(4,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) abid(11,12,13,14) blgp(61,62,63) suffixes(none,_e64) alias
  v_mfma_f32_16x16x32bf16=53 v_mfma_i32_16x16x64i8=54 v_mfma_f32_16x16x32f16=84
vop3p vdst(4,vgpr,even) src0(8/8/6/6/4/8/8/8,format@8+9+10,vgpr,agpr@59,even) src1(8/8/6/6/4/8/8/8,format@61+62+63,vgpr,agpr@60,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) cbsz(8,9,10) blgp(61,62,63) suffixes(none,_e64)
  v_mfma_f32_16x16x128_f8f6f4=45
vop3p-scale vdst(16,agpr,even) src0(8/8/6/6/4/8/8/8,format@72+73+74,vgpr,agpr@123,even) src1(8/8/6/6/4/8/8/8,format@125+126+127,vgpr,agpr@124,even) src2(16,agpr,even,scc,zero_flag,aperture,pops,b32,inline) scale0(1,vgpr) scale1(1,vgpr) op_sel(3,11,12,ignored,ignored) op_sel_hi(3,59,60,ignored,ignored,always) cbsz(72,73,74) blgp(125,126,127) fixed(0,0,0xd3808800,0) suffixes(none,_e64)
  v_mfma_scale_f32_32x32x64_f8f6f4=46
vop3p-scale vdst(16,vgpr,even) src0(8/8/6/6/4/8/8/8,format@72+73+74,vgpr,agpr@123,even) src1(8/8/6/6/4/8/8/8,format@125+126+127,vgpr,agpr@124,even) src2(16,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) scale0(1,vgpr) scale1(1,vgpr) op_sel(3,11,12,ignored,ignored) op_sel_hi(3,59,60,ignored,ignored,always) cbsz(72,73,74) blgp(125,126,127) fixed(0,0,0xd3800800,0) suffixes(none,_e64)
  v_mfma_scale_f32_32x32x64_f8f6f4=46
vop3p-scale vdst(4,agpr,even) src0(8/8/6/6/4/8/8/8,format@72+73+74,vgpr,agpr@123,even) src1(8/8/6/6/4/8/8/8,format@125+126+127,vgpr,agpr@124,even) src2(4,agpr,even,scc,zero_flag,aperture,pops,b32,inline) scale0(1,vgpr) scale1(1,vgpr) op_sel(3,11,12,ignored,ignored) op_sel_hi(3,59,60,ignored,ignored,always) cbsz(72,73,74) blgp(125,126,127) fixed(0,0,0xd3808800,0) suffixes(none,_e64)
  v_mfma_scale_f32_16x16x128_f8f6f4=45
vop3p-scale vdst(4,vgpr,even) src0(8/8/6/6/4/8/8/8,format@72+73+74,vgpr,agpr@123,even) src1(8/8/6/6/4/8/8/8,format@125+126+127,vgpr,agpr@124,even) src2(4,vgpr,even,scc,zero_flag,aperture,pops,b32,inline) scale0(1,vgpr) scale1(1,vgpr) op_sel(3,11,12,ignored,ignored) op_sel_hi(3,59,60,ignored,ignored,always) cbsz(72,73,74) blgp(125,126,127) fixed(0,0,0xd3800800,0) suffixes(none,_e64)
  v_mfma_scale_f32_16x16x128_f8f6f4=45
`;
export default table;
