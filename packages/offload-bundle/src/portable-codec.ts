import { type BundleCodec, concatBytes, createBlobSource, type TemporaryFile } from "@hsaco/core";

/** The decoder's memory holds the input and the output of one call, so a larger bundle is decoded as a stream. */
const MAX_ZSTD_CALL_BYTES = 2 ** 29;
const ZSTD_CHUNK_BYTES = 2 ** 20;
/** For invalid data the decoder yields empty chunks endlessly. Valid data gives at most two in a row. */
const MAX_EMPTY_CHUNK_COUNT = 8;

function* splitIntoChunks(data: Uint8Array): Generator<Uint8Array> {
  for (let offset = 0; offset < data.length; offset += ZSTD_CHUNK_BYTES)
    yield data.subarray(offset, offset + ZSTD_CHUNK_BYTES);
}

/** Decompresses a raw deflate stream into a `Blob`, which a browser keeps on disk if it is large. */
async function decompressToBlob(
  chunks: AsyncIterable<Uint8Array>,
  expectedSize: number,
  name: string,
): Promise<TemporaryFile> {
  const hasher = await (await import("hash-wasm")).createCRC32();
  const iterator = chunks[Symbol.asyncIterator]();
  const input = new ReadableStream({
    async pull(controller) {
      const { done, value } = await iterator.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  });
  let size = 0;
  const verifier = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > expectedSize) throw new Error(`its content exceeds ${expectedSize} bytes`);
      hasher.update(chunk);
      controller.enqueue(chunk);
    },
  });
  const blob = await new Response(
    input.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(verifier),
  ).blob();
  const crc32 = Number.parseInt(hasher.digest(), 16);
  return { ...createBlobSource(blob, name), crc32, canReopen: false, close: () => {} };
}

/** A codec that needs no platform support, for browsers. Each library loads on first use. */
export const portableCodec: BundleCodec = {
  async decompressZlib(data, expectedSize) {
    const { unzlibSync } = await import("fflate");
    // One spare byte reveals a stream that is too long.
    return unzlibSync(data, { out: new Uint8Array(expectedSize + 1) });
  },
  // The JavaScript decoder fzstd is not usable: it misreads matches more than 64 MiB back, which Clang writes.
  async decompressZstd(data, expectedSize) {
    const { ZSTDDecoder } = await import("zstddec/stream");
    const decoder = new ZSTDDecoder();
    await decoder.init();
    if (data.length + expectedSize <= MAX_ZSTD_CALL_BYTES) return decoder.decode(data, expectedSize + 1);
    const content = new Uint8Array(expectedSize);
    let length = 0;
    let emptyChunkCount = 0;
    for (const chunk of decoder.decodeStreaming(splitIntoChunks(data))) {
      emptyChunkCount = chunk.length > 0 ? 0 : emptyChunkCount + 1;
      if (emptyChunkCount > MAX_EMPTY_CHUNK_COUNT) break;
      content.set(chunk, length);
      length += chunk.length;
    }
    return content.subarray(0, length);
  },
  async decompressDeflate(data, expectedSize) {
    return (await import("fflate")).inflateSync(data, { out: new Uint8Array(expectedSize + 1) });
  },
  async decompressDeflatePrefix(data) {
    const { Inflate } = await import("fflate");
    const chunks: Uint8Array[] = [];
    new Inflate((chunk) => void chunks.push(chunk)).push(data, false);
    return concatBytes(chunks);
  },
  decompressDeflateToFile: decompressToBlob,
  async compressZlib(data, effort) {
    return (await import("fflate")).zlibSync(data, effort === "highest" ? { level: 9 } : {});
  },
  async compressDeflate(data) {
    return (await import("fflate")).deflateSync(data);
  },
  async computeCrc32(chunks) {
    const hasher = await (await import("hash-wasm")).createCRC32();
    for await (const chunk of chunks) hasher.update(chunk);
    return Number.parseInt(hasher.digest(), 16);
  },
  async computeMd5(data) {
    const { createMD5 } = await import("hash-wasm");
    return (await createMD5()).update(data).digest("binary");
  },
};
