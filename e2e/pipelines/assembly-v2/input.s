// Code object v2 keeps its descriptor in front of the code, and its identity in notes.
// run: hsaco mc -triple=amdgcn-amd-amdhsa -mcpu=gfx803 --amdhsa-code-object-version=2 -filetype=obj -W input.s -o out.o
// reference: llvm-mc-16 -triple=amdgcn-amd-amdhsa -mcpu=gfx803 --amdhsa-code-object-version=2 -filetype=obj input.s -o out.o
// both: dump-elf out.o .symtab .text .note
.hsa_code_object_version 2,1
.hsa_code_object_isa 8,0,3,"AMD","AMDGPU"

.text
.globl store_pi
.p2align 8
.amdgpu_hsa_kernel store_pi
store_pi:
  .amd_kernel_code_t
    enable_sgpr_kernarg_segment_ptr = 1
    user_sgpr_count = 2
    is_ptr64 = 1
    kernarg_segment_byte_size = 8
    wavefront_sgpr_count = 4
    workitem_vgpr_count = 3
  .end_amd_kernel_code_t
  s_load_dwordx2 s[0:1], s[0:1], 0
  v_mov_b32 v2, 3.14159
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v0, s0
  v_mov_b32 v1, s1
  flat_store_dword v[0:1], v2
  s_endpgm
