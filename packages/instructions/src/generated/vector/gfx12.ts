// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1200/32 gfx1200/64 gfx1201/32 gfx1201/64 gfx12-generic/32 gfx12-generic/64
names dpp-controls
  quad_perm=1 row_shl=1 row_shr=1 row_ror=1 row_mirror=1 row_half_mirror=1 row_share=1 row_xmask=1
vop1 suffixes(none,_e32)
  v_nop=0 v_pipeflush=27
vop1 vdst(1,scalar,-m0,-aperture) src0(1,vgpr) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr) suffixes(_e32,none)
  v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72
vop1 vdst(1,vgpr) src0(1,vgpr) suffixes(none,_e32)
  v_permlane64_b32=103
vop1 vdst(1,vgpr) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) suffixes(_e32,none) true16
  v_cvt_f32_f16=11
vop1 vdst(1,vgpr) src0(1,vgpr,low,half@7,scalar,i16,inline,literal) suffixes(_e32,none) true16
  v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1 vdst(1,vgpr) src0(1,vgpr,low,scalar,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11
vop1 vdst(1,vgpr) src0(1,vgpr,low,scalar,i16,inline,literal) suffixes(_e32,none)
  v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=55 v_bfrev_b32=56 v_clz_i32_u32=57 v_ctz_i32_b32=58 v_cls_i32=59
  v_movreld_b32=66 v_cvt_f32_fp8=108 v_cvt_f32_bf8=109
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none) alias
  v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_nearest_i32_f32=12 v_cvt_floor_i32_f32=13 v_fract_f32=32 v_trunc_f32=33
  v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_f32=39 v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_f32=46
  v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none) alias
  v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
vop1 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=60
vop1 vdst(1,vgpr,inout) src0(1,vgpr,inout) suffixes(none,_e32)
  v_swap_b32=101 v_swaprel_b32=104
vop1 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,i16,inline,literal) suffixes(_e32,none)
  v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_not_b16=105
vop1 vdst(1,vgpr,low) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_sat_pk_u8_i16=98
vop1 vdst(1,vgpr,low) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f16_f32=10
vop1 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) suffixes(_e32,none) true16
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,i16,inline,literal) suffixes(_e32,none) true16
  v_mov_b16=28 v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_not_b16=105
vop1 vdst(1,vgpr,low,half@24) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none) true16
  v_sat_pk_u8_i16=98
vop1 vdst(1,vgpr,low,half@24) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none) true16
  v_cvt_f16_f32=10
vop1 vdst(1,vgpr,low,half@24,inout) src0(1,vgpr,low,half@7,inout) suffixes(none,_e32) true16
  v_swap_b16=102
vop1 vdst(2,vgpr) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,foldSext) suffixes(_e32,none) true16
  v_cvt_pk_f32_fp8=110 v_cvt_pk_f32_bf8=111
vop1 vdst(2,vgpr) src0(1,vgpr,low,scalar,f16,inline,literal,foldSext) suffixes(_e32,none)
  v_cvt_pk_f32_fp8=110 v_cvt_pk_f32_bf8=111
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f64_f32=16
vop1 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_trunc_f64=23 v_ceil_f64=24 v_rndne_f64=25 v_floor_f64=26 v_rcp_f64=47 v_rsq_f64=49 v_sqrt_f64=52
  v_frexp_mant_f64=61 v_fract_f64=62
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=55 v_bfrev_b32=56 v_clz_i32_u32=57 v_ctz_i32_b32=58 v_cls_i32=59
  v_movreld_b32=66 v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72 v_cvt_f32_fp8=108 v_cvt_f32_bf8=109
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias
  v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
vop1-dpp vdst(1,vgpr) src0(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1-dpp vdst(1,vgpr) src0(1,vgpr,low,half@39) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1-dpp vdst(1,vgpr) src0(1,vgpr,low,half@39,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_cvt_f32_f16=11
vop1-dpp vdst(1,vgpr) src0(1,vgpr,low,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_f32_f16=11
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_nearest_i32_f32=12 v_cvt_floor_i32_f32=13 v_fract_f32=32 v_trunc_f32=33
  v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_f32=39 v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_f32=46
  v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias
  v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
vop1-dpp vdst(1,vgpr,low) src0(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_sat_pk_u8_i16=98
vop1-dpp vdst(1,vgpr,low) src0(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_not_b16=105
vop1-dpp vdst(1,vgpr,low) src0(1,vgpr,low,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1-dpp vdst(1,vgpr,low) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cvt_f16_f32=10
vop1-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_sat_pk_u8_i16=98
vop1-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_mov_b16=28 v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_not_b16=105
vop1-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86 v_log_f16=87 v_exp_f16=88
  v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95
  v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
vop1-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_cvt_f16_f32=10
vop1-dpp8 vdst(1,vgpr) src0(1,vgpr) dpp8 suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_nearest_i32_f32=12
  v_cvt_floor_i32_f32=13 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18 v_cvt_f32_ubyte2=19
  v_cvt_f32_ubyte3=20 v_fract_f32=32 v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37
  v_log_f32=39 v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_not_b32=55
  v_bfrev_b32=56 v_clz_i32_u32=57 v_ctz_i32_b32=58 v_cls_i32=59 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
  v_movreld_b32=66 v_movrels_b32=67 v_movrelsd_b32=68 v_movrelsd_2_b32=72 v_cvt_f32_fp8=108 v_cvt_f32_bf8=109
vop1-dpp8 vdst(1,vgpr) src0(1,vgpr) dpp8 suffixes(_dpp,none) alias
  v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
vop1-dpp8 vdst(1,vgpr) src0(1,vgpr,low) dpp8 suffixes(_dpp,none)
  v_cvt_f32_f16=11 v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1-dpp8 vdst(1,vgpr) src0(1,vgpr,low,half@39) dpp8 suffixes(_dpp,none) true16
  v_cvt_f32_f16=11 v_cvt_i32_i16=106 v_cvt_u32_u16=107
vop1-dpp8 vdst(1,vgpr,low) src0(1,vgpr) dpp8 suffixes(_dpp,none)
  v_cvt_f16_f32=10 v_sat_pk_u8_i16=98
vop1-dpp8 vdst(1,vgpr,low) src0(1,vgpr,low) dpp8 suffixes(_dpp,none)
  v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85 v_rsq_f16=86
  v_log_f16=87 v_exp_f16=88 v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92 v_trunc_f16=93
  v_rndne_f16=94 v_fract_f16=95 v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100 v_not_b16=105
vop1-dpp8 vdst(1,vgpr,low,half@24) src0(1,vgpr) dpp8 suffixes(_dpp,none) true16
  v_cvt_f16_f32=10 v_sat_pk_u8_i16=98
vop1-dpp8 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39) dpp8 suffixes(_dpp,none) true16
  v_mov_b16=28 v_cvt_f16_u16=80 v_cvt_f16_i16=81 v_cvt_u16_f16=82 v_cvt_i16_f16=83 v_rcp_f16=84 v_sqrt_f16=85
  v_rsq_f16=86 v_log_f16=87 v_exp_f16=88 v_frexp_mant_f16=89 v_frexp_exp_i16_f16=90 v_floor_f16=91 v_ceil_f16=92
  v_trunc_f16=93 v_rndne_f16=94 v_fract_f16=95 v_sin_f16=96 v_cos_f16=97 v_cvt_norm_i16_f16=99 v_cvt_norm_u16_f16=100
  v_not_b16=105
vop2 suffixes(none,_e32)
  v_illegal=0
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_fmamk_f32=44
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_fmaak_f32=45
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_lshlrev_b32=24 v_lshrrev_b32=25 v_ashrrev_i32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30
  v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_add_co_ci_u32=32 v_sub_co_ci_u32=33 v_subrev_co_ci_u32=34 v_add_u32=37 v_sub_u32=38 v_subrev_u32=39
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_dx9_zero_f32=7 v_mul_f32=8 v_min_num_f32=21 v_max_num_f32=22
  v_cvt_pk_rtz_f16_f32=47
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none) alias
  v_cndmask_b32=1 v_mul_legacy_f32=7 v_min_f32=21 v_max_f32=22 v_cvt_pkrtz_f16_f32=47
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_cndmask_b32=1
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_add_co_ci_u32=32 v_sub_co_ci_u32=33 v_subrev_co_ci_u32=34
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_fmac_f32=43
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16splat,inline,literal) src1(1,vgpr) suffixes(none,_e32)
  v_pk_fmac_f16=60
vop2 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,f16,inline,literal) constant(1,f16,literal) src1(1,vgpr,low) suffixes(none,_e32)
  v_fmamk_f16=55
vop2 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,f16,inline,literal) src1(1,vgpr,low) constant(1,f16,literal) suffixes(none,_e32)
  v_fmaak_f16=56
vop2 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,f16,inline,literal,fold) src1(1,vgpr,low) suffixes(_e32,none)
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_ldexp_f16=59
vop2 vdst(1,vgpr,low) src0(1,vgpr,low,scalar,f16,inline,literal,fold) src1(1,vgpr,low) suffixes(_e32,none) alias
  v_min_f16=48 v_max_f16=49
vop2 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,f16,inline,literal) constant(1,f16,literal) src1(1,vgpr,low,half@16) suffixes(none,_e32) true16
  v_fmamk_f16=55
vop2 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,f16,inline,literal) src1(1,vgpr,low,half@16) constant(1,f16,literal) suffixes(none,_e32) true16
  v_fmaak_f16=56
vop2 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias true16
  v_min_f16=48 v_max_f16=49
vop2 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_ldexp_f16=59
vop2 vdst(1,vgpr,low,half@24,inout) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_fmac_f16=54
vop2 vdst(1,vgpr,low,inout) src0(1,vgpr,low,scalar,f16,inline,literal,fold) src1(1,vgpr,low) suffixes(_e32,none)
  v_fmac_f16=54
vop2 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(2,vgpr) suffixes(_e32,none)
  v_lshlrev_b64=31
vop2 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_add_f64=2 v_mul_f64=6 v_min_num_f64=13 v_max_num_f64=14
vop2 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none) alias
  v_min_f64=13 v_max_f64=14
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_lshlrev_b32=24 v_lshrrev_b32=25 v_ashrrev_i32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_xnor_b32=30
  v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias
  v_add_co_ci_u32=32 v_sub_co_ci_u32=33 v_subrev_co_ci_u32=34 v_add_u32=37 v_sub_u32=38 v_subrev_u32=39
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_dx9_zero_f32=7 v_mul_f32=8 v_min_num_f32=21 v_max_num_f32=22
  v_cvt_pk_rtz_f16_f32=47
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias
  v_cndmask_b32=1 v_mul_legacy_f32=7 v_min_f32=21 v_max_f32=22 v_cvt_pkrtz_f16_f32=47
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) vcc(in) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_cndmask_b32=1
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_add_co_ci_u32=32 v_sub_co_ci_u32=33 v_subrev_co_ci_u32=34
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_fmac_f32=43
vop2-dpp vdst(1,vgpr,low) src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_ldexp_f16=59
vop2-dpp vdst(1,vgpr,low) src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53
vop2-dpp vdst(1,vgpr,low) src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias
  v_min_f16=48 v_max_f16=49
vop2-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_ldexp_f16=59
vop2-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) alias true16
  v_min_f16=48 v_max_f16=49
vop2-dpp vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53
vop2-dpp vdst(1,vgpr,low,half@24,inout) src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none) true16
  v_fmac_f16=54
vop2-dpp vdst(1,vgpr,low,inout) src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(_dpp,none)
  v_fmac_f16=54
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_add_f32=3 v_sub_f32=4 v_subrev_f32=5 v_mul_dx9_zero_f32=7 v_mul_f32=8 v_mul_i32_i24=9 v_mul_hi_i32_i24=10
  v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19 v_max_u32=20 v_min_num_f32=21
  v_max_num_f32=22 v_lshlrev_b32=24 v_lshrrev_b32=25 v_ashrrev_i32=26 v_and_b32=27 v_or_b32=28 v_xor_b32=29
  v_xnor_b32=30 v_add_nc_u32=37 v_sub_nc_u32=38 v_subrev_nc_u32=39 v_cvt_pk_rtz_f16_f32=47
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none) alias
  v_cndmask_b32=1 v_mul_legacy_f32=7 v_min_f32=21 v_max_f32=22 v_add_co_ci_u32=32 v_sub_co_ci_u32=33
  v_subrev_co_ci_u32=34 v_add_u32=37 v_sub_u32=38 v_subrev_u32=39 v_cvt_pkrtz_f16_f32=47
vop2-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp8 suffixes(_dpp,none)
  v_cndmask_b32=1
vop2-dpp8 vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp8 suffixes(_dpp,none)
  v_add_co_ci_u32=32 v_sub_co_ci_u32=33 v_subrev_co_ci_u32=34
vop2-dpp8 vdst(1,vgpr,inout) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(_dpp,none)
  v_fmac_f32=43
vop2-dpp8 vdst(1,vgpr,low) src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(_dpp,none)
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_ldexp_f16=59
vop2-dpp8 vdst(1,vgpr,low) src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(_dpp,none) alias
  v_min_f16=48 v_max_f16=49
vop2-dpp8 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(_dpp,none) alias true16
  v_min_f16=48 v_max_f16=49
vop2-dpp8 vdst(1,vgpr,low,half@24) src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(_dpp,none) true16
  v_min_num_f16=48 v_max_num_f16=49 v_add_f16=50 v_sub_f16=51 v_subrev_f16=52 v_mul_f16=53 v_ldexp_f16=59
vop2-dpp8 vdst(1,vgpr,low,half@24,inout) src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(_dpp,none) true16
  v_fmac_f16=54
vop2-dpp8 vdst(1,vgpr,low,inout) src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(_dpp,none)
  v_fmac_f16=54
vop3 src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) fixed(0x7e,0) suffixes(_e64,none) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3 src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) fixed(0x7e,0) suffixes(_e64,none) true16
  v_cmpx_class_f16=253
vop3 src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) op_sel(2,11,12,ignored,ignored) fixed(0x7e,0) suffixes(_e64,none) true16
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3 src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158
vop3 src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f32=254
vop3 src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196 v_cmpx_ne_i32=197 v_cmpx_ge_i32=198
  v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204 v_cmpx_ne_u32=205 v_cmpx_ge_u32=206
vop3 src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3 src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f16=253
vop3 src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3 src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_class_f64=255
vop3 src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_f64=161 v_cmpx_eq_f64=162 v_cmpx_le_f64=163 v_cmpx_gt_f64=164 v_cmpx_lg_f64=165 v_cmpx_ge_f64=166
  v_cmpx_o_f64=167 v_cmpx_u_f64=168 v_cmpx_nge_f64=169 v_cmpx_nlg_f64=170 v_cmpx_ngt_f64=171 v_cmpx_nle_f64=172
  v_cmpx_neq_f64=173 v_cmpx_nlt_f64=174
vop3 src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) fixed(0x7e,0) suffixes(_e64,none)
  v_cmpx_lt_i64=209 v_cmpx_eq_i64=210 v_cmpx_le_i64=211 v_cmpx_gt_i64=212 v_cmpx_ne_i64=213 v_cmpx_ge_i64=214
  v_cmpx_lt_u64=217 v_cmpx_eq_u64=218 v_cmpx_le_u64=219 v_cmpx_gt_u64=220 v_cmpx_ne_u64=221 v_cmpx_ge_u64=222
vop3 suffixes(none,_e64)
  v_nop=384 v_pipeflush=411
vop3 vdst(1,scalar,-exec,-exec_hi,-aperture) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(none,_e64)
  v_s_exp_f32=640 v_s_log_f32=642 v_s_rcp_f32=644 v_s_rsq_f32=646 v_s_sqrt_f32=648
vop3 vdst(1,scalar,-exec,-exec_hi,-aperture) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(none,_e64)
  v_s_exp_f16=641 v_s_log_f16=643 v_s_rcp_f16=645 v_s_rsq_f16=647 v_s_sqrt_f16=649
vop3 vdst(1,scalar,-m0,-aperture) src0(1,vgpr) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=864
vop3 vdst(1,vgpr) src0(1,vgpr) src1(1,scalar,b32,inline,literal,symbol) src2(1,scalar,b32,inline,literal,symbol) op_sel(2,11,12,zero,zero) suffixes(none,_e64)
  v_permlane16_b32=603 v_permlanex16_b32=604
vop3 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) op_sel(2,11,12,zero,zero) suffixes(none,_e64)
  v_permlane16_var_b32=783 v_permlanex16_var_b32=784
vop3 vdst(1,vgpr) src0(1,vgpr) suffixes(_e64,none)
  v_movrels_b32=451 v_movrelsd_b32=452 v_movrelsd_2_b32=456
vop3 vdst(1,vgpr) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_cvt_f32_f16=395
vop3 vdst(1,vgpr) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64) alias true16
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3 vdst(1,vgpr) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64) true16
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3 vdst(1,vgpr) src0(1,vgpr,half@11,scalar,i16,inline,literal) op_sel(2,11,14,ignored,ignored) suffixes(_e64,none) true16
  v_cvt_i32_i16=490 v_cvt_u32_u16=491
vop3 vdst(1,vgpr) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64) true16
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_u32_f32=391 v_cvt_i32_f32=392 v_cvt_f16_f32=394 v_fract_f32=416 v_trunc_f32=417 v_ceil_f32=418 v_rndne_f32=419
  v_floor_f32=420 v_exp_f32=421 v_log_f32=423 v_rcp_f32=426 v_rcp_iflag_f32=427 v_rsq_f32=430 v_sqrt_f32=435
  v_sin_f32=437 v_cos_f32=438 v_frexp_mant_f32=448
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) clamp(15) suffixes(_e64,none)
  v_cvt_nearest_i32_f32=396 v_cvt_floor_i32_f32=397 v_frexp_exp_i32_f32=447
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) clamp(15) suffixes(_e64,none) alias
  v_cvt_rpi_i32_f32=396 v_cvt_flr_i32_f32=397
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_add_f32=259 v_sub_f32=260 v_subrev_f32=261 v_mul_dx9_zero_f32=263 v_mul_f32=264 v_min_num_f32=277
  v_max_num_f32=278 v_cvt_pk_rtz_f16_f32=303
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none) alias
  v_mul_legacy_f32=263 v_min_f32=277 v_max_f32=278 v_cvt_pkrtz_f16_f32=303
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(none,_e64)
  v_minimum_f32=869 v_maximum_f32=870
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(none,_e64)
  v_cvt_pk_i16_f32=774 v_cvt_pk_u16_f32=775 v_cvt_pk_norm_i16_f32=801 v_cvt_pk_norm_u16_f32=802
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(none,_e64) alias
  v_cvt_pknorm_i16_f32=801 v_cvt_pknorm_u16_f32=802
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) suffixes(none,_e64)
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(1) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=567
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_fma_dx9_zero_f32=521 v_cubeid_f32=524 v_cubesc_f32=525 v_cubetc_f32=526 v_cubema_f32=527 v_fma_f32=531
  v_mullit_f32=536 v_div_fixup_f32=551 v_min3_num_f32=553 v_max3_num_f32=554 v_minimum3_f32=557 v_maximum3_f32=558
  v_med3_num_f32=561 v_minmax_num_f32=616 v_maxmin_num_f32=617 v_minimummaximum_f32=620 v_maximumminimum_f32=621
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64) alias
  v_fma_legacy_f32=521 v_min3_f32=553 v_max3_f32=554 v_med3_f32=561 v_minmax_f32=616 v_maxmin_f32=617
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) byte_sel(13,14) suffixes(none,_e64)
  v_cvt_sr_fp8_f32=875 v_cvt_sr_bf8_f32=876
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(none,_e64)
  v_ldexp_f32=796
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) bus(2) suffixes(none,_e64)
  v_cvt_pk_u8_f32=550
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) byte_sel(12,11) suffixes(_e64,none)
  v_cvt_f32_fp8=492 v_cvt_f32_bf8=493
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=389 v_cvt_f32_u32=390 v_cvt_off_f32_i4=398 v_cvt_f32_ubyte0=401 v_cvt_f32_ubyte1=402
  v_cvt_f32_ubyte2=403 v_cvt_f32_ubyte3=404
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(_e64,none)
  v_mul_i32_i24=265 v_mul_u32_u24=267 v_add_nc_u32=293 v_sub_nc_u32=294 v_subrev_nc_u32=295
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(_e64,none) alias
  v_add_u32=293 v_sub_u32=294 v_subrev_u32=295
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_sub_nc_i32=805 v_add_nc_i32=806
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64) alias
  v_sub_i32=805 v_add_i32=806
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,half@13,scalar,i16,inline,literal) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64) true16
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) bus(2) suffixes(none,_e64)
  v_bfe_u32=528 v_bfe_i32=529 v_bfi_b32=530 v_lerp_u8=533 v_min3_i32=538 v_min3_u32=539 v_max3_i32=541 v_max3_u32=542
  v_med3_i32=544 v_med3_u32=545 v_xor3_b32=576 v_perm_b32=580 v_xad_u32=581 v_lshl_add_u32=582 v_add_lshl_u32=583
  v_add3_u32=597 v_lshl_or_b32=598 v_and_or_b32=599 v_or3_b32=600 v_maxmin_u32=610 v_minmax_u32=611 v_maxmin_i32=612
  v_minmax_i32=613
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) bus(2) suffixes(none,_e64) alias
  v_xor_add_u32=581 v_add3_nc_u32=597
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_i32_i24=522 v_mad_u32_u24=523 v_sad_u8=546 v_sad_hi_u8=547 v_sad_u16=548 v_sad_u32=549 v_msad_u8=569
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,i16,inline,literal) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_mul_hi_i32_i24=266 v_mul_hi_u32_u24=268 v_min_i32=273 v_max_i32=274 v_min_u32=275 v_max_u32=276 v_lshlrev_b32=280
  v_lshrrev_b32=281 v_ashrrev_i32=282 v_and_b32=283 v_or_b32=284 v_xor_b32=285 v_xnor_b32=286
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(none,_e64)
  v_bfm_b32=797 v_bcnt_u32_b32=798 v_mbcnt_lo_u32_b32=799 v_mbcnt_hi_u32_b32=800 v_cvt_pk_u16_u32=803
  v_cvt_pk_i16_i32=804 v_mul_lo_u32=812 v_mul_hi_u32=813 v_mul_hi_i32=814
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_mov_b32=385 v_not_b32=439 v_bfrev_b32=440 v_clz_i32_u32=441 v_ctz_i32_b32=442 v_cls_i32=443 v_movreld_b32=450
  v_sat_pk_u8_i16=482
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none) alias
  v_ffbh_u32=441 v_ffbl_b32=442 v_ffbh_i32=443
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,bf16x2,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,bf16,inline,literal,neg@63,abs@10) op_sel(4,zero,zero,13,14) bus(2) suffixes(none,_e64)
  v_dot2_bf16_bf16=615
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_f16=395 v_cvt_u16_f16=466 v_cvt_i16_f16=467 v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471
  v_exp_f16=472 v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474 v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477
  v_rndne_f16=478 v_fract_f16=479 v_sin_f16=480 v_cos_f16=481 v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_ldexp_f16=315
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none) alias
  v_min_f16=304 v_max_f16=305
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) suffixes(none,_e64)
  v_minimum_f16=871 v_maximum_f16=872
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64)
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64) alias
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(2) suffixes(none,_e64) alias
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16x2,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,zero,zero,13,14) bus(2) suffixes(none,_e64)
  v_dot2_f16_f16=614
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64)
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) src2(1,vgpr,scalar,i16,inline,literal) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) suffixes(none,_e64)
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal) suffixes(_e64,none)
  v_not_b16=489 v_cvt_i32_i16=490 v_cvt_u32_u16=491
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=387 v_cvt_f32_f64=399 v_cvt_u32_f64=405 v_frexp_exp_i32_f64=444
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_cvt_u16_f16=466 v_cvt_i16_f16=467 v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471 v_exp_f16=472
  v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474 v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477 v_rndne_f16=478
  v_fract_f16=479 v_sin_f16=480 v_cos_f16=481 v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,foldSext) op_sel(3,11,12,14,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_ldexp_f16=315
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) suffixes(_e64,none) alias true16
  v_min_f16=304 v_max_f16=305
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) suffixes(none,_e64) true16
  v_minimum_f16=871 v_maximum_f16=872
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(2) suffixes(none,_e64) alias true16
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) bus(2) suffixes(none,_e64) true16
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal) op_sel(2,11,14,ignored,ignored) suffixes(_e64,none) true16
  v_mov_b16=412 v_not_b16=489
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) op_sel(3,11,12,14,ignored) clamp(15) suffixes(none,_e64) true16
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) op_sel(3,11,12,14,ignored) suffixes(none,_e64) true16
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) src2(1,vgpr,half@13,scalar,i16,inline,literal) op_sel(4,11,12,13,14) clamp(15) bus(2) suffixes(none,_e64) true16
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) suffixes(_e64,none) true16
  v_cvt_f16_f32=394
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) op_sel(3,11,12,14,ignored) suffixes(none,_e64) true16
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(2,11,14,ignored,ignored) suffixes(_e64,none) true16
  v_sat_pk_u8_i16=482
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,scalar,bf16x2,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,bf16x2,inline,literal,neg@62,abs@9) src2(1,vgpr,half@13,scalar,bf16,inline,literal,neg@63,abs@10) op_sel(4,zero,zero,13,14) bus(2) suffixes(none,_e64) true16
  v_dot2_bf16_bf16=615
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,scalar,f16x2,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16x2,inline,literal,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,literal,neg@63,abs@10) op_sel(4,zero,zero,13,14) bus(2) suffixes(none,_e64) true16
  v_dot2_f16_f16=614
vop3 vdst(1,vgpr,half@14,inout) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(4,11,12,14,14) clamp(15) omod(59) suffixes(_e64,none) true16
  v_fmac_f16=310
vop3 vdst(1,vgpr,inout) src0(1,scalar,b32,inline,literal,symbol) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_writelane_b32=865
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_fmac_f32=299
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_fmac_f16=310
vop3 vdst(2,vgpr) src0(1,vgpr,half@11,scalar,f16,inline,literal,foldSext) op_sel(2,11,14,ignored,ignored) suffixes(_e64,none) true16
  v_cvt_pk_f32_fp8=494 v_cvt_pk_f32_bf8=495
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_f32=400
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f64_i32=388 v_cvt_f64_u32=406
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(2,vgpr,scalar,i64,inline,literal) bus(1) suffixes(_e64,none)
  v_lshlrev_b64=287
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(2,vgpr,scalar,i64,inline,literal) bus(1) suffixes(none,_e64)
  v_lshrrev_b64=829 v_ashrrev_i64=830
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,f16,inline,literal,foldSext) op_sel(2,11,14,ignored,ignored) suffixes(_e64,none)
  v_cvt_pk_f32_fp8=494 v_cvt_pk_f32_bf8=495
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_trunc_f64=407 v_ceil_f64=408 v_rndne_f64=409 v_floor_f64=410 v_rcp_f64=431 v_rsq_f64=433 v_sqrt_f64=436
  v_frexp_mant_f64=445 v_fract_f64=446
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) omod(59) suffixes(none,_e64)
  v_ldexp_f64=811 v_trig_preop_f64=815
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none)
  v_add_f64=258 v_mul_f64=262 v_min_num_f64=269 v_max_num_f64=270
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(_e64,none) alias
  v_min_f64=269 v_max_f64=270
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) omod(59) suffixes(none,_e64)
  v_minimum_f64=833 v_maximum_f64=834
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(1,vcc) readsVcc suffixes(none,_e64)
  v_div_fmas_f64=568
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,literal,neg@63,abs@10) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_fma_f64=532 v_div_fixup_f64=552
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,i64,inline,literal) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_qsad_pk_u16_u8=570 v_mqsad_pk_u16_u8=571
vop3 vdst(4,vgpr) src0(2,vgpr,scalar,i64,inline,literal) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(4,vgpr) clamp(15) suffixes(none,_e64)
  v_mqsad_u32_u8=573
vop3-dpp src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196 v_cmpx_ne_i32=197 v_cmpx_ge_i32=198
  v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204 v_cmpx_ne_u32=205 v_cmpx_ge_u32=206
vop3-dpp src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3-dpp src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3-dpp src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3-dpp src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_class_f16=253
vop3-dpp src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_class_f32=254
vop3-dpp src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158
vop3-dpp src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3-dpp src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp bound_ctrl(83) fi(82) fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_class_f16=253
vop3-dpp vdst(1,vgpr) src0(1,vgpr) byte_sel(12,11) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_f32_fp8=492 v_cvt_f32_bf8=493
vop3-dpp vdst(1,vgpr) src0(1,vgpr) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_f32_i32=389 v_cvt_f32_u32=390 v_cvt_off_f32_i4=398 v_cvt_f32_ubyte0=401 v_cvt_f32_ubyte1=402
  v_cvt_f32_ubyte2=403 v_cvt_f32_ubyte3=404 v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mov_b32=385 v_not_b32=439 v_bfrev_b32=440 v_clz_i32_u32=441 v_ctz_i32_b32=442 v_cls_i32=443 v_movreld_b32=450
  v_movrels_b32=451 v_movrelsd_b32=452 v_movrelsd_2_b32=456 v_sat_pk_u8_i16=482 v_not_b16=489 v_cvt_i32_i16=490
  v_cvt_u32_u16=491
vop3-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_ffbh_u32=441 v_ffbl_b32=442 v_ffbh_i32=443
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mul_i32_i24=265 v_mul_u32_u24=267 v_add_nc_u32=293 v_sub_nc_u32=294 v_subrev_nc_u32=295 v_sub_nc_i32=805
  v_add_nc_i32=806
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_add_u32=293 v_sub_u32=294 v_subrev_u32=295 v_sub_i32=805 v_add_i32=806
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mul_hi_i32_i24=266 v_mul_hi_u32_u24=268 v_min_i32=273 v_max_i32=274 v_min_u32=275 v_max_u32=276 v_lshlrev_b32=280
  v_lshrrev_b32=281 v_ashrrev_i32=282 v_and_b32=283 v_or_b32=284 v_xor_b32=285 v_xnor_b32=286 v_bfm_b32=797
  v_bcnt_u32_b32=798 v_mbcnt_lo_u32_b32=799 v_mbcnt_hi_u32_b32=800 v_cvt_pk_u16_u32=803 v_cvt_pk_i16_i32=804
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,half@13,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mad_i32_i24=522 v_mad_u32_u24=523 v_sad_u8=546 v_sad_hi_u8=547 v_sad_u16=548 v_sad_u32=549 v_msad_u8=569
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_bfe_u32=528 v_bfe_i32=529 v_bfi_b32=530 v_lerp_u8=533 v_min3_i32=538 v_min3_u32=539 v_max3_i32=541 v_max3_u32=542
  v_med3_i32=544 v_med3_u32=545 v_xor3_b32=576 v_perm_b32=580 v_xad_u32=581 v_lshl_add_u32=582 v_add_lshl_u32=583
  v_add3_u32=597 v_lshl_or_b32=598 v_and_or_b32=599 v_or3_b32=600 v_maxmin_u32=610 v_minmax_u32=611 v_maxmin_i32=612
  v_minmax_i32=613
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_xor_add_u32=581 v_add3_nc_u32=597
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3-dpp vdst(1,vgpr) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_i32_i16=490 v_cvt_u32_u16=491
vop3-dpp vdst(1,vgpr) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3-dpp vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_f32_f16=395
vop3-dpp vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias true16
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3-dpp vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_nearest_i32_f32=396 v_cvt_floor_i32_f32=397 v_frexp_exp_i32_f32=447
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_cvt_rpi_i32_f32=396 v_cvt_flr_i32_f32=397
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_u32_f32=391 v_cvt_i32_f32=392 v_cvt_f16_f32=394 v_cvt_f32_f16=395 v_fract_f32=416 v_trunc_f32=417
  v_ceil_f32=418 v_rndne_f32=419 v_floor_f32=420 v_exp_f32=421 v_log_f32=423 v_rcp_f32=426 v_rcp_iflag_f32=427
  v_rsq_f32=430 v_sqrt_f32=435 v_sin_f32=437 v_cos_f32=438 v_frexp_mant_f32=448 v_cvt_u16_f16=466 v_cvt_i16_f16=467
  v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471 v_exp_f16=472 v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474
  v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477 v_rndne_f16=478 v_fract_f16=479 v_sin_f16=480 v_cos_f16=481
  v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) byte_sel(13,14) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_sr_fp8_f32=875 v_cvt_sr_bf8_f32=876
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_ldexp_f32=796
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_pk_u8_f32=550
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_pk_i16_f32=774 v_cvt_pk_u16_f32=775 v_cvt_pk_norm_i16_f32=801 v_cvt_pk_norm_u16_f32=802
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_cvt_pknorm_i16_f32=801 v_cvt_pknorm_u16_f32=802
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_f32=259 v_sub_f32=260 v_subrev_f32=261 v_mul_dx9_zero_f32=263 v_mul_f32=264 v_min_num_f32=277
  v_max_num_f32=278 v_cvt_pk_rtz_f16_f32=303 v_minimum_f32=869 v_maximum_f32=870
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_mul_legacy_f32=263 v_min_f32=277 v_max_f32=278 v_cvt_pkrtz_f16_f32=303
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cubeid_f32=524 v_cubesc_f32=525 v_cubetc_f32=526 v_cubema_f32=527 v_fma_f32=531 v_mullit_f32=536
  v_min3_num_f32=553 v_max3_num_f32=554 v_minimum3_f32=557 v_maximum3_f32=558 v_med3_num_f32=561 v_minmax_num_f32=616
  v_maxmin_num_f32=617 v_minimummaximum_f32=620 v_maximumminimum_f32=621
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_min3_f32=553 v_max3_f32=554 v_med3_f32=561 v_minmax_f32=616 v_maxmin_f32=617
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_min_f16=304 v_max_f16=305
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_minimum_f16=871 v_maximum_f16=872
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,-inverseTwoPi,foldSext) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_ldexp_f16=315
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_dot2_f16_f16=614
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,scalar,i16float,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_dot2_bf16_bf16=615
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr) op_sel(2,11,14,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_sat_pk_u8_i16=482
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_mov_b16=412 v_not_b16=489
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,half@13,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_u16_f16=466 v_cvt_i16_f16=467 v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471 v_exp_f16=472
  v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474 v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477 v_rndne_f16=478
  v_fract_f16=479 v_sin_f16=480 v_cos_f16=481 v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias true16
  v_min_f16=304 v_max_f16=305
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309 v_minimum_f16=871
  v_maximum_f16=872
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) alias true16
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16float,inline,-inverseTwoPi,foldSext) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_ldexp_f16=315
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_f16_f32=394
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_dot2_f16_f16=614
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,i16float,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_dot2_bf16_bf16=615
vop3-dpp vdst(1,vgpr,half@14,inout) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(4,11,12,14,14) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_fmac_f16=310
vop3-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_fmac_f32=299
vop3-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_fmac_f16=310
vop3-dpp8 src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196 v_cmpx_ne_i32=197 v_cmpx_ge_i32=198
  v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204 v_cmpx_ne_u32=205 v_cmpx_ge_u32=206
vop3-dpp8 src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3-dpp8 src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vop3-dpp8 src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3-dpp8 src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none) true16
  v_cmpx_class_f16=253
vop3-dpp8 src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_class_f32=254
vop3-dpp8 src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158
vop3-dpp8 src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142
vop3-dpp8 src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp8 fixed(0x7e,0,0) suffixes(_e64_dpp,none)
  v_cmpx_class_f16=253
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) byte_sel(12,11) dpp8 suffixes(_e64_dpp,none)
  v_cvt_f32_fp8=492 v_cvt_f32_bf8=493
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_cvt_f32_i32=389 v_cvt_f32_u32=390 v_cvt_off_f32_i4=398 v_cvt_f32_ubyte0=401 v_cvt_f32_ubyte1=402
  v_cvt_f32_ubyte2=403 v_cvt_f32_ubyte3=404 v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) dpp8 suffixes(_e64_dpp,none)
  v_mov_b32=385 v_not_b32=439 v_bfrev_b32=440 v_clz_i32_u32=441 v_ctz_i32_b32=442 v_cls_i32=443 v_movreld_b32=450
  v_movrels_b32=451 v_movrelsd_b32=452 v_movrelsd_2_b32=456 v_sat_pk_u8_i16=482 v_not_b16=489 v_cvt_i32_i16=490
  v_cvt_u32_u16=491
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) dpp8 suffixes(_e64_dpp,none) alias
  v_ffbh_u32=441 v_ffbl_b32=442 v_ffbh_i32=443
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_mul_i32_i24=265 v_mul_u32_u24=267 v_add_nc_u32=293 v_sub_nc_u32=294 v_subrev_nc_u32=295 v_sub_nc_i32=805
  v_add_nc_i32=806
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none) alias
  v_add_u32=293 v_sub_u32=294 v_subrev_u32=295 v_sub_i32=805 v_add_i32=806
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_mul_hi_i32_i24=266 v_mul_hi_u32_u24=268 v_min_i32=273 v_max_i32=274 v_min_u32=275 v_max_u32=276 v_lshlrev_b32=280
  v_lshrrev_b32=281 v_ashrrev_i32=282 v_and_b32=283 v_or_b32=284 v_xor_b32=285 v_xnor_b32=286 v_bfm_b32=797
  v_bcnt_u32_b32=798 v_mbcnt_lo_u32_b32=799 v_mbcnt_hi_u32_b32=800 v_cvt_pk_u16_u32=803 v_cvt_pk_i16_i32=804
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,half@13,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_mad_i32_i24=522 v_mad_u32_u24=523 v_sad_u8=546 v_sad_hi_u8=547 v_sad_u16=548 v_sad_u32=549 v_msad_u8=569
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_bfe_u32=528 v_bfe_i32=529 v_bfi_b32=530 v_lerp_u8=533 v_min3_i32=538 v_min3_u32=539 v_max3_i32=541 v_max3_u32=542
  v_med3_i32=544 v_med3_u32=545 v_xor3_b32=576 v_perm_b32=580 v_xad_u32=581 v_lshl_add_u32=582 v_add_lshl_u32=583
  v_add3_u32=597 v_lshl_or_b32=598 v_and_or_b32=599 v_or3_b32=600 v_maxmin_u32=610 v_minmax_u32=611 v_maxmin_i32=612
  v_minmax_i32=613
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none) alias
  v_xor_add_u32=581 v_add3_nc_u32=597
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_alignbit_b32=534 v_alignbyte_b32=535
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp8 suffixes(_e64_dpp,none)
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_i32_i16=490 v_cvt_u32_u16=491
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,scalar,b32,inline) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_mad_u32_u16=601 v_mad_i32_i16=602
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_f32_f16=395
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) alias true16
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cvt_nearest_i32_f32=396 v_cvt_floor_i32_f32=397 v_frexp_exp_i32_f32=447
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) dpp8 suffixes(_e64_dpp,none) alias
  v_cvt_rpi_i32_f32=396 v_cvt_flr_i32_f32=397
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_cvt_u32_f32=391 v_cvt_i32_f32=392 v_cvt_f16_f32=394 v_cvt_f32_f16=395 v_fract_f32=416 v_trunc_f32=417
  v_ceil_f32=418 v_rndne_f32=419 v_floor_f32=420 v_exp_f32=421 v_log_f32=423 v_rcp_f32=426 v_rcp_iflag_f32=427
  v_rsq_f32=430 v_sqrt_f32=435 v_sin_f32=437 v_cos_f32=438 v_frexp_mant_f32=448 v_cvt_u16_f16=466 v_cvt_i16_f16=467
  v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471 v_exp_f16=472 v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474
  v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477 v_rndne_f16=478 v_fract_f16=479 v_sin_f16=480 v_cos_f16=481
  v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) byte_sel(13,14) dpp8 suffixes(_e64_dpp,none)
  v_cvt_sr_fp8_f32=875 v_cvt_sr_bf8_f32=876
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_ldexp_f32=796
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cvt_pk_u8_f32=550
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cvt_pk_i16_f32=774 v_cvt_pk_u16_f32=775 v_cvt_pk_norm_i16_f32=801 v_cvt_pk_norm_u16_f32=802
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none) alias
  v_cvt_pknorm_i16_f32=801 v_cvt_pknorm_u16_f32=802
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_add_f32=259 v_sub_f32=260 v_subrev_f32=261 v_mul_dx9_zero_f32=263 v_mul_f32=264 v_min_num_f32=277
  v_max_num_f32=278 v_cvt_pk_rtz_f16_f32=303 v_minimum_f32=869 v_maximum_f32=870
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias
  v_mul_legacy_f32=263 v_min_f32=277 v_max_f32=278 v_cvt_pkrtz_f16_f32=303
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) dpp8 suffixes(_e64_dpp,none)
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_cubeid_f32=524 v_cubesc_f32=525 v_cubetc_f32=526 v_cubema_f32=527 v_fma_f32=531 v_mullit_f32=536
  v_min3_num_f32=553 v_max3_num_f32=554 v_minimum3_f32=557 v_maximum3_f32=558 v_med3_num_f32=561 v_minmax_num_f32=616
  v_maxmin_num_f32=617 v_minimummaximum_f32=620 v_maximumminimum_f32=621
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias
  v_min3_f32=553 v_max3_f32=554 v_med3_f32=561 v_minmax_f32=616 v_maxmin_f32=617
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias
  v_min_f16=304 v_max_f16=305
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_pack_b32_f16=785 v_cvt_pk_norm_i16_f16=786 v_cvt_pk_norm_u16_f16=787
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) alias
  v_cvt_pknorm_i16_f16=786 v_cvt_pknorm_u16_f16=787
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_minimum_f16=871 v_maximum_f16=872
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,-inverseTwoPi,foldSext) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_ldexp_f16=315
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp8 suffixes(_e64_dpp,none)
  v_dot2_f16_f16=614
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,scalar,i16float,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp8 suffixes(_e64_dpp,none)
  v_dot2_bf16_bf16=615
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr) op_sel(2,11,14,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_sat_pk_u8_i16=482
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_f16_u16=464 v_cvt_f16_i16=465
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11) op_sel(2,11,14,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_mov_b16=412 v_not_b16=489
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_add_nc_u16=771 v_sub_nc_u16=772 v_add_nc_i16=781 v_sub_nc_i16=782
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(3,11,12,14,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_mul_lo_u16=773 v_max_u16=777 v_max_i16=778 v_min_u16=779 v_min_i16=780 v_lshlrev_b16=824 v_lshrrev_b16=825
  v_ashrrev_i16=826 v_and_b16=866 v_or_b16=867 v_xor_b16=868
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) src2(1,vgpr,half@13,scalar,i16,inline,-inverseTwoPi) op_sel(4,11,12,13,14) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_mad_u16=577 v_min3_i16=586 v_min3_u16=587 v_max3_i16=589 v_max3_u16=590 v_med3_i16=592 v_med3_u16=593
  v_mad_i16=595
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_u16_f16=466 v_cvt_i16_f16=467 v_rcp_f16=468 v_sqrt_f16=469 v_rsq_f16=470 v_log_f16=471 v_exp_f16=472
  v_frexp_mant_f16=473 v_frexp_exp_i16_f16=474 v_floor_f16=475 v_ceil_f16=476 v_trunc_f16=477 v_rndne_f16=478
  v_fract_f16=479 v_sin_f16=480 v_cos_f16=481 v_cvt_norm_i16_f16=483 v_cvt_norm_u16_f16=484
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias true16
  v_min_f16=304 v_max_f16=305
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_min_num_f16=304 v_max_num_f16=305 v_add_f16=306 v_sub_f16=307 v_subrev_f16=308 v_mul_f16=309 v_minimum_f16=871
  v_maximum_f16=872
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) alias true16
  v_min3_f16=555 v_max3_f16=556 v_med3_f16=562 v_minmax_f16=618 v_maxmin_f16=619
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,11,12,13,14) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_min3_num_f16=555 v_max3_num_f16=556 v_minimum3_f16=559 v_maximum3_f16=560 v_med3_num_f16=562 v_fma_f16=584
  v_div_fixup_f16=596 v_minmax_num_f16=618 v_maxmin_num_f16=619 v_minimummaximum_f16=622 v_maximumminimum_f16=623
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16float,inline,-inverseTwoPi,foldSext) op_sel(3,11,12,14,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_ldexp_f16=315
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) op_sel(2,11,14,ignored,ignored) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_f16_f32=394
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) op_sel(3,11,12,14,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cvt_pk_fp8_f32=873 v_cvt_pk_bf8_f32=874
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,f16,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp8 suffixes(_e64_dpp,none) true16
  v_dot2_f16_f16=614
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16float,inline,neg@62,abs@9) src2(1,vgpr,half@13,scalar,i16float,inline,neg@63,abs@10) op_sel(4,zero,zero,13,14) dpp8 suffixes(_e64_dpp,none) true16
  v_dot2_bf16_bf16=615
vop3-dpp8 vdst(1,vgpr,half@14,inout) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(4,11,12,14,14) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none) true16
  v_fmac_f16=310
vop3-dpp8 vdst(1,vgpr,inout) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_fmac_f32=299
vop3-dpp8 vdst(1,vgpr,inout) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) dpp8 suffixes(_e64_dpp,none)
  v_fmac_f16=310
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mul_lo_u16=1 v_pk_add_i16=2 v_pk_sub_i16=3 v_pk_lshlrev_b16=4 v_pk_lshrrev_b16=5 v_pk_ashrrev_i16=6
  v_pk_max_i16=7 v_pk_min_i16=8 v_pk_add_u16=10 v_pk_sub_u16=11 v_pk_max_u16=12 v_pk_min_u16=13
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr,scalar,b32,inline,literal) src2(1,vgpr,scalar,b32,inline,literal) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_mad_i16=0 v_pk_mad_u16=9
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_i32_iu8=22 v_dot4_u32_u8=23 v_dot8_i32_iu4=24 v_dot8_u32_u4=25
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_dot4_i32_i8=22 v_dot8_i32_i4=24
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,vgpr,scalar,b32,inline,literal,symbol) neg_lo(3,zero,zero,63,ignored) neg_hi(3,zero,zero,10,ignored) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot4_f32_fp8_bf8=36 v_dot4_f32_bf8_fp8=37 v_dot4_f32_fp8_fp8=38 v_dot4_f32_bf8_bf8=39
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,bf16x2,inline,literal) src1(1,vgpr,scalar,bf16x2,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_bf16=26
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,literal,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) bus(2) suffixes(none,_e64)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_add_f16=15 v_pk_mul_f16=16 v_pk_min_num_f16=27 v_pk_max_num_f16=28 v_pk_minimum_f16=29 v_pk_maximum_f16=30
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) op_sel(2,11,12,ignored,ignored) op_sel_hi(2,59,60,ignored,ignored) neg_lo(2,61,62,ignored,ignored) neg_hi(2,8,9,ignored,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64) alias
  v_pk_min_f16=27 v_pk_max_f16=28
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) src2(1,vgpr,scalar,b32,inline,literal,symbol) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_dot2_f32_f16=19
vop3p vdst(1,vgpr) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr,scalar,f16x2,inline,literal) src2(1,vgpr,scalar,f16x2,inline,literal) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) bus(2) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_pk_fma_f16=14
vop3p-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) src2(1,vgpr) neg_lo(3,ignored,ignored,63,ignored) neg_hi(3,ignored,ignored,10,ignored) dpp bound_ctrl(83) fi(82) fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot4_f32_fp8_bf8=36 v_dot4_f32_bf8_fp8=37 v_dot4_f32_fp8_fp8=38 v_dot4_f32_bf8_bf8=39
vop3p-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,bf16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) dpp bound_ctrl(83) fi(82) fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot2_f32_bf16=26
vop3p-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) dpp bound_ctrl(83) fi(82) fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot2_f32_f16=19
vop3p-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34
vop3p-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) src2(1,vgpr) neg_lo(3,ignored,ignored,63,ignored) neg_hi(3,ignored,ignored,10,ignored) dpp8 fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot4_f32_fp8_bf8=36 v_dot4_f32_bf8_fp8=37 v_dot4_f32_fp8_fp8=38 v_dot4_f32_bf8_bf8=39
vop3p-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,bf16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) dpp8 fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot2_f32_bf16=26
vop3p-dpp8 vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr,scalar,f16x2,inline) src2(1,vgpr,scalar,b32,inline) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) clamp(15) dpp8 fixed(0x4000,0x18000000,0) suffixes(_e64_dpp,none)
  v_dot2_f32_f16=19
vop3p-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) op_sel(3,11,12,13,ignored) op_sel_hi(3,59,60,14,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_fma_mix_f32=32 v_fma_mixlo_f16=33 v_fma_mixhi_f16=34
vopc src0(1,vgpr,low,half@7,scalar,f16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc src0(1,vgpr,low,half@7,scalar,f16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_class_f16=253
vopc src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_class_f16=253
vopc src0(1,vgpr,low,half@7,scalar,i16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_lt_u16=185 v_cmpx_eq_u16=186
  v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc src0(1,vgpr,low,half@7,scalar,i16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc src0(1,vgpr,low,half@7,scalar,i16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc src0(1,vgpr,low,scalar,f16,inline,literal) src1(1,vgpr,low) suffixes(_e32,none) alias
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc src0(1,vgpr,low,scalar,f16,inline,literal,fold) src1(1,vgpr,low) suffixes(_e32,none)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_class_f16=253
vopc src0(1,vgpr,low,scalar,i16,inline,literal) src1(1,vgpr,low) suffixes(_e32,none)
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc src0(1,vgpr,low,scalar,i16,inline,literal) src1(1,vgpr,low) suffixes(_e32,none) alias
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196 v_cmpx_ne_i32=197 v_cmpx_ge_i32=198
  v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204 v_cmpx_ne_u32=205 v_cmpx_ge_u32=206
vopc src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78 v_cmp_class_f32=126
vopc src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158 v_cmpx_class_f32=254
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f64=127
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38 v_cmp_o_f64=39
  v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45 v_cmp_nlt_f64=46
vopc src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmpx_class_f64=255
vopc src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmpx_lt_f64=161 v_cmpx_eq_f64=162 v_cmpx_le_f64=163 v_cmpx_gt_f64=164 v_cmpx_lg_f64=165 v_cmpx_ge_f64=166
  v_cmpx_o_f64=167 v_cmpx_u_f64=168 v_cmpx_nge_f64=169 v_cmpx_nlg_f64=170 v_cmpx_ngt_f64=171 v_cmpx_nle_f64=172
  v_cmpx_neq_f64=173 v_cmpx_nlt_f64=174
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmpx_lt_i64=209 v_cmpx_eq_i64=210 v_cmpx_le_i64=211 v_cmpx_gt_i64=212 v_cmpx_ne_i64=213 v_cmpx_ge_i64=214
  v_cmpx_lt_u64=217 v_cmpx_eq_u64=218 v_cmpx_le_u64=219 v_cmpx_gt_u64=220 v_cmpx_ne_u64=221 v_cmpx_ge_u64=222
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_lt_i64=81 v_cmp_eq_i64=82 v_cmp_le_i64=83 v_cmp_gt_i64=84 v_cmp_ne_i64=85 v_cmp_ge_i64=86 v_cmp_lt_u64=89
  v_cmp_eq_u64=90 v_cmp_le_u64=91 v_cmp_gt_u64=92 v_cmp_ne_u64=93 v_cmp_ge_u64=94
vopc vcc(out) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc vcc(out) src0(1,vgpr,low,half@7,scalar,f16,inline,literal,fold) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc vcc(out) src0(1,vgpr,low,half@7,scalar,i16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) alias
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc vcc(out) src0(1,vgpr,low,half@7,scalar,i16,inline,literal) src1(1,vgpr,low,half@16) suffixes(_e32,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc vcc(out) src0(1,vgpr,low,scalar,f16,inline,literal,fold) src1(1,vgpr,low) suffixes(_e32,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc vcc(out) src0(1,vgpr,low,scalar,i16,inline,literal) src1(1,vgpr,low) suffixes(_e32,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vopc vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
  v_cmp_class_f32=126
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f64=127
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38 v_cmp_o_f64=39
  v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45 v_cmp_nlt_f64=46
vopc vcc(out) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_lt_i64=81 v_cmp_eq_i64=82 v_cmp_le_i64=83 v_cmp_gt_i64=84 v_cmp_ne_i64=85 v_cmp_ge_i64=86 v_cmp_lt_u64=89
  v_cmp_eq_u64=90 v_cmp_le_u64=91 v_cmp_gt_u64=92 v_cmp_ne_u64=93 v_cmp_ge_u64=94
vopc-dpp src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196 v_cmpx_ne_i32=197 v_cmpx_ge_i32=198
  v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204 v_cmpx_ne_u32=205 v_cmpx_ge_u32=206
vopc-dpp src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) alias
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vopc-dpp src0(1,vgpr,low) src1(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc-dpp src0(1,vgpr,low) src1(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) alias
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc-dpp src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) alias true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc-dpp src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) true16
  v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
vopc-dpp src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_class_f16=253
vopc-dpp src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp(quad_perm,row_shl,row_shr,row_ror,row_share,row_xmask) bound_ctrl(51) fi(50) suffixes(none,_dpp) alias true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc-dpp src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_class_f16=253
vopc-dpp src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp(quad_perm,row_shl,row_shr,row_ror,row_share,row_xmask) bound_ctrl(51) fi(50) suffixes(none,_dpp) alias
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc-dpp src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmpx_class_f32=254
vopc-dpp src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) alias
  v_cmp_class_f32=126
vopc-dpp src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158
vopc-dpp src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp(quad_perm,row_shl,row_shr,row_ror,row_share,row_xmask) bound_ctrl(51) fi(50) suffixes(none,_dpp) alias
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vopc-dpp vcc(out) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vopc-dpp vcc(out) src0(1,vgpr,low) src1(1,vgpr,low) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc-dpp vcc(out) src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vopc-dpp vcc(out) src0(1,vgpr,low,half@39,neg@52,abs@53) src1(1,vgpr,low,half@16,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc-dpp vcc(out) src0(1,vgpr,low,neg@52,abs@53) src1(1,vgpr,low,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_class_f16=125
vopc-dpp vcc(out) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmp_class_f32=126
vopc-dpp vcc(out) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51) fi(50) suffixes(none,_dpp)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vopc-dpp8 src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(none,_dpp)
  v_cmpx_lt_f32=145 v_cmpx_eq_f32=146 v_cmpx_le_f32=147 v_cmpx_gt_f32=148 v_cmpx_lg_f32=149 v_cmpx_ge_f32=150
  v_cmpx_o_f32=151 v_cmpx_u_f32=152 v_cmpx_nge_f32=153 v_cmpx_nlg_f32=154 v_cmpx_ngt_f32=155 v_cmpx_nle_f32=156
  v_cmpx_neq_f32=157 v_cmpx_nlt_f32=158 v_cmpx_lt_i32=193 v_cmpx_eq_i32=194 v_cmpx_le_i32=195 v_cmpx_gt_i32=196
  v_cmpx_ne_i32=197 v_cmpx_ge_i32=198 v_cmpx_lt_u32=201 v_cmpx_eq_u32=202 v_cmpx_le_u32=203 v_cmpx_gt_u32=204
  v_cmpx_ne_u32=205 v_cmpx_ge_u32=206 v_cmpx_class_f32=254
vopc-dpp8 src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(none,_dpp) alias
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78 v_cmp_class_f32=126
vopc-dpp8 src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(none,_dpp)
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180
  v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188
  v_cmpx_ne_u16=189 v_cmpx_ge_u16=190 v_cmpx_class_f16=253
vopc-dpp8 src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(none,_dpp) alias
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62 v_cmp_class_f16=125
vopc-dpp8 src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(none,_dpp) alias true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62 v_cmp_class_f16=125
vopc-dpp8 src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(none,_dpp) true16
  v_cmpx_lt_f16=129 v_cmpx_eq_f16=130 v_cmpx_le_f16=131 v_cmpx_gt_f16=132 v_cmpx_lg_f16=133 v_cmpx_ge_f16=134
  v_cmpx_o_f16=135 v_cmpx_u_f16=136 v_cmpx_nge_f16=137 v_cmpx_nlg_f16=138 v_cmpx_ngt_f16=139 v_cmpx_nle_f16=140
  v_cmpx_neq_f16=141 v_cmpx_nlt_f16=142 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178 v_cmpx_le_i16=179 v_cmpx_gt_i16=180
  v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188
  v_cmpx_ne_u16=189 v_cmpx_ge_u16=190 v_cmpx_class_f16=253
vopc-dpp8 vcc(out) src0(1,vgpr) src1(1,vgpr) dpp8 suffixes(none,_dpp)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78 v_cmp_class_f32=126
vopc-dpp8 vcc(out) src0(1,vgpr,low) src1(1,vgpr,low) dpp8 suffixes(none,_dpp)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62 v_cmp_class_f16=125
vopc-dpp8 vcc(out) src0(1,vgpr,low,half@39) src1(1,vgpr,low,half@16) dpp8 suffixes(none,_dpp) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62 v_cmp_class_f16=125

@ gfx1200/32 gfx1201/32 gfx12-generic/32
vop3 vdst(1,scalar) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,ignored,ignored) clamp(15) suffixes(_e64,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3 vdst(1,scalar) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,ignored,ignored) suffixes(_e64,none) true16
  v_cmp_class_f16=125
vop3 vdst(1,scalar) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) op_sel(3,11,12,ignored,ignored) suffixes(_e64,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3 vdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3 vdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f32=126
vop3 vdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3 vdst(1,scalar) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3 vdst(1,scalar) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) suffixes(_e64,none)
  v_cmp_class_f16=125
vop3 vdst(1,scalar) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) suffixes(_e64,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3 vdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f64=127
vop3 vdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38 v_cmp_o_f64=39
  v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45 v_cmp_nlt_f64=46
vop3 vdst(1,scalar) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) suffixes(_e64,none)
  v_cmp_lt_i64=81 v_cmp_eq_i64=82 v_cmp_le_i64=83 v_cmp_gt_i64=84 v_cmp_ne_i64=85 v_cmp_ge_i64=86 v_cmp_lt_u64=89
  v_cmp_eq_u64=90 v_cmp_le_u64=91 v_cmp_gt_u64=92 v_cmp_ne_u64=93 v_cmp_ge_u64=94
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61) src1(1,vgpr,scalar,b32,inline,literal,neg@62) src2(1,vgpr,scalar,b32,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f32=764
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(1,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(1,scalar) bus(2) suffixes(_e64,none)
  v_cndmask_b32=257
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,literal,neg@62,abs@9) src2(1,scalar) bus(2) suffixes(none,_e64)
  v_cndmask_b16=605
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,literal,neg@62,abs@9) src2(1,scalar) bus(2) suffixes(none,_e64) true16
  v_cndmask_b16=605
vop3 vdst(2,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_co_u64_u32=766 v_mad_co_i64_i32=767
vop3 vdst(2,vgpr) sdst(1,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64) alias
  v_mad_u64_u32=766 v_mad_i64_i32=767
vop3 vdst(2,vgpr) sdst(1,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61) src1(2,vgpr,scalar,f64,inline,literal,neg@62) src2(2,vgpr,scalar,f64,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f64=765
vop3-dpp vdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3-dpp vdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp vdst(1,scalar) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp vdst(1,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp vdst(1,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_class_f16=125
vop3-dpp vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_class_f32=126
vop3-dpp vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3-dpp vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_class_f16=125
vop3-dpp vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3-dpp vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,scalar) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cndmask_b32=257
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,neg@62,abs@9) src2(1,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cndmask_b16=605
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,neg@62,abs@9) src2(1,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cndmask_b16=605
vop3-dpp8 vdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3-dpp8 vdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_class_f16=125
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_cmp_class_f32=126
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp8 vdst(1,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp8 suffixes(_e64_dpp,none)
  v_cmp_class_f16=125
vop3-dpp8 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3-dpp8 vdst(1,vgpr) sdst(1,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(1,scalar) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,scalar) dpp8 suffixes(_e64_dpp,none)
  v_cndmask_b32=257
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,neg@62,abs@9) src2(1,scalar) dpp8 suffixes(_e64_dpp,none)
  v_cndmask_b16=605
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,neg@62,abs@9) src2(1,scalar) dpp8 suffixes(_e64_dpp,none) true16
  v_cndmask_b16=605
vop3p vdst(4,vgpr) src0(4,vgpr) src1(4,vgpr) src2(4,vgpr,null,scc,aperture,bf16,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_bf16_16x16x16_bf16=67
vop3p vdst(4,vgpr) src0(4,vgpr) src1(4,vgpr) src2(4,vgpr,null,scc,aperture,f16,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f16_16x16x16_f16=66
vop3p vdst(4,vgpr,inout) src0(4,vgpr) src1(8,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) neg_hi(3,8,9,zero,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f16_16x16x32_f16=82 v_swmmac_bf16_16x16x32_bf16=83
vop3p vdst(8,vgpr) src0(1,vgpr) src1(1,vgpr) src2(8,vgpr,null,scc,aperture,b32,inline) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_i32_16x16x16_iu4=69
vop3p vdst(8,vgpr) src0(2,vgpr) src1(2,vgpr) src2(8,vgpr,null,scc,aperture,b32,inline) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_i32_16x16x16_iu8=68 v_wmma_i32_16x16x32_iu4=74
vop3p vdst(8,vgpr) src0(2,vgpr) src1(2,vgpr) src2(8,vgpr,null,scc,aperture,b32,inline) neg_lo(3,zero,zero,63,ignored) neg_hi(3,zero,zero,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f32_16x16x16_fp8_fp8=70 v_wmma_f32_16x16x16_fp8_bf8=71 v_wmma_f32_16x16x16_bf8_fp8=72
  v_wmma_f32_16x16x16_bf8_bf8=73
vop3p vdst(8,vgpr) src0(4,vgpr) src1(4,vgpr) src2(8,vgpr,null,scc,aperture,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f32_16x16x16_f16=64 v_wmma_f32_16x16x16_bf16=65
vop3p vdst(8,vgpr,inout) src0(1,vgpr) src1(2,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x32_iu4=85
vop3p vdst(8,vgpr,inout) src0(2,vgpr) src1(4,vgpr) src2(1,vgpr) index_key(11) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f32_16x16x32_fp8_fp8=87 v_swmmac_f32_16x16x32_fp8_bf8=88 v_swmmac_f32_16x16x32_bf8_fp8=89
  v_swmmac_f32_16x16x32_bf8_bf8=90
vop3p vdst(8,vgpr,inout) src0(2,vgpr) src1(4,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x32_iu8=84
vop3p vdst(8,vgpr,inout) src0(2,vgpr) src1(4,vgpr) src2(1,vgpr) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x64_iu4=86
vop3p vdst(8,vgpr,inout) src0(4,vgpr) src1(8,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) neg_hi(3,8,9,zero,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f32_16x16x32_f16=80 v_swmmac_f32_16x16x32_bf16=81
vopd vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) constant(1,b32,literal) src1(1,vgpr) pair(vopd-y,freeMoves)
  v_dual_fmamk_f32=2
vopd vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) pair(vopd-y,freeMoves)
  v_dual_mov_b32=8
vopd vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr) constant(1,b32,literal) pair(vopd-y,freeMoves)
  v_dual_fmaak_f32=1
vopd vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) pair(vopd-y,freeMoves)
  v_dual_mul_f32=3 v_dual_add_f32=4 v_dual_sub_f32=5 v_dual_subrev_f32=6 v_dual_mul_dx9_zero_f32=7
  v_dual_max_num_f32=10 v_dual_min_num_f32=11
vopd vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) readsVcc pair(vopd-y,freeMoves)
  v_dual_cndmask_b32=9
vopd vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) pair(vopd-y,freeMoves)
  v_dual_fmac_f32=0
vopd vdst(1,vgpr,inout) src0(1,vgpr,scalar,bf16x2,inline,literal) src1(1,vgpr) pair(vopd-y,freeMoves)
  v_dual_dot2acc_f32_bf16=13
vopd vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr) pair(vopd-y,freeMoves)
  v_dual_dot2acc_f32_f16=12
vopd-y vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) constant(1,b32,literal) src1(1,vgpr)
  v_dual_fmamk_f32=2
vopd-y vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal) src1(1,vgpr) constant(1,b32,literal)
  v_dual_fmaak_f32=1
vopd-y vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol)
  v_dual_mov_b32=8
vopd-y vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr)
  v_dual_mul_f32=3 v_dual_add_f32=4 v_dual_sub_f32=5 v_dual_subrev_f32=6 v_dual_mul_dx9_zero_f32=7
  v_dual_max_num_f32=10 v_dual_min_num_f32=11 v_dual_add_nc_u32=16 v_dual_lshlrev_b32=17 v_dual_and_b32=18
vopd-y vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) readsVcc
  v_dual_cndmask_b32=9
vopd-y vdst(1,vgpr,inout) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr)
  v_dual_fmac_f32=0
vopd-y vdst(1,vgpr,inout) src0(1,vgpr,scalar,bf16x2,inline,literal) src1(1,vgpr)
  v_dual_dot2acc_f32_bf16=13
vopd-y vdst(1,vgpr,inout) src0(1,vgpr,scalar,f16x2,inline,literal) src1(1,vgpr)
  v_dual_dot2acc_f32_f16=12

@ gfx1200/64 gfx1201/64 gfx12-generic/64
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61) src1(1,vgpr,scalar,b32,inline,literal,neg@62) src2(1,vgpr,scalar,b32,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f32=764
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) clamp(15) suffixes(none,_e64)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,scalar) clamp(15) bus(2) suffixes(_e64,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) src2(2,scalar) bus(2) suffixes(_e64,none)
  v_cndmask_b32=257
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,literal,neg@62,abs@9) src2(2,scalar) bus(2) suffixes(none,_e64)
  v_cndmask_b16=605
vop3 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,scalar,i16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,literal,neg@62,abs@9) src2(2,scalar) bus(2) suffixes(none,_e64) true16
  v_cndmask_b16=605
vop3 vdst(2,scalar) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,ignored,ignored) clamp(15) suffixes(_e64,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3 vdst(2,scalar) src0(1,vgpr,half@11,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,literal,neg@62,abs@9) op_sel(3,11,12,ignored,ignored) suffixes(_e64,none) true16
  v_cmp_class_f16=125
vop3 vdst(2,scalar) src0(1,vgpr,half@11,scalar,i16,inline,literal) src1(1,vgpr,half@12,scalar,i16,inline,literal) op_sel(3,11,12,ignored,ignored) suffixes(_e64,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f32=126
vop3 vdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3 vdst(2,scalar) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3 vdst(2,scalar) src0(1,vgpr,scalar,f16,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,literal,neg@62,abs@9) suffixes(_e64,none)
  v_cmp_class_f16=125
vop3 vdst(2,scalar) src0(1,vgpr,scalar,i16,inline,literal) src1(1,vgpr,scalar,i16,inline,literal) suffixes(_e64,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,literal,symbol) suffixes(_e64,none)
  v_cmp_class_f64=127
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,literal,neg@62,abs@9) clamp(15) suffixes(_e64,none)
  v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38 v_cmp_o_f64=39
  v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45 v_cmp_nlt_f64=46
vop3 vdst(2,scalar) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr,scalar,i64,inline,literal) suffixes(_e64,none)
  v_cmp_lt_i64=81 v_cmp_eq_i64=82 v_cmp_le_i64=83 v_cmp_gt_i64=84 v_cmp_ne_i64=85 v_cmp_ge_i64=86 v_cmp_lt_u64=89
  v_cmp_eq_u64=90 v_cmp_le_u64=91 v_cmp_gt_u64=92 v_cmp_ne_u64=93 v_cmp_ge_u64=94
vop3 vdst(2,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64)
  v_mad_co_u64_u32=766 v_mad_co_i64_i32=767
vop3 vdst(2,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr,scalar,b32,inline,literal,symbol) src2(2,vgpr,scalar,i64,inline,literal) clamp(15) bus(2) suffixes(none,_e64) alias
  v_mad_u64_u32=766 v_mad_i64_i32=767
vop3 vdst(2,vgpr) sdst(2,scalar) src0(2,vgpr,scalar,f64,inline,literal,neg@61) src1(2,vgpr,scalar,f64,inline,literal,neg@62) src2(2,vgpr,scalar,f64,inline,literal,neg@63) clamp(15) omod(59) bus(2) suffixes(none,_e64)
  v_div_scale_f64=765
vop3-dpp vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3-dpp vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(2,scalar) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(2,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cndmask_b32=257
vop3-dpp vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,neg@62,abs@9) src2(2,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cndmask_b16=605
vop3-dpp vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,neg@62,abs@9) src2(2,scalar) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cndmask_b16=605
vop3-dpp vdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3-dpp vdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp vdst(2,scalar) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp vdst(2,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp vdst(2,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none) true16
  v_cmp_class_f16=125
vop3-dpp vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_class_f32=126
vop3-dpp vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3-dpp vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp bound_ctrl(83) fi(82) suffixes(_e64_dpp,none)
  v_cmp_class_f16=125
vop3-dpp8 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_add_co_u32=768 v_sub_co_u32=769 v_subrev_co_u32=770
vop3-dpp8 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) src2(2,scalar) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_add_co_ci_u32=288 v_sub_co_ci_u32=289 v_subrev_co_ci_u32=290
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(2,scalar) dpp8 suffixes(_e64_dpp,none)
  v_cndmask_b32=257
vop3-dpp8 vdst(1,vgpr) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,i16,inline,neg@62,abs@9) src2(2,scalar) dpp8 suffixes(_e64_dpp,none)
  v_cndmask_b16=605
vop3-dpp8 vdst(1,vgpr,half@14) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,i16,inline,neg@62,abs@9) src2(2,scalar) dpp8 suffixes(_e64_dpp,none) true16
  v_cndmask_b16=605
vop3-dpp8 vdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_i32=65 v_cmp_eq_i32=66 v_cmp_le_i32=67 v_cmp_gt_i32=68 v_cmp_ne_i32=69 v_cmp_ge_i32=70 v_cmp_lt_u32=73
  v_cmp_eq_u32=74 v_cmp_le_u32=75 v_cmp_gt_u32=76 v_cmp_ne_u32=77 v_cmp_ge_u32=78
vop3-dpp8 vdst(2,scalar) src0(1,vgpr) src1(1,vgpr,scalar,i16,inline,-inverseTwoPi) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,half@11) src1(1,vgpr,half@12,scalar,i16,inline,-inverseTwoPi) op_sel(2,11,12,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_lt_i16=49 v_cmp_eq_i16=50 v_cmp_le_i16=51 v_cmp_gt_i16=52 v_cmp_ne_i16=53 v_cmp_ge_i16=54 v_cmp_lt_u16=57
  v_cmp_eq_u16=58 v_cmp_le_u16=59 v_cmp_gt_u16=60 v_cmp_ne_u16=61 v_cmp_ge_u16=62
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) clamp(15) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,half@11,neg@61,abs@8) src1(1,vgpr,half@12,scalar,f16,inline,neg@62,abs@9) op_sel(2,11,12,ignored,ignored) dpp8 suffixes(_e64_dpp,none) true16
  v_cmp_class_f16=125
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) dpp8 suffixes(_e64_dpp,none)
  v_cmp_class_f32=126
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_f32=17 v_cmp_eq_f32=18 v_cmp_le_f32=19 v_cmp_gt_f32=20 v_cmp_lg_f32=21 v_cmp_ge_f32=22 v_cmp_o_f32=23
  v_cmp_u_f32=24 v_cmp_nge_f32=25 v_cmp_nlg_f32=26 v_cmp_ngt_f32=27 v_cmp_nle_f32=28 v_cmp_neq_f32=29 v_cmp_nlt_f32=30
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) dpp8 suffixes(_e64_dpp,none)
  v_cmp_lt_f16=1 v_cmp_eq_f16=2 v_cmp_le_f16=3 v_cmp_gt_f16=4 v_cmp_lg_f16=5 v_cmp_ge_f16=6 v_cmp_o_f16=7
  v_cmp_u_f16=8 v_cmp_nge_f16=9 v_cmp_nlg_f16=10 v_cmp_ngt_f16=11 v_cmp_nle_f16=12 v_cmp_neq_f16=13 v_cmp_nlt_f16=14
vop3-dpp8 vdst(2,scalar) src0(1,vgpr,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) dpp8 suffixes(_e64_dpp,none)
  v_cmp_class_f16=125
vop3p vdst(2,vgpr) src0(2,vgpr) src1(2,vgpr) src2(2,vgpr,null,scc,aperture,bf16,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_bf16_16x16x16_bf16=67
vop3p vdst(2,vgpr) src0(2,vgpr) src1(2,vgpr) src2(2,vgpr,null,scc,aperture,f16,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f16_16x16x16_f16=66
vop3p vdst(2,vgpr,inout) src0(2,vgpr) src1(4,vgpr) src2(1,vgpr) index_key(11,12) neg_lo(3,61,62,zero,ignored) neg_hi(3,8,9,zero,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f16_16x16x32_f16=82 v_swmmac_bf16_16x16x32_bf16=83
vop3p vdst(4,vgpr) src0(1,vgpr) src1(1,vgpr) src2(4,vgpr,null,scc,aperture,b32,inline) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_i32_16x16x16_iu8=68 v_wmma_i32_16x16x16_iu4=69 v_wmma_i32_16x16x32_iu4=74
vop3p vdst(4,vgpr) src0(1,vgpr) src1(1,vgpr) src2(4,vgpr,null,scc,aperture,b32,inline) neg_lo(3,zero,zero,63,ignored) neg_hi(3,zero,zero,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f32_16x16x16_fp8_fp8=70 v_wmma_f32_16x16x16_fp8_bf8=71 v_wmma_f32_16x16x16_bf8_fp8=72
  v_wmma_f32_16x16x16_bf8_bf8=73
vop3p vdst(4,vgpr) src0(2,vgpr) src1(2,vgpr) src2(4,vgpr,null,scc,aperture,b32,inline) neg_lo(3,61,62,63,ignored) neg_hi(3,8,9,10,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_wmma_f32_16x16x16_f16=64 v_wmma_f32_16x16x16_bf16=65
vop3p vdst(4,vgpr,inout) src0(1,vgpr) src1(1,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x32_iu4=85
vop3p vdst(4,vgpr,inout) src0(1,vgpr) src1(2,vgpr) src2(1,vgpr) index_key(11) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x64_iu4=86
vop3p vdst(4,vgpr,inout) src0(1,vgpr) src1(2,vgpr) src2(1,vgpr) index_key(11,12) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f32_16x16x32_fp8_fp8=87 v_swmmac_f32_16x16x32_fp8_bf8=88 v_swmmac_f32_16x16x32_bf8_fp8=89
  v_swmmac_f32_16x16x32_bf8_bf8=90
vop3p vdst(4,vgpr,inout) src0(1,vgpr) src1(2,vgpr) src2(1,vgpr) index_key(11,12) neg_lo(3,61,62,zero,ignored) clamp(15) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_i32_16x16x32_iu8=84
vop3p vdst(4,vgpr,inout) src0(2,vgpr) src1(4,vgpr) src2(1,vgpr) index_key(11,12) neg_lo(3,61,62,zero,ignored) neg_hi(3,8,9,zero,ignored) fixed(0x4000,0x18000000) suffixes(none,_e64)
  v_swmmac_f32_16x16x32_f16=80 v_swmmac_f32_16x16x32_bf16=81
`;
export default table;
