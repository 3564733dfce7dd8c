import type { MetadataMap } from "@hsaco/core";
import { encode } from "@msgpack/msgpack";
import { expect, test } from "vitest";
import { concatenateNotes } from "./concatenate.ts";
import type { KeyTables } from "../schema.ts";

const TABLES = { root: { k: { shape: { kind: "entries", of: "kernel" } } }, kernel: {}, argument: {} } as KeyTables;

const createKernels = (first: number, count: number) =>
  Array.from({ length: count }, (_, index) => ({ n: [first + index] }));
const concatenatePayloads = (...payloads: Uint8Array[]) =>
  concatenateNotes(payloads, (documents) => Object.assign({}, ...documents) as MetadataMap, TABLES);

test.each([0, 7, 8, 40_000])("two lists of %i kernels are joined in order", (count) => {
  const joined = concatenatePayloads(
    encode({ k: createKernels(0, count), z: 1 }),
    encode({ a: 2, k: createKernels(count, count) }),
  )!;
  expect(Buffer.compare(joined, encode({ a: 2, k: createKernels(0, 2 * count), z: 1 }))).toBe(0);
});

test.each([
  ["no kernels", encode({ a: 1 })],
  ["a kernel key that is not a list", encode({ k: 1 })],
  ["a truncated end", encode({ k: createKernels(0, 2) }).subarray(0, -1)],
  ["data after its end", Uint8Array.of(...encode({ k: [] }), 1)],
])("a note with %s needs a full decode", (_, payload) =>
  expect(concatenatePayloads(encode({ k: [] }), payload)).toBeUndefined(),
);
