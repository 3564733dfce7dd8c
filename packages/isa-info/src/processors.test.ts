import { expect, test } from "vitest";
import { executionMode } from "./attributes.ts";
import {
  maxScratch,
  maxSgprs,
  maxVgprs,
  maxWorkgroupsPerCU,
  minWavesPerEU,
  totalVgprs,
  vgprFile,
  getMaxWavesForSgprs,
} from "./limits.ts";
import { occupancy } from "./occupancy.ts";
import { PROCESSORS } from "./processors.ts";
import { createTarget, findProcessor } from "./target-id.ts";
import { decodeWaitcnt } from "./waitcnt.ts";

// The LDS granules are those of AMDGPUUsage, except that gfx10.3 to gfx12 allocate in twice their encoding granule of
// 512. The other values are what llc-22 reports and writes.
test.each([
  ["gfx600", 256, 131056, undefined],
  ["gfx900", 512, 131056, undefined],
  ["gfx950", 1280, 131056, { alignment: 64, words: 256 }],
  ["gfx1010", 512, 262112, { alignment: 64, words: 48 }],
  ["gfx1030", 1024, 262112, { alignment: 64, words: 48 }],
  ["gfx1100", 1024, 262136, { alignment: 128, words: 96 }],
  ["gfx1250", 2048, 2097144, { alignment: 128, words: 96 }],
])("%s has its LDS granule, scratch limit and code padding", (name, granule, scratch, padding) => {
  const processor = findProcessor(name);
  const { word: _, ...size } = processor.codeEndPadding ?? {};
  expect(processor.lds.granule).toBe(granule);
  expect(maxScratch(processor, executionMode(processor))).toBe(scratch);
  expect(size).toEqual(padding ?? {});
});

test.each([
  ["gfx700", [48, 56, 64, 72, 80]],
  ["gfx900", [80, 88, 100]],
  ["gfx942", [100]],
  ["gfx1030", []],
])("%s loses a wave past each of %j SGPRs", (name, steps) => {
  const countWaves = (sgprs: number) => getMaxWavesForSgprs(findProcessor(name), sgprs);
  const counts = Array.from({ length: 108 }, (_, sgprs) => sgprs);
  expect(counts.filter((sgprs) => countWaves(sgprs + 1) < countWaves(sgprs))).toEqual(steps);
});

test("only gfx10.1 has the bug with branch offset 0x3f", () => {
  const affectedProcessors = PROCESSORS.filter(({ features }) => features.has("branchOffset3fBug"));
  expect(affectedProcessors.map(({ name }) => name)).toEqual([
    "gfx1010",
    "gfx1011",
    "gfx1012",
    "gfx1013",
    "gfx10-1-generic",
  ]);
});

test("the processor table cannot be modified", () => {
  const processor = findProcessor("gfx1100");
  expect(() => PROCESSORS.pop()).toThrow(TypeError);
  expect(() => processor.wavefrontSizes.reverse()).toThrow(TypeError);
  expect(() => Object.assign(processor.sgprs.reserved, { vcc: 0 })).toThrow(TypeError);
  expect(() => processor.features.add("xnack")).toThrow(TypeError);
  expect(() => processor.features.delete("wgpMode")).toThrow(TypeError);
});

test("the limit functions reject impossible arguments", () => {
  const processor = findProcessor("gfx942");
  const mode = executionMode(processor);
  expect(() => vgprFile(processor, { ...mode, wavefrontSize: 32 })).toThrow("gfx942 has no wavefront size 32");
  expect(() => maxVgprs(processor, mode, 0)).toThrow("the wave count is 0");
  expect(() => maxSgprs(processor, 1.5)).toThrow("the wave count is 1.5");
  expect(() => minWavesPerEU(processor, mode, -64)).toThrow("the work-group size is -64");
  expect(() => maxVgprs(processor, mode, 9)).toThrow("the wave count is 9, but gfx942 allows 1 to 8");
  expect(() => minWavesPerEU(processor, { ...mode, wgpMode: true }, 64)).toThrow("gfx942 does not support wgpMode");
  expect(() => maxWorkgroupsPerCU(processor, mode, 1025)).toThrow("the work-group size is 1025");
  expect(() => totalVgprs(processor, -1, 0)).toThrow("the VGPR count is -1");
  expect(() => decodeWaitcnt(processor, 2 ** 32)).toThrow("the operand of s_waitcnt is 4294967296");
});

test("a misspelled key or setting is rejected", () => {
  const processor = findProcessor("gfx1010");
  const mode = { wavefrontSize: 32, cuMode: false };
  expect(() => occupancy(processor, mode as never, {})).toThrow("mode.wgpMode must be true or false");
  expect(() => createTarget(processor, { xnak: "on" } as never)).toThrow('did you mean "xnack"?');
  expect(() => createTarget(processor, { xnack: "+" as never })).toThrow('unknown xnack setting "+"');
  expect(() => findProcessor(942 as never)).toThrow("a processor name must be a string");
});
