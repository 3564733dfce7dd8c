import { decodeUtf8, encodeUtf8, type Argument } from "@hsaco/core";
import { isaTable, parseTarget } from "@hsaco/isa-info";
import {
  createAbiContext,
  createKernelFunction,
  createKernelPlan,
  type ContextOptions,
  type KernelOptions,
} from "@hsaco/hsa-metadata/testing/metadata";
import { describe, expect, test } from "vitest";
import { v2, type V2Document } from "./index.ts";

function createDocument(kernel: KernelOptions, choices?: ContextOptions) {
  const context = createAbiContext(v2, choices);
  return v2.metadata.create([createKernelPlan(createKernelFunction(kernel), context)], context);
}

const createArguments = (kernel: KernelOptions, choices?: ContextOptions) =>
  (createDocument(kernel, choices) as unknown as V2Document).Kernels![0]!.Args ?? [];

function getKindsAfterGlobalOffsets(bytes: number, flags: string[], choices?: ContextOptions): string {
  const attributes = {
    "amdgpu-implicitarg-num-bytes": String(bytes),
    ...Object.fromEntries(flags.map((flag) => [flag, ""])),
  };
  const kinds = createArguments({ attributes }, choices).map((arg) => arg.ValueKind.replace("Hidden", ""));
  return kinds.slice(3).join(" ");
}

describe("hidden arguments", () => {
  const MARKED = "calls-enqueue-kernel";
  const NO_BLOCK = "amdgpu-no-enqueued-block";

  test.each<[ContextOptions["rules"], number, string[], string]>([
    ["current", 32, [], "HostcallBuffer"],
    ["current", 40, [], "HostcallBuffer DefaultQueue"],
    ["current", 56, [], "HostcallBuffer DefaultQueue None MultiGridSyncArg"],
    ["current", 48, [MARKED], "HostcallBuffer DefaultQueue CompletionAction"],
    ["current", 48, [MARKED, NO_BLOCK], "HostcallBuffer None None"],
    ["2023", 40, [], "HostcallBuffer"],
    ["2023", 48, ["amdgpu-no-default-queue"], "HostcallBuffer DefaultQueue CompletionAction"],
    ["2023", 48, [NO_BLOCK], "HostcallBuffer None None"],
    ["2018", 40, [MARKED], "None"],
    ["2018", 56, [], "None None None"],
    ["2018", 56, [MARKED], "None DefaultQueue CompletionAction"],
    ["2018", 48, [MARKED, NO_BLOCK], "None None None"],
  ])("rules %s, %i bytes, %j: %s", (rules, bytes, flags, kinds) => {
    expect(getKindsAfterGlobalOffsets(bytes, flags, { rules })).toBe(kinds);
  });

  test("printf takes the hostcall slot", () => {
    expect(getKindsAfterGlobalOffsets(32, [], { printfFormats: [] })).toBe("PrintfBuffer");
  });

  test("the default size is 56 bytes, and none in 2018", () => {
    expect([createArguments({}).length, createArguments({}, { rules: "2018" }).length]).toEqual([7, 0]);
  });
});

test("the rules of 2018 write value types and the pointee type's alignment", () => {
  const local: Argument = {
    size: 4,
    align: 4,
    valueKind: "dynamic_shared_pointer",
    addressSpace: "local",
    valueType: "f32",
    pointeeTypeAlign: 16,
  };
  const kernel = { args: [local], attributes: { "amdgpu-implicitarg-num-bytes": "32" } };
  const args = createArguments(kernel, { rules: "2018" });
  expect(args.map((arg) => arg.ValueType)).toEqual(["F32", "I64", "I64", "I64", "I8"]);
  expect(args[0]!.PointeeAlign).toBe(16);
  expect(createArguments(kernel)[0]).toEqual({
    Size: 4,
    Align: 4,
    ValueKind: "DynamicSharedPointer",
    PointeeAlign: 1,
    AddrSpaceQual: "Local",
  });
});

test("the view computes offsets and fills in defaults", () => {
  const args = [1, 8].map((size): Argument => ({ size, align: size, valueKind: "by_value" }));
  const [kernel] = v2.metadata.kernels(createDocument({ args }, { rules: "2018" }));
  expect(kernel).toMatchObject({
    name: "k",
    sgprs: 0,
    dynamicStack: false,
    kernargSize: 16,
    args: [{ offset: 0 }, { offset: 8 }],
  });
  expect(kernel!.symbol).toBeUndefined();
});

test("a kernel's extra keys are merged into the generated groups", () => {
  const [kernel] = v2.metadata.kernels(createDocument({ metadata: { CodeProps: { NumSGPRs: 9 } } }));
  expect(kernel).toMatchObject({ sgprs: 9, wavefrontSize: 64 });
});

test("a note keeps unknown keys, which the assembler rejects", () => {
  const text = "---\nVersion:         [ 1, 0 ]\nFuture:\n  - !str '1'\n  - 2\n...\n";
  expect(decodeUtf8(v2.metadata.encode(v2.metadata.decode(encodeUtf8(`${text}\0`))))).toBe(text);
  expect(() => v2.metadata.parse(text)).toThrow(/<metadata>:3:1: error: unknown key "Future"/);
  expect(() => v2.metadata.decode(encodeUtf8("a: 1\nb: [\n"))).toThrow(
    /line 3 of the metadata: expected a key or value/,
  );
});

test("with empty flags, the ISA note names the target", () => {
  const target = parseTarget("gfx906:sramecc-:xnack+");
  const notes = v2.identity(target).map(({ note }) => note!);
  expect(v2.decodeTarget({ osAbi: 64, abiVersion: 0, flags: 0 }, notes, isaTable)).toEqual(target);
  expect(v2.whyUnsupported(parseTarget("gfx90c"))).toMatch(/only with XNACK off/);
});

test("a field has a key path, and a key path has a source location", () => {
  const { metadata } = v2;
  expect(metadata.getFieldPath(1, "sgprs")).toEqual(["Kernels", 1, "CodeProps", "NumSGPRs"]);
  expect(metadata.getFieldPath(0, "args", 2, "size")).toEqual(["Kernels", 0, "Args", 2, "Size"]);
  expect(metadata.getFieldPath(0, "args", 2, "offset")).toEqual(["Kernels", 0, "Args", 2]);
  const text = metadata.print(createDocument({}));
  const { locate } = metadata.parseWithLocations(text, { source: { name: "k.s", text: `\n${text}` }, offset: 1 });
  expect(locate(metadata.getFieldPath(0, "wavefrontSize")).offset).toBe(1 + text.indexOf("WavefrontSize"));
  expect(locate(metadata.getFieldPath(0, "sgprs")).offset).toBe(1 + text.indexOf("CodeProps"));
});

test("the finalizer records XNACK in bit 0 of the flags", () => {
  const notes = v2.identity(parseTarget("gfx900:xnack-")).map(({ note }) => note!);
  const hsail = { name: "AMD", type: 2, payload: new Uint8Array(12) };
  const decodeXnack = (objectNotes: typeof notes) =>
    v2.decodeTarget({ osAbi: 64, abiVersion: 0, flags: 1 }, objectNotes, isaTable)!.xnack;
  expect([decodeXnack([...notes, hsail]), decodeXnack(notes)]).toEqual(["on", "off"]);
});

test("ISA numbers are those of the specification", () => {
  const targets = ["900:xnack-", "900", "902:xnack-", "902", "904:xnack-", "904", "906:xnack-", "906", "90c:xnack-"];
  const names = targets.map((target) => v2.formatTarget(parseTarget(`gfx${target}`)));
  expect(names.join(" ")).toBe("gfx900 gfx901 gfx902 gfx903 gfx904 gfx905 gfx906 gfx907 gfx90c");
});

test("a note with ValueType does not assemble to itself, since llvm-mc drops that key", () => {
  const kernel = { args: [{ size: 4, align: 4, valueKind: "by_value", valueType: "f32" }] } as const;
  const results = (["current", "2018"] as const).map((rules) => {
    const document = createDocument(kernel, { rules });
    return v2.metadata.assemblesTo(document, v2.metadata.encode(document));
  });
  expect(results).toEqual([true, false]);
});
