// The helpers of the division macro, and of the argument reduction of trigonometric functions.
// The pseudocode of the manuals does not divide correctly. The rules here are those that AMD measured on gfx1100 and
// gfx1201 for its emulator rocjitsu.

import { FLOAT16, FLOAT32, FLOAT64, type FloatFormat, getMinNormalExponent, memoize } from "@hsaco/core";
import {
  computeDoubleFma,
  computeNarrowFma,
  getRoundedFmas,
  type RoundedFma,
  Rounding,
  roundToDouble,
} from "../exact-arithmetic.ts";
import { call, callWith, type Expression, select } from "../expression.ts";
import { getBiasedExponent, getPowerOfTwo, isNegative } from "../float-formats.ts";
import {
  decodeExactly,
  decodeNumber,
  defineFloat,
  defineRounded,
  encodeNumber,
  getFloatFormat,
  getRounding,
  ModeMask,
  overrideMode,
  selectByPrecision,
} from "../float-values.ts";
import type { Operation, OperationTable } from "../operation.ts";

interface DivisionScaling {
  readonly format: FloatFormat;
  /** The power of two by which operands are scaled. */
  readonly scale: number;
  /** From this difference of the exponents on, only one operand is scaled, and `v_div_fmas` scales the quotient back. */
  readonly extremeDifference: number;
}

const SINGLE_SCALING: DivisionScaling = { format: FLOAT32, scale: 64, extremeDifference: 96 };
const DOUBLE_SCALING: DivisionScaling = { format: FLOAT64, scale: 128, extremeDifference: 768 };

const getExponentDifference = (format: FloatFormat, denominator: number, numerator: number): number =>
  getBiasedExponent(format, numerator) - getBiasedExponent(format, denominator);

function needsPostScaling(scaling: DivisionScaling, _value: number, denominator: number, numerator: number): boolean {
  return Math.abs(getExponentDifference(scaling.format, denominator, numerator)) >= scaling.extremeDifference;
}

/** Scales `value`, which is one of the other two, so that no step of the division underflows or overflows. */
function scaleOperand(scaling: DivisionScaling, value: number, denominator: number, numerator: number): number {
  if (numerator === 0 || denominator === 0) return NaN;
  const { format, extremeDifference } = scaling;
  const factor = getPowerOfTwo(scaling.scale);
  const difference = getExponentDifference(format, denominator, numerator);
  if (difference >= extremeDifference) return value === denominator ? value * factor : value;
  if (getBiasedExponent(format, denominator) === 0) return value * factor;
  const hasTinyReciprocal = Math.abs(denominator) >= getPowerOfTwo(-getMinNormalExponent(format));
  const isQuotientTiny = difference <= -extremeDifference;
  if (hasTinyReciprocal) return !isQuotientTiny || value === denominator ? value / factor : value;
  if (isQuotientTiny) return value === denominator ? value : value * factor;
  return getBiasedExponent(format, numerator) <= format.fractionBits + 1 ? value * factor : value;
}

const isModerate = (value: number): boolean => Math.abs(value) > 2 ** -40 && Math.abs(value) < 2 ** 40;

/** True for most divisions. Their operands need no scaling and are no special case. */
const areModerate = (denominator: number, numerator: number): boolean =>
  isModerate(denominator) && isModerate(numerator);

type ThreeArguments = [Expression, Expression, Expression];

const divisionScale: Operation = (sources, context) => {
  const scaling = context.resultType === "f64" ? DOUBLE_SCALING : SINGLE_SCALING;
  const args = sources.map((source) => decodeNumber(source, context.mode)) as ThreeArguments;
  const isUnscaled = call(areModerate, args[1], args[2]);
  return {
    words: encodeNumber(select(isUnscaled, args[0], callWith(scaleOperand, scaling, ...args)), sources, context),
    flag: select(isUnscaled, 0, callWith(needsPostScaling, scaling, ...args)),
  };
};

/** The magnitude of the quotient tells in which direction it was scaled. The manuals give only one direction. */
const getPostScale = ({ scale }: DivisionScaling, quotient: number, isScaled: number): number =>
  isScaled ? (Math.abs(quotient) >= 2 ? scale : -scale) : 0;

const scaledFma = selectByPrecision(
  defineRounded(
    defineFloat(
      (a, b, c, isScaled) => computeNarrowFma(a, b, c) * getPowerOfTwo(getPostScale(SINGLE_SCALING, c, isScaled)),
    ),
    (fma, a, b, c, isScaled) => fma(a, b, c, getPostScale(SINGLE_SCALING, c, isScaled)),
  ),
  defineRounded(
    defineFloat((a, b, c, isScaled) =>
      isScaled ? roundToDouble(a, b, c, getPostScale(DOUBLE_SCALING, c, isScaled)) : computeDoubleFma(a, b, c),
    ),
    (fma, a, b, c, isScaled) => fma(a, b, c, getPostScale(DOUBLE_SCALING, c, isScaled)),
  ),
);

/** Scaling 1 by this power of two overflows, and by its reciprocal underflows. */
const OUT_OF_RANGE_SCALE = 4096;

interface FixupFormat {
  readonly format: FloatFormat;
  readonly fma: RoundedFma;
}

const getFixupFormats = memoize((format: FloatFormat): FixupFormat[] =>
  getRoundedFmas(format).map((fma) => ({ format, fma })),
);

function fixQuotient({ format, fma }: FixupFormat, quotient: number, denominator: number, numerator: number): number {
  if (numerator === 0 || denominator === 0 || !Number.isFinite(numerator) || !Number.isFinite(denominator))
    return numerator / denominator;
  const sign = isNegative(numerator) === isNegative(denominator) ? 1 : -1;
  const minDifference = getMinNormalExponent(format) - format.fractionBits - 1;
  const underflows = format !== FLOAT16 && getExponentDifference(format, denominator, numerator) < minDifference;
  if (underflows) return fma(sign, 1, 0, -OUT_OF_RANGE_SCALE);
  // With finite operands, a NaN comes from an overflow in an earlier step.
  return Number.isFinite(quotient) ? sign * Math.abs(quotient) : fma(sign, 1, 0, OUT_OF_RANGE_SCALE);
}

const isRegularQuotient = (quotient: number, denominator: number, numerator: number): boolean =>
  areModerate(denominator, numerator) && isModerate(quotient) && quotient * denominator * numerator > 0;

/** The quotient is never flushed, and a NaN numerator has priority over a NaN denominator. */
const divisionFixup: Operation = ([quotient, denominator, numerator], context) => {
  const { resultType, mode } = context;
  const fixupFormat = getFixupFormats(getFloatFormat(resultType))[getRounding(resultType, mode)]!;
  const operands = [decodeNumber(denominator!, mode), decodeNumber(numerator!, mode)] as const;
  const estimate = decodeExactly(quotient!);
  const result = select(
    call(isRegularQuotient, estimate, ...operands),
    estimate,
    callWith(fixQuotient, fixupFormat, estimate, ...operands),
  );
  return {
    words: encodeNumber(result, [numerator!, denominator!], {
      ...context,
      mode: mode | ModeMask.denormals | ModeMask.ieee,
    }),
  };
};

/** The hardware stores this many fraction bits of 2 / pi. */
const TWO_OVER_PI_BIT_COUNT = 1201n;

/** Returns `atan(1 / x) * unit`, from the Taylor series. */
function computeArctangentOfInverse(x: bigint, unit: bigint): bigint {
  let sum = 0n;
  for (let power = unit / x, divisor = 1n; power !== 0n; power /= -x * x, divisor += 2n) sum += power / divisor;
  return sum;
}

/** Uses Machin's formula for pi, with 64 guard bits. */
function computeTwoOverPi(): bigint {
  const unit = 1n << (TWO_OVER_PI_BIT_COUNT + 64n);
  const pi = 16n * computeArctangentOfInverse(5n, unit) - 4n * computeArctangentOfInverse(239n, unit);
  return ((2n * unit) << TWO_OVER_PI_BIT_COUNT) / pi;
}

const TWO_OVER_PI = computeTwoOverPi();

/** Returns the 53 bits of 2 / pi that `segment` selects, after the bits that cannot affect the reduction of `value`. */
function getTwoOverPiSegment(value: number, segment: number): number {
  const exponent = getBiasedExponent(FLOAT64, value);
  const endBit = 53 * ((segment & 31) + 1) + Math.max(exponent - 1077, 0);
  const bits = BigInt.asUintN(53, TWO_OVER_PI >> (TWO_OVER_PI_BIT_COUNT - BigInt(endBit)));
  return getRoundedFmas(FLOAT64)[Rounding.towardZero]!(Number(bits), 1, 0, (exponent >= 1968 ? 128 : 0) - endBit);
}

/** `v_div_fmas` never flushes its inputs, and always quiets a NaN. */
const FMAS_MODE_BITS = ModeMask.inputDenormals | ModeMask.ieee;

export const DIVISION_OPERATIONS: OperationTable = {
  div_scale: divisionScale,
  div_fmas: overrideMode(scaledFma, FMAS_MODE_BITS, FMAS_MODE_BITS),
  "div_fixup div_fixup_legacy": divisionFixup,
  trig_preop: defineFloat(getTwoOverPiSegment),
};
