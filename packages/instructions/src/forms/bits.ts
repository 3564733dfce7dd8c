/** A bit field within one word of an instruction. Bits are numbered across words: bit 32 is bit 0 of the second word. */
export type Field = readonly [firstBit: number, width: number];

/** The length of the longest instruction: an image instruction with each address in a separate register. */
export const MAX_WORD_COUNT = 5;

/** The bit position of a flag that a form does not have. */
export const NO_BIT = -1;

/** The field of an operand that occupies no bits of the instruction. */
export const NO_FIELD: Field = [0, 0];

export function getField(words: Uint32Array, field: Field): number {
  const firstBit = field[0];
  return ((words[firstBit >> 5]! >>> (firstBit & 31)) & (-1 >>> (32 - field[1]))) >>> 0;
}

/** Stores the low bits of `value` in `field`. A negative value is stored in two's complement. */
export function setField(words: Uint32Array, field: Field, value: number): void {
  const firstBit = field[0];
  const mask = (-1 >>> (32 - field[1])) << (firstBit & 31);
  words[firstBit >> 5] = (words[firstBit >> 5]! & ~mask) | ((value << (firstBit & 31)) & mask);
}

export function getBit(words: Uint32Array, bit: number): number {
  return (words[bit >> 5]! >>> (bit & 31)) & 1;
}

export function setBit(words: Uint32Array, bit: number, value = 1): void {
  words[bit >> 5] = (words[bit >> 5]! & ~(1 << (bit & 31))) | (value << (bit & 31));
}

/** Returns false if `bit` is `NO_BIT`. */
export const isBitSet = (words: Uint32Array, bit: number): boolean => bit !== NO_BIT && getBit(words, bit) === 1;

/** Returns the value whose bit `i` is the bit at `positions[i]`. A position of `NO_BIT` reads as 0. */
export function getScatteredBits(words: Uint32Array, positions: readonly number[]): number {
  let value = 0;
  for (let index = 0; index < positions.length; index++) if (isBitSet(words, positions[index]!)) value |= 1 << index;
  return value;
}

/** The inverse of `getScatteredBits`. */
export function setScatteredBits(words: Uint32Array, positions: readonly number[], value: number): void {
  for (let index = 0; index < positions.length; index++)
    if (positions[index] !== NO_BIT) setBit(words, positions[index]!, (value >> index) & 1);
}

/** Distributes the low bits of `value` over the set bits of `mask`, from the lowest up. */
export function depositBits(value: number, mask: number): number {
  let bits = 0;
  for (let remainingMask = mask, index = 0; remainingMask !== 0; remainingMask &= remainingMask - 1, index++)
    if ((value >> index) & 1) bits |= remainingMask & -remainingMask;
  return bits;
}

/** The inverse of `depositBits`. */
export function extractBits(bits: number, mask: number): number {
  let value = 0;
  for (let remainingMask = mask, index = 0; remainingMask !== 0; remainingMask &= remainingMask - 1, index++)
    if (bits & remainingMask & -remainingMask) value |= 1 << index;
  return value;
}

export function countSetBits(bits: number): number {
  let count = 0;
  for (let remainingBits = bits | 0; remainingBits !== 0; remainingBits &= remainingBits - 1) count++;
  return count;
}

export function signExtend(value: number, width: number): number {
  return (value << (32 - width)) >> (32 - width);
}

export function formatHex(value: number): string {
  return value < 0 ? `-0x${(-value).toString(16)}` : `0x${value.toString(16)}`;
}
