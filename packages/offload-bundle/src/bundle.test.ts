import { createHash } from "node:crypto";
import { deflateSync, inflateSync } from "node:zlib";
import { ByteRange, bytesSource, HsacoError } from "@hsaco/core";
import { encodeLatin1, encodeLittleEndian, createOffloadBinary } from "@hsaco/testing/containers";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import {
  compressBundle,
  decompressBundle,
  entryRange,
  readBundle,
  readCompressedBundle,
  readOffloadBinary,
  verifyBundle,
  writeBundle,
} from "./index.ts";

const createRange = (...parts: Uint8Array[]) => new ByteRange(bytesSource(new Uint8Array(Buffer.concat(parts)), "f"));
const computeMd5Prefix = (bytes: Uint8Array) => createHash("md5").update(bytes).digest().subarray(0, 8);

test("a bundle round-trips its entries, and ends with its last payload", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 100 * TEST_SCALE; round++) {
    const entries = random.generateList(1, 6, (index) => ({
      id: `hip-é${index}`,
      bytes: random.nextBytes(random.nextInteger(1, 99)),
    }));
    const alignment = 2 ** random.nextInteger(0, 12);
    const bytes = writeBundle(entries, alignment);
    const range = createRange(bytes, encodeLatin1("next"));
    const bundle = await readBundle(range);
    expect(bundle.size).toBe(bytes.length);
    expect(bundle.entries.filter(({ offset }) => offset % alignment !== 0)).toEqual([]);
    const read = bundle.entries.map(async (entry) => ({ id: entry.id, bytes: await entryRange(range, entry).read() }));
    expect(await Promise.all(read)).toEqual(entries);
  }
});

test("entries and alignments that a bundle cannot hold are rejected", () => {
  const entry = { id: "a", bytes: new Uint8Array() };
  expect(() => writeBundle([entry, entry])).toThrow('two entries named "a"');
  expect(() => writeBundle([entry], 3)).toThrow("power of two");
  expect(() => writeBundle([{ ...entry, id: "" }])).toThrow("1 to 4096 bytes");
});

test("an entry count above the limit is rejected at its offset", async () => {
  const range = createRange(encodeLatin1("__CLANG_OFFLOAD_BUNDLE__"), encodeLittleEndian(8, 2 ** 40));
  await expect(readBundle(range)).rejects.toThrow(
    "f: offset 0x18: error: the bundle header declares 1099511627776 entries",
  );
});

describe("a compressed bundle", () => {
  const content = encodeLatin1(`CCOB${"x".repeat(100)}`);
  // One segment of 104 bytes: a raw block of 4, then a last block that repeats one byte 100 times.
  const zstdFrame = Buffer.from("28b52ffd2068" + "200000" + "43434f42" + "230300" + "78", "hex");
  const streams = [deflateSync(content), zstdFrame];
  const createCompressedBundle = (
    version: 1 | 2 | 3,
    method: number,
    size = content.length,
    hash: Buffer = computeMd5Prefix(content),
  ) => {
    const stream = streams[method]!;
    const sizes = {
      1: encodeLittleEndian(4, size),
      2: encodeLittleEndian(4, 24 + stream.length, size),
      3: encodeLittleEndian(8, 32 + stream.length, size),
    }[version];
    return Buffer.concat([encodeLatin1("CCOB"), encodeLittleEndian(2, version, method), sizes, hash, stream]);
  };
  const readAndVerify = async (bytes: Uint8Array) => {
    const bundle = await readCompressedBundle(createRange(bytes, encodeLatin1("CCOB follows")));
    const decompressed = await decompressBundle(bundle);
    await verifyBundle(bundle, decompressed);
    return { size: bundle.range.size, content: Buffer.from(decompressed) };
  };
  const cases = ([1, 2, 3] as const).flatMap((version) => [0, 1].map((method) => [version, method] as const));

  test.each(cases)("of version %i and method %i is read to its exact end", async (version, method) => {
    const bytes = createCompressedBundle(version, method);
    expect(await readAndVerify(bytes)).toEqual({ size: bytes.length, content });
  });

  test.each(cases)("of version %i and method %i must have the size that it declares", async (version, method) => {
    for (const size of [0, content.length - 1, content.length + 1, 2 ** 31]) {
      await expect(readAndVerify(createCompressedBundle(version, method, size))).rejects.toThrow(HsacoError);
    }
  });

  test("must match its hash, unless that is zero", async () => {
    await expect(readAndVerify(createCompressedBundle(3, 1, content.length, Buffer.alloc(8, 1)))).rejects.toThrow(
      "does not match the hash",
    );
    expect((await readAndVerify(createCompressedBundle(3, 1, content.length, Buffer.alloc(8)))).content).toEqual(
      content,
    );
  });

  test.each([1, 2, 3] as const)("is written in version %i", async (version) => {
    const bytes = await compressBundle(content, version);
    const headerSize = createCompressedBundle(version, 0).length - streams[0]!.length;
    expect(inflateSync(bytes.subarray(headerSize))).toEqual(content);
    expect(Buffer.from(bytes.subarray(headerSize - 8, headerSize))).toEqual(computeMd5Prefix(content));
    expect(await readAndVerify(bytes)).toEqual({ size: bytes.length, content });
  });
});

test.each([
  [1, ["gfx90a"]],
  [2, ["gfx90a", "gfx1100"]],
] as const)("an offload binary of version %i lists its images", async (version, processors) => {
  const bytes = createOffloadBinary(
    version,
    Object.fromEntries(processors.map((name) => [name, encodeLatin1(`code for ${name}`)])),
  );
  const range = createRange(bytes, encodeLatin1("next"));
  const { entries, size } = await readOffloadBinary(range);
  expect(size).toBe(bytes.length);
  expect(entries.map(({ id }) => id)).toEqual(processors.map((name) => `openmp-amdgcn-amd-amdhsa--${name}`));
  expect(Buffer.from(await entryRange(range, entries.at(-1)!).read()).toString()).toBe(`code for ${processors.at(-1)}`);
});

test.each([3, 4])("offload kind %i is HIP", async (kind) => {
  const bytes = createOffloadBinary(1, { gfx90a: encodeLatin1("code") });
  bytes.writeUInt16LE(kind, 34);
  expect((await readOffloadBinary(createRange(bytes))).entries[0]!.id).toBe("hip-amdgcn-amd-amdhsa--gfx90a");
});

test("by default, a payload starts on a page, as the HIP driver requests", () => {
  expect(writeBundle([{ id: "a", bytes: Uint8Array.of(0xee) }]).indexOf(0xee)).toBe(4096);
});

test("the default compressed format is version 2, which comgr 6.3 can read", async () => {
  const bytes = await compressBundle(writeBundle([{ id: "a", bytes: Uint8Array.of(1) }]));
  expect([...bytes.subarray(0, 6)]).toEqual([...encodeLatin1("CCOB"), 2, 0]);
});
