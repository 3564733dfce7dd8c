import { assembleCodeRange } from "./testing/code-range.ts";
import { expect, test } from "vitest";
import { decodeInstruction, findPcRelativeAddresses, type PcRelativeAddress } from "./index.ts";

async function findAddresses(source: string, processor = "gfx900"): Promise<PcRelativeAddress[]> {
  const range = await assembleCodeRange(processor, source);
  return findPcRelativeAddresses((offset) => decodeInstruction(range, offset), 0);
}

/** Each address as its target, followed by `PART@INSTRUCTION*SIGN+BIAS` for each literal. */
function formatAddress({ targetOffset, literals }: PcRelativeAddress): string {
  const parts = literals.map(
    ({ part, instructionOffset, sign, bias }) => `${part}@${instructionOffset}*${sign}+${bias}`,
  );
  return [targetOffset, ...parts].join(" ");
}

test.each([
  ["two literals", "s_add_u32 s4, s4, 1000; s_addc_u32 s5, s5, 100", [`${100 * 2 ** 32 + 1004} low@4*1+0 high@12*1+0`]],
  ["a negative distance", "s_add_u32 s4, s4, -1000; s_addc_u32 s5, s5, -1", ["-996 lowOnly@4*1+0"]],
  ["a subtraction", "s_sub_u32 s4, s4, 1000; s_subb_u32 s5, s5, 0", ["-996 lowOnly@4*-1+0"]],
  ["commuted operands", "s_add_u32 s4, 1000, s4; s_addc_u32 s5, 0, s5", ["1004 lowOnly@4*1+0"]],
  ["inline constants", "s_add_u32 s4, s4, 12; s_addc_u32 s5, s5, 0", ["16"]],
  ["a moved constant", "s_mov_b32 s9, 1000; s_add_u32 s4, s4, s9; s_addc_u32 s5, s5, 0", ["1004 lowOnly@4*1+0"]],
  ["a biased constant", "s_add_i32 s9, 1000, 4; s_add_u32 s4, s4, s9; s_addc_u32 s5, s5, 0", ["1008 lowOnly@4*1+-4"]],
  [
    "a jump in either direction",
    `s_add_i32 s9, -1000, 4; s_cmp_ge_i32 s9, 0; s_cbranch_scc1 4; s_abs_i32 s9, s9
     s_sub_u32 s4, s4, s9; s_subb_u32 s5, s5, 0`,
    ["-992 lowOnly@4*1+-4"],
  ],
  [
    "two uses of one program counter",
    "s_add_u32 s6, s4, 1000; s_addc_u32 s7, s5, 0; s_add_u32 s8, s4, 2000; s_addc_u32 s9, s5, 0",
    ["1004 lowOnly@4*1+0", "2004 lowOnly@16*1+0"],
  ],
  ["a run-time distance", "s_add_u32 s4, s4, s9; s_addc_u32 s5, s5, 0", []],
  ["an overwritten constant", "s_mov_b32 s9, 1000; s_not_b32 s9, s9; s_add_u32 s4, s4, s9; s_addc_u32 s5, s5, 0", []],
  ["an overwritten low half", "s_mov_b32 s4, 0; s_add_u32 s4, s4, 1000; s_addc_u32 s5, s5, 0", []],
  ["an overwritten high half", "s_add_u32 s4, s4, 1000; s_mov_b32 s5, 0; s_addc_u32 s5, s5, 0", []],
  ["a branch in between", "s_branch 0; s_add_u32 s4, s4, 1000; s_addc_u32 s5, s5, 0", []],
  ["an addition with a borrow", "s_add_u32 s4, s4, 1000; s_subb_u32 s5, s5, 0", []],
])("s_getpc_b64 with %s", async (_, source, expected) => {
  expect((await findAddresses(`s_getpc_b64 s[4:5]; ${source}`)).map(formatAddress)).toEqual(expected);
});

test("a 64-bit addition has one whole literal", async () => {
  expect(await findAddresses("s_get_pc_i64 s[4:5]; s_add_nc_u64 s[6:7], s[4:5], -1000", "gfx1250")).toEqual([
    {
      pcOffset: 4,
      targetOffset: -996,
      literals: [{ instructionOffset: 4, size: 8, part: "whole", sign: 1, bias: 0 }],
      definitionOffset: 4,
      registers: [6, 7],
    },
  ]);
});

test("s_add_pc_i64 counts from its own end", async () => {
  expect((await findAddresses("s_add_pc_i64 1000", "gfx1250")).map(formatAddress)).toEqual(["1008 whole@0*1+0"]);
});

test("rejects an instruction that does not read the program counter", async () => {
  await expect(findAddresses("s_nop 0")).rejects.toThrow("readerOffset 0 does not read the program counter");
});
