import { encodeUtf8 } from "@hsaco/core";
import { expect, test } from "vitest";
import { assembleToHex, assembleObject } from "./testing/assemble.ts";

const { raw } = String;

test.each([
  ["GNU precedence", ".byte 1 + 2 << 1, 1 | 2 + 1, 3 > 2, 2 && 3", "0504ff01"],
  ["forward references", ".long end - start\nstart: .byte size\nend: size = 9", "01000000 09"],
  ["resource functions", ".byte max(1, 7, 3), or(1, 4), alignto(9, 8), extrasgprs(1, 0, 0)", "07051002"],
  ["a forward reference in a literal", "v_mov_b32 v0, later\nlater = 1", "ff02007e 01000000"],
  ["numeric labels", "1: s_branch 1f\ns_branch 1b\n1:", "010082bf feff82bf"],
  ["defaults and :vararg", ".macro m a=1, b:vararg\n.byte \\a, \\b\n.endm\nm , 2, 3", "010203"],
  [raw`\@ and \()`, ".macro m a\n.byte \\a\\()0, \\@\n.endm\nm 1\nm 1", "0a000a01"],
  [".altmacro", ".altmacro\n.macro m a\n.byte 1\\a\n.endm\nm %2 * 3", "10"],
  ["repeats", ".irp a, 1, 2\n.rept \\a\n.byte \\a\n.endr\n.endr", "010202"],
  ["conditionals", ".if 0\n.if 1\n.byte 1\n.endif\n.elseif 1\n.byte 2\n.else\n.byte 3\n.endif", "02"],
  ["a forward reference in a size", ".space b - a, 7\na: .short 1\nb:", "07070100"],
  ["a 128-bit integer", `.octa ${2n ** 128n - 2n}`, "feffffff ffffffff ffffffff ffffffff"],
  ["an empty exponent", ".double 3.e", "00000000 00000840"],
  ["directives with no effect", ".byte 1\n.p2align\n.ds -2\n.byte 2", "0102"],
  ["a register counter after an earlier operand", "v_add_f32 v7, v[.amdgcn.next_free_vgpr], v0", "08010e02"],
  ["padding in code", "s_endpgm\n.p2align 3", "000081bf 000080bf"],
])("%s", async (_, source, expected) => expect(await assembleToHex(source)).toBe(expected));

test("a repeated instruction is still subject to symbols, macros and conditionals", async () => {
  const source = ["x = 1", "s_nop x", "x = 2", "s_nop x", "s_nop 3", ".if 0", "s_nop 3", ".endif"];
  source.push(".macro s_nop a", ".long \\a", ".endm", "s_nop 3", ".purgem s_nop", "s_nop 3", "");
  expect(await assembleToHex(source.join("\n"))).toBe("010080bf 020080bf 030080bf 03000000 030080bf");
});

test.each([
  ["a constant, until it is set again", "x = 1\ns_nop x\ns_nop x\nx = 2\ns_nop x", "010080bf 010080bf 020080bf"],
  [
    "a register counter that the line itself raises",
    "v_mov_b32 v[.amdgcn.next_free_vgpr], 0\nv_mov_b32 v[.amdgcn.next_free_vgpr], 0",
    "8002007e 8002027e",
  ],
  [
    "names that differ only in non-ASCII characters",
    '.set "α", 1\n.set "β", 2\nv_mov_b32 v0, "α"\nv_mov_b32 v0, "β"',
    "8102007e 8202007e",
  ],
  [
    "non-ASCII names in data and macro arguments",
    '"α" = 1\n"β" = 2\n.macro m a\n.byte "\\a"\n.endm\n.rept 2\nm "α"\nm "β"\n.endr',
    "01020102",
  ],
  ["a label", "a:\ns_branch a\ns_branch a", "ffff82bf feff82bf"],
  [
    "a mnemonic, until a macro hides it",
    "s_nop 1\ns_nop 2\n.macro s_nop a\n.endm\ns_nop 2\ns_nop 3",
    "010080bf 020080bf",
  ],
  ["a mnemonic as a symbol", "s_nop 1\ns_nop = 2\ns_nop s_nop", "010080bf 020080bf"],
])("repeated lines with %s", async (_, source, expected) =>
  expect(await assembleToHex(`${source}\n\n\n\n`)).toBe(expected),
);

test("a repeated instruction counts its registers again", async () => {
  const lines = "v_mov_b32 v6, 0\n.byte .amdgcn.next_free_vgpr\n.set .amdgcn.next_free_vgpr, 0\n";
  expect(await assembleToHex(lines + lines)).toBe("80020c7e 0780020c 7e07");
});

test("includes are found in the include directories, then relative to the including file", async () => {
  const files = { "lib/a.inc": '.include "b.inc"\n.byte SIZE', "lib/b.inc": ".byte 1", "data.bin": "ABC" };
  const options = { files, includeDirectories: ["lib"], definitions: new Map([["SIZE", 2n]]) };
  expect(await assembleToHex('.include "a.inc"\n.incbin "data.bin", 1', options)).toBe("01024243");
  expect(await assembleToHex('.include "lib/a.inc"', { ...options, includeDirectories: [] })).toBe("0102");
});

const SAMPLE = raw`.amdgcn_target "amdgcn-amd-amdhsa--gfx900"
.macro load to:req, from=0, rest:vararg /* é */
  .ifb \rest
    v_mov_b32 v[\to], \from ; one
  .else
    v_add_f32 v[\to], \from, \rest
  .endif
.endm
.globl k
.p2align 8
k:
  .irp index, 1, 2
    load \index, 1.0, v0
  .endr
  load 3
1: s_add_u32 s0, s0, table@rel32@lo+4 // two
  s_cbranch_scc0 1b
  s_endpgm
  s_endpgm
.size k, . - k
.section .rodata, "a", @progbits
.amdhsa_kernel k
  .amdhsa_next_free_vgpr max(.amdgcn.next_free_vgpr, later)
  .amdhsa_next_free_sgpr 2
.end_amdhsa_kernel
table: .asciz "a\tb"
.uleb128 later << 7
.float 1.5
later = 4
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.printf:
  - '1:1:4:%d'
amdhsa.kernels: []
.end_amdgpu_metadata
`;

test.each([
  ["CRLF", SAMPLE.replaceAll("\n", "\r\n")],
  ["a byte-order mark", encodeUtf8(`\uFEFF${SAMPLE}`)],
  ["tabs", SAMPLE.replace(/^ +(?=[a-z.])/gm, "\t")],
  ["no final line break", SAMPLE.trimEnd()],
  ["only ASCII", encodeUtf8(SAMPLE.replace("é", "e"))],
])("%s gives the same sections", async (_, variant) => {
  const [expected, actual] = await Promise.all([assembleObject(SAMPLE), assembleObject(variant)]);
  expect(expected.sections.map(({ name }) => name)).toEqual([".text", ".rodata", ".note"]);
  expect(actual.sections.map(({ bytes }) => bytes)).toEqual(expected.sections.map(({ bytes }) => bytes));
});
