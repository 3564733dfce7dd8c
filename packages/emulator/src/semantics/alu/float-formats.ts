// Conversions between bit patterns and numbers. Encoding rounds to nearest even. No NaN payload is preserved.

import { BFLOAT16, type FloatFormat, getMinNormalExponent } from "@hsaco/core";

/** Views of one buffer, for reinterpreting bits. No value stays in it between calls. */
const doubles = new Float64Array(1);
const singles = new Float32Array(doubles.buffer);
const halves = new Float16Array(doubles.buffer);
const words = new Int32Array(doubles.buffer);
const shorts = new Uint16Array(doubles.buffer);

export function decodeF16(bits: number): number {
  shorts[0] = bits;
  return halves[0]!;
}

export function encodeF16(value: number): number {
  halves[0] = value;
  return shorts[0]!;
}

export function decodeF32(bits: number): number {
  words[0] = bits;
  return singles[0]!;
}

export function encodeF32(value: number): number {
  singles[0] = value;
  return words[0]!;
}

/** By the sign and the exponent field of a normal float64. */
const SIGNED_POWERS_OF_TWO = Float64Array.from({ length: 4096 }, (_, field) => {
  words.set([0, field << 20]);
  return doubles[0]!;
});

export function decodeF64(low: number, high: number): number {
  // Loading a float64 that was just stored as two words stalls the host's processor, so a normal number is computed.
  if ((high + 0x100000) & 0x7fe00000)
    return (((high & 0xfffff) | 0x100000) * 2 ** -20 + (low >>> 0) * 2 ** -52) * SIGNED_POWERS_OF_TWO[high >>> 20]!;
  words[0] = low;
  words[1] = high;
  return doubles[0]!;
}

export function encodeF64Low(value: number): number {
  doubles[0] = value;
  return words[0]!;
}

export function encodeF64High(value: number): number {
  doubles[0] = value;
  return words[1]!;
}

export const decodeBf16 = (bits: number): number => decodeF32(bits << 16);

export function encodeBf16(value: number): number {
  const quantum = getQuantum(value, BFLOAT16.fractionBits, getMinNormalExponent(BFLOAT16));
  return encodeF32(roundToEven(value / quantum) * quantum) >>> 16;
}

export const isNegative = (value: number): boolean => value < 0 || Object.is(value, -0);

/** Returns the zero with the sign of `value`. Adding it leaves `value` unchanged in every rounding mode. */
export const getSignedZero = (value: number): number => (isNegative(value) ? -0 : 0);

export function roundToEven(value: number): number {
  const rounded = Math.round(value);
  return rounded - value === 0.5 && rounded % 2 !== 0 ? rounded - 1 : rounded;
}

/** `exponent` is from -1022 to 1023. */
export const getPowerOfTwo = (exponent: number): number => SIGNED_POWERS_OF_TWO[exponent + 1023]!;

/** Returns the base-2 logarithm of `|value|`, rounded down. It is 1024 for an infinity and less than -1074 for 0. */
export function getExponent(value: number): number {
  const field = (encodeF64High(value) >>> 20) & 0x7ff;
  return field !== 0 ? field - 1023 : ((encodeF64High(value * 2 ** 64) >>> 20) & 0x7ff) - 1023 - 64;
}

/** Returns the exponent field of `value` in `format`. */
export function getBiasedExponent(format: FloatFormat, value: number): number {
  const field = getExponent(value) - getMinNormalExponent(format) + 1;
  return Math.min(Math.max(field, 0), (1 << format.exponentBits) - 1);
}

/** Returns the distance between the numbers around `value` in a format that is narrower than float64. */
export function getQuantum(value: number, fractionBits: number, minNormalExponent: number): number {
  return getPowerOfTwo(Math.max(getExponent(value), minNormalExponent) - fractionBits);
}

export function getMaxFinite(format: FloatFormat): number {
  return (2 - 2 ** -format.fractionBits) * getPowerOfTwo(1 - getMinNormalExponent(format));
}
