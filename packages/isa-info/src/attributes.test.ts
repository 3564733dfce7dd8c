import { expect, test } from "vitest";
import type { ExecutionMode, Range } from "@hsaco/core";
import { executionMode, wavesPerEURange, workgroupSizeRange } from "./attributes.ts";
import { findProcessor } from "./target-id.ts";

const parseMode = (name: string, features: string): ExecutionMode =>
  executionMode(findProcessor(name), new Map([["target-features", features]]));

test("the last entry for a feature decides the mode", () => {
  expect(parseMode("gfx1030", "")).toEqual({ wavefrontSize: 32, wgpMode: true });
  expect(parseMode("gfx1030", "+wavefrontsize64,+cumode")).toEqual({ wavefrontSize: 64, wgpMode: false });
  expect(parseMode("gfx1030", "+wavefrontsize64,-wavefrontsize64").wavefrontSize).toBe(32);
  expect(parseMode("gfx1250", "-cumode").wgpMode).toBe(false);
  expect(parseMode("gfx90a", "+tgsplit").threadgroupSplit).toBe(true);
});

test("a wavefront size that the processor lacks is rejected", () => {
  expect(() => parseMode("gfx900", "+wavefrontsize32")).toThrow("gfx900 has no wavefront size 32");
  expect(() => parseMode("gfx1030", "+wavefrontsize32,+wavefrontsize64")).toThrow("both");
});

const parseSizeRange = (text: string): Range =>
  workgroupSizeRange({ attributes: new Map([["amdgpu-flat-work-group-size", text]]) });

test.each([
  [" 1 , 0x40", 64],
  ["1,010", 8],
  ["0,64", 1024],
  ["64,32", 1024],
  ["1,2048", 1024],
])("a flat work-group size of %j gives at most %i", (text, max) => {
  expect(parseSizeRange(text)).toEqual({ min: 1, max });
});

test.each(["", "64", "1,", "x,1", "1,-1", "1,64,3", "1,09", "1,4294967296"])("a size of %j is rejected", (text) => {
  expect(() => parseSizeRange(text)).toThrow("must be 2 integers");
});

test.each([
  ["2,3", 256, 0, true, { min: 2, max: 3 }],
  ["2", 256, 0, true, { min: 2, max: 10 }],
  ["3,2", 256, 0, true, { min: 1, max: 10 }],
  ["1,2", 1024, 0, true, { min: 4, max: 10 }],
  ["1,8", 256, 20000, true, { min: 1, max: 3 }],
  ["1,8", 256, 20000, false, { min: 1, max: 8 }],
] as const)(
  "%s waves with %i work-items and %i bytes of LDS, workgroupsLimitWavesPerEU %s",
  (text, max, lds, workgroupsLimitWavesPerEU, expected) => {
    const processor = findProcessor("gfx900");
    const attributes = new Map([["amdgpu-waves-per-eu", text]]);
    const mode = executionMode(processor);
    expect(wavesPerEURange(processor, mode, attributes, { min: 1, max }, { workgroupsLimitWavesPerEU }, lds)).toEqual(
      expected,
    );
  },
);
