import { FAMILIES, TARGETS } from "@hsaco/tools/instructions/targets";
import { compareForms, compareHalves } from "@hsaco/tools/instructions/testing/compare";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { sampleEveryNth } from "./instructions/sample.ts";

async function expectFormsToMatch(...args: Parameters<typeof compareForms>) {
  const { encoding, decoding } = await compareForms(...args);
  expect([...encoding.mismatches, ...decoding.mismatches].slice(0, 20)).toEqual([]);
  expect(encoding.accepted).toBeGreaterThan(encoding.count / 20);
  expect(decoding.accepted).toBeGreaterThan(decoding.count / 5);
}

const OTHER_TARGETS = TARGETS.filter((target) => !FAMILIES.includes(target));

test.each([...FAMILIES, ...sampleEveryNth(6, OTHER_TARGETS)])(
  "random statements match llvm-mc on $processor in wave$wavefrontSize",
  (target) => expectFormsToMatch(target, TEST_SCALE * (FAMILIES.includes(target) ? 0.2 : 0.02), TEST_SEED),
);

test.each(sampleEveryNth(2, FAMILIES))(
  "$processor treats the forms of the family before it as llvm-mc does",
  (target) => expectFormsToMatch(target, TEST_SCALE * 0.05, TEST_SEED, FAMILIES.at(FAMILIES.indexOf(target) - 1)),
);

test.each(FAMILIES.filter(({ generation }) => generation.startsWith("gfx12")))(
  "register halves match llvm-mc with +real-true16 on $processor",
  async (target) => {
    const { mismatches, accepted } = await compareHalves(target, TEST_SCALE * 0.3, TEST_SEED);
    expect(mismatches.slice(0, 20)).toEqual([]);
    expect(accepted).toBeGreaterThan(50);
  },
);
