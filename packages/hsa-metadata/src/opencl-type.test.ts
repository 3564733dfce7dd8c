import { expect, test } from "vitest";
import { parseOpenClType } from "./opencl-type.ts";

// Sizes and alignments are those of the OpenCL C specification; e2e/reference/manifest-types.test.ts compares with clang.
test.each([
  ["uchar3", { size: 4, align: 4, valueKind: "by_value", valueType: "u8", vectorLength: 3 }],
  ["double16", { size: 128, align: 128 }],
  ["unsigned long long", { size: 8, typeName: "ulong" }],
  ["__global const float * __restrict", { size: 8, addressSpace: "global", isConst: true, isRestrict: true }],
  ["float*", { addressSpace: "global", typeName: "float*" }],
  ["local half4*", { size: 4, valueKind: "dynamic_shared_pointer", pointeeAlign: 8 }],
  ["local int* global*", { size: 8, addressSpace: "global" }],
  ["global struct Node*", { valueKind: "global_buffer", valueType: "struct" }],
  ["write_only image2d_t", { valueKind: "image", access: "write_only" }],
])("%s", (typeText, expected) => {
  expect(parseOpenClType(typeText)).toMatchObject(expected);
});

test("a const pointer does not make its pointee const", () => {
  expect(parseOpenClType("global int* const").isConst).toBeUndefined();
});

test.each([
  ["flaot", 'did you mean "float"'],
  ["float5", 'unknown type "float5"'],
  ["globl float*", 'did you mean "global"'],
  ["global float", 'no "*"'],
  ["global float* y", 'unexpected "y"'],
  ["float[4]", "cannot read the type"],
  ["global*", "must name one type"],
])("%s is rejected", (typeText, message) => {
  expect(() => parseOpenClType(typeText)).toThrow(message);
});
