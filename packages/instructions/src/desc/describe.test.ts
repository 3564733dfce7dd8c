// The expected values are from AMD's ISA manuals and LLVM 22. e2e/reference/instructions-desc.test.ts compares all forms with LLVM.

import type { WavefrontSize } from "@hsaco/core";
import { describe, expect, test } from "vitest";
import { type InstructionDesc, InstructionFlag, loadInstructionSet, type OperandDesc } from "../index.ts";

async function getDesc(processor: string, statement: string, wavefrontSize?: WavefrontSize): Promise<InstructionDesc> {
  const instructionSet = await loadInstructionSet(processor, { wavefrontSize, true16: true });
  const { words, wordCount } = instructionSet.encode(statement);
  return instructionSet.decoder.decode(words.slice(0, wordCount), 0, wordCount)!.desc;
}

describe("implicit operands", () => {
  test.each([
    ["gfx900", "s_cmp_eq_u32 s0, s1", "", "scc"],
    ["gfx900", "s_addc_u32 s0, s1, s2", "scc", "scc"],
    ["gfx900", "s_mul_i32 s0, s1, s2", "", ""],
    ["gfx900", "s_and_saveexec_b64 s[0:1], vcc", "exec_lo exec_hi", "exec_lo exec_hi scc"],
    ["gfx900", "s_cbranch_vccz 0", "vcc_lo vcc_hi", ""],
    ["gfx900", "v_cmpx_eq_u32 vcc, v0, v1", "exec_lo exec_hi", "vcc_lo vcc_hi exec_lo exec_hi"],
    ["gfx1100", "v_cmpx_eq_u32 v0, v1", "exec_lo", "exec_lo"],
    ["gfx1100", "v_cndmask_b32 v0, v1, v2, vcc_lo", "vcc_lo exec_lo", ""],
    ["gfx1100", "v_cndmask_b32 v0, v1, v2, s3", "exec_lo", ""],
    ["gfx1100", "v_dual_cndmask_b32 v0, v1, v2 :: v_dual_add_f32 v1, v2, v3", "vcc_lo exec_lo mode", ""],
    ["gfx1100", "v_readlane_b32 s0, v1, s2", "", ""],
    ["gfx803", "v_add_u32 v0, vcc, v1, v2", "exec_lo exec_hi", "vcc_lo vcc_hi"],
    ["gfx900", "v_add_u32 v0, v1, v2", "exec_lo exec_hi", ""],
    ["gfx803", "ds_read_b32 v0, v1", "exec_lo exec_hi m0", ""],
    ["gfx1030", "ds_read_b32 v0, v1", "exec_lo", ""],
    ["gfx1030", "ds_read_b32 v0, v1 gds", "exec_lo m0", ""],
    ["gfx1030", "flat_load_dword v0, v[0:1]", "exec_lo flat_scratch_lo flat_scratch_hi", ""],
    ["gfx1200", "s_add_nc_u64 s[0:1], s[0:1], 1", "", ""],
    ["gfx1200", "s_add_f32 s0, s1, s2", "mode", ""],
    ["gfx1100", "exp pos0 v0, v1, v2, v3 row_en", "exec_lo m0", ""],
  ])("%s: %s", async (processor, statement, expectedUses, expectedDefs) => {
    const { implicitUses, implicitDefs } = await getDesc(processor, statement);
    expect([String(implicitUses), String(implicitDefs)]).toEqual([expectedUses, expectedDefs]);
  });

  test("lane masks have the width of the wavefront", async () => {
    expect(String((await getDesc("gfx1100", "v_cmpx_eq_u32 v0, v1", 64)).implicitDefs)).toBe("exec_lo exec_hi");
  });
});

function formatAccess({ isUse, isDef, isPartialWrite }: OperandDesc): string {
  return [isUse && "use", isDef && (isPartialWrite ? "partial" : "def")].filter(Boolean).join("+");
}

test.each([
  ["gfx900", "v_mov_b32 v0, v1", "def"],
  ["gfx906", "v_fmac_f32 v0, v1, v2", "use+def"],
  ["gfx900", "s_addk_i32 s0, 1", "use+def"],
  ["gfx900", "s_cmpk_eq_i32 s0, 1", "use"],
  ["gfx900", "s_cmov_b32 s0, s1", "partial"],
  ["gfx900", "s_bitset1_b32 s0, 3", "partial"],
  ["gfx900", "v_writelane_b32 v0, s1, 3", "partial"],
  ["gfx900", "v_swap_b32 v0, v1", "use+def"],
  ["gfx900", "v_mov_b32_dpp v0, v1 row_shr:1", "partial"],
  ["gfx900", "v_mov_b32_dpp v0, v1 row_shr:1 bound_ctrl:1", "def"],
  ["gfx900", "v_mov_b32_dpp v0, v1 row_shr:1 row_mask:3 bound_ctrl:1", "partial"],
  ["gfx900", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE", "partial"],
  ["gfx900", "v_mov_b32_sdwa v0, v1 dst_sel:WORD_1 dst_unused:UNUSED_PAD", "def"],
  ["gfx803", "v_fma_f16 v0, v1, v2, v3", "def"],
  ["gfx900", "v_fma_f16 v0, v1, v2, v3", "partial"],
  ["gfx900", "v_add_f16 v0, v1, v2", "def"],
  ["gfx1030", "v_add_f16 v0, v1, v2", "partial"],
  ["gfx1030", "v_pk_add_f16 v0, v1, v2", "def"],
  ["gfx1100", "v_mov_b16 v0.h, v1.l", "partial"],
  ["gfx1100", "v_interp_p2_f32 v0, v1, v2, v3", "def"],
  ["gfx942", "v_cvt_pk_fp8_f32 v0, v1, v2", "partial"],
  ["gfx900", "global_load_short_d16_hi v0, v[2:3], off", "partial"],
  ["gfx900", "buffer_load_format_d16_xy v0, off, s[0:3], 0", "def"],
  ["gfx900", "buffer_load_dword v[0:1], off, s[0:3], 0 tfe", "partial"],
  ["gfx900", "image_load v0, v1, s[0:7] dmask:1 d16", "partial"],
  ["gfx900", "buffer_atomic_add v0, off, s[0:3], 0", "use"],
  ["gfx900", "buffer_atomic_add v0, off, s[0:3], 0 glc", "use+def"],
  ["gfx1250", "global_load_async_to_lds_b32 v0, v[2:3], off", "use"],
])("%s: the first operand of %s is %s", async (processor, statement, expected) => {
  const operand = (await getDesc(processor, statement)).operands[0]!;
  expect(formatAccess(operand)).toBe(expected);
  expect(operand.isTied).toBe(expected !== "use" && expected !== "def");
});

test.each([
  [
    "gfx900",
    "v_mad_u64_u32 v[0:1], s[0:1], v2, v3, v[4:5]",
    "result:u64 carryOut:laneMask source:u32 source:u32 source:u64",
  ],
  ["gfx900", "v_lshlrev_b64 v[0:1], 2, v[2:3]", "result:b64 source:u32 source:b64"],
  ["gfx900", "v_cmp_lt_f64 s[0:1], v[0:1], v[2:3]", "result:laneMask source:f64 source:f64"],
  ["gfx900", "v_cvt_f32_i32 v0, v1", "result:f32 source:i32"],
  ["gfx900", "v_cvt_pkrtz_f16_f32 v0, v1, v2", "result:f16x2 source:f32 source:f32"],
  ["gfx900", "s_movk_i32 s0, 1", "result:i32 source:i32"],
  ["gfx906", "v_dot4_i32_i8 v0, v1, v2, v3", "result:i32 source:i8x4 source:i8x4 source:i32"],
  [
    "gfx90a",
    "v_mfma_f32_4x4x4f16 a[0:3], v[0:1], v[2:3], a[0:3]",
    "result:f32x4 source:f16x4 source:f16x4 source:f32x4",
  ],
  ["gfx900", "global_atomic_cmpswap v0, v1, v[2:3], s[0:1] glc", "result:u32 address:u32 data:u32x2 address:u64"],
  ["gfx900", "s_buffer_load_dwordx2 s[0:1], s[4:7], s8", "result:b32x2 resource:untyped offset:u32"],
  ["gfx900", "global_load_sbyte v0, v[0:1], off", "result:i8 address:u64"],
])("%s: the operands of %s", async (processor, statement, expected) => {
  const { operands } = await getDesc(processor, statement);
  const texts = operands.map(
    ({ role, type, elementCount }) => `${role}:${type}${elementCount > 1 ? `x${elementCount}` : ""}`,
  );
  expect(texts.join(" ")).toBe(expected);
});

test.each([
  ["gfx600", "buffer_store_dword v0, off, s[0:3], 0", "vmcnt expcnt"],
  ["gfx900", "global_store_dword v[0:1], v2, off", "vmcnt"],
  ["gfx1030", "global_store_dword v[0:1], v2, off", "vscnt"],
  ["gfx1030", "global_atomic_add v0, v[0:1], v2, off glc", "vmcnt"],
  ["gfx1030", "flat_load_dword v0, v[0:1]", "vmcnt lgkmcnt"],
  ["gfx1030", "s_sendmsg sendmsg(MSG_INTERRUPT)", "lgkmcnt"],
  ["gfx1200", "flat_store_b32 v[0:1], v2", "storecnt dscnt"],
  ["gfx1200", "image_sample v0, v1, s[0:7], s[8:11] dmask:1 dim:1D", "samplecnt"],
  ["gfx1250", "s_load_b32 s0, s[0:1], 0", "kmcnt xcnt"],
  ["gfx1250", "tensor_load_to_lds s[0:3], s[4:11]", "tensorcnt"],
])("%s: %s increments %s", async (processor, statement, expected) => {
  expect((await getDesc(processor, statement)).waitCounters.join(" ")).toBe(expected);
});

test.each([
  ["gfx900", "s_waitcnt 0", "vmcnt expcnt lgkmcnt"],
  ["gfx1030", "s_waitcnt_vscnt null, 0", "vscnt"],
  ["gfx1030", "s_waitcnt_depctr 0", ""],
  ["gfx1200", "s_wait_storecnt_dscnt 0", "storecnt dscnt"],
])("%s: %s waits for %j", async (processor, statement, expected) => {
  expect((await getDesc(processor, statement)).awaitedCounters.join(" ")).toBe(expected);
});

test.each([
  ["gfx900", "s_addc_u32 s0, s1, s2", "addWithCarry salu next"],
  ["gfx1200", "v_add_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo", "addWithCarry valu next"],
  ["gfx1250", "s_get_pc_i64 s[0:1]", "getPc salu next"],
  ["gfx900", "s_swappc_b64 s[30:31], s[4:5]", "swapPc branch call"],
  ["gfx1250", "s_add_pc_i64 8", "addPc branch jump"],
  ["gfx900", "s_cbranch_execz 0", "branch branch conditional"],
  ["gfx1030", "s_code_end", "codeEnd control end"],
  ["gfx900", "s_barrier", "barrier control next"],
  ["gfx1100", "v_wmma_f32_16x16x16_f16 v[0:7], v[8:15], v[16:23], v[0:7]", "matrixMultiply matrix next"],
  ["gfx900", "scratch_store_dword off, v0, s0", "store scratch next"],
  ["gfx1100", "ds_cmpstore_b32 v0, v1, v2", "atomic lds next"],
  ["gfx900", "ds_bpermute_b32 v0, v1, v2", "permuteLanes lds next"],
  ["gfx1200", "global_inv", "cacheControl vmem next"],
])("%s: %s is %s", async (processor, statement, expected) => {
  const { operation, unit, controlFlow } = await getDesc(processor, statement);
  expect(`${operation} ${unit} ${controlFlow}`).toBe(expected);
});

test("modifiers select the memory access", async () => {
  expect((await getDesc("gfx900", "ds_add_u32 v0, v1 gds")).memoryAccess).toEqual({
    space: "gds",
    mayLoad: true,
    mayStore: true,
    isAtomic: true,
    isLdsTransfer: false,
  });
  const transfer = await getDesc("gfx900", "buffer_load_dword off, s[0:3], 0 lds");
  expect(transfer.memoryAccess).toMatchObject({ space: "buffer", mayStore: false, isLdsTransfer: true });
  expect((await getDesc("gfx900", "ds_swizzle_b32 v0, v1")).memoryAccess).toBeUndefined();
});

test("a VOPD pair has the operands and flags of both components", async () => {
  const pair = await getDesc("gfx1100", "v_dual_mov_b32 v0, v1 :: v_dual_lshlrev_b32 v1, 2, v3");
  expect(pair.components.map(({ operation }) => operation)).toEqual(["move", "shiftLeft"]);
  expect(pair.operands.map(formatAccess)).toEqual(["def", "use", "def", "use", "use"]);
  expect(pair.flags).toBe(InstructionFlag.dualIssue | InstructionFlag.computesVector | InstructionFlag.reversesSources);
  expect([pair, pair.operands, pair.operands[0]].every((value) => Object.isFrozen(value))).toBe(true);
});
