import { HsacoError, LIMITS, WholeFloat, type MetadataMap, type MetadataValue } from "@hsaco/core";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { decode, encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { NanWithBits } from "../scalars.ts";
import { decodeMsgpack } from "./decode.ts";
import { encodeMsgpack } from "./encode.ts";

/** The header and key of a map whose only key is "x". */
const MAP_PREFIX = "81a178";
const encodeToHex = (document: MetadataMap) => encodeMsgpack(document).toHex();

test.each<[MetadataValue, string]>([
  [127, "7f"],
  [128, "cc80"],
  [65536, "ce00010000"],
  [2 ** 32, "cf0000000100000000"],
  [2n ** 53n + 1n, "cf0020000000000001"],
  [2n ** 64n - 1n, "cfffffffffffffffff"],
  [-32, "e0"],
  [-(2n ** 63n), "d38000000000000000"],
  [1.5, "ca3fc00000"],
  [0.1, "cb3fb999999999999a"],
  [new WholeFloat(1), "ca3f800000"],
  // The NaN bits are those that llvm-mc-22 writes for `nan` and `-nan(0x123)`.
  [NaN, "cb7ff8000000000000"],
  [new NanWithBits(0xfff8000000000123n), "cbfff8000000000123"],
  [`\ufeff${"a".repeat(253)}`, `da0100efbbbf${"61".repeat(253)}`],
  [{ constructor: 1, prototype: new WholeFloat(1) }, "82ab636f6e7374727563746f7201a970726f746f74797065ca3f800000"],
  [{ true: 1, "1.500000e+00": 2 }, "82c301ca3fc0000002"],
  [null, "c0"],
  ["é", "a2c3a9"],
  ["\ufeff", "a3efbbbf"],
  [Uint8Array.of(7), "c40107"],
  [[[], {}], "929080"],
])("%o has the encoding of the msgpack specification", (value, encoding) => {
  expect(encodeToHex({ x: value })).toBe(MAP_PREFIX + encoding);
  expect(decodeMsgpack(Uint8Array.fromHex(MAP_PREFIX + encoding))).toEqual({ x: value });
});

test("a small bigint takes its shortest form, and one past 64 bits is rejected", () => {
  expect(encodeToHex({ x: 5n })).toBe(`${MAP_PREFIX}05`);
  expect(() => encodeMsgpack({ x: 2n ** 64n })).toThrow(/does not fit 64 bits/);
});

test.each([15, 16, 65535, 65536])("lists and maps of %i items agree with the library", (length) => {
  const list = Array.from({ length }, (_, index) => `k${String(index).padStart(5, "0")}`);
  const document = { list, map: Object.fromEntries(list.map((name) => [name, 1])) };
  expect(encodeToHex(document) === encode(document).toHex()).toBe(true);
  expect(JSON.stringify(decodeMsgpack(encode(document))) === JSON.stringify(document)).toBe(true);
});

test("keys are in the order of their UTF-8 bytes, after any that are numbers", () => {
  expect(encodeToHex({ "😀": 0, "\uffee": 0, b: 0, 10: 0, 9: 0, "-1": 0 })).toBe(
    "86ff0009000a00a16200a3efbfae00a4f09f988000",
  );
});

test("undefined values are left out, and shared maps are written each time", () => {
  const shared = Object.freeze({ a: "text" });
  const document = { list: [shared, shared], omitted: undefined } as unknown as MetadataMap;
  expect(decode(encodeMsgpack(document))).toEqual({ list: [{ a: "text" }, { a: "text" }] });
});

test("__proto__ is a key like any other", () => {
  const payload = encodeMsgpack(JSON.parse('{"__proto__": {"a": 1}}') as MetadataMap);
  const document = decodeMsgpack(payload);
  expect(Object.keys(document)).toEqual(["__proto__"]);
  expect(document["a"]).toBeUndefined();
});

test.each([
  ["", /byte 0 .* ends before the document/],
  ["90", /not a map/],
  [`${MAP_PREFIX}ddffffffff`, /byte 3 .* past the end/],
  [`${MAP_PREFIX}dc00`, /byte 3 .* past the end/],
  [`${MAP_PREFIX}c1`, /type 0xc1/],
  [`${MAP_PREFIX}d40000`, /type 0xd4/],
  ["819000", /a key must be/],
  ["8001", /data follows/],
  [`${MAP_PREFIX}${"91".repeat(LIMITS.nesting)}00`, /nests more than/],
])("bad payload %# is rejected", (payload, message) => {
  expect(() => decodeMsgpack(Uint8Array.fromHex(payload))).toThrow(message);
});

test("a document that contains itself is rejected", () => {
  const document: MetadataMap = {};
  document["self"] = document;
  expect(() => encodeMsgpack(document)).toThrow(HsacoError);
});

test("a mutated payload decodes to something that encodes again, or is rejected", () => {
  const random = new Random(TEST_SEED);
  const sample = encodeMsgpack({ a: [{ size: 300, kind: "by_value", big: 2n ** 60n }, 1.5, null], b: "x".repeat(40) });
  for (let round = 0; round < 3000 * TEST_SCALE; round++) {
    let document: MetadataMap;
    try {
      document = decodeMsgpack(mutateBytes(sample, random));
    } catch (error) {
      expect(error).toBeInstanceOf(HsacoError);
      continue;
    }
    expect(decodeMsgpack(encodeMsgpack(document))).toEqual(document);
  }
});

test("sharing equal arguments changes no value, and only it freezes them", () => {
  const createKernel = (name, size) => ({ ".name": name, ".args": [{ ".size": 8 }, { ".size": size }] });
  const document = { "amdhsa.kernels": [createKernel("a", 4), createKernel("b", 4), createKernel("c", 2)] };
  const shared = decodeMsgpack(encodeMsgpack(document), true);
  expect(shared).toEqual(document);
  const [a, b, c] = shared["amdhsa.kernels"].map((entry) => entry[".args"]);
  expect(b).toBe(a);
  expect(c[0]).toBe(a[0]);
  expect(Object.isFrozen(a[0])).toBe(true);
  expect(Object.isFrozen(decodeMsgpack(encodeMsgpack(document))["amdhsa.kernels"][0][".args"][0])).toBe(false);
});

test("a computed NaN has the same bits as a literal one", () => {
  const [negativeNan] = new Float64Array(BigUint64Array.of(0xfff8000000000000n).buffer);
  expect(encodeToHex({ x: negativeNan! })).toBe(`${MAP_PREFIX}cb7ff8000000000000`);
});

test("without sharing, equal arguments are distinct objects", () => {
  const kernel = { ".args": [{ ".size": 8 }, { ".size": 8 }] };
  const [first, second] = decodeMsgpack(encodeMsgpack({ kernels: [kernel, kernel] }))["kernels"];
  expect(new Set([first[".args"], second[".args"], ...first[".args"], ...second[".args"]]).size).toBe(6);
});

test("documents with repeated, frozen arguments have the library's bytes and values", () => {
  const random = new Random(TEST_SEED);
  const createArgument = () =>
    Object.freeze({ ".name": "n".repeat(random.nextInteger(0, 60)), ".size": random.nextInteger(0, 300) });
  const args = random.generateList(8, 8, createArgument);
  const lists = random.generateList(8, 8, () => Object.freeze(random.generateList(0, 20, () => random.pick(args))));
  const createKernel = (index: number) => ({
    ".name": `k${index}`,
    ".args": random.nextBoolean(0.5) ? random.pick(lists) : random.pickSubset(args),
  });
  const document = { kernels: random.generateList(400, 400, createKernel) } as MetadataMap;
  const expected = encode(document, { sortKeys: true });
  expect(encodeToHex(document)).toBe(expected.toHex());
  for (const sharesArguments of [false, true])
    expect(decodeMsgpack(expected, sharesArguments)).toEqual(decode(expected));
});

test.each<[() => unknown, string]>([
  [() => decodeMsgpack("80" as never), "payload must be a Uint8Array"],
  [() => encodeMsgpack([] as never), "document must be a plain object"],
  [() => encodeMsgpack({ x: Math.abs } as never), "cannot hold a value of type function"],
])("impossible argument %# is rejected", (call, message) => expect(call).toThrow(message));
