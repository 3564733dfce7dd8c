import { ByteRange, bytesSource } from "@hsaco/core";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { applyEdits, createOverwrite, measureContent, readContent } from "./content.ts";

const createRange = (bytes) => new ByteRange(bytesSource(bytes, "input"));

test("edits in any order give the bytes of splicing an array", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 200; round++) {
    const bytes = random.nextBytes(100);
    const edits = random.pickSubset([80, 60, 40, 20, 0]).map((offset) => ({
      offset,
      size: random.nextInteger(0, 20),
      content: [random.nextBytes(random.nextInteger(0, 30))],
    }));
    const expected = edits.reduce(
      (list, { offset, size, content }) => list.toSpliced(offset, size, ...content[0]),
      [...bytes],
    );
    const content = applyEdits(createRange(bytes), edits);
    expect(measureContent(content)).toBe(expected.length);
    expect([...(await readContent(content))]).toEqual(expected);
  }
});

test("overlapping edits are an error at the second one", () => {
  const edits = [0, 3].map((offset) => createOverwrite(offset, new Uint8Array(4)));
  expect(() => applyEdits(createRange(new Uint8Array(8)), edits)).toThrow(/offset 0x3: error: .*overlap/);
});
