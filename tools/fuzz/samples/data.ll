target datalayout = "e-p:64:64-p3:32:32-i64:64-v96:128-n32:64-S32-A5-G1"
target triple = "amdgcn-amd-amdhsa"
%in = type <{ i8, [2 x i16] }>
$shared = comdat any
@table = weak_odr addrspace(4) constant { ptr addrspace(1), half, [2 x i8] } { ptr addrspace(1) getelementptr (i8, ptr addrspace(1) @v, i64 4), half 0xH3C00, [2 x i8] c"}\00" }, comdat($shared)
@v = protected addrspace(1) global <2 x double> <double 1.5, double 0x7FF0000000000000>, align 16
@z = addrspace(1) global [3 x %in] zeroinitializer, section ".own"
@i = addrspace(1) global i64 add (i64 ptrtoint (ptr addrspace(1) @z to i64), i64 -1)
define amdgpu_kernel void @k(%in %a, i65 %b) "target-cpu"="gfx900" {
  ret void
}
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"amdhsa_code_object_version", i32 500}
