// Liveness on hand-written code. The emulator shows that it is safe, and counts by hand show that it is tight.

import { expect, test } from "vitest";
import { dispatchKernel } from "@hsaco/emulator";
import { analyzeKernels, type Manifest } from "@hsaco/preset";
import { loadKernel } from "@hsaco/preset/internal";
import { runWithoutDeadRegisters } from "@hsaco/tools/samples/dead-registers";

/** Runs `body` with the work-item ID in v0, and stores its v1. */
function createManifest(target: string, body: string, callee: string): Manifest {
  const store =
    "s_load_dwordx2 s[20:21], kernarg_ptr, arg.out; v_lshlrev_b32 v0, 2, v0; s_waitcnt lgkmcnt(0); global_store_dword v0, v1, s[20:21]";
  const asm = `${body}; ${store}; s_endpgm`.replaceAll(";", "\n");
  const functions = callee ? [{ name: "callee", code: { asm: callee.replaceAll(";", "\n") } }] : [];
  return {
    target,
    functions,
    kernels: [{ name: "k", args: [{ name: "out", type: "global uint*" }], resources: { vgprs: 4 }, code: { asm } }],
  };
}

const IF_LOW_LANE = "v_cmp_gt_u32 vcc, 20, v0; s_and_saveexec_b64 s[22:23], vcc";
const END_IF = "s_or_b64 exec, exec, s[22:23]";
const CALL =
  "s_getpc_b64 s[24:25]; s_add_u32 s24, s24, callee@rel32@lo+4; s_addc_u32 s25, s25, callee@rel32@hi+12; s_swappc_b64 s[30:31], s[24:25]";

/** Each case has the live VGPRs before its `s_nop`, of which v0 is always one. */
test.each<[string, string, number, string, string?]>([
  ["a full write kills", "gfx900", 1, "v_mov_b32 v1, 1; s_nop 0; v_mov_b32 v1, 2"],
  [
    "a write in some lanes does not",
    "gfx900",
    2,
    `v_mov_b32 v1, 1; ${IF_LOW_LANE}; s_cbranch_execz .Lend; s_nop 0; v_mov_b32 v1, 2; .Lend:; ${END_IF}`,
  ],
  [
    "a temporary of a branch is dead before it",
    "gfx900",
    2,
    `v_mov_b32 v2, 9; v_mov_b32 v1, v2; s_nop 0; ${IF_LOW_LANE}; v_mov_b32 v2, 3; v_add_u32 v1, v2, v1; ${END_IF}`,
  ],
  [
    "both sides of a branch kill",
    "gfx900",
    1,
    `v_mov_b32 v1, 1; s_nop 0; ${IF_LOW_LANE}; s_xor_b64 s[22:23], exec, s[22:23]; s_cbranch_execz .Lelse; v_mov_b32 v1, 2; .Lelse:; s_or_saveexec_b64 s[22:23], s[22:23]; s_xor_b64 exec, exec, s[22:23]; v_mov_b32 v1, 3; ${END_IF}`,
  ],
  [
    "a lane that has left a loop keeps its result",
    "gfx900",
    3,
    "v_mov_b32 v2, v0; s_mov_b64 s[22:23], 0; .Lloop:; s_nop 0; v_mul_u32_u24 v1, 3, v2; v_add_u32 v2, 7, v2; v_cmp_lt_u32 vcc, 60, v2; s_or_b64 s[22:23], vcc, s[22:23]; s_andn2_b64 exec, exec, s[22:23]; s_cbranch_execnz .Lloop; " +
      END_IF,
  ],
  [
    "v_cmpx disables lanes",
    "gfx1030",
    2,
    "v_mov_b32 v1, 1; s_mov_b32 s22, exec_lo; v_cmpx_gt_u32 9, v0; s_nop 0; v_mov_b32 v1, 2; s_mov_b32 exec_lo, s22",
  ],
  [
    "the classes of 500 writes to EXEC are merged",
    "gfx1030",
    2,
    `v_mov_b32 v1, 1; s_mov_b32 s22, exec_lo; ${"v_cmpx_gt_u32 9, v0;".repeat(500)} s_nop 0; v_mov_b32 v1, 2; s_mov_b32 exec_lo, s22`,
  ],
  [
    "a write to half of EXEC disables lanes",
    "gfx900",
    2,
    "v_mov_b32 v1, 1; s_mov_b32 s22, exec_hi; s_mov_b32 exec_hi, 0; s_nop 0; v_mov_b32 v1, 2; s_mov_b32 exec_hi, s22",
  ],
  [
    "a mask is followed through lanes",
    "gfx900",
    3,
    `v_mov_b32 v1, 1; ${IF_LOW_LANE}; v_writelane_b32 v3, s22, 0; v_writelane_b32 v3, s23, 1; s_nop 0; v_mov_b32 v1, 2; v_readlane_b32 s22, v3, 0; v_readlane_b32 s23, v3, 1; ${END_IF}`,
  ],
  [
    "whole-wave code keeps inactive lanes",
    "gfx900",
    2,
    "s_or_saveexec_b64 s[22:23], -1; v_mov_b32 v2, 5; s_mov_b64 exec, s[22:23]; s_nop 0; v_mov_b32 v2, v0; v_readlane_b32 s24, v2, 63; v_mov_b32 v1, s24",
  ],
  ["DPP keeps the lanes without a source", "gfx900", 2, "v_mov_b32 v1, 7; s_nop 0; v_mov_b32_dpp v1, v0 row_shr:1"],
  [
    "unless bound_ctrl writes them",
    "gfx900",
    1,
    "v_mov_b32 v1, 7; s_nop 0; v_mov_b32_dpp v1, v0 row_shr:1 bound_ctrl:1",
  ],
  [
    "DPP with fi reads inactive lanes",
    "gfx1030",
    3,
    "v_mov_b32 v1, 0; v_mov_b32 v2, 4; s_mov_b32 s22, exec_lo; v_cmpx_gt_u32 9, v0; s_nop 0; v_mov_b32 v2, 6; v_mov_b32_dpp v1, v2 row_shl:4 bound_ctrl:1 fi:1; s_mov_b32 exec_lo, s22",
  ],
  ["a 16-bit write keeps the other half", "gfx1030", 2, "v_mov_b32 v1, -1; s_nop 0; v_cvt_f16_u16 v1, v0"],
  [
    "which is dead if nothing reads it",
    "gfx1030",
    1,
    "v_mov_b32 v2, -1; s_nop 0; v_cvt_f16_u16 v2, v0; v_cvt_f32_f16 v1, v2",
  ],
  [
    "writes to both halves kill",
    "gfx900",
    1,
    "v_mov_b32 v1, -1; s_nop 0; v_mov_b32_sdwa v1, v0 dst_sel:WORD_0 dst_unused:UNUSED_PRESERVE; v_mov_b32_sdwa v1, v0 dst_sel:WORD_1 dst_unused:UNUSED_PRESERVE",
  ],
  [
    "an index may select a later register",
    "gfx1030",
    3,
    "v_mov_b32 v2, 5; v_mov_b32 v3, 6; s_mov_b32 m0, 1; s_nop 0; v_movrels_b32 v1, v2",
  ],
  [
    "a callee reads its argument and kills its result",
    "gfx900",
    2,
    `v_mov_b32 v1, 1; v_mov_b32 v2, 2; v_mov_b32 v3, 3; s_nop 0; ${CALL}`,
    "v_add_u32 v1, v2, v2; s_setpc_b64 s[30:31]",
  ],
])("%s", async (_, target, expectedCount, body, callee = "") => {
  const manifest = createManifest(target, body, callee);
  const [object] = await analyzeKernels(manifest, { listing: true, check: false });
  expect(object!.kernels[0]!.listing!.find(({ text }) => text === "s_nop 0")!.liveVgprs).toBe(expectedCount);

  const kernel = await loadKernel(manifest, { check: false });
  const [expected, actual] = [new Uint32Array(48), new Uint32Array(48)];
  await dispatchKernel(kernel, { args: [expected], grid: 48, workgroupSize: 48 });
  await runWithoutDeadRegisters(kernel, { args: [actual], grid: 48, workgroupSize: 48 });
  expect(actual).toEqual(expected);
});
