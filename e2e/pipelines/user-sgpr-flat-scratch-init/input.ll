; Flat-scratch init takes two user SGPRs unless the kernel declines it, or the hardware sets the register.
; run: for gpu in gfx900 gfx1030 gfx1100; do echo "gpu $gpu"; hsaco build input.ll --no-infer --target $gpu --code-object-version 5 --emit asm -o -; done > out.s
; reference: for gpu in gfx900 gfx1030 gfx1100; do echo "gpu $gpu"; llc-22 -mcpu=$gpu --amdhsa-code-object-version=5 input.ll -o -; done > out.s
; both: grep -E '^gpu|amdhsa_kernel |user_sgpr_flat_scratch_init' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @kept() {
  ret void
}

define amdgpu_kernel void @declined() "amdgpu-no-flat-scratch-init" {
  ret void
}
