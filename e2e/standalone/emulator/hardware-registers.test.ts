import { expect, test } from "vitest";
import { runAssembly } from "./run-assembly.ts";

const STORE_S10 = "v_mov_b32 v2, s10\nglobal_store_dword v1, v2, s[20:21]";

test.each([
  ["gfx950", "HW_REG_HW_ID", 64, [0, 0x10, 0x20, 0x30, 1]],
  ["gfx950", "HW_REG_XCC_ID", 64, [0, 0, 0, 0, 0]],
  ["gfx1100", "HW_REG_HW_ID1", 32, [0, 0x100, 0x200, 0x300, 1]],
])("on %s, each wave reads its %s", async (target, name, laneCount, expected) => {
  const output = new Uint32Array(expected.length * laneCount).fill(7);
  await runAssembly(target, `s_getreg_b32 s10, hwreg(${name})\n${STORE_S10}`, { output }, { grid: output.length });
  expect(expected.map((_, wave) => output[wave * laneCount])).toEqual(expected);
});

test.each([
  ["gfx1030", "HW_REG_SHADER_CYCLES"],
  ["gfx1200", "HW_REG_SHADER_CYCLES_LO"],
])("on %s, %s advances", async (target, name) => {
  const output = new Int32Array(32);
  const body = `s_getreg_b32 s11, hwreg(${name})\ns_getreg_b32 s10, hwreg(${name})\ns_sub_u32 s10, s10, s11\n${STORE_S10}`;
  await runAssembly(target, body, { output });
  expect(output[0]).toBeGreaterThan(0);
});
