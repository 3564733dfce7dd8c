; An enqueued block gets a runtime handle, which its metadata names.
; run: hsaco build input.ll --target gfx900 --code-object-version 3 --emit asm -o out.s
; reference: llc-16 -mcpu=gfx900 --amdhsa-code-object-version=3 input.ll -o out.s
; both: grep -E 'device_enqueue_symbol|\.size.*runtime_handle' out.s | tr -s ' \t' ' '
target triple = "amdgcn-amd-amdhsa"

define internal amdgpu_kernel void @block() "enqueued-block" {
  ret void
}

@blocks = addrspace(1) constant ptr @block
