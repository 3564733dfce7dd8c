/** An IEEE 754 binary format: one sign bit, then the exponent field, then the fraction field. */
export interface FloatFormat {
  /** Size in bytes. */
  readonly size: number;
  readonly exponentBits: number;
  readonly fractionBits: number;
}

export const FLOAT16: FloatFormat = Object.freeze({ size: 2, exponentBits: 5, fractionBits: 10 });
export const BFLOAT16: FloatFormat = Object.freeze({ size: 2, exponentBits: 8, fractionBits: 7 });
export const FLOAT32: FloatFormat = Object.freeze({ size: 4, exponentBits: 8, fractionBits: 23 });
export const FLOAT64: FloatFormat = Object.freeze({ size: 8, exponentBits: 11, fractionBits: 52 });

/** Returns the exponent of the smallest normal number of `format`. */
export const getMinNormalExponent = ({ exponentBits }: FloatFormat): number => 2 - 2 ** (exponentBits - 1);

/** Returns the bit pattern of positive infinity in `format`. */
export function getInfinityBits({ exponentBits, fractionBits }: FloatFormat): bigint {
  return BigInt(2 ** exponentBits - 1) << BigInt(fractionBits);
}

/** Reinterprets bits within one call. Allocating a buffer would take 10 times as long as the conversion. */
const scratch = new DataView(new ArrayBuffer(8));

/** Returns the bit pattern of `value` in `format`, rounded to nearest even. A NaN becomes the positive quiet NaN. */
export function encodeFloat(value: number, format: FloatFormat): bigint {
  if (Number.isNaN(value)) return getInfinityBits(format) | (1n << BigInt(format.fractionBits - 1));
  if (format === FLOAT64) {
    scratch.setFloat64(0, value);
    return scratch.getBigUint64(0);
  }
  if (format === FLOAT16) {
    scratch.setFloat16(0, value);
    return BigInt(scratch.getUint16(0));
  }
  scratch.setFloat32(0, value);
  const singleBits = scratch.getUint32(0);
  if (format === FLOAT32) return BigInt(singleBits);
  // A bfloat16 is the high half of a float32. Where the float32 is a tie, the error of the first rounding decides.
  const [truncatedBits, remainder] = [singleBits >>> 16, singleBits & 0xffff];
  const excess = remainder - 0x8000 || Math.abs(value) - Math.abs(Math.fround(value));
  return BigInt(truncatedBits + (excess === 0 ? truncatedBits & 1 : Number(excess > 0)));
}

/** Returns the number that the bit pattern `bits` represents in `format`. */
export function decodeFloat(bits: bigint | number, format: FloatFormat): number {
  if (format === FLOAT64) {
    scratch.setBigUint64(0, BigInt(bits));
    return scratch.getFloat64(0);
  }
  scratch.setUint32(0, Number(bits) << (32 - 8 * format.size));
  return format === FLOAT16 ? scratch.getFloat16(0) : scratch.getFloat32(0);
}

const getBitLength = (value: bigint): number => value.toString(2).length;

/**
 * Returns the bit pattern of the non-negative rational `numerator / denominator` in `format`, rounded once to nearest
 * even. Decimal text needs this for formats narrower than float64, since conversion to a `number` already rounds.
 */
export function encodeRationalAsFloat(numerator: bigint, denominator: bigint, format: FloatFormat): bigint {
  if (numerator === 0n) return 0n;
  const scaleFraction = (shift: number): [bigint, bigint] =>
    shift > 0 ? [numerator << BigInt(shift), denominator] : [numerator, denominator << BigInt(-shift)];
  const estimatedExponent = getBitLength(numerator) - getBitLength(denominator);
  const [scaledNumerator, scaledDenominator] = scaleFraction(-estimatedExponent);
  const minExponent = getMinNormalExponent(format);
  const exponent = Math.max(estimatedExponent - Number(scaledNumerator < scaledDenominator), minExponent);
  const [dividend, divisor] = scaleFraction(format.fractionBits - exponent);
  const significand = dividend / divisor;
  const roundsUp = 2n * (dividend % divisor) + (significand & 1n) > divisor;
  // The leading bit of the significand carries into the exponent field.
  const bits = (BigInt(exponent - minExponent) << BigInt(format.fractionBits)) + significand + BigInt(roundsUp);
  const infinityBits = getInfinityBits(format);
  return bits < infinityBits ? bits : infinityBits;
}
