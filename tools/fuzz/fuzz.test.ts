import type { HsacoError } from "@hsaco/core";
import { expect, test } from "vitest";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { Fuzzer } from "./fuzzer.ts";
import { TARGETS } from "./targets.ts";

test.each(Object.keys(TARGETS))("mutated input gets a result or a diagnostic: %s", async (name) => {
  const fuzzer = await Fuzzer.create(name, TEST_SEED);
  let acceptedCount = 0;
  for (let index = 0; index < 100 * TEST_SCALE; index++) {
    const { kind, command, error } = await fuzzer.run(fuzzer.createInput(index));
    if (kind === "crash") throw new Error(`input ${index}, ${command}`, { cause: error });
    if (kind === "rejected" && /^(build|abi|inspect|metadata)$/.test(command)) {
      expect(
        (error as HsacoError).diagnostics.map(({ file }) => file),
        `input ${index}`,
      ).toContainEqual(expect.any(String));
    }
    if (kind === "accepted") acceptedCount++;
  }
  // Samples that no longer build would all be rejected, and so test little.
  expect(acceptedCount).toBeGreaterThan(0);
});
