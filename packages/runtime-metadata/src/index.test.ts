import { decodeUtf8, LIMITS, type Argument, type ModuleFunction } from "@hsaco/core";
import { isaTable, parseTarget } from "@hsaco/isa-info";
import {
  createAbiContext,
  createKernelFunction,
  createKernelPlan,
  type ContextOptions,
} from "@hsaco/hsa-metadata/testing/metadata";
import { expect, test } from "vitest";
import { runtimeMetadata } from "./index.ts";

const { metadata, limits } = runtimeMetadata;

function createNoteText(kernels: ModuleFunction[], choices: ContextOptions): string {
  const context = createAbiContext(runtimeMetadata, choices);
  return decodeUtf8(
    metadata.encode(
      metadata.create(
        kernels.map((fn) => createKernelPlan(fn, context)),
        context,
      ),
    ),
  );
}

const formatHeader = (granule: number, total: number, addressable: number, lds = 65536) =>
  `{ amd.MDVersion: [ 2, 1 ], amd.IsaInfo: { amd.IsaInfoWavefrontSize: 64, amd.IsaInfoLocalMemorySize: ${lds}, ` +
  "amd.IsaInfoEUsPerCU: 4, amd.IsaInfoMaxWavesPerEU: 10, amd.IsaInfoMaxFlatWorkGroupSize: 2048, " +
  `amd.IsaInfoSGPRAllocGranule: ${granule}, amd.IsaInfoTotalNumSGPRs: ${total}, ` +
  `amd.IsaInfoAddressableNumSGPRs: ${addressable}, amd.IsaInfoVGPRAllocGranule: 4, amd.IsaInfoTotalNumVGPRs: 256, ` +
  "amd.IsaInfoAddressableNumVGPRs: 256 }";
const KAVERI = formatHeader(8, 512, 104);

test.each([
  ["tahiti", formatHeader(8, 512, 104, 32768)],
  ["kaveri", KAVERI],
  ["tonga", formatHeader(16, 800, 96)],
  ["fiji", formatHeader(16, 800, 102)],
])("a module with no kernels describes %s", (target, expected) => {
  expect(createNoteText([], { target })).toBe(`---\n${expected} }\n...\n`);
});

const SCALE: Argument = {
  name: "a",
  hasValueName: true,
  size: 1,
  align: 1,
  valueKind: "by_value",
  valueType: "i8",
  typeName: "char",
  access: "none",
};
const TILE: Argument = {
  name: "tile",
  size: 4,
  align: 4,
  valueKind: "dynamic_shared_pointer",
  addressSpace: "local",
  pointeeTypeAlign: 4,
  valueType: "f32",
  typeName: "float *",
  isConst: true,
};

const OPENCL = `---
${KAVERI}, amd.PrintfInfo: [ '1:1:4:%d\\n', '2:0:hi' ], amd.Kernels:\u0020
  - { amd.KernelName: k, amd.Language: OpenCL C, amd.LanguageVersion: [ 2, 0 ], amd.ReqdWorkGroupSize: [ 8, 1, 1 ], amd.Args:\u0020
      - { amd.ArgSize: 1, amd.ArgAlign: 1, amd.ArgKind: 0, amd.ArgValueType: 1, amd.ArgTypeName: char, amd.ArgAccQual: 0 }
      - { amd.ArgSize: 4, amd.ArgAlign: 4, amd.ArgPointeeAlign: 4, amd.ArgKind: 2, amd.ArgValueType: 8, amd.ArgTypeName: 'float *', amd.ArgName: tile, amd.ArgAddrQual: 3, amd.ArgIsConst: 1 }
      - { amd.ArgSize: 8, amd.ArgAlign: 8, amd.ArgKind: 7, amd.ArgValueType: 9 }
      - { amd.ArgSize: 8, amd.ArgAlign: 8, amd.ArgKind: 8, amd.ArgValueType: 9 }
      - { amd.ArgSize: 8, amd.ArgAlign: 8, amd.ArgKind: 9, amd.ArgValueType: 9 }
      - { amd.ArgSize: 8, amd.ArgAlign: 8, amd.ArgKind: 11, amd.ArgValueType: 1, amd.ArgAddrQual: 1 } } }
...
`;

test("an OpenCL kernel gets the offsets and the printf buffer, whatever it declines", () => {
  const fn = createKernelFunction({
    args: [SCALE, TILE],
    requiredWorkgroupSize: [8, 1, 1],
    attributes: { "amdgpu-no-implicitarg-ptr": "" },
  });
  const choices = {
    target: "kaveri",
    language: { name: "OpenCL C", version: [2, 0] },
    printfFormats: ["1:1:4:%d\\n", "2:0:hi"],
  } as const;
  expect(createNoteText([fn, createKernelFunction({ lacksArgumentTypes: true })], choices)).toBe(OPENCL);
});

test("other kernels get no hidden arguments", () => {
  const text = createNoteText([createKernelFunction()], { target: "kaveri" });
  expect(text).toContain("\n  - { amd.KernelName: k, amd.Args:  } }\n");
  expect(metadata.kernels(metadata.parse(text))).toEqual([{ name: "k", args: [] }]);
});

test("the parser ignores layout, comments and the document markers", () => {
  const reformatted = OPENCL.replace(/^(?:---|\.\.\.)$/gm, "")
    .replace(/ ?\n +/g, " ; note\r\n\t")
    .replaceAll(", amd", " ,\n amd");
  expect(metadata.print(metadata.parse(reformatted))).toBe(OPENCL);
  expect(metadata.kernels(metadata.parse(reformatted))[0]!.args.map(({ offset }) => offset)).toEqual([
    0, 4, 8, 16, 24, 32,
  ]);
});

test("255 means no qualifier, and plain YAML is read too", () => {
  expect(metadata.print(metadata.parse(OPENCL.replace("ArgKind: 7", "ArgKind: 7, amd.ArgAccQual: 255")))).toBe(OPENCL);
  expect(metadata.decode(Buffer.from("amd.MDVersion:\n- 2\n- 0\n"))).toEqual({ "amd.MDVersion": [2, 0] });
});

test.each([
  [OPENCL.replace("amd.ArgName", "amd.ArgNam"), /:5:\d+: error: unknown key "amd.ArgNam"; did you mean "amd.ArgName"/],
  [
    OPENCL.replace("ArgKind: 8", "ArgKind: 14"),
    /:7:\d+: error: amd.Kernels\[0\].amd.Args\[3\].amd.ArgKind must be one of/,
  ],
  [OPENCL.replace("} } }", "} }"), /:10:1: error: expected "," or "}"/],
  [OPENCL.replace("char", '"\\q"'), /:4:\d+: error: bad YAML/],
  ["{ amd.MDVersion: [ 2, 1 ] }", /amd.IsaInfo is required/],
  [`{ a: ${"- ".repeat(LIMITS.nesting)}`, /nests more than/],
])("bad text %# is rejected with its location", (text, message) => {
  expect(() => metadata.parse(text)).toThrow(message);
});

test("the limits are those of 2017", () => {
  const getLimitsByWaveCount = (name: string, limit: "minSgprs" | "maxSgprs") =>
    Array.from({ length: 10 }, (_, index) => limits![limit](parseTarget(name).processor, index + 1));
  expect(getLimitsByWaveCount("gfx700", "minSgprs")).toEqual([97, 97, 97, 97, 81, 73, 65, 57, 49, 0]);
  expect(getLimitsByWaveCount("gfx803", "minSgprs")).toEqual([97, 97, 97, 97, 97, 97, 97, 81, 0, 0]);
  expect(getLimitsByWaveCount("gfx700", "maxSgprs")).toEqual([104, 104, 104, 104, 96, 80, 72, 64, 56, 48]);
  expect(getLimitsByWaveCount("gfx803", "maxSgprs").slice(6)).toEqual([112, 96, 80, 80]);
});

test.each([
  ["gfx600", "0,0,0"],
  ["gfx803", "8,0,3"],
])("notes identify %s as ISA %s", (name, numbers) => {
  const identity = runtimeMetadata.identity(parseTarget(name));
  const notes = identity.map(({ note }) => note!);
  expect(identity.map(({ directive }) => directive)).toEqual([
    ".hsa_code_object_version 2,1",
    `.hsa_code_object_isa ${numbers},"AMD","AMDGPU"`,
  ]);
  expect(notes.map(({ type, payload }) => [type, payload.length])).toEqual([
    [1, 0x08],
    [3, 0x1b],
  ]);
  expect(runtimeMetadata.decodeTarget({ osAbi: 64, abiVersion: 0, flags: 0 }, notes, isaTable)?.processor.name).toBe(
    name,
  );
});
