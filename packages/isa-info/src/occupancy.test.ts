import { expect, test } from "vitest";
import { HsacoError } from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { executionMode } from "./attributes.ts";
import { getAddressableAgprCount, getAllocatableVgprCount } from "./limits.ts";
import { estimateLlvmOccupancy } from "./llvm-occupancy.ts";
import { occupancy, type OccupancyInput } from "./occupancy.ts";
import { PROCESSORS } from "./processors.ts";
import { findProcessor } from "./target-id.ts";

function computeOccupancy(processorName: string, input: OccupancyInput) {
  const processor = findProcessor(processorName);
  return occupancy(processor, executionMode(processor), { workgroupSize: 256, ...input });
}

test.each<[string, OccupancyInput, number, string]>([
  ["gfx900", { vgprs: 24, sgprs: 80 }, 10, "hardware"],
  ["gfx900", { vgprs: 25 }, 9, "vgprs"],
  ["gfx900", { sgprs: 101 }, 7, "sgprs"],
  ["gfx900", { lds: 20000 }, 3, "lds"],
  ["gfx900", { workgroupSize: 1024 }, 8, "workgroupSize"],
  ["gfx900", { workgroupSize: { min: 1, max: 1024 } }, 10, "hardware"],
  ["gfx802", { sgprs: 10 }, 8, "sgprs"],
  ["gfx908", { vgprs: 4, agprs: 128 }, 2, "vgprs"],
  ["gfx1100", { vgprs: 97, sgprs: 108 }, 12, "vgprs"],
  // 32,768 bytes take 26 granules of 1,280, and 160 KiB hold 4 such allocations.
  ["gfx950", { lds: 32768 }, 4, "lds"],
  ["gfx950", { lds: 32000 }, 5, "lds"],
  // 21,845 bytes take 43 granules of 512 on gfx9, and 64 KiB hold 2 such allocations.
  ["gfx900", { lds: 21845 }, 2, "lds"],
  // 128 KiB hold 5 allocations of 51 x 512 bytes, but only 4 of 26 x 1,024. Each work-group has 2 waves per EU.
  ["gfx1010", { lds: 26000 }, 10, "lds"],
  ["gfx1030", { lds: 26000 }, 8, "lds"],
  // A gfx6 work-group addresses 32 KiB of the 64 KiB in its CU.
  ["gfx600", { lds: 32768 }, 2, "lds"],
  // The registers hold 20 waves per CU, which is one whole work-group of 16.
  ["gfx942", { vgprs: 96, workgroupSize: 1024 }, 4, "vgprs"],
  ["gfx900", { sgprs: 101, workgroupSize: 1024 }, 4, "sgprs"],
  ["gfx942", { vgprs: 96, workgroupSize: { min: 1, max: 1024 } }, 5, "vgprs"],
])("%s with %j holds %i waves, limited by %s", (name, input, wavesPerEU, limitedBy) => {
  expect(computeOccupancy(name, input)).toMatchObject({ wavesPerEU, limitedBy });
});

test("a work-group that exceeds the register file has no waves", () => {
  const [fitting, exceeding] = [64, 65].map((vgprs) => computeOccupancy("gfx900", { vgprs, workgroupSize: 1024 }));
  expect(fitting).toMatchObject({ wavesPerEU: 4, workgroupFits: true });
  expect(exceeding).toMatchObject({ wavesPerEU: 0, workgroupFits: false, next: { wavesPerEU: 4, shed: { vgprs: 1 } } });
});

test.each<[string, OccupancyInput, object]>([
  ["gfx942", { vgprs: 96, workgroupSize: 1024 }, { wavesPerEU: 8, shed: { vgprs: 32 } }],
  ["gfx950", { lds: 32768 }, { wavesPerEU: 5, shed: { lds: 768 } }],
  ["gfx942", { vgprs: 256, agprs: 192 }, { wavesPerEU: 3, shed: { vgprs: 88, agprs: 28 } }],
  ["gfx908", { vgprs: 4, agprs: 128 }, { wavesPerEU: 3, shed: { agprs: 44 } }],
])("the next step on %s with %j is %j", (name, input, next) => {
  expect(computeOccupancy(name, input).next).toEqual(next);
});

test.each([
  { vgprs: 257 },
  { agprs: 1 },
  { sgprs: -1 },
  { lds: 0.5 },
  { vgprs: "4" },
  { workgroupSize: 0 },
  { workgroupSize: null },
])("%j is rejected", (input) => {
  expect(() => computeOccupancy("gfx900", input)).toThrow("but gfx900 allows");
});

test("impossible modes, unknown keys and a VGPR total below the AGPR count are rejected", () => {
  const gfx942 = findProcessor("gfx942");
  const mode = executionMode(gfx942);
  expect(() => occupancy(gfx942, { ...mode, wavefrontSize: 32 }, {})).toThrow("gfx942 has no wavefront size 32");
  expect(() => occupancy(gfx942, { ...mode, wgpMode: true }, {})).toThrow("gfx942 does not support wgpMode");
  expect(() => occupancy(gfx942, mode, { vgpr: 4 })).toThrow('did you mean "vgprs"?');
  expect(() => occupancy(gfx942, mode, { vgprs: 64, agprs: 128 })).toThrow("total 64 is below the AGPR count 128");
  expect(() => occupancy("gfx942", mode, {})).toThrow(HsacoError);
  expect(() => occupancy(gfx942, { vgprs: 4 })).toThrow(HsacoError);
});

function createRandomCase(random: Random) {
  const processor = random.pick(PROCESSORS);
  const wgpMode = processor.features.has("wgpMode") && random.nextBoolean(0.5);
  const mode = { wavefrontSize: random.pick(processor.wavefrontSizes), wgpMode };
  const vgprs = random.nextInteger(0, getAllocatableVgprCount(processor)) >> random.nextInteger(0, 3);
  const max = random.nextInteger(1, 1024);
  const input = {
    vgprs,
    agprs: random.nextInteger(0, Math.min(vgprs, getAddressableAgprCount(processor))),
    sgprs: random.nextInteger(0, processor.sgprs.allocatable),
    lds: random.nextInteger(0, processor.lds.size) >> random.nextInteger(0, 6),
    workgroupSize: { min: random.pick([1, max, max, random.nextInteger(1, max)]), max },
  };
  return { processor, mode, input };
}

test("applying the reduction of next gives its waves per EU, and any smaller reduction does not", () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 4000 * TEST_SCALE; round++) {
    const { processor, mode, input } = createRandomCase(random);
    const countWaves = (resources: OccupancyInput) => occupancy(processor, mode, resources).wavesPerEU;
    const { wavesPerEU, next } = occupancy(processor, mode, input);
    if (!next) {
      expect(countWaves({ workgroupSize: input.workgroupSize })).toBe(wavesPerEU);
      continue;
    }
    const reduced = { ...input };
    for (const [key, amount] of Object.entries(next.shed)) reduced[key] -= amount;
    expect(next.wavesPerEU).toBeGreaterThan(wavesPerEU);
    expect(countWaves(reduced)).toBe(next.wavesPerEU);
    for (const key of Object.keys(next.shed)) {
      // In a unified register file, AGPRs are reduced to leave registers for the VGPRs, and have no limit of their own.
      if (key === "agprs" && processor.features.has("unifiedRegisterFile")) continue;
      expect(countWaves({ ...reduced, [key]: reduced[key] + 1 })).toBe(wavesPerEU);
    }
  }
});

/** Launches work-groups one at a time, each wave on the least loaded execution unit, until a resource runs out. */
function simulateDispatch(processor, mode, { vgprs, sgprs, lds }, workgroupSize: number): number {
  const cuCount = mode.wgpMode ? 2 : 1;
  const llvmInput = { vgprs, agprs: 0, sgprs, lds: 0, workgroupSize: { min: 1, max: 1 } };
  const wavesPerRegisterFile = estimateLlvmOccupancy(processor, mode, llvmInput).wavesPerEU;
  const waveCount = Math.ceil(workgroupSize / mode.wavefrontSize);
  let freeLds = cuCount * ({ gfx6: 65536, gfx13: 98304 }[processor.family as string] ?? processor.lds.size);
  let freeBarriers = cuCount * 16;
  let loads = Array(cuCount * processor.eusPerCU).fill(0);
  for (;;) {
    const nextLoads = [...loads];
    for (let wave = 0; wave < waveCount; wave++) nextLoads[nextLoads.indexOf(Math.min(...nextLoads))]++;
    freeLds -= Math.ceil(lds / processor.lds.granule) * processor.lds.granule;
    if (waveCount > 1) freeBarriers--;
    if (freeLds < 0 || freeBarriers < 0 || Math.max(...nextLoads) > wavesPerRegisterFile) return Math.max(...loads);
    loads = nextLoads;
  }
}

test("the occupancy equals that of a simulated dispatch at the best work-group size", () => {
  const random = new Random(TEST_SEED + 1);
  for (let round = 0; round < 1000 * TEST_SCALE; round++) {
    const { processor, mode, input } = createRandomCase(random);
    const { min, max } = input.workgroupSize;
    let expected = simulateDispatch(processor, mode, input, max);
    for (let size = min; size < max; size += 32)
      expected = Math.max(expected, simulateDispatch(processor, mode, input, size));
    expect(occupancy(processor, mode, input).wavesPerEU, JSON.stringify([processor.name, mode, input])).toBe(expected);
  }
});

// The expected values are the "; Occupancy:" comments of llc-22.
test.each([
  ["gfx950", 0, 32768, 256, 5],
  ["gfx942", 96, 0, 1024, 5],
  ["gfx600", 0, 32768, 256, 1],
])("LLVM's estimate on %s with %i VGPRs, %i bytes and %i work-items is %i", (name, vgprs, lds, size, expected) => {
  const processor = findProcessor(name);
  const resources = { vgprs, agprs: 0, sgprs: 0, lds, workgroupSize: { min: size, max: size } };
  expect(estimateLlvmOccupancy(processor, executionMode(processor), resources).wavesPerEU).toBe(expected);
});
