import { fail } from "./diagnostics.ts";
import type { ByteSource } from "./host.ts";
import { LIMITS } from "./limits.ts";
import type { ByteLocation } from "./location.ts";
import { formatCount } from "./text.ts";

export function bytesSource(bytes: Uint8Array, name: string): ByteSource {
  return { name, size: bytes.length, read: async (offset, length) => bytes.subarray(offset, offset + length) };
}

/** The members of a browser's `Blob` or `File` that reading needs. */
export interface BlobLike {
  readonly size: number;
  slice(start: number, end: number): { arrayBuffer(): Promise<ArrayBuffer> };
}

const BLOB_BLOCK_SIZE = 2 ** 18;
const MAX_CACHED_BLOCK_COUNT = 8;

/** A browser reads a file through another process, so small reads are served from a cache of recent blocks. */
export function createBlobSource(blob: BlobLike, name: string): ByteSource {
  const fetchRange = async (offset: number, length: number): Promise<Uint8Array> =>
    new Uint8Array(await blob.slice(offset, Math.min(offset + length, blob.size)).arrayBuffer());
  const blocks = new Map<number, Promise<Uint8Array>>();
  const read: ByteSource["read"] = async (offset, length) => {
    const offsetInBlock = offset % BLOB_BLOCK_SIZE;
    if (offsetInBlock + length > BLOB_BLOCK_SIZE) return await fetchRange(offset, length);
    const start = offset - offsetInBlock;
    const block = blocks.get(start) ?? fetchRange(start, BLOB_BLOCK_SIZE);
    if (blocks.set(start, block).size > MAX_CACHED_BLOCK_COUNT) blocks.delete(blocks.keys().next().value!);
    return (await block).subarray(offsetInBlock, offsetInBlock + length);
  };
  return { name, size: blob.size, read };
}

/** A bounds-checked range of a source. Every offset and size that is read from a file is validated through one. */
export class ByteRange {
  constructor(
    readonly source: ByteSource,
    /** The phrase that error messages use for this range. */
    readonly description = "the file",
    readonly start = 0,
    readonly size = source.size,
  ) {}

  locate(offset = 0): ByteLocation {
    return { file: this.source.name, byteOffset: this.start + offset };
  }

  /** Returns a subrange, or throws if it does not fit. The error points at `fieldOffset`, where the file declares it. */
  slice(offset: number, size: number, description: string, fieldOffset = offset): ByteRange {
    if (offset + size > this.size) {
      const cause = this.size === this.source.size ? ", which is truncated or corrupt" : "";
      fail(
        `${description} (${formatCount(size, "byte")} at 0x${offset.toString(16)}) runs past the end of ${this.description} (${formatCount(this.size, "byte")})${cause}`,
        this.locate(Math.min(fieldOffset, this.size)),
      );
    }
    return new ByteRange(this.source, description, this.start + offset, size);
  }

  /** Returns the subrange from `offset` to the end. */
  sliceFrom(offset: number): ByteRange {
    const skippedBytes = Math.min(offset, this.size);
    return new ByteRange(this.source, this.description, this.start + skippedBytes, this.size - skippedBytes);
  }

  /** Reads the first `size` bytes, or the whole range if it is shorter. */
  peek(size: number): Promise<Uint8Array> {
    return this.source.read(this.start, Math.min(size, this.size));
  }

  /** Reads the range in consecutive chunks, so that it may have any size. */
  async *readChunks(chunkSize: number = 2 ** 20): AsyncGenerator<Uint8Array> {
    for (let offset = 0; offset < this.size; offset += chunkSize) yield await this.sliceFrom(offset).peek(chunkSize);
  }

  read(): Promise<Uint8Array> {
    if (this.size > LIMITS.readBytes) {
      fail(`${this.description} takes ${this.size} bytes; the limit is ${LIMITS.readBytes}`, this.locate());
    }
    return this.source.read(this.start, this.size);
  }
}
