; The default queue and the completion action are present unless an attribute declines them.
; run: for version in 4 5; do echo "version $version"; hsaco build input.ll --no-infer --target gfx900 --code-object-version $version --emit asm -o -; done > out.s
; reference: for version in 4 5; do echo "version $version"; llc-22 -mcpu=gfx900 --amdhsa-code-object-version=$version input.ll -o -; done > out.s
; both: grep -oE '^[a-z]+ [a-z0-9]+$|hidden_(default_queue|completion_action|none)|\.symbol: .*' out.s | tr -s ' '
target triple = "amdgcn-amd-amdhsa"

define amdgpu_kernel void @both() {
  ret void
}

define amdgpu_kernel void @no_queue() "amdgpu-no-default-queue" {
  ret void
}

define amdgpu_kernel void @no_action() "amdgpu-no-completion-action" {
  ret void
}
