; Leading inreg arguments are preloaded into the user SGPRs that remain, until one does not fit.
; run: hsaco build input.ll --no-infer --target gfx942 --code-object-version 5 --emit asm -o - > out.s
; reference: llc-22 -mcpu=gfx942 --amdhsa-code-object-version=5 input.ll -o - > out.s
; both: grep -E 'amdhsa_kernel |user_sgpr_count|kernarg_preload' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @fits(ptr addrspace(1) inreg %out, i32 inreg %count) {
  ret void
}

define amdgpu_kernel void @overflows(<4 x i32> inreg %first, <4 x i32> inreg %second, i32 inreg %third) {
  ret void
}
