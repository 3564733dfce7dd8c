target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @scale(float %factor, <4 x i32> %extent) #0 {
  call void asm sideeffect "", "~{v40},~{s20},~{vcc}"()
  ret void
}

attributes #0 = { "amdgpu-flat-work-group-size"="1,256" }

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
