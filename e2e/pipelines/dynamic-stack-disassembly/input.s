// The disassembly of a descriptor has the dynamic-stack directive only from v5 on.
// prepare: for version in 4 5; do llvm-mc-22 -triple=amdgcn-amd-amdhsa -mcpu=gfx900 --amdhsa-code-object-version=$version -filetype=obj input.s -o v$version.o; done
// run: for version in 4 5; do echo v$version; hsaco disassemble v$version.o; done > out.s
// reference: for version in 4 5; do echo v$version; llvm-objdump-22 -D -j .rodata v$version.o; done > out.s
// both: grep -oE '^v[45]$|amdhsa_kernel k|amdhsa_uses_dynamic_stack .' out.s
.text
.globl k
.p2align 8
.type k,@function
k: s_endpgm

.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_next_free_vgpr 1
  .amdhsa_next_free_sgpr 1
.end_amdhsa_kernel
