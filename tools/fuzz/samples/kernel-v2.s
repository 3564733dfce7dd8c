.hsa_code_object_version 2,1
.hsa_code_object_isa 8,0,3,"AMD","AMDGPU"
.globl k
.p2align 8
.amdgpu_hsa_kernel k
k:
  .amd_kernel_code_t
    enable_sgpr_kernarg_segment_ptr = 1
    user_sgpr_count = 2
    kernarg_segment_byte_size = 8
    wavefront_sgpr_count = 4
    workitem_vgpr_count = 3
  .end_amd_kernel_code_t
  v_mov_b32 v2, 3.14159
  s_endpgm
.amd_amdgpu_hsa_metadata
Version: [ 1, 0 ]
Kernels:
  - Name: k
    SymbolName: 'k@kd'
    Args:
      - { Size: 8, Align: 8, ValueKind: GlobalBuffer, AddrSpaceQual: Global }
.end_amd_amdgpu_hsa_metadata
