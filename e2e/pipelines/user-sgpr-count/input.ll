; Each input that a kernel keeps adds its SGPRs to the count. gfx942 has no segment buffer and no flat-scratch init.
; run: for gpu in gfx900 gfx942; do echo "gpu $gpu"; hsaco build input.ll --no-infer --target $gpu --code-object-version 5 --emit asm -o -; done > out.s
; reference: for gpu in gfx900 gfx942; do echo "gpu $gpu"; llc-22 -mcpu=$gpu --amdhsa-code-object-version=5 input.ll -o -; done > out.s
; both: grep -E '^gpu|amdhsa_kernel |user_sgpr_count|user_sgpr_.* 1$' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @all_inputs(i32 %value) {
  ret void
}

define amdgpu_kernel void @only_dispatch() #0 {
  ret void
}

attributes #0 = { "amdgpu-no-queue-ptr" "amdgpu-no-dispatch-id" "amdgpu-no-implicitarg-ptr" "amdgpu-no-flat-scratch-init" }
