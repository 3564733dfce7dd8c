import { WholeFloat } from "@hsaco/core";
import { expect, test } from "vitest";
import { formatFloat, inferScalar, inferYaml11Scalar } from "./scalars.ts";

test.each([
  ["0x1F", 31],
  ["010", 8],
  ["-0b11", -3],
  ["18446744073709551615", 2n ** 64n - 1n],
  ["08", new WholeFloat(8)],
  ["1e3", new WholeFloat(1000)],
  ["", new WholeFloat(0)],
  ["0.1", Math.fround(0.1)],
  ["true", true],
  ["True", "True"],
  ["1_0", "1_0"],
  ["info", "info"],
])("%j reads as %o", (text, value) => {
  expect(inferScalar(text)).toEqual(value);
});

test("LLVM 16 also accepts the YAML 1.1 booleans", () => {
  expect(["n", "On", "nO"].map(inferYaml11Scalar)).toEqual([false, true, "nO"]);
});

test("floats print as %e unless that would change them", () => {
  expect([1.5, -1e-50, Infinity].map(formatFloat)).toEqual(["1.500000e+00", "-1.000000e-50", "INF"]);
  expect(inferScalar(formatFloat(2 ** 24 - 1))).toEqual(new WholeFloat(2 ** 24 - 1));
});
