/** The size in bytes of a 32-bit word, the unit of instructions and registers. */
export const WORD_SIZE = 4;

export const MAX_UINT32: number = 2 ** 32 - 1;

/** The longest UTF-8 encoding of one UTF-16 code unit. */
export const MAX_BYTES_PER_CODE_UNIT = 3;

export function alignUp(value: number, alignment: number): number {
  return Math.ceil(value / alignment) * alignment;
}

export function isPowerOfTwo(value: number): boolean {
  if ((value | 0) === value) return value >= 1 && (value & (value - 1)) === 0;
  return value >= 1 && 2 ** Math.round(Math.log2(value)) === value;
}

export function createDataView(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}

export function concatBytes(parts: readonly Uint8Array[]): Uint8Array<ArrayBuffer> {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

/** Encodes `words` as little-endian 32-bit integers. */
export function encodeWords(words: ArrayLike<number>): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(words.length * WORD_SIZE);
  const view = createDataView(bytes);
  for (let index = 0; index < words.length; index++) view.setUint32(index * WORD_SIZE, words[index]!, true);
  return bytes;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function encodeUtf8(text: string): Uint8Array<ArrayBuffer> {
  return encoder.encode(text);
}

export function decodeUtf8(bytes: Uint8Array): string {
  return decoder.decode(bytes);
}

export function areBytesEqual(first: Uint8Array, second: Uint8Array): boolean {
  if (first.length !== second.length) return false;
  for (let index = 0; index < first.length; index++) if (first[index] !== second[index]) return false;
  return true;
}

/** Returns `bytes`, or a copy if its buffer is shared, which `Blob` and other web APIs reject. */
export function toArrayBufferView(bytes: Uint8Array): Uint8Array<ArrayBuffer> {
  return bytes.buffer instanceof ArrayBuffer ? (bytes as Uint8Array<ArrayBuffer>) : new Uint8Array(bytes);
}
