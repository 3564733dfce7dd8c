import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { assembleObject } from "../testing/assemble.ts";

const LINES = [
  "s_nop 0",
  "  v_mov_b32 v1, 0x12345 ; a comment",
  "1: s_nop 1",
  "/* a comment */ s_nop 2",
  ".long 0",
  ".subsection 1",
  ".subsection 0",
  "pad",
  ".rept 2\ns_nop 3\n.endr",
];

/** Returns the source offset of the instruction at each word of the first section. */
async function locateWords(source: string, files?: Record<string, string>): Promise<(number | undefined)[]> {
  const section = (await assembleObject(source, { files })).sections[0]!;
  return Array.from({ length: section.size / 4 }, (_, index) => {
    const location = section.locate!(4 * index);
    return location && "offset" in location ? location.offset : undefined;
  });
}

test("an instruction is located at its mnemonic, also when its line is cached", async () => {
  const source = "s_nop 0\n  s_nop 0\n.long 0\nloop: s_nop 0\n";
  expect(await locateWords(source)).toEqual([0, 10, undefined, 32]);
});

test("the locations that a pass records equal those traced for the same text in an included file", async () => {
  const random = new Random(TEST_SEED);
  const source = [".macro pad\ns_nop 4\n.endm", ...random.generateList(500, 500, () => random.pick(LINES))].join("\n");
  expect(await locateWords(source)).toEqual(await locateWords('.include "body.s"', { "body.s": source }));
});
