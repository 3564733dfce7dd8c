import { zstdCompressSync } from "node:zlib";
import { ByteRange, bytesSource, type BundleCodec, HsacoError } from "@hsaco/core";
import { compressBundle, decompressBundle, readCompressedBundle, verifyBundle } from "@hsaco/offload-bundle";
import { createCompressedBundle } from "@hsaco/testing/containers";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { binaryHost } from "./binary-host.ts";

/** `undefined` selects the portable codec. */
const CODECS = [binaryHost.codec, undefined];

async function readContent(bytes: Uint8Array, codec: BundleCodec | undefined) {
  const bundle = await readCompressedBundle(new ByteRange(bytesSource(Buffer.concat([bytes, bytes]), "f")), codec);
  const content = await decompressBundle(bundle, codec);
  await verifyBundle(bundle, content, codec);
  return { size: bundle.range.size, content: content.toHex() };
}

test("the native and portable codecs read each other's output, and reject a wrong content size", async () => {
  const random = new Random(TEST_SEED);
  for (let round = 0; round < 30 * TEST_SCALE; round++) {
    const content = Buffer.alloc(random.nextInteger(1, 5000), random.nextBytes(random.nextInteger(1, 200)));
    const version = random.pick([1, 2, 3] as const);
    const createZstdBundle = (size: number) => createCompressedBundle(version, "zstd", zstdCompressSync(content), size);
    const zlibBundles = await Promise.all(CODECS.map((codec) => compressBundle(content, version, codec)));
    for (const codec of CODECS) {
      for (const bytes of [...zlibBundles, createZstdBundle(content.length)])
        expect(await readContent(bytes, codec)).toEqual({ size: bytes.length, content: content.toHex() });
      for (const size of [content.length - 1, content.length + 1])
        await expect(readContent(createZstdBundle(size), codec)).rejects.toThrow(HsacoError);
    }
  }
});
