; Before v5, amdgpu-implicitarg-num-bytes decides how many hidden arguments a kernel gets, in any language.
; run: hsaco build input.ll --no-infer --target gfx900 --code-object-version 4 --emit asm -o - > out.s
; reference: llc-22 -mcpu=gfx900 --amdhsa-code-object-version=4 input.ll -o - > out.s
; both: grep -oE 'hidden_[a-z0-9_]+|kernarg_segment_size: .*|\.symbol: .*' out.s | tr -s ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @bytes_0(i8 %value) "amdgpu-implicitarg-num-bytes"="0" {
  ret void
}

define amdgpu_kernel void @bytes_8(i8 %value) "amdgpu-implicitarg-num-bytes"="8" {
  ret void
}

define amdgpu_kernel void @bytes_16(i8 %value) "amdgpu-implicitarg-num-bytes"="16" {
  ret void
}

define amdgpu_kernel void @bytes_24(i8 %value) "amdgpu-implicitarg-num-bytes"="24" {
  ret void
}

define amdgpu_kernel void @bytes_32(i8 %value) "amdgpu-implicitarg-num-bytes"="32" {
  ret void
}

define amdgpu_kernel void @bytes_40(i8 %value) "amdgpu-implicitarg-num-bytes"="40" {
  ret void
}

define amdgpu_kernel void @bytes_48(i8 %value) "amdgpu-implicitarg-num-bytes"="48" {
  ret void
}

define amdgpu_kernel void @bytes_56(i8 %value) "amdgpu-implicitarg-num-bytes"="56" {
  ret void
}
