	.amdgcn_target "amdgcn-amd-amdhsa--gfx1201"
	.amdhsa_code_object_version 6
	.text
	.p2align	2                               ; -- Begin function multiply
	.type	multiply,@function
multiply:                               ; @multiply
; %bb.0:
	s_wait_loadcnt_dscnt 0x0
	s_wait_expcnt 0x0
	s_wait_samplecnt 0x0
	s_wait_bvhcnt 0x0
	s_wait_kmcnt 0x0
	v_and_b32_e32 v1, 3, v0
	s_getpc_b64 s[0:1]
	s_wait_alu depctr_sa_sdst(0)
	s_sext_i32_i16 s1, s1
	s_add_co_u32 s0, s0, primes@rel32@lo+12
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_ci_u32 s1, s1, primes@rel32@hi+24
	v_lshlrev_b32_e32 v1, 2, v1
	global_load_b32 v1, v1, s[0:1]
	s_wait_loadcnt 0x0
	v_mul_lo_u32 v0, v1, v0
	s_wait_alu depctr_sa_sdst(0)
	s_setpc_b64 s[30:31]
.Lfunc_end0:
	.size	multiply, .Lfunc_end0-multiply
                                        ; -- End function
	.set .Lmultiply.num_vgpr, 2
	.set .Lmultiply.num_agpr, 0
	.set .Lmultiply.numbered_sgpr, 32
	.set .Lmultiply.num_named_barrier, 0
	.set .Lmultiply.private_seg_size, 0
	.set .Lmultiply.uses_vcc, 0
	.set .Lmultiply.uses_flat_scratch, 0
	.set .Lmultiply.has_dyn_sized_stack, 0
	.set .Lmultiply.has_recursion, 0
	.set .Lmultiply.has_indirect_call, 0
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 92
; TotalNumSgprs: 32
; NumVgprs: 2
; ScratchSize: 0
; MemoryBound: 0
	.text
	.protected	reverse                 ; -- Begin function reverse
	.globl	reverse
	.p2align	8
	.type	reverse,@function
reverse:                                ; @reverse
; %bb.0:
	s_load_b32 s4, s[0:1], 0x8
	s_mov_b64 s[2:3], s[0:1]
	s_getpc_b64 s[0:1]
	s_sext_i32_i16 s1, s1
	s_add_co_u32 s0, s0, multiply@rel32@lo+8
	s_add_co_ci_u32 s1, s1, multiply@rel32@hi+16
	s_mov_b32 s32, 0
	v_mov_b32_e32 v2, v0
	s_swappc_b64 s[30:31], s[0:1]
	s_delay_alu instid0(VALU_DEP_1)
	v_lshl_add_u32 v1, v2, 2, s4
	s_mov_b32 s0, exec_lo
	ds_store_b32 v1, v0
	s_wait_storecnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	v_cmpx_gt_u32_e32 4, v2
	s_cbranch_execz .LBB1_2
; %bb.1:
	v_lshlrev_b32_e32 v0, 2, v2
	s_load_b64 s[0:1], s[2:3], 0x0
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u32_e32 v1, s4, v0
	ds_load_b32 v1, v1 offset:508
	s_wait_dscnt 0x0
	s_wait_kmcnt 0x0
	global_store_b32 v0, v1, s[0:1]
.LBB1_2:
	s_nop 0
	s_sendmsg sendmsg(MSG_DEALLOC_VGPRS)
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel reverse
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_wavefront_size32 1
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 3
		.amdhsa_next_free_sgpr 33
		.amdhsa_reserve_vcc 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_fp16_overflow 0
		.amdhsa_workgroup_processor_mode 1
		.amdhsa_memory_ordered 1
		.amdhsa_forward_progress 1
		.amdhsa_inst_pref_size 2
		.amdhsa_round_robin_scheduling 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end1:
	.size	reverse, .Lfunc_end1-reverse
                                        ; -- End function
	.set reverse.num_vgpr, max(3, .Lmultiply.num_vgpr)
	.set reverse.num_agpr, max(0, .Lmultiply.num_agpr)
	.set reverse.numbered_sgpr, max(33, .Lmultiply.numbered_sgpr)
	.set reverse.num_named_barrier, max(0, .Lmultiply.num_named_barrier)
	.set reverse.private_seg_size, 0+max(.Lmultiply.private_seg_size)
	.set reverse.uses_vcc, or(0, .Lmultiply.uses_vcc)
	.set reverse.uses_flat_scratch, or(0, .Lmultiply.uses_flat_scratch)
	.set reverse.has_dyn_sized_stack, or(0, .Lmultiply.has_dyn_sized_stack)
	.set reverse.has_recursion, or(0, .Lmultiply.has_recursion)
	.set reverse.has_indirect_call, or(0, .Lmultiply.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Kernel info:
; codeLenInByte = 164
; TotalNumSgprs: 33
; NumVgprs: 3
; ScratchSize: 0
; MemoryBound: 0
; FloatMode: 240
; IeeeMode: 1
; LDSByteSize: 0 bytes/workgroup (compile time only)
; SGPRBlocks: 0
; VGPRBlocks: 0
; NumSGPRsForWavesPerEU: 33
; NumVGPRsForWavesPerEU: 3
; Occupancy: 16
; WaveLimiterHint : 0
; COMPUTE_PGM_RSRC2:SCRATCH_EN: 0
; COMPUTE_PGM_RSRC2:USER_SGPR: 2
; COMPUTE_PGM_RSRC2:TRAP_HANDLER: 0
; COMPUTE_PGM_RSRC2:TGID_X_EN: 1
; COMPUTE_PGM_RSRC2:TGID_Y_EN: 0
; COMPUTE_PGM_RSRC2:TGID_Z_EN: 0
; COMPUTE_PGM_RSRC2:TIDIG_COMP_CNT: 0
	.text
	.protected	__clang_ocl_kern_imp_reverse ; -- Begin function __clang_ocl_kern_imp_reverse
	.globl	__clang_ocl_kern_imp_reverse
	.p2align	2
	.type	__clang_ocl_kern_imp_reverse,@function
__clang_ocl_kern_imp_reverse:           ; @__clang_ocl_kern_imp_reverse
; %bb.0:
	s_wait_loadcnt_dscnt 0x0
	s_wait_expcnt 0x0
	s_wait_samplecnt 0x0
	s_wait_bvhcnt 0x0
	s_wait_kmcnt 0x0
	s_mov_b32 s2, s33
	s_mov_b32 s33, s32
	s_xor_saveexec_b32 s0, -1
	scratch_store_b32 off, v6, s33          ; 4-byte Folded Spill
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b32 exec_lo, s0
	v_and_b32_e32 v5, 0x3ff, v31
	v_writelane_b32 v6, s30, 0
	v_dual_mov_b32 v4, v1 :: v_dual_mov_b32 v3, v0
	s_add_co_i32 s32, s32, 16
	s_delay_alu instid0(VALU_DEP_3)
	v_mov_b32_e32 v0, v5
	s_getpc_b64 s[0:1]
	s_wait_alu depctr_sa_sdst(0)
	s_sext_i32_i16 s1, s1
	s_add_co_u32 s0, s0, multiply@rel32@lo+12
	s_wait_alu depctr_sa_sdst(0)
	s_add_co_ci_u32 s1, s1, multiply@rel32@hi+24
	v_writelane_b32 v6, s31, 1
	s_wait_alu depctr_sa_sdst(0)
	s_swappc_b64 s[30:31], s[0:1]
	v_lshl_add_u32 v1, v5, 2, v2
	s_mov_b32 s0, exec_lo
	ds_store_b32 v1, v0
	s_wait_storecnt_dscnt 0x0
	s_barrier_signal -1
	s_barrier_wait -1
	global_inv scope:SCOPE_SE
	v_cmpx_gt_u32_e32 4, v5
	s_cbranch_execz .LBB2_2
; %bb.1:
	v_lshlrev_b32_e32 v0, 2, v5
	s_delay_alu instid0(VALU_DEP_1)
	v_sub_nc_u32_e32 v1, v2, v0
	v_add_co_u32 v0, vcc_lo, v3, v0
	ds_load_b32 v2, v1 offset:508
	s_wait_alu depctr_va_vcc(0)
	v_add_co_ci_u32_e64 v1, null, 0, v4, vcc_lo
	s_wait_dscnt 0x0
	global_store_b32 v[0:1], v2, off
.LBB2_2:
	s_wait_alu depctr_sa_sdst(0)
	s_or_b32 exec_lo, exec_lo, s0
	v_readlane_b32 s31, v6, 1
	v_readlane_b32 s30, v6, 0
	s_mov_b32 s32, s33
	s_xor_saveexec_b32 s0, -1
	scratch_load_b32 v6, off, s33           ; 4-byte Folded Reload
	s_wait_alu depctr_sa_sdst(0)
	s_mov_b32 exec_lo, s0
	s_mov_b32 s33, s2
	s_wait_loadcnt 0x0
	s_wait_alu depctr_sa_sdst(0)
	s_setpc_b64 s[30:31]
.Lfunc_end2:
	.size	__clang_ocl_kern_imp_reverse, .Lfunc_end2-__clang_ocl_kern_imp_reverse
                                        ; -- End function
	.set __clang_ocl_kern_imp_reverse.num_vgpr, max(32, .Lmultiply.num_vgpr)
	.set __clang_ocl_kern_imp_reverse.num_agpr, max(0, .Lmultiply.num_agpr)
	.set __clang_ocl_kern_imp_reverse.numbered_sgpr, max(34, .Lmultiply.numbered_sgpr)
	.set __clang_ocl_kern_imp_reverse.num_named_barrier, max(0, .Lmultiply.num_named_barrier)
	.set __clang_ocl_kern_imp_reverse.private_seg_size, 16+max(.Lmultiply.private_seg_size)
	.set __clang_ocl_kern_imp_reverse.uses_vcc, or(1, .Lmultiply.uses_vcc)
	.set __clang_ocl_kern_imp_reverse.uses_flat_scratch, or(0, .Lmultiply.uses_flat_scratch)
	.set __clang_ocl_kern_imp_reverse.has_dyn_sized_stack, or(0, .Lmultiply.has_dyn_sized_stack)
	.set __clang_ocl_kern_imp_reverse.has_recursion, or(0, .Lmultiply.has_recursion)
	.set __clang_ocl_kern_imp_reverse.has_indirect_call, or(0, .Lmultiply.has_indirect_call)
	.section	.AMDGPU.csdata,"",@progbits
; Function info:
; codeLenInByte = 312
; TotalNumSgprs: 36
; NumVgprs: 32
; ScratchSize: 16
; MemoryBound: 0
	.text
	.p2alignl 7, 3214868480
	.fill 96, 4, 3214868480
	.section	.AMDGPU.gpr_maximums,"",@progbits
	.set amdgpu.max_num_vgpr, 32
	.set amdgpu.max_num_agpr, 0
	.set amdgpu.max_num_sgpr, 34
	.set amdgpu.max_num_named_barrier, 0
	.text
	.hidden	primes                          ; @primes
	.type	primes,@object
	.section	.rodata,"a",@progbits
	.globl	primes
	.p2align	2, 0x0
primes:
	.long	2                               ; 0x2
	.long	3                               ; 0x3
	.long	5                               ; 0x5
	.long	7                               ; 0x7
	.size	primes, 16

	.ident	"Debian clang version 22.1.8 (1~deb12u1)"
	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .name:           out
        .offset:         0
        .size:           8
        .type_name:      'int*'
        .value_kind:     global_buffer
      - .address_space:  local
        .name:           shared
        .offset:         8
        .pointee_align:  4
        .size:           4
        .type_name:      'int*'
        .value_kind:     dynamic_shared_pointer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           reverse
    .private_segment_fixed_size: 0
    .sgpr_count:     33
    .sgpr_spill_count: 0
    .symbol:         reverse.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     3
    .vgpr_spill_count: 0
    .wavefront_size: 32
    .workgroup_processor_mode: 1
amdhsa.target:   amdgcn-amd-amdhsa--gfx1201
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
