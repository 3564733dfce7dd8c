; Under the rules of 2023, v5 passes the queue pointer as a hidden argument, and not in SGPRs.
; run: for version in 4 5; do echo "version $version"; hsaco build input.ll --target gfx900 --code-object-version $version --rules 2023 --emit asm -o -; done > out.s
; reference: for version in 4 5; do echo "version $version"; llc-16 -mcpu=gfx900 --amdhsa-code-object-version=$version input.ll -o -; done > out.s
; both: grep -E '^version|user_sgpr_queue_ptr|hidden_queue_ptr' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @all_inputs() noinline optnone {
  ret void
}
