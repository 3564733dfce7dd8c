import { describe, expect, test } from "vitest";
import type { Pass } from "@hsaco/core";
import { build } from "@hsaco/preset";
import { runCli } from "@hsaco/testing/cli";
import {
  captureError,
  createManifest,
  type ManifestOverrides,
  POINTER_ARGUMENT,
  readExample,
} from "./manifest-asm/samples.ts";

describe("ABI symbols", () => {
  const PRELOADS = {
    args: [
      { ...POINTER_ARGUMENT, preload: true },
      { name: "c", type: "char", preload: true },
      { type: "char", preload: true },
    ],
  };
  const ODD_NAMES = {
    args: ["v0", "s", "exec", "offset", "s_nop", "kernarg_ptr", "a b"].map((name) => ({ name, type: "int" })),
  };
  const ALL_IDS: ManifestOverrides = { uses: ["workgroup-id-y", "workgroup-id-z", "workitem-id-z"] };

  // The registers and offsets are those of AMDGPUUsage.
  test.each<[string, string, string, ManifestOverrides?]>([
    ["gfx942", "s_load_dword s9, kernarg_ptr, arg.p", "s_load_dword s9, s[0:1], 0"],
    ["gfx900", "s_load_dword s9, s[kernarg_ptr:kernarg_ptr+1], 0", "s_load_dword s9, s[4:5], 0"],
    ["gfx900", "s_load_dword s9, kernarg_segment_ptr, 0", "s_load_dword s9, s[6:7], 0", { uses: ["dispatch-ptr"] }],
    ["gfx900", ".set k, kernarg_ptr\ns_mov_b32 s9, s[k + 1]", "s_mov_b32 s9, s5"],
    ["gfx900", "s_mov_b32 s[first_free_sgpr], workgroup_id_x", "s_mov_b32 s7, s6"],
    [
      "gfx900",
      "s_mov_b32 s[first_free_sgpr], private_segment_wavefront_offset",
      "s_mov_b32 s8, s7",
      { resources: { scratch: 4 } },
    ],
    ["gfx900", "v_add_f32 v[first_free_vgpr], -|workitem_id_y|, v[workitem_id_z]", "v_add_f32 v3, -|v1|, v2", ALL_IDS],
    [
      "gfx1100",
      "s_mov_b32 s20, workgroup_id_x\ns_mov_b32 s21, wavefront_size",
      "s_mov_b32 s20, s15\ns_mov_b32 s21, 32",
    ],
    ["gfx1200", "s_add_co_u32 s2, workgroup_id_x, s[workgroup_id_x]", "s_add_co_u32 s2, ttmp9, ttmp9"],
    [
      "gfx1200",
      ".unpack s2, workgroup_id_y\n.unpack v1, workgroup_id_z",
      "s_bfe_u32 s2, ttmp7, 0x100000\nv_bfe_u32 v1, ttmp7, 16, 16",
      ALL_IDS,
    ],
    [
      "gfx900",
      ".unpack s20, workgroup_id_y\n.unpack v[2 + 2], workitem_id_y",
      "s_mov_b32 s20, s7\nv_mov_b32 v4, v1",
      ALL_IDS,
    ],
    [
      "gfx942",
      ".unpack v1, workitem_id_z\nv_and_b32 v2, 1023, workitem_id_x",
      "v_bfe_u32 v1, v0, 20, 10\nv_and_b32 v2, 1023, v0",
      ALL_IDS,
    ],
    [
      "gfx942",
      "v_bfe_u32 v1, workitem_id_y, workitem_id_y.shift, workitem_id_y.width",
      "v_bfe_u32 v1, v0, 10, 10",
      ALL_IDS,
    ],
    [
      "gfx942",
      "global_load_dword v1, v0, preload.p\n.unpack s9, preload.2",
      "global_load_dword v1, v0, s[2:3]\ns_bfe_u32 s9, s4, 0x80008",
      PRELOADS,
    ],
    [
      "gfx942",
      "s_load_dword s9, kernarg_ptr, hidden_group_size_x\n.long implicitarg_offset + 0xbf800000",
      "s_load_dword s9, s[0:1], 20\ns_nop 8",
      { uses: ["implicitarg-ptr"] },
    ],
    ["gfx942", ".ifdef workgroup_id_y\ns_nop 1\n.endif\n.ifdef workgroup_id_x\ns_nop 2\n.endif", "s_nop 2"],
    ["gfx942", "v_and_or_b32 v1, workitem_id_x, 63, 0", "v_and_or_b32 v1, v0, 63, 0", ALL_IDS],
    [
      "gfx942",
      's_load_dword s9, s[0:1], "arg.α"\ns_load_dword s9, s[0:1], "arg.β"\n\n\n',
      "s_load_dword s9, s[0:1], 0x8\ns_load_dword s9, s[0:1], 0xc",
      { args: [POINTER_ARGUMENT, { name: "α", type: "float" }, { name: "β", type: "float" }] },
    ],
    [
      "gfx1010",
      "s_cbranch_execz 1f\n.rept 63\nv_nop\n.endr\n1:",
      "s_cbranch_execz 0x40\ns_nop 0\n.rept 63\nv_nop\n.endr",
    ],
    ["gfx942", "s_branch hidden_loop\nhidden_loop:", "s_branch 0"],
    ["gfx1100", "v_add_f16 v1.l, workitem_id_x.l, v1.h", "v_add_f16 v1.l, v0.l, v1.h"],
    ["gfx942", ".set workgroup_id_y, 3\ns_mov_b32 s9, workgroup_id_y", "s_mov_b32 s9, 3"],
    [
      "gfx942",
      `.irp name, v0, s, exec, offset, s_nop, kernarg_ptr\nglobal_load_dword v1, v0, kernarg_ptr offset:arg.\\name\n.endr\ns_mov_b32 s9, "arg.a b"`,
      `${[0, 4, 8, 12, 16, 20].map((offset) => `global_load_dword v1, v0, s[0:1] offset:${offset}`).join("\n")}\ns_mov_b32 s9, 24`,
      ODD_NAMES,
    ],
  ])("on %s, %j assembles as %j", async (target, symbolicAsm, numericAsm, overrides) => {
    expect(await build(createManifest(target, symbolicAsm, overrides))).toEqual(
      await build(createManifest(target, numericAsm, overrides)),
    );
  });

  test.each<[string, string, string, ManifestOverrides?]>([
    ["gfx942", "s_mov_b32 s9, workgroup_id_y", `1:15: error: "k" has no workgroup_id_y: add workgroup-id-y to "uses"`],
    ["gfx942", "s_mov_b32 s9, s[dispatch_ptr]", `"k" has no dispatch_ptr: add dispatch-ptr to "uses"`],
    ["gfx942", ".set id, workgroup_id_z\ns_mov_b32 s9, id", `add workgroup-id-z to "uses"`],
    ["gfx942", ".unpack v1, workitem_id_y", `1:13: error: "k" has no workitem_id_y: add workitem-id-y to "uses"`],
    [
      "gfx942",
      "v_mov_b32 v1, workitem_id_y",
      "always 0",
      { uses: ["workitem-id-y"], requiredWorkgroupSize: [64, 1, 1] },
    ],
    ["gfx942", "s_load_dword s9, kernarg_ptr, hidden_block_count_x", `add implicitarg-ptr to "uses"`],
    ["gfx942", "s_load_dword s9, kernarg_ptr, hidden_heap_v1", `add heap-ptr to "uses"`, { uses: ["implicitarg-ptr"] }],
    ["gfx942", "s_mov_b32 s9, hidden_block_count_x", "version 4 has no such", { topLevel: { codeObjectVersion: 4 } }],
    ["gfx942", "s_load_dword s9, kernarg_ptr, 0", "has no arguments", { args: [] }],
    ["gfx942", "s_load_dword s9, kernarg_ptr, arg.pp", `unknown argument "pp"; did you mean "p"?`],
    ["gfx942", "s_load_dword s9, kernarg_ptr, p", `"p" is an argument: arg.p is its offset`],
    ["gfx942", "s_mov_b32 s9, p", `1:15: error: "p" is an argument: arg.p is its offset`],
    ["gfx942", "s_mov_b32 s9, workgroup_idx", `unknown symbol "workgroup_idx"; did you mean "workgroup_id_x"?`],
    ["gfx942", "s_load_dword s9, kernarg_pointer, 0", `did you mean "kernarg_ptr"?`],
    ["gfx942", "s_mov_b64 s[8:9], preload.p", `"preload: true"`],
    ["gfx900", "s_mov_b32 s9, private_segment_wavefront_offset", `declare "scratch" in "resources"`],
    ["gfx942", "v_mov_b32 v1, workitem_id_x", `only bits 0 to 9 of v0; extract it with ".unpack`, ALL_IDS],
    ["gfx942", "v_lshrrev_b32 v1, 6, workitem_id_x", "only bits 0 to 9", ALL_IDS],
    ["gfx942", "v_and_b32 v1, 1023, workitem_id_y", "only bits 10 to 19", ALL_IDS],
    ["gfx942", ".unpack s9, workitem_id_x", "needs a VGPR"],
    ["gfx942", "s_mov_b32 s9, 1 + workgroup_id_x", "1:19: error: workgroup_id_x is a register"],
    ["gfx942", "s_mov_b32 s9, workgroup_id_x + 1", "1:30: error"],
    ["gfx942", "v_mov_b32 v1, v[workgroup_id_x]", "is in s2, so it cannot number a register of v[…]"],
    ["gfx1200", ".set id, workgroup_id_x\ns_mov_b32 s9, s[id]", "is in ttmp9, which is not a numbered SGPR"],
    ["gfx1200", "s_mov_b32 s9, s[workgroup_id_x + 0]", "is in ttmp9, which is not a numbered SGPR"],
    ["gfx942", ".set kernarg_ptr, 4", "already defined"],
  ])("on %s, %j is rejected: %s", async (target, asm, message, overrides) => {
    expect((await captureError(build(createManifest(target, asm, overrides)))).message).toContain(message);
  });

  test("an input that moves to a register which the code overwrites gets a warning", async () => {
    const asm =
      "s_load_dword s4, kernarg_ptr, arg.p\ns_waitcnt 0\ns_lshl_b32 workgroup_id_x, workgroup_id_x, 1\nv_mov_b32 v1, workgroup_id_x";
    const collectWarnings = async (overrides: ManifestOverrides) => {
      const warnings: string[] = [];
      await build(createManifest("gfx942", asm, overrides), {
        onWarning: ({ line, message }) => warnings.push(`${line}: ${message}`),
      });
      return warnings;
    };
    expect(await collectWarnings({})).toEqual([]);
    expect(await collectWarnings({ uses: ["dispatch-ptr"] })).toEqual([
      expect.stringMatching(/^3: workgroup_id_x arrives in s4, which "s_load_dword s4/),
    ]);
  });

  test.each([
    ["after a branch", "s_branch 1f\n1: s_mov_b32 s2, 0\nv_mov_b32 v1, workgroup_id_x", 1],
    ["in a later iteration", "1: v_mov_b32 v1, workgroup_id_x\ns_mov_b32 s2, 0\ns_cbranch_execz 1b", 1],
    ["only on another path", "s_cbranch_execz 1f\ns_mov_b32 s2, 0\ns_endpgm\n1: v_mov_b32 v1, workgroup_id_x", 0],
  ])("an input that is overwritten %s", async (_, asm, expectedCount) => {
    const rules: unknown[] = [];
    await build(createManifest("gfx942", asm), { onWarning: ({ rule }) => rules.push(rule) });
    expect(rules).toEqual(Array(expectedCount).fill("overwritten-input"));
  });

  test("abi lists the symbols even if the code has errors", () => {
    const input = readExample("saxpy").replace("arg.n", "arg.count");
    const { status, stdout, stderr } = runCli(["abi", "-", "--target", "gfx90a"], { input });
    expect(status).toBe(0);
    expect(stderr).toMatch(/warning: .*unknown argument "count"/);
    expect(stdout).toMatch(/^kernarg_ptr +s\[4:5\]$[^]*^arg\.n +20$/m);
  });

  test("a pass that changes the ABI after assembly is rejected", async () => {
    const pass: Pass = { kind: "pass", name: "p", run: ({ functions }) => void (functions[0]!.attributes = new Map()) };
    expect((await captureError(build(createManifest("gfx942", ""), { plugins: [pass] }))).message).toContain(
      "after it was assembled",
    );
  });
});
