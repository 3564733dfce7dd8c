; The YAML metadata of v2 lists the same hidden arguments.
; run: hsaco build input.ll --target gfx803 --code-object-version 2 --emit asm -o out.s
; reference: llc-16 -mcpu=gfx803 --amdhsa-code-object-version=2 input.ll -o out.s
; both: grep -E 'SymbolName|ValueKind|KernargSegmentSize' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @bytes_8(i8 %value) noinline optnone "amdgpu-implicitarg-num-bytes"="8" {
  ret void
}

define amdgpu_kernel void @bytes_32(i8 %value) noinline optnone "amdgpu-implicitarg-num-bytes"="32" {
  ret void
}

define amdgpu_kernel void @bytes_48(i8 %value) noinline optnone "amdgpu-implicitarg-num-bytes"="48" {
  ret void
}
