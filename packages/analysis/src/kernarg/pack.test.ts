import { expect, test } from "vitest";
import { HsacoError, type PlacedArgument } from "@hsaco/core";
import { groupSegmentSize, type KernargValue, type Launch, packKernarg } from "./index.ts";

const toHex = (bytes: Uint8Array) => bytes.toHex();
const createArgument = (offset: number, size: number, overrides?: Partial<PlacedArgument>): PlacedArgument => ({
  valueKind: "by_value",
  align: 1,
  offset,
  size,
  ...overrides,
});
const packSingleValue = (size: number, overrides: Partial<PlacedArgument>, value: unknown) =>
  toHex(
    packKernarg({ name: "k", kernargSize: size, args: [createArgument(0, size, overrides)] }, [value as KernargValue]),
  );
const POINTER = { valueKind: "global_buffer", valueType: "f32" } as const;

test.each([
  [4, { typeName: "float" }, 1, "0000803f"],
  [4, { typeName: "int" }, 1, "01000000"],
  [4, { typeName: "int" }, -1n, "ffffffff"],
  [4, { typeName: "float" }, -Infinity, "000080ff"],
  [2, { typeName: "half" }, Number.NaN, "007e"],
  [2, { typeName: "half" }, -Infinity, "00fc"],
  [1, { typeName: "bool" }, true, "01"],
  [4, { valueType: "i32" }, 2 ** 32 - 1, "ffffffff"],
  [4, { valueType: "i16" }, [1, -1], "0100ffff"],
  [8, { typeName: "short3" }, Int16Array.of(1, 2, 3), "0100020003000000"],
  [8, POINTER, 0x7f00_0000_1000n, "00100000007f0000"],
  [8, POINTER, null, "0000000000000000"],
  [4, {}, { f32: 1 }, "0000803f"],
  [4, {}, 1n, "01000000"],
  [16, {}, -1n, "ff".repeat(16)],
  [4, {}, { bf16: [1, -2] }, "803f00c0"],
  [4, { typeName: "float" }, Uint8Array.of(0, 1, 2, 3, 4, 5).subarray(1, 5), "01020304"],
  [2, {}, new DataView(Uint8Array.of(1, 2, 3).buffer, 1), "0203"],
  [2, {}, Uint8Array.of(1, 2).buffer, "0102"],
] as const)("%i bytes of %o take %o", (size, overrides, value, expected) => {
  expect(packSingleValue(size, overrides, value)).toBe(expected);
});

test.each([
  [4, {}, 1, "4 bytes of no declared type, but got 1; pass { i32: 1 }, { u32: 1 }, { f32: 1 }, or bytes"],
  [4, { typeName: "real" }, 1.5, "no declared type"],
  [8, { typeName: "float" }, 1.5, "no declared type"],
  [4, {}, { f64: 1 }, "has 4 bytes, but got 8"],
  [4, {}, { float: 1 }, 'unknown type "float"'],
  [4, {}, { f32: 1, i32: 1 }, "must name one type"],
  [4, {}, { u32: -1 }, "must be from 0 to 4294967295, but is -1"],
  [4, {}, 2n ** 32n, "must be from -2147483648 to 4294967295"],
  [4, {}, new Uint8Array(3), "has 4 bytes, but got 3"],
  [4, { typeName: "int" }, 2 ** 31, "must be from -2147483648 to 2147483647"],
  [1, { typeName: "uchar" }, -1, "must be from 0 to 255"],
  [1, { typeName: "bool" }, 2, "is a bool, but got 2"],
  [4, { typeName: "int" }, 1.5, "takes an integer, but got 1.5"],
  [4, { typeName: "int" }, "1", "takes an integer, but got a string"],
  [4, { typeName: "int" }, null, "takes an integer, but got null"],
  [4, { typeName: "int" }, undefined, "argument 0 has no value"],
  [4, { typeName: "int" }, { f32: 1 }, "is i32, but got f32"],
  [4, { typeName: "int" }, { u32: 2 ** 31 }, "must be from -2147483648 to 2147483647"],
  [8, { typeName: "long" }, 2 ** 60, "pass a bigint"],
  [4, { typeName: "float" }, 1e39, "cannot hold 1e+39"],
  [4, { typeName: "float" }, 1n, "takes a number, but got 1n"],
  [2, { typeName: "half" }, 65_520, "cannot hold 65520"],
  [16, { typeName: "float3" }, [1, 2, 3, 4], "takes 3 values, but got 4"],
  [4, { typeName: "uchar4" }, [1, 2, 256, 4], "element 2 of argument 0 must be"],
  [8, POINTER, Float32Array.of(1, 2), "is u64, but got f32"],
  [8, POINTER, Uint8Array.of(1, 2), "has 8 bytes, but got 2"],
  [8, POINTER, -1, "must be from 0"],
  [8, POINTER, true, "takes an address"],
] as const)("%i bytes of %o reject %o", (size, overrides, value, message) => {
  expect(() => packSingleValue(size, overrides, value)).toThrow(HsacoError);
  expect(() => packSingleValue(size, overrides, value)).toThrow(message);
});

const createIntArgument = (name: string | undefined, offset: number) =>
  createArgument(offset, 4, { name, typeName: "int" });
const pair = { name: "pair", args: [createIntArgument("first", 0), createIntArgument("constructor", 8)] };

test("values are matched by position or by name, and padding is 0", () => {
  expect(toHex(packKernarg(pair, [1, 2]))).toBe("010000000000000002000000");
  expect(packKernarg({ name: "pair", metadata: pair }, { constructor: 2, first: 1 })).toEqual(
    packKernarg(pair, [1, 2]),
  );
});

test.each([
  [pair, [1], 'kernel "pair": it takes 2 arguments, but got 1'],
  [pair, [1, 2, 3], "but got 3"],
  [pair, { first: 1 }, 'argument "constructor" has no value'],
  [pair, { frist: 1, constructor: 2 }, 'unknown argument "frist"; did you mean "first"?'],
  [pair, undefined, "a list or an object"],
  [{ ...pair, kernargSize: 8 }, [1, 2], "ends at 12, past the kernarg segment"],
  [{ ...pair, kernargSize: 2 ** 32 }, [1, 2], "the limit is"],
  [{ name: "k", args: [createIntArgument("a", 0), createIntArgument("b", 2)] }, [1, 2], 'argument "b" overlaps'],
  [{ name: "k", args: [createIntArgument("pad", 0), createIntArgument("pad", 4)] }, { pad: 0 }, "must be a list"],
  [{ name: "k", args: [createIntArgument(undefined, 0)] }, {}, "has no name"],
  [{ name: "k" }, [], "its arguments are not known"],
])("invalid call %# is rejected", (kernel, values, message) => {
  expect(() => packKernarg(kernel, values as never)).toThrow(message);
});

const createHiddenKernel = (...kinds: string[]) => ({
  name: "k",
  maxWorkgroupSize: 256,
  args: kinds.map((kind, index) => createArgument(4 * index, 4, { valueKind: `hidden_${kind}` })),
});
const toDwords = (bytes: Uint8Array) => [...new Uint32Array(bytes.buffer)];
const GEOMETRY_KERNEL = createHiddenKernel(
  "block_count_x",
  "group_size_x",
  "remainder_x",
  "block_count_z",
  "group_size_z",
  "grid_dims",
  "global_offset_y",
  "dynamic_lds_size",
);

test.each([
  [{ grid: 1000, workgroupSize: 256 }, [3, 256, 232, 1, 1, 1, 0, 0]],
  [{ grid: 10, workgroupSize: 64, globalOffset: [0, 9] }, [0, 64, 10, 1, 1, 2, 9, 0]],
  [{ workgroups: [4, 1, 5], workgroupSize: [32, 1, 2], dynamicLds: 48 }, [4, 32, 0, 5, 2, 3, 0, 48]],
])("the launch %o gives %j", (launch, expected) => {
  expect(toDwords(packKernarg(GEOMETRY_KERNEL, [], launch))).toEqual(expected);
});

test.each([
  [{}, 'it takes hidden_block_count_x, so the launch needs "workgroupSize"'],
  [{ grid: 1 }, 'needs "workgroupSize" together'],
  [{ grid: 1, workgroups: 1, workgroupSize: 1 }, "not both"],
  [{ grid: [1, 0], workgroupSize: 1 }, "grid in y must be an integer from 1"],
  [{ grid: [1, 1, 1, 1], workgroupSize: 1 }, "1 to 3 dimensions"],
  [{ workgroups: 2 ** 24, workgroupSize: 256 }, "work-items in x must be"],
  [{ grid: 1, workgroupSize: [256, 2] }, "512 work-items, but must have 1 to 256"],
  [{ grid: 1, workgroupSize: 1, globalOffset: -1 }, "globalOffset in x must be"],
  [{ grid: 1, workgroupSize: 1, dynamicLDS: 4 }, 'did you mean "dynamicLds"'],
  [{ grid: 1, workgroupSize: 1, hidden: { hidden_grid_dims: 1 } }, "is computed from the launch"],
  [{ grid: 1, workgroupSize: 1, hidden: { hidden_heap: 1 } }, 'did you mean "hidden_heap_v1"'],
])("the launch %o is rejected", (launch, message) => {
  expect(() => packKernarg(GEOMETRY_KERNEL, [], launch as Launch)).toThrow(message);
});

test("a required work-group size is enforced", () => {
  const kernel = { ...GEOMETRY_KERNEL, requiredWorkgroupSize: [8, 8, 1] };
  expect(() => packKernarg(kernel, [], { grid: 64, workgroupSize: 64 })).toThrow(
    "is 64 x 1 x 1, but must be 8 x 8 x 1",
  );
});

test("values from the runtime are required, unless they are 0 in an ordinary launch", () => {
  const kernel = createHiddenKernel("none", "default_queue", "hostcall_buffer", "of_a_plugin");
  expect(() => packKernarg(kernel, [])).toThrow("needs hidden_hostcall_buffer, hidden_of_a_plugin;");
  const hidden = { hidden_hostcall_buffer: 7, hidden_of_a_plugin: null, hidden_heap_v1: 9 };
  expect(toDwords(packKernarg(kernel, [], { hidden }))).toEqual([0, 0, 7, 0]);
  expect(packKernarg({ ...kernel, kernargSize: 8 }, [])).toHaveLength(8);
});

test("local pointers are allocated after the kernel's static LDS", () => {
  const createLocalPointer = (offset: number, pointeeAlign?: number) =>
    createArgument(offset, 4, { valueKind: "dynamic_shared_pointer", pointeeAlign });
  const kernel = {
    name: "k",
    lds: 10,
    args: [createLocalPointer(0, 4), createLocalPointer(4, 16), createLocalPointer(8), createLocalPointer(12)],
  };
  const values = [{ lds: 5 }, { lds: 16 }, { lds: 1 }, { u32: 2 }];
  expect(toDwords(packKernarg(kernel, values))).toEqual([12, 32, 128, 2]);
  expect(groupSegmentSize(kernel, values, { dynamicLds: 100 })).toBe(229);
  expect(() => groupSegmentSize(kernel, values, { dynamicLDS: 100 })).toThrow('did you mean "dynamicLds"');
  expect(() => packKernarg(kernel, [64, 0, 0, 0])).toThrow("pass { lds: BYTES }");
  expect(() => packKernarg({ ...kernel, lds: null }, values)).toThrow("LDS size is not known");
});
