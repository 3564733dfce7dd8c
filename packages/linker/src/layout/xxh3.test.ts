import { Random, TEST_SEED } from "@hsaco/testing/random";
import { xxhash3 } from "hash-wasm";
import { expect, test } from "vitest";
import { hashXxh3 } from "./xxh3.ts";

test("the hash equals that of hash-wasm for every short length and around each block boundary", async () => {
  const random = new Random(TEST_SEED);
  const lengths = [...Array(260).keys(), 1023, 1024, 1025, 1088, 1089, 2048, 2049, 5000];
  for (const length of lengths) {
    const bytes = random.nextBytes(length);
    expect(hashXxh3(bytes), `${length} bytes`).toBe(BigInt(`0x${await xxhash3(bytes)}`));
  }
});
