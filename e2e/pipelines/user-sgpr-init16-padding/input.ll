; gfx1100 and gfx1102 pad the user SGPRs of a wave32 kernel, so that 16 SGPRs are initialized.
; run: for gpu in gfx1100 gfx1101 gfx1102; do echo "gpu $gpu"; hsaco build input.ll --no-infer --target $gpu --code-object-version 5 --emit asm -o -; done > out.s
; reference: for gpu in gfx1100 gfx1101 gfx1102; do echo "gpu $gpu"; llc-22 -mcpu=$gpu --amdhsa-code-object-version=5 input.ll -o -; done > out.s
; both: grep -E '^gpu|amdhsa_kernel |user_sgpr_count' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @one_id() #0 {
  ret void
}

define amdgpu_kernel void @three_ids() {
  ret void
}

attributes #0 = { "amdgpu-no-workgroup-id-y" "amdgpu-no-workgroup-id-z" "amdgpu-no-cluster-id-y" "amdgpu-no-cluster-id-z" }
