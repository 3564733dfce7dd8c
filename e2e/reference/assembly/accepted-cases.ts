import type { ComparisonOptions } from "./compare.ts";

/** In `lines`, ` ¦ ` is a line break. */
export type LanguageCase = readonly [name: string, lines: string, options?: ComparisonOptions];

const { raw } = String;
export const V2 = { version: 2 };
const V3 = { version: 3 };
const MESA = { os: "mesa3d" } as const;
const GFX1010 = { target: "gfx1010" };
export const REQUIRED_FIELDS = ".amdhsa_next_free_vgpr 1 ¦ .amdhsa_next_free_sgpr 1";

/** Sources for which hsaco must produce the same object as llvm-mc. */
export const ACCEPTED_CASES: readonly LanguageCase[] = [
  ["an empty file", `;`],
  [
    "branches to global, weak and other-section labels",
    `.globl g ¦ .weak w ¦ g: s_branch g ¦ w: s_branch w ¦ l: s_branch l ¦ s_branch d ¦ .data ¦ d:`,
  ],
  [
    "addresses in literals",
    `l: s_mov_b32 s0, l ¦ s_mov_b32 s0, l+4 ¦ s_mov_b32 s0, l-4 ¦ s_mov_b32 s0, l@rel32@lo+4
    s_mov_b32 s0, l@rel32@hi+4 ¦ s_mov_b32 s0, l@abs32@lo ¦ s_mov_b32 s0, l@gotpcrel32@lo+4
    s_mov_b32 s0, l@gotpcrel ¦ s_mov_b32 s0, u ¦ s_mov_b32 s0, u-l ¦ s_mov_b32 s0, u@rel32@lo-4
    s_mov_b32 s0, l@rel32@lo-4`,
  ],
  [
    "distances in literals",
    `.Ll: s_mov_b32 s0, .Lm@rel32@lo+4 ¦ s_mov_b32 s0, .Lm@rel32@hi+12 ¦ .Lm: s_mov_b32 s0, (.Lm-.Ll)&0xffffffff
    s_mov_b32 s0, (.Ll-.Lm)>>32 ¦ s_mov_b32 s0, (.Lm+4)@rel32@lo`,
  ],
  [
    "64-bit literals",
    `l: s_add_nc_u64 s[0:1], s[0:1], l@rel64+4 ¦ s_mov_b64 s[0:1], u@abs64 ¦ s_mov_b64 s[0:1], u@gotpcrel+4
    s_mov_b64 s[0:1], u ¦ s_mov_b64 s[0:1], m-l ¦ m: s_mov_b64 s[0:1], u@rel64+4`,
    { target: "gfx1250" },
  ],
  [
    "addresses in data",
    `.data ¦ .long 0 ¦ l: .long l, u, u-., u-l, l@rel32@lo, l@abs32@hi, u@ABS32@LO
    .quad l+1, u-., u@rel64, u@abs64, l@rel64, u@rel32@lo`,
  ],
  [
    "variables used before and after they change",
    `.data ¦ .long f ¦ f=1 ¦ .long f ¦ f=2 ¦ .long f ¦ g = h ¦ h = 5 ¦ .long g ¦ h = 6 ¦ .long g`,
  ],
  [
    "variables that hold addresses",
    `.data ¦ .globl f ¦ f=1 ¦ a=7 ¦ f=2 ¦ b: ¦ c = b + 4 ¦ .long c ¦ c = b + 8 ¦ .long c`,
  ],
  ["aliases of undefined symbols", `.data ¦ a = u ¦ .long a ¦ b = u+4 ¦ .long b ¦ .globl c ¦ c = v`],
  [
    "aliases, which inherit type and size",
    `.data ¦ .type f,@function ¦ .size f,8 ¦ .globl f ¦ .hidden f ¦ f: .long a,b,c ¦ a = f ¦ b = f+4 ¦ .globl c
    c = f ¦ .Ld = f ¦ .long .Ld`,
  ],
  [
    "numbers and characters",
    raw`.data
    .quad 10U, 10ULL, 10l, 0b11, 017, 'a', '\n', 1.5, -1.5, 1e3, .5, 0x1p3, 1., ''', '\'', '\\', '\0', '"', ';'`,
  ],
  [
    "operators with boundary values",
    `.data ¦ .quad 1<<64, 1<<65, -1>>1, 1>>64, -7/2, -7%2, 5!3, 1<>2, 1<-1, 0xffffffffffffffff`,
  ],
  [
    "unusual names",
    raw`.data ¦ a$b=1 ¦ a?b=2 ¦ $c=3 ¦ "x y"=4 ¦ .long a$b,a?b,$c,"x y",[1+2] ¦ a@b: ¦ @c: ¦ .globl d@e ¦ .1a:
    .long .1a ¦ "a\"b\\c\n": `,
  ],
  [
    "resource functions",
    `.data
    .quad max(1,-2), or(1,2), alignto(5,4), alignto(5,3), totalnumvgprs(3,5), extrasgprs(1,1,1), extrasgprs(1,0,0), extrasgprs(0,0,1),max(-1,-2)`,
  ],
  [
    "occupancy",
    `.data
    .quad occupancy(10,4,256,8,10,90,40), occupancy(10,4,256,7,10,90,0), occupancy(10,4,256,8,5,0,0), occupancy(10,4,256,6,10,50,0), occupancy(10,4,256,9,10,200,0), occupancy(10,4,256,8,10,0,300)`,
  ],
  [
    "alignment",
    `.long 1 ¦ .p2align 4 ¦ .long 2 ¦ .p2align 4, 0 ¦ .byte 3 ¦ .p2align 3, 7 ¦ .long 4 ¦ .balign 16,,3
    .align 16 ¦ .short 1 ¦ .balignw 1 ¦ .p2alignw 3, 0x1234 ¦ .long 1 ¦ .p2alignl 4 ¦ .balign 0`,
  ],
  [
    "alignment in LLVM 16",
    `.long 1 ¦ .p2align 4 ¦ .long 2 ¦ .p2align 4, 0 ¦ .long 1 ¦ .p2alignl 4 ¦ .comm a,4,3 ¦ .lcomm b,4
    .section .foo,"ax" ¦ s_nop 0 ¦ .file "x"`,
    V3,
  ],
  [
    "fills",
    `.fill 2,8,0x1122334455 ¦ .fill 1,3,-1 ¦ .fill 1,9,1 ¦ .fill -1 ¦ .space 2,0x141 ¦ .zero 2,3 ¦ .fill f,4,-2
    f=1`,
  ],
  [
    "common and LDS symbols",
    `.comm a,4 ¦ .comm b,8,16 ¦ .lcomm c,3 ¦ .local e ¦ .comm e,4,4 ¦ .amdgpu_lds l,16 ¦ .amdgpu_lds m,16,8
    .weak n ¦ .amdgpu_lds n,4 ¦ .long l, m, a`,
  ],
  [
    "what section names imply",
    `.section .rodata.x ¦ .section .text.y ¦ .section .data.z ¦ .section .bss.q ¦ .section .note.x
    .section .init_array ¦ .section .foo ¦ .section .tdata ¦ .section .tbss ¦ .section .init
    .section .rodata1 ¦ .section .debug_str ¦ .section .debug_line ¦ .section .comment ¦ .section .eh_frame
    .section .data.rel.ro ¦ .section .fini_array.1 ¦ .section .rodata.cst4
    .section .note.GNU-stack,"",@progbits`,
  ],
  [
    "qualified sections with the names of predefined ones",
    `.section .debug_str,"",@progbits,unique,1 ¦ .section .debug_line_str,"G",@progbits,g,comdat
    .section .rodata.cst4,"a",@progbits,unique,1 ¦ .section .eh_frame,"",@progbits,unique,1 ¦ .section .debug_str,""
    .section .debug_str.dwo ¦ .section .debug_info.dwo ¦ .section .llvm_stackmaps ¦ .section .llvm_faultmaps`,
  ],
  [
    "section attributes",
    `.section .a,"aMS",@progbits,1 ¦ .Ls: .asciz "a" ¦ .Lt: .asciz "b" ¦ .section .b,"axG",@progbits,grp,comdat
    f: ¦ .section .b,"awo",@progbits,f,unique,1 ¦ .quad .Lt, .Lt+1, .Ls ¦ .section .c,#alloc,#write
    .section .d,"G",%nobits,g2 ¦ .section .e,"?eR" ¦ .section "q r","0x3",@0x70000001`,
  ],
  [
    "identification and address significance",
    raw`.ident "a" ¦ .ident "b\n" ¦ .file "x.c" ¦ a: ¦ .addrsig ¦ .addrsig_sym a ¦ .addrsig_sym zz ¦ .globl b
    .addrsig_sym b ¦ .Lx: ¦ .addrsig_sym .Lx ¦ .no_dead_strip q ¦ .size r, 4 ¦ .type t,@object ¦ .hidden h
    .local lo ¦ .weakref wr, tgt ¦ .long wr ¦ .weakref w2, t2`,
  ],
  [
    "a descriptor with a forward reference",
    `.p2align 8 ¦ k: s_endpgm ¦ .rodata ¦ .byte 1 ¦ .amdhsa_kernel k ¦ .amdhsa_next_free_vgpr 1
    .amdhsa_next_free_sgpr x ¦ .end_amdhsa_kernel ¦ x=50`,
  ],
  [
    "a descriptor before its kernel",
    `.rodata ¦ .amdhsa_kernel k .amdhsa_next_free_vgpr 1 .amdhsa_next_free_sgpr 1 ¦ .end_amdhsa_kernel ¦ .text
    .globl k ¦ k: s_endpgm`,
  ],
  [
    "a wave64 descriptor with no flag",
    `.amdhsa_kernel k ¦ .amdhsa_next_free_vgpr 100 ¦ .amdhsa_next_free_sgpr 1 ¦ .amdhsa_wavefront_size32 0
    .end_amdhsa_kernel`,
    { target: "gfx1100" },
  ],
  [
    "v2 notes and kernel code",
    `.hsa_code_object_version 2,1 ¦ .hsa_code_object_isa ¦ .amd_amdgpu_isa "amdgcn-amd-amdhsa--gfx901"
    .amdgpu_hsa_kernel k ¦ k: .amd_kernel_code_t ¦ .end_amd_kernel_code_t ¦ .long k`,
    V2,
  ],
  [
    "v2 register counts",
    `.hsa_code_object_isa 9,0,0,"A","B" ¦ .amdgcn_target "amdgcn-amd-amdhsa--gfx901" ¦ v_mov_b32 v3, s5
    .long .kernel.vgpr_count,.option.machine_version_major`,
    V2,
  ],
  [
    "a system other than HSA",
    `.amdgpu_hsa_kernel k ¦ k: v_accvgpr_write_b32 a5, v2 ¦ s_mov_b32 s7, vcc_lo
    .long .option.machine_version_major,.option.machine_version_stepping, .kernel.vgpr_count, .kernel.sgpr_count, .kernel.agpr_count
    .amd_amdgpu_isa "amdgcn-amd-mesa3d--gfx90a" ¦ .amd_kernel_code_t ¦ .end_amd_kernel_code_t`,
    { os: "mesa3d", target: "gfx90a" },
  ],
  ["a version that the source overrides", `s_nop 0 ¦ .amdhsa_code_object_version 5`, { version: 4 }],
  [
    "macro arguments",
    raw`.macro m a,b=7,c:vararg ¦ .print "[\a|\b|\c]" ¦ .endm ¦ m 1 2 3 4 ¦ m 1 + 2 3 ¦ m 1 -2, 3
    m (1, 2) v[1, 2] ¦ m ,,, ¦ m b=3 a=4 ¦ m "x y" ¦ m a b:c ¦ m 1+ 2 ¦ m x . y ¦ m x .y ¦ m 1 , 2 , 3 , 4 ; x
    m -1 ~2 !3 ¦ m 1 % 2 ¦ m 1 == 2 ¦ m a==2 ¦ m 1 = 2`,
  ],
  [
    ".altmacro",
    raw`.altmacro ¦ .macro m a,b ¦ .print "[a|\b|a&b|a&_x|xa|1a|\@|\+|a.b|a\()b]" ¦ .endm ¦ x=3 ¦ m %x+1, <a, b!>>
    m %x %x ¦ m <1> 2 ¦ m 1,%-x`,
  ],
  [
    ".irp, .irpc and counters",
    raw`.irp a,1 2,3,,"q r" ¦ .print "[\a|\@|\+]" ¦ .endr ¦ .irpc a,x1y ¦ .print "\a\@" ¦ .endr ¦ .rept 2
    .print "\+\@\()" ¦ .endr ¦ .irp a, ¦ .print "e\a" ¦ .endr ¦ .irpc a,"p q" ¦ .print "\a" ¦ .endr
    .irp a,1,, ¦ .print "t\a" ¦ .endr`,
  ],
  [
    "predefined symbols",
    `.data ¦ .long .amdgcn.gfx_generation_number, .amdgcn.next_free_vgpr, UC_VERSION_GFX10, UC_VERSION_W64_BIT
    .set .amdgcn.next_free_sgpr, 3 ¦ s_mov_b32 s9, 0 ¦ .long .amdgcn.next_free_sgpr`,
  ],
  [
    "weak symbols in differences",
    `.globl f ¦ .long f ¦ f = 3 ¦ .weak w ¦ w = 4 ¦ .long w ¦ .weak a ¦ a: .long 0 ¦ b: .long b-a, a-b`,
  ],
  [
    ".org, wide numbers and forward-referenced sizes",
    raw`.data ¦ .org 4, 1 ¦ . = 8 ¦ .org .+2 ¦ .octa 0x112233445566778899aabbccddeeff00 ¦ .float 1.1, -inf, nan, 2
    .double 0x1.8p1 ¦ .sleb128 -200 ¦ .uleb128 e-s ¦ s: .string "a\101\x4142é" ¦ .space 200 ¦ e: .space z-y, 3
    y: .long 1 ¦ z:`,
  ],
  [
    "aliases of data directives",
    raw`.data ¦ .string "a\101\x4142", "b" ¦ .ascii "a" "b" ¦ .dc.w 1 ¦ .dcb.l 2, 5 ¦ .ds.b 3 ¦ .dc.a 1 ¦ .value 2
    .2byte 1 ¦ .int 1 ¦ .dc 1 ¦ .ds 1 ¦ .dc.s 1.0 ¦ .dcb.d 1,1.0 ¦ .float nan ¦ .double nan ¦ .base64 "YWJj"`,
  ],
  ["directives with no effect", `.asciz ¦ .long ¦ .extern a ¦ .internal b ¦ .line 1 ¦ .lto_discard`],
  [
    "subsections and the section stack",
    `.data 1 ¦ a: .byte 1 ¦ .data ¦ .byte 2 ¦ .subsection 2 ¦ .p2align 2 ¦ b: .byte 3 ¦ .pushsection .x, 1, "a"
    .popsection ¦ .byte 4 ¦ .previous ¦ .byte 5 ¦ .tdata ¦ .bss`,
  ],
  ["numbered labels", `1: s_branch 1f ¦ 1: s_branch 1b ¦ 0: s_branch 0b ¦ .long 1b, 2f - 1b ¦ 2:`],
  [
    "section names as symbols",
    `.section .x,"a" ¦ .long .x, .text, .y ¦ .section .y ¦ .section .text,"axG",@progbits,.text,comdat
    .section .z,"aG",@progbits,.z ¦ .section .data,"a"`,
  ],
  [
    "symbol types",
    `.type .Lb,@function ¦ .Lb: ¦ .Lc = 3 ¦ .globl b ¦ .weak b ¦ b: ¦ .type a, STT_FUNC ¦ .type c, %object
    .type d "notype" ¦ .type f,@tls_object ¦ .type g,@common ¦ .type h,@gnu_indirect_function
    .type i,@function ¦ .type i,@object`,
  ],
  ["unique objects and retained sections", `.type e,@gnu_unique_object ¦ e: ¦ .section .x,"aR"`],
  ["attributes of temporary labels", `.weak .La ¦ .La: ¦ .hidden .Lb ¦ .Lb: .long .La, .Lb`],
  [
    ".ifdef, .ifc and .ifb",
    `a = b ¦ .ifdef a ¦ .print "a" ¦ .endif ¦ .globl c ¦ .ifdef c ¦ .print "c" ¦ .endif ¦ d = e - e ¦ .ifdef d
    .print "d" ¦ .endif ¦ .ifc a b , a b ¦ .print "ifc" ¦ .endif ¦ .ifc "a",a ¦ .print "q" ¦ .endif
    .ifb /* */ ¦ .print "b" ¦ .endif ¦ .comm z,4 ¦ .ifdef z ¦ .print "z" ¦ .endif ¦ .IF 1 ¦ .ENDIF ¦ b=1 ¦ e=1`,
  ],
  [
    "a weak kernel with metadata",
    `.p2align 8 ¦ .hidden k ¦ .weak k ¦ k: s_endpgm ¦ .amdhsa_kernel k ¦ ${REQUIRED_FIELDS} ¦ .end_amdhsa_kernel
    .amdgpu_metadata ¦ amdhsa.version: [1,2] ; c ¦ amdhsa.kernels: [] ¦ .end_amdgpu_metadata ¦ .byte 1`,
  ],
  ["zeros in .bss", `.bss ¦ .long 0 ¦ .zero 4 ¦ .p2align 4 ¦ a: .fill 4`],
  [
    ".exitm, and a conditional that is closed outside its macro",
    `.macro m ¦ .if 1 ¦ .rept 2 ¦ .print "r" ¦ .exitm ¦ .endr ¦ .print "after" ¦ .exitm ¦ .endif ¦ .endm ¦ m
    .macro n ¦ .if 1 ¦ .endm ¦ n ¦ .endif ¦ .MACRO U ¦ .endm ¦ U`,
  ],
  [
    "parameters with defaults",
    raw`.macro m a b=1 + 2 c = 3, d:req ¦ .print "\a|\b|\c|\d|\a.x|\a$|\ab|\\a" ¦ .endmacro ¦ m 1, d=2
    m 'a',,,' ' ¦ m a(b c) (d),,1 ¦ m 1.5 .5,, 2`,
  ],
  [
    "strings as arguments",
    raw`.macro m a,b ¦ .ascii "\a","\b" ¦ .endm ¦ m "a""b" x"c d"y ¦ .macro v a:vararg ¦ .ascii \a ¦ .endm
    v "a", "b" ¦ .macro w a ¦ .byte \a ¦ .endm ¦ w "1 ; 2"`,
  ],
  [
    "values and brackets as arguments",
    raw`.altmacro ¦ .macro m a,b ¦ .print "[\a|\b]" ¦ .endm ¦ m "x y", 1<2 ¦ m a=%1+1, b=<q> ¦ m 5 % 3
    .irp x,%1+1,<a b> ¦ .print "x|\x" ¦ .endr ¦ .noaltmacro ¦ .macro n a ¦ .print "a&\a&" ¦ .endm ¦ n 1`,
  ],
  [
    "ampersands after parameters",
    raw`.altmacro ¦ .macro m a ¦ .print "\a&b|\a&|$a|a$|_a|0xa|a?|a@|\z&|\@&" ¦ .endm ¦ m 1`,
  ],
  ["a variable that becomes a label", `x = 1 ¦ x: `],
  ["thread-local labels", `.tdata ¦ a: .long 1 ¦ .data ¦ .long a`],
  ["all kinds of comment", `# 1 "x" ¦ a: # c ¦ s_nop /* x ¦ y */ 1 // z ¦ /* a */ b: /* */ s_nop 2 ; q`],
  [
    "macros that hide instructions",
    raw`.macro s_nop x ¦ .long \x ¦ .endm ¦ s_nop 5 ¦ .purgem s_nop ¦ s_nop 5 ¦ S_NOP 1 ¦ .BYTE 1`,
  ],
  ["branches to variables", `x = l ¦ s_branch x ¦ y = l+4 ¦ s_branch y ¦ l: s_nop 0`],
  ["unary operators on later symbols", `.quad -f ¦ .quad ~f, !f ¦ f=3 ¦ a: .long -(a-b) ¦ b: .long 4-a+b, +a`],
  [
    ".reloc",
    `l: .long 0,0,0,0 ¦ .reloc 0, R_AMDGPU_ABS32, l+1 ¦ .reloc l+4, R_AMDGPU_NONE ¦ .reloc ., R_AMDGPU_ABS64, u
    .reloc 0, R_AMDGPU_REL32_LO, 8 ¦ .quad 0 ¦ .Lq: .reloc 0, R_AMDGPU_ABS32, .Lq`,
  ],
  [".altmacro in LLVM 16", raw`.altmacro ¦ .macro m vmcnt ¦ .print "vmcnt(\vmcnt)&" ¦ .endm ¦ m %1+1`, V3],
  ["a later variable in LLVM 16", `.long f ¦ f=1 ¦ .long f ¦ f=2 ¦ .long f`, V3],
  [".end", `.if 1 ¦ .byte 1 ¦ .endif ¦ .end ¦ junk`],
  [
    "macros that define macros",
    raw`.macro outer name, n ¦ .macro \name x ¦ .byte \n + \x ¦ .endm ¦ .endm ¦ outer a, 1 ¦ outer b, 2 ¦ a 3 ¦ b 3
    a 3 ¦ .purgem a ¦ outer a, 9 ¦ a 3`,
  ],
  ["a recursive macro", raw`.macro down n ¦ .if \n ¦ .byte \n, \@ ¦ down (\n-1) ¦ .endif ¦ .endm ¦ down 9`],
  [
    "metadata in a macro",
    raw`.altmacro ¦ .macro describe minor ¦ .amdgpu_metadata ¦ --- ¦ amdhsa.version: ¦   - 1 ¦   - \minor ¦ amdhsa.kernels: []
    .end_amdgpu_metadata ¦ .endm ¦ describe %1+1`,
  ],
  [
    "floats that need exact rounding",
    `.float 1.00000005960464477539062500000001, 16777217, 1e-45, 7e-46, 3.4028236e38, 0x1p-149
    .double 4.9e-324, 2.2250738585072011e-308, 1e309, 0.1, -0`,
  ],
  [
    "a specifier after a whole expression",
    `.long o + 8@gotpcrel, o - 8 @gotpcrel, 8 + o@gotpcrel, o @gotpcrel, 1 + (o + 2 * 4@rel32@lo), o + (4)@rel32@hi
    s_mov_b32 s0, o+4@rel32@lo ¦ s_mov_b32 s0, 1f@rel32@lo+4 ¦ 1: s_mov_b32 s0, "o"@rel32@lo+4`,
  ],
  [
    "BFD relocation names",
    `.quad 0 ¦ .reloc 0, BFD_RELOC_NONE, o ¦ .reloc 0, BFD_RELOC_32, o ¦ .reloc 0, BFD_RELOC_64, o`,
  ],
  ["the largest 128-bit integers", `.octa ${2n ** 128n - 2n}, ${2n ** 128n - 1n}, 0x${"f".repeat(32)}`],
  ["directives that are ignored with a warning", `.byte 1 ¦ .p2align ¦ .ds -2 ¦ .ds.l -1 ¦ .dcb -1 ¦ .byte 2`],
  ["floats with an empty exponent", `.double 3.e, 3e, 3.e+, .5e ¦ .float 3.e, 010 ¦ .quad 3.e, 3e, .5e`],
  ["sizes of symbols that are otherwise unused", `.size n, . - n ¦ .size m, u ¦ .size f, .Le - f ¦ f: s_nop 0 ¦ .Le:`],
  [
    "LDS symbols that only their declaration names",
    `.amdgpu_lds a, 64 ¦ .amdgpu_lds b, 4 ¦ .size b, 8 ¦ .amdgpu_lds c, 4 ¦ .hidden c ¦ .amdgpu_lds d, 4, 0x40000000
    .long d ¦ .globl e ¦ .amdgpu_lds e, 4`,
  ],
  [
    "Mesa's scratch resource symbols",
    `s_mov_b32 s4, SCRATCH_RSRC_DWORD0 ¦ s_mov_b32 s5, SCRATCH_RSRC_DWORD1+4 ¦ s_mov_b32 s5, SCRATCH_RSRC_DWORD1@rel32@hi
    a = SCRATCH_RSRC_DWORD0 ¦ .long a, SCRATCH_RSRC_DWORD2, SCRATCH_RSRC_DWORD0 - . ¦ .quad SCRATCH_RSRC_DWORD0`,
    MESA,
  ],
  [
    "implicit addends of branches",
    `s_branch r ¦ s_branch g ¦ s_branch t ¦ .globl g ¦ g: .section .x,"ax" ¦ r: s_nop 0 ¦ s_nop 0 ¦ t:`,
    MESA,
  ],
  [
    ".reloc with implicit addends",
    `.long 5, -6, 7 ¦ .reloc 0, R_AMDGPU_ABS32, o ¦ .reloc 4, R_AMDGPU_REL32, o+8 ¦ .reloc 8, R_AMDGPU_REL16, o`,
    MESA,
  ],
  [
    "register counters that include earlier operands",
    `v_add_f32 v7, v[.amdgcn.next_free_vgpr], v0 ¦ s_add_u32 s9, s[.amdgcn.next_free_sgpr], .amdgcn.next_free_sgpr
    v_mov_b32 v[20], .amdgcn.next_free_vgpr`,
  ],
  ["v2 register counters that include earlier operands", `v_add_f32 v7, v[.kernel.vgpr_count], v0`, V2],
  [
    "each kind of branch with an offset of 0x3f words",
    ["s_branch", "s_cbranch_execz", "s_cbranch_cdbgsys", "s_call_b64 s[0:1],", "s_subvector_loop_begin s0,"]
      .map((instruction) => `${instruction} 1f ¦ .fill 63, 4, 0 ¦ 1:`)
      .join(" ¦ "),
    GFX1010,
  ],
  [
    "gfx10.1 branches that need a relocation",
    `.globl g ¦ s_branch g ¦ g: s_branch d ¦ s_branch 63 ¦ s_call_b64 s[0:1], g ¦ .data ¦ d:`,
    GFX1010,
  ],
  ["a gfx10.1 branch into a subsection", `s_branch a ¦ .text 1 ¦ .fill 3, 4 ¦ a: .text 0 ¦ .fill 60, 4`, GFX1010],
  ["a gfx10.1 branch in LLVM 16", `s_branch a ¦ s_branch b ¦ .fill 61, 4 ¦ a: .fill 2, 4 ¦ b:`, { ...GFX1010, ...V3 }],
];
