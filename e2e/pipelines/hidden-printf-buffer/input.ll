; In a module with printf formats, the fourth hidden argument is the printf buffer.
; run: hsaco build input.ll --no-infer --target gfx900 --code-object-version 4 --emit asm -o - > out.s
; reference: llc-22 -mcpu=gfx900 --amdhsa-code-object-version=4 input.ll -o - > out.s
; both: grep -oE 'hidden_[a-z0-9_]+|kernarg_segment_size: .*|\.symbol: .*' out.s | tr -s ' '; grep -A1 amdhsa.printf out.s
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @prints() "amdgpu-implicitarg-num-bytes"="32" {
  ret void
}

!llvm.printf.fmts = !{!0}
!0 = !{!"1:1:4:%d"}
