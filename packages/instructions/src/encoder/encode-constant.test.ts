import { BFLOAT16, FLOAT16, FLOAT32 } from "@hsaco/core";
import { expect, test } from "vitest";
import { narrowFloat } from "./encode-constant.ts";

test.each([
  [65519, FLOAT16, 0x7bff],
  [65520, FLOAT16, undefined],
  [2 ** -24, FLOAT16, 1],
  [1.5 * 2 ** -24, FLOAT16, undefined],
  [-0, FLOAT16, 0x8000],
  [0.1, BFLOAT16, 0x3dcd],
  [1e39, FLOAT32, undefined],
  [Infinity, FLOAT32, 0x7f800000],
])("%d narrows to %j as %s, unless it overflows or underflows inexactly", (value, format, expectedBits) => {
  expect(narrowFloat(value, format)).toBe(expectedBits);
});
