import { type CodeObject, decodeUtf8, type PlacedArgument, type Services, type Streamer } from "@hsaco/core";
import { createTestObject } from "@hsaco/core/testing/objects";
import { describe, expect, test } from "vitest";
import { cHeader, typescriptTypes } from "./index.ts";

function createArgument(name: string, offset: number, size: number, overrides?: Partial<PlacedArgument>) {
  return { name, offset, size, align: size, valueKind: "by_value", ...overrides } satisfies PlacedArgument;
}

/** Runs `streamer` on an object with a kernel for each of `kernelNames`, and returns the trimmed lines. */
async function writeLines(streamer: Streamer, args: PlacedArgument[], kernargSize = 0, kernelNames = ["k"]) {
  const kernels = kernelNames.map((name) => ({ name, metadata: { name, args, kernargSize, kernargAlign: 16 } }));
  const object: CodeObject = Object.create(createTestObject([], []), { kernels: { value: kernels } });
  return decodeUtf8(await streamer.write(object, {} as Services))
    .split("\n")
    .map((line) => line.trim());
}

const getLinesBetween = (lines: string[], first: string, last: string) =>
  lines.slice(lines.indexOf(first) + 1, lines.indexOf(last, lines.indexOf(first)));

const MIXED_ARGUMENTS = [
  createArgument("flag", 0, 1, { typeName: "char" }),
  createArgument("input", 8, 8, { valueKind: "global_buffer", addressSpace: "global", isConst: true }),
  createArgument("color", 16, 16, { typeName: "float3" }),
  createArgument("", 32, 12),
  createArgument("", 48, 8, { valueKind: "hidden_global_offset_x" }),
];

describe("the C header", () => {
  test("declares each argument with its type, and pads gaps and the end of the segment", async () => {
    const lines = await writeLines(cHeader, MIXED_ARGUMENTS, 64);
    expect(getLinesBetween(lines, "typedef struct k_args {", "} k_args;")).toEqual([
      "int8_t flag; // char",
      "uint8_t padding_1[7];",
      "const void *input; // global",
      "float color[4]; // float3",
      "uint8_t arg3[12];",
      "uint8_t padding_44[4];",
      "uint64_t hidden_global_offset_x;",
      "uint8_t padding_56[8];",
    ]);
    expect(lines).toContain("#define k_KERNARG_SIZE 64");
    expect(lines).toContain('static_assert(offsetof(k_args, color) == 16, "wrong offset");');
  });

  test("declares a misaligned argument as bytes", async () => {
    expect(await writeLines(cHeader, [createArgument("n", 1, 4, { typeName: "int" })])).toContain(
      "uint8_t n[4]; // int",
    );
  });

  test("converts keywords, invalid and duplicate names into unique identifiers", async () => {
    const args = ["class", "1e3", "a b", "a_b"].map((name, index) => createArgument(name, index, 1));
    expect(getLinesBetween(await writeLines(cHeader, args), "typedef struct k_args {", "} k_args;")).toEqual(
      ["class_", "_1e3", "a_b", "a_b_2"].map((identifier) => `uint8_t ${identifier}[1];`),
    );
  });

  test("escapes the kernel name, and declares no struct for a kernel without arguments", async () => {
    const lines = await writeLines(cHeader, [], 0, ['a"b']);
    expect(lines).toContain(String.raw`#define a_b_NAME "a\042b"`);
    expect(lines.join()).not.toContain("struct");
  });
});

test("the TypeScript interface has the explicit arguments, and the layout has the hidden ones too", async () => {
  const lines = await writeLines(typescriptTypes, MIXED_ARGUMENTS, 64);
  expect(getLinesBetween(lines, "export interface k_args {", "}")).toEqual([
    "readonly flag: number; // char",
    "readonly input: bigint; // global",
    "readonly color: readonly [number, number, number]; // float3",
    "readonly arg3: Uint8Array;",
  ]);
  expect(getLinesBetween(lines, "hidden: {", "},")).toEqual([
    'hidden_global_offset_x: { offset: 48, size: 8, type: "u64" },',
  ]);
});

test.each([cHeader, typescriptTypes])("$name rejects overlapping arguments", async (streamer) => {
  await expect(writeLines(streamer, [createArgument("a", 0, 8), createArgument("b", 4, 4)])).rejects.toThrow(
    'argument b of kernel "k" overlaps',
  );
});
