// Random operands, against exact arithmetic on `bigint`.

import {
  decodeFloat,
  encodeFloat,
  encodeRationalAsFloat,
  FLOAT16,
  FLOAT32,
  FLOAT64,
  type FloatFormat,
} from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { AluTester, DEFAULT_MODE } from "./testing/alu-tester.ts";

type Operands = [bigint, bigint, bigint];

/** Compares v[0:1] with `computeExpected` in each lane, with the operands in v[2:3], v[4:5] and v[6:7]. */
function compareLanes(
  tester: AluTester,
  statements: string,
  width: number,
  generateOperands: () => Operands,
  computeExpected: (...operands: Operands) => bigint | undefined,
  roundCount = 10,
) {
  const step = tester.compile(statements);
  const mismatches: string[] = [];
  for (let round = 0; round < roundCount * TEST_SCALE; round++) {
    const lanes = Array.from({ length: tester.wave.laneCount }, generateOperands);
    for (let word = 0; word < 6; word++)
      tester.set({
        [`v${2 + word}`]: (lane) => Number(BigInt.asIntN(32, lanes[lane]![word >> 1]! >> BigInt(32 * (word & 1)))),
      });
    step(tester.wave);
    for (const [lane, operands] of lanes.entries()) {
      const actual = BigInt.asUintN(width, (BigInt(tester.get("v1", lane)) << 32n) | BigInt(tester.get("v0", lane)));
      const expected = BigInt.asUintN(width, computeExpected(...operands) ?? actual);
      if (actual !== expected)
        mismatches.push([...operands, actual, expected].map((bits) => bits.toString(16)).join(" "));
    }
  }
  expect(mismatches.slice(0, 5)).toEqual([]);
}

/** Many words have long runs of equal bits, which provoke carries and ties. */
function generateWord(random: Random): bigint {
  const word = random.nextUint32();
  const shift = random.nextInteger(0, 31);
  return BigInt(random.pick([word, word >>> shift, word << shift, ~(word >>> shift), 1 << shift, 0, -1]) >>> 0);
}

const generateDoubleWord = (random: Random): bigint => (generateWord(random) << 32n) | generateWord(random);

const u32 = (value: bigint): bigint => BigInt.asUintN(32, value);
const i32 = (value: bigint): bigint => BigInt.asIntN(32, value);
const i64 = (value: bigint): bigint => BigInt.asIntN(64, value);
const saturateI64 = (value: bigint): bigint =>
  value === i64(value) ? value : value < 0n ? 1n << 63n : (1n << 63n) - 1n;

test.each<[string, number, (...operands: Operands) => bigint]>([
  ["v_mul_hi_u32 v0, v2, v4", 32, (a, b) => (u32(a) * u32(b)) >> 32n],
  ["v_mul_hi_i32 v0, v2, v4", 32, (a, b) => (i32(a) * i32(b)) >> 32n],
  ["v_mad_i32_i24 v0, v2, v4, v6", 32, (a, b, c) => BigInt.asIntN(24, a) * BigInt.asIntN(24, b) + c],
  ["v_alignbit_b32 v0, v3, v2, v4", 32, (a, b) => a >> (b & 31n)],
  ["v_bcnt_u32_b32 v0, v2, v4", 32, (a, b) => BigInt(u32(a).toString(2).replaceAll("0", "").length) + b],
  ["v_mad_u64_u32 v[0:1], vcc, v2, v4, v[6:7]", 64, (a, b, c) => u32(a) * u32(b) + c],
  ["v_mad_i64_i32 v[0:1], vcc, v2, v4, v[6:7]", 64, (a, b, c) => i32(a) * i32(b) + c],
  ["v_mad_i64_i32 v[0:1], vcc, v2, v4, v[6:7] clamp", 64, (a, b, c) => saturateI64(i32(a) * i32(b) + i64(c))],
  ["v_add_co_u32 v0, vcc, v2, v4; v_addc_co_u32 v1, vcc, v3, v5, vcc", 64, (a, b) => a + b],
  ["v_sub_co_u32 v0, vcc, v2, v4; v_subb_co_u32 v1, vcc, v3, v5, vcc", 64, (a, b) => a - b],
  ["v_lshlrev_b64 v[0:1], v4, v[2:3]", 64, (a, b) => a << (b & 63n)],
  ["v_lshrrev_b64 v[0:1], v4, v[2:3]", 64, (a, b) => a >> (b & 63n)],
  ["v_ashrrev_i64 v[0:1], v4, v[2:3]", 64, (a, b) => i64(a) >> (b & 63n)],
  ["v_lshl_add_u64 v[0:1], v[2:3], v4, v[6:7]", 64, (a, b, c) => (a << (b & 7n)) + c],
  ["v_cmp_lt_u64 vcc, v[2:3], v[4:5]; v_cndmask_b32 v0, 0, 1, vcc", 32, (a, b) => BigInt(a < b)],
  ["v_cmp_ge_i64 vcc, v[2:3], v[4:5]; v_cndmask_b32 v0, 0, 1, vcc", 32, (a, b) => BigInt(i64(a) >= i64(b))],
])("%s", async (statements, width, computeExpected) => {
  const random = new Random(TEST_SEED);
  const generateOperands = () => random.generateList(3, 3, () => generateDoubleWord(random)) as Operands;
  compareLanes(await AluTester.create("gfx942"), statements, width, generateOperands, computeExpected);
});

test.each<[string, (a: bigint, b: bigint) => bigint]>([
  ["s_mul_u64", (a, b) => a * b],
  ["s_add_nc_u64", (a, b) => a + b],
  ["s_sub_nc_u64", (a, b) => a - b],
])("%s", async (mnemonic, computeExpected) => {
  const random = new Random(TEST_SEED);
  const reads = [2, 3, 4, 5].map((index) => `v_readfirstlane_b32 s${index}, v${index}`).join(";");
  const statements = `${reads}; ${mnemonic} s[0:1], s[2:3], s[4:5]; v_mov_b32 v0, s0; v_mov_b32 v1, s1`;
  const tester = await AluTester.create("gfx1200");
  for (let round = 0; round < 40; round++) {
    const operands: Operands = [generateDoubleWord(random), generateDoubleWord(random), 0n];
    compareLanes(tester, statements, 64, () => operands, computeExpected, 1);
  }
});

/** Returns finite floats. Half of the addends nearly cancel the product, or are just below its last bit. */
function generateFloats(random: Random, format: FloatFormat): Operands {
  const { size, exponentBits, fractionBits } = format;
  const maxExponent = 2 ** exponentBits - 2;
  const generateFloat = (): bigint => {
    const center = random.pick([0, maxExponent / 2, maxExponent / 2, maxExponent, random.nextInteger(0, maxExponent)]);
    const exponent = Math.min(Math.max(center + random.nextInteger(-3, 3), 0), maxExponent);
    const signAndExponent = BigInt((random.nextInteger(0, 1) << exponentBits) | exponent);
    return (signAndExponent << BigInt(fractionBits)) | BigInt.asUintN(fractionBits, generateDoubleWord(random));
  };
  const [a, b] = [generateFloat(), generateFloat()];
  const factor = random.pick([-1, 2 ** -fractionBits, 2 ** (-3 * fractionBits), 2 ** (fractionBits + 1)]);
  const related = encodeFloat(decodeFloat(a, format) * decodeFloat(b, format) * factor, format);
  const isUsable = random.nextBoolean(0.5) && Number.isFinite(decodeFloat(related, format));
  return [a, b, BigInt.asUintN(8 * size, isUsable ? related : generateFloat())];
}

/** Returns a finite float in units of the smallest denormal. */
function getExactValue(bits: bigint, { size, fractionBits }: FloatFormat): bigint {
  const exponent = BigInt.asUintN(8 * size - 1, bits) >> BigInt(fractionBits);
  const fraction = BigInt.asUintN(fractionBits, bits);
  const magnitude = exponent === 0n ? fraction : (fraction + (1n << BigInt(fractionBits))) << (exponent - 1n);
  return BigInt.asIntN(8 * size, bits) < 0n ? -magnitude : magnitude;
}

/** Returns the bits of `a * b + c` in a rounding mode of the MODE register, or `undefined` if it is exactly 0. */
function computeExactFma([a, b, c]: Operands, format: FloatFormat, rounding: number): bigint | undefined {
  const unit = 1n << BigInt(2 ** (format.exponentBits - 1) - 2 + format.fractionBits);
  const sum = getExactValue(a, format) * getExactValue(b, format) + getExactValue(c, format) * unit;
  if (sum === 0n) return undefined;
  const [signBit, magnitude] = sum < 0n ? [1n << BigInt(8 * format.size - 1), -sum] : [0n, sum];
  const nearest = encodeRationalAsFloat(magnitude, unit * unit, format);
  if (rounding === 0) return signBit | nearest;
  const isInfinite = !Number.isFinite(decodeFloat(nearest, format));
  const excess = isInfinite ? 1n : getExactValue(nearest, format) * unit - magnitude;
  const roundsAway = rounding === (sum < 0n ? 2 : 1);
  return signBit | (nearest + (roundsAway ? BigInt(excess < 0n) : -BigInt(excess > 0n)));
}

describe.each([
  { type: "f16", format: FLOAT16, registers: ["v0", "v2", "v4", "v6"] },
  { type: "f32", format: FLOAT32, registers: ["v0", "v2", "v4", "v6"] },
  { type: "f64", format: FLOAT64, registers: ["v[0:1]", "v[2:3]", "v[4:5]", "v[6:7]"] },
])("$type", ({ type, format, registers: [result, a, b, c] }) => {
  const one = encodeFloat(1, format);

  test.each([0, 1, 2, 3])("fma, add and mul round once in rounding mode %i", async (rounding) => {
    const random = new Random(TEST_SEED);
    const tester = (await AluTester.create("gfx900")).set({ mode: DEFAULT_MODE | (rounding * 5) });
    const compare = (statement: string, getTerms: (...operands: Operands) => Operands, roundCount: number) =>
      compareLanes(
        tester,
        statement,
        8 * format.size,
        () => generateFloats(random, format),
        (...operands) => computeExactFma(getTerms(...operands), format, rounding),
        roundCount,
      );
    compare(`v_fma_${type} ${result}, ${a}, ${b}, ${c}`, (...operands) => operands, rounding === 0 ? 60 : 5);
    compare(`v_add_${type} ${result}, ${a}, ${c}`, (first, _second, third) => [first, one, third], 3);
    compare(`v_mul_${type} ${result}, ${a}, ${b}`, (first, second) => [first, second, 0n], 3);
  });

  test.skipIf(type === "f16")("the division macro rounds correctly", async () => {
    const [denominator, numerator, reciprocal, error, quotient] = [10, 12, 14, 16, 18].map((index) =>
      type === "f64" ? `v[${index}:${index + 1}]` : `v${index}`,
    );
    const refinement = `v_fma_T ${error}, -${denominator}, ${reciprocal}, 1.0; v_fma_T ${reciprocal}, ${error}, ${reciprocal}, ${reciprocal}`;
    const remainder = `v_fma_T ${error}, -${denominator}, ${quotient}, ${numerator}`;
    const correction = `${remainder}; v_fma_T ${quotient}, ${error}, ${reciprocal}, ${quotient}`;
    const statements = `v_div_scale_T ${denominator}, s[0:1], ${b}, ${b}, ${a};
      v_div_scale_T ${numerator}, vcc, ${a}, ${b}, ${a};
      v_rcp_T ${reciprocal}, ${denominator}; ${refinement};
      v_mul_T ${quotient}, ${numerator}, ${reciprocal}; ${correction}; ${remainder};
      v_div_fmas_T ${quotient}, ${error}, ${reciprocal}, ${quotient};
      v_div_fixup_T ${result}, ${quotient}, ${b}, ${a}`.replaceAll("_T", `_${type}`);
    const random = new Random(TEST_SEED);
    const divide = (first: bigint, second: bigint) => {
      const value = decodeFloat(first, format) / decodeFloat(second, format);
      return Number.isNaN(value) ? undefined : encodeFloat(value, format);
    };
    compareLanes(
      await AluTester.create("gfx900"),
      statements,
      8 * format.size,
      () => generateFloats(random, format),
      divide,
      60,
    );
  });
});

test("fma_f32 does not round a float64 tie a second time", async () => {
  // (1 + 2^-23) + (1 + 2^-23) * (2^-24 - 2^-47) is 2^-70 below the tie, which a float64 cannot hold.
  const tester = (await AluTester.create("gfx900")).set({ v1: 0x3f800001, v2: 0x337ffffe });
  expect(tester.run("v_fma_f32 v0, v1, v2, v1").get("v0")).toBe(0x3f800001);
});
