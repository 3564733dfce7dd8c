// Inputs for which the obvious source text would assemble to other bytes.

import { encodeNotes, encodeUtf8, type Note, encodeWords } from "@hsaco/core";
import { build, disassemble, read } from "@hsaco/preset";
import { describe, expect, test } from "vitest";

const assembleText = (content: string, options = {}) =>
  build({ name: "source.s", content }, { emit: "relocatable", check: false, ...options });

async function readSection(bytes: Uint8Array, name: string) {
  const [object] = await read(bytes);
  return object!.sections.find((section) => section.name === name)!.bytes.toHex();
}

/** Assembles and disassembles `source`, and expects the text to assemble to the same section content. */
async function disassembleExactly(source: string, sectionName: string, options: object) {
  const object = await assembleText(source, options);
  const text = await disassemble(object);
  expect(await readSection(await assembleText(text), sectionName)).toBe(await readSection(object, sectionName));
  return text;
}

describe("a metadata note", () => {
  const createNoteSource = (note: Note) => `.section .note,"a",@note\n.p2align 2\n.byte ${encodeNotes([note]).join()}`;

  const createV2Note = (argumentLines: string) => ({
    name: "AMD",
    type: 10,
    payload: encodeUtf8(`---
Version:         [ 1, 0 ]
Kernels:
  - Name:            k
    SymbolName:      'k@kd'
    Args:
      - Size:            4
        Align:           4
        ValueKind:       ByValue
${argumentLines}    CodeProps:
      KernargSegmentSize: 4
      GroupSegmentFixedSize: 0
      PrivateSegmentFixedSize: 0
      KernargSegmentAlign: 4
      WavefrontSize:   64
      MaxFlatWorkGroupSize: 256
...
`),
  });
  const disassembleV2Note = (argumentLines: string) =>
    disassembleExactly(
      `.hsa_code_object_version 2,1\n.hsa_code_object_isa\n${createNoteSource(createV2Note(argumentLines))}`,
      ".note",
      { target: "gfx803", codeObjectVersion: 2 },
    );

  test("of v2 is a block if the block reproduces it", async () => {
    expect(await disassembleV2Note("")).toContain("\t.amd_amdgpu_hsa_metadata\n");
  });

  test.each([
    ["ValueType, which the assembler drops", "        ValueType:       F32\n"],
    ["a default value, which the assembler omits", "        IsConst:         false\n"],
    ["an unknown key", "        Unknown:         1\n"],
    ["other spacing", "        IsConst: true\n"],
  ])("of v2 with %s is kept as bytes, with its text in comments", async (_, argumentLines) => {
    const text = await disassembleV2Note(argumentLines);
    expect(text).not.toContain(".amd_amdgpu_hsa_metadata");
    expect(text).toMatch(/; +ValueKind: +ByValue\n/);
  });

  const encodeString = (text: string) => [0xa0 + encodeUtf8(text).length, ...encodeUtf8(text)];
  const STRINGS = [
    "plain",
    "true",
    "y",
    "12",
    "0x10",
    "1e3",
    "~",
    "",
    " a",
    "a;b",
    "a\nb",
    ".end_amdgpu_metadata",
    "é",
  ];
  const OTHER_VALUES = {
    "a 16-bit 1": [0xcd, 0, 1],
    "a signed 1": [0xd0, 1],
    "a 32-bit float": [0xca, 0x3d, 0xcc, 0xcc, 0xcd],
    "a 64-bit float with 17 digits": [0xcb, 0x3f, 0xd3, 0x33, 0x33, 0x33, 0x33, 0x33, 0x34],
    "a whole float": [0xcb, 0x40, 0, 0, 0, 0, 0, 0, 0],
    nil: [0xc0],
    binary: [0xc4, 1, 0x41],
    "invalid UTF-8": [0xa1, 0xff],
    "unsorted keys": [0x82, ...encodeString("b"), 1, ...encodeString("a"), 2],
    "an integer key": [0x81, 1, 2],
    "an empty map": [0x80],
  };

  test.each([...STRINGS.map((text) => [JSON.stringify(text), encodeString(text)]), ...Object.entries(OTHER_VALUES)])(
    "of v5 with the value %s keeps its bytes",
    async (_, valueBytes) => {
      const entries = [
        [...encodeString("amdhsa.kernels"), 0x90],
        [...encodeString("amdhsa.version"), 0x92, 1, 2],
        [...encodeString("extra"), ...(valueBytes as number[])],
      ];
      const note = { name: "AMDGPU", type: 32, payload: Uint8Array.of(0x83, ...entries.flat()) };
      await disassembleExactly(createNoteSource(note), ".note", { target: "gfx900", codeObjectVersion: 5 });
    },
  );
});

describe("a branch with offset 0x3f", () => {
  const SOURCE = ".long 0xbf85003f\n.rept 63\nv_mov_b32 v0, v1\n.endr\ns_endpgm";

  test("is a word on gfx10.1, where the assembler would add s_nop, and still follows its label", async () => {
    const text = await disassembleExactly(SOURCE, ".text", { target: "gfx1010" });
    expect(text).toMatch(/; A branch offset of 0x3f is unsafe.*\n\t\.long .* ; s_cbranch_scc1 \.LBB0\n/);
    const editedCode = await readSection(
      await assembleText(text.replace("\tv_mov", "\ts_nop 1\n\ts_nop 1\n$&")),
      ".text",
    );
    expect(editedCode.slice(0, 8)).toBe(encodeWords([0xbf850041]).toHex());
  });

  test("is an instruction on gfx1030", async () => {
    expect(await disassembleExactly(SOURCE, ".text", { target: "gfx1030" })).toContain("\n\ts_cbranch_scc1 .LBB0\n");
  });
});

/** Returns the statements of the code that `words` and a final `s_endpgm` disassemble to. */
async function disassembleWords(target: string, words: number[]) {
  const text = await disassembleExactly(`.long ${words.join()}\ns_endpgm`, ".text", { target });
  return text.slice(text.indexOf(".p2align")).trim().split("\n\t").slice(1, -1);
}

// The expected comments are the text of llvm-objdump 22.
test.each([
  ["gfx908", "0xd3900003, 0x18020501", "v_pk_mul_f16 v3, v1, v2"],
  ["gfx908", "0xd3c20000, 0x03ca0501", "v_mfma_f32_4x4x1f32 a[0:3], v1, v2, 1.0"],
])("on %s, %s stays together with the comment %s", async (target, words, text) => {
  expect(await disassembleWords(target, words.split(", ").map(Number))).toEqual([`.long ${words} ; ${text}`]);
});

test("a swizzle pattern whose symbolic form loses bits is printed as a number", async () => {
  expect(await disassembleWords("gfx900", [0xd87affff, 0x03000004])).toEqual(["ds_swizzle_b32 v3, v4 offset:65535"]);
});

// The last word of each is s_endpgm or another valid instruction on its own.
test.each([
  ["VOP3", "gfx900", "0xd3700000, 0xbf810000"],
  ["SMEM", "gfx900", "0xc3fc0000, 0xbf810000"],
  ["DS", "gfx1030", "0xdb400000, 0xbf810000"],
  ["FLAT", "gfx900", "0xddfc0000, 0xbf810000"],
  ["SOP2 with a literal", "gfx900", "0xa000ff00, 0xbf810000"],
  ["VOP1 with a literal", "gfx900", "0x7e01feff, 0xbf810000"],
  ["VOP1 with DPP", "gfx900", "0x7e01fefa, 0xbf810000"],
  ["VOP3 with a literal", "gfx1030", "0xd7ff0000, 0x000000ff, 0xbf810000"],
  ["VFLAT", "gfx1200", "0xec3fc07c, 0xbf800000, 0xbfb00000"],
])("the words of a %s instruction with an unknown opcode stay together", async (_, target, words) => {
  expect(await disassembleWords(target, words.split(", ").map(Number))).toEqual([
    `.long ${words} ; invalid instruction`,
  ]);
});

test("each kernel of an object with both wavefront sizes is printed in its own size, as are its callees", async () => {
  const createKernel = (name: string, size: number) => `
    .text
    .globl ${name}
    .p2align 8
    .type ${name},@function
    ${name}: .long 0x7d820b04
    s_call_b64 s[30:31], ${name}_callee
    s_endpgm
    .type ${name}_callee,@function
    ${name}_callee: .long 0xd4c10002, 0x00020b04
    s_setpc_b64 s[30:31]
    .rodata
    .p2align 6
    .amdhsa_kernel ${name}
      .amdhsa_next_free_vgpr 8
      .amdhsa_next_free_sgpr 32
      .amdhsa_wavefront_size32 ${Number(size === 32)}
    .end_amdhsa_kernel`;
  const source = `; hsaco: wavefront-size=32,64\n${createKernel("narrow", 32)}${createKernel("wide", 64)}`;
  await disassembleExactly(source, ".rodata", { target: "gfx1030" });
  const text = await disassembleExactly(source, ".text", { target: "gfx1030" });
  expect(text.match(/v_cmp.*/g)).toEqual([
    "v_cmp_lt_u32_e32 vcc_lo, v4, v5",
    "v_cmp_lt_u32_e64 s2, v4, v5",
    "v_cmp_lt_u32_e32 vcc, v4, v5",
    "v_cmp_lt_u32_e64 s[2:3], v4, v5",
  ]);
});

test("outside HSA, a branch to another section keeps its implicit addend", async () => {
  const source =
    '; hsaco: os=mesa3d\ns_branch rare\ns_branch next\n.section .text.rare,"ax"\nrare: s_nop 1\ns_nop 2\nnext: s_endpgm';
  const options = { target: "gfx900" };
  expect(await readSection(await assembleText(source, options), ".text")).toBe("ffff82bf010082bf");
  expect(await disassembleExactly(source, ".text", options)).toContain("\ts_branch rare\n");
});
