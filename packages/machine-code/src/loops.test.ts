import { expect, test } from "vitest";
import { buildMachineFunction, findLoops } from "./index.ts";
import { assembleCodeRange } from "./testing/code-range.ts";

test.each([
  ["no loop", "s_cbranch_scc0 a; s_nop 0; a:; s_endpgm", []],
  ["a backward branch outside any cycle", "s_branch b; a:; s_endpgm; b:; s_branch a", []],
  ["a loop at the entry", "a:; s_cbranch_scc0 a; s_endpgm", ["0 at depth 1"]],
  ["two latches of one loop", "a:; s_cbranch_scc0 a; s_cbranch_vccz a; s_endpgm", ["0 at depth 1"]],
  ["a header after its latch", "s_branch b; a:; s_nop 0; b:; s_cbranch_scc0 a; s_endpgm", ["8 at depth 1"]],
  ["a cycle with two entries", "s_cbranch_scc0 b; a:; s_nop 0; b:; s_cbranch_vccz a; s_endpgm", []],
  [
    "siblings in a loop",
    "a:; s_nop 0; b:; s_cbranch_scc0 b; c:; s_cbranch_scc0 c; s_cbranch_vccz a; d:; s_branch d",
    ["0 at depth 1", "4 at depth 2", "8 at depth 2", "16 at depth 1"],
  ],
])("finds %s", async (_, source, expected) => {
  const { loops } = findLoops(buildMachineFunction(await assembleCodeRange("gfx900", source)));
  expect(loops.map(({ header, depth }) => `${header.offset} at depth ${depth}`)).toEqual(expected);
});
