target triple = "amdgcn-amd-amdhsa"
%pair = type { i8, <3 x float> }
@tile = internal addrspace(3) global [5 x i32] undef, align 4
declare ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
declare i32 @llvm.amdgcn.workitem.id.y()
define internal i32 @"hé;lper"(ptr addrspace(4) nocapture %p, i32) #1 {
  %2 = getelementptr inbounds i8, ptr addrspace(4) %p, i32 %0 ; call @nothing }
  %3 = load i32, ptr addrspace(4) %2, align 4
  %y = call i32 @llvm.amdgcn.workitem.id.y()
  ret i32 %3
}
define amdgpu_kernel void @k(ptr addrspace(4) byref(%pair) align 32 %a, i1 %c) #0 {
entry:
  %s = alloca [4 x i32], align 4, addrspace(5)
  %h = tail call align 4 ptr addrspace(4) @llvm.amdgcn.implicitarg.ptr()
  %v = call i32 @"hé;lper"(ptr addrspace(4) %h, i32 80)
  switch i32 %v, label %done [ i32 1, label %more ]
more:
  %f = select i1 %c, ptr @"hé;lper", ptr null
  %w = call i32 %f(ptr addrspace(4) null, i32 0) [ "deopt"() ]
  call void asm sideeffect "} @x", "~{a3}"()
  store i32 %w, ptr addrspacecast (ptr addrspace(3) @tile to ptr)
  br label %done
done:
  %r = phi i32 [ 0, %entry ], [ %w, %more ]
  ret void
}
attributes #0 = { nounwind "target-cpu"="gfx90a" "target-features"="+sramecc,-xnack" }
attributes #1 = { memory(argmem: read) }
