// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx600/64 gfx601/64 gfx602/64
vop1 suffixes(none,_e32)
  v_nop=0 v_clrexcp=65
vop1 vdst(1,scalar,-m0) src0(1,vgpr,lds_direct) suffixes(none,_e32)
  v_readfirstlane_b32=2
vop1 vdst(1,vgpr) src0(1,vgpr) suffixes(_e32,none)
  v_movrels_b32=67 v_movrelsd_b32=68
vop1 vdst(1,vgpr) src0(1,vgpr,m0,lds_direct,b32,inline,busFull) suffixes(_e32,none)
  v_movreld_b32=66
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) suffixes(_e32,none)
  v_mov_b32=1 v_cvt_f32_i32=5 v_cvt_f32_u32=6 v_cvt_off_f32_i4=14 v_cvt_f32_ubyte0=17 v_cvt_f32_ubyte1=18
  v_cvt_f32_ubyte2=19 v_cvt_f32_ubyte3=20 v_not_b32=55 v_bfrev_b32=56 v_ffbh_u32=57 v_ffbl_b32=58 v_ffbh_i32=59
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_u32_f32=7 v_cvt_i32_f32=8 v_cvt_f16_f32=10 v_cvt_rpi_i32_f32=12 v_cvt_flr_i32_f32=13 v_fract_f32=32
  v_trunc_f32=33 v_ceil_f32=34 v_rndne_f32=35 v_floor_f32=36 v_exp_f32=37 v_log_clamp_f32=38 v_log_f32=39
  v_rcp_clamp_f32=40 v_rcp_legacy_f32=41 v_rcp_f32=42 v_rcp_iflag_f32=43 v_rsq_clamp_f32=44 v_rsq_legacy_f32=45
  v_rsq_f32=46 v_sqrt_f32=51 v_sin_f32=53 v_cos_f32=54 v_frexp_exp_i32_f32=63 v_frexp_mant_f32=64
vop1 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,f16,inline,literal,fold) suffixes(_e32,none)
  v_cvt_f32_f16=11
vop1 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_cvt_i32_f64=3 v_cvt_f32_f64=15 v_cvt_u32_f64=21 v_frexp_exp_i32_f64=60
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) suffixes(_e32,none)
  v_cvt_f64_i32=4 v_cvt_f64_u32=22
vop1 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) suffixes(_e32,none)
  v_cvt_f64_f32=16
vop1 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,literal,fold) suffixes(_e32,none)
  v_rcp_f64=47 v_rcp_clamp_f64=48 v_rsq_f64=49 v_rsq_clamp_f64=50 v_sqrt_f64=52 v_frexp_mant_f64=61 v_fract_f64=62
vop2 vdst(1,scalar,-m0) src0(1,vgpr,lds_direct) src1(1,scalar,b32,inline) suffixes(none,_e32)
  v_readlane_b32=1
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,fold) src1(1,vgpr) suffixes(_e32,none) alias
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,fold) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_cndmask_b32=0
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,literal,busFull) constant(1,b32,literal) src1(1,vgpr) suffixes(none,_e32)
  v_madmk_f32=32
vop2 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,literal,busFull) src1(1,vgpr) constant(1,b32,literal) suffixes(none,_e32)
  v_madak_f32=33
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_lshrrev_b32=22 v_ashrrev_i32=24 v_lshlrev_b32=26
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_f32=5
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_mul_i32_i24=9 v_mul_hi_i32_i24=10 v_mul_u32_u24=11 v_mul_hi_u32_u24=12 v_min_i32=17 v_max_i32=18 v_min_u32=19
  v_max_u32=20 v_lshr_b32=21 v_ashr_i32=23 v_lshl_b32=25 v_and_b32=27 v_or_b32=28 v_xor_b32=29 v_bfm_b32=30
  v_bcnt_u32_b32=34 v_mbcnt_lo_u32_b32=35 v_mbcnt_hi_u32_b32=36 v_cvt_pk_u16_u32=48 v_cvt_pk_i16_i32=49
vop2 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_add_f32=3 v_sub_f32=4 v_mul_legacy_f32=7 v_mul_f32=8 v_min_legacy_f32=13 v_max_legacy_f32=14 v_min_f32=15
  v_max_f32=16 v_ldexp_f32=43 v_cvt_pknorm_i16_f32=45 v_cvt_pknorm_u16_f32=46 v_cvt_pkrtz_f16_f32=47
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,b32,inline,busFull) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_subbrev_u32=42
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,lds_direct,b32,inline,busFull) src1(1,vgpr) vcc(in) suffixes(_e32,none)
  v_addc_u32=40 v_subb_u32=41
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_subrev_i32=39
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,b32,inline,literal,symbol) src1(1,vgpr) vcc(in) suffixes(_e32,none) alias
  v_subrev_co_u32=39
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_add_i32=37 v_sub_i32=38
vop2 vdst(1,vgpr) vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) vcc(in) suffixes(_e32,none) alias
  v_add_co_u32=37 v_sub_co_u32=38
vop2 vdst(1,vgpr,inout) src0(1,scalar,lds_direct,b32,inline,literal,symbol) src1(1,scalar,b32,inline) bus(1,m0,last) suffixes(none,_e32)
  v_writelane_b32=2
vop2 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_mac_legacy_f32=6 v_mac_f32=31 v_cvt_pkaccum_u8_f32=44
vop3 suffixes(none,_e64)
  v_nop=384 v_clrexcp=449
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,b32,inline,busFull) src1(1,vgpr,b32,inline,busFull) src2(2,scalar) noclamp suffixes(_e64,none)
  v_subbrev_u32=298
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,lds_direct,b32,inline,busFull) src1(1,vgpr,b32,inline,busFull) src2(2,scalar) noclamp suffixes(_e64,none)
  v_addc_u32=296 v_subb_u32=297
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr) noclamp suffixes(_e64,none) alias
  v_subrev_co_u32=295
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(_e64,none)
  v_subrev_i32=295
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr) noclamp suffixes(_e64,none) alias
  v_add_co_u32=293 v_sub_co_u32=294
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(_e64,none)
  v_add_i32=293 v_sub_i32=294
vop3 vdst(1,vgpr) sdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61) src1(1,vgpr,scalar,b32,inline,neg@62) src2(1,vgpr,scalar,b32,inline,neg@63) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f32=365
vop3 vdst(1,vgpr) src0(1,vgpr) suffixes(_e64,none)
  v_movrels_b32=451 v_movrelsd_b32=452
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(1,vgpr,b32,inline,busFull,neg@63,abs@10) clamp(11) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f32=367
vop3 vdst(1,vgpr) src0(1,vgpr,lds_direct,b32,inline,busFull,neg@61,abs@8) src1(1,vgpr,b32,inline,busFull,neg@62,abs@9) src2(2,scalar) suffixes(_e64,none)
  v_cndmask_b32=256
vop3 vdst(1,vgpr) src0(1,vgpr,m0,lds_direct,b32,inline,busFull) suffixes(_e64,none)
  v_movreld_b32=450
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_lshrrev_b32=278 v_ashrrev_i32=280 v_lshlrev_b32=282
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(11) omod(59) bus(1) suffixes(_e64,none)
  v_subrev_f32=261
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f32_i32=389 v_cvt_f32_u32=390 v_cvt_off_f32_i4=398 v_cvt_f32_ubyte0=401 v_cvt_f32_ubyte1=402
  v_cvt_f32_ubyte2=403 v_cvt_f32_ubyte3=404
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_mul_hi_i32_i24=266 v_mul_hi_u32_u24=268 v_min_i32=273 v_max_i32=274 v_min_u32=275 v_max_u32=276 v_lshr_b32=277
  v_ashr_i32=279 v_lshl_b32=281 v_and_b32=283 v_or_b32=284 v_xor_b32=285 v_bfm_b32=286 v_bcnt_u32_b32=290
  v_mbcnt_lo_u32_b32=291 v_mbcnt_hi_u32_b32=292 v_cvt_pk_u16_u32=304 v_cvt_pk_i16_i32=305
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_mul_lo_u32=361 v_mul_hi_u32=362 v_mul_lo_i32=363 v_mul_hi_i32=364
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(_e64,none)
  v_mul_i32_i24=265 v_mul_u32_u24=267
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_bfe_u32=328 v_bfe_i32=329 v_bfi_b32=330 v_lerp_u8=333 v_alignbit_b32=334 v_alignbyte_b32=335 v_min3_i32=338
  v_min3_u32=339 v_max3_i32=341 v_max3_u32=342 v_med3_i32=344 v_med3_u32=345
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(none,_e64)
  v_mad_i32_i24=322 v_mad_u32_u24=323 v_sad_u8=346 v_sad_hi_u8=347 v_sad_u16=348 v_sad_u32=349 v_msad_u8=369
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) suffixes(_e64,none)
  v_mov_b32=385 v_not_b32=439 v_bfrev_b32=440 v_ffbh_u32=441 v_ffbl_b32=442 v_ffbh_i32=443
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f16_f32=394 v_fract_f32=416 v_trunc_f32=417 v_ceil_f32=418 v_rndne_f32=419 v_floor_f32=420 v_exp_f32=421
  v_log_clamp_f32=422 v_log_f32=423 v_rcp_clamp_f32=424 v_rcp_legacy_f32=425 v_rcp_f32=426 v_rcp_iflag_f32=427
  v_rsq_clamp_f32=428 v_rsq_legacy_f32=429 v_rsq_f32=430 v_sqrt_f32=435 v_sin_f32=437 v_cos_f32=438
  v_frexp_mant_f32=448
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) noclamp omod(59) suffixes(_e64,none)
  v_cvt_u32_f32=391 v_cvt_i32_f32=392
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) noclamp suffixes(_e64,none)
  v_cvt_rpi_i32_f32=396 v_cvt_flr_i32_f32=397 v_frexp_exp_i32_f32=447
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(11) omod(59) bus(1) suffixes(_e64,none)
  v_ldexp_f32=299
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) src2(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(none,_e64)
  v_cvt_pk_u8_f32=350
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(11) omod(59) bus(1) suffixes(_e64,none)
  v_add_f32=259 v_sub_f32=260 v_mul_legacy_f32=263 v_mul_f32=264 v_min_legacy_f32=269 v_max_legacy_f32=270
  v_min_f32=271 v_max_f32=272 v_cvt_pkrtz_f16_f32=303
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) noclamp bus(1) suffixes(_e64,none)
  v_cvt_pknorm_i16_f32=301 v_cvt_pknorm_u16_f32=302
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) src2(1,vgpr,scalar,b32,inline,neg@63,abs@10) clamp(11) omod(59) bus(1) suffixes(none,_e64)
  v_mad_legacy_f32=320 v_mad_f32=321 v_cubeid_f32=324 v_cubesc_f32=325 v_cubetc_f32=326 v_cubema_f32=327 v_fma_f32=331
  v_mullit_f32=336 v_min3_f32=337 v_max3_f32=340 v_med3_f32=343 v_div_fixup_f32=351
vop3 vdst(1,vgpr) src0(1,vgpr,scalar,lds_direct,neg@61,abs@8) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f32_f16=395
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f32_f64=399
vop3 vdst(1,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) noclamp omod(59) suffixes(_e64,none)
  v_cvt_i32_f64=387 v_cvt_u32_f64=405 v_frexp_exp_i32_f64=444
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) noclamp bus(1) suffixes(_e64,none)
  v_cvt_pkaccum_u8_f32=300
vop3 vdst(1,vgpr,inout) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) clamp(11) omod(59) bus(1) suffixes(_e64,none)
  v_mac_legacy_f32=262 v_mac_f32=287
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmpx_f_i32=144 v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147
  v_cmpx_gt_i32=148 v_cmpx_ne_i32=149 v_cmpx_ge_i32=150 v_cmpx_t_i32=151 v_cmp_f_u32=192 v_cmp_lt_u32=193
  v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196 v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
  v_cmpx_f_u32=208 v_cmpx_lt_u32=209 v_cmpx_eq_u32=210 v_cmpx_le_u32=211 v_cmpx_gt_u32=212 v_cmpx_ne_u32=213
  v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_cmp_class_f32=136 v_cmpx_class_f32=152
vop3 vdst(2,scalar) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline,neg@62,abs@9) noclamp bus(1) suffixes(_e64,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15 v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19
  v_cmpx_gt_f32=20 v_cmpx_lg_f32=21 v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25
  v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27 v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31
  v_cmps_f_f32=64 v_cmps_lt_f32=65 v_cmps_eq_f32=66 v_cmps_le_f32=67 v_cmps_gt_f32=68 v_cmps_lg_f32=69
  v_cmps_ge_f32=70 v_cmps_o_f32=71 v_cmps_u_f32=72 v_cmps_nge_f32=73 v_cmps_nlg_f32=74 v_cmps_ngt_f32=75
  v_cmps_nle_f32=76 v_cmps_neq_f32=77 v_cmps_nlt_f32=78 v_cmps_tru_f32=79 v_cmpsx_f_f32=80 v_cmpsx_lt_f32=81
  v_cmpsx_eq_f32=82 v_cmpsx_le_f32=83 v_cmpsx_gt_f32=84 v_cmpsx_lg_f32=85 v_cmpsx_ge_f32=86 v_cmpsx_o_f32=87
  v_cmpsx_u_f32=88 v_cmpsx_nge_f32=89 v_cmpsx_nlg_f32=90 v_cmpsx_ngt_f32=91 v_cmpsx_nle_f32=92 v_cmpsx_neq_f32=93
  v_cmpsx_nlt_f32=94 v_cmpsx_tru_f32=95
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(_e64,none)
  v_cmp_class_f64=168 v_cmpx_class_f64=184
vop3 vdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) noclamp bus(1) suffixes(_e64,none)
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47 v_cmpx_f_f64=48 v_cmpx_lt_f64=49 v_cmpx_eq_f64=50 v_cmpx_le_f64=51
  v_cmpx_gt_f64=52 v_cmpx_lg_f64=53 v_cmpx_ge_f64=54 v_cmpx_o_f64=55 v_cmpx_u_f64=56 v_cmpx_nge_f64=57
  v_cmpx_nlg_f64=58 v_cmpx_ngt_f64=59 v_cmpx_nle_f64=60 v_cmpx_neq_f64=61 v_cmpx_nlt_f64=62 v_cmpx_tru_f64=63
  v_cmps_f_f64=96 v_cmps_lt_f64=97 v_cmps_eq_f64=98 v_cmps_le_f64=99 v_cmps_gt_f64=100 v_cmps_lg_f64=101
  v_cmps_ge_f64=102 v_cmps_o_f64=103 v_cmps_u_f64=104 v_cmps_nge_f64=105 v_cmps_nlg_f64=106 v_cmps_ngt_f64=107
  v_cmps_nle_f64=108 v_cmps_neq_f64=109 v_cmps_nlt_f64=110 v_cmps_tru_f64=111 v_cmpsx_f_f64=112 v_cmpsx_lt_f64=113
  v_cmpsx_eq_f64=114 v_cmpsx_le_f64=115 v_cmpsx_gt_f64=116 v_cmpsx_lg_f64=117 v_cmpsx_ge_f64=118 v_cmpsx_o_f64=119
  v_cmpsx_u_f64=120 v_cmpsx_nge_f64=121 v_cmpsx_nlg_f64=122 v_cmpsx_ngt_f64=123 v_cmpsx_nle_f64=124
  v_cmpsx_neq_f64=125 v_cmpsx_nlt_f64=126 v_cmpsx_tru_f64=127
vop3 vdst(2,scalar) src0(2,vgpr,scalar,i64,inline) src1(2,vgpr,scalar,i64,inline) bus(1) suffixes(_e64,none)
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmpx_f_i64=176 v_cmpx_lt_i64=177 v_cmpx_eq_i64=178 v_cmpx_le_i64=179
  v_cmpx_gt_i64=180 v_cmpx_ne_i64=181 v_cmpx_ge_i64=182 v_cmpx_t_i64=183 v_cmp_f_u64=224 v_cmp_lt_u64=225
  v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228 v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
  v_cmpx_f_u64=240 v_cmpx_lt_u64=241 v_cmpx_eq_u64=242 v_cmpx_le_u64=243 v_cmpx_gt_u64=244 v_cmpx_ne_u64=245
  v_cmpx_ge_u64=246 v_cmpx_t_u64=247
vop3 vdst(2,vgpr) sdst(2,scalar) src0(2,vgpr,scalar,f64,inline,neg@61) src1(2,vgpr,scalar,f64,inline,neg@62) src2(2,vgpr,scalar,f64,inline,neg@63) omod(59) bus(1) suffixes(none,_e64)
  v_div_scale_f64=366
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f64_i32=388 v_cvt_f64_u32=406
vop3 vdst(2,vgpr) src0(1,vgpr,scalar,lds_direct,b32,inline,neg@61,abs@8) clamp(11) omod(59) suffixes(_e64,none)
  v_cvt_f64_f32=400
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) clamp(11) omod(59) suffixes(_e64,none)
  v_rcp_f64=431 v_rcp_clamp_f64=432 v_rsq_f64=433 v_rsq_clamp_f64=434 v_sqrt_f64=436 v_frexp_mant_f64=445
  v_fract_f64=446
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(1,vgpr,scalar,b32,inline) clamp(11) omod(59) bus(1) suffixes(none,_e64)
  v_ldexp_f64=360 v_trig_preop_f64=372
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) clamp(11) omod(59) bus(1) suffixes(none,_e64)
  v_add_f64=356 v_mul_f64=357 v_min_f64=358 v_max_f64=359
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,f64,inline,neg@61,abs@8) src1(2,vgpr,scalar,f64,inline,neg@62,abs@9) src2(2,vgpr,scalar,f64,inline,neg@63,abs@10) clamp(11) omod(59) bus(1) suffixes(none,_e64)
  v_fma_f64=332 v_div_fixup_f64=352
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) bus(1) suffixes(none,_e64)
  v_lshl_b64=353 v_lshr_b64=354 v_ashr_i64=355
vop3 vdst(2,vgpr) src0(2,vgpr,scalar,i64,inline) src1(1,vgpr,scalar,b32,inline) src2(2,vgpr,scalar,i64,inline) noclamp bus(1) suffixes(none,_e64)
  v_mqsad_pk_u16_u8=371
vop3 vdst(2,vgpr) src0(2,vgpr,vcc,f64,inline,busFull,neg@61,abs@8) src1(2,vgpr,vcc,f64,inline,busFull,neg@62,abs@9) src2(2,vgpr,vcc,f64,inline,busFull,neg@63,abs@10) clamp(11) omod(59) readsVcc suffixes(none,_e64)
  v_div_fmas_f64=368
vopc src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15 v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19
  v_cmpx_gt_f32=20 v_cmpx_lg_f32=21 v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25
  v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27 v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31
  v_cmps_f_f32=64 v_cmps_lt_f32=65 v_cmps_eq_f32=66 v_cmps_le_f32=67 v_cmps_gt_f32=68 v_cmps_lg_f32=69
  v_cmps_ge_f32=70 v_cmps_o_f32=71 v_cmps_u_f32=72 v_cmps_nge_f32=73 v_cmps_nlg_f32=74 v_cmps_ngt_f32=75
  v_cmps_nle_f32=76 v_cmps_neq_f32=77 v_cmps_nlt_f32=78 v_cmps_tru_f32=79 v_cmpsx_f_f32=80 v_cmpsx_lt_f32=81
  v_cmpsx_eq_f32=82 v_cmpsx_le_f32=83 v_cmpsx_gt_f32=84 v_cmpsx_lg_f32=85 v_cmpsx_ge_f32=86 v_cmpsx_o_f32=87
  v_cmpsx_u_f32=88 v_cmpsx_nge_f32=89 v_cmpsx_nlg_f32=90 v_cmpsx_ngt_f32=91 v_cmpsx_nle_f32=92 v_cmpsx_neq_f32=93
  v_cmpsx_nlt_f32=94 v_cmpsx_tru_f32=95 v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131
  v_cmp_gt_i32=132 v_cmp_ne_i32=133 v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmp_class_f32=136 v_cmpx_f_i32=144
  v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147 v_cmpx_gt_i32=148 v_cmpx_ne_i32=149 v_cmpx_ge_i32=150
  v_cmpx_t_i32=151 v_cmpx_class_f32=152 v_cmp_f_u32=192 v_cmp_lt_u32=193 v_cmp_eq_u32=194 v_cmp_le_u32=195
  v_cmp_gt_u32=196 v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199 v_cmpx_f_u32=208 v_cmpx_lt_u32=209
  v_cmpx_eq_u32=210 v_cmpx_le_u32=211 v_cmpx_gt_u32=212 v_cmpx_ne_u32=213 v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(1,vgpr) suffixes(_e32,none) alias
  v_cmp_class_f64=168 v_cmpx_class_f64=184
vopc src0(2,vgpr,scalar,f64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47 v_cmpx_f_f64=48 v_cmpx_lt_f64=49 v_cmpx_eq_f64=50 v_cmpx_le_f64=51
  v_cmpx_gt_f64=52 v_cmpx_lg_f64=53 v_cmpx_ge_f64=54 v_cmpx_o_f64=55 v_cmpx_u_f64=56 v_cmpx_nge_f64=57
  v_cmpx_nlg_f64=58 v_cmpx_ngt_f64=59 v_cmpx_nle_f64=60 v_cmpx_neq_f64=61 v_cmpx_nlt_f64=62 v_cmpx_tru_f64=63
  v_cmps_f_f64=96 v_cmps_lt_f64=97 v_cmps_eq_f64=98 v_cmps_le_f64=99 v_cmps_gt_f64=100 v_cmps_lg_f64=101
  v_cmps_ge_f64=102 v_cmps_o_f64=103 v_cmps_u_f64=104 v_cmps_nge_f64=105 v_cmps_nlg_f64=106 v_cmps_ngt_f64=107
  v_cmps_nle_f64=108 v_cmps_neq_f64=109 v_cmps_nlt_f64=110 v_cmps_tru_f64=111 v_cmpsx_f_f64=112 v_cmpsx_lt_f64=113
  v_cmpsx_eq_f64=114 v_cmpsx_le_f64=115 v_cmpsx_gt_f64=116 v_cmpsx_lg_f64=117 v_cmpsx_ge_f64=118 v_cmpsx_o_f64=119
  v_cmpsx_u_f64=120 v_cmpsx_nge_f64=121 v_cmpsx_nlg_f64=122 v_cmpsx_ngt_f64=123 v_cmpsx_nle_f64=124
  v_cmpsx_neq_f64=125 v_cmpsx_nlt_f64=126 v_cmpsx_tru_f64=127
vopc src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none) alias
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmpx_f_i64=176 v_cmpx_lt_i64=177 v_cmpx_eq_i64=178 v_cmpx_le_i64=179
  v_cmpx_gt_i64=180 v_cmpx_ne_i64=181 v_cmpx_ge_i64=182 v_cmpx_t_i64=183 v_cmp_f_u64=224 v_cmp_lt_u64=225
  v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228 v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
  v_cmpx_f_u64=240 v_cmpx_lt_u64=241 v_cmpx_eq_u64=242 v_cmpx_le_u64=243 v_cmpx_gt_u64=244 v_cmpx_ne_u64=245
  v_cmpx_ge_u64=246 v_cmpx_t_u64=247
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_i32=128 v_cmp_lt_i32=129 v_cmp_eq_i32=130 v_cmp_le_i32=131 v_cmp_gt_i32=132 v_cmp_ne_i32=133
  v_cmp_ge_i32=134 v_cmp_t_i32=135 v_cmpx_f_i32=144 v_cmpx_lt_i32=145 v_cmpx_eq_i32=146 v_cmpx_le_i32=147
  v_cmpx_gt_i32=148 v_cmpx_ne_i32=149 v_cmpx_ge_i32=150 v_cmpx_t_i32=151 v_cmp_f_u32=192 v_cmp_lt_u32=193
  v_cmp_eq_u32=194 v_cmp_le_u32=195 v_cmp_gt_u32=196 v_cmp_ne_u32=197 v_cmp_ge_u32=198 v_cmp_t_u32=199
  v_cmpx_f_u32=208 v_cmpx_lt_u32=209 v_cmpx_eq_u32=210 v_cmpx_le_u32=211 v_cmpx_gt_u32=212 v_cmpx_ne_u32=213
  v_cmpx_ge_u32=214 v_cmpx_t_u32=215
vopc vcc(out) src0(1,vgpr,scalar,lds_direct,b32,inline,literal,symbol,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_f_f32=0 v_cmp_lt_f32=1 v_cmp_eq_f32=2 v_cmp_le_f32=3 v_cmp_gt_f32=4 v_cmp_lg_f32=5 v_cmp_ge_f32=6
  v_cmp_o_f32=7 v_cmp_u_f32=8 v_cmp_nge_f32=9 v_cmp_nlg_f32=10 v_cmp_ngt_f32=11 v_cmp_nle_f32=12 v_cmp_neq_f32=13
  v_cmp_nlt_f32=14 v_cmp_tru_f32=15 v_cmpx_f_f32=16 v_cmpx_lt_f32=17 v_cmpx_eq_f32=18 v_cmpx_le_f32=19
  v_cmpx_gt_f32=20 v_cmpx_lg_f32=21 v_cmpx_ge_f32=22 v_cmpx_o_f32=23 v_cmpx_u_f32=24 v_cmpx_nge_f32=25
  v_cmpx_nlg_f32=26 v_cmpx_ngt_f32=27 v_cmpx_nle_f32=28 v_cmpx_neq_f32=29 v_cmpx_nlt_f32=30 v_cmpx_tru_f32=31
  v_cmps_f_f32=64 v_cmps_lt_f32=65 v_cmps_eq_f32=66 v_cmps_le_f32=67 v_cmps_gt_f32=68 v_cmps_lg_f32=69
  v_cmps_ge_f32=70 v_cmps_o_f32=71 v_cmps_u_f32=72 v_cmps_nge_f32=73 v_cmps_nlg_f32=74 v_cmps_ngt_f32=75
  v_cmps_nle_f32=76 v_cmps_neq_f32=77 v_cmps_nlt_f32=78 v_cmps_tru_f32=79 v_cmpsx_f_f32=80 v_cmpsx_lt_f32=81
  v_cmpsx_eq_f32=82 v_cmpsx_le_f32=83 v_cmpsx_gt_f32=84 v_cmpsx_lg_f32=85 v_cmpsx_ge_f32=86 v_cmpsx_o_f32=87
  v_cmpsx_u_f32=88 v_cmpsx_nge_f32=89 v_cmpsx_nlg_f32=90 v_cmpsx_ngt_f32=91 v_cmpsx_nle_f32=92 v_cmpsx_neq_f32=93
  v_cmpsx_nlt_f32=94 v_cmpsx_tru_f32=95 v_cmp_class_f32=136 v_cmpx_class_f32=152
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(1,vgpr) suffixes(_e32,none)
  v_cmp_class_f64=168 v_cmpx_class_f64=184
vopc vcc(out) src0(2,vgpr,scalar,f64,inline,literal,fold) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_f64=32 v_cmp_lt_f64=33 v_cmp_eq_f64=34 v_cmp_le_f64=35 v_cmp_gt_f64=36 v_cmp_lg_f64=37 v_cmp_ge_f64=38
  v_cmp_o_f64=39 v_cmp_u_f64=40 v_cmp_nge_f64=41 v_cmp_nlg_f64=42 v_cmp_ngt_f64=43 v_cmp_nle_f64=44 v_cmp_neq_f64=45
  v_cmp_nlt_f64=46 v_cmp_tru_f64=47 v_cmpx_f_f64=48 v_cmpx_lt_f64=49 v_cmpx_eq_f64=50 v_cmpx_le_f64=51
  v_cmpx_gt_f64=52 v_cmpx_lg_f64=53 v_cmpx_ge_f64=54 v_cmpx_o_f64=55 v_cmpx_u_f64=56 v_cmpx_nge_f64=57
  v_cmpx_nlg_f64=58 v_cmpx_ngt_f64=59 v_cmpx_nle_f64=60 v_cmpx_neq_f64=61 v_cmpx_nlt_f64=62 v_cmpx_tru_f64=63
  v_cmps_f_f64=96 v_cmps_lt_f64=97 v_cmps_eq_f64=98 v_cmps_le_f64=99 v_cmps_gt_f64=100 v_cmps_lg_f64=101
  v_cmps_ge_f64=102 v_cmps_o_f64=103 v_cmps_u_f64=104 v_cmps_nge_f64=105 v_cmps_nlg_f64=106 v_cmps_ngt_f64=107
  v_cmps_nle_f64=108 v_cmps_neq_f64=109 v_cmps_nlt_f64=110 v_cmps_tru_f64=111 v_cmpsx_f_f64=112 v_cmpsx_lt_f64=113
  v_cmpsx_eq_f64=114 v_cmpsx_le_f64=115 v_cmpsx_gt_f64=116 v_cmpsx_lg_f64=117 v_cmpsx_ge_f64=118 v_cmpsx_o_f64=119
  v_cmpsx_u_f64=120 v_cmpsx_nge_f64=121 v_cmpsx_nlg_f64=122 v_cmpsx_ngt_f64=123 v_cmpsx_nle_f64=124
  v_cmpsx_neq_f64=125 v_cmpsx_nlt_f64=126 v_cmpsx_tru_f64=127
vopc vcc(out) src0(2,vgpr,scalar,i64,inline,literal) src1(2,vgpr) suffixes(_e32,none)
  v_cmp_f_i64=160 v_cmp_lt_i64=161 v_cmp_eq_i64=162 v_cmp_le_i64=163 v_cmp_gt_i64=164 v_cmp_ne_i64=165
  v_cmp_ge_i64=166 v_cmp_t_i64=167 v_cmpx_f_i64=176 v_cmpx_lt_i64=177 v_cmpx_eq_i64=178 v_cmpx_le_i64=179
  v_cmpx_gt_i64=180 v_cmpx_ne_i64=181 v_cmpx_ge_i64=182 v_cmpx_t_i64=183 v_cmp_f_u64=224 v_cmp_lt_u64=225
  v_cmp_eq_u64=226 v_cmp_le_u64=227 v_cmp_gt_u64=228 v_cmp_ne_u64=229 v_cmp_ge_u64=230 v_cmp_t_u64=231
  v_cmpx_f_u64=240 v_cmpx_lt_u64=241 v_cmpx_eq_u64=242 v_cmpx_le_u64=243 v_cmpx_gt_u64=244 v_cmpx_ne_u64=245
  v_cmpx_ge_u64=246 v_cmpx_t_u64=247
`;
export default table;
