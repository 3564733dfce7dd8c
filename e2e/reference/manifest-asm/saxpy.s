	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.text
	.globl saxpy
	.protected saxpy
	.type saxpy,@function
	.p2align 8
saxpy:
	v_lshl_add_u32 v0, s2, 8, v0
	s_load_dwordx2 s[16:17], s[0:1], 0
	s_load_dwordx2 s[18:19], s[0:1], 8
	s_load_dword s20, s[0:1], 16
	s_load_dword s21, s[0:1], 20
	s_waitcnt lgkmcnt(0)
	v_cmp_gt_u32 vcc, s21, v0
	s_and_b64 exec, exec, vcc
	v_lshlrev_b32 v0, 2, v0
	global_load_dword v1, v0, s[18:19]
	global_load_dword v2, v0, s[16:17]
	s_waitcnt vmcnt(0)
	v_fmac_f32 v2, s20, v1
	global_store_dword v0, v2, s[16:17]
	s_endpgm
	.size saxpy, . - saxpy
	.p2alignl 6, 0xbf800000
	.fill 256, 4, 0xbf800000

	.rodata
	.p2align 6
	.amdhsa_kernel saxpy
		.amdhsa_kernarg_size 24
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
		.amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_accum_offset 4
	.end_amdhsa_kernel

	.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: saxpy
    .symbol: saxpy.kd
    .args:
      - { .name: !str y, .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global, .type_name: "float*" }
      - { .name: x, .offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global, .type_name: "float*", .is_const: true }
      - { .name: a, .offset: 16, .size: 4, .value_kind: by_value, .type_name: float }
      - { .name: !str n, .offset: 20, .size: 4, .value_kind: by_value, .type_name: uint }
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .uses_dynamic_stack: false
    .sgpr_spill_count: 0
    .vgpr_spill_count: 0
    .kernarg_segment_size: 24
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .reqd_workgroup_size: [256, 1, 1]
    .vgpr_count: 3
    .agpr_count: 0
    .sgpr_count: 28
    .wavefront_size: 64
...
	.end_amdgpu_metadata
