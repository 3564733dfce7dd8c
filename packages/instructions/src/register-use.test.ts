import { expect, test } from "vitest";
import { loadInstructionSet, RegisterUse } from "./index.ts";

async function countRegisters(...lines: string[]) {
  const isa = await loadInstructionSet("gfx90a");
  const registerUse = new RegisterUse();
  for (const line of lines) registerUse.add(isa.decode(isa.encode(line).words, 0)!);
  return registerUse;
}

test("each count is one more than the highest register, and VCC counts when it is implicit", async () => {
  const registerUse = await countRegisters("v_cmp_eq_u64 vcc, s[8:9], v[4:5]", "v_accvgpr_read_b32 v0, a2");
  expect(registerUse).toEqual({
    vgprs: 6,
    agprs: 3,
    sgprs: 10,
    usesVcc: true,
    usesFlatScratch: false,
    isIndexed: false,
  });
});

test("merging takes the maximum of each count and the union of the flags", async () => {
  const registerUse = await countRegisters("v_mov_b32 v7, s1");
  registerUse.merge(await countRegisters("s_movrels_b32 flat_scratch_lo, s20"));
  expect(registerUse).toMatchObject({ vgprs: 8, sgprs: 21, usesVcc: false, usesFlatScratch: true, isIndexed: true });
});
