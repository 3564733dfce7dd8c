import { FLOAT32 } from "@hsaco/core";
import { expect, test } from "vitest";
import { parseFloatLiteral, parseFloatLiteralBits, parseIntegerLiteral } from "./literals.ts";

test.each([
  ["0", 0, 1],
  ["129,", 129, 3],
  ["0X1f)", 31, 4],
  ["0b101", 5, 5],
  ["017u", 15, 3],
  ["0xffffffffffffffff", 2n ** 64n - 1n, 18],
  ["09", NaN, 1],
  ["0x", NaN, 2],
  ["9".repeat(40), Infinity, 40],
])("the integer literal %s is %s", (text, value, end) => {
  expect(parseIntegerLiteral(text, 0)).toMatchObject({ value, end });
});

test.each([
  ["1.5,", 1.5, 3],
  [".25e1", 2.5, 5],
  ["2e", 2, 2],
  ["0x1.8p1", 3, 7],
  ["0x1p-1074", Number.MIN_VALUE, 9],
  ["0x1p99999", Infinity, 9],
])("the float literal %s is %s", (text, value, end) => {
  expect(parseFloatLiteral(text, 0)).toEqual({ value, end });
});

test("parsing stops at the limit", () => {
  expect(parseIntegerLiteral("x1234", 1, 3)).toMatchObject({ value: 12, end: 3 });
  expect(parseFloatLiteral("x1.25", 1, 4)).toEqual({ value: 1.2, end: 4 });
});

test("a decimal literal is rounded once, not through float64", () => {
  // The literal is slightly above the midpoint of two float32 values; its float64 is exactly that midpoint.
  expect(parseFloatLiteralBits("1.00000005960464477539062501", 0, FLOAT32)?.bits).toBe(0x3f800001n);
});
