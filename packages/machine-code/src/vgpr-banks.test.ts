import { expect, test } from "vitest";
import { formatRegisters } from "@hsaco/instructions";
import { buildMachineFunction } from "./build-function.ts";
import { getFirstRegister } from "./register-access.ts";
import { assembleCodeRange } from "./testing/code-range.ts";

/** Returns the first register of each explicit operand of the last instruction. */
async function formatLastOperands(source: string): Promise<string> {
  const { instructionList: list, hasAmbiguousVgprBanks } = buildMachineFunction(
    await assembleCodeRange("gfx1250", source),
  );
  const accesses = list.accesses.subarray(
    list.getAccessStart(list.count - 1),
    list.getExplicitAccessEnd(list.count - 1),
  );
  const names = Array.from(accesses, (access) => formatRegisters(getFirstRegister(access)));
  return hasAmbiguousVgprBanks ? "ambiguous" : names.join(" ");
}

// The expected registers are those in the comments of llvm-objdump 22.
test.each([
  ["v_fma_f32 v1, v2, v3, v4", "v769 v2 v259 v516"],
  ["v_fmamk_f32 v1, v2, 0x123, v3", "v769 v2 v515"],
  ["v_fmaak_f32 v1, v2, v3, 0x123", "v769 v2 v259"],
  ["v_dual_fmamk_f32 v0, v2, 0x123, v4 :: v_dual_add_f32 v1, v3, v5", "v768 v2 v516 v769 v3 v261"],
  ["v_writelane_b32 v1, s0, 0", "v769 s0"],
  ["ds_cmpstore_rtn_b32 v1, v2, v3, v4", "v769 v2 v259 v516"],
  ["global_store_async_from_lds_b32 v[2:3], v1, off", "v2 v257"],
  ["buffer_store_b32 v1, v2, s[0:3], s4 offen", "v769 v2 s0 s4"],
  ["v_wmma_scale_f32_16x16x128_f8f6f4 v[0:7], v[8:23], v[24:39], v[40:47], v1, v2", "v768 v8 v280 v552 v1 v2"],
])("resolves the banks of %s", async (statement, expected) => {
  expect(await formatLastOperands(`s_set_vgpr_msb 0xe4; ${statement}`)).toBe(expected);
});

test.each([
  ["s_set_vgpr_msb 0x40; s_cbranch_scc0 next; s_set_vgpr_msb 0x4044; next:", "v257 v2"],
  ["s_set_vgpr_msb 0x40; s_cbranch_scc0 next; s_set_vgpr_msb 0x4000; next:", "ambiguous"],
  ["s_set_vgpr_msb 0x40; s_call_b64 s[8:9], f", "ambiguous"],
  ["s_set_vgpr_msb 0x40; s_set_vgpr_msb 0x4000; s_call_b64 s[30:31], f", "v1 v2"],
  ["s_cbranch_scc0 next; s_set_vgpr_msb 0x40; s_setpc_b64 s[8:9]; next:", "ambiguous"],
  ["s_set_vgpr_msb 0x40; s_setreg_imm32_b32 hwreg(HW_REG_WAVE_MODE, 0, 4), 0x6000", "v513 v258"],
])("follows the banks through %s", async (source, expected) => {
  expect(await formatLastOperands(`${source}; v_mov_b32 v1, v2`)).toBe(expected);
});
