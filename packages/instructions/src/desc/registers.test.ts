import { expect, test } from "vitest";
import { formatRegisters, getRegisterFile, Register, RegisterSet } from "./index.ts";

test.each([
  [Register.sgpr0 + 4, 2, "s[4:5]", "sgpr"],
  [Register.ttmp0 + 9, 1, "ttmp9", "ttmp"],
  [Register.vccLo, 2, "vcc", "vcc"],
  [Register.vccLo, 1, "vcc_lo", "vcc"],
  [Register.execHi, 1, "exec_hi", "exec"],
  [Register.privateBase, 1, "src_private_base", "source"],
  [Register.vgpr0 + 255, 1, "v255", "vgpr"],
  [Register.agpr0, 4, "a[0:3]", "agpr"],
])("register %i with count %i is %s", (register, count, expectedText, expectedFile) => {
  expect([formatRegisters(register, count), getRegisterFile(register)]).toEqual([expectedText, expectedFile]);
});

test("a register set is sorted and has no duplicates", () => {
  const set = new RegisterSet([Register.scc, 5, 5]).union(new RegisterSet([Register.vgpr0, Register.scc]));
  expect([String(set), set.size]).toEqual(["s5 scc v0", 3]);
  expect([set.has(5), set.has(4), set.overlaps(2, 4), set.overlaps(2, 3)]).toEqual([true, false, true, false]);
});

test.each([-1, 0.5, 1568])("rejects the register ID %d", (register) => {
  expect(() => new RegisterSet([register])).toThrow(`register ID ${register} is not an integer from 0 to 1567`);
});
