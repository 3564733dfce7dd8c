import { describe, expect, test } from "vitest";
import { loadCatalog } from "../forms/load-catalog.ts";
import { InstructionError, loadInstructionSet, type Evaluator } from "../index.ts";

const formatWords = (words: Uint32Array) => Array.from(words, (word) => word.toString(16).padStart(8, "0")).join(" ");

// The expected words come from llvm-mc-22.
test.each([
  ["gfx900", "s_sendmsg sendmsg(MSG_GS, GS_OP_CUT)", "bf900012"],
  ["gfx900", "s_set_gpr_idx_on s0, gpr_idx(DST,SRC0)", "bf110900"],
  ["gfx900", "v_cmp_eq_f32 v1, v2", "7c840501"],
  ["gfx900", "v_add_u32 v0, sext(v1), v2", "680004f9 060e1601"],
  ["gfx900", "v_mov_b32 v0, v1 row_shl:1 bound_ctrl:0", "7e0002fa ff090101"],
  ["gfx900", "v_pk_add_f16 v0, v1, v2 op_sel_hi:[0]", "d38f4000 00020501"],
  ["gfx950", "v_mfma_f32_4x4x1f32 a[0:3], v0, a1, a[0:3] cbsz:1 abid:2 blgp:3", "d3c29100 74020300"],
  ["gfx950", "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[4:9], v[4:7], v[0:3] cbsz:2 blgp:4", "d3ad0200 84020904"],
  ["gfx1100", "s_mov_b32 s0, 0x1.8p1", "be8000ff 40400000"],
  ["gfx1100", "v_add_f32 v0, -|2.0|, v1", "060002f5"],
  ["gfx1100", "v_add_f16 v200.l, v1.l, v2.l", "d53200c8 00020501"],
  ["gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_add_nc_u32 v1, v2, v3", "ca200101 00000702"],
  ["gfx1200", "s_waitcnt_depctr depctr_sa_sdst(0) & depctr_va_vdst(1), depctr_vm_vsrc(2)", "bf881f8a"],
  ["gfx1250", "v_add_f64 v[0:1], 1.1, v[0:1]", "040000fe 9999999a 3ff19999"],
])("%s encodes %s", async (processor, line, expected) => {
  expect(formatWords((await loadInstructionSet(processor)).encode(line).words)).toBe(expected);
});

test.each([
  ["gfx900", "^v_ad_f32 v0, v1, v2", 'gfx900 has no instruction "v_ad_f32"; did you mean "v_add_f32"?'],
  ["gfx942", "^global_load_b32 v0, v1, s[0:1]", 'no instruction "global_load_b32"; it is on gfx11, gfx12, gfx125'],
  ["gfx900", "^v_accvgpr_mov_b32 a0, a1", "it is on gfx90a, gfx940, gfx941, gfx942, gfx950"],
  ["gfx1100", "^v_dual_and_b32 v0, v1, v2", "can only be the second of a pair"],
  ["gfx900", "^v_mad_f32_e32 v0, v1, v2, v3", "v_mad_f32 has no _e32 form on gfx900"],
  ["gfx900", "v_add_f32 v0, s1, ^s2", "operand s2 exceeds the constant bus limit of 1"],
  ["gfx900", "v_cndmask_b32 v0, ^s1, v2, vcc", "exceeds the constant bus limit"],
  ["gfx900", "v_fma_f32 v0, v1, v2, ^1.5", "this operand takes no literal"],
  ["gfx900", "v_add_f32 v0, ^1.5, v1 clamp", "this operand takes no literal"],
  ["gfx900", "v_add_f32 v0, ^1.5, -v1", "this operand takes no literal"],
  ["gfx900", "v_cndmask_b32 v0, ^neg(5), v2, vcc", "exceeds the constant bus limit"],
  ["gfx803", "v_add_f32 v0, ^s1, v1 dst_sel:WORD_1", "expected a VGPR"],
  ["gfx900", "s_mov_b64 ^s[1:2], 0", "2 scalar registers must begin at a multiple of 2"],
  ["gfx900", "s_mov_b32 ^s102, 0", "the register index must be from 0 to 101 on gfx900"],
  ["gfx900", "s_waitcnt lgkmcnt(^16)", "lgkmcnt is 16, but must be from 0 to 15"],
  ["gfx900", "v_add_f32 v0, v1, v2 mul:2 ^clamp", "clamp is repeated or out of order"],
  ["gfx900", "v_add_f32 v0, v1^", "too few operands"],
  ["gfx90a", "v_add_f64 ^v[1:2], 0, 0", "must begin at an even index"],
  ["gfx1030", "s_add_u32 s0, 100, ^200", "only one literal"],
  ["gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_mov_b32 v1, ^v5", "same bank"],
  ["gfx900", "v_floor_f32 v2, ^--3", "use neg(-x)"],
  ["gfx1030", "v_add_f32 v2, v1, ^- -3", "use neg(-x)"],
  ["gfx900", "tbuffer_load_format_x v1, off, s[4:7],^, s0", "expected an expression"],
  ["gfx900", "tbuffer_load_format_x v1, off, s[4:7], dfmt:1,^, s0", "expected an expression"],
  ["gfx1030", "tbuffer_load_format_x v1, off, s[4:7], format:1,^, s0", "expected an expression"],
])("%s reports the error at ^ in %s", async (processor, markedLine, message) => {
  const isa = await loadInstructionSet(processor);
  const expected = { offset: markedLine.indexOf("^"), message: expect.stringContaining(message) };
  expect(() => isa.encode(markedLine.replace("^", ""))).toThrow(expect.objectContaining(expected));
});

describe("with an evaluator", async () => {
  const isa = await loadInstructionSet("gfx942");
  /** Evaluates sums of numbers and the symbol `base`, which is 4. Any other symbol is unresolved. */
  const evaluate: Evaluator<string> = (text, start, end) => {
    const expression = /^[\w+@]+/.exec(text.slice(start, end))![0];
    const value = expression.split("+").reduce((sum, term) => sum + (term === "base" ? 4 : Number(term)), 0);
    return { end: start + expression.length, value: Number.isNaN(value) ? undefined : value, unresolved: expression };
  };
  const encodeLine = (line: string) => isa.encode(line, 0, line.length, evaluate);

  test("register indexes may be expressions, and the highest are reported", () => {
    const expected = [...isa.encode("v_add_f64 v[6:7], s[4:5], v[0:1]").words];
    const encoded = encodeLine("v_add_f64 v[base+2:base+3], s[base:5], v[0:1]");
    expect([...encoded.words]).toEqual(expected);
    expect(encoded).toMatchObject({ highestVgpr: 7, highestSgpr: 5, highestAgpr: -1 });
  });

  test("plain numbers do not reach the evaluator", () => {
    const { words } = isa.encode("v_mov_b32 v[3], -0x10", 0, undefined, () => expect.unreachable());
    expect(formatWords(words)).toBe("7e0602d0");
  });

  test("the evaluator sees the registers of the earlier operands", () => {
    const evaluateNextVgpr: Evaluator<never> = (_text, start, _end, _primaryOnly, { highestVgpr }) => ({
      end: start + "next".length,
      value: highestVgpr + 1,
    });
    const { words } = isa.encode("v_add_f32 v7, v[next], v0", 0, undefined, evaluateNextVgpr);
    expect(formatWords(words)).toBe("020e0108");
  });

  test("an operand without a neg modifier accepts a double negation", () => {
    const { words } = isa.encode("v_mov_b32 v2, --3", 0, undefined, (_text, _start, end) => ({ end, value: 3 }));
    expect(formatWords(words)).toBe("7e040283");
  });

  test("an unresolved expression becomes a fixup", () => {
    const literalFixup = { kind: "literal32", byteOffset: 4, expression: "table@rel32@lo+4", textOffset: 18 };
    expect(encodeLine("s_add_u32 s0, s0, table@rel32@lo+4").fixup).toEqual(literalFixup);
    expect(encodeLine("s_branch done").fixup).toEqual({
      kind: "branch",
      byteOffset: 0,
      expression: "done",
      textOffset: 9,
    });
    expect(() => encodeLine("s_movk_i32 s0, later")).toThrow("must be a constant expression");
  });
});

test("only the text from start to end is parsed", async () => {
  const isa = await loadInstructionSet("gfx900");
  const expected = isa.encode("s_mov_b32 s0, 1").words[0];
  expect(isa.encode("x: s_mov_b32 s0, 123", 3, 18).words[0]).toBe(expected);
  expect(() => isa.encode("s_mov_b64 s[0:1], 0", 0, 15)).toThrow(InstructionError);
});

test.each([
  ["gfx1100", "v_ceil_f64 v[0:1], 1.1", ["truncated-value"]],
  ["gfx1100", "v_ceil_f64 v[0:1], 1.5", []],
  ["gfx942", "buffer_store_dword v0, off, s[8:11], 0 offset:4095", []],
  ["gfx942", "buffer_store_dword v0, off, s[8:11], 0 offset:4096", ["offset-out-of-range"]],
  ["gfx1030", "buffer_atomic_add v0, off, s[0:3], 0 offset:4096 dlc", ["offset-out-of-range", "misencoded-modifier"]],
  ["gfx1200", "global_atomic_add_u32 v[0:1], v2, off th:TH_ATOMIC_RETURN", ["misencoded-modifier"]],
])("on %s, %s has the diagnostics %j", async (processor, line, expectedRules) => {
  const { diagnostics } = (await loadInstructionSet(processor)).encode(line);
  expect(diagnostics.map(({ rule }) => rule)).toEqual(expectedRules);
});

test("the result of encode is not changed by a later call", async () => {
  const isa = await loadInstructionSet("gfx900");
  const encoded = isa.encode("v_mov_b32 v9, 0x1234");
  isa.encode("s_nop 0");
  expect(encoded).toMatchObject({ words: Uint32Array.of(0x7e1202ff, 0x1234), wordCount: 2, highestVgpr: 9 });
});

// The expected words come from llvm-mc-22 -mattr=+wavefrontsize32,+wavefrontsize64.
test.each([
  ["v_cmp_lt_u32 vcc_lo, v4, v5", "7d820b04"],
  ["v_cmp_lt_u32 vcc, v4, v5", "7d820b04"],
  ["v_cmp_lt_u32 s[0:1], v4, v5", "d4c10000 00020b04"],
  ["v_add_co_ci_u32 v0, vcc_lo, v1, v2, vcc", "d5286a00 01aa0501"],
  ["v_add_co_ci_u32 v0, s0, v1, v2, s[2:3]", "d5280000 000a0501"],
])("with both wavefront sizes, %s is accepted", async (line, expected) => {
  for (const wavefrontSize of [32, 64] as const) {
    const isa = await loadInstructionSet("gfx1030", { wavefrontSize, acceptsBothWavefrontSizes: true });
    expect(formatWords(isa.encode(line).words)).toBe(expected);
  }
});

test("a processor has only its own wavefront sizes", async () => {
  await expect(loadInstructionSet("gfx900", { wavefrontSize: 32 })).rejects.toThrow("gfx900 has no wave32 mode");
  const gfx1030 = await loadInstructionSet("gfx1030", { wavefrontSize: 64 });
  expect(() => gfx1030.encode("v_cndmask_b32_e32 v0, v1, v2, vcc_lo")).toThrow("expected vcc");
  const gfx1100 = await loadInstructionSet("gfx1100", { wavefrontSize: 64 });
  expect(() => gfx1100.encode("v_dual_mov_b32 v0, 0 :: v_dual_mov_b32 v1, 0")).toThrow("only in wave32");
});

test("the list of mnemonics contains no other table entries", async () => {
  const { mnemonics } = await loadCatalog("gfx1100");
  expect(mnemonics).toContain("image_load");
  expect([...mnemonics].filter((name) => !/^[a-z]\w+$/.test(name))).toEqual([]);
});

test("from gfx12 on, register halves need the true16 option", async () => {
  const line = "v_cvt_f32_f16 v5, v1.h";
  const [defaultIsa, true16Isa] = [
    await loadInstructionSet("gfx1200"),
    await loadInstructionSet("gfx1200", { true16: true }),
  ];
  expect(formatWords(true16Isa.encode(line).words)).toBe("7e0a1781");
  expect(() => defaultIsa.encode(line)).toThrow("+real-true16");
});

test.each([
  ["gfx942", "v_cmp_eq_u32 vcc_lo, v0, v1", "expected vcc, since this is wave64 code"],
  ["gfx942", "s_and_b64 exec_lo, exec_lo, vcc_lo", "expected exec, since this is wave64 code"],
  ["gfx1100", "v_add_co_u32 v0, vcc, v0, v1", "expected vcc_lo, since this is wave32 code"],
  ["gfx1100", "v_cmp_eq_u32 vcc, v0, v1", "expected vcc_lo, since this is wave32 code"],
])("on %s, the error for %s names the lane mask", async (processor, line, message) => {
  const isa = await loadInstructionSet(processor);
  expect(() => isa.encode(line)).toThrow(message);
});
