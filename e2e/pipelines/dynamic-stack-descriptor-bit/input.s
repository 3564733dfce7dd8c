// The directive sets bit 459 of the descriptor, in the byte at offset 57.
// run: hsaco mc -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -W input.s -o out.o
// reference: llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 -filetype=obj -W input.s -o out.o
// both: dump-elf out.o .rodata
.amdhsa_code_object_version 5

.macro kernel name, is_dynamic
.text
.globl \name
.p2align 8
\name: s_endpgm
.rodata
.p2align 6
.amdhsa_kernel \name
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
  .amdhsa_uses_dynamic_stack \is_dynamic
.end_amdhsa_kernel
.endm

kernel fixed, 0
kernel dynamic, 1
