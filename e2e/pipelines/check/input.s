// Each marked mistake, all of which llvm-mc accepts, is found under its rule. expected.txt is not recorded.
// prepare: llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj input.s -o accepted.o
// run: hsaco check input.s > source.txt || echo "exit code $?"
// run: hsaco check accepted.o > binary.txt || echo "exit code $?"
// run: for file in source.txt binary.txt; do sed -nE 's/.*: (error|warning): .*\[(.*)\]$/\1 \2/p' $file | sort; done
.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.amdhsa_code_object_version 5

.text
.globl faulty
.p2align 8
.type faulty,@function
faulty:
  s_load_dwordx2 s[2:3], s[0:1], 0
  s_load_dword s4, s[0:1], 64 // The arguments take 12 bytes.
  v_mov_b32 v9, 0 // The descriptor gives 4 VGPRs.
  ds_write_b32 v0, v0 // The descriptor gives no LDS.
  s_waitcnt lgkmcnt(0) // No s_endpgm follows.
.size faulty, . - faulty

.rodata
.p2align 6
.amdhsa_kernel faulty
  .amdhsa_kernarg_size 12
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel

.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.target: amdgcn-amd-amdhsa--gfx900
amdhsa.kernels:
  - .name: faulty
    .symbol: faulty.kd
    .args:
      - { .offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global }
      - { .offset: 4, .size: 4, .value_kind: by_value } # Inside the pointer.
    .kernarg_segment_size: 12
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 0
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 14
    .vgpr_count: 10 # The descriptor gives 4.
    .max_flat_workgroup_size: 64
.end_amdgpu_metadata
