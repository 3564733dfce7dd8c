import { loadInstructionSet } from "@hsaco/instructions";
import { disassembleWords } from "@hsaco/tools/instructions/llvm";
import { FAMILIES, hasDisassembler } from "@hsaco/tools/instructions/targets";
import { expect, test } from "vitest";

/** Statements of every encoding. Each processor takes those that it can encode. */
const STATEMENTS = `
s_mov_b64 s[2:3], s[4:5]
s_getpc_b64 s[2:3]
s_cmp_eq_u32 s1, s2
s_movk_i32 s1, 0x1234
s_and_b64 s[2:3], s[4:5], s[6:7]
s_waitcnt vmcnt(1)
s_load_dwordx2 s[2:3], s[4:5], 0x10
s_load_dword s2, s[4:5], s6
v_mov_b32 v1, v2
v_add_f32 v1, v2, v3
v_add_f32_e64 v1, v2, v3
v_mov_b32_e64 v1, v2
v_cmpx_lt_u32_e64 v2, v3
v_mov_b32 v1, v2 row_shl:1
v_mov_b32_sdwa v1, v2
v_pk_mul_f16 v3, v1, v2
v_mfma_f32_4x4x1f32 a[0:3], v1, v2, a[0:3]
v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, v2
ds_read_b32 v1, v2
ds_write_b32 v1, v2
buffer_load_dword v1, off, s[4:7], s1
tbuffer_load_format_x v1, off, s[4:7], s1
flat_load_dword v1, v[2:3]
global_store_dword v1, v2, s[2:3]
scratch_load_dword v1, off, s2
image_load v1, v2, s[8:15] dmask:1 dim:1D
exp mrt0 v1, off, v2, off
`
  .trim()
  .split("\n");

/** LLVM prints these modifiers even on processors where it cannot assemble them. */
const UNSUPPORTED_MODIFIERS = / (nv|scale_offset)\b/g;

test.each(FAMILIES.filter(hasDisassembler))(
  "a bit that llvm-mc ignores on $processor changes neither the text nor the length",
  async (target) => {
    const isa = await loadInstructionSet(target.processor, { wavefrontSize: target.wavefrontSize });
    const variants = STATEMENTS.flatMap((statement) => {
      let words: number[];
      try {
        words = [...isa.encode(statement).words];
      } catch {
        return [];
      }
      const { text } = isa.decode(Uint32Array.from(words), 0)!;
      return Array.from({ length: 32 * words.length }, (_, bit) => ({
        text,
        words: words.with(bit >> 5, (words[bit >> 5]! ^ (1 << bit)) >>> 0),
      }));
    });
    // An SDWA selector of 7 crashes LLVM's disassembler.
    const safeVariants = variants.filter(
      ({ words: [firstWord, secondWord] }) =>
        (firstWord! & 0x1ff) !== 0xf9 || [8, 16, 24].every((bit) => ((secondWord! >> bit) & 7) !== 7),
    );
    const llvmTexts = disassembleWords(
      target,
      safeVariants.map(({ words }) => words),
    );
    const unchangedVariants = safeVariants.filter(
      ({ text }, index) => llvmTexts[index]!.replaceAll(UNSUPPORTED_MODIFIERS, "") === text,
    );
    const mismatches = unchangedVariants.flatMap(({ text, words }) => {
      const instruction = isa.decoder.decode(Uint32Array.from(words), 0);
      const isSameText = instruction?.text.replaceAll(UNSUPPORTED_MODIFIERS, "") === text;
      return isSameText && instruction.wordCount === words.length
        ? []
        : `${words.map((word) => word.toString(16)).join(" ")} is ${instruction?.text}, not ${text}`;
    });
    expect(mismatches).toEqual([]);
    expect(unchangedVariants.length).toBeGreaterThan(20);
  },
);
