import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleWithHsaco, assembleWithLlvm, listDifferences, type ComparisonOptions } from "./assembly/compare.ts";
import {
  generateBranches,
  generateExpressions,
  generateMacroCalls,
  generateProgram,
} from "./assembly/random-sources.ts";

const GENERATORS: readonly [
  name: string,
  fileCount: number,
  generateSource: (random: Random) => string,
  options?: ComparisonOptions,
][] = [
  ["expressions", 2, (random) => generateExpressions(random, 2000)],
  ["macro arguments", 2, (random) => generateMacroCalls(random, 2000, false)],
  ["macro arguments under .altmacro", 2, (random) => generateMacroCalls(random, 2000, true)],
  ["programs of macros, repeats and conditionals", 30, (random) => generateProgram(random, 5)],
  ["branches near an offset of 0x3f words", 30, (random) => generateBranches(random, 40), { target: "gfx1010" }],
];

test.for(GENERATORS)(
  "random %s assemble as with llvm-mc",
  { timeout: 300_000 * TEST_SCALE },
  async ([, fileCount, generateSource, options]) => {
    for (let index = 0; index < fileCount * TEST_SCALE; index++) {
      const seed = TEST_SEED * 100_000 + index;
      const source = generateSource(new Random(seed));
      const expected = assembleWithLlvm(source, options);
      expect(expected.bytes, `seed ${seed}: ${expected.messages.slice(0, 1000)}`).toBeDefined();
      expect(listDifferences(await assembleWithHsaco(source, options), expected), `seed ${seed}`).toEqual([]);
    }
  },
);
