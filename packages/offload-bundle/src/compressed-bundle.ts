import {
  type BundleCodec,
  type ByteRange,
  concatBytes,
  fail,
  HsacoError,
  LIMITS,
  areBytesEqual,
  type CompressionEffort,
} from "@hsaco/core";
import { COMPRESSION_METHODS, type CompressionMethod, compress, type CompressionName } from "./compression.ts";
import { CONTAINER_MAGIC, detectContainerKind } from "./container.ts";
import { encodeUnsigned, readUnsigned } from "./fields.ts";
import { portableCodec } from "./portable-codec.ts";

// Layout: magic, version, method, total size (from version 2), content size, content hash, compressed stream.
const PREFIX = { version: 4, method: 6, end: 8 } as const;
const HASH_SIZE = 8;

/** The widths of the two size fields in each format version. */
const VERSIONS = {
  1: { totalSizeBytes: 0, contentSizeBytes: 4 },
  2: { totalSizeBytes: 4, contentSizeBytes: 4 },
  3: { totalSizeBytes: 8, contentSizeBytes: 8 },
} as const;

export type CompressedBundleVersion = keyof typeof VERSIONS;

export interface CompressedBundle {
  /** The whole compressed bundle, including its header. */
  readonly range: ByteRange;
  readonly stream: ByteRange;
  readonly version: CompressedBundleVersion;
  readonly method: CompressionMethod;
  readonly contentSize: number;
  /** The first 8 bytes of the content's MD5 digest. */
  readonly hash: Uint8Array;
}

/** Runs `action`, and converts an error of the decompressor to an `HsacoError` located at `bundle`. */
async function convertStreamErrors<Result>(
  method: CompressionMethod,
  bundle: ByteRange,
  action: () => Promise<Result>,
): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof HsacoError) throw error;
    const cause = (error as Error).message;
    return fail(`the ${method.name} stream of a compressed bundle is corrupt: ${cause}`, bundle.locate());
  }
}

/** Reads the header of the compressed bundle ("CCOB") at the start of `range`. */
export async function readCompressedBundle(
  range: ByteRange,
  codec: BundleCodec = portableCodec,
): Promise<CompressedBundle> {
  const description = "the header of a compressed bundle";
  const prefix = await range.slice(0, PREFIX.end, description).read();
  if (detectContainerKind(prefix) !== "compressed-bundle")
    fail("this is not a compressed offload bundle", range.locate());
  const version = readUnsigned(prefix, PREFIX.version, 2);
  const methodNumber = readUnsigned(prefix, PREFIX.method, 2);
  const { totalSizeBytes, contentSizeBytes } =
    VERSIONS[version as CompressedBundleVersion] ??
    fail(`compressed bundle version ${version} is unknown`, range.locate(PREFIX.version));
  const method =
    COMPRESSION_METHODS[methodNumber] ??
    fail(`a bundle's compression method ${methodNumber} is unknown`, range.locate(PREFIX.method));
  const contentSizeOffset = PREFIX.end + totalSizeBytes;
  const headerSize = contentSizeOffset + contentSizeBytes + HASH_SIZE;
  const header = await range.slice(0, headerSize, description).read();
  const contentSize = readUnsigned(header, contentSizeOffset, contentSizeBytes);
  const checkContentSize = (streamSize: number): void => {
    const maxContentSize = Math.min(streamSize * method.maxRatio, LIMITS.readBytes);
    if (contentSize <= maxContentSize) return;
    fail(
      `a compressed bundle declares ${contentSize} bytes of content, but can hold at most ${maxContentSize}`,
      range.locate(contentSizeOffset),
    );
  };
  checkContentSize(range.size - headerSize);
  const measureStream = (): Promise<number> => method.measureStream(range.sliceFrom(headerSize), contentSize, codec);
  const totalSize = totalSizeBytes
    ? readUnsigned(header, PREFIX.end, totalSizeBytes)
    : headerSize + (await convertStreamErrors(method, range, measureStream));
  const bundleRange = range.slice(0, totalSize, "the compressed bundle", PREFIX.end);
  // Throws if the total size does not cover the header.
  bundleRange.slice(0, headerSize, description);
  checkContentSize(totalSize - headerSize);
  const hash = header.subarray(-HASH_SIZE);
  return {
    range: bundleRange,
    stream: bundleRange.sliceFrom(headerSize),
    version: version as CompressedBundleVersion,
    method,
    contentSize,
    hash,
  };
}

export async function decompressBundle(
  { range, stream, method, contentSize }: CompressedBundle,
  codec: BundleCodec = portableCodec,
): Promise<Uint8Array> {
  return await convertStreamErrors(method, range, async () => {
    const content = await codec[method.decompressor](await stream.read(), contentSize);
    if (content.length === contentSize) return content;
    throw new Error(`its content is not the ${contentSize} bytes that the header declares`);
  });
}

async function computeHash(content: Uint8Array, codec: BundleCodec): Promise<Uint8Array> {
  return (await codec.computeMd5(content)).subarray(0, HASH_SIZE);
}

/** Throws if `content` does not match the hash in the header. An all-zero hash is not checked. */
export async function verifyBundle(
  { range, hash }: CompressedBundle,
  content: Uint8Array,
  codec: BundleCodec = portableCodec,
): Promise<void> {
  if (hash.every((byte) => byte === 0) || areBytesEqual(await computeHash(content, codec), hash)) return;
  fail("the content of a compressed bundle does not match the hash in its header", range.locate());
}

/**
 * Compresses `bundle`: by default with zstd, as clang does, or with zlib if `codec` cannot write zstd. The default version is 2, because comgr 6.3 cannot read 3 and HIP reads past the end
 * of 1. Only sizes beyond 32 bits would need version 3, and `LIMITS.readBytes` keeps a bundle below that.
 */
export async function compressBundle(
  bundle: Uint8Array,
  version: CompressedBundleVersion = 2,
  codec: BundleCodec = portableCodec,
  {
    method = codec.compressZstd ? "zstd" : "zlib",
    effort,
  }: { method?: CompressionName; effort?: CompressionEffort } = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const { totalSizeBytes, contentSizeBytes } =
    VERSIONS[version] ?? fail(`compressed bundle version ${version} is unknown`);
  if (bundle.length > LIMITS.readBytes)
    fail(`the bundle takes ${bundle.length} bytes; the limit is ${LIMITS.readBytes}`);
  const stream = await compress(bundle, method, codec, effort);
  const totalSize = PREFIX.end + totalSizeBytes + contentSizeBytes + HASH_SIZE + stream.length;
  return concatBytes([
    CONTAINER_MAGIC["compressed-bundle"],
    encodeUnsigned(version, 2),
    encodeUnsigned(
      COMPRESSION_METHODS.findIndex(({ name }) => name === method),
      2,
    ),
    encodeUnsigned(totalSize, totalSizeBytes),
    encodeUnsigned(bundle.length, contentSizeBytes),
    await computeHash(bundle, codec),
    stream,
  ]);
}
