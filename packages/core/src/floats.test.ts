import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { BFLOAT16, decodeFloat, encodeFloat, encodeRationalAsFloat, FLOAT16, FLOAT32, FLOAT64 } from "./floats.ts";

const FORMATS = { FLOAT16, BFLOAT16, FLOAT32, FLOAT64 };

test.each([
  ["FLOAT16", 1, 0x3c00n],
  ["FLOAT16", 65519, 0x7bffn],
  ["FLOAT16", 65520, 0x7c00n],
  ["FLOAT16", -0, 0x8000n],
  ["FLOAT16", NaN, 0x7e00n],
  ["BFLOAT16", -2, 0xc000n],
  ["BFLOAT16", 1 + 2 ** -8, 0x3f80n],
  ["BFLOAT16", 1 + 2 ** -8 + 2 ** -40, 0x3f81n],
  ["BFLOAT16", 1 + 3 * 2 ** -8 - 2 ** -40, 0x3f81n],
  ["BFLOAT16", -Infinity, 0xff80n],
  ["BFLOAT16", NaN, 0x7fc0n],
  ["FLOAT32", 0.1, 0x3dcccccdn],
  ["FLOAT64", 0.1, 0x3fb999999999999an],
])("%s encodes %d as %s", (formatName, value, expectedBits) => {
  expect(encodeFloat(value, FORMATS[formatName])).toBe(expectedBits);
});

test.each(Object.keys(FORMATS))("%s rounds numbers and rationals alike, and decodes its own bits", (formatName) => {
  const format = FORMATS[formatName];
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 2000 * TEST_SCALE; iteration++) {
    // Short significands make ties common.
    const significand = (random.nextUint32() >>> random.nextInteger(0, 24)) + 1;
    const exponent = random.nextInteger(-170, 130);
    const bits = encodeFloat(significand * 2 ** exponent, format);
    expect(encodeRationalAsFloat(BigInt(significand) << BigInt(exponent + 170), 1n << 170n, format)).toBe(bits);
    expect(encodeFloat(decodeFloat(bits, format), format)).toBe(bits);
  }
});
