target triple = "amdgcn-amd-amdhsa"

define void @recursive() {
  call void @recursive()
  store volatile i32 0, ptr addrspace(1) null
  ret void
}

define amdgpu_kernel void @caller() {
  call void @recursive()
  ret void
}
