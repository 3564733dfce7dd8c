import { expect, test } from "vitest";
import { loadInstructionSet } from "../index.ts";

test.each([
  ["v_add_f32 v1, 0x1234, v3", "v_add_f32_e32 v#, 0x#, v#"],
  ["s_load_dwordx2 s[4:5], s[6:7], 0x10", "s_load_dwordx2 s[#], s[6:7], 0x10"],
  // The literal of a 16-bit source cannot be any word, and two scalar sources share the constant bus.
  ["v_fma_mix_f32 v1, 0x1234, v2, v3", "v_fma_mix_f32 v#, 0x1234, v#, v#"],
  ["v_fma_f32 v1, s2, s2, s3", "v_fma_f32 v#, s2, s2, s3"],
  ["s_branch 5", "s_branch "],
])("the template of %s is %j", async (line, expectedText) => {
  const isa = await loadInstructionSet("gfx1030");
  const { words } = isa.encode(line);
  expect(isa.decode(words, 0)!.createTemplate(words, 0).pieces.join("#")).toBe(expectedText);
});
