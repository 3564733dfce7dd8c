.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.amdhsa_code_object_version 5
.globl k
.p2align 8
.type k, @function
k:
  s_load_dwordx2 s[0:1], s[0:1], 0
  s_getpc_b64 s[4:5]
  s_add_u32 s4, s4, table@rel32@lo+4
  s_addc_u32 s5, s5, table@rel32@hi+12
1: s_waitcnt lgkmcnt(0)
  ds_write_b32 v0, v0 offset:4
  s_cbranch_scc1 1b
  s_endpgm
.size k, . - k
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 8
  .amdhsa_group_segment_fixed_size 16
  .amdhsa_next_free_vgpr max(.amdgcn.next_free_vgpr, later)
  .amdhsa_next_free_sgpr 6
.end_amdhsa_kernel
table: .long 1
later = 4
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.printf:
  - '1:1:4:%d'
amdhsa.kernels:
  - .name: k
    .symbol: "k.kd"
    .args: [{ .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }]
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 16
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 12
    .vgpr_count: 4
    .max_flat_workgroup_size: 64
.end_amdgpu_metadata
