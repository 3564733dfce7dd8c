// The 8-bit, 6-bit and 4-bit float formats.

import type { Processor } from "@hsaco/core";
import type { ValueType } from "@hsaco/instructions";
import { getExponent, getQuantum, isNegative, roundToEven } from "./float-formats.ts";

export interface SmallFloatFormat {
  readonly width: number;
  readonly fractionBits: number;
  readonly minNormalExponent: number;
  /** The encoding of the largest finite number. Greater encodings are the infinity, if any, and NaNs. */
  readonly maxFiniteBits: number;
  readonly infinityBits?: number;
  /** The NaN that conversions produce. If it is the sign bit, the format has no negative zero. */
  readonly nanBits?: number;
}

type FormatTable = Readonly<Partial<Record<ValueType, SmallFloatFormat>>>;

/** The formats of the Open Compute Project. */
const OCP_FORMATS: FormatTable = {
  fp8: { width: 8, fractionBits: 3, minNormalExponent: -6, maxFiniteBits: 0x7e, nanBits: 0x7f },
  bf8: { width: 8, fractionBits: 2, minNormalExponent: -14, maxFiniteBits: 0x7b, infinityBits: 0x7c, nanBits: 0x7e },
  fp6: { width: 6, fractionBits: 3, minNormalExponent: 0, maxFiniteBits: 0x1f },
  bf6: { width: 6, fractionBits: 2, minNormalExponent: -2, maxFiniteBits: 0x1f },
  fp4: { width: 4, fractionBits: 1, minNormalExponent: 0, maxFiniteBits: 0x7 },
};

/** The formats of CDNA 3: finite, with one NaN and an unsigned zero. */
const FNUZ_FORMATS: FormatTable = {
  fp8: { width: 8, fractionBits: 3, minNormalExponent: -7, maxFiniteBits: 0x7f, nanBits: 0x80 },
  bf8: { width: 8, fractionBits: 2, minNormalExponent: -15, maxFiniteBits: 0x7f, nanBits: 0x80 },
};

export function findSmallFloatFormat(type: ValueType, processor: Processor): SmallFloatFormat | undefined {
  return (processor.features.has("fnuzFloat8") ? FNUZ_FORMATS : OCP_FORMATS)[type];
}

/** Decodes the low bits of `word`. */
export function decodeSmallFloat(format: SmallFloatFormat, word: number): number {
  const { width, fractionBits, minNormalExponent } = format;
  const signBit = 1 << (width - 1);
  const magnitudeBits = word & (signBit - 1);
  const sign = word & signBit ? -1 : 1;
  if (((word & signBit) | magnitudeBits) === format.nanBits) return NaN;
  if (magnitudeBits > format.maxFiniteBits) return magnitudeBits === format.infinityBits ? sign * Infinity : NaN;
  const binade = Math.max((magnitudeBits >> fractionBits) - 1, 0);
  return sign * (magnitudeBits - (binade << fractionBits)) * 2 ** (minNormalExponent + binade - fractionBits);
}

/** Rounds to nearest even. A finite overflow gives the largest number if `saturates` is 1 or the format has no NaN. */
export function encodeSmallFloat(format: SmallFloatFormat, value: number, saturates: number): number {
  const { width, fractionBits, minNormalExponent, maxFiniteBits, nanBits } = format;
  const signBit = 1 << (width - 1);
  if (Number.isNaN(value)) return (nanBits ?? maxFiniteBits) | signBit;
  const sign = isNegative(value) ? signBit : 0;
  const binade = Math.max(getExponent(value) - minNormalExponent, 0);
  const significand = roundToEven(Math.abs(value) / getQuantum(value, fractionBits, minNormalExponent));
  const bits = (binade << fractionBits) + significand;
  if (bits <= maxFiniteBits) return bits === 0 && nanBits === signBit ? 0 : sign | bits;
  const overflowBits = format.infinityBits ?? nanBits ?? maxFiniteBits;
  return sign | (saturates && Number.isFinite(value) ? maxFiniteBits : overflowBits);
}

/** Adds the leading bits of `random` below the last bit that the format keeps of a float32, and truncates. */
export function roundStochastically(
  value: number,
  random: number,
  fractionBits: number,
  minNormalExponent: number,
): number {
  if (value === 0 || !Number.isFinite(value)) return value;
  const quantum = getQuantum(value, fractionBits, minNormalExponent);
  const droppedBitCount = 23 - fractionBits;
  const offset = (random >>> (32 - droppedBitCount)) / 2 ** droppedBitCount;
  return Math.sign(value) * Math.floor(Math.abs(value) / quantum + offset) * quantum;
}

/** Decodes an 8-bit exponent with a bias of 127, as scaled conversions and matrix instructions take. */
export const decodeScale = (exponent: number): number => (exponent === 0xff ? NaN : 2 ** (exponent - 127));
