import { expect, test } from "vitest";
import { formatRegisters, type InstructionDesc } from "@hsaco/instructions";
import { buildMachineFunction } from "./build-function.ts";
import type { InstructionList } from "./instruction-list.ts";
import { AccessFlag, getFirstRegister, getOperandIndex, getRegisterCount } from "./register-access.ts";
import { SummaryCache } from "./summary-cache.ts";
import { assembleCodeRange } from "./testing/code-range.ts";

function formatAccesses(list: InstructionList, index: number): string {
  const accesses = list.accesses.subarray(list.getAccessStart(index), list.getAccessEnd(index));
  return Array.from(accesses, (access) => {
    const flagNames = (["use", "def", "partialWrite"] as const).filter((name) => access & AccessFlag[name]);
    const role = access & AccessFlag.implicit ? "implicit" : list.getDesc(index).operands[getOperandIndex(access)].role;
    return [formatRegisters(getFirstRegister(access), getRegisterCount(access)), role, ...flagNames].join(" ");
  }).join(", ");
}

test.each([
  ["s_addc_u32 s0, s1, 5", "s0 result def, s1 source use, scc implicit use, scc implicit def"],
  ["v_writelane_b32 v1, s2, 3", "v1 result def partialWrite, s2 source use"],
  ["v_cmp_eq_u32 vcc, v0, v1", "v0 source use, v1 source use, exec implicit use, vcc implicit def"],
  ["global_store_dwordx2 v[0:1], v[2:3], off", "v[0:1] address use, v[2:3] data use, exec implicit use"],
  ["v_mov_b32 v0, src_lds_direct", "v0 result def, src_lds_direct source use, m0 implicit use, exec implicit use"],
])("lists the register accesses of %s", async (source, expected) => {
  const { instructionList } = buildMachineFunction(await assembleCodeRange("gfx900", source));
  expect(formatAccesses(instructionList, 0)).toBe(expected);
});

test("blocks are ranges of the list, also where they overlap", async () => {
  const source = "s_cbranch_scc0 1; v_mov_b32 v0, 0xbf800005; s_nop 7; s_endpgm";
  const { instructionList, blocks } = buildMachineFunction(await assembleCodeRange("gfx900", source));
  expect(blocks.map(({ startIndex, endIndex }) => `${startIndex}-${endIndex}`)).toEqual(["0-1", "1-2", "2-3", "3-5"]);
  expect([0, 4, 8, 12, 16, 20].map((offset) => instructionList.findIndex(offset))).toEqual([0, 1, 2, 3, 4, -1]);
  expect([instructionList.getImmediate(2), instructionList.getImmediate(3)]).toEqual([5, 7]);
});

test("mapDescs maps each description once for the functions that share a cache", async () => {
  const summaryCache = new SummaryCache();
  const mappedMnemonics: string[] = [];
  const mapper = ({ mnemonic }: InstructionDesc): number => mappedMnemonics.push(mnemonic);
  const range = await assembleCodeRange("gfx900", "s_nop 0; s_nop 1; s_endpgm; v_nop; s_endpgm");
  buildMachineFunction({ ...range, summaryCache }).instructionList.mapDescs(mapper, undefined);
  const { instructionList } = buildMachineFunction({ ...range, entryOffset: 12, summaryCache });
  expect(instructionList.mapDescs(mapper, undefined)[instructionList.getDescIndex(0)]).toBe(3);
  expect(mappedMnemonics).toEqual(["s_nop", "s_endpgm", "v_nop"]);
});
