target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @indirect(ptr %callee) {
  call void %callee()
  ret void
}
