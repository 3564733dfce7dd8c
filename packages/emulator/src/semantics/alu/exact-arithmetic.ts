// Fused multiply-add with a single rounding, in every format and rounding mode.

import { FLOAT64, type FloatFormat, getMinNormalExponent, memoize } from "@hsaco/core";
import { encodeF64Low, getExponent, getMaxFinite, getPowerOfTwo, isNegative } from "./float-formats.ts";

/** The values of the rounding fields of the MODE register. */
export const Rounding = Object.freeze({ nearestEven: 0, up: 1, down: 2, towardZero: 3 } as const);

/** Returns `(a * b + c) * 2 ** scale`, rounded once. */
export type RoundedFma = (a: number, b: number, c: number, scale?: number) => number;

/** Returns `a + b - sum` exactly, where `sum` is the rounded `a + b`. */
function getSumError(a: number, b: number, sum: number): number {
  const roundedB = sum - a;
  return a - (sum - roundedB) + (b - roundedB);
}

/** Rounds `value` to `53 - n` significant bits, where `splitter` is `2 ** n + 1` (Veltkamp). */
function getLeadingBits(value: number, splitter: number): number {
  const scaled = value * splitter;
  return scaled - (scaled - value);
}

/** Returns the float64 next to the normal number `value`, in the direction of the sign of `error`. */
const stepToward = (value: number, error: number): number =>
  value + Math.sign(error) * Math.abs(value) * (2 ** -53 + 2 ** -105);

/** For operands of up to 24 bits: returns a float64 that rounds to such a format as the exact `a * b + c` does. */
export function computeNarrowFma(a: number, b: number, c: number): number {
  const product = a * b;
  const sum = product + c;
  // Rounding twice matters only if the first result is halfway between two numbers, and so has at most 25 bits.
  if (getLeadingBits(sum, 2 ** 28 + 1) !== sum) return sum;
  const error = getSumError(product, c, sum);
  return error === 0 ? sum : stepToward(sum, error);
}

const isModerate = (value: number): boolean => Math.abs(value) > 2 ** -400 && Math.abs(value) < 2 ** 400;

/** The float64 fused multiply-add, from error-free transformations and rounding to odd (Boldo and Melquiond). */
export function computeDoubleFma(a: number, b: number, c: number): number {
  if (a === 0 || b === 0) return a * b + c;
  // Outside this range, an intermediate result could overflow or underflow. The `+` lets V8 keep results unboxed.
  if (!isModerate(a) || !isModerate(b) || !(Math.abs(c) < 2 ** 900)) return +roundToDouble(a, b, c);
  const highA = getLeadingBits(a, 2 ** 27 + 1);
  const highB = getLeadingBits(b, 2 ** 27 + 1);
  const product = a * b;
  const productError = highA * highB - product + highA * (b - highB) + (a - highA) * highB + (a - highA) * (b - highB);
  const sum = product + c;
  const sumError = getSumError(product, c, sum);
  const tail = sumError + productError;
  const tailError = getSumError(sumError, productError, tail);
  return sum + (tailError === 0 || encodeF64Low(tail) & 1 ? tail : stepToward(tail, tailError));
}

/** Returns `value * 2 ** exponent` for `|exponent| <= 2044`. It is exact if the result is representable. */
function scaleByPowerOfTwo(value: number, exponent: number): number {
  return value * getPowerOfTwo(exponent >> 1) * getPowerOfTwo(exponent - (exponent >> 1));
}

/** Splits a finite `value` into `significand * 2 ** exponent`. */
function decomposeFloat(value: number): [significand: bigint, exponent: number] {
  const exponent = getExponent(value) - FLOAT64.fractionBits;
  return [BigInt(scaleByPowerOfTwo(value, -exponent)), exponent];
}

/** Rounds the nonzero `significand * 2 ** exponent` to `format`. */
function roundToFormat(significand: bigint, exponent: number, format: FloatFormat, rounding: number): number {
  const sign = significand < 0n ? -1 : 1;
  const magnitude = significand * BigInt(sign);
  const minExponent = getMinNormalExponent(format);
  const leadingExponent = exponent + magnitude.toString(2).length - 1;
  const roundsAway = rounding === (sign < 0 ? Rounding.down : Rounding.up);
  const isNearest = rounding === Rounding.nearestEven;
  if (leadingExponent > 1 - minExponent) return sign * (isNearest || roundsAway ? Infinity : getMaxFinite(format));
  const quantumExponent = Math.max(leadingExponent, minExponent) - format.fractionBits;
  const shift = BigInt(quantumExponent - exponent);
  const truncated = magnitude >> shift;
  const remainder = magnitude - (truncated << shift);
  const increments = remainder > 0n && (isNearest ? 2n * remainder + (truncated & 1n) > 1n << shift : roundsAway);
  return sign * scaleByPowerOfTwo(Number(truncated) + Number(increments), quantumExponent);
}

/** A scale beyond this makes every nonzero float64 overflow or underflow. */
const MAX_SCALE = 4096;

function createRoundedFma(format: FloatFormat, rounding: number): RoundedFma {
  return (a, b, c, scale = 0) => {
    if (!Number.isFinite(a) || !Number.isFinite(b)) return a * b + c;
    if (!Number.isFinite(c)) return c;
    const [[significandA, exponentA], [significandB, exponentB]] = [decomposeFloat(a), decomposeFloat(b)];
    const [significandC, exponentC] = decomposeFloat(c);
    const exponent = Math.min(exponentA + exponentB, exponentC);
    const sum =
      ((significandA * significandB) << BigInt(exponentA + exponentB - exponent)) +
      (significandC << BigInt(exponentC - exponent));
    const boundedScale = Math.min(Math.max(scale, -MAX_SCALE), MAX_SCALE);
    if (sum !== 0n) return roundToFormat(sum, exponent + boundedScale, format, rounding);
    const hasOppositeSigns = isNegative(a * b) !== isNegative(c);
    return (hasOppositeSigns ? rounding === Rounding.down : isNegative(c)) ? -0 : 0;
  };
}

/** Returns the slow, general fused multiply-add of `format` for each `Rounding` value. */
export const getRoundedFmas: (format: FloatFormat) => readonly RoundedFma[] = memoize((format: FloatFormat) =>
  Object.values(Rounding).map((rounding) => createRoundedFma(format, rounding)),
);

export const roundToDouble: RoundedFma = createRoundedFma(FLOAT64, Rounding.nearestEven);
