import { type ByteRange, encodeUtf8, WORD_SIZE } from "@hsaco/core";
import { CONTAINER_MAGIC, detectContainerKind } from "@hsaco/offload-bundle";

const MIN_CHUNK_BYTES = 2 ** 12;
const MAX_CHUNK_BYTES = 2 ** 20;
/** Consecutive chunks overlap by this much, which covers any magic number. */
const OVERLAP_BYTES = CONTAINER_MAGIC.bundle.length;

/** Returns the first offset at or after `start` where `findIndex` has a match, or `range.size` if there is none. */
async function findOffset(range: ByteRange, start: number, findIndex: (bytes: Uint8Array) => number): Promise<number> {
  for (
    let offset = start, chunkSize = MIN_CHUNK_BYTES;
    offset < range.size;
    offset += chunkSize, chunkSize = Math.min(2 * chunkSize, MAX_CHUNK_BYTES)
  ) {
    const matchIndex = findIndex(await range.sliceFrom(offset).peek(chunkSize + OVERLAP_BYTES));
    if (matchIndex >= 0) return offset + matchIndex;
  }
  return range.size;
}

/** Skips the zero bytes that linkers put between containers. */
export function skipPadding(range: ByteRange, start: number): Promise<number> {
  return findOffset(range, start, (bytes) => {
    for (let offset = 0; offset < bytes.length; offset++) if (bytes[offset] !== 0) return offset;
    return -1;
  });
}

/** Finds the next magic number. Use it only to recover from an error, since a payload can hold a magic number too. */
export function skipToMagic(range: ByteRange, start: number): Promise<number> {
  return findOffset(range, start, (bytes) => {
    for (let offset = 0; offset < bytes.length; offset++) if (detectContainerKind(bytes, offset)) return offset;
    return -1;
  });
}

/** The first 7 bytes of a 64-bit ELF file, and of each version of each container. Any 7 bytes contain an aligned word. */
export const SIGNATURES: readonly Uint8Array[] = [
  encodeUtf8("\x7fELF\x02\x01\x01"),
  CONTAINER_MAGIC.bundle.subarray(0, 7),
  ...[1, 2, 3].flatMap((version) =>
    [0, 1].map((method) => Uint8Array.of(...CONTAINER_MAGIC["compressed-bundle"], version, 0, method)),
  ),
  ...[1, 2].map((version) => Uint8Array.of(...CONTAINER_MAGIC["offload-binary"], version, 0, 0)),
];

const HASH_BITS = 14;
const hashWord = (word: number): number => Math.imul(word, 0x9e3779b1) >>> (32 - HASH_BITS);

/** Has a 1 at the hash of each word that a signature has at any of its four alignments. */
const WORD_FILTER = new Uint8Array(2 ** HASH_BITS);
for (const signature of SIGNATURES) {
  for (let shift = 0; shift < WORD_SIZE; shift++)
    WORD_FILTER[hashWord(new Int32Array(Uint8Array.from(signature.subarray(shift, shift + WORD_SIZE)).buffer)[0]!)] = 1;
}

function hasSignature(bytes: Uint8Array, offset: number): boolean {
  return SIGNATURES.some((signature) => signature.every((byte, index) => bytes[offset + index] === byte));
}

/** Returns the index of the first signature in `bytes`, or -1. It tests one aligned word in place of four offsets. */
export function findSignature(bytes: Uint8Array): number {
  const firstWordOffset = -bytes.byteOffset & (WORD_SIZE - 1);
  if (bytes.length < firstWordOffset) return -1;
  const words = new Int32Array(
    bytes.buffer,
    bytes.byteOffset + firstWordOffset,
    (bytes.length - firstWordOffset) >>> 2,
  );
  const filter = WORD_FILTER;
  for (let index = 0; index < words.length; index++) {
    if (filter[hashWord(words[index]!)] === 0) continue;
    const wordOffset = firstWordOffset + index * WORD_SIZE;
    for (let offset = Math.max(wordOffset - WORD_SIZE + 1, 0); offset <= wordOffset; offset++)
      if (hasSignature(bytes, offset)) return offset;
  }
  return -1;
}

/** Finds the next ELF file or container in data of any kind. */
export function skipToSignature(range: ByteRange, start: number): Promise<number> {
  return findOffset(range, start, findSignature);
}
