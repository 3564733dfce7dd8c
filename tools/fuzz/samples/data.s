.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.amdhsa_code_object_version 5
.section .rodata.str, "aMS", @progbits, 1
text: .asciz "a\tb", "\x41\101"
.section .data.g, "awG", @progbits, table, comdat
.weak table
.type table, @object
table: .quad text + 1, table, end - table
.size table, 24
.subsection 1
end: .uleb128 later << 7, end - table
.sleb128 -300
.pushsection .meta, "ao", @progbits, table, unique, 2
.fill 2, 4, 0x11
.balignw 8, 1, 6
.org 24, 1
.octa 1
.popsection
.float 1.5
.double -2e3
.reloc 0, R_AMDGPU_ABS64, text
.bss
.zero 16
.comm common, 8, 4
.lcomm own, 4
.weakref alias, table
.hidden end
.addrsig
.addrsig_sym table
.ident "x"
later = max(4, alignto(3, 2)) % 'a'
