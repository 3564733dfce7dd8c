import { assembleCodeRange } from "./testing/code-range.ts";
import { expect, test } from "vitest";
import { buildMachineFunction, type MachineFunction } from "./index.ts";

/** LLVM's sequence for the address of `symbol` in s[4:5]. */
const computeAddress = (symbol: string, kind = "rel32"): string =>
  `s_getpc_b64 s[4:5]; s_add_u32 s4, s4, ${symbol}@${kind}_lo+4; s_addc_u32 s5, s5, ${symbol}@${kind}_hi+12`;

const CALL = "s_swappc_b64 s[30:31], s[4:5]";
const SPILL = "v_writelane_b32 v1, s4, 0; v_writelane_b32 v1, s5, 1; s_mov_b64 s[4:5], 0";
const RELOAD = "v_readlane_b32 s4, v1, 0; v_readlane_b32 s5, v1, 1";

/** Each call site as its targets, with `?` for an unknown one. */
function formatCallSites({ callSites }: MachineFunction): string[] {
  return callSites.map(({ isTailCall, targets, hasUnknownTarget }) => {
    const names = targets.map(({ base, offset }) => `${typeof base === "string" ? base : base.name}+${offset}`);
    return [...(isTailCall ? ["tail"] : []), ...names.sort(), ...(hasUnknownTarget ? ["?"] : [])].join(" ");
  });
}

test.each([
  ["a relocated address", `${computeAddress("f")}; ${CALL}`, ["f+0"]],
  ["a linked address", `s_getpc_b64 s[4:5]; s_add_u32 s4, s4, -260; s_addc_u32 s5, s5, -1; ${CALL}`, [".text+-256"]],
  ["a tail call", `${computeAddress("f")}; s_setpc_b64 s[4:5]`, ["tail f+0"]],
  ["direct calls", "s_call_b64 s[30:31], f; s_call_b64 s[30:31], 9; s_branch g", ["f+0", ".text+44", "tail g+0"]],
  ["a copy", `${computeAddress("f")}; s_mov_b64 s[8:9], s[4:5]; s_swappc_b64 s[30:31], s[8:9]`, ["f+0"]],
  ["a GOT load", `${computeAddress("f", "gotpcrel32")}; s_load_dwordx2 s[4:5], s[4:5], 0; ${CALL}`, ["f+0"]],
  ["a GOT entry that is not loaded", `${computeAddress("f", "gotpcrel32")}; ${CALL}`, ["?"]],
  ["a load from a table", `${computeAddress("table")}; s_load_dwordx2 s[4:5], s[4:5], 0; ${CALL}`, ["?"]],
  ["absolute relocations", `s_mov_b32 s4, f@abs32_lo; s_mov_b32 s5, f@abs32_hi; ${CALL}`, ["f+0"]],
  ["an overwritten high half", `${computeAddress("f")}; s_mov_b32 s5, 0; ${CALL}`, ["?"]],
  [
    "an address in VGPR lanes",
    `${computeAddress("f")}; ${SPILL}; v_writelane_b32 v1, s9, 2; ${RELOAD}; ${CALL}`,
    ["f+0"],
  ],
  ["an overwritten lane", `${computeAddress("f")}; ${SPILL}; v_writelane_b32 v1, s9, 1; ${RELOAD}; ${CALL}`, ["?"]],
  ["an overwritten VGPR", `${computeAddress("f")}; ${SPILL}; v_mov_b32 v1, 0; ${RELOAD}; ${CALL}`, ["?"]],
  [
    "a select",
    `${computeAddress("f")}; s_mov_b64 s[8:9], s[4:5]; ${computeAddress("g")}; s_cselect_b64 s[4:5], s[4:5], s[8:9]; ${CALL}`,
    ["f+0 g+0"],
  ],
  ["a select of another value", `${computeAddress("f")}; s_cselect_b64 s[4:5], s[4:5], 0; ${CALL}`, ["f+0 ?"]],
  ["an argument", CALL, ["?"]],
  ["a call in a loop", `${computeAddress("f")}; loop:; ${CALL}; s_cbranch_scc0 loop`, ["f+0"]],
  ["two paths", `${computeAddress("f")}; s_cbranch_scc0 call; ${computeAddress("g")}; call:; ${CALL}`, ["f+0 g+0"]],
  ["a path without an address", `s_cbranch_scc0 call; ${computeAddress("f")}; call:; ${CALL}`, ["f+0 ?"]],
  [
    "an address that a loop changes",
    `${computeAddress("f")}; loop:; ${CALL}; s_add_u32 s4, s4, 64; s_cbranch_scc0 loop`,
    ["f+0 ?"],
  ],
  [
    "a tail call on one of two paths",
    `s_cbranch_scc0 jump; s_nop 0; s_branch last; jump:; ${computeAddress("f")}; last:; s_setpc_b64 s[4:5]`,
    ["tail f+0 ?"],
  ],
])("call targets of %s", async (_, source, expected) => {
  const graph = buildMachineFunction(await assembleCodeRange("gfx900", `${source}; s_endpgm`));
  expect(formatCallSites(graph)).toEqual(expected);
});

test.each([
  [
    "gfx1200",
    `s_getpc_b64 s[4:5]; s_sext_i32_i16 s5, s5; s_add_co_u32 s4, s4, f@rel32_lo+8
     s_add_co_ci_u32 s5, s5, f@rel32_hi+16; ${CALL}`,
  ],
  ["gfx1250", "s_get_pc_i64 s[4:5]; s_add_nc_u64 s[4:5], s[4:5], f@rel64+4; s_swap_pc_i64 s[30:31], s[4:5]"],
])("LLVM's call sequence for %s", async (processor, source) => {
  expect(formatCallSites(buildMachineFunction(await assembleCodeRange(processor, source)))).toEqual(["f+0"]);
});

test.each([
  ["gfx900", "s_getpc_b64 s[4:5]; s_add_u32 s4, s4, 16; s_addc_u32 s5, s5, 0; s_setpc_b64 s[4:5]", 20],
  ["gfx1250", "s_add_pc_i64 4", 8],
])("a long branch on %s is an edge", async (processor, jump, targetOffset) => {
  const graph = buildMachineFunction(await assembleCodeRange(processor, `${jump}; .long 0xffffffff; s_endpgm`));
  expect(graph.blocks[0]!.successors.map(({ offset }) => offset)).toEqual([targetOffset]);
  expect([graph.hasUnknownEdges, graph.callSites]).toEqual([false, []]);
});

test("a long branch whose target depends on the path has unknown edges", async () => {
  const source = `s_getpc_b64 s[4:5]; s_add_u32 s4, s4, 20; s_addc_u32 s5, s5, 0; s_cbranch_scc0 jump
    s_mov_b32 s4, s9; jump:; s_setpc_b64 s[4:5]; s_endpgm`;
  expect(buildMachineFunction(await assembleCodeRange("gfx900", source)).hasUnknownEdges).toBe(true);
});
