import {
  type BundleCodec,
  type ByteRange,
  bytesSource,
  fail,
  HsacoError,
  LIMITS,
  type TemporaryFile,
} from "@hsaco/core";
import { MAX_DEFLATE_RATIO, MAX_ZSTD_RATIO } from "@hsaco/offload-bundle";

/** How a zip member or a kpack entry is compressed. */
export interface ContentEncoding {
  readonly method: "deflate" | "zstd";
  readonly contentSize: number;
  readonly crc32?: number;
}

export type DecompressedContent = Omit<TemporaryFile, "crc32">;

const METHODS = {
  deflate: { maxRatio: MAX_DEFLATE_RATIO, decompressor: "decompressDeflate" },
  zstd: { maxRatio: MAX_ZSTD_RATIO, decompressor: "decompressZstd" },
} as const;

/** Returns whether content with `encoding` is decompressed to a temporary file, and not into memory. */
export function needsTemporaryFile({ method, contentSize }: ContentEncoding): boolean {
  return method === "deflate" && contentSize > LIMITS.inMemoryMemberBytes;
}

/** Throws if `stream` cannot have the declared content, or if that content cannot be held. */
export function validateEncoding(stream: ByteRange, encoding: ContentEncoding): void {
  const { method, contentSize } = encoding;
  const capacity = needsTemporaryFile(encoding) ? Infinity : LIMITS.readBytes;
  const maxContentSize = Math.min(stream.size * METHODS[method].maxRatio, capacity);
  if (contentSize <= maxContentSize) return;
  fail(
    `${stream.description} declares ${contentSize} bytes of content, but can hold at most ${maxContentSize}`,
    stream.locate(),
  );
}

async function decompressToMemory(
  stream: ByteRange,
  encoding: ContentEncoding,
  name: string,
  codec: BundleCodec,
): Promise<TemporaryFile> {
  const content = await codec[METHODS[encoding.method].decompressor](await stream.read(), encoding.contentSize);
  const crc32 = encoding.crc32 === undefined ? 0 : await codec.computeCrc32([content]);
  return { ...bytesSource(content, name), crc32, canReopen: false, close: () => {} };
}

/** Decompresses and verifies `stream`. The caller must close the result, which diagnostics call `name`. */
export async function openCompressedContent(
  stream: ByteRange,
  encoding: ContentEncoding,
  name: string,
  codec: BundleCodec,
): Promise<DecompressedContent> {
  const { method, contentSize, crc32 } = encoding;
  let content: TemporaryFile | undefined;
  try {
    content = await (needsTemporaryFile(encoding)
      ? codec.decompressDeflateToFile(stream.readChunks(), contentSize, name)
      : decompressToMemory(stream, encoding, name, codec));
    if (content.size !== contentSize) throw new Error(`its content is not the declared ${contentSize} bytes`);
    if (crc32 !== undefined && content.crc32 !== crc32) throw new Error("its content does not match its CRC-32");
    return content;
  } catch (error) {
    content?.close();
    if (error instanceof HsacoError) throw error;
    return fail(`the ${method} stream is corrupt: ${(error as Error).message}`, stream.locate());
  }
}
