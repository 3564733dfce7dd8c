// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx801/64 gfx802/64 gfx803/64 gfx805/64 gfx810/64
names dpp-controls
  quad_perm=1 row_shl=1 row_shr=1 row_ror=1 wave_shl=1 wave_rol=1 wave_shr=1 wave_ror=1 row_mirror=1 row_half_mirror=1
  row_bcast=1
vop1 suffixes(none,_e32)
  v_nop=0 v_clrexcp=53
vop1 vdst(1,scalar,-m0) src0(1,vgpr,lds_direct) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr) suffixes(_e32,none)
  v_movrels_b32=55 v_movrelsd_b32=56
vop1 vdst(1,vgpr) src0(1,vgpr,m0,lds_direct,b32,inline,busFull) suffixes(_e32,none)
  v_movreld_b32=54
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_fract_f32=27
  v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34 v_rcp_iflag_f32=35
  v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52 v_exp_legacy_f32=75
  v_log_legacy_f32=76
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11 v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74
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
vop1-dpp dpp bound_ctrl(51,legacy) suffixes(none,_dpp)
  v_nop=0
vop1-dpp vdst(1,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
  v_cvt_f16_u16=57 v_cvt_f16_i16=58
vop1-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_f32_f16=11 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
  v_fract_f32=27 v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34
  v_rcp_iflag_f32=35 v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52
  v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74 v_exp_legacy_f32=75 v_log_legacy_f32=76
vop1-dpp vdst(2,vgpr) src0(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1-dpp vdst(2,vgpr) src0(1,vgpr,neg@52,abs@53) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cvt_f64_f32=16
vop1-sdwa suffixes(none,_sdwa)
  v_nop=0
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_f32_f16=11 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13
  v_fract_f32=27 v_trunc_f32=28 v_ceil_f32=29 v_rndne_f32=30 v_floor_f32=31 v_exp_f32=32 v_log_f32=33 v_rcp_f32=34
  v_rcp_iflag_f32=35 v_rsq_f32=36 v_sqrt_f32=39 v_sin_f32=41 v_cos_f32=42 v_frexp_exp_i32_f32=51 v_frexp_mant_f32=52
  v_cvt_u16_f16=59 v_cvt_i16_f16=60 v_rcp_f16=61 v_sqrt_f16=62 v_rsq_f16=63 v_log_f16=64 v_exp_f16=65
  v_frexp_mant_f16=66 v_frexp_exp_i16_f16=67 v_floor_f16=68 v_ceil_f16=69 v_trunc_f16=70 v_rndne_f16=71 v_fract_f16=72
  v_sin_f16=73 v_cos_f16=74 v_exp_legacy_f32=75 v_log_legacy_f32=76
vop1-sdwa vdst(1,vgpr) src0(1,vgpr,sext@51) clamp(45) dst_sel dst_unused src0_sel suffixes(_sdwa,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=43 v_bfrev_b32=44 v_ffbh_u32=45 v_ffbl_b32=46 v_ffbh_i32=47
  v_cvt_f16_u16=57 v_cvt_f16_i16=58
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
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f32=3
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f16=33
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_u16=40 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=1 v_sub_f32=2 v_mul_legacy_f32=4 v_mul_f32=5 v_min_f32=10 v_max_f32=11
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_and_b32=19 v_or_b32=20 v_xor_b32=21
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f16=31 v_sub_f16=32 v_mul_f16=34 v_max_f16=45 v_min_f16=46 v_ldexp_f16=51
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,literal,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_u16=38 v_sub_u16=39 v_mul_lo_u16=41 v_max_u16=47 v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_subbrev_u32=30
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,lds_direct,b32,inline,busFull,foldSext) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_addc_u32=28 v_subb_u32=29
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_u32=27
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,foldSext) src1(1,vgpr) suffixes(_e32,none)
  v_add_u32=25 v_sub_u32=26
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f32=22
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_f16=35
vop2-dpp vdst(1,vgpr) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u16=38
  v_sub_u16=39 v_subrev_u16=40 v_mul_lo_u16=41 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44 v_max_u16=47
  v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_ldexp_f16=51
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_add_f32=1 v_sub_f32=2 v_subrev_f32=3 v_mul_legacy_f32=4 v_mul_f32=5 v_min_f32=10 v_max_f32=11 v_add_f16=31
  v_sub_f16=32 v_subrev_f16=33 v_mul_f16=34 v_max_f16=45 v_min_f16=46
vop2-dpp vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) vcc(in) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_cndmask_b32=0
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_add_u32=25 v_sub_u32=26 v_subrev_u32=27
vop2-dpp vdst(1,vgpr) vcc(out) src0(1,vgpr) src1(1,vgpr) vcc(in) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_addc_u32=28 v_subb_u32=29 v_subbrev_u32=30
vop2-dpp vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@54,abs@55) dpp bound_ctrl(51,legacy) suffixes(_dpp,none)
  v_mac_f32=22 v_mac_f16=35
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@60,abs@61) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_add_f32=1 v_sub_f32=2 v_subrev_f32=3 v_mul_legacy_f32=4 v_mul_f32=5 v_min_f32=10 v_max_f32=11 v_add_f16=31
  v_sub_f16=32 v_subrev_f16=33 v_mul_f16=34 v_max_f16=45 v_min_f16=46
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@60,abs@61) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_cndmask_b32=0
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_ldexp_f16=51
vop2-sdwa vdst(1,vgpr) src0(1,vgpr,sext@51) src1(1,vgpr,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_mul_i32_i24=6 v_mul_hi_i32_i24=7 v_mul_u32_u24=8 v_mul_hi_u32_u24=9 v_min_i32=12 v_max_i32=13 v_min_u32=14
  v_max_u32=15 v_lshrrev_b32=16 v_ashrrev_i32=17 v_lshlrev_b32=18 v_and_b32=19 v_or_b32=20 v_xor_b32=21 v_add_u16=38
  v_sub_u16=39 v_subrev_u16=40 v_mul_lo_u16=41 v_lshlrev_b16=42 v_lshrrev_b16=43 v_ashrrev_i16=44 v_max_u16=47
  v_max_i16=48 v_min_u16=49 v_min_i16=50
vop2-sdwa vdst(1,vgpr) vcc(out) src0(1,vgpr,sext@51) src1(1,vgpr,sext@59) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_add_u32=25 v_sub_u32=26 v_subrev_u32=27
vop2-sdwa vdst(1,vgpr) vcc(out) src0(1,vgpr,sext@51) src1(1,vgpr,sext@59) vcc(in) clamp(45) dst_sel dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_addc_u32=28 v_subb_u32=29 v_subbrev_u32=30
vop2-sdwa vdst(1,vgpr,inout) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@60,abs@61) clamp(45) dst_sel only(dst_sel,6) dst_unused src0_sel src1_sel suffixes(_sdwa,none)
  v_mac_f32=22 v_mac_f16=35
vop3 suffixes(none,_e64)
  v_nop=320 v_clrexcp=373
vop3 vdst(1,scalar,-m0) src0(1,vgpr,lds_direct) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=649
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,b32,inline,busFull,foldSext) src1(1,vgpr,b32,inline,busFull,foldSext) src2(2,scalar) clamp(15) suffixes(_e64,none)
  v_subbrev_u32=286
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,lds_direct,b32,inline,busFull,foldSext) src1(1,vgpr,b32,inline,busFull,foldSext) src2(2,scalar) clamp(15) suffixes(_e64,none)
  v_addc_u32=284 v_subb_u32=285
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_subrev_u32=283
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_u32=281 v_sub_u32=282
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61) src1(1,vgpr,scalar,b32,inline,neg@62) src2(1,vgpr,scalar,b32,inline,neg@63) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f32=480
vop3 vdst(1,vgpr) src0(1,vgpr) suffixes(_e64,none)
  v_movrels_b32=375 v_movrelsd_b32=376
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(1,vgpr,b32,inline,busFull,neg@63,abs@10) clamp(15) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=482
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(2,scalar) suffixes(_e64,none)
  v_cndmask_b32=256
vop3 vdst(1,vgpr) src0(1,vgpr,m0,lds_direct,b32,inline,busFull) suffixes(_e64,none)
  v_movreld_b32=374
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_lshrrev_b32=272 v_ashrrev_i32=273 v_lshlrev_b32=274
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_subrev_f32=259
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_subrev_f16=289
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_lshlrev_b16=298 v_lshrrev_b16=299 v_ashrrev_i16=300
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_subrev_u16=296
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_mul_lo_u32=645 v_mul_hi_u32=646 v_mul_hi_i32=647 v_bcnt_u32_b32=651 v_mbcnt_lo_u32_b32=652 v_mbcnt_hi_u32_b32=653
  v_bfm_b32=659 v_cvt_pk_u16_u32=663 v_cvt_pk_i16_i32=664
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64) alias
  v_mul_lo_i32=645
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_bfe_u32=456 v_bfe_i32=457 v_bfi_b32=458 v_lerp_u8=461 v_alignbit_b32=462 v_alignbyte_b32=463 v_min3_i32=465
  v_min3_u32=466 v_max3_i32=468 v_max3_u32=469 v_med3_i32=471 v_med3_u32=472 v_perm_b32=493
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_i32_i24=450 v_mad_u32_u24=451 v_sad_u8=473 v_sad_hi_u8=474 v_sad_u16=475 v_sad_u32=476 v_msad_u8=484
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=325 v_cvt_f32_u32=326 v_cvt_off_f32_i4=334 v_cvt_f32_ubyte0=337 v_cvt_f32_ubyte1=338
  v_cvt_f32_ubyte2=339 v_cvt_f32_ubyte3=340
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_hi_i32_i24=263 v_mul_hi_u32_u24=265 v_min_i32=268 v_max_i32=269 v_min_u32=270 v_max_u32=271 v_and_b32=275
  v_or_b32=276 v_xor_b32=277
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) src1(1,vgpr,scalar,b32,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_mul_i32_i24=262 v_mul_u32_u24=264
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,foldSext) suffixes(_e64,none)
  v_mov_b32=321 v_not_b32=363 v_bfrev_b32=364 v_ffbh_u32=365 v_ffbl_b32=366 v_ffbh_i32=367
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
  v_rndne_f16=391 v_fract_f16=392 v_sin_f16=393 v_cos_f16=394
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_ldexp_f16=307
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) clamp(15) omod(59) bus(1) suffixes(_e64,none)
  v_add_f16=287 v_sub_f16=288 v_mul_f16=290 v_max_f16=301 v_min_f16=302
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,neg@61,abs@8) src1(1,vgpr,scalar,f16,inline,neg@62,abs@9) src2(1,vgpr,scalar,f16,inline,neg@63,abs@10) clamp(15) omod(59) bus(1) suffixes(none,_e64)
  v_mad_f16=490 v_fma_f16=494 v_div_fixup_f16=495
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline) src1(1,vgpr,scalar,i16,inline) src2(1,vgpr,scalar,i16,inline) clamp(15) bus(1) suffixes(none,_e64)
  v_mad_u16=491 v_mad_i16=492
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_f16_u16=377 v_cvt_f16_i16=378
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) bus(1) suffixes(_e64,none)
  v_mul_lo_u16=297 v_max_u16=303 v_max_i16=304 v_min_u16=305 v_min_i16=306
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,i16,inline,foldSext) src1(1,vgpr,scalar,i16,inline,foldSext) clamp(15) bus(1) suffixes(_e64,none)
  v_add_u16=294 v_sub_u16=295
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) clamp(15) omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=323 v_cvt_f32_f64=335 v_cvt_u32_f64=341 v_frexp_exp_i32_f64=368
vop3 vdst(1,vgpr,inout) src0(1,scalar,b32,inline) src1(1,scalar,b32,inline) bus(1,m0,last) suffixes(none,_e32)
  v_writelane_b32=650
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
vopc-sdwa vcc(out) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,neg@60,abs@61) clamp(45) src0_sel src1_sel suffixes(none,_sdwa)
  v_cmp_f_f16=32 v_cmp_lt_f16=33 v_cmp_eq_f16=34 v_cmp_le_f16=35 v_cmp_gt_f16=36 v_cmp_lg_f16=37 v_cmp_ge_f16=38
  v_cmp_o_f16=39 v_cmp_u_f16=40 v_cmp_nge_f16=41 v_cmp_nlg_f16=42 v_cmp_ngt_f16=43 v_cmp_nle_f16=44 v_cmp_neq_f16=45
  v_cmp_nlt_f16=46 v_cmp_tru_f16=47 v_cmpx_f_f16=48 v_cmpx_lt_f16=49 v_cmpx_eq_f16=50 v_cmpx_le_f16=51
  v_cmpx_gt_f16=52 v_cmpx_lg_f16=53 v_cmpx_ge_f16=54 v_cmpx_o_f16=55 v_cmpx_u_f16=56 v_cmpx_nge_f16=57
  v_cmpx_nlg_f16=58 v_cmpx_ngt_f16=59 v_cmpx_nle_f16=60 v_cmpx_neq_f16=61 v_cmpx_nlt_f16=62 v_cmpx_tru_f16=63
  v_cmp_f_f32=64 v_cmp_lt_f32=65 v_cmp_eq_f32=66 v_cmp_le_f32=67 v_cmp_gt_f32=68 v_cmp_lg_f32=69 v_cmp_ge_f32=70
  v_cmp_o_f32=71 v_cmp_u_f32=72 v_cmp_nge_f32=73 v_cmp_nlg_f32=74 v_cmp_ngt_f32=75 v_cmp_nle_f32=76 v_cmp_neq_f32=77
  v_cmp_nlt_f32=78 v_cmp_tru_f32=79 v_cmpx_f_f32=80 v_cmpx_lt_f32=81 v_cmpx_eq_f32=82 v_cmpx_le_f32=83
  v_cmpx_gt_f32=84 v_cmpx_lg_f32=85 v_cmpx_ge_f32=86 v_cmpx_o_f32=87 v_cmpx_u_f32=88 v_cmpx_nge_f32=89
  v_cmpx_nlg_f32=90 v_cmpx_ngt_f32=91 v_cmpx_nle_f32=92 v_cmpx_neq_f32=93 v_cmpx_nlt_f32=94 v_cmpx_tru_f32=95
vopc-sdwa vcc(out) src0(1,vgpr,neg@52,abs@53) src1(1,vgpr,sext@59) clamp(45) src0_sel src1_sel suffixes(none,_sdwa)
  v_cmp_class_f32=16 v_cmpx_class_f32=17 v_cmp_class_f16=20 v_cmpx_class_f16=21
vopc-sdwa vcc(out) src0(1,vgpr,sext@51) src1(1,vgpr,sext@59) clamp(45) src0_sel src1_sel suffixes(none,_sdwa)
  v_cmp_f_i16=160 v_cmp_lt_i16=161 v_cmp_eq_i16=162 v_cmp_le_i16=163 v_cmp_gt_i16=164 v_cmp_ne_i16=165
  v_cmp_ge_i16=166 v_cmp_t_i16=167 v_cmp_f_u16=168 v_cmp_lt_u16=169 v_cmp_eq_u16=170 v_cmp_le_u16=171 v_cmp_gt_u16=172
  v_cmp_ne_u16=173 v_cmp_ge_u16=174 v_cmp_t_u16=175 v_cmpx_f_i16=176 v_cmpx_lt_i16=177 v_cmpx_eq_i16=178
  v_cmpx_le_i16=179 v_cmpx_gt_i16=180 v_cmpx_ne_i16=181 v_cmpx_ge_i16=182 v_cmpx_t_i16=183 v_cmpx_f_u16=184
  v_cmpx_lt_u16=185 v_cmpx_eq_u16=186 v_cmpx_le_u16=187 v_cmpx_gt_u16=188 v_cmpx_ne_u16=189 v_cmpx_ge_u16=190
  v_cmpx_t_u16=191 v_cmp_f_i32=192 v_cmp_lt_i32=193 v_cmp_eq_i32=194 v_cmp_le_i32=195 v_cmp_gt_i32=196
  v_cmp_ne_i32=197 v_cmp_ge_i32=198 v_cmp_t_i32=199 v_cmp_f_u32=200 v_cmp_lt_u32=201 v_cmp_eq_u32=202 v_cmp_le_u32=203
  v_cmp_gt_u32=204 v_cmp_ne_u32=205 v_cmp_ge_u32=206 v_cmp_t_u32=207 v_cmpx_f_i32=208 v_cmpx_lt_i32=209
  v_cmpx_eq_i32=210 v_cmpx_le_i32=211 v_cmpx_gt_i32=212 v_cmpx_ne_i32=213 v_cmpx_ge_i32=214 v_cmpx_t_i32=215
  v_cmpx_f_u32=216 v_cmpx_lt_u32=217 v_cmpx_eq_u32=218 v_cmpx_le_u32=219 v_cmpx_gt_u32=220 v_cmpx_ne_u32=221
  v_cmpx_ge_u32=222 v_cmpx_t_u32=223
`;
export default table;
