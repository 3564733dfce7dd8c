import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { decodeBf16, decodeF16, decodeF32 } from "../float-formats.ts";
import { AluTester } from "../testing/alu-tester.ts";
import { compileMatrixRead } from "./elements.ts";

test.each([
  ["f32", 32, decodeF32],
  ["f16", 16, decodeF16],
  ["bf16", 16, decodeBf16],
])("the fast path reads %s elements as the plain path does", async (_type, width, decode) => {
  const tester = await AluTester.create("gfx942", 64);
  const random = new Random(TEST_SEED);
  tester.set({ v0: () => random.nextUint32() });
  const operand = tester.decode("v_mov_b32 v0, 0").operands[0]!;
  const bitAddresses = Int32Array.from({ length: (64 * 32) / width }, (_, index) => index * width);
  const expected = compileMatrixRead(operand, bitAddresses, (word) => decode(word), 64)(tester.wave);
  expect([...compileMatrixRead(operand, bitAddresses, decode, 64)(tester.wave)]).toEqual([...expected]);
});
