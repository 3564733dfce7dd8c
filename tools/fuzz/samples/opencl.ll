target triple = "amdgcn-amd-amdhsa"
define amdgpu_kernel void @k(ptr addrspace(1) inreg noalias %p, ptr addrspace(3) align 16 %t, <3 x half> %n) #0 !reqd_work_group_size !0 !kernel_arg_type !1 !kernel_arg_type_qual !2 !vec_type_hint !3 {
  ret void
}
attributes #0 = { "target-cpu"="gfx942" "amdgpu-flat-work-group-size"="1,256" "amdgpu-waves-per-eu"="2,4" "amdgpu-implicitarg-num-bytes"="56" "amdgpu-max-num-workgroups"="1,2,3" "amdgpu-lds-size"="8" "denormal-fp-math-f32"="preserve-sign,ieee" "amdgpu-no-queue-ptr" }
!opencl.ocl.version = !{!4}
!llvm.printf.fmts = !{!5}
!0 = !{i32 8, i32 4, i32 1}
!1 = distinct !{!"image2d_t", !"int*", !"half3"}
!2 = !{!"const", !"", !"volatile"}
!3 = !{<4 x i32> undef, i32 1}
!4 = !{i32 2, i32 0}
!5 = !{!"1:1:4:%d"}
!6 = !DILocation(line: 1, scope: !{})
