// Defines operations from functions on numbers, and adds what the float mode and NaN propagation require.

import { BFLOAT16, FLOAT16, FLOAT32, FLOAT64, type FloatFormat, getMinNormalExponent } from "@hsaco/core";
import type { ValueType } from "@hsaco/instructions";
import { ModeBit } from "../wave.ts";
import { extractBits, getBit, or, shiftLeft, shiftRight } from "./bits.ts";
import { getRoundedFmas, type RoundedFma, Rounding } from "./exact-arithmetic.ts";
import { call, callWith, type Expression, type LaneFunction, select } from "./expression.ts";
import * as formats from "./float-formats.ts";
import { decodeInteger } from "./integer-values.ts";
import type { Operation, OperationContext, Value } from "./operation.ts";

export interface FloatCodec {
  readonly format: FloatFormat;
  readonly decode: LaneFunction;
  /** One function for each word. */
  readonly encoders: readonly LaneFunction[];
  /** The words of the result of an invalid operation, such as infinity minus infinity. */
  readonly defaultNaN: readonly number[];
  /** Convert a NaN to and from a float32 NaN, keeping the sign and the leading bits of the payload. */
  readonly toSingleNaN: (words: readonly Expression[]) => Expression;
  readonly fromSingleNaN: (word: Expression) => Expression[];
}

const widenHalfNaN = (bits: number): number => ((bits & 0x8000) << 16) | 0x7f800000 | ((bits & 0x3ff) << 13);
const narrowToHalfNaN = (bits: number): number => ((bits >>> 16) & 0x8000) | 0x7c00 | ((bits >>> 13) & 0x3ff);
const narrowDoubleNaN = (low: number, high: number): number =>
  (high & 0xff800000) | ((high & 0xfffff) << 3) | (low >>> 29);
const widenToDoubleNaN = (bits: number): number => (bits & 0x80000000) | 0x7ff00000 | ((bits & 0x7fffff) >>> 3);

const FLOAT_CODECS: Readonly<Partial<Record<ValueType, FloatCodec>>> = {
  f16: {
    format: FLOAT16,
    decode: formats.decodeF16,
    encoders: [formats.encodeF16],
    defaultNaN: [0xfe00],
    toSingleNaN: ([word]) => call(widenHalfNaN, word!),
    fromSingleNaN: (word) => [call(narrowToHalfNaN, word)],
  },
  bf16: {
    format: BFLOAT16,
    decode: formats.decodeBf16,
    encoders: [formats.encodeBf16],
    defaultNaN: [0xffc0],
    toSingleNaN: ([word]) => call(shiftLeft, word!, 16),
    fromSingleNaN: (word) => [call(shiftRight, word, 16)],
  },
  f32: {
    format: FLOAT32,
    decode: formats.decodeF32,
    encoders: [formats.encodeF32],
    defaultNaN: [0xffc00000 | 0],
    toSingleNaN: ([word]) => word!,
    fromSingleNaN: (word) => [word],
  },
  f64: {
    format: FLOAT64,
    decode: formats.decodeF64,
    encoders: [formats.encodeF64Low, formats.encodeF64High],
    defaultNaN: [0, 0xfff80000 | 0],
    toSingleNaN: ([low, high]) => call(narrowDoubleNaN, low!, high!),
    fromSingleNaN: (word) => [call(shiftLeft, word, 29), call(widenToDoubleNaN, word)],
  },
};

export const isIeeeFloat = (type: ValueType): boolean => type in FLOAT_CODECS;
export const getFloatCodec = (type: ValueType): FloatCodec => FLOAT_CODECS[type]!;
export const getFloatFormat = (type: ValueType): FloatFormat => FLOAT_CODECS[type]!.format;
export const isNotANumber = (value: number): boolean => value !== value;

/** The index of the quiet bit in the last word of a NaN. */
export const getQuietBitIndex = (type: ValueType): number => (getFloatFormat(type).fractionBits - 1) % 32;

export function getRounding(type: ValueType, mode: number): number {
  return extractBits(mode, type === "f32" ? ModeBit.round32 : ModeBit.round16And64, 2);
}

/** No mode flushes bfloat16 denormals. */
export function keepsDenormals(type: ValueType, mode: number, direction: "input" | "output"): boolean {
  const field = type === "f32" ? ModeBit.denormal32 : ModeBit.denormal16And64;
  return type === "bf16" || getBit(mode, field + Number(direction === "output")) !== 0;
}

export const flushBelow = (value: number, minNormal: number): number =>
  Math.abs(value) < minNormal ? formats.getSignedZero(value) : value;

/** Returns the number that `value` represents, whatever the mode. */
export const decodeExactly = ({ type, words, number }: Value): Expression =>
  number ?? call(FLOAT_CODECS[type]!.decode, ...words);

/** Returns the number that an operation reads from a float, or from an integer of up to 32 bits. */
export function decodeNumber(value: Value, mode: number): Expression {
  if (!isIeeeFloat(value.type)) return decodeInteger(value)[0]!;
  if (keepsDenormals(value.type, mode, "input")) return decodeExactly(value);
  return call(flushBelow, decodeExactly(value), 2 ** getMinNormalExponent(getFloatFormat(value.type)));
}

/** Converts the NaN `value` to a quiet NaN of `type`. */
export function quietNaN(value: Value, type: ValueType): Expression[] {
  const words =
    value.type === type
      ? value.words
      : FLOAT_CODECS[type]!.fromSingleNaN(FLOAT_CODECS[value.type]!.toSingleNaN(value.words));
  return words.with(-1, call(or, words.at(-1)!, 1 << getQuietBitIndex(type)));
}

/** Without the IEEE mode, a signaling NaN passes through unchanged, unless it is converted. */
function propagateNaN(source: Value, { resultType, mode, processor }: OperationContext): readonly Expression[] {
  const isUnchanged = source.type === resultType && processor.features.has("ieeeMode") && !getBit(mode, ModeBit.ieee);
  return isUnchanged ? source.words : quietNaN(source, resultType);
}

export function selectWords(
  condition: Expression,
  ifTrue: readonly Expression[],
  ifFalse: readonly Expression[],
): Expression[] {
  return ifTrue.map((word, index) => select(condition, word, ifFalse[index]!));
}

const saturateHalf = (value: number): number =>
  Number.isFinite(value) ? Math.min(Math.max(value, -65504), 65504) : value;

/** Rounds `value` to the result type. A NaN becomes the first NaN among `nanSources`, or the default NaN. */
export function encodeNumber(value: Expression, nanSources: readonly Value[], context: OperationContext): Expression[] {
  const { resultType, mode } = context;
  const { format, encoders, defaultNaN } = FLOAT_CODECS[resultType]!;
  let result = resultType === "f16" && getBit(mode, ModeBit.fp16Overflow) ? call(saturateHalf, value) : value;
  // A result is flushed if it would be denormal after rounding with an unbounded exponent.
  const minUnflushed = 2 ** getMinNormalExponent(format) * (1 - 2 ** -(format.fractionBits + 2));
  if (!keepsDenormals(resultType, mode, "output")) result = call(flushBelow, result, minUnflushed);
  const words = encoders.map((encoder) => call(encoder, result));
  const nanWords = nanSources
    .filter(({ type }) => isIeeeFloat(type))
    .reduceRight<readonly Expression[]>(
      (others, source) => selectWords(call(isNotANumber, decodeExactly(source)), propagateNaN(source, context), others),
      defaultNaN,
    );
  return selectWords(call(isNotANumber, value), nanWords, words);
}

/** `compute` gets the operands as numbers. Its result is rounded to nearest, unless the result type is an integer. */
export function defineFloat(compute: LaneFunction): Operation {
  return (sources, context) => {
    const result = call(compute, ...sources.map((source) => decodeNumber(source, context.mode)));
    return { words: isIeeeFloat(context.resultType) ? encodeNumber(result, sources, context) : [result] };
  };
}

/** Defines an operation that obeys the rounding mode. `computeDirected` serves the modes other than nearest. */
export function defineRounded(
  nearest: Operation,
  computeDirected: (fma: RoundedFma, ...args: number[]) => number,
): Operation {
  return (sources, context) => {
    const { resultType, mode } = context;
    const rounding = getRounding(resultType, mode);
    if (rounding === Rounding.nearestEven) return nearest(sources, context);
    const fma = getRoundedFmas(getFloatFormat(resultType))[rounding]!;
    const result = callWith(computeDirected, fma, ...sources.map((source) => decodeNumber(source, mode)));
    return { words: encodeNumber(result, sources, context) };
  };
}

/** Masks of the fields of the MODE register. */
export const ModeMask = Object.freeze({
  rounding: 0xf << ModeBit.round32,
  denormal32: 3 << ModeBit.denormal32,
  denormal16And64: 3 << ModeBit.denormal16And64,
  denormals: 0xf << ModeBit.denormal32,
  inputDenormals: 0x5 << ModeBit.denormal32,
  ieee: 1 << ModeBit.ieee,
});

/** Runs `operation` as if the bits `mask` of the MODE register had the values in `bits`. */
export function overrideMode(operation: Operation, mask: number, bits: number): Operation {
  return (sources, context) => operation(sources, { ...context, mode: (context.mode & ~mask) | (bits & mask) });
}

/** Selects between two definitions by the result type. */
export function selectByPrecision(narrow: Operation, double: Operation): Operation {
  return (sources, context) => (context.resultType === "f64" ? double : narrow)(sources, context);
}
