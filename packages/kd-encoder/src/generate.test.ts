import { expect, test } from "vitest";
import {
  LLVM_16_RULES,
  type AbiContext,
  type DescriptorValues,
  type KernelUsage,
  type ModuleFunction,
  type Resources,
  type VersionPlugin,
} from "@hsaco/core";
import { executionMode, parseTarget, wavesPerEURange, workgroupSizeRange } from "@hsaco/isa-info";
import { initialRegisters } from "@hsaco/user-sgpr";
import { descriptorFormat, type FormatOptions } from "./format.ts";

interface KernelOptions extends Partial<Resources> {
  readonly attributes?: Record<string, string>;
  readonly descriptor?: Record<string, number>;
  readonly options?: FormatOptions;
}

const NO_RESOURCES = { vgprs: 0, agprs: 0, sgprs: 0, usesVcc: false, usesFlatScratch: false, lds: 0, scratch: 0 };
const SMALL_GROUPS = { "amdgpu-flat-work-group-size": "1,256" };

function generateKernel(targetId: string, request: KernelOptions): { usage: KernelUsage; fields: DescriptorValues } {
  const { attributes: attributeValues = SMALL_GROUPS, descriptor, options, ...resourceValues } = request;
  const target = parseTarget(targetId);
  const { processor } = target;
  const attributes = new Map(Object.entries(attributeValues));
  const fn = {
    name: "saxpy",
    callingConvention: "kernel",
    attributes,
    descriptor,
    location: { path: [] },
  } as unknown as ModuleFunction;
  const resources = { ...NO_RESOURCES, dynamicStack: false, ...resourceValues };
  const mode = executionMode(processor, attributes);
  const workgroupSize = workgroupSizeRange(fn);
  const kernel = {
    fn,
    mode,
    workgroupSize,
    kernarg: { args: [], explicitSize: 0, hiddenOffset: 0, hiddenSize: 0, size: 0, align: 4 },
    wavesPerEU: wavesPerEURange(processor, mode, attributes, workgroupSize, undefined, resources.lds),
    initial: initialRegisters(processor, fn),
  };
  const format = descriptorFormat(target, options);
  const result = format.generate(kernel, resources, { target, version: {} as VersionPlugin } as AbiContext);
  return { usage: result.usage, fields: format.decode(result.descriptor) };
}

test.each<[string, KernelOptions, number]>([
  ["gfx803", { sgprs: 10, usesVcc: true }, 12],
  ["gfx900", { sgprs: 10 }, 14],
  ["gfx900", { sgprs: 10, options: { rules: LLVM_16_RULES } }, 10],
  ["gfx900:xnack-", { sgprs: 10, usesFlatScratch: true }, 16],
  ["gfx942", { sgprs: 10 }, 16],
  ["gfx802", { sgprs: 10 }, 96],
  ["gfx1030", { sgprs: 10, usesVcc: true, usesFlatScratch: true }, 12],
])("%s reports %j as %i SGPRs", (target, request, sgprs) => {
  expect(generateKernel(target, request).usage.sgprs).toBe(sgprs);
});

test("AGPRs follow the VGPRs in a shared file", () => {
  expect(generateKernel("gfx90a", { vgprs: 5, agprs: 3 })).toMatchObject({
    usage: { vgprs: 11 },
    fields: { accumOffsetBlocks: 1 },
  });
  expect(generateKernel("gfx908", { vgprs: 5, agprs: 3 }).usage.vgprs).toBe(5);
});

test("blocks are padded to enforce the maximum waves per EU, and the reported counts are not", () => {
  const { usage, fields } = generateKernel("gfx900", { attributes: { ...SMALL_GROUPS, "amdgpu-waves-per-eu": "2,3" } });
  expect(fields).toMatchObject({ vgprBlocks: 16, sgprBlocks: 12 });
  expect(usage).toMatchObject({ vgprs: 0, sgprs: 4 });
});

test("float modes follow the attributes", () => {
  const attributes = {
    "denormal-fp-math": "ieee,preserve-sign",
    "denormal-fp-math-f32": "preserve-sign",
    "amdgpu-ieee": "false",
  };
  const expected = { floatDenormMode32: 0, floatDenormMode16And64: 2, ieeeMode: 0, dx10Clamp: 1 };
  expect(generateKernel("gfx900", { attributes }).fields).toMatchObject(expected);
});

test("the dynamic-stack bit needs its capability", () => {
  const generateBit = (options: FormatOptions): unknown =>
    generateKernel("gfx900", { dynamicStack: true, options }).fields["usesDynamicStack"];
  expect([generateBit({}), generateBit({ capabilities: new Set() })]).toEqual([1, 0]);
});

test("a version's rows and values apply, and then the kernel's overrides", () => {
  const options: FormatOptions = {
    extraFields: { turbo: { word: "reserved0", bit: 0, width: 8, generate: ({ usage }) => usage.vgprs } },
    values: () => ({ ieeeMode: 0, fp16Overflow: 1 }),
  };
  const { fields } = generateKernel("gfx900", { vgprs: 9, options, descriptor: { fp16Overflow: 0 } });
  expect(fields).toMatchObject({ turbo: 9, ieeeMode: 0, fp16Overflow: 0 });
});

test.each<[string, KernelOptions, string]>([
  ["gfx1100", { vgprs: 300 }, 'resources.vgprs: error: kernel "saxpy" needs 300 VGPRs, but gfx1100 can address 256'],
  ["gfx900", { agprs: 1 }, "needs 1 AGPRs, but gfx900 has none"],
  ["gfx900", { sgprs: 103 }, "can address 102"],
  ["gfx802", { sgprs: 95, usesVcc: true }, "needs 95 SGPRs and 2 reserved ones, but gfx802 allows 96"],
  ["gfx600", { lds: 32769 }, "resources.lds: error"],
  ["gfx900", { scratch: 131057 }, "can address 131056"],
  ["gfx900", { vgprs: 1.5 }, "which is not a non-negative integer"],
  ["gfx900", { vgprs: 65, attributes: {} }, "allows at most 64 on gfx900; lower the maximum work-group size to 768"],
  ["gfx900", { vgprs: 129, attributes: { "amdgpu-flat-work-group-size": "1,512" } }, "maxWorkgroupSize: error"],
  ["gfx900", { vgprs: 33, attributes: { "amdgpu-num-vgpr": "32" } }, '"amdgpu-num-vgpr" allows 32'],
  ["gfx90a", { vgprs: 65, attributes: { "amdgpu-num-vgpr": "32" } }, '"amdgpu-num-vgpr" allows 64'],
  ["gfx900", { sgprs: 30, attributes: { "amdgpu-num-sgpr": "32" } }, 'needs 34 SGPRs, but "amdgpu-num-sgpr" allows 32'],
  ["gfx900", { attributes: { "denormal-fp-math": "flush" } }, "must be one or two of"],
  [
    "gfx900",
    { descriptor: { ieeMode: 0 } },
    'descriptor.ieeMode: error: unknown descriptor field "ieeMode"; did you mean',
  ],
  ["gfx900", { descriptor: { floatRoundMode32: 4 } }, "does not fit its 2-bit field"],
  ["gfx900", { descriptor: { userSgprPrivateSegmentSize: 1 } }, "enables 15 user SGPRs, but userSgprCount is 14"],
  ["gfx900", { descriptor: { userSgprCount: 17 } }, "needs 17 user SGPRs, but gfx900 has 16"],
])("%s rejects %j", (target, request, message) => {
  expect(() => generateKernel(target, request)).toThrow(message);
});

test("a budget that contradicts the waves per EU is ignored", () => {
  const attributes = { ...SMALL_GROUPS, "amdgpu-waves-per-eu": "2,2", "amdgpu-num-vgpr": "32" };
  expect(generateKernel("gfx900", { vgprs: 100, attributes }).usage.vgprs).toBe(100);
});

// The expected counts are those of llc-22.
test.each([
  ["4,7", "+trap-handler", 88],
  ["4,7", "-trap-handler", 104],
  ["4,8", "+trap-handler", 72],
  ["4,8", "-trap-handler", 88],
])("waves per EU %s with %s pad to %i SGPRs", (waves, feature, expectedSgprs) => {
  const attributes = { ...SMALL_GROUPS, "amdgpu-waves-per-eu": waves, "target-features": feature };
  expect(generateKernel("gfx900", { attributes }).fields["sgprBlocks"]).toBe(expectedSgprs / 8 - 1);
});
