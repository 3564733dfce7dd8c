// HSACO_SCALE=50 runs 1,000 kernels on each target.

import { beforeAll, describe, expect, test } from "vitest";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { compileForGpu, findDifferences, type KernelBatch, runOnHost } from "./random/compare.ts";

const BATCH_SIZE = 20;

const TARGET_FLAGS = [
  "-mcpu=gfx900 -O2",
  "-mcpu=gfx908 -O1",
  "-mcpu=gfx90a -O3",
  "-mcpu=gfx942 -O2",
  "-mcpu=gfx950 -O2",
  "-mcpu=gfx1010 -O2",
  "-mcpu=gfx1030 -O2 -mwavefrontsize64",
  "-mcpu=gfx1100 -O2",
  "-mcpu=gfx1201 -O2",
];

const firstSeeds = Array.from({ length: TEST_SCALE }, (_, index) => 100_000 * TEST_SEED + index * BATCH_SIZE);

describe.each(firstSeeds)("the random kernels from seed %i", (firstSeed) => {
  let batch: KernelBatch;
  beforeAll(() => {
    batch = runOnHost(Array.from({ length: BATCH_SIZE }, (_, index) => firstSeed + index));
  });

  test.each(TARGET_FLAGS)("give the bits of their host build with %s", async (flags) => {
    expect(await findDifferences(batch, compileForGpu(batch, flags.split(" ")))).toEqual([]);
  });

  test.runIf(firstSeed === firstSeeds[0])("give other bits for another input", async () => {
    const binary = compileForGpu(batch, ["-mcpu=gfx942", "-O1"]);
    expect(await findDifferences({ ...batch, input: batch.input.toReversed() }, binary)).toHaveLength(BATCH_SIZE);
  });
});
