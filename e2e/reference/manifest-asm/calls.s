	.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
	.amdhsa_code_object_version 5
	.text
	.globl caller
	.protected caller
	.type caller,@function
	.p2align 8
caller:
	s_add_u32 s0, s0, s7
	s_addc_u32 s1, s1, 0
	s_mov_b32 s32, 0
	s_load_dword s20, s[4:5], 0
	s_getpc_b64 s[16:17]
	s_add_u32 s16, s16, table@rel32@lo+4
	s_addc_u32 s17, s17, table@rel32@hi+12
	s_getpc_b64 s[18:19]
	s_add_u32 s18, s18, .Lwords@rel32@lo+4
	s_addc_u32 s19, s19, .Lwords@rel32@hi+12
	s_getpc_b64 s[22:23]
	s_add_u32 s22, s22, counter@gotpcrel32@lo+4
	s_addc_u32 s23, s23, counter@gotpcrel32@hi+12
	s_getpc_b64 s[24:25]
	s_add_u32 s24, s24, helper@rel32@lo+4
	s_addc_u32 s25, s25, helper@rel32@hi+12
	s_waitcnt lgkmcnt(0)
	s_swappc_b64 s[30:31], s[24:25]
	s_call_b64 s[30:31], helper
	s_endpgm
	.Lwords:
	.long 0x7efe0280, .Lwords - .
	.size caller, . - caller
	.globl helper
	.protected helper
	.type helper,@function
helper:
	v_mov_b32 v9, 0
	s_setpc_b64 s[30:31]
	.size helper, . - helper

	.rodata
	.p2align 6
	.amdhsa_kernel caller
		.amdhsa_kernarg_size 8
		.amdhsa_private_segment_fixed_size 32
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 33
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_denorm_mode_32 3
	.end_amdhsa_kernel
	.globl table
	.protected table
	.type table,@object
table:
	.long 1, 2
	.size table, 8

	.data
	.p2align 4
	.globl counter
	.type counter,@object
counter:
	.long 7
	.size counter, 4

	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx900
amdhsa.kernels:
  - .name: caller
    .symbol: caller.kd
    .args:
      - { .name: count, .offset: 0, .size: 8, .value_kind: by_value, .type_name: ulong }
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .uses_dynamic_stack: false
    .sgpr_spill_count: 0
    .vgpr_spill_count: 0
    .kernarg_segment_size: 8
    .private_segment_fixed_size: 32
    .max_flat_workgroup_size: 1024
    .vgpr_count: 10
    .sgpr_count: 37
    .wavefront_size: 64
...
	.end_amdgpu_metadata
