import { describe, expect, test } from "vitest";
import { loadInstructionSet } from "../index.ts";

async function decodeWords(processor: string, words: number[], options = {}) {
  return (await loadInstructionSet(processor, options)).decoder.decode(Uint32Array.from(words), 0);
}

// The expected texts come from llvm-mc-22, except for `lit()` and the numeric swizzle offset, where its text is lossy.
test.each([
  ["gfx900", [0x000004fa, 0xff110101], "v_cndmask_b32_dpp v0, -v1, v2, vcc row_shl:1 row_mask:0xf bank_mask:0xf"],
  ["gfx900", [0xd87affff, 0x03000004], "ds_swizzle_b32 v3, v4 offset:65535"],
  ["gfx900", [0xd87ae01f, 0x03000004], "ds_swizzle_b32 v3, v4 offset:swizzle(FFT,31)"],
  ["gfx950", [0xd2334c00, 0x8c0e0501], "v_bitop3_b16 v0, v1, v2, v3 bitop3:0x64 op_sel:[1,0,0,1]"],
  ["gfx1100", [0xd5324800, 0x00020501], "v_add_f16_e64 v0.h, v1.h, v2.l op_sel:[1,0,1]"],
  ["gfx1100", [0xbe8000ff, 1], "s_mov_b32 s0, lit(0x1)"],
  ["gfx1250", [0xcf104101, 0x00020102, 0x02000300], "v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v2, v2, v3"],
])("%s decodes %j exactly, and not when it is truncated", async (processor, words, text) => {
  const isa = await loadInstructionSet(processor);
  expect(isa.decode(Uint32Array.of(0, ...words, 0), 1)).toMatchObject({
    text,
    wordCount: words.length,
    size: 4 * words.length,
  });
  expect(isa.decoder.decode(Uint32Array.of(...words), 0, words.length - 1)).toBeUndefined();
});

// The expected texts come from llvm-mc-22 -disassemble.
test.each([
  ["op_sel_hi of an absent source", "gfx908", [0xd3900003, 0x18020501], "v_pk_mul_f16 v3, v1, v2"],
  ["the later acc_cd bit", "gfx908", [0xd3c20000, 0x03ca0501], "v_mfma_f32_4x4x1f32 a[0:3], v1, v2, 1.0"],
  ["the destination of v_cmpx", "gfx1030", [0xd4f10000, 0x0002230f], "v_cmpx_lt_u64_e64 v[15:16], v[17:18]"],
  ["the low bit of an SGPR pair", "gfx908", [0xbe832201], "s_xor_saveexec_b64 s[2:3], s[0:1]"],
  [
    "a disabled scratch address",
    "gfx908",
    [0xdc465000, 0x015f0006],
    "scratch_load_sbyte v1, off, s95 offset:-4096 slc",
  ],
  ["a disabled scalar offset", "gfx90a", [0xc0095219, 0x56000006], "s_load_dwordx4 s[72:75], s[50:51], s43 glc"],
  ["bit 25 of an export", "gfx1200", [0xfa0000cf, 0x04022257], "export pos0 v87, v34, v2, v4"],
  ["the high half of a 16-bit literal", "gfx900", [0x4c0002ff, 0xffffffef], "v_add_u16_e32 v0, 0xffef, v1"],
  [
    "the source modifiers of a scale prefix",
    "gfx950",
    [0xd3ac6000, 0x0003118c, 0xd3ad8c00, 0x84021148],
    "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[72:75], v[8:11], a[0:3], v140, v136 op_sel_hi:[0,0,0] cbsz:4 blgp:4",
  ],
])("unused bits in %s give the whole instruction, as inexact", async (_description, processor, words, text) => {
  const isa = await loadInstructionSet(processor);
  const code = Uint32Array.of(...words, 0xbf810000);
  expect(isa.decoder.decode(code, 0)).toMatchObject({ text, wordCount: words.length, isExact: false });
  expect(isa.decode(code, 0)).toBeUndefined();
});

test("an instruction is inexact if its text selects a shorter encoding", async () => {
  expect(await decodeWords("gfx950", [0xd1400000, 0])).toMatchObject({ text: "v_nop", isExact: false, isValid: true });
  expect(await decodeWords("gfx1250", [0xcf104101, 0x00020102, 0x01000300])).toMatchObject({
    text: "v_dual_add_f32 v0, v1, v2 :: v_dual_add_f32 v1, v2, v3",
    isExact: false,
  });
});

test("an instruction that exceeds the constant bus limit is decoded as invalid", async () => {
  const { words } = (await loadInstructionSet("gfx906")).encode("v_fma_f32 v0, s1, s1, v2");
  expect(await decodeWords("gfx906", [...words])).toMatchObject({ isExact: true, isValid: true });
  expect(await decodeWords("gfx906", [words[0]!, words[1]! ^ 2])).toMatchObject({
    text: "v_fma_f32 v0, s3, s1, v2",
    isExact: false,
    isValid: false,
  });
});

test("a prefix instruction is decoded together with the matrix instruction after it", async () => {
  const { decoder } = await loadInstructionSet("gfx1250");
  const words = Uint32Array.of(0xcc350000, 0x04025328, 0xcc330000, 0x04023108);
  expect(decoder.decode(words, 0, 2)?.desc.mnemonic).toBe("v_wmma_ld_scale_paired_b32");
  expect(decoder.decode(words, 0)?.desc.mnemonic).toBe("v_wmma_scale_f32_16x16x128_f8f6f4");
  expect(decoder.mayStartPrefixedEncoding(words, 0)).toBe(true);
  expect(decoder.mayStartPrefixedEncoding(words, 1)).toBe(false);
});

test.each([
  ["an unknown VOP3 opcode", "gfx900", [0xd37f0000, 0], 2],
  ["an unknown VOP3 opcode with a literal", "gfx1030", [0xd7ff0000, 0x000000ff, 7], 3],
  ["an unknown SOP1 opcode with a literal", "gfx900", [0xbe80ffff, 7], 2],
  ["a VGPR pair that starts at v255", "gfx1030", [0xd9800000, 0xff000e89], 2],
  ["an unknown encoding", "gfx900", [0xffffffff], 1],
])("the length of %s follows from its encoding", async (_description, processor, words, expectedWordCount) => {
  const { decoder } = await loadInstructionSet(processor);
  const code = Uint32Array.of(...words, 0, 0);
  expect(decoder.decode(code, 0)).toBeUndefined();
  expect(decoder.getWordCount(code, 0)).toBe(expectedWordCount);
  expect(decoder.getWordCount(code, 0, expectedWordCount - 1)).toBe(1);
});

test.each([-1, 1, 0.5, NaN])("there is no instruction at index %d of one word", async (index) => {
  const { decoder } = await loadInstructionSet("gfx900");
  expect(decoder.decode(Uint32Array.of(0xbf810000), index)).toBeUndefined();
});

describe("register halves on gfx1200", () => {
  test("the true16 option prints them", async () => {
    const isa = await loadInstructionSet("gfx1200", { true16: true });
    const line = "v_cmp_eq_u16 vcc_lo, v3.h, v4.h row_shl:1";
    expect(isa.decode(isa.encode(line).words, 0)?.text).toBe(`${line} row_mask:0xf bank_mask:0xf`);
  });

  test("without the option, text that needs them is inexact", async () => {
    expect(await decodeWords("gfx1200", [0x7e0a1781])).toMatchObject({
      text: "v_cvt_f32_f16_e32 v5, v1.h",
      isExact: false,
    });
  });

  test("without the option, operands are halves even if the text has whole registers", async () => {
    expect(await decodeWords("gfx1200", [0x7e0a1701])).toMatchObject({
      text: "v_cvt_f32_f16_e32 v5, v1",
      isExact: true,
      operands: [{ sel: "dword" }, { index: 1, sel: "word0" }],
    });
  });
});

test("a form decodes correctly after its plan cache has been cleared", async () => {
  const isa = await loadInstructionSet("gfx906");
  const { words } = isa.encode("s_movk_i32 s1, 0x100");
  for (let value = 0x100; value < 10_000; value++, words[0]!++) {
    const text = isa.decode(words, 0)?.text;
    if (text !== `s_movk_i32 s1, 0x${value.toString(16)}`) expect.fail(text);
  }
});
