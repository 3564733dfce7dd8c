import { expect, test } from "vitest";
import { executionMode, occupancy, parseTarget, PROCESSORS } from "@hsaco/isa-info";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { computeCurves } from "./curves.ts";

test("gfx942 shares 512 VGPRs, in granules of 8, among at most 8 waves", () => {
  const { processor } = parseTarget("gfx942");
  const input = { agprs: 0, vgprs: 100, sgprs: 20, lds: 16384, workgroupSize: { min: 256, max: 256 } };
  const { actual, isolated } = computeCurves(processor, { mode: executionMode(processor), input }, "vgprs");
  expect(isolated.map(({ to }) => to)).toEqual([64, 72, 80, 96, 128, 168, 256, 512]);
  expect(isolated.map(({ waves }) => waves)).toEqual([8, 7, 6, 5, 4, 3, 2, 1]);
  // 64 KiB of LDS hold four such work-groups, which is four waves on each of the four EUs.
  expect(actual[0]).toEqual({ from: 0, to: 128, waves: 4 });
});

test("every amount of a resource is on one step, which has its occupancy", () => {
  const random = new Random(TEST_SEED);
  for (const processor of PROCESSORS) {
    const mode = { ...executionMode(processor), wavefrontSize: random.pick(processor.wavefrontSizes) };
    const workgroupSize = { min: 1, max: random.nextInteger(1, 1024) };
    const input = {
      agprs: 0,
      vgprs: random.nextInteger(1, 80),
      sgprs: random.nextInteger(0, 90),
      lds: random.nextInteger(0, 9000),
      workgroupSize,
    };
    for (const resource of ["vgprs", "sgprs", "lds"] as const) {
      const { actual } = computeCurves(processor, { mode, input }, resource);
      const countWaves = (amount: number) => occupancy(processor, mode, { ...input, [resource]: amount }).wavesPerEU;
      expect(actual.map(({ from }) => from)).toEqual([0, ...actual.slice(0, -1).map(({ to }) => to + 1)]);
      for (const { from, to, waves } of actual) {
        expect([from, random.nextInteger(from, to), to].map(countWaves)).toEqual([waves, waves, waves]);
      }
      expect(() => countWaves(actual.at(-1)!.to + 1)).toThrow("allows");
    }
  }
});
