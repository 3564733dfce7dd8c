import type { ZstdOptions } from "node:zlib";
import type { BundleCodec, CompressionEffort } from "@hsaco/core";

// Most inputs are not compressed, so node:zlib and node:crypto load on first use.
const loadZlib = (): typeof import("node:zlib") => process.getBuiltinModule("node:zlib");

const MIN_CHUNK_BYTES = 64;
const OUTPUT_CHUNK_BYTES = 2 ** 20;

/** The default zstd level is that of clang's bundler. */
const LEVELS = { default: { zlib: 6, zstd: 3 }, highest: { zlib: 9, zstd: 19 } } as const;

/** One chunk holds the whole output, so it is not copied. One spare byte reveals a stream that is too long. */
function getDecompressionOptions(expectedSize: number): { chunkSize: number; maxOutputLength: number } {
  return { chunkSize: Math.max(expectedSize + 1, MIN_CHUNK_BYTES), maxOutputLength: expectedSize + 1 };
}

/** Long-distance matching finds what the code objects of a bundle share. LLVM's reader needs the content size. */
function getZstdOptions(size: number, effort: CompressionEffort): ZstdOptions {
  const { constants } = loadZlib();
  const params = {
    [constants.ZSTD_c_compressionLevel]: LEVELS[effort].zstd,
    [constants.ZSTD_c_enableLongDistanceMatching]: 1,
  };
  return { params, pledgedSrcSize: size, chunkSize: OUTPUT_CHUNK_BYTES };
}

export const nodeCodec: BundleCodec = {
  decompressZlib: async (data, size) => loadZlib().inflateSync(data, getDecompressionOptions(size)),
  decompressZstd: async (data, size) => loadZlib().zstdDecompressSync(data, getDecompressionOptions(size)),
  decompressDeflate: async (data, size) => loadZlib().inflateRawSync(data, getDecompressionOptions(size)),
  decompressDeflatePrefix: async (data) =>
    loadZlib().inflateRawSync(data, { finishFlush: loadZlib().constants.Z_SYNC_FLUSH }),
  decompressDeflateToFile: async (...args) => (await import("./temporary-file.ts")).decompressToTemporaryFile(...args),
  compressZlib: async (data, effort = "default") => loadZlib().deflateSync(data, { level: LEVELS[effort].zlib }),
  compressZstd: async (data, effort = "default") =>
    loadZlib().zstdCompressSync(data, getZstdOptions(data.length, effort)),
  compressDeflate: async (data) => loadZlib().deflateRawSync(data, { chunkSize: OUTPUT_CHUNK_BYTES }),
  async computeCrc32(chunks) {
    let checksum = 0;
    for await (const chunk of chunks) checksum = loadZlib().crc32(chunk, checksum);
    return checksum;
  },
  computeMd5: async (data) => process.getBuiltinModule("node:crypto").hash("md5", data, "buffer"),
};
