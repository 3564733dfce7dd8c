// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1010/32 gfx1010/64 gfx1011/32 gfx1011/64 gfx1012/32 gfx1012/64 gfx1013/32 gfx1013/64 gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-1-generic/32 gfx10-1-generic/64 gfx10-3-generic/32 gfx10-3-generic/64
names dpp-controls
  quad_perm=1 row_shl=1 row_shr=1 row_ror=1 row_mirror=1 row_half_mirror=1 row_share=1 row_xmask=1
vop1 suffixes(none,_e32)
  v_nop=0 v_pipeflush=27 v_clrexcp=65
vop1 vdst(1,scalar,-m0,-aperture) src0(1,vgpr,lds_direct) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr) suffixes(_e32,none)
  v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_fract_f32=32
  v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_f32=39 v_rcp_f32=42 v_rcp_iflag_f32=43
  v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=55 v_bfrev_b32=56 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
  v_movreld_b32=66 v_sat_pk_u8_i16=98
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11 v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) suffixes(_e32,none)
  v_cvt_f16_u16=80 v_cvt_f16_i16=81
vop1 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=60
vop1 vdst(1,vgpr,inout) src0(1,vgpr,inout) suffixes(none,_e32)
  v_swap_b32=101 v_swaprel_b32=104
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f64_f32=16
vop1 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_trunc_f64=23 v_ceil_f64=24 v_rndne_f64=25 v_floor_f64=26 v_rcp_f64=47 v_rsq_f64=49 v_sqrt_f64=52
  v_frexp_mant_f64=61 v_fract_f64=62
vop1-dpp dpp bound_ctrl(51,legacy) fi(50) suffixes(none,_dpp)
  v_nop=0
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=55 v_bfrev_b32=56 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
  v_movreld_b32=66 v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72 v_cvt_f16_u16=80 v_cvt_f16_i16=81
  v_sat_pk_u8_i16=98
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_f32_f16=11 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
  v_fract_f32=32 v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_f32=39 v_rcp_f32=42
  v_rcp_iflag_f32=43 v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1-dpp8 dpp8 suffixes(none,_dpp)
  v_nop=0
vop1-dpp8 vdst(1,vgpr) src0(1,vgpr) dpp8 suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_f32_f16=11
  v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_fract_f32=32 v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36
  v_exp_f32=37 v_log_f32=39 v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54
  v_not_b32=55 v_bfrev_b32=56 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
  v_movreld_b32=66 v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72 v_cvt_f16_u16=80 v_cvt_f16_i16=81
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_sat_pk_u8_i16=98 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1-sdwa suffixes(none,_sdwa)
  v_nop=0
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_frexp_exp_i32_f32=63
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f16_f32=10 v_fract_f32=32 v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_f32=39
  v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_mant_f32=64
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_mov_b32=1 v_not_b32=55 v_bfrev_b32=56 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59 v_movreld_b32=66
  v_sat_pk_u8_i16=98
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18 v_cvt_f32_ubyte2=19
  v_cvt_f32_ubyte3=20
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_frexp_exp_i16_f16=90 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f32_f16=11 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88 v_frexp_mant_f16=89
  v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95 v_sin_f16=96 v_cos_f16=97
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) clamp(45) omod(46) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_f16_u16=80 v_cvt_f16_i16=81
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,sext@51) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72
vop2 suffixes(none,_e32)
  v_illegal=0
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f32=5
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_lshrrev_b32=22 v_ashrrev_i32=24 v_lshlrev_b32=26 v_subrev_nc_u32=39
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none) alias
  v_subrev_co_ci_u32=42
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f16=52
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_fmamk_f32=44
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_fmaak_f32=45
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=3 v_sub_f32=4 v_mul_legacy_f32=7 v_mul_f32=8 v_min_f32=15 v_max_f32=16 v_cvt_pkrtz_f16_f32=47
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none) alias
  v_cndmask_b32=1
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_cndmask_b32=1
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30 v_add_nc_u32=37 v_sub_nc_u32=38
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none) alias
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal) constant(1,f16,literal) src1(1,vgpr) suffixes(none,_e32)
  v_fmamk_f16=55
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal) src1(1,vgpr) constant(1,f16,literal) suffixes(none,_e32)
  v_fmaak_f16=56
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f16=50 v_sub_f16=51 v_mul_f16=53 v_max_f16=57 v_min_f16=58 v_ldexp_f16=59
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_subrev_co_ci_u32=42
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_f32=43
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_f16=54
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal) src1(1,vgpr) suffixes(none,_e32)
  v_pk_fmac_f16=60
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_lshrrev_b32=22 v_ashrrev_i32=24 v_lshlrev_b32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30
  v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none) alias
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_ldexp_f16=59
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_legacy_f32=7 v_mul_f32=8 v_min_f32=15 v_max_f32=16
  v_cvt_pkrtz_f16_f32=47 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_max_f16=57 v_min_f16=58
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none) alias
  v_cndmask_b32=1
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) vcc(in) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_cndmask_b32=1
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_fmac_f32=43 v_fmac_f16=54 v_pk_fmac_f16=60
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_legacy_f32=7 v_mul_f32=8 v_mul_i32_i24=9 v_mul_hi_i32_i24=10
  v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_f32=15 v_max_f32=16 v_min_i32=17 v_max_i32=18 v_min_u32=19 v_max_u32=20
  v_lshrrev_b32=22 v_ashrrev_i32=24 v_lshlrev_b32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30
  v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39 v_cvt_pkrtz_f16_f32=47 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52
  v_mul_f16=53 v_max_f16=57 v_min_f16=58 v_ldexp_f16=59
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none) alias
  v_cndmask_b32=1 v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp8 suffixes(_dpp,none)
  v_cndmask_b32=1
vop2-dpp8 vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp8 suffixes(_dpp,none)
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop2-dpp8 vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_fmac_f32=43 v_fmac_f16=54 v_pk_fmac_f16=60
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,-vcc,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none) alias
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none) alias
  v_cndmask_b32=1
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_legacy_f32=7 v_mul_f32=8 v_min_f32=15 v_max_f32=16
  v_cvt_pkrtz_f16_f32=47
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_cndmask_b32=1
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_lshrrev_b32=22 v_ashrrev_i32=24 v_lshlrev_b32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30
  v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_max_f16=57 v_min_f16=58
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,-inverseTwoPi,sext@59) clamp(45) omod(46) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_ldexp_f16=59
vop2-sdwa vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel bus(1) suffixes(_sdwa,none)
  v_add_co_ci_u32=40 v_sub_co_ci_u32=41 v_subrev_co_ci_u32=42
vop3 src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19 v_cmpx_gt_f32=20 v_cmpx_lg_f32=21
  v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25 v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27
  v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31
vop3 src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f32=152
vop3 src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_f_i32=144 v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147 v_cmpx_gt_i32=148 v_cmpx_ne_i32=149
  v_cmpx_ge_i32=150 v_cmpx_t_i32=151 v_cmpx_f_u32=208 v_cmpx_lt_u32=209 v_cmpx_eq_u32=210 v_cmpx_le_u32=211
  v_cmpx_gt_u32=212 v_cmpx_ne_u32=213 v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vop3 src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f16=159
vop3 src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_f_f16=216 v_cmpx_lt_f16=217 v_cmpx_eq_f16=218 v_cmpx_le_f16=219 v_cmpx_gt_f16=220 v_cmpx_lg_f16=221
  v_cmpx_ge_f16=222 v_cmpx_o_f16=223 v_cmpx_u_f16=248 v_cmpx_nge_f16=249 v_cmpx_nlg_f16=250 v_cmpx_ngt_f16=251
  v_cmpx_nle_f16=252 v_cmpx_neq_f16=253 v_cmpx_nlt_f16=254 v_cmpx_tru_f16=255
vop3 src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr,scalar,i16,inline,literal,foldSext) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_i16=153 v_cmpx_eq_i16=154 v_cmpx_le_i16=155 v_cmpx_gt_i16=156 v_cmpx_ne_i16=157 v_cmpx_ge_i16=158
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3 src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f64=184
vop3 src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_f_f64=48 v_cmpx_lt_f64=49 v_cmpx_eq_f64=50 v_cmpx_le_f64=51 v_cmpx_gt_f64=52 v_cmpx_lg_f64=53
  v_cmpx_ge_f64=54 v_cmpx_o_f64=55 v_cmpx_u_f64=56 v_cmpx_nge_f64=57 v_cmpx_nlg_f64=58 v_cmpx_ngt_f64=59
  v_cmpx_nle_f64=60 v_cmpx_neq_f64=61 v_cmpx_nlt_f64=62 v_cmpx_tru_f64=63
vop3 src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_f_i64=176 v_cmpx_lt_i64=177 v_cmpx_eq_i64=178 v_cmpx_le_i64=179 v_cmpx_gt_i64=180 v_cmpx_ne_i64=181
  v_cmpx_ge_i64=182 v_cmpx_t_i64=183 v_cmpx_f_u64=240 v_cmpx_lt_u64=241 v_cmpx_eq_u64=242 v_cmpx_le_u64=243
  v_cmpx_gt_u64=244 v_cmpx_ne_u64=245 v_cmpx_ge_u64=246 v_cmpx_t_u64=247
vop3 suffixes(none,_e64)
  v_nop=384 v_pipeflush=411 v_clrexcp=449
vop3 vdst(1,scalar,-m0,-aperture) src0(1,vgpr,lds_direct) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=864
vop3 vdst(1,vgpr) src0(1,vgpr) src1(1,scalar,b32,inline,literal,symbol) src2(1,scalar,b32,inline,literal,symbol) op_sel(2,11,12,zero,zero) suffixes(none,_e64)
  v_permlane16_b32=887 v_permlanex16_b32=888
vop3 vdst(1,vgpr) src0(1,vgpr) suffixes(_e64,none)
  v_movrels_b32=451 v_movrelsd_b32=452 v_movrelsd_2_b32=456
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_subrev_f32=261
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) clamp(15) suffixes(_e64,none)
  v_subrev_nc_u32=295
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_lshrrev_b32=278 v_ashrrev_i32=280 v_lshlrev_b32=282
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_subrev_f16=308
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64)
  v_lshrrev_b16=775 v_ashrrev_i16=776 v_lshlrev_b16=788
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_u32_f32=391 v_cvt_i32_f32=392 v_cvt_f16_f32=394 v_fract_f32=416 v_trunc_f32=417 v_ceil_f32=418 v_rndne_f32=419
  v_floor_f32=420 v_exp_f32=421 v_log_f32=423 v_rcp_f32=426 v_rcp_iflag_f32=427 v_rsq_f32=430 v_sqrt_f32=435
  v_sin_f32=437 v_cos_f32=438 v_frexp_mant_f32=448
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) clamp(15) suffixes(_e64,none)
  v_cvt_rpi_i32_f32=396 v_cvt_flr_i32_f32=397 v_frexp_exp_i32_f32=447
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_add_f32=259 v_sub_f32=260 v_mul_legacy_f32=263 v_mul_f32=264 v_min_f32=271 v_max_f32=272 v_cvt_pkrtz_f16_f32=303
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(none,_e64)
  v_cvt_pknorm_i16_f32=872 v_cvt_pknorm_u16_f32=873
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(1) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=367
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_cubeid_f32=324 v_cubesc_f32=325 v_cubetc_f32=326 v_cubema_f32=327 v_fma_f32=331 v_mullit_f32=336 v_min3_f32=337
  v_max3_f32=340 v_med3_f32=343 v_div_fixup_f32=351
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(none,_e64)
  v_ldexp_f32=866
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) bus(2) suffixes(none,_e64)
  v_cvt_pk_u8_f32=350
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_sub_nc_i32=886 v_add_nc_i32=895
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) bus(2) suffixes(none,_e64)
  v_bfe_u32=328 v_bfe_i32=329 v_bfi_b32=330 v_lerp_u8=333 v_min3_i32=338 v_min3_u32=339 v_max3_i32=341 v_max3_u32=342
  v_med3_i32=344 v_med3_u32=345 v_xor3_b32=376 v_perm_b32=836 v_xad_u32=837 v_lshl_add_u32=838 v_add_lshl_u32=839
  v_add3_u32=877 v_lshl_or_b32=879 v_and_or_b32=881 v_or3_b32=882
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_i32_i24=322 v_mad_u32_u24=323 v_sad_u8=346 v_sad_hi_u8=347 v_sad_u16=348 v_sad_u32=349 v_msad_u8=369
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_alignbit_b32=334 v_alignbyte_b32=335
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(none,_e64)
  v_mul_lo_u32=361 v_mul_hi_u32=362 v_mul_hi_i32=364 v_bfm_b32=867 v_bcnt_u32_b32=868 v_mbcnt_lo_u32_b32=869
  v_mbcnt_hi_u32_b32=870 v_cvt_pk_u16_u32=874 v_cvt_pk_i16_i32=875
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=389 v_cvt_f32_u32=390 v_cvt_off_f32_i4=398 v_cvt_f32_ubyte0=401 v_cvt_f32_ubyte1=402
  v_cvt_f32_ubyte2=403 v_cvt_f32_ubyte3=404
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) clamp(15) suffixes(_e64,none)
  v_mul_i32_i24=265 v_mul_u32_u24=267 v_add_nc_u32=293 v_sub_nc_u32=294
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_mul_hi_i32_i24=266 v_mul_hi_u32_u24=268 v_min_i32=273 v_max_i32=274 v_min_u32=275 v_max_u32=276 v_and_b32=283
  v_or_b32=284 v_xor_b32=285 v_xnor_b32=286
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_mov_b32=385 v_not_b32=439 v_bfrev_b32=440 v_ffbh_u32=441 v_ffbl_b32=442 v_ffbh_i32=443 v_movreld_b32=450
  v_sat_pk_u8_i16=482
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_f16=395 v_cvt_u16_f16=466 v_cvt_i16_f16=467 v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471
  v_exp_f16=472 v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474 v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477
  v_rndne_f16=478 v_fract_f16=479 v_sin_f16=480 v_cos_f16=481 v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal) clamp(15) omod(59) suffixes(_e64,none)
  v_ldexp_f16=315
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_add_f16=306 v_sub_f16=307 v_mul_f16=309 v_max_f16=313 v_min_f16=314
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64)
  v_pack_b32_f16=785 v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_fma_f16=843 v_min3_f16=849 v_max3_f16=852 v_med3_f16=855 v_div_fixup_f16=863
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64)
  v_add_nc_u16=771 v_sub_nc_u16=772 v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780
  v_add_nc_i16=781 v_sub_nc_i16=782
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u32_u16=883 v_mad_i32_i16=885
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) src2(1,vgpr,scalar,i16,inline,literal) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u16=832 v_min3_i16=850 v_min3_u16=851 v_max3_i16=853 v_max3_u16=854 v_med3_i16=856 v_med3_u16=857
  v_mad_i16=862
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=387 v_cvt_f32_f64=399 v_cvt_u32_f64=405 v_frexp_exp_i32_f64=444
vop3 vdst(1,vgpr,inout) src0(1,scalar,lds_direct,b32,inline,literal,symbol) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_writelane_b32=865
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_fmac_f32=299
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_fmac_f16=310
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(2,vgpr,scalar,i64,inline,literal) bus(1) suffixes(none,_e64)
  v_lshlrev_b64=767 v_lshrrev_b64=768 v_ashrrev_i64=769
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_f32=400
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_i32=388 v_cvt_f64_u32=406
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_trunc_f64=407 v_ceil_f64=408 v_rndne_f64=409 v_floor_f64=410 v_rcp_f64=431 v_rsq_f64=433 v_sqrt_f64=436
  v_frexp_mant_f64=445 v_fract_f64=446
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(none,_e64)
  v_ldexp_f64=360 v_trig_preop_f64=372
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(none,_e64)
  v_add_f64=356 v_mul_f64=357 v_min_f64=358 v_max_f64=359
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(1,vcc) readsVcc suffixes(none,_e64)
  v_div_fmas_f64=368
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_fma_f64=332 v_div_fixup_f64=352
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,i64,inline,literal) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_qsad_pk_u16_u8=370 v_mqsad_pk_u16_u8=371
vop3 vdst(4,vgpr) src0(2,vgpr,scalar,i64,inline,literal) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(4,vgpr) clamp(15) suffixes(none,_e64)
  v_mqsad_u32_u8=373
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_lshlrev_b16=4 v_pk_lshrrev_b16=5 v_pk_ashrrev_i16=6
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=1 v_pk_add_i16=2 v_pk_sub_i16=3 v_pk_max_i16=7 v_pk_min_i16=8 v_pk_add_u16=10 v_pk_sub_u16=11
  v_pk_max_u16=12 v_pk_min_u16=13
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) src2(1,vgpr,scalar,b32,inline,literal) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=0 v_pk_mad_u16=9
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(2) suffixes(none,_e64)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=15 v_pk_mul_f16=16 v_pk_min_f16=17 v_pk_max_f16=18
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) src2(1,vgpr,scalar,f16x2,inline,literal) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=14
vopc src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15 v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131
  v_cmp_gt_i32=132 v_cmp_ne_i32=133 v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_class_f32=136 v_cmp_f_u32=192
  v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196 v_cmp_ne_u32=197 v_cmp_ge_u32=198
  v_cmp_t_u32=199
vopc src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19 v_cmpx_gt_f32=20 v_cmpx_lg_f32=21
  v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25 v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27
  v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31 v_cmpx_class_f32=152
vopc src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_f_i32=144 v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147 v_cmpx_gt_i32=148 v_cmpx_ne_i32=149
  v_cmpx_ge_i32=150 v_cmpx_t_i32=151 v_cmpx_f_u32=208 v_cmpx_lt_u32=209 v_cmpx_eq_u32=210 v_cmpx_le_u32=211
  v_cmpx_gt_u32=212 v_cmpx_ne_u32=213 v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vopc src0(1,vgpr,scalar,lds_direct,f16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f16=143 v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204
  v_cmp_lg_f16=205 v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234
  v_cmp_ngt_f16=235 v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vopc src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_class_f16=159 v_cmpx_f_f16=216 v_cmpx_lt_f16=217 v_cmpx_eq_f16=218 v_cmpx_le_f16=219 v_cmpx_gt_f16=220
  v_cmpx_lg_f16=221 v_cmpx_ge_f16=222 v_cmpx_o_f16=223 v_cmpx_u_f16=248 v_cmpx_nge_f16=249 v_cmpx_nlg_f16=250
  v_cmpx_ngt_f16=251 v_cmpx_nle_f16=252 v_cmpx_neq_f16=253 v_cmpx_nlt_f16=254 v_cmpx_tru_f16=255
vopc src0(1,vgpr,scalar,lds_direct,i16,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174
vopc src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_lt_i16=153 v_cmpx_eq_i16=154 v_cmpx_le_i16=155 v_cmpx_gt_i16=156 v_cmpx_ne_i16=157 v_cmpx_ge_i16=158
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f64=168
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47
vopc src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_class_f64=184
vopc src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmpx_f_f64=48 v_cmpx_lt_f64=49 v_cmpx_eq_f64=50 v_cmpx_le_f64=51 v_cmpx_gt_f64=52 v_cmpx_lg_f64=53
  v_cmpx_ge_f64=54 v_cmpx_o_f64=55 v_cmpx_u_f64=56 v_cmpx_nge_f64=57 v_cmpx_nlg_f64=58 v_cmpx_ngt_f64=59
  v_cmpx_nle_f64=60 v_cmpx_neq_f64=61 v_cmpx_nlt_f64=62 v_cmpx_tru_f64=63
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmpx_f_i64=176 v_cmpx_lt_i64=177 v_cmpx_eq_i64=178 v_cmpx_le_i64=179 v_cmpx_gt_i64=180 v_cmpx_ne_i64=181
  v_cmpx_ge_i64=182 v_cmpx_t_i64=183 v_cmpx_f_u64=240 v_cmpx_lt_u64=241 v_cmpx_eq_u64=242 v_cmpx_le_u64=243
  v_cmpx_gt_u64=244 v_cmpx_ne_u64=245 v_cmpx_ge_u64=246 v_cmpx_t_u64=247
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmp_f_u64=224 v_cmp_lt_u64=225 v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228
  v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15 v_cmp_class_f32=136
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196
  v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f16=143 v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204
  v_cmp_lg_f16=205 v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234
  v_cmp_ngt_f16=235 v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f64=168
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47
vopc vcc(out) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmp_f_u64=224 v_cmp_lt_u64=225 v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228
  v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
vopc-sdwa src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19 v_cmpx_gt_f32=20 v_cmpx_lg_f32=21
  v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25 v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27
  v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31
vopc-sdwa src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_class_f32=152
vopc-sdwa src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_f_i32=144 v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147 v_cmpx_gt_i32=148 v_cmpx_ne_i32=149
  v_cmpx_ge_i32=150 v_cmpx_t_i32=151 v_cmpx_f_u32=208 v_cmpx_lt_u32=209 v_cmpx_eq_u32=210 v_cmpx_le_u32=211
  v_cmpx_gt_u32=212 v_cmpx_ne_u32=213 v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vopc-sdwa src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_f_f16=216 v_cmpx_lt_f16=217 v_cmpx_eq_f16=218 v_cmpx_le_f16=219 v_cmpx_gt_f16=220 v_cmpx_lg_f16=221
  v_cmpx_ge_f16=222 v_cmpx_o_f16=223 v_cmpx_u_f16=248 v_cmpx_nge_f16=249 v_cmpx_nlg_f16=250 v_cmpx_ngt_f16=251
  v_cmpx_nle_f16=252 v_cmpx_neq_f16=253 v_cmpx_nlt_f16=254 v_cmpx_tru_f16=255
vopc-sdwa src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_class_f16=159
vopc-sdwa src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) src1(1,vgpr,scalar,i16,inline,noVgpr@63,-inverseTwoPi,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmpx_lt_i16=153 v_cmpx_eq_i16=154 v_cmpx_le_i16=155 v_cmpx_gt_i16=156 v_cmpx_ne_i16=157 v_cmpx_ge_i16=158
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190

@ gfx1011/32 gfx1011/64 gfx1012/32 gfx1012/64 gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-3-generic/32 gfx10-3-generic/64
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(none,_e32)
  v_dot4c_i32_i8=13
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal) src1(1,vgpr) suffixes(none,_e32)
  v_dot2c_f32_f16=2
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_dot4c_i32_i8=13
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_dot2c_f32_f16=2
vop2-dpp8 vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_dot2c_f32_f16=2 v_dot4c_i32_i8=13
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_i32_i16=20 v_dot2_u32_u16=21
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_i8=22 v_dot4_u32_u8=23 v_dot8_i32_i4=24 v_dot8_u32_u4=25
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=19

@ gfx1030/32 gfx1030/64 gfx1031/32 gfx1031/64 gfx1032/32 gfx1032/64 gfx1033/32 gfx1033/64 gfx1034/32 gfx1034/64 gfx1035/32 gfx1035/64 gfx1036/32 gfx1036/64 gfx10-3-generic/32 gfx10-3-generic/64
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_legacy_f32=6
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_fma_legacy_f32=320
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_fmac_legacy_f32=262

@ gfx1010/32 gfx1011/32 gfx1012/32 gfx1013/32 gfx1030/32 gfx1031/32 gfx1032/32 gfx1033/32 gfx1034/32 gfx1035/32 gfx1036/32 gfx10-1-generic/32 gfx10-3-generic/32
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_class_f32=136
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196
  v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_class_f16=143
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204 v_cmp_lg_f16=205
  v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234 v_cmp_ngt_f16=235
  v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vop3 vdst(1,scalar) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr,scalar,i16,inline,literal,foldSext) suffixes(_e64,none)
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174
vop3 vdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f64=168
vop3 vdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47
vop3 vdst(1,scalar) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) suffixes(_e64,none)
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmp_f_u64=224 v_cmp_lt_u64=225 v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228
  v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_subrev_co_u32=793
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src2(1,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_subrev_co_ci_u32=298
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61) src1(1,vgpr,scalar,b32,inline,literal,neg@62) src2(1,vgpr,scalar,b32,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f32=365
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_add_co_u32=783 v_sub_co_u32=784
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src2(1,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_add_co_ci_u32=296 v_sub_co_ci_u32=297
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,scalar) bus(2) suffixes(_e64,none)
  v_cndmask_b32=257
vop3 vdst(2,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u64_u32=374 v_mad_i64_i32=375
vop3 vdst(2,vgpr) sdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61) src1(2,vgpr,scalar,f64,inline,literal,neg@62) src2(2,vgpr,scalar,f64,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f64=366
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_class_f32=136
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196
  v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204 v_cmp_lg_f16=205
  v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234 v_cmp_ngt_f16=235
  v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_class_f16=143
vopc-sdwa sdst(1,scalar) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) src1(1,vgpr,scalar,i16,inline,noVgpr@63,-inverseTwoPi,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174

@ gfx1010/64 gfx1011/64 gfx1012/64 gfx1013/64 gfx1030/64 gfx1031/64 gfx1032/64 gfx1033/64 gfx1034/64 gfx1035/64 gfx1036/64 gfx10-1-generic/64 gfx10-3-generic/64
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_subrev_co_u32=793
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src2(2,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_subrev_co_ci_u32=298
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61) src1(1,vgpr,scalar,b32,inline,literal,neg@62) src2(1,vgpr,scalar,b32,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f32=365
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_add_co_u32=783 v_sub_co_u32=784
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src2(2,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_add_co_ci_u32=296 v_sub_co_ci_u32=297
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(2,scalar) bus(2) suffixes(_e64,none)
  v_cndmask_b32=257
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_class_f32=136
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196
  v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) suffixes(_e64,none)
  v_cmp_class_f16=143
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204 v_cmp_lg_f16=205
  v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234 v_cmp_ngt_f16=235
  v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr,scalar,i16,inline,literal,foldSext) suffixes(_e64,none)
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f64=168
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47
vop3 vdst(2,scalar) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) suffixes(_e64,none)
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmp_f_u64=224 v_cmp_lt_u64=225 v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228
  v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
vop3 vdst(2,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u64_u32=374 v_mad_i64_i32=375
vop3 vdst(2,vgpr) sdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61) src1(2,vgpr,scalar,f64,inline,literal,neg@62) src2(2,vgpr,scalar,f64,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f64=366
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_class_f32=136
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,noVgpr@55,sext@51) src1(1,vgpr,scalar,b32,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196
  v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,f16,inline,noVgpr@63,neg@60,abs@61) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_f_f16=200 v_cmp_lt_f16=201 v_cmp_eq_f16=202 v_cmp_le_f16=203 v_cmp_gt_f16=204 v_cmp_lg_f16=205
  v_cmp_ge_f16=206 v_cmp_o_f16=207 v_cmp_u_f16=232 v_cmp_nge_f16=233 v_cmp_nlg_f16=234 v_cmp_ngt_f16=235
  v_cmp_nle_f16=236 v_cmp_neq_f16=237 v_cmp_nlt_f16=238 v_cmp_tru_f16=239
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,f16,inline,noVgpr@55,neg@52,abs@53) src1(1,vgpr,scalar,i16float,inline,noVgpr@63,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_class_f16=143
vopc-sdwa sdst(2,scalar) src0(1,vgpr,scalar,i16,inline,noVgpr@55,-inverseTwoPi,sext@51) src1(1,vgpr,scalar,i16,inline,noVgpr@63,-inverseTwoPi,sext@59) src0_sel src1_sel suffixes(_sdwa,none)
  v_cmp_lt_i16=137 v_cmp_eq_i16=138 v_cmp_le_i16=139 v_cmp_gt_i16=140 v_cmp_ne_i16=141 v_cmp_ge_i16=142
  v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172 v_cmp_ne_u16=173 v_cmp_ge_u16=174

@ gfx1010/32 gfx1010/64 gfx1011/32 gfx1011/64 gfx1012/32 gfx1012/64 gfx1013/32 gfx1013/64 gfx10-1-generic/32 gfx10-1-generic/64
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f32=32
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_madak_f32=33
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_legacy_f32=6 v_mac_f32=31
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) fi(50) suffixes(_dpp,none)
  v_mac_f32=31
vop2-dpp8 vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_mac_f32=31
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_mad_legacy_f32=320 v_mad_f32=321
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(none,_e64)
  v_mul_lo_i32=363
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_mac_legacy_f32=262 v_mac_f32=287
`;
export default table;
