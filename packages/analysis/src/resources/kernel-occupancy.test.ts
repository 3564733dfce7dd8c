import { expect, test } from "vitest";
import { executionMode, findProcessor } from "@hsaco/isa-info";
import { computeAllocationWaveCount, computeKernelOccupancy } from "./kernel-occupancy.ts";

function computeOccupancy(processorName: string, declared: object, allocation?: object) {
  const processor = findProcessor(processorName);
  const metadata = { lds: 0, maxWorkgroupSize: 256, ...declared };
  return computeKernelOccupancy(
    processor,
    metadata,
    allocation && { ...executionMode(processor), lds: 0, ...allocation },
  );
}

test("the basis has the declared counts if the descriptor only rounds them", () => {
  expect(computeOccupancy("gfx942", { vgprs: 100, sgprs: 18 }, { vgprs: 104, sgprs: 24 })).toMatchObject({
    wavesPerEU: 4,
    basis: { input: { vgprs: 100, sgprs: 18 } },
  });
});

test("a processor that allocates all SGPRs keeps the declared SGPR count", () => {
  expect(computeOccupancy("gfx1030", { vgprs: 3, sgprs: 12 }, { vgprs: 8, sgprs: 108 })?.basis.input.sgprs).toBe(12);
});

test("padding that lowers the occupancy is the limit", () => {
  expect(computeOccupancy("gfx900", { vgprs: 3, sgprs: 12 }, { vgprs: 88, sgprs: 104 })).toMatchObject({
    wavesPerEU: 2,
    limitedBy: "vgprs",
    basis: { input: { vgprs: 88, sgprs: 12 } },
  });
});

test("padding to the occupancy that LDS allows is not the limit", () => {
  expect(
    computeOccupancy("gfx900", { vgprs: 3, sgprs: 12, lds: 20000 }, { vgprs: 68, sgprs: 104, lds: 20000 }),
  ).toMatchObject({
    wavesPerEU: 3,
    limitedBy: "lds",
    basis: { input: { vgprs: 3, sgprs: 12 } },
  });
});

test("metadata that overstates the registers does not lower the occupancy", () => {
  expect(computeOccupancy("gfx942", { vgprs: 256, sgprs: 12 }, { vgprs: 8, sgprs: 16 })?.wavesPerEU).toBe(8);
});

test("without a descriptor, the metadata must have every value, within the processor's limits", () => {
  expect(computeOccupancy("gfx942", { vgprs: 256, sgprs: 12 })?.wavesPerEU).toBe(2);
  expect(computeOccupancy("gfx942", { vgprs: 256 })).toBeUndefined();
  expect(computeOccupancy("gfx942", { vgprs: 513, sgprs: 12 })).toBeUndefined();
});

test.each(["gfx802", "gfx900", "gfx942", "gfx1030"])("the wave count on %s equals that of the occupancy", (name) => {
  const processor = findProcessor(name);
  for (let vgprs = 8; vgprs <= 520; vgprs += 32) {
    for (let sgprs = 8; sgprs <= 120; sgprs += 8) {
      const allocation = { ...executionMode(processor), vgprs, sgprs, lds: 16 * vgprs };
      expect(computeAllocationWaveCount(processor, { min: 1, max: 256 }, allocation)).toBe(
        computeKernelOccupancy(processor, { maxWorkgroupSize: 256 }, allocation)?.wavesPerEU,
      );
    }
  }
});
