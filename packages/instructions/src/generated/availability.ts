// Written by tools/instructions/main.ts: which generations and processors have each mnemonic.
const table: string = `
@gfx10
  global_atomic_fcmpswap_x2 global_atomic_fmax_x2 global_atomic_fmin_x2 image_sample_c_cd_cl_g16
  image_sample_c_cd_cl_o_g16 image_sample_c_cd_g16 image_sample_c_cd_o_g16 image_sample_cd_cl_g16
  image_sample_cd_cl_o_g16 image_sample_cd_g16 image_sample_cd_o_g16
@gfx10,gfx11
  buffer_gl0_inv buffer_gl1_inv global_atomic_fcmpswap imageAddress(ranges=1:2:3:4,sizes
  imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16
  imageAddress(ranges=1:2:3:4,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists
  imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16
  imageAddress(ranges=1:2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists imageAddress(ranges=2:3:4,sizes
  imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16
  imageAddress(ranges=2:3:4,sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists imageAddress(ranges=2:3:4:5:8,sizes
  imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16
  imageAddress(ranges=2:3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=2:3:3:3:3:3:3:4,lists
  imageAddress(ranges=3:4:5:6:7:8,sizes imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16
  imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists
  imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16
  imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists
  imageAddress(ranges=3:4:5:6:7:8:9,sizes imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16
  imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists
  imageAddress(ranges=3:4:5:6:7:8:9:10,sizes imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16
  imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists
  imageAddress(ranges=3:4:5:6:8,sizes imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16
  imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists imageAddress(ranges=3:4:5:8,sizes
  imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16
  imageAddress(ranges=3:4:5:8,sizes=3:4:5:5:4:5:5:8,sizes16=3:3:4:4:3:4:4:4,lists imageAddress(ranges=4:5:6:7:8,sizes
  imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16
  imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists
  imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16
  imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists
  imageAddress(ranges=4:5:6:7:8:9,sizes imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16
  imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists
  imageAddress(ranges=4:5:6:7:8:9:10,sizes imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16
  imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists
  imageAddress(ranges=4:5:6:7:8:9:10:11,sizes imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16
  imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists
  imageAddress(ranges=4:5:6:8,sizes imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16
  imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists imageAddress(ranges=5:6:7:8:9,sizes
  imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16
  imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists
  imageAddress(ranges=5:6:7:8:9:10,sizes imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16
  imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists
  imageAddress(ranges=5:6:7:8:9:10:11,sizes imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16
  imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists
  imageAddress(ranges=5:6:7:8:9:10:11:12,sizes
  imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16
  imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists s_gl1_inv
  s_inst_prefetch s_subvector_loop_begin s_subvector_loop_end s_waitcnt_expcnt s_waitcnt_lgkmcnt s_waitcnt_vmcnt
  s_waitcnt_vscnt
@gfx10,gfx11,gfx12
  imageAddress(ranges=1,sizes imageAddress(ranges=1,sizes=1:1:1:1:1:1:1:1,sizes16 image_sample_c_d_cl_g16
  image_sample_c_d_cl_o_g16 image_sample_c_d_g16 image_sample_c_d_o_g16 image_sample_d_cl_g16 image_sample_d_cl_o_g16
  image_sample_d_g16 image_sample_d_o_g16
@gfx10,gfx11,gfx12,gfx125
  global_atomic_fmax global_atomic_fmin s_and_saveexec_b32 s_andn1_saveexec_b32 s_andn1_wrexec_b32
  s_andn2_saveexec_b32 s_andn2_wrexec_b32 s_clause s_code_end s_denorm_mode s_movrelsd_2_b32 s_nand_saveexec_b32
  s_nor_saveexec_b32 s_or_saveexec_b32 s_orn1_saveexec_b32 s_orn2_saveexec_b32 s_round_mode s_ttracedata_imm s_version
  s_wait_idle s_waitcnt_depctr s_xnor_saveexec_b32 s_xor_saveexec_b32 v_add_co_ci_u32 v_add_nc_i16 v_add_nc_i32
  v_add_nc_u16 v_add_nc_u32 v_fmaak_f16 v_fmac_f16 v_fmamk_f16 v_illegal v_movrelsd_2_b32 v_permlane16_b32
  v_permlanex16_b32 v_pipeflush v_sub_co_ci_u32 v_sub_nc_i16 v_sub_nc_i32 v_sub_nc_u16 v_sub_nc_u32 v_subrev_co_ci_u32
  v_subrev_nc_u32 v_swaprel_b32 v_xor3_b32
@gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  s_get_waveid_in_workgroup
@gfx1013,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11
  imageAddress(ranges=2:3:4,sizes=0:0:0:0:0:0:3:4,sizes16
  imageAddress(ranges=2:3:4,sizes=0:0:0:0:0:0:3:4,sizes16=0:0:0:0:0:0:2:2,lists
@gfx1013,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11,gfx12
  imageAddress(parts image_bvh64_intersect_ray image_bvh_intersect_ray image_msaa_load
@gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11
  v_fmac_legacy_f32
@gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11,gfx12,gfx125
  buffer_atomic_csub global_atomic_csub global_load_dword_addtid global_store_dword_addtid v_fma_legacy_f32
@gfx11
  buffer_atomic_cmpswap_f32 ds_add_gs_reg_rtn ds_cmpstore_f32 ds_cmpstore_f64 ds_cmpstore_rtn_f32 ds_cmpstore_rtn_f64
  ds_sub_gs_reg_rtn flat_atomic_cmpswap_f32 global_atomic_cmpswap_f32
  imageAddress(ranges=3:4:5:6:7:8,sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7,entries
  imageAddress(ranges=3:4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8,entries
  imageAddress(ranges=3:4:5:6:7:8:9,sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9,entries
  imageAddress(ranges=3:4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10,entries
  imageAddress(ranges=3:4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6,entries
  imageAddress(ranges=4:5:6:7:8,sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8,entries
  imageAddress(ranges=4:5:6:7:8,sizes=5:6:7:7:6:7:7:8,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7,entries
  imageAddress(ranges=4:5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9,entries
  imageAddress(ranges=4:5:6:7:8:9:10,sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10,entries
  imageAddress(ranges=4:5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11,entries
  imageAddress(ranges=4:5:6:8,sizes=4:5:6:6:5:6:6:8,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6,entries
  imageAddress(ranges=5:6:7:8:9,sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9,entries
  imageAddress(ranges=5:6:7:8:9:10,sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10,entries
  imageAddress(ranges=5:6:7:8:9:10:11,sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11,entries
  imageAddress(ranges=5:6:7:8:9:10:11:12,sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12,entries
  s_set_inst_prefetch_distance v_cmp_t_f16 v_cmp_t_f32 v_cmp_t_f64 v_cmp_tru_i32 v_cmp_tru_i64 v_cmp_tru_u32
  v_cmp_tru_u64 v_cmpx_t_f16 v_cmpx_t_f32 v_cmpx_t_f64 v_cmpx_tru_i32 v_cmpx_tru_i64 v_cmpx_tru_u32 v_cmpx_tru_u64
  v_dot2acc_f32_f16 v_dual_max_f32 v_dual_min_f32 v_fmac_dx9_zero_f32 v_mov_b16 v_swap_b16
@gfx11,gfx12
  buffer_load_d16_format_x buffer_load_d16_format_xy buffer_load_d16_format_xyz buffer_load_d16_format_xyzw
  buffer_load_d16_hi_format_x buffer_store_d16_format_x buffer_store_d16_format_xy buffer_store_d16_format_xyz
  buffer_store_d16_format_xyzw buffer_store_d16_hi_format_x ds_bvh_stack_rtn_b32 lds_direct_load lds_param_load
  s_wait_event tbuffer_load_d16_format_x tbuffer_load_d16_format_xy tbuffer_load_d16_format_xyz
  tbuffer_load_d16_format_xyzw tbuffer_store_d16_format_x tbuffer_store_d16_format_xy tbuffer_store_d16_format_xyz
  tbuffer_store_d16_format_xyzw v_dot2_bf16_bf16 v_dot2_f16_f16 v_dual_and_b32 v_interp_p10_f16_f32 v_interp_p10_f32
  v_interp_p10_rtz_f16_f32 v_interp_p2_f16_f32 v_interp_p2_new_f32 v_interp_p2_rtz_f16_f32
@gfx11,gfx12,gfx125
  buffer_atomic_add_u32 buffer_atomic_add_u64 buffer_atomic_and_b32 buffer_atomic_and_b64 buffer_atomic_cmpswap_b32
  buffer_atomic_cmpswap_b64 buffer_atomic_csub_u32 buffer_atomic_dec_u32 buffer_atomic_dec_u64 buffer_atomic_inc_u32
  buffer_atomic_inc_u64 buffer_atomic_max_f32 buffer_atomic_max_i32 buffer_atomic_max_i64 buffer_atomic_max_u32
  buffer_atomic_max_u64 buffer_atomic_min_f32 buffer_atomic_min_i32 buffer_atomic_min_i64 buffer_atomic_min_u32
  buffer_atomic_min_u64 buffer_atomic_or_b32 buffer_atomic_or_b64 buffer_atomic_sub_u32 buffer_atomic_sub_u64
  buffer_atomic_swap_b32 buffer_atomic_swap_b64 buffer_atomic_xor_b32 buffer_atomic_xor_b64 buffer_load_b128
  buffer_load_b32 buffer_load_b64 buffer_load_b96 buffer_load_d16_b16 buffer_load_d16_hi_b16 buffer_load_d16_hi_i8
  buffer_load_d16_hi_u8 buffer_load_d16_i8 buffer_load_d16_u8 buffer_load_i16 buffer_load_i8 buffer_load_u16
  buffer_load_u8 buffer_store_b128 buffer_store_b16 buffer_store_b32 buffer_store_b64 buffer_store_b8 buffer_store_b96
  buffer_store_d16_hi_b16 buffer_store_d16_hi_b8 ds_cmpstore_b32 ds_cmpstore_b64 ds_cmpstore_rtn_b32
  ds_cmpstore_rtn_b64 ds_load_2addr_b32 ds_load_2addr_b64 ds_load_2addr_stride64_b32 ds_load_2addr_stride64_b64
  ds_load_addtid_b32 ds_load_b128 ds_load_b32 ds_load_b64 ds_load_b96 ds_load_i16 ds_load_i8 ds_load_i8_d16
  ds_load_i8_d16_hi ds_load_u16 ds_load_u16_d16 ds_load_u16_d16_hi ds_load_u8 ds_load_u8_d16 ds_load_u8_d16_hi
  ds_store_2addr_b32 ds_store_2addr_b64 ds_store_2addr_stride64_b32 ds_store_2addr_stride64_b64 ds_store_addtid_b32
  ds_store_b128 ds_store_b16 ds_store_b16_d16_hi ds_store_b32 ds_store_b64 ds_store_b8 ds_store_b8_d16_hi ds_store_b96
  ds_storexchg_2addr_rtn_b32 ds_storexchg_2addr_rtn_b64 ds_storexchg_2addr_stride64_rtn_b32
  ds_storexchg_2addr_stride64_rtn_b64 ds_storexchg_rtn_b32 ds_storexchg_rtn_b64 flat_atomic_add_u32
  flat_atomic_add_u64 flat_atomic_and_b32 flat_atomic_and_b64 flat_atomic_cmpswap_b32 flat_atomic_cmpswap_b64
  flat_atomic_dec_u32 flat_atomic_dec_u64 flat_atomic_inc_u32 flat_atomic_inc_u64 flat_atomic_max_f32
  flat_atomic_max_i32 flat_atomic_max_i64 flat_atomic_max_u32 flat_atomic_max_u64 flat_atomic_min_f32
  flat_atomic_min_i32 flat_atomic_min_i64 flat_atomic_min_u32 flat_atomic_min_u64 flat_atomic_or_b32
  flat_atomic_or_b64 flat_atomic_sub_u32 flat_atomic_sub_u64 flat_atomic_swap_b32 flat_atomic_swap_b64
  flat_atomic_xor_b32 flat_atomic_xor_b64 flat_load_b128 flat_load_b32 flat_load_b64 flat_load_b96 flat_load_d16_b16
  flat_load_d16_hi_b16 flat_load_d16_hi_i8 flat_load_d16_hi_u8 flat_load_d16_i8 flat_load_d16_u8 flat_load_i16
  flat_load_i8 flat_load_u16 flat_load_u8 flat_store_b128 flat_store_b16 flat_store_b32 flat_store_b64 flat_store_b8
  flat_store_b96 flat_store_d16_hi_b16 flat_store_d16_hi_b8 global_atomic_add_u32 global_atomic_add_u64
  global_atomic_and_b32 global_atomic_and_b64 global_atomic_cmpswap_b32 global_atomic_cmpswap_b64
  global_atomic_csub_u32 global_atomic_dec_u32 global_atomic_dec_u64 global_atomic_inc_u32 global_atomic_inc_u64
  global_atomic_max_f32 global_atomic_max_i32 global_atomic_max_i64 global_atomic_max_u32 global_atomic_max_u64
  global_atomic_min_f32 global_atomic_min_i32 global_atomic_min_i64 global_atomic_min_u32 global_atomic_min_u64
  global_atomic_or_b32 global_atomic_or_b64 global_atomic_sub_u32 global_atomic_sub_u64 global_atomic_swap_b32
  global_atomic_swap_b64 global_atomic_xor_b32 global_atomic_xor_b64 global_load_addtid_b32 global_load_b128
  global_load_b32 global_load_b64 global_load_b96 global_load_d16_b16 global_load_d16_hi_b16 global_load_d16_hi_i8
  global_load_d16_hi_u8 global_load_d16_i8 global_load_d16_u8 global_load_i16 global_load_i8 global_load_u16
  global_load_u8 global_store_addtid_b32 global_store_b128 global_store_b16 global_store_b32 global_store_b64
  global_store_b8 global_store_b96 global_store_d16_hi_b16 global_store_d16_hi_b8 s_and_not0_saveexec_b32
  s_and_not0_saveexec_b64 s_and_not0_wrexec_b32 s_and_not0_wrexec_b64 s_and_not1_b32 s_and_not1_b64
  s_and_not1_saveexec_b32 s_and_not1_saveexec_b64 s_and_not1_wrexec_b32 s_and_not1_wrexec_b64 s_buffer_load_b128
  s_buffer_load_b256 s_buffer_load_b32 s_buffer_load_b512 s_buffer_load_b64 s_cls_i32 s_cls_i32_i64 s_clz_i32_u32
  s_clz_i32_u64 s_ctz_i32_b32 s_ctz_i32_b64 s_delay_alu s_load_b128 s_load_b256 s_load_b32 s_load_b512 s_load_b64
  s_or_not0_saveexec_b32 s_or_not0_saveexec_b64 s_or_not1_b32 s_or_not1_b64 s_or_not1_saveexec_b32
  s_or_not1_saveexec_b64 s_pack_hl_b32_b16 s_sendmsg_rtn_b32 s_sendmsg_rtn_b64 scratch_load_b128 scratch_load_b32
  scratch_load_b64 scratch_load_b96 scratch_load_d16_b16 scratch_load_d16_hi_b16 scratch_load_d16_hi_i8
  scratch_load_d16_hi_u8 scratch_load_d16_i8 scratch_load_d16_u8 scratch_load_i16 scratch_load_i8 scratch_load_u16
  scratch_load_u8 scratch_store_b128 scratch_store_b16 scratch_store_b32 scratch_store_b64 scratch_store_b8
  scratch_store_b96 scratch_store_d16_hi_b16 scratch_store_d16_hi_b8 v_and_b16 v_cls_i32 v_clz_i32_u32 v_cndmask_b16
  v_ctz_i32_b32 v_cvt_floor_i32_f32 v_cvt_i32_i16 v_cvt_nearest_i32_f32 v_cvt_pk_i16_f32 v_cvt_pk_norm_i16_f16
  v_cvt_pk_norm_i16_f32 v_cvt_pk_norm_u16_f16 v_cvt_pk_norm_u16_f32 v_cvt_pk_rtz_f16_f32 v_cvt_pk_u16_f32
  v_cvt_u32_u16 v_dot4_i32_iu8 v_dot8_i32_iu4 v_dual_add_f32 v_dual_add_nc_u32 v_dual_cndmask_b32
  v_dual_dot2acc_f32_bf16 v_dual_dot2acc_f32_f16 v_dual_fmaak_f32 v_dual_fmac_f32 v_dual_fmamk_f32 v_dual_lshlrev_b32
  v_dual_mov_b32 v_dual_mul_dx9_zero_f32 v_dual_mul_f32 v_dual_sub_f32 v_dual_subrev_f32 v_fma_dx9_zero_f32
  v_maxmin_f16 v_maxmin_f32 v_maxmin_i32 v_maxmin_u32 v_minmax_f16 v_minmax_f32 v_minmax_i32 v_minmax_u32
  v_mul_dx9_zero_f32 v_not_b16 v_or_b16 v_permlane64_b32 v_wmma_bf16_16x16x16_bf16 v_wmma_f16_16x16x16_f16
  v_wmma_f32_16x16x16_bf16 v_wmma_f32_16x16x16_f16 v_wmma_i32_16x16x16_iu4 v_wmma_i32_16x16x16_iu8 v_xor_b16
@gfx1150,gfx1151,gfx1152,gfx1153,gfx12,gfx125
  s_add_f16 s_add_f32 s_ceil_f16 s_ceil_f32 s_cmp_eq_f16 s_cmp_eq_f32 s_cmp_ge_f16 s_cmp_ge_f32 s_cmp_gt_f16
  s_cmp_gt_f32 s_cmp_le_f16 s_cmp_le_f32 s_cmp_lg_f16 s_cmp_lg_f32 s_cmp_lt_f16 s_cmp_lt_f32 s_cmp_neq_f16
  s_cmp_neq_f32 s_cmp_nge_f16 s_cmp_nge_f32 s_cmp_ngt_f16 s_cmp_ngt_f32 s_cmp_nle_f16 s_cmp_nle_f32 s_cmp_nlg_f16
  s_cmp_nlg_f32 s_cmp_nlt_f16 s_cmp_nlt_f32 s_cmp_o_f16 s_cmp_o_f32 s_cmp_u_f16 s_cmp_u_f32 s_cvt_f16_f32
  s_cvt_f32_f16 s_cvt_f32_i32 s_cvt_f32_u32 s_cvt_hi_f32_f16 s_cvt_i32_f32 s_cvt_pk_rtz_f16_f32 s_cvt_u32_f32
  s_floor_f16 s_floor_f32 s_fmaak_f32 s_fmac_f16 s_fmac_f32 s_fmamk_f32 s_max_f16 s_max_f32 s_min_f16 s_min_f32
  s_mul_f16 s_mul_f32 s_rndne_f16 s_rndne_f32 s_sub_f16 s_sub_f32 s_trunc_f16 s_trunc_f32
@gfx12
  bvh64_intersect_ray bvh8_intersect_ray bvh_dual_intersect_ray bvh_intersect_ray ds_bvh_stack_push4_pop1_rtn_b32
  ds_bvh_stack_push8_pop1_rtn_b32 ds_bvh_stack_push8_pop2_rtn_b64 ds_direct_load ds_param_load export
  global_atomic_ordered_add_b64 imageAddress(ranges=1,sizes=1:2:3:3:2:3:3:0,sizes16
  imageAddress(ranges=1,sizes=1:2:3:3:2:3:3:0,sizes16=1:1:2:2:1:2:2:2,lists
  imageAddress(ranges=1,sizes=1:2:3:3:2:3:3:4,sizes16
  imageAddress(ranges=1,sizes=1:2:3:3:2:3:3:4,sizes16=1:1:2:2:1:2:2:2,lists
  imageAddress(ranges=1,sizes=2:3:4:4:3:4:4:0,sizes16
  imageAddress(ranges=1,sizes=2:3:4:4:3:4:4:0,sizes16=1:2:2:2:2:2:2:3,lists imageAddress(sizes
  imageAddress(sizes=0:0:0:0:0:0:3:4,sizes16 imageAddress(sizes=0:0:0:0:0:0:3:4,sizes16=0:0:0:0:0:0:2:2,lists
  imageAddress(sizes=2:3:4:4:3:4:4:0,sizes16 imageAddress(sizes=2:3:4:4:3:4:4:0,sizes16=2:2:3:3:2:3:3:3,lists
  imageAddress(sizes=3:4:5:5:4:5:5:0,sizes16 imageAddress(sizes=3:4:5:5:4:5:5:0,sizes16=2:3:3:3:3:3:3:4,lists
  imageAddress(sizes=3:4:5:5:4:5:5:0,sizes16=2:3:3:3:3:3:3:4,lists=2:3:4:5,entries
  imageAddress(sizes=3:4:5:5:4:5:5:0,sizes16=3:3:4:4:3:4:4:4,lists
  imageAddress(sizes=3:4:5:5:4:5:5:0,sizes16=3:3:4:4:3:4:4:4,lists=3:4:5,entries
  imageAddress(sizes=3:4:7:5:4:5:5:6,sizes16 imageAddress(sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists
  imageAddress(sizes=3:4:7:5:4:5:5:6,sizes16=3:3:6:4:3:4:4:4,lists=3:4:5:6:7,entries
  imageAddress(sizes=3:6:9:7:4:7:7:8,sizes16 imageAddress(sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists
  imageAddress(sizes=3:6:9:7:4:7:7:8,sizes16=3:5:8:6:3:6:6:6,lists=3:4:5:6:7:8:9,entries
  imageAddress(sizes=4:5:6:6:5:6:6:0,sizes16 imageAddress(sizes=4:5:6:6:5:6:6:0,sizes16=3:4:4:4:4:4:4:5,lists
  imageAddress(sizes=4:5:6:6:5:6:6:0,sizes16=3:4:4:4:4:4:4:5,lists=3:4:5:6,entries
  imageAddress(sizes=4:5:6:6:5:6:6:0,sizes16=4:4:5:5:4:5:5:5,lists
  imageAddress(sizes=4:5:6:6:5:6:6:0,sizes16=4:4:5:5:4:5:5:5,lists=4:5:6,entries
  imageAddress(sizes=4:5:8:6:5:6:6:7,sizes16 imageAddress(sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists
  imageAddress(sizes=4:5:8:6:5:6:6:7,sizes16=3:4:6:4:4:4:4:5,lists=3:4:5:6:7:8,entries
  imageAddress(sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists
  imageAddress(sizes=4:5:8:6:5:6:6:7,sizes16=4:4:7:5:4:5:5:5,lists=4:5:6:7:8,entries
  imageAddress(sizes=4:7:10:8:5:8:8:9,sizes16 imageAddress(sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists
  imageAddress(sizes=4:7:10:8:5:8:8:9,sizes16=3:6:8:6:4:6:6:7,lists=3:4:5:6:7:8:9:10,entries
  imageAddress(sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists
  imageAddress(sizes=4:7:10:8:5:8:8:9,sizes16=4:6:9:7:4:7:7:7,lists=4:5:6:7:8:9:10,entries
  imageAddress(sizes=5:6:7:7:6:7:7:0,sizes16 imageAddress(sizes=5:6:7:7:6:7:7:0,sizes16=4:5:5:5:5:5:5:6,lists
  imageAddress(sizes=5:6:7:7:6:7:7:0,sizes16=4:5:5:5:5:5:5:6,lists=4:5:6:7,entries
  imageAddress(sizes=5:6:9:7:6:7:7:8,sizes16 imageAddress(sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists
  imageAddress(sizes=5:6:9:7:6:7:7:8,sizes16=4:5:7:5:5:5:5:6,lists=4:5:6:7:8:9,entries
  imageAddress(sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists
  imageAddress(sizes=5:6:9:7:6:7:7:8,sizes16=5:5:8:6:5:6:6:6,lists=5:6:7:8:9,entries
  imageAddress(sizes=5:8:11:9:6:9:9:10,sizes16 imageAddress(sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists
  imageAddress(sizes=5:8:11:9:6:9:9:10,sizes16=4:7:9:7:5:7:7:8,lists=4:5:6:7:8:9:10:11,entries
  imageAddress(sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists
  imageAddress(sizes=5:8:11:9:6:9:9:10,sizes16=5:7:10:8:5:8:8:8,lists=5:6:7:8:9:10:11,entries
  imageAddress(sizes=6:7:10:8:7:8:8:9,sizes16 imageAddress(sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists
  imageAddress(sizes=6:7:10:8:7:8:8:9,sizes16=5:6:8:6:6:6:6:7,lists=5:6:7:8:9:10,entries
  imageAddress(sizes=6:9:12:10:7:10:10:11,sizes16
  imageAddress(sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists
  imageAddress(sizes=6:9:12:10:7:10:10:11,sizes16=5:8:10:8:6:8:8:9,lists=5:6:7:8:9:10:11:12,entries
  image_atomic_add_flt image_atomic_add_uint image_atomic_dec_uint image_atomic_inc_uint image_atomic_max_flt
  image_atomic_max_int image_atomic_max_num_flt image_atomic_max_uint image_atomic_min_flt image_atomic_min_int
  image_atomic_min_num_flt image_atomic_min_uint image_atomic_pk_add_bf16 image_atomic_pk_add_f16
  image_atomic_sub_uint image_bvh8_intersect_ray image_bvh_dual_intersect_ray s_wait_bvhcnt s_wait_expcnt
  s_wait_samplecnt v_dot4_f32_bf8_bf8 v_dot4_f32_bf8_fp8 v_dot4_f32_fp8_bf8 v_dot4_f32_fp8_fp8
@gfx12,gfx125
  buffer_atomic_cond_sub_u32 buffer_atomic_max_num_f32 buffer_atomic_min_num_f32 buffer_atomic_sub_clamp_u32
  ds_bpermute_fi_b32 ds_cond_sub_rtn_u32 ds_cond_sub_u32 ds_max_num_f32 ds_max_num_f64 ds_max_num_rtn_f32
  ds_max_num_rtn_f64 ds_min_num_f32 ds_min_num_f64 ds_min_num_rtn_f32 ds_min_num_rtn_f64 ds_sub_clamp_rtn_u32
  ds_sub_clamp_u32 ds_subrev_rtn_u32 ds_subrev_rtn_u64 ds_subrev_u32 ds_subrev_u64 flat_atomic_cond_sub_u32
  flat_atomic_csub_u32 flat_atomic_max_num_f32 flat_atomic_min_num_f32 flat_atomic_sub_clamp_u32
  global_atomic_cond_sub_u32 global_atomic_max_num_f32 global_atomic_min_num_f32 global_atomic_sub_clamp_u32
  global_inv global_load_block global_load_tr_b128 global_load_tr_b64 global_store_block global_wb global_wbinv
  s_add_co_ci_u32 s_add_co_i32 s_add_co_u32 s_add_nc_u64 s_add_u64 s_addk_co_i32 s_alloc_vgpr s_barrier_init
  s_barrier_join s_barrier_leave s_barrier_signal s_barrier_signal_isfirst s_barrier_wait s_buffer_load_b96
  s_buffer_load_i16 s_buffer_load_i8 s_buffer_load_u16 s_buffer_load_u8 s_buffer_prefetch_data s_get_barrier_state
  s_load_b96 s_load_i16 s_load_i8 s_load_u16 s_load_u8 s_max_num_f16 s_max_num_f32 s_maximum_f16 s_maximum_f32
  s_min_num_f16 s_min_num_f32 s_minimum_f16 s_minimum_f32 s_mul_u64 s_prefetch_data s_prefetch_data_pc_rel
  s_prefetch_inst s_prefetch_inst_pc_rel s_sleep_var s_sub_co_ci_u32 s_sub_co_i32 s_sub_co_u32 s_sub_nc_u64 s_sub_u64
  s_wait_alu s_wait_dscnt s_wait_kmcnt s_wait_loadcnt s_wait_loadcnt_dscnt s_wait_storecnt s_wait_storecnt_dscnt
  scratch_load_block scratch_store_block v_dual_max_num_f32 v_dual_min_num_f32 v_mad_co_i64_i32 v_mad_co_u64_u32
  v_max3_num_f16 v_max3_num_f32 v_max_num_f16 v_max_num_f32 v_max_num_f64 v_maximum3_f16 v_maximum_f16 v_maximum_f32
  v_maximum_f64 v_maximumminimum_f16 v_maximumminimum_f32 v_maxmin_num_f16 v_maxmin_num_f32 v_med3_num_f16
  v_med3_num_f32 v_min3_num_f16 v_min3_num_f32 v_min_num_f16 v_min_num_f32 v_min_num_f64 v_minimum3_f16 v_minimum_f16
  v_minimum_f32 v_minimum_f64 v_minimummaximum_f16 v_minimummaximum_f32 v_minmax_num_f16 v_minmax_num_f32
  v_permlane16_var_b32 v_permlanex16_var_b32 v_pk_max_num_f16 v_pk_maximum_f16 v_pk_min_num_f16 v_pk_minimum_f16
  v_s_exp_f16 v_s_exp_f32 v_s_log_f16 v_s_log_f32 v_s_rcp_f16 v_s_rcp_f32 v_s_rsq_f16 v_s_rsq_f32 v_s_sqrt_f16
  v_s_sqrt_f32 v_swmmac_bf16_16x16x32_bf16 v_swmmac_f16_16x16x32_f16 v_swmmac_f32_16x16x32_bf16
  v_swmmac_f32_16x16x32_bf8_bf8 v_swmmac_f32_16x16x32_bf8_fp8 v_swmmac_f32_16x16x32_f16 v_swmmac_f32_16x16x32_fp8_bf8
  v_swmmac_f32_16x16x32_fp8_fp8 v_swmmac_i32_16x16x32_iu4 v_swmmac_i32_16x16x32_iu8 v_swmmac_i32_16x16x64_iu4
  v_wmma_f32_16x16x16_bf8_bf8 v_wmma_f32_16x16x16_bf8_fp8 v_wmma_f32_16x16x16_fp8_bf8 v_wmma_f32_16x16x16_fp8_fp8
  v_wmma_i32_16x16x32_iu4
@gfx125
  buffer_atomic_max_num_f64 buffer_atomic_min_num_f64 cluster_load_async_to_lds_b128 cluster_load_async_to_lds_b32
  cluster_load_async_to_lds_b64 cluster_load_async_to_lds_b8 cluster_load_b128 cluster_load_b32 cluster_load_b64
  ds_atomic_async_barrier_arrive_b64 ds_atomic_barrier_arrive_rtn_b64 ds_load_b128_tr_b16 ds_load_b64_tr_b4
  ds_load_b64_tr_b8 ds_load_b96_tr_b6 ds_load_tr16_b128 ds_load_tr4_b64 ds_load_tr6_b96 ds_load_tr8_b64
  ds_load_tr_b128 ds_load_tr_b64 flat_atomic_max_num_f64 flat_atomic_min_num_f64 flat_load_monitor_b128
  flat_load_monitor_b32 flat_load_monitor_b64 flat_prefetch_b8 global_atomic_max_num_f64 global_atomic_min_num_f64
  global_load_async_to_lds_b128 global_load_async_to_lds_b32 global_load_async_to_lds_b64 global_load_async_to_lds_b8
  global_load_b128_tr_b16 global_load_b64_tr_b4 global_load_b64_tr_b8 global_load_b96_tr_b6 global_load_monitor_b128
  global_load_monitor_b32 global_load_monitor_b64 global_load_tr16_b128 global_load_tr4_b64 global_load_tr6_b96
  global_load_tr8_b64 global_prefetch_b8 global_store_async_from_lds_b128 global_store_async_from_lds_b32
  global_store_async_from_lds_b64 global_store_async_from_lds_b8 s_add_pc_i64 s_call_i64 s_get_pc_i64
  s_get_shader_cycles_u64 s_monitor_sleep s_rfe_i64 s_set_pc_i64 s_set_vgpr_msb s_setprio_inc_wg s_swap_pc_i64
  s_wait_asynccnt s_wait_tensorcnt s_wait_xcnt s_wakeup_barrier tensor_load_to_lds tensor_save tensor_stop
  tensor_store_from_lds v_add_max_i32 v_add_max_u32 v_add_min_i32 v_add_min_u32 v_add_nc_u64 v_cos_bf16 v_cvt_f16_bf8
  v_cvt_f16_fp8 v_cvt_pk_bf8_f16 v_cvt_pk_f16_bf8 v_cvt_pk_f16_fp8 v_cvt_pk_fp8_f16 v_cvt_scale_pk16_bf16_bf6
  v_cvt_scale_pk16_bf16_fp6 v_cvt_scale_pk16_f16_bf6 v_cvt_scale_pk16_f16_fp6 v_cvt_scale_pk16_f32_bf6
  v_cvt_scale_pk16_f32_fp6 v_cvt_scale_pk8_bf16_bf8 v_cvt_scale_pk8_bf16_fp4 v_cvt_scale_pk8_bf16_fp8
  v_cvt_scale_pk8_f16_bf8 v_cvt_scale_pk8_f16_fp4 v_cvt_scale_pk8_f16_fp8 v_cvt_scale_pk8_f32_bf8
  v_cvt_scale_pk8_f32_fp4 v_cvt_scale_pk8_f32_fp8 v_cvt_scalef32_pk16_bf6_bf16 v_cvt_scalef32_pk16_bf6_f16
  v_cvt_scalef32_pk16_bf6_f32 v_cvt_scalef32_pk16_fp6_bf16 v_cvt_scalef32_pk16_fp6_f16 v_cvt_scalef32_pk16_fp6_f32
  v_cvt_scalef32_pk8_bf8_bf16 v_cvt_scalef32_pk8_bf8_f16 v_cvt_scalef32_pk8_bf8_f32 v_cvt_scalef32_pk8_fp4_bf16
  v_cvt_scalef32_pk8_fp4_f16 v_cvt_scalef32_pk8_fp4_f32 v_cvt_scalef32_pk8_fp8_bf16 v_cvt_scalef32_pk8_fp8_f16
  v_cvt_scalef32_pk8_fp8_f32 v_cvt_scalef32_sr_pk16_bf6_bf16 v_cvt_scalef32_sr_pk16_bf6_f16
  v_cvt_scalef32_sr_pk16_bf6_f32 v_cvt_scalef32_sr_pk16_fp6_bf16 v_cvt_scalef32_sr_pk16_fp6_f16
  v_cvt_scalef32_sr_pk16_fp6_f32 v_cvt_scalef32_sr_pk8_bf8_bf16 v_cvt_scalef32_sr_pk8_bf8_f16
  v_cvt_scalef32_sr_pk8_bf8_f32 v_cvt_scalef32_sr_pk8_fp4_bf16 v_cvt_scalef32_sr_pk8_fp4_f16
  v_cvt_scalef32_sr_pk8_fp4_f32 v_cvt_scalef32_sr_pk8_fp8_bf16 v_cvt_scalef32_sr_pk8_fp8_f16
  v_cvt_scalef32_sr_pk8_fp8_f32 v_cvt_sr_bf8_f16 v_cvt_sr_fp8_f16 v_cvt_sr_pk_bf16_f32 v_cvt_sr_pk_f16_f32
  v_dual_add_f64 v_dual_ashrrev_i32 v_dual_bitop2_b32 v_dual_fma_f32 v_dual_fma_f64 v_dual_lshrrev_b32 v_dual_max_i32
  v_dual_max_num_f64 v_dual_min_i32 v_dual_min_num_f64 v_dual_mul_f64 v_dual_sub_nc_u32 v_exp_bf16 v_fma_mix_f32_bf16
  v_fma_mix_f32_f16 v_fma_mixhi_bf16 v_fma_mixlo_bf16 v_fmaak_f64 v_fmamk_f64 v_log_bf16 v_mad_nc_i64_i32
  v_mad_nc_u64_u32 v_mad_u32 v_max_i64 v_max_u64 v_min_i64 v_min_u64 v_mul_u64 v_perm_pk16_b4_u4 v_perm_pk16_b6_u4
  v_perm_pk16_b8_u4 v_permlane_bcast_b32 v_permlane_down_b32 v_permlane_idx_gen_b32 v_permlane_up_b32
  v_permlane_xor_b32 v_pk_add_bf16 v_pk_add_max_i16 v_pk_add_max_u16 v_pk_add_min_i16 v_pk_add_min_u16 v_pk_fma_bf16
  v_pk_max3_i16 v_pk_max3_num_f16 v_pk_max3_u16 v_pk_max_num_bf16 v_pk_min3_i16 v_pk_min3_num_f16 v_pk_min3_u16
  v_pk_min_num_bf16 v_pk_mul_bf16 v_rcp_bf16 v_rsq_bf16 v_sat_pk4_i4_i8 v_sat_pk4_u4_u8 v_sin_bf16 v_sqrt_bf16
  v_sub_nc_u64 v_swmmac_bf16_16x16x64_bf16 v_swmmac_bf16f32_16x16x64_bf16 v_swmmac_f16_16x16x128_bf8_bf8
  v_swmmac_f16_16x16x128_bf8_fp8 v_swmmac_f16_16x16x128_fp8_bf8 v_swmmac_f16_16x16x128_fp8_fp8
  v_swmmac_f16_16x16x64_f16 v_swmmac_f32_16x16x128_bf8_bf8 v_swmmac_f32_16x16x128_bf8_fp8
  v_swmmac_f32_16x16x128_fp8_bf8 v_swmmac_f32_16x16x128_fp8_fp8 v_swmmac_f32_16x16x64_bf16 v_swmmac_f32_16x16x64_f16
  v_swmmac_i32_16x16x128_iu8 v_tanh_bf16 v_tanh_f16 v_tanh_f32 v_wmma_bf16_16x16x32_bf16 v_wmma_bf16f32_16x16x32_bf16
  v_wmma_f16_16x16x128_bf8_bf8 v_wmma_f16_16x16x128_bf8_fp8 v_wmma_f16_16x16x128_fp8_bf8 v_wmma_f16_16x16x128_fp8_fp8
  v_wmma_f16_16x16x32_f16 v_wmma_f16_16x16x64_bf8_bf8 v_wmma_f16_16x16x64_bf8_fp8 v_wmma_f16_16x16x64_fp8_bf8
  v_wmma_f16_16x16x64_fp8_fp8 v_wmma_f32_16x16x128_bf8_bf8 v_wmma_f32_16x16x128_bf8_fp8 v_wmma_f32_16x16x128_f8f6f4
  v_wmma_f32_16x16x128_fp8_bf8 v_wmma_f32_16x16x128_fp8_fp8 v_wmma_f32_16x16x32_bf16 v_wmma_f32_16x16x32_f16
  v_wmma_f32_16x16x4_f32 v_wmma_f32_16x16x64_bf8_bf8 v_wmma_f32_16x16x64_bf8_fp8 v_wmma_f32_16x16x64_fp8_bf8
  v_wmma_f32_16x16x64_fp8_fp8 v_wmma_f32_32x16x128_f4 v_wmma_i32_16x16x64_iu8 v_wmma_ld_scale16_paired_b64
  v_wmma_ld_scale_paired_b32 v_wmma_scale16_f32_16x16x128_f8f6f4 v_wmma_scale16_f32_32x16x128_f4
  v_wmma_scale_f32_16x16x128_f8f6f4 v_wmma_scale_f32_32x16x128_f4
@gfx6
  buffer_wbinvl1_sc
@gfx6,gfx7
  image_atomic_rsub v_ashr_i32 v_ashr_i64 v_cmps_eq_f32 v_cmps_eq_f64 v_cmps_f_f32 v_cmps_f_f64 v_cmps_ge_f32
  v_cmps_ge_f64 v_cmps_gt_f32 v_cmps_gt_f64 v_cmps_le_f32 v_cmps_le_f64 v_cmps_lg_f32 v_cmps_lg_f64 v_cmps_lt_f32
  v_cmps_lt_f64 v_cmps_neq_f32 v_cmps_neq_f64 v_cmps_nge_f32 v_cmps_nge_f64 v_cmps_ngt_f32 v_cmps_ngt_f64
  v_cmps_nle_f32 v_cmps_nle_f64 v_cmps_nlg_f32 v_cmps_nlg_f64 v_cmps_nlt_f32 v_cmps_nlt_f64 v_cmps_o_f32 v_cmps_o_f64
  v_cmps_tru_f32 v_cmps_tru_f64 v_cmps_u_f32 v_cmps_u_f64 v_cmpsx_eq_f32 v_cmpsx_eq_f64 v_cmpsx_f_f32 v_cmpsx_f_f64
  v_cmpsx_ge_f32 v_cmpsx_ge_f64 v_cmpsx_gt_f32 v_cmpsx_gt_f64 v_cmpsx_le_f32 v_cmpsx_le_f64 v_cmpsx_lg_f32
  v_cmpsx_lg_f64 v_cmpsx_lt_f32 v_cmpsx_lt_f64 v_cmpsx_neq_f32 v_cmpsx_neq_f64 v_cmpsx_nge_f32 v_cmpsx_nge_f64
  v_cmpsx_ngt_f32 v_cmpsx_ngt_f64 v_cmpsx_nle_f32 v_cmpsx_nle_f64 v_cmpsx_nlg_f32 v_cmpsx_nlg_f64 v_cmpsx_nlt_f32
  v_cmpsx_nlt_f64 v_cmpsx_o_f32 v_cmpsx_o_f64 v_cmpsx_tru_f32 v_cmpsx_tru_f64 v_cmpsx_u_f32 v_cmpsx_u_f64
  v_log_clamp_f32 v_lshl_b32 v_lshl_b64 v_lshr_b32 v_lshr_b64 v_max_legacy_f32 v_min_legacy_f32 v_rcp_clamp_f32
  v_rcp_clamp_f64 v_rcp_legacy_f32 v_rsq_clamp_f32 v_rsq_clamp_f64 v_rsq_legacy_f32 v_subrev_i32
@gfx6,gfx7,gfx10
  buffer_atomic_fcmpswap_x2 buffer_atomic_fmax_x2 buffer_atomic_fmin_x2 image_atomic_fcmpswap
@gfx6,gfx7,gfx10,gfx11
  buffer_atomic_fcmpswap
@gfx6,gfx7,gfx10,gfx11,gfx12,gfx125
  buffer_atomic_fmax buffer_atomic_fmin v_mullit_f32
@gfx6,gfx7,gfx10,gfx12
  image_atomic_fmax image_atomic_fmin
@gfx6,gfx7,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  v_mac_legacy_f32
@gfx6,gfx7,gfx8
  v_addc_u32 v_subb_u32 v_subbrev_u32
@gfx6,gfx7,gfx8,gfx10,gfx11,gfx12,gfx125
  v_movreld_b32 v_movrels_b32 v_movrelsd_b32
@gfx6,gfx7,gfx8,gfx9
  s_cbranch_g_fork s_cbranch_i_fork s_cbranch_join s_setvskip v_cvt_pkaccum_u8_f32
@gfx6,gfx7,gfx8,gfx9,gfx10
  ds_cmpst_b32 ds_cmpst_b64 ds_cmpst_f32 ds_cmpst_f64 ds_cmpst_rtn_b32 ds_cmpst_rtn_b64 ds_cmpst_rtn_f32
  ds_cmpst_rtn_f64 s_ff0_i32_b32 s_ff0_i32_b64 s_memtime v_clrexcp
@gfx6,gfx7,gfx8,gfx9,gfx10,gfx11
  ds_gws_barrier ds_gws_init ds_gws_sema_br ds_gws_sema_p ds_gws_sema_v s_barrier s_cbranch_cdbgsys
  s_cbranch_cdbgsys_and_user s_cbranch_cdbgsys_or_user s_cbranch_cdbguser s_cmpk_eq_i32 s_cmpk_eq_u32 s_cmpk_ge_i32
  s_cmpk_ge_u32 s_cmpk_gt_i32 s_cmpk_gt_u32 s_cmpk_le_i32 s_cmpk_le_u32 s_cmpk_lg_i32 s_cmpk_lg_u32 s_cmpk_lt_i32
  s_cmpk_lt_u32 v_cmp_f_f32 v_cmp_f_f64 v_cmp_f_i32 v_cmp_f_i64 v_cmp_f_u32 v_cmp_f_u64 v_cmp_t_i32 v_cmp_t_i64
  v_cmp_t_u32 v_cmp_t_u64 v_cmp_tru_f32 v_cmp_tru_f64 v_cmpx_f_f32 v_cmpx_f_f64 v_cmpx_f_i32 v_cmpx_f_i64 v_cmpx_f_u32
  v_cmpx_f_u64 v_cmpx_t_i32 v_cmpx_t_i64 v_cmpx_t_u32 v_cmpx_t_u64 v_cmpx_tru_f32 v_cmpx_tru_f64
@gfx6,gfx7,gfx8,gfx9,gfx10,gfx11,gfx12
  buffer_load_format_x buffer_load_format_xy buffer_load_format_xyz buffer_load_format_xyzw buffer_store_format_x
  buffer_store_format_xy buffer_store_format_xyz buffer_store_format_xyzw s_setkill s_waitcnt tbuffer_load_format_x
  tbuffer_load_format_xy tbuffer_load_format_xyz tbuffer_load_format_xyzw tbuffer_store_format_x
  tbuffer_store_format_xy tbuffer_store_format_xyz tbuffer_store_format_xyzw
@gfx6,gfx7,gfx8,gfx9,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  v_mul_lo_i32
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90a,gfx90c,gfx9-generic,gfx10,gfx11,gfx12
  imageAddress(ranges image_atomic_add image_atomic_and image_atomic_cmpswap image_atomic_dec image_atomic_inc
  image_atomic_or image_atomic_smax image_atomic_smin image_atomic_sub image_atomic_swap image_atomic_umax
  image_atomic_umin image_atomic_xor image_get_resinfo image_load image_load_mip image_load_mip_pck
  image_load_mip_pck_sgn image_load_pck image_load_pck_sgn image_sample image_store image_store_mip
  image_store_mip_pck image_store_pck
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90a,gfx90c,gfx9-generic,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  v_mac_f32 v_mad_f32 v_mad_legacy_f32 v_madak_f32 v_madmk_f32
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90a,gfx90c,gfx940,gfx941,gfx9-generic
  buffer_wbinvl1
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10
  image_gather4_b_cl_o image_gather4_b_o image_gather4_c_b_cl_o image_gather4_c_b_o image_gather4_c_cl_o
  image_gather4_c_l_o image_gather4_c_o image_gather4_cl_o image_gather4_l_o image_sample_c_cd image_sample_c_cd_cl
  image_sample_c_cd_cl_o image_sample_c_cd_o image_sample_cd image_sample_cd_cl image_sample_cd_cl_o image_sample_cd_o
  v_interp_mov_f32 v_interp_p1_f32
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10,gfx11
  ds_ordered_count
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10,gfx11,gfx12
  exp image_gather4 image_gather4_b image_gather4_b_cl image_gather4_c image_gather4_c_b image_gather4_c_b_cl
  image_gather4_c_cl image_gather4_c_l image_gather4_c_lz image_gather4_c_lz_o image_gather4_cl image_gather4_l
  image_gather4_lz image_gather4_lz_o image_gather4_o image_get_lod image_sample_b image_sample_b_cl
  image_sample_b_cl_o image_sample_b_o image_sample_c image_sample_c_b image_sample_c_b_cl image_sample_c_b_cl_o
  image_sample_c_b_o image_sample_c_cl image_sample_c_cl_o image_sample_c_d image_sample_c_d_cl image_sample_c_d_cl_o
  image_sample_c_d_o image_sample_c_l image_sample_c_l_o image_sample_c_lz image_sample_c_lz_o image_sample_c_o
  image_sample_cl image_sample_cl_o image_sample_d image_sample_d_cl image_sample_d_cl_o image_sample_d_o
  image_sample_l image_sample_l_o image_sample_lz image_sample_lz_o image_sample_o pixels(1,vgpr,atomic,widths
  pixels(1,vgpr,out,widths pixels(1,vgpr,widths pixels(2,vgpr,atomic,widths v_interp_p2_f32
@gfx6,gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  ds_add_src2_u32 ds_add_src2_u64 ds_and_src2_b32 ds_and_src2_b64 ds_dec_src2_u32 ds_dec_src2_u64 ds_inc_src2_u32
  ds_inc_src2_u64 ds_max_src2_f32 ds_max_src2_f64 ds_max_src2_i32 ds_max_src2_i64 ds_max_src2_u32 ds_max_src2_u64
  ds_min_src2_f32 ds_min_src2_f64 ds_min_src2_i32 ds_min_src2_i64 ds_min_src2_u32 ds_min_src2_u64 ds_or_src2_b32
  ds_or_src2_b64 ds_rsub_src2_u32 ds_rsub_src2_u64 ds_sub_src2_u32 ds_sub_src2_u64 ds_write_src2_b32 ds_write_src2_b64
  ds_xor_src2_b32 ds_xor_src2_b64
@gfx6,gfx7,gfx801,gfx802,gfx803,gfx805
  pixels(4,vgpr,out,widths
@gfx6,gfx7,gfx9,gfx10,gfx11,gfx12,gfx125
  v_add_co_u32 v_sub_co_u32 v_subrev_co_u32
@gfx6,gfx7,gfx9,gfx11,gfx12,gfx125
  v_add_i32 v_sub_i32
@gfx7,gfx10
  flat_atomic_fcmpswap_x2 flat_atomic_fmax_x2 flat_atomic_fmin_x2
@gfx7,gfx10,gfx11
  flat_atomic_fcmpswap
@gfx7,gfx10,gfx11,gfx12,gfx125
  flat_atomic_fmax flat_atomic_fmin
@gfx7,gfx8,gfx9
  s_dcache_inv_vol v_exp_legacy_f32 v_log_legacy_f32
@gfx7,gfx8,gfx9,gfx10,gfx11
  ds_gws_sema_release_all ds_wrap_rtn_b32
@gfx7,gfx8,gfx9,gfx10,gfx11,gfx12,gfx125
  ds_condxchg32_rtn_b64 ds_nop ds_read_b128 ds_read_b96 ds_write_b128 ds_write_b96 flat_atomic_add flat_atomic_add_x2
  flat_atomic_and flat_atomic_and_x2 flat_atomic_cmpswap flat_atomic_cmpswap_x2 flat_atomic_dec flat_atomic_dec_x2
  flat_atomic_inc flat_atomic_inc_x2 flat_atomic_or flat_atomic_or_x2 flat_atomic_smax flat_atomic_smax_x2
  flat_atomic_smin flat_atomic_smin_x2 flat_atomic_sub flat_atomic_sub_x2 flat_atomic_swap flat_atomic_swap_x2
  flat_atomic_umax flat_atomic_umax_x2 flat_atomic_umin flat_atomic_umin_x2 flat_atomic_xor flat_atomic_xor_x2
  flat_load_dword flat_load_dwordx2 flat_load_dwordx3 flat_load_dwordx4 flat_load_sbyte flat_load_sshort
  flat_load_ubyte flat_load_ushort flat_store_byte flat_store_dword flat_store_dwordx2 flat_store_dwordx3
  flat_store_dwordx4 flat_store_short v_ceil_f64 v_floor_f64 v_mad_i64_i32 v_mad_u64_u32 v_mqsad_u32_u8
  v_qsad_pk_u16_u8 v_rndne_f64 v_trunc_f64
@gfx7,gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90a,gfx90c,gfx940,gfx941,gfx9-generic
  buffer_wbinvl1_vol
@gfx8,gfx9
  s_dcache_wb_vol s_rfe_restore_b64 s_set_gpr_idx_idx s_set_gpr_idx_mode s_set_gpr_idx_off s_set_gpr_idx_on v_add_u16
  v_cmp_f_i16 v_cmp_f_u16 v_cmp_t_i16 v_cmp_t_u16 v_cmpx_f_i16 v_cmpx_f_u16 v_cmpx_t_i16 v_cmpx_t_u16 v_mac_f16
  v_mad_f16 v_madak_f16 v_madmk_f16 v_sub_u16 v_subrev_u16
@gfx8,gfx9,gfx10
  s_memrealtime
@gfx8,gfx9,gfx10,gfx11
  v_cmp_f_f16 v_cmp_tru_f16 v_cmpx_f_f16 v_cmpx_tru_f16
@gfx8,gfx9,gfx10,gfx11,gfx12
  buffer_load_format_d16_x buffer_load_format_d16_xy buffer_load_format_d16_xyz buffer_load_format_d16_xyzw
  buffer_store_format_d16_x buffer_store_format_d16_xy buffer_store_format_d16_xyz buffer_store_format_d16_xyzw
  tbuffer_load_format_d16_x tbuffer_load_format_d16_xy tbuffer_load_format_d16_xyz tbuffer_load_format_d16_xyzw
  tbuffer_store_format_d16_x tbuffer_store_format_d16_xy tbuffer_store_format_d16_xyz tbuffer_store_format_d16_xyzw
@gfx8,gfx9,gfx10,gfx11,gfx12,gfx125
  ds_add_f32 ds_add_rtn_f32 ds_bpermute_b32 ds_permute_b32 s_atc_probe s_atc_probe_buffer s_cmp_eq_u64 s_cmp_lg_u64
  s_endpgm_saved s_wakeup v_add_f16 v_ashrrev_i16 v_ashrrev_i64 v_ceil_f16 v_cmp_class_f16 v_cmp_eq_f16 v_cmp_eq_i16
  v_cmp_eq_u16 v_cmp_ge_f16 v_cmp_ge_i16 v_cmp_ge_u16 v_cmp_gt_f16 v_cmp_gt_i16 v_cmp_gt_u16 v_cmp_le_f16 v_cmp_le_i16
  v_cmp_le_u16 v_cmp_lg_f16 v_cmp_lt_f16 v_cmp_lt_i16 v_cmp_lt_u16 v_cmp_ne_i16 v_cmp_ne_u16 v_cmp_neq_f16
  v_cmp_nge_f16 v_cmp_ngt_f16 v_cmp_nle_f16 v_cmp_nlg_f16 v_cmp_nlt_f16 v_cmp_o_f16 v_cmp_u_f16 v_cmpx_class_f16
  v_cmpx_eq_f16 v_cmpx_eq_i16 v_cmpx_eq_u16 v_cmpx_ge_f16 v_cmpx_ge_i16 v_cmpx_ge_u16 v_cmpx_gt_f16 v_cmpx_gt_i16
  v_cmpx_gt_u16 v_cmpx_le_f16 v_cmpx_le_i16 v_cmpx_le_u16 v_cmpx_lg_f16 v_cmpx_lt_f16 v_cmpx_lt_i16 v_cmpx_lt_u16
  v_cmpx_ne_i16 v_cmpx_ne_u16 v_cmpx_neq_f16 v_cmpx_nge_f16 v_cmpx_ngt_f16 v_cmpx_nle_f16 v_cmpx_nlg_f16
  v_cmpx_nlt_f16 v_cmpx_o_f16 v_cmpx_u_f16 v_cos_f16 v_cvt_f16_i16 v_cvt_f16_u16 v_cvt_i16_f16 v_cvt_u16_f16
  v_div_fixup_f16 v_exp_f16 v_floor_f16 v_fma_f16 v_fract_f16 v_frexp_exp_i16_f16 v_frexp_mant_f16 v_ldexp_f16
  v_log_f16 v_lshlrev_b16 v_lshlrev_b64 v_lshrrev_b16 v_lshrrev_b64 v_mad_i16 v_mad_u16 v_max_f16 v_max_i16 v_max_u16
  v_min_f16 v_min_i16 v_min_u16 v_mul_f16 v_mul_lo_u16 v_perm_b32 v_rcp_f16 v_rndne_f16 v_rsq_f16 v_sin_f16 v_sqrt_f16
  v_sub_f16 v_subrev_f16 v_trunc_f16
@gfx8,gfx9,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  s_buffer_store_dword s_buffer_store_dwordx2 s_buffer_store_dwordx4 s_dcache_wb s_store_dword s_store_dwordx2
  s_store_dwordx4
@gfx8,gfx9,gfx11,gfx12,gfx125
  v_add_u32 v_sub_u32 v_subrev_u32
@gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90a,gfx90c,gfx940,gfx941,gfx9-generic
  buffer_store_lds_dword
@gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10
  v_interp_p1ll_f16 v_interp_p1lv_f16 v_interp_p2_f16
@gfx8,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  ds_add_src2_f32
@gfx810,gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10,gfx11,gfx12
  pixels(2,vgpr,out,widths
@gfx9
  v_add_i16 v_addc_co_u32 v_div_fixup_legacy_f16 v_fma_legacy_f16 v_mad_legacy_f16 v_mad_legacy_i16 v_mad_legacy_u16
  v_screen_partition_4se_b32 v_sub_i16 v_subb_co_u32 v_subbrev_co_u32
@gfx9,gfx10,gfx11
  s_endpgm_ordered_ps_done
@gfx9,gfx10,gfx11,gfx12
  buffer_load_format_d16_hi_x buffer_store_format_d16_hi_x
@gfx9,gfx10,gfx11,gfx12,gfx125
  buffer_load_sbyte_d16 buffer_load_sbyte_d16_hi buffer_load_short_d16 buffer_load_short_d16_hi buffer_load_ubyte_d16
  buffer_load_ubyte_d16_hi buffer_store_byte_d16_hi buffer_store_short_d16_hi ds_read_addtid_b32 ds_read_i8_d16
  ds_read_i8_d16_hi ds_read_u16_d16 ds_read_u16_d16_hi ds_read_u8_d16 ds_read_u8_d16_hi ds_write_addtid_b32
  ds_write_b16_d16_hi ds_write_b8_d16_hi flat_load_sbyte_d16 flat_load_sbyte_d16_hi flat_load_short_d16
  flat_load_short_d16_hi flat_load_ubyte_d16 flat_load_ubyte_d16_hi flat_store_byte_d16_hi flat_store_short_d16_hi
  global_atomic_add global_atomic_add_x2 global_atomic_and global_atomic_and_x2 global_atomic_cmpswap
  global_atomic_cmpswap_x2 global_atomic_dec global_atomic_dec_x2 global_atomic_inc global_atomic_inc_x2
  global_atomic_or global_atomic_or_x2 global_atomic_smax global_atomic_smax_x2 global_atomic_smin
  global_atomic_smin_x2 global_atomic_sub global_atomic_sub_x2 global_atomic_swap global_atomic_swap_x2
  global_atomic_umax global_atomic_umax_x2 global_atomic_umin global_atomic_umin_x2 global_atomic_xor
  global_atomic_xor_x2 global_load_dword global_load_dwordx2 global_load_dwordx3 global_load_dwordx4 global_load_sbyte
  global_load_sbyte_d16 global_load_sbyte_d16_hi global_load_short_d16 global_load_short_d16_hi global_load_sshort
  global_load_ubyte global_load_ubyte_d16 global_load_ubyte_d16_hi global_load_ushort global_store_byte
  global_store_byte_d16_hi global_store_dword global_store_dwordx2 global_store_dwordx3 global_store_dwordx4
  global_store_short global_store_short_d16_hi s_andn1_saveexec_b64 s_andn1_wrexec_b64 s_andn2_wrexec_b64
  s_bitreplicate_b64_b32 s_call_b64 s_lshl1_add_u32 s_lshl2_add_u32 s_lshl3_add_u32 s_lshl4_add_u32 s_mul_hi_i32
  s_mul_hi_u32 s_orn1_saveexec_b64 s_pack_hh_b32_b16 s_pack_lh_b32_b16 s_pack_ll_b32_b16 scratch_load_dword
  scratch_load_dwordx2 scratch_load_dwordx3 scratch_load_dwordx4 scratch_load_sbyte scratch_load_sbyte_d16
  scratch_load_sbyte_d16_hi scratch_load_short_d16 scratch_load_short_d16_hi scratch_load_sshort scratch_load_ubyte
  scratch_load_ubyte_d16 scratch_load_ubyte_d16_hi scratch_load_ushort scratch_store_byte scratch_store_byte_d16_hi
  scratch_store_dword scratch_store_dwordx2 scratch_store_dwordx3 scratch_store_dwordx4 scratch_store_short
  scratch_store_short_d16_hi v_add3_u32 v_add_lshl_u32 v_and_or_b32 v_cvt_norm_i16_f16 v_cvt_norm_u16_f16
  v_cvt_pknorm_i16_f16 v_cvt_pknorm_u16_f16 v_lshl_add_u32 v_lshl_or_b32 v_mad_i32_i16 v_mad_u32_u16 v_max3_f16
  v_max3_i16 v_max3_u16 v_med3_f16 v_med3_i16 v_med3_u16 v_min3_f16 v_min3_i16 v_min3_u16 v_or3_b32 v_pack_b32_f16
  v_pk_add_f16 v_pk_add_i16 v_pk_add_u16 v_pk_ashrrev_i16 v_pk_fma_f16 v_pk_lshlrev_b16 v_pk_lshrrev_b16 v_pk_mad_i16
  v_pk_mad_u16 v_pk_max_f16 v_pk_max_i16 v_pk_max_u16 v_pk_min_f16 v_pk_min_i16 v_pk_min_u16 v_pk_mul_f16
  v_pk_mul_lo_u16 v_pk_sub_i16 v_pk_sub_u16 v_sat_pk_u8_i16 v_swap_b32 v_xad_u32
@gfx9,gfx1010,gfx1011,gfx1012,gfx1013,gfx10-1-generic
  s_atomic_add s_atomic_add_x2 s_atomic_and s_atomic_and_x2 s_atomic_cmpswap s_atomic_cmpswap_x2 s_atomic_dec
  s_atomic_dec_x2 s_atomic_inc s_atomic_inc_x2 s_atomic_or s_atomic_or_x2 s_atomic_smax s_atomic_smax_x2 s_atomic_smin
  s_atomic_smin_x2 s_atomic_sub s_atomic_sub_x2 s_atomic_swap s_atomic_swap_x2 s_atomic_umax s_atomic_umax_x2
  s_atomic_umin s_atomic_umin_x2 s_atomic_xor s_atomic_xor_x2 s_buffer_atomic_add s_buffer_atomic_add_x2
  s_buffer_atomic_and s_buffer_atomic_and_x2 s_buffer_atomic_cmpswap s_buffer_atomic_cmpswap_x2 s_buffer_atomic_dec
  s_buffer_atomic_dec_x2 s_buffer_atomic_inc s_buffer_atomic_inc_x2 s_buffer_atomic_or s_buffer_atomic_or_x2
  s_buffer_atomic_smax s_buffer_atomic_smax_x2 s_buffer_atomic_smin s_buffer_atomic_smin_x2 s_buffer_atomic_sub
  s_buffer_atomic_sub_x2 s_buffer_atomic_swap s_buffer_atomic_swap_x2 s_buffer_atomic_umax s_buffer_atomic_umax_x2
  s_buffer_atomic_umin s_buffer_atomic_umin_x2 s_buffer_atomic_xor s_buffer_atomic_xor_x2 s_dcache_discard
  s_dcache_discard_x2 s_scratch_load_dword s_scratch_load_dwordx2 s_scratch_load_dwordx4 s_scratch_store_dword
  s_scratch_store_dwordx2 s_scratch_store_dwordx4
@gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic
  v_interp_p2_legacy_f16
@gfx900,gfx902,gfx904,gfx906,gfx908,gfx909,gfx90c,gfx9-generic,gfx10,gfx11,gfx12
  image_gather4h
@gfx900,gfx902,gfx909,gfx90c
  v_mad_mix_f32 v_mad_mixhi_f16 v_mad_mixlo_f16
@gfx904,gfx906,gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx10,gfx11,gfx12,gfx125
  v_fma_mix_f32 v_fma_mixhi_f16 v_fma_mixlo_f16
@gfx906,gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx10,gfx11,gfx12,gfx125
  v_fmac_f32 v_xnor_b32
@gfx906,gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx1011,gfx1012,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic
  v_dot2_i32_i16 v_dot2_u32_u16
@gfx906,gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx1011,gfx1012,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11,gfx12
  v_dot2_f32_f16
@gfx906,gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx1011,gfx1012,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11,gfx12,gfx125
  v_dot4_i32_i8 v_dot4_u32_u8 v_dot8_i32_i4 v_dot8_u32_u4
@gfx908,gfx90a
  v_mfma_f32_16x16x2bf16 v_mfma_f32_16x16x8bf16 v_mfma_f32_32x32x2bf16 v_mfma_f32_4x4x2bf16 v_mfma_i32_16x16x16i8
  v_mfma_i32_32x32x8i8
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic
  v_accvgpr_read v_accvgpr_read_b32 v_accvgpr_write v_accvgpr_write_b32 v_dot2c_i32_i16 v_dot8c_i32_i4
  v_mfma_f32_16x16x16f16 v_mfma_f32_16x16x1f32 v_mfma_f32_16x16x4f16 v_mfma_f32_16x16x4f32 v_mfma_f32_32x32x1f32
  v_mfma_f32_32x32x2f32 v_mfma_f32_32x32x4bf16 v_mfma_f32_32x32x4f16 v_mfma_f32_32x32x8f16 v_mfma_f32_4x4x1f32
  v_mfma_f32_4x4x4f16 v_mfma_i32_16x16x4i8 v_mfma_i32_32x32x4i8 v_mfma_i32_4x4x4i8
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx10,gfx11,gfx12,gfx125
  v_pk_fmac_f16
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx1011,gfx1012,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic
  v_dot4c_i32_i8
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx1011,gfx1012,gfx1030,gfx1031,gfx1032,gfx1033,gfx1034,gfx1035,gfx1036,gfx10-3-generic,gfx11
  v_dot2c_f32_f16
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx11,gfx12,gfx125
  buffer_atomic_add_f32 global_atomic_add_f32
@gfx908,gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx12,gfx125
  buffer_atomic_pk_add_f16 global_atomic_pk_add_f16
@gfx90a
  buffer_invl2 pixels(1,vgpr,agpr@16,even,atomic,widths pixels(1,vgpr,agpr@16,even,out,widths
  pixels(1,vgpr,agpr@16,even,widths pixels(2,vgpr,agpr@16,even,atomic,widths
@gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic
  buffer_wbl2 v_accvgpr_mov_b32 v_mfma_f32_16x16x16bf16_1k v_mfma_f32_16x16x4bf16_1k v_mfma_f32_32x32x4bf16_1k
  v_mfma_f32_32x32x8bf16_1k v_mfma_f32_4x4x4bf16_1k v_mfma_f64_16x16x4f64 v_mfma_f64_4x4x4f64 v_pk_mov_b32
@gfx90a,gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx125
  buffer_atomic_add_f64 buffer_atomic_max_f64 buffer_atomic_min_f64 ds_add_f64 ds_add_rtn_f64 flat_atomic_add_f64
  flat_atomic_max_f64 flat_atomic_min_f64 global_atomic_add_f64 global_atomic_max_f64 global_atomic_min_f64 v_fmac_f64
  v_pk_add_f32 v_pk_fma_f32 v_pk_mul_f32
@gfx940,gfx941,gfx942
  v_mfma_f32_16x16x8_xf32 v_mfma_f32_16x16x8xf32 v_mfma_f32_32x32x4_xf32 v_mfma_f32_32x32x4xf32
@gfx940,gfx941,gfx942,gfx950
  v_mfma_f32_16x16x32_bf8_bf8 v_mfma_f32_16x16x32_bf8_fp8 v_mfma_f32_16x16x32_fp8_bf8 v_mfma_f32_16x16x32_fp8_fp8
  v_mfma_f32_32x32x16_bf8_bf8 v_mfma_f32_32x32x16_bf8_fp8 v_mfma_f32_32x32x16_fp8_bf8 v_mfma_f32_32x32x16_fp8_fp8
  v_smfmac_f32_16x16x64_bf8_bf8 v_smfmac_f32_16x16x64_bf8_fp8 v_smfmac_f32_16x16x64_fp8_bf8
  v_smfmac_f32_16x16x64_fp8_fp8 v_smfmac_f32_16x16x64bf8bf8 v_smfmac_f32_16x16x64bf8fp8 v_smfmac_f32_16x16x64fp8bf8
  v_smfmac_f32_16x16x64fp8fp8 v_smfmac_f32_32x32x32_bf8_bf8 v_smfmac_f32_32x32x32_bf8_fp8
  v_smfmac_f32_32x32x32_fp8_bf8 v_smfmac_f32_32x32x32_fp8_fp8 v_smfmac_f32_32x32x32bf8bf8 v_smfmac_f32_32x32x32bf8fp8
  v_smfmac_f32_32x32x32fp8bf8 v_smfmac_f32_32x32x32fp8fp8
@gfx940,gfx941,gfx942,gfx950,gfx12,gfx125
  v_cvt_f32_bf8 v_cvt_f32_fp8 v_cvt_pk_bf8_f32 v_cvt_pk_f32_bf8 v_cvt_pk_f32_fp8 v_cvt_pk_fp8_f32 v_cvt_sr_bf8_f32
  v_cvt_sr_fp8_f32
@gfx940,gfx941,gfx942,gfx950,gfx9-4-generic
  buffer_inv global_load_lds_dword global_load_lds_sbyte global_load_lds_sshort global_load_lds_ubyte
  global_load_lds_ushort scratch_load_lds_dword scratch_load_lds_sbyte scratch_load_lds_sshort scratch_load_lds_ubyte
  scratch_load_lds_ushort v_mfma_f32_16x16x16_bf16 v_mfma_f32_16x16x16_f16 v_mfma_f32_16x16x16bf16
  v_mfma_f32_16x16x1_4b_f32 v_mfma_f32_16x16x4_4b_bf16 v_mfma_f32_16x16x4_4b_f16 v_mfma_f32_16x16x4_f32
  v_mfma_f32_16x16x4bf16 v_mfma_f32_32x32x1_2b_f32 v_mfma_f32_32x32x2_f32 v_mfma_f32_32x32x4_2b_bf16
  v_mfma_f32_32x32x4_2b_f16 v_mfma_f32_32x32x8_bf16 v_mfma_f32_32x32x8_f16 v_mfma_f32_32x32x8bf16
  v_mfma_f32_4x4x1_16b_f32 v_mfma_f32_4x4x4_16b_bf16 v_mfma_f32_4x4x4_16b_f16 v_mfma_f32_4x4x4bf16
  v_mfma_f64_16x16x4_f64 v_mfma_f64_4x4x4_4b_f64 v_mfma_i32_16x16x32_i8 v_mfma_i32_16x16x32i8 v_mfma_i32_16x16x4_4b_i8
  v_mfma_i32_32x32x16_i8 v_mfma_i32_32x32x16i8 v_mfma_i32_32x32x4_2b_i8 v_mfma_i32_4x4x4_16b_i8
  v_smfmac_f32_16x16x32_bf16 v_smfmac_f32_16x16x32_f16 v_smfmac_f32_16x16x32bf16 v_smfmac_f32_16x16x32f16
  v_smfmac_f32_32x32x16_bf16 v_smfmac_f32_32x32x16_f16 v_smfmac_f32_32x32x16bf16 v_smfmac_f32_32x32x16f16
  v_smfmac_i32_16x16x64_i8 v_smfmac_i32_16x16x64i8 v_smfmac_i32_32x32x32_i8 v_smfmac_i32_32x32x32i8
@gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx10,gfx11,gfx12,gfx125
  v_fmaak_f32 v_fmamk_f32
@gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx11,gfx12,gfx125
  flat_atomic_add_f32
@gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx12,gfx125
  ds_pk_add_bf16 ds_pk_add_f16 ds_pk_add_rtn_bf16 ds_pk_add_rtn_f16 flat_atomic_pk_add_bf16 flat_atomic_pk_add_f16
  global_atomic_pk_add_bf16
@gfx940,gfx941,gfx942,gfx950,gfx9-4-generic,gfx125
  v_lshl_add_u64 v_mov_b64
@gfx950
  ds_read_b64_tr_b16 ds_read_b64_tr_b4 ds_read_b64_tr_b8 ds_read_b96_tr_b6 global_load_lds_dwordx3
  global_load_lds_dwordx4 v_cvt_scalef32_2xpk16_bf6_f32 v_cvt_scalef32_2xpk16_fp6_f32 v_cvt_scalef32_f16_bf8
  v_cvt_scalef32_f16_fp8 v_cvt_scalef32_f32_bf8 v_cvt_scalef32_f32_fp8 v_cvt_scalef32_pk32_bf16_bf6
  v_cvt_scalef32_pk32_bf16_fp6 v_cvt_scalef32_pk32_bf6_bf16 v_cvt_scalef32_pk32_bf6_f16 v_cvt_scalef32_pk32_f16_bf6
  v_cvt_scalef32_pk32_f16_fp6 v_cvt_scalef32_pk32_f32_bf6 v_cvt_scalef32_pk32_f32_fp6 v_cvt_scalef32_pk32_fp6_bf16
  v_cvt_scalef32_pk32_fp6_f16 v_cvt_scalef32_pk_bf16_bf8 v_cvt_scalef32_pk_bf16_fp4 v_cvt_scalef32_pk_bf16_fp8
  v_cvt_scalef32_pk_bf8_bf16 v_cvt_scalef32_pk_bf8_f16 v_cvt_scalef32_pk_bf8_f32 v_cvt_scalef32_pk_f16_bf8
  v_cvt_scalef32_pk_f16_fp4 v_cvt_scalef32_pk_f16_fp8 v_cvt_scalef32_pk_f32_bf8 v_cvt_scalef32_pk_f32_fp4
  v_cvt_scalef32_pk_f32_fp8 v_cvt_scalef32_pk_fp4_bf16 v_cvt_scalef32_pk_fp4_f16 v_cvt_scalef32_pk_fp4_f32
  v_cvt_scalef32_pk_fp8_bf16 v_cvt_scalef32_pk_fp8_f16 v_cvt_scalef32_pk_fp8_f32 v_cvt_scalef32_sr_bf8_bf16
  v_cvt_scalef32_sr_bf8_f16 v_cvt_scalef32_sr_bf8_f32 v_cvt_scalef32_sr_fp8_bf16 v_cvt_scalef32_sr_fp8_f16
  v_cvt_scalef32_sr_fp8_f32 v_cvt_scalef32_sr_pk32_bf6_bf16 v_cvt_scalef32_sr_pk32_bf6_f16
  v_cvt_scalef32_sr_pk32_bf6_f32 v_cvt_scalef32_sr_pk32_fp6_bf16 v_cvt_scalef32_sr_pk32_fp6_f16
  v_cvt_scalef32_sr_pk32_fp6_f32 v_cvt_scalef32_sr_pk_fp4_bf16 v_cvt_scalef32_sr_pk_fp4_f16
  v_cvt_scalef32_sr_pk_fp4_f32 v_cvt_sr_bf16_f32 v_cvt_sr_f16_f32 v_dot2c_f32_bf16 v_mfma_f32_16x16x128_f8f6f4
  v_mfma_f32_16x16x32_bf16 v_mfma_f32_16x16x32_f16 v_mfma_f32_16x16x32bf16 v_mfma_f32_16x16x32f16
  v_mfma_f32_32x32x16_bf16 v_mfma_f32_32x32x16_f16 v_mfma_f32_32x32x16bf16 v_mfma_f32_32x32x16f16
  v_mfma_f32_32x32x64_f8f6f4 v_mfma_i32_16x16x64_i8 v_mfma_i32_16x16x64i8 v_mfma_i32_32x32x32_i8 v_mfma_i32_32x32x32i8
  v_mfma_ld_scale_b32 v_mfma_scale_f32_16x16x128_f8f6f4 v_mfma_scale_f32_32x32x64_f8f6f4 v_permlane32_swap_b32
  v_smfmac_f32_16x16x128_bf8_bf8 v_smfmac_f32_16x16x128_bf8_fp8 v_smfmac_f32_16x16x128_fp8_bf8
  v_smfmac_f32_16x16x128_fp8_fp8 v_smfmac_f32_16x16x128bf8bf8 v_smfmac_f32_16x16x128bf8fp8
  v_smfmac_f32_16x16x128fp8bf8 v_smfmac_f32_16x16x128fp8fp8 v_smfmac_f32_16x16x64_bf16 v_smfmac_f32_16x16x64_f16
  v_smfmac_f32_16x16x64bf16 v_smfmac_f32_16x16x64f16 v_smfmac_f32_32x32x32_bf16 v_smfmac_f32_32x32x32_f16
  v_smfmac_f32_32x32x32bf16 v_smfmac_f32_32x32x32f16 v_smfmac_f32_32x32x64_bf8_bf8 v_smfmac_f32_32x32x64_bf8_fp8
  v_smfmac_f32_32x32x64_fp8_bf8 v_smfmac_f32_32x32x64_fp8_fp8 v_smfmac_f32_32x32x64bf8bf8 v_smfmac_f32_32x32x64bf8fp8
  v_smfmac_f32_32x32x64fp8bf8 v_smfmac_f32_32x32x64fp8fp8 v_smfmac_i32_16x16x128_i8 v_smfmac_i32_16x16x128i8
  v_smfmac_i32_32x32x64_i8 v_smfmac_i32_32x32x64i8
@gfx950,gfx11,gfx12
  v_dot2_f32_bf16
@gfx950,gfx12,gfx125
  buffer_atomic_pk_add_bf16 v_maximum3_f32 v_minimum3_f32
@gfx950,gfx125
  v_ashr_pk_i8_i32 v_ashr_pk_u8_i32 v_bitop3_b16 v_bitop3_b32 v_cvt_f32_bf16 v_cvt_pk_bf16_f32 v_cvt_pk_f16_f32
  v_permlane16_swap_b32 v_pk_maximum3_f16 v_pk_minimum3_f16 v_prng_b32
`;
export default table;
