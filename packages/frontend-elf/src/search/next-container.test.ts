import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { findSignature, SIGNATURES } from "./next-container.ts";

test("findSignature equals a search of every offset, at any alignment", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 2000; round++) {
    const buffer = Buffer.from(Uint8Array.from(random.nextBytes(random.nextInteger(0, 40))).buffer);
    for (const signature of [random.pick(SIGNATURES), random.pick(SIGNATURES)])
      Buffer.from(signature).copy(buffer, random.nextInteger(0, buffer.length));
    const bytes = buffer.subarray(random.nextInteger(0, 3));
    const offsets = SIGNATURES.map((signature) => bytes.indexOf(signature)).filter((offset) => offset >= 0);
    expect(findSignature(bytes)).toBe(offsets.length > 0 ? Math.min(...offsets) : -1);
  }
});
