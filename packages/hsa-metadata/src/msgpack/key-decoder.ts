import { decodeUtf8 } from "@hsaco/core";

const MAX_KEY_SIZE = 32;

/** Replaces the library's cache of map keys, which holds only keys of up to 16 bytes. Most kernel keys are longer. */
export class KeyDecoder {
  readonly #keysByHash = new Map<number, string>();

  canBeCached(size: number): boolean {
    return size > 0 && size <= MAX_KEY_SIZE;
  }

  decode(bytes: Uint8Array, start: number, size: number): string {
    const hash =
      size |
      (bytes[start + (size >> 1)]! << 6) |
      (bytes[start + size - 1]! << 14) |
      (bytes[start + (size >> 3)]! << 22);
    const cached = this.#keysByHash.get(hash);
    if (cached?.length === size && isAsciiMatch(cached, bytes, start)) return cached;
    const key = decodeUtf8(bytes.subarray(start, start + size));
    this.#keysByHash.set(hash, key);
    return key;
  }
}

function isAsciiMatch(text: string, bytes: Uint8Array, start: number): boolean {
  for (let index = 0; index < text.length; index++) {
    const byte = bytes[start + index]!;
    if (byte >= 0x80 || byte !== text.charCodeAt(index)) return false;
  }
  return true;
}
