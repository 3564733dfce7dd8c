// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx1200/32 gfx1200/64 gfx1201/32 gfx1201/64 gfx12-generic/32 gfx12-generic/64
names delay-instid
  NO_DEP=0 VALU_DEP_1=1 VALU_DEP_2=2 VALU_DEP_3=3 VALU_DEP_4=4 TRANS32_DEP_1=5 TRANS32_DEP_2=6 TRANS32_DEP_3=7
  FMA_ACCUM_CYCLE_1=8 SALU_CYCLE_1=9 SALU_CYCLE_2=10 SALU_CYCLE_3=11
names delay-instskip
  SAME=0 NEXT=1 SKIP_1=2 SKIP_2=3 SKIP_3=4 SKIP_4=5
names depctr
  depctr_hold_cnt=128 depctr_sa_sdst=1 depctr_va_vdst=61440 depctr_va_sdst=3584 depctr_va_ssrc=256 depctr_va_vcc=2
  depctr_vm_vsrc=28
names features
  sgprs=106 ttmps=16 firstTtmp=108 largestMessage=255 inverseTwoPi=1
names hwreg
  HW_REG_WAVE_MODE=1 HW_REG_WAVE_STATUS=2 HW_REG_WAVE_STATE_PRIV=4 HW_REG_WAVE_GPR_ALLOC=5 HW_REG_WAVE_LDS_ALLOC=6
  HW_REG_IB_STS=7 HW_REG_PERF_SNAPSHOT_DATA=10 HW_REG_PERF_SNAPSHOT_PC_LO=11 HW_REG_PERF_SNAPSHOT_PC_HI=12
  HW_REG_PERF_SNAPSHOT_DATA1=15 HW_REG_PERF_SNAPSHOT_DATA2=16 HW_REG_WAVE_EXCP_FLAG_PRIV=17
  HW_REG_WAVE_EXCP_FLAG_USER=18 HW_REG_WAVE_TRAP_CTRL=19 HW_REG_WAVE_SCRATCH_BASE_LO=20 HW_REG_WAVE_SCRATCH_BASE_HI=21
  HW_REG_WAVE_HW_ID1=23 HW_REG_WAVE_HW_ID2=24 HW_REG_WAVE_SCHED_MODE=26 HW_REG_SHADER_CYCLES_LO=29
  HW_REG_SHADER_CYCLES_HI=30 HW_REG_WAVE_DVGPR_ALLOC_LO=31 HW_REG_WAVE_DVGPR_ALLOC_HI=32
names hwreg-aliases
  HW_REG_DVGPR_ALLOC_HI=32 HW_REG_DVGPR_ALLOC_LO=31 HW_REG_EXCP_FLAG_PRIV=17 HW_REG_EXCP_FLAG_USER=18
  HW_REG_GPR_ALLOC=5 HW_REG_HW_ID1=23 HW_REG_HW_ID2=24 HW_REG_LDS_ALLOC=6 HW_REG_MODE=1 HW_REG_SCRATCH_BASE_HI=21
  HW_REG_SCRATCH_BASE_LO=20 HW_REG_STATE_PRIV=4 HW_REG_STATUS=2 HW_REG_TRAP_CTRL=19
names messages
  MSG_INTERRUPT=1 MSG_HS_TESSFACTOR=2 MSG_DEALLOC_VGPRS=3 MSG_GS_ALLOC_REQ=9 MSG_RTN_GET_DOORBELL=128
  MSG_RTN_GET_DDID=129 MSG_RTN_GET_TMA=130 MSG_RTN_GET_REALTIME=131 MSG_RTN_SAVE_WAVE=132 MSG_RTN_GET_TBA=133
  MSG_RTN_GET_TBA_TO_PC=134 MSG_RTN_GET_SE_AID_ID=135
names operations
  GS_OP_CUT=1 GS_OP_EMIT=2 GS_OP_EMIT_CUT=3 GS_OP_NOP=0
names register-pairs
  vcc=106 exec=126 null=124 src_scc=253 src_shared_base=235 src_shared_limit=236 src_private_base=237
  src_private_limit=238
names registers
  vcc_lo=106 vcc_hi=107 exec_lo=126 exec_hi=127 m0=125 null=124 src_scc=253 src_shared_base=235 src_shared_limit=236
  src_private_base=237 src_private_limit=238
names sendmsg
  MSG_INTERRUPT=1 MSG_HS_TESSFACTOR=2 MSG_DEALLOC_VGPRS=3 MSG_GS_ALLOC_REQ=9 MSG_RTN_GET_DOORBELL=128
  MSG_RTN_GET_DDID=129 MSG_RTN_GET_TMA=130 MSG_RTN_GET_REALTIME=131 MSG_RTN_SAVE_WAVE=132 MSG_RTN_GET_TBA=133
  MSG_RTN_GET_TBA_TO_PC=134 MSG_RTN_GET_SE_AID_ID=135
names system-operations
  SYSMSG_OP_ECC_ERR_INTERRUPT=1 SYSMSG_OP_REG_RD=2 SYSMSG_OP_TTRACE_PC=4
sop1 sdst(1,scalar) ssrc0(1,m0,b32,inline)
  s_get_barrier_state=80
sop1 sdst(1,scalar,-aperture) sendmsg(ssrc0)
  s_sendmsg_rtn_b32=76
sop1 sdst(1,scalar,-aperture) ssrc0(1,scalar,-aperture)
  s_movrels_b32=64
sop1 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_mov_b32=0 s_brev_b32=4 s_ctz_i32_b32=8 s_clz_i32_u32=10 s_cls_i32=12 s_sext_i32_i8=14 s_sext_i32_i16=15
  s_abs_i32=21 s_bcnt0_i32_b32=22 s_bcnt1_i32_b32=24 s_quadmask_b32=26 s_wqm_b32=28 s_not_b32=30 s_and_saveexec_b32=32
  s_or_saveexec_b32=34 s_xor_saveexec_b32=36 s_nand_saveexec_b32=38 s_nor_saveexec_b32=40 s_xnor_saveexec_b32=42
  s_and_not0_saveexec_b32=44 s_or_not0_saveexec_b32=46 s_and_not1_saveexec_b32=48 s_or_not1_saveexec_b32=50
  s_and_not0_wrexec_b32=52 s_and_not1_wrexec_b32=54 s_movreld_b32=66 s_movrelsd_2_b32=68 s_ceil_f32=96 s_floor_f32=97
  s_trunc_f32=98 s_rndne_f32=99 s_cvt_f32_i32=100 s_cvt_f32_u32=101 s_cvt_i32_f32=102 s_cvt_u32_f32=103
  s_cvt_f16_f32=104 s_cvt_f32_f16=105 s_cvt_hi_f32_f16=106 s_ceil_f16=107 s_floor_f16=108 s_trunc_f16=109
  s_rndne_f16=110
sop1 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol) alias
  s_ff1_i32_b32=8 s_flbit_i32_b32=10 s_flbit_i32=12 s_andn1_saveexec_b32=44 s_orn1_saveexec_b32=46
  s_andn2_saveexec_b32=48 s_orn2_saveexec_b32=50 s_andn1_wrexec_b32=52 s_andn2_wrexec_b32=54
sop1 sdst(1,scalar,-aperture) ssrc0(2,scalar,i64,inline,literal)
  s_ctz_i32_b64=9 s_clz_i32_u64=11 s_cls_i32_i64=13 s_bcnt0_i32_b64=23 s_bcnt1_i32_b64=25
sop1 sdst(1,scalar,-aperture) ssrc0(2,scalar,i64,inline,literal) alias
  s_ff1_i32_b64=9 s_flbit_i32_b64=11 s_flbit_i32_i64=13
sop1 sdst(1,scalar,-aperture,inout) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_cmov_b32=2 s_bitset0_b32=16 s_bitset1_b32=18
sop1 sdst(2,scalar,-scc,-aperture)
  s_getpc_b64=71
sop1 sdst(2,scalar,-scc,-aperture) sendmsg(ssrc0)
  s_sendmsg_rtn_b64=77
sop1 sdst(2,scalar,-scc,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_bitreplicate_b64_b32=20
sop1 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,-scc,-aperture)
  s_movrels_b64=65
sop1 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,i64,inline,literal)
  s_mov_b64=1 s_brev_b64=5 s_quadmask_b64=27 s_wqm_b64=29 s_not_b64=31 s_and_saveexec_b64=33 s_or_saveexec_b64=35
  s_xor_saveexec_b64=37 s_nand_saveexec_b64=39 s_nor_saveexec_b64=41 s_xnor_saveexec_b64=43 s_and_not0_saveexec_b64=45
  s_or_not0_saveexec_b64=47 s_and_not1_saveexec_b64=49 s_or_not1_saveexec_b64=51 s_and_not0_wrexec_b64=53
  s_and_not1_wrexec_b64=55 s_movreld_b64=67 s_swappc_b64=73
sop1 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,i64,inline,literal) alias
  s_andn1_saveexec_b64=45 s_orn1_saveexec_b64=47 s_andn2_saveexec_b64=49 s_orn2_saveexec_b64=51 s_andn1_wrexec_b64=53
  s_andn2_wrexec_b64=55
sop1 sdst(2,scalar,-scc,-aperture,inout) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_bitset0_b64=17 s_bitset1_b64=19
sop1 sdst(2,scalar,-scc,-aperture,inout) ssrc0(2,scalar,i64,inline,literal)
  s_cmov_b64=3
sop1 ssrc0(1,m0,b32,inline)
  s_barrier_signal=78 s_barrier_signal_isfirst=79 s_barrier_init=81 s_barrier_join=82
sop1 ssrc0(1,scalar,b32,inline,literal,symbol)
  s_alloc_vgpr=83 s_sleep_var=88
sop1 ssrc0(2,scalar,-scc,-aperture)
  s_setpc_b64=72 s_rfe_b64=74
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal) constant(1,b32,literal) ssrc1(1,scalar,b32,inline,literal)
  s_fmamk_f32=70
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal) ssrc1(1,scalar,b32,inline,literal) constant(1,b32,literal)
  s_fmaak_f32=69
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_add_co_u32=0 s_sub_co_u32=1 s_add_co_i32=2 s_sub_co_i32=3 s_add_co_ci_u32=4 s_sub_co_ci_u32=5 s_absdiff_i32=6
  s_lshl_b32=8 s_lshr_b32=10 s_ashr_i32=12 s_lshl1_add_u32=14 s_lshl2_add_u32=15 s_lshl3_add_u32=16 s_lshl4_add_u32=17
  s_min_i32=18 s_min_u32=19 s_max_i32=20 s_max_u32=21 s_and_b32=22 s_or_b32=24 s_xor_b32=26 s_nand_b32=28 s_nor_b32=30
  s_xnor_b32=32 s_and_not1_b32=34 s_or_not1_b32=36 s_bfe_u32=38 s_bfe_i32=39 s_bfm_b32=42 s_mul_i32=44 s_mul_hi_u32=45
  s_mul_hi_i32=46 s_cselect_b32=48 s_pack_ll_b32_b16=50 s_pack_lh_b32_b16=51 s_pack_hh_b32_b16=52 s_pack_hl_b32_b16=53
  s_add_f32=64 s_sub_f32=65 s_min_num_f32=66 s_max_num_f32=67 s_mul_f32=68 s_cvt_pk_rtz_f16_f32=72 s_minimum_f32=79
  s_maximum_f32=80
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol) alias
  s_add_u32=0 s_sub_u32=1 s_add_i32=2 s_sub_i32=3 s_addc_u32=4 s_subb_u32=5 s_andn2_b32=34 s_orn2_b32=36 s_min_f32=66
  s_max_f32=67
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,f16,inline,literal) ssrc1(1,scalar,f16,inline,literal)
  s_add_f16=73 s_sub_f16=74 s_min_num_f16=75 s_max_num_f16=76 s_mul_f16=77 s_minimum_f16=81 s_maximum_f16=82
sop2 sdst(1,scalar,-aperture) ssrc0(1,scalar,f16,inline,literal) ssrc1(1,scalar,f16,inline,literal) alias
  s_min_f16=75 s_max_f16=76
sop2 sdst(1,scalar,-aperture,inout) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_fmac_f32=71
sop2 sdst(1,scalar,-aperture,inout) ssrc0(1,scalar,f16,inline,literal) ssrc1(1,scalar,f16,inline,literal)
  s_fmac_f16=78
sop2 sdst(2,scalar,-scc,-aperture) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_bfm_b64=43
sop2 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,i64,inline,literal) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_lshl_b64=9 s_lshr_b64=11 s_ashr_i64=13 s_bfe_u64=40 s_bfe_i64=41
sop2 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,i64,inline,literal) ssrc1(2,scalar,i64,inline,literal)
  s_and_b64=23 s_or_b64=25 s_xor_b64=27 s_nand_b64=29 s_nor_b64=31 s_xnor_b64=33 s_and_not1_b64=35 s_or_not1_b64=37
  s_cselect_b64=49 s_add_nc_u64=83 s_sub_nc_u64=84 s_mul_u64=85
sop2 sdst(2,scalar,-scc,-aperture) ssrc0(2,scalar,i64,inline,literal) ssrc1(2,scalar,i64,inline,literal) alias
  s_andn2_b64=35 s_orn2_b64=37 s_add_u64=83 s_sub_u64=84
sopc ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_cmp_eq_i32=0 s_cmp_lg_i32=1 s_cmp_gt_i32=2 s_cmp_ge_i32=3 s_cmp_lt_i32=4 s_cmp_le_i32=5 s_cmp_eq_u32=6
  s_cmp_lg_u32=7 s_cmp_gt_u32=8 s_cmp_ge_u32=9 s_cmp_lt_u32=10 s_cmp_le_u32=11 s_bitcmp0_b32=12 s_bitcmp1_b32=13
  s_cmp_lt_f32=65 s_cmp_eq_f32=66 s_cmp_le_f32=67 s_cmp_gt_f32=68 s_cmp_lg_f32=69 s_cmp_ge_f32=70 s_cmp_o_f32=71
  s_cmp_u_f32=72 s_cmp_nge_f32=73 s_cmp_nlg_f32=74 s_cmp_ngt_f32=75 s_cmp_nle_f32=76 s_cmp_neq_f32=77 s_cmp_nlt_f32=78
sopc ssrc0(1,scalar,i16,inline,literal) ssrc1(1,scalar,i16,inline,literal)
  s_cmp_lt_f16=81 s_cmp_eq_f16=82 s_cmp_le_f16=83 s_cmp_gt_f16=84 s_cmp_lg_f16=85 s_cmp_ge_f16=86 s_cmp_o_f16=87
  s_cmp_u_f16=88 s_cmp_nge_f16=89 s_cmp_nlg_f16=90 s_cmp_ngt_f16=91 s_cmp_nle_f16=92 s_cmp_neq_f16=93 s_cmp_nlt_f16=94
sopc ssrc0(2,scalar,i64,inline,literal) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_bitcmp0_b64=14 s_bitcmp1_b64=15
sopc ssrc0(2,scalar,i64,inline,literal) ssrc1(2,scalar,i64,inline,literal)
  s_cmp_eq_u64=16 s_cmp_lg_u64=17
sopk hwreg integer32
  s_setreg_imm32_b32=19
sopk hwreg sdst(1,scalar,-aperture,in)
  s_setreg_b32=18
sopk sdst(1,scalar,-aperture) hwreg
  s_getreg_b32=17
sopk sdst(1,scalar,-aperture) integer(hex,signed)
  s_movk_i32=0
sopk sdst(1,scalar,-aperture,inout) integer(hex,signed)
  s_cmovk_i32=2 s_addk_co_i32=15 s_mulk_i32=16
sopk sdst(1,scalar,-aperture,inout) integer(hex,signed) alias
  s_addk_i32=15
sopk sdst(2,scalar,-scc,-aperture) branch
  s_call_b64=20
sopk version
  s_version=1
sopp
  s_wait_idle=10 s_barrier_leave=21 s_code_end=31 s_endpgm_saved=49 s_wakeup=52 s_ttracedata=58 s_icache_inv=60
sopp branch
  s_branch=32 s_cbranch_scc0=33 s_cbranch_scc1=34 s_cbranch_execz=37 s_cbranch_execnz=38
sopp branch readsVcc
  s_cbranch_vccz=35 s_cbranch_vccnz=36
sopp delay
  s_delay_alu=7
sopp depctr
  s_wait_alu=8
sopp depctr alias
  s_waitcnt_depctr=8
sopp integer(hex,signed)
  s_clause=5 s_wait_event=11 s_round_mode=17 s_ttracedata_imm=59 s_wait_loadcnt=64 s_wait_storecnt=65
  s_wait_samplecnt=66 s_wait_bvhcnt=67 s_wait_expcnt=68 s_wait_dscnt=70 s_wait_kmcnt=71 s_wait_loadcnt_dscnt=72
  s_wait_storecnt_dscnt=73
sopp integer(mixed,signed)
  s_nop=0 s_setkill=1 s_sethalt=2 s_sleep=3 s_trap=16 s_denorm_mode=18 s_barrier_wait=20 s_setprio=53
  s_incperflevel=56 s_decperflevel=57
sopp integer(optional)
  s_endpgm=48
sopp sendmsg(simm16)
  s_sendmsg=54 s_sendmsghalt=55
sopp waitcnt
  s_waitcnt=9
`;
export default table;
