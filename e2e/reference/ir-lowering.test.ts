import { expect, test } from "vitest";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { compareAbiWithLlc } from "./ir/compare-abi.ts";
import { generateLdsModule, generateStackModule } from "./ir/random-lowering.ts";

const CONFIGURATIONS = [
  { processor: "gfx900", version: 6 },
  { processor: "gfx803", version: 4 },
  { processor: "gfx942", version: 5 },
  { processor: "gfx950", version: 6 },
  { processor: "gfx1030", version: 6 },
  { processor: "gfx1100", version: 5 },
  { processor: "gfx1201", version: 6 },
  { processor: "gfx906", version: 3 },
];

test.each(CONFIGURATIONS)(
  "stack promotion gives llc's registers, or unknown ones, on $processor under v$version",
  async (configuration) => {
    const random = new Random(TEST_SEED * 100 + CONFIGURATIONS.indexOf(configuration));
    const ir = generateStackModule(60 * TEST_SCALE, random);
    const { mismatches, kernelCount, unknownCount, lateInputCount } = await compareAbiWithLlc(ir, configuration);
    expect(mismatches, ir).toEqual([]);
    if (configuration.version < 4) return;
    expect(unknownCount).toBeLessThan(kernelCount / 2);
    expect(lateInputCount).toBeGreaterThan(0);
  },
);

test("LDS lowering gives llc's sizes, arguments and registers, with and without AddressSanitizer", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 16 * TEST_SCALE; round++) {
    const ir = generateLdsModule(random);
    const { mismatches } = await compareAbiWithLlc(ir, { processor: "gfx900", version: round % 2 ? 4 : 6 });
    expect(mismatches, ir).toEqual([]);
  }
});
