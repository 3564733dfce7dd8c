import { SAMPLINGS } from "./groups.ts";
import { generateStatement } from "./random-statements.ts";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { loadCatalog } from "../../../packages/instructions/src/forms/load-catalog.ts";
import { InstructionError, loadInstructionSet, type InstructionSet } from "@hsaco/instructions";

const PROCESSORS = ["gfx700", "gfx803", "gfx950", "gfx1030", "gfx1100", "gfx1200", "gfx1250"];

/** Literal words at the boundaries between inline constants, 16-bit values and 32-bit values. */
const LITERAL_WORDS = [0, 1, 0x3c00, 0x3f800000, 0x3ff00000, 0x12345678, 0xffffffef, 0xffffffff];

function tryEncode(isa: InstructionSet, line: string): Uint32Array | undefined {
  try {
    return isa.encode(line).words;
  } catch (error) {
    if (error instanceof InstructionError && error.offset >= 0 && error.offset <= line.length) return undefined;
    throw new Error(`encoding ${JSON.stringify(line)} threw an unexpected error`, { cause: error });
  }
}

/** Returns random statements, valid and invalid, for a `fraction` of the processor's forms. */
async function generateStatements(processor: string, random: Random, fraction: number): Promise<string[]> {
  const catalog = await loadCatalog(processor);
  return SAMPLINGS.flatMap((sampling) => {
    const rows = catalog.rows.filter(({ shape }) => sampling.encodings.test(shape.encoding));
    const length = Math.ceil(rows.length * fraction * TEST_SCALE);
    return Array.from({ length }, () => generateStatement(random, catalog, random.pick(rows), sampling));
  });
}

test.each(PROCESSORS)("on %s, isExact is true exactly if the text assembles to the same words", async (processor) => {
  const random = new Random(TEST_SEED);
  const isa = await loadInstructionSet(processor);
  const mismatches: string[] = [];
  const counts = { exact: 0, inexact: 0 };
  for (const line of await generateStatements(processor, random, 0.5)) {
    const encodedWords = tryEncode(isa, line);
    if (!encodedWords) continue;
    const words = Uint32Array.of(...encodedWords, random.pick(LITERAL_WORDS), random.pick(LITERAL_WORDS));
    // Each iteration flips one more bit.
    for (let iteration = 0; iteration < 4; iteration++) {
      const instruction = isa.decoder.decode(words, 0);
      if (instruction) {
        const { text, isExact, wordCount } = instruction;
        counts[isExact ? "exact" : "inexact"]++;
        if (isExact !== (tryEncode(isa, text)?.join() === words.subarray(0, wordCount).join()))
          mismatches.push(`${text} has isExact ${isExact} for the words ${words.join()}`);
      }
      words[random.nextInteger(0, encodedWords.length - 1)]! ^= 1 << random.nextInteger(0, 31);
    }
  }
  expect(mismatches.slice(0, 20)).toEqual([]);
  expect(counts.exact).toBeGreaterThan(500);
  expect(counts.inexact).toBeGreaterThan(100);
});

test.each(PROCESSORS)("on %s, mutated text and random words cause no unexpected exception", async (processor) => {
  const random = new Random(TEST_SEED);
  const isa = await loadInstructionSet(processor);
  for (const line of await generateStatements(processor, random, 0.1)) {
    tryEncode(isa, new TextDecoder().decode(mutateBytes(new TextEncoder().encode(line), random)));
    const words = Uint32Array.from({ length: random.nextInteger(1, 5) }, () => random.nextUint32());
    const instruction = isa.decoder.decode(words, 0);
    expect(instruction?.text ?? "").not.toMatch(/undefined|NaN/);
    expect(isa.decoder.getWordCount(words, 0)).toBeLessThanOrEqual(words.length);
  }
});
