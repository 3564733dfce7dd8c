// Functions on 32-bit words. As in JavaScript, a shift count is taken modulo 32.

export const and = (a: number, b: number): number => a & b;
export const or = (a: number, b: number): number => a | b;
export const xor = (a: number, b: number): number => a ^ b;
export const shiftLeft = (word: number, count: number): number => word << count;
export const shiftRight = (word: number, count: number): number => word >>> count;
export const shiftRightSigned = (word: number, count: number): number => word >> count;
export const toUnsigned = (word: number): number => word >>> 0;
export const isNonzero = (word: number): boolean => (word | 0) !== 0;
export const getBit = (word: number, index: number): number => (word >>> index) & 1;
export const getBit64 = (low: number, high: number, index: number): number => getBit(index & 32 ? high : low, index);

/** `width` is from 1 to 32 in these four functions. */
export const zeroExtend = (word: number, width: number): number => (word << -width) >>> -width;
export const signExtend = (word: number, width: number): number => (word << -width) >> -width;
export const extractBits = (word: number, offset: number, width: number): number => zeroExtend(word >>> offset, width);

export function insertBits(word: number, field: number, offset: number, width: number): number {
  const mask = (-1 >>> -width) << offset;
  return (word & ~mask) | ((field << offset) & mask);
}

/** Returns the low word of the 64-bit value `high:low` shifted right by `count` modulo 32. */
export const funnelShiftRight = (low: number, high: number, count: number): number =>
  (low >>> count) | ((high << 1) << ~count);

export function countSetBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Returns the index of the lowest set bit, or -1 if `word` is 0. */
export const findLowestSetBit = (word: number): number => 31 - Math.clz32(word & (~word + 1));

export const clamp = (value: number, min: number, max: number): number =>
  value < min ? min : value > max ? max : value;
