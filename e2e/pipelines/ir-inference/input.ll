; Inference drops the inputs of a kernel that reads none, and optnone keeps them all.
; run: hsaco build input.ll --target gfx1100 -o out.o
; reference: opt-22 -passes=amdgpu-attributor -mcpu=gfx1100 input.ll | llc-22 -mcpu=gfx1100 -filetype=obj -o out.o
; both: dump-elf out.o .rodata .note
target triple = "amdgcn-amd-amdhsa"

%pair = type <{ i8, i64 }>

define amdgpu_kernel void @inferred(ptr addrspace(1) %out, ptr addrspace(3) align 16 %tile, <3 x half> %colour) {
  ret void
}

define amdgpu_kernel void @kept(ptr addrspace(4) byref(%pair) align 8 %pair) noinline optnone {
  ret void
}
