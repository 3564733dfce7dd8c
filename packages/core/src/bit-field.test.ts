import { expect, test } from "vitest";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { readField, writeField } from "./bit-field.ts";

test("a field is written and read as with big-integer arithmetic", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 2000; round++) {
    const bit = random.nextInteger(0, 31);
    const width = random.nextInteger(1, 32 - bit);
    const [word, value] = [random.nextUint32(), random.nextInteger(0, 2 ** width - 1)];
    const mask = (2n ** BigInt(width) - 1n) << BigInt(bit);
    const expected = Number((BigInt(word) & ~mask) | (BigInt(value) << BigInt(bit)));
    expect(writeField(word, { bit, width }, value, "field")).toBe(expected);
    expect(readField(expected, { bit, width })).toBe(value);
  }
});

test.each([8, -1, 1.5, NaN, 2 ** 32 + 1])("%d is not truncated into three bits", (value) => {
  expect(() => writeField(0, { bit: 4, width: 3 }, value, "count")).toThrow(`count is ${value}, which does not fit`);
});
