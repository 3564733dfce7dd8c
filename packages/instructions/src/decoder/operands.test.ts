import { expect, test } from "vitest";
import { loadInstructionSet, Register } from "../index.ts";

async function decodeLine(processor: string, line: string) {
  const isa = await loadInstructionSet(processor);
  return isa.decode(isa.encode(line).words, 0)!;
}

test.each([
  [
    "gfx900",
    "v_fma_f32 v0, -v1, |s7|, 0.5",
    [
      { index: 0 },
      { file: "vgpr", neg: true, abs: false },
      { file: "sgpr", index: 7, abs: true },
      { encoding: "inlineFloat", value: 0.5 },
    ],
  ],
  [
    "gfx900",
    "s_add_u32 vcc_hi, -16, -17",
    [{ firstRegister: Register.vccHi }, { encoding: "inlineInteger", value: -16 }, { encoding: "literal", value: -17 }],
  ],
  [
    "gfx1250",
    "s_mov_b64 s[2:3], 0x100000002",
    [{ registerCount: 2 }, { encoding: "literal64", value: 2, highWord: 1 }],
  ],
  [
    "gfx1030",
    "s_mov_b64 null, src_shared_base",
    [
      { file: "null", registerCount: 1 },
      { firstRegister: Register.sharedBase, registerCount: 1 },
    ],
  ],
  ["gfx900", "s_branch -3", [{ kind: "branchTarget", displacement: -12 }]],
  ["gfx900", "s_movk_i32 s0, -2", [{ index: 0 }, { encoding: "field", value: -2 }]],
  ["gfx900", "s_cmpk_eq_u32 s0, 0xfffe", [{ index: 0 }, { encoding: "field", value: 0xfffe }]],
  [
    "gfx900",
    "v_add_u32 v0, sext(v1), v2 dst_sel:WORD_1 src0_sel:BYTE_2",
    [{ sel: "word1", desc: { isPartialWrite: true, isTied: true } }, { sel: "byte2", sext: true }, { sel: "dword" }],
  ],
  ["gfx900", "v_mov_b32 v0, v1 row_shl:1", [{ desc: { isPartialWrite: true } }, { index: 1 }]],
  ["gfx900", "v_mov_b32 v0, v1 row_shl:1 bound_ctrl:1", [{ desc: { isPartialWrite: false } }, { index: 1 }]],
  [
    "gfx1100",
    "v_add_f16 v1.h, 1.0, v5.l",
    [{ index: 1, sel: "word1", desc: { isPartialWrite: true } }, { value: 1 }, { index: 5, sel: "word0" }],
  ],
])("%s decodes the operands of %s", async (processor, line, expectedOperands) => {
  expect((await decodeLine(processor, line)).operands).toMatchObject(expectedOperands);
});

test.each([
  ["gfx900", "s_waitcnt vmcnt(33) lgkmcnt(1)", { vmcnt: 33, expcnt: 7, lgkmcnt: 1 }],
  ["gfx900", "s_getreg_b32 s0, hwreg(HW_REG_MODE, 4, 2)", { hwreg_id: 1, hwreg_offset: 4, hwreg_size: 2 }],
  ["gfx900", "v_add_f32 v0, v1, v2 clamp div:2", { clamp: 1, omod: 3 }],
  ["gfx900", "v_pk_add_f16 v0, v1, v2 op_sel:[0,1] neg_lo:[1,0]", { op_sel: 2, op_sel_hi: 3, neg_lo: 1, neg_hi: 0 }],
  ["gfx900", "v_mov_b32 v0, v1 row_shr:2 row_mask:3", { dpp_ctrl: 0x112, row_mask: 3, bank_mask: 15, bound_ctrl: 0 }],
  ["gfx900", "ds_write2_b32 v0, v1, v2 offset0:1 offset1:2", { offset0: 1, offset1: 2, gds: 0 }],
  ["gfx942", "global_load_dword v0, v[0:1], off offset:-8 sc1", { offset: -8, sc0: 0, sc1: 1 }],
  ["gfx1200", "global_load_b32 v0, v[0:1], off th:TH_LOAD_NT scope:SCOPE_DEV", { th: 1, scope: 2 }],
])("%s decodes the modifiers of %s", async (processor, line, expectedModifiers) => {
  expect((await decodeLine(processor, line)).modifiers).toMatchObject(expectedModifiers);
});

test.each([
  ["gfx600", "3", 12],
  ["gfx700", "0x100", 1024],
  ["gfx700", "s2", 0],
  ["gfx803", "0xfffff", 0xfffff],
  ["gfx900", "s2 offset:-8", -8],
  ["gfx1030", "null offset:8", 8],
  ["gfx1200", "0x7fffff", 0x7fffff],
])("on %s, a scalar load at %s has the memory offset %d", async (processor, offsetText, expectedOffset) => {
  expect((await decodeLine(processor, `s_load_dword s0, s[4:5], ${offsetText}`)).memoryOffset).toBe(expectedOffset);
});

test.each([
  ["gfx900", "v_mac_f32 v3, s1, v2", "v3+1 s1+1 v2+1", "v3+1"],
  ["gfx900", "s_cmpk_eq_u32 s9, 1", "s9+1", ""],
  ["gfx900", "s_load_dwordx4 s[8:11], s[4:5], s6", "s4+2 s6+1", "s8+4"],
  ["gfx900", "s_atomic_add s0, s[4:5], 0 glc", "s0+1 s4+2", "s0+1"],
  ["gfx900", "buffer_store_dword v1, off, s[0:3], 0", "v1+1 s0+4", ""],
  ["gfx900", "buffer_load_dword v[1:2], v[4:5], s[0:3], s8 idxen offen tfe", "v4+2 s0+4 s8+1", "v1+2"],
  ["gfx900", "buffer_atomic_add v1, off, s[0:3], 0", "v1+1 s0+4", ""],
  ["gfx900", "exp mrt0 off, off, v3, v3 compr", "v3+1", ""],
  ["gfx942", "v_mfma_f32_4x4x1_16b_f32 a[4:7], v0, a1, 0", "v0+1 a1+1", "a4+4"],
  ["gfx942", "buffer_atomic_add a1, off, s[0:3], 0 sc0", "a1+1 s0+4", "a1+1"],
  ["gfx942", "global_atomic_add v0, v[2:3], v1, off sc0", "v2+2 v1+1", "v0+1"],
  ["gfx942", "ds_write_b64 v0, a[2:3]", "v0+1 a2+2", ""],
  ["gfx1030", "image_load v[0:1], [v7, v4], s[8:15] dmask:5 dim:2D", "v7+1 v4+1 s8+8", "v0+2"],
  ["gfx1030", "scratch_load_dwordx4 v[1:4], v0, off", "v0+1", "v1+4"],
  ["gfx1100", "v_dual_mov_b32 v2, 0 :: v_dual_cndmask_b32 v5, v6, v7", "v6+1 v7+1", "v2+1 v5+1"],
  ["gfx1200", "image_atomic_swap v0, v1, s[8:15] dmask:1 dim:1D th:TH_ATOMIC_RETURN", "v0+1 v1+1 s8+8", "v0+1"],
  ["gfx1200", "scratch_store_b64 off, v[2:3], s5", "v2+2 s5+1", ""],
])("on %s, %s reads %j and writes %j", async (processor, line, expectedReads, expectedWrites) => {
  const accesses = (await decodeLine(processor, line)).registers();
  const formatAccesses = (direction: "read" | "written"): string =>
    accesses
      .filter((access) => access[direction])
      .map(({ file, first, count }) => `${file[0]}${first}+${count}`)
      .join(" ");
  expect([formatAccesses("read"), formatAccesses("written")]).toEqual([expectedReads, expectedWrites]);
});

test("everything that instructions share is frozen", async () => {
  const { desc, modifiers, operands } = await decodeLine("gfx900", "v_add_f32 v0, 0x1234, v2");
  expect([desc, modifiers, ...operands].filter((value) => !Object.isFrozen(value))).toEqual([]);
});
