// Macros, a loop and constant data link to the bytes that llvm-mc and ld.lld give.
// run: hsaco build input.s -o out.hsaco
// reference: llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx942 -filetype=obj input.s -o out.o
// reference: ld.lld-22 -shared out.o -o out.hsaco
// both: dump-elf out.hsaco .dynsym .text .rodata .note
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.amdhsa_code_object_version 5

.macro clear first, count=2
  .set register, \first
  .rept \count
    v_mov_b32 v[register], 0
    .set register, register + 1
  .endr
.endm

.text
.globl fill
.p2align 8
.type fill,@function
fill:
  s_load_dwordx2 s[4:5], s[0:1], 0
  s_getpc_b64 s[6:7]
  s_add_u32 s6, s6, rounds@rel32@lo+4
  s_addc_u32 s7, s7, rounds@rel32@hi+12
  s_load_dword s6, s[6:7], 0
  clear 1
  s_waitcnt lgkmcnt(0)
1:
  v_add_u32 v2, v2, v0
  s_sub_u32 s6, s6, 1
  s_cmp_lg_u32 s6, 0
  s_cbranch_scc1 1b
  global_store_dword v1, v2, s[4:5]
  s_endpgm
.size fill, . - fill

.rodata
.p2align 6
.amdhsa_kernel fill
  .amdhsa_kernarg_size 8
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr .amdgcn.next_free_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
  .amdhsa_accum_offset 4
.end_amdhsa_kernel
rounds:
  .long 1 << 4

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx942
amdhsa.kernels:
  - .name: fill
    .symbol: fill.kd
    .args:
      - { .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
    .kernarg_segment_size: 8
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 14
    .vgpr_count: 3
    .max_flat_workgroup_size: 64
.end_amdgpu_metadata
