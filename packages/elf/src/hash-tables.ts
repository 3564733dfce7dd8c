import { encodeWords } from "@hsaco/core";

/** Computes the GNU hash and the System V hash of each NUL-terminated name offset `offsets` in `strings`. */
export function hashNames(strings: Uint8Array, offsets: Uint32Array): { gnu: Uint32Array; sysv: Uint32Array } {
  const gnu = new Uint32Array(offsets.length);
  const sysv = new Uint32Array(offsets.length);
  for (let index = 0; index < offsets.length; index++) {
    let gnuHash = 5381;
    let sysvHash = 0;
    for (let offset = offsets[index]!; strings[offset] !== 0; offset++) {
      gnuHash = (Math.imul(gnuHash, 33) + strings[offset]!) | 0;
      sysvHash = ((sysvHash << 4) + strings[offset]!) | 0;
      sysvHash ^= (sysvHash >>> 24) & 0xf0;
    }
    gnu[index] = gnuHash;
    sysv[index] = sysvHash & 0x0fffffff;
  }
  return { gnu, sysv };
}

/** Encodes `.hash` with one bucket per symbol. `hashes[i]` is the hash of symbol `i + 1`. */
export function encodeSysvHashTable(hashes: Uint32Array): Uint8Array {
  const symbolCount = hashes.length + 1;
  const words = new Uint32Array(2 + 2 * symbolCount).fill(symbolCount, 0, 2);
  for (let symbol = 1; symbol < symbolCount; symbol++) {
    const bucket = 2 + (hashes[symbol - 1]! % symbolCount);
    words[2 + symbolCount + symbol] = words[bucket]!;
    words[bucket] = symbol;
  }
  return encodeWords(words);
}

const SYMBOLS_PER_BUCKET = 4;
const BLOOM_BITS_PER_SYMBOL = 12;
const BLOOM_SHIFT = 26;

/** Computes the number of `.gnu.hash` buckets that LLD uses for `symbolCount` hashed symbols. */
export function computeGnuBucketCount(symbolCount: number): number {
  return Math.max(1, Math.floor(symbolCount / SYMBOLS_PER_BUCKET));
}

/**
 * Encodes `.gnu.hash`. `hashes[i]` is the hash of symbol `firstSymbolIndex + i`; the symbols must be sorted by bucket.
 */
export function encodeGnuHashTable(hashes: Uint32Array, firstSymbolIndex: number): Uint8Array {
  const bucketCount = computeGnuBucketCount(hashes.length);
  const bloomWordCount = 2 ** (32 - Math.clz32((hashes.length * BLOOM_BITS_PER_SYMBOL) / 64));
  const header = [bucketCount, firstSymbolIndex, bloomWordCount, BLOOM_SHIFT];
  const bucketsStart = header.length + 2 * bloomWordCount;
  const chainsStart = bucketsStart + bucketCount;
  const words = new Uint32Array(chainsStart + hashes.length);
  words.set(header);
  for (let index = 0; index < hashes.length; index++) {
    const hash = hashes[index]!;
    const bloomIndex = header.length + 2 * ((hash >>> 6) % bloomWordCount);
    words[bloomIndex + ((hash >>> 5) & 1)]! |= 1 << hash;
    words[bloomIndex + ((hash >>> (BLOOM_SHIFT + 5)) & 1)]! |= 1 << (hash >>> BLOOM_SHIFT);
    const bucket = hash % bucketCount;
    words[bucketsStart + bucket] ||= firstSymbolIndex + index;
    const endsChain = index + 1 === hashes.length || hashes[index + 1]! % bucketCount !== bucket;
    words[chainsStart + index] = endsChain ? hash | 1 : hash & ~1;
  }
  return encodeWords(words);
}
