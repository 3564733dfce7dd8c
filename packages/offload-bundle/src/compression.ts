import { type BundleCodec, type ByteRange, createDataView, type CompressionEffort, fail } from "@hsaco/core";
import { readUnsigned } from "./fields.ts";

export type CompressionName = "zlib" | "zstd";

export interface CompressionMethod {
  readonly name: CompressionName;
  /** The format's highest possible compression ratio, which bounds the content size that a header may declare. */
  readonly maxRatio: number;
  /** The method of `BundleCodec` that decompresses this format. */
  readonly decompressor: "decompressZlib" | "decompressZstd";
  readonly compressor: "compressZlib" | "compressZstd";
  /** Computes the length of the stream at the start of `range`, for a header that does not declare it. */
  measureStream(range: ByteRange, contentSize: number, codec: BundleCodec): Promise<number>;
}

export const MAX_DEFLATE_RATIO = 1032;
export const MAX_ZSTD_RATIO: number = 2 ** 15;

/** Reads the header of the zstd frame at the start of `range`, as RFC 8878 defines it. */
export async function readZstdFrameHeader(
  range: ByteRange,
): Promise<{ size: number; contentSize: number | undefined; hasChecksum: boolean }> {
  const frameDescriptor = (await range.slice(4, 1, "a zstd frame header").read())[0]!;
  const isSingleSegment = (frameDescriptor & 0x20) !== 0;
  const contentSizeBytes = [isSingleSegment ? 1 : 0, 2, 4, 8][frameDescriptor >> 6]!;
  const dictionaryIdBytes = [0, 1, 2, 4][frameDescriptor & 3]!;
  const fieldOffset = 5 + (isSingleSegment ? 0 : 1) + dictionaryIdBytes;
  const field = await range.slice(fieldOffset, contentSizeBytes, "a zstd frame header").read();
  const contentSize = readUnsigned(field, 0, contentSizeBytes) + (contentSizeBytes === 2 ? 256 : 0);
  return {
    size: fieldOffset + contentSizeBytes,
    contentSize: contentSizeBytes > 0 ? contentSize : undefined,
    hasChecksum: (frameDescriptor & 4) !== 0,
  };
}

const zlib: CompressionMethod = {
  name: "zlib",
  maxRatio: MAX_DEFLATE_RATIO,
  decompressor: "decompressZlib",
  compressor: "compressZlib",
  /** A zlib stream ends with the Adler-32 checksum of its content. */
  async measureStream(range, contentSize, codec) {
    const { adler32 } = await import("hash-wasm");
    const maxStreamSize = contentSize + Math.ceil(contentSize / 8) + 1024;
    const data = await range.peek(maxStreamSize);
    const checksum = Number.parseInt(await adler32(await codec.decompressZlib(data, contentSize)), 16);
    const view = createDataView(data);
    for (let end = 4; end <= data.length; end++) if (view.getUint32(end - 4) === checksum) return end;
    return data.length;
  },
};

const zstd: CompressionMethod = {
  name: "zstd",
  maxRatio: MAX_ZSTD_RATIO,
  decompressor: "decompressZstd",
  compressor: "compressZstd",
  /** Skips the frame header and each block, as RFC 8878 defines them. */
  async measureStream(range) {
    const { size, hasChecksum } = await readZstdFrameHeader(range);
    let offset = size;
    for (let isLastBlock = false; !isLastBlock;) {
      const blockHeader = readUnsigned(await range.slice(offset, 3, "a zstd block header").read(), 0, 3);
      const isRunLengthBlock = (blockHeader & 6) === 2;
      // A zero header is padding read as a block, so the frame is invalid.
      isLastBlock = (blockHeader & 1) !== 0 || blockHeader === 0;
      offset += 3 + (isRunLengthBlock ? 1 : blockHeader >>> 3);
    }
    return offset + (hasChecksum ? 4 : 0);
  },
};

/** Indexed by the method number in the header of a compressed bundle. */
export const COMPRESSION_METHODS: readonly CompressionMethod[] = [zlib, zstd];

/** Compresses `data` with the method `name`. Throws if `codec` cannot write that format. */
export function compress(
  data: Uint8Array,
  name: CompressionName,
  codec: BundleCodec,
  effort?: CompressionEffort,
): Promise<Uint8Array> {
  const { compressor } = COMPRESSION_METHODS.find((method) => method.name === name)!;
  return codec[compressor]?.(data, effort) ?? fail(`writing ${name} needs the "host" option of @hsaco/host-node`);
}
