// Written by tools/instructions/main.ts: forms/table.ts describes the format.
const table: string = `
@ gfx801/64 gfx802/64 gfx803/64 gfx805/64 gfx810/64
names features
  sgprs=102 ttmps=12 firstTtmp=112 largestMessage=15 inverseTwoPi=1
names hwreg
  HW_REG_MODE=1 HW_REG_STATUS=2 HW_REG_TRAPSTS=3 HW_REG_HW_ID=4 HW_REG_GPR_ALLOC=5 HW_REG_LDS_ALLOC=6 HW_REG_IB_STS=7
names messages
  MSG_INTERRUPT=1 MSG_GS_DONE=3 MSG_SAVEWAVE=4 MSG_GS=2 MSG_SYSMSG=15
names operations
  GS_OP_CUT=1 GS_OP_EMIT=2 GS_OP_EMIT_CUT=3 GS_OP_NOP=0
names register-pairs
  vcc=106 exec=126 flat_scratch=102 tba=108 tma=110 src_scc=253 src_vccz=251 src_execz=252
names registers
  vcc_lo=106 vcc_hi=107 exec_lo=126 exec_hi=127 flat_scratch_lo=102 flat_scratch_hi=103 tba_lo=108 tba_hi=109
  tma_lo=110 tma_hi=111 m0=124 src_scc=253 src_vccz=251 src_execz=252 src_lds_direct=254
names sendmsg
  MSG_INTERRUPT=1 MSG_GS_DONE,GS_OP_NOP=3 MSG_SAVEWAVE=4 MSG_GS,GS_OP_CUT,0=18 MSG_GS_DONE,GS_OP_CUT,0=19
  MSG_SYSMSG,SYSMSG_OP_ECC_ERR_INTERRUPT=31 MSG_GS,GS_OP_EMIT,0=34 MSG_GS_DONE,GS_OP_EMIT,0=35
  MSG_SYSMSG,SYSMSG_OP_REG_RD=47 MSG_GS,GS_OP_EMIT_CUT,0=50 MSG_GS_DONE,GS_OP_EMIT_CUT,0=51
  MSG_SYSMSG,SYSMSG_OP_HOST_TRAP_ACK=63 MSG_SYSMSG,SYSMSG_OP_TTRACE_PC=79 MSG_GS,GS_OP_CUT,1=274
  MSG_GS_DONE,GS_OP_CUT,1=275 MSG_GS,GS_OP_EMIT,1=290 MSG_GS_DONE,GS_OP_EMIT,1=291 MSG_GS,GS_OP_EMIT_CUT,1=306
  MSG_GS_DONE,GS_OP_EMIT_CUT,1=307 MSG_GS,GS_OP_CUT,2=530 MSG_GS_DONE,GS_OP_CUT,2=531 MSG_GS,GS_OP_EMIT,2=546
  MSG_GS_DONE,GS_OP_EMIT,2=547 MSG_GS,GS_OP_EMIT_CUT,2=562 MSG_GS_DONE,GS_OP_EMIT_CUT,2=563 MSG_GS,GS_OP_CUT,3=786
  MSG_GS_DONE,GS_OP_CUT,3=787 MSG_GS,GS_OP_EMIT,3=802 MSG_GS_DONE,GS_OP_EMIT,3=803 MSG_GS,GS_OP_EMIT_CUT,3=818
  MSG_GS_DONE,GS_OP_EMIT_CUT,3=819
names system-operations
  SYSMSG_OP_ECC_ERR_INTERRUPT=1 SYSMSG_OP_HOST_TRAP_ACK=3 SYSMSG_OP_REG_RD=2 SYSMSG_OP_TTRACE_PC=4
sop1 sdst(1,scalar) ssrc0(1,scalar)
  s_movrels_b32=42
sop1 sdst(1,scalar) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_mov_b32=0 s_not_b32=4 s_wqm_b32=6 s_brev_b32=8 s_bcnt0_i32_b32=10 s_bcnt1_i32_b32=12 s_ff0_i32_b32=14
  s_ff1_i32_b32=16 s_flbit_i32_b32=18 s_flbit_i32=20 s_sext_i32_i8=22 s_sext_i32_i16=23 s_quadmask_b32=40
  s_movreld_b32=44 s_abs_i32=48
sop1 sdst(1,scalar) ssrc0(2,scalar,i64,inline,literal)
  s_bcnt0_i32_b64=11 s_bcnt1_i32_b64=13 s_ff0_i32_b64=15 s_ff1_i32_b64=17 s_flbit_i32_b64=19 s_flbit_i32_i64=21
sop1 sdst(1,scalar,inout) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_cmov_b32=2 s_bitset0_b32=24 s_bitset1_b32=26
sop1 sdst(2,scalar,-scc,-zero_flag)
  s_getpc_b64=28
sop1 sdst(2,scalar,-scc,-zero_flag) ssrc0(2,scalar,-scc,-zero_flag)
  s_movrels_b64=43
sop1 sdst(2,scalar,-scc,-zero_flag) ssrc0(2,scalar,i64,inline,literal)
  s_mov_b64=1 s_not_b64=5 s_wqm_b64=7 s_brev_b64=9 s_swappc_b64=30 s_and_saveexec_b64=32 s_or_saveexec_b64=33
  s_xor_saveexec_b64=34 s_andn2_saveexec_b64=35 s_orn2_saveexec_b64=36 s_nand_saveexec_b64=37 s_nor_saveexec_b64=38
  s_xnor_saveexec_b64=39 s_quadmask_b64=41 s_movreld_b64=45
sop1 sdst(2,scalar,-scc,-zero_flag,inout) ssrc0(1,scalar,b32,inline,literal,symbol)
  s_bitset0_b64=25 s_bitset1_b64=27
sop1 sdst(2,scalar,-scc,-zero_flag,inout) ssrc0(2,scalar,i64,inline,literal)
  s_cmov_b64=3
sop1 ssrc0(1,scalar)
  s_cbranch_join=46
sop1 ssrc0(1,scalar,b32,inline,literal,symbol)
  s_set_gpr_idx_idx=50
sop1 ssrc0(2,scalar,-scc,-zero_flag)
  s_setpc_b64=29 s_rfe_b64=31
sop2 sdst(1,scalar) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_add_u32=0 s_sub_u32=1 s_add_i32=2 s_sub_i32=3 s_addc_u32=4 s_subb_u32=5 s_min_i32=6 s_min_u32=7 s_max_i32=8
  s_max_u32=9 s_cselect_b32=10 s_and_b32=12 s_or_b32=14 s_xor_b32=16 s_andn2_b32=18 s_orn2_b32=20 s_nand_b32=22
  s_nor_b32=24 s_xnor_b32=26 s_lshl_b32=28 s_lshr_b32=30 s_ashr_i32=32 s_bfm_b32=34 s_mul_i32=36 s_bfe_u32=37
  s_bfe_i32=38 s_absdiff_i32=42
sop2 sdst(2,scalar,-scc,-zero_flag) ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_bfm_b64=35
sop2 sdst(2,scalar,-scc,-zero_flag) ssrc0(2,scalar,i64,inline,literal) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_lshl_b64=29 s_lshr_b64=31 s_ashr_i64=33 s_bfe_u64=39 s_bfe_i64=40
sop2 sdst(2,scalar,-scc,-zero_flag) ssrc0(2,scalar,i64,inline,literal) ssrc1(2,scalar,i64,inline,literal)
  s_cselect_b64=11 s_and_b64=13 s_or_b64=15 s_xor_b64=17 s_andn2_b64=19 s_orn2_b64=21 s_nand_b64=23 s_nor_b64=25
  s_xnor_b64=27
sop2 ssrc0(2,scalar,i64,inline) ssrc1(2,scalar,i64,inline)
  s_cbranch_g_fork=41
sop2 ssrc0(2,scalar,i64,inline,literal) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_rfe_restore_b64=43
sopc ssrc0(1,scalar,b32,inline,literal,symbol) gpr_idx(ssrc1)
  s_set_gpr_idx_on=17
sopc ssrc0(1,scalar,b32,inline,literal,symbol) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_cmp_eq_i32=0 s_cmp_lg_i32=1 s_cmp_gt_i32=2 s_cmp_ge_i32=3 s_cmp_lt_i32=4 s_cmp_le_i32=5 s_cmp_eq_u32=6
  s_cmp_lg_u32=7 s_cmp_gt_u32=8 s_cmp_ge_u32=9 s_cmp_lt_u32=10 s_cmp_le_u32=11 s_bitcmp0_b32=12 s_bitcmp1_b32=13
  s_setvskip=16
sopc ssrc0(2,scalar,i64,inline,literal) ssrc1(1,scalar,b32,inline,literal,symbol)
  s_bitcmp0_b64=14 s_bitcmp1_b64=15
sopc ssrc0(2,scalar,i64,inline,literal) ssrc1(2,scalar,i64,inline,literal)
  s_cmp_eq_u64=18 s_cmp_lg_u64=19
sopk hwreg integer32
  s_setreg_imm32_b32=20
sopk hwreg sdst(1,scalar,in)
  s_setreg_b32=18
sopk sdst(1,scalar) hwreg
  s_getreg_b32=17
sopk sdst(1,scalar) integer(hex,signed)
  s_movk_i32=0
sopk sdst(1,scalar,in) integer(hex)
  s_cmpk_eq_u32=8 s_cmpk_lg_u32=9 s_cmpk_gt_u32=10 s_cmpk_ge_u32=11 s_cmpk_lt_u32=12 s_cmpk_le_u32=13
sopk sdst(1,scalar,in) integer(hex,signed)
  s_cmpk_eq_i32=2 s_cmpk_lg_i32=3 s_cmpk_gt_i32=4 s_cmpk_ge_i32=5 s_cmpk_lt_i32=6 s_cmpk_le_i32=7
sopk sdst(1,scalar,inout) integer(hex,signed)
  s_cmovk_i32=1 s_addk_i32=14 s_mulk_i32=15
sopk sdst(2,scalar,-scc,-zero_flag,in) branch
  s_cbranch_i_fork=16
sopp
  s_wakeup=3 s_barrier=10 s_icache_inv=19 s_ttracedata=22 s_endpgm_saved=27 s_set_gpr_idx_off=28
sopp branch
  s_branch=2 s_cbranch_scc0=4 s_cbranch_scc1=5 s_cbranch_execz=8 s_cbranch_execnz=9 s_cbranch_cdbgsys=23
  s_cbranch_cdbguser=24 s_cbranch_cdbgsys_or_user=25 s_cbranch_cdbgsys_and_user=26
sopp branch readsVcc
  s_cbranch_vccz=6 s_cbranch_vccnz=7
sopp gpr_idx(simm16)
  s_set_gpr_idx_mode=29
sopp integer(mixed,signed)
  s_nop=0 s_setkill=11 s_sethalt=13 s_sleep=14 s_setprio=15 s_trap=18 s_incperflevel=20 s_decperflevel=21
sopp integer(optional)
  s_endpgm=1
sopp sendmsg(simm16)
  s_sendmsg=16 s_sendmsghalt=17
sopp waitcnt
  s_waitcnt=12

@ gfx801/64 gfx810/64
names register-pairs
  xnack_mask=104
names registers
  xnack_mask_lo=104 xnack_mask_hi=105
`;
export default table;
