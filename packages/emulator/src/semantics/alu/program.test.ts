// Compares the generated lane loops with a direct evaluation of their expressions.

import { Register } from "@hsaco/instructions";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import type { Wave } from "../wave.ts";
import { buildProgram } from "./arithmetic.ts";
import type { Expression } from "./expression.ts";
import { compileVectorProgram, type Program } from "./program.ts";
import { AluTester } from "./testing/alu-tester.ts";

function evaluateExpression(expression: Expression, wave: Wave, lane: number): unknown {
  if (typeof expression === "number") return expression;
  switch (expression.kind) {
    case "parameter":
    case "binding":
      return expression.value;
    case "scalar":
      return wave.words[expression.register];
    case "vector":
      return wave.words[expression.register * wave.laneCount + lane];
    case "reader":
      return expression.read(wave);
    case "lane":
      return lane;
    case "select":
      return evaluateExpression(
        expression.args[evaluateExpression(expression.args[0], wave, lane) ? 1 : 2],
        wave,
        lane,
      );
    case "call":
      return (expression.callee as (...args: unknown[]) => unknown)(
        ...expression.args.map((argument) => evaluateExpression(argument, wave, lane)),
      );
  }
}

/** Returns the words of `wave` after `program`, without changing `wave`. */
function interpretProgram({ stores, laneMask }: Program, wave: Wave): Int32Array {
  const words = wave.words.slice();
  for (const register of laneMask?.registers ?? []) words.fill(0, register, register + wave.laneCount / 32);
  for (let lane = 0; lane < wave.laneCount; lane++) {
    if (!wave.isLaneActive(lane)) continue;
    for (const { register, value } of stores)
      words[register * wave.laneCount + lane] = Number(evaluateExpression(value, wave, lane));
    for (const register of laneMask?.registers ?? [])
      words[register + (lane >> 5)]! |= Number(evaluateExpression(laneMask!.value, wave, lane)) << lane;
  }
  return words;
}

const SPECIAL_WORDS = [0, 1, 0x80000000, 0x7f800000, 0xff800001, 0x7ff00000, 0x7c017e00, 0x3f800000, -1];

test.each<[32 | 64, string]>([
  [64, "v_fma_f32 v0, -v0, s1, |v2| clamp"],
  [64, "v_med3_f32 v0, v1, v2, src_scc"],
  [64, "v_add_co_ci_u32 v0, s[0:1], s0, v1, s[0:1]"],
  [64, "v_cmpx_class_f32 v0, v1"],
  [64, "v_div_scale_f64 v[0:1], vcc, v[1:2], v[1:2], v[3:4]"],
  [32, "v_pk_max_f16 v0, v0, 0x12345678 op_sel:[1,0]"],
  [32, "v_dual_fmac_f32 v0, v1, v2 :: v_dual_mul_f32 v1, v0, v3"],
])("wave%i: %s", async (laneCount, statement) => {
  const tester = await AluTester.create("gfx1100", laneCount);
  const random = new Random(TEST_SEED);
  const generateWord = () => (random.nextBoolean(0.3) ? random.pick(SPECIAL_WORDS) : random.nextUint32());
  for (const mode of [0, 0x3f0, 0x1f5]) {
    const program = buildProgram(tester.decode(statement), { ...tester.target, mode });
    for (const name of ["exec_lo", "exec_hi", "s0", "s1"]) tester.set({ [name]: random.nextUint32() });
    for (let index = 0; index < 5; index++) tester.set({ [`v${index}`]: generateWord });
    const end = (Register.vgpr0 + 5) * laneCount;
    const expected = interpretProgram(program, tester.wave).subarray(0, end);
    compileVectorProgram(program, laneCount)(tester.wave);
    expect(expected.findIndex((word, index) => word !== tester.wave.words[index])).toBe(-1);
  }
});
