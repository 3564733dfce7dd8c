# 1 "debug.S"
.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
.file 0 "/project" "a.c" md5 0x00112233445566778899aabbccddeeff
.file 1 "include" "b.h" md5 0x1 source "int x;\n"
.cfi_sections .eh_frame, .debug_frame
.globl f
.type f,@function
f:
  .loc 0 3 1
  .cfi_startproc
  .cfi_llvm_def_aspace_cfa s32, 0, 6
  .cfi_llvm_register_pair 16, 62, 32, 63, 32
  s_nop 0
.Linlined:
  .loc 1 400 9 prologue_end is_stmt 0 discriminator 2
  .cfi_remember_state
  .cfi_offset v40, 256
  .cfi_escape 0x0f, 1, 0x30
  v_mov_b32 v0, 1234
  .cfi_restore_state
  .loc 0 4 1 is_stmt 1 epilogue_begin
  s_setpc_b64 s[30:31]
  .cfi_endproc
.Lend:
.size f, .Lend-f

; A unit with a function, and a call that is inlined into it.
.section .debug_abbrev,"",@progbits
  .byte 1, 0x11, 1, 0x10, 0x17, 0x1b, 0x08, 0x11, 0x01, 0x12, 0x06, 0, 0
  .byte 2, 0x2e, 1, 0x03, 0x0e, 0x11, 0x01, 0x12, 0x06, 0, 0
  .byte 3, 0x1d, 0, 0x31, 0x13, 0x55, 0x17, 0x58, 0x0b, 0x59, 0x21, 3, 0, 0, 0
.section .debug_str,"MS",@progbits,1
  .asciz "f"
.section .debug_rnglists,"",@progbits
  .long 12
  .byte 5, 0, 8, 0, 0, 0, 0, 0
.Lranges:
  .byte 4, .Linlined-f, 12, 0
.section .debug_info,"",@progbits
.Lunit:
  .long .Lunit_end-.Lunit-4
  .byte 5, 0, 1, 8
  .long .debug_abbrev
  .byte 1
  .long .debug_line
  .asciz "/project"
  .quad .text
  .long .Lend-f
.Lfunction:
  .byte 2
  .long .debug_str
  .quad .text
  .long .Lend-f
  .byte 3
  .long .Lfunction-.Lunit, .Lranges
  .byte 0, 0, 0
.Lunit_end:
