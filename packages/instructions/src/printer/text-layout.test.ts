import { expect, test } from "vitest";
import { loadInstructionSet } from "../index.ts";

const isa = await loadInstructionSet("gfx900");
const decodeLine = (line: string) => isa.decode(isa.encode(line).words, 0)!;

test.each([
  ["s_cbranch_scc1 4", ".L1", "s_cbranch_scc1 .L1"],
  ["s_add_u32 s4, 1, 0x1234", "table@rel32@lo+4", "s_add_u32 s4, 1, table@rel32@lo+4"],
  ["s_setreg_imm32_b32 hwreg(HW_REG_MODE), 0x1234", "mode", "s_setreg_imm32_b32 hwreg(HW_REG_MODE), mode"],
])("an expression replaces the branch offset or the literal of %s", (line, expression, expectedText) => {
  expect(decodeLine(line).formatWithExpression(expression)).toBe(expectedText);
});

test("a literal with the bits of an inline constant is printed inside lit()", () => {
  const [firstWord] = isa.encode("v_mov_b32 v1, 0x12345").words;
  const texts = [0x12345, 64, 0x3f800000, 65].map(
    (literal) => isa.decode(Uint32Array.of(firstWord!, literal), 0)!.text,
  );
  expect(texts.map((text) => text.split(", ")[1])).toEqual(["0x12345", "lit(0x40)", "lit(0x3f800000)", "0x41"]);
});
