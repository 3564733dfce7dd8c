// Dot products and sums of absolute differences. The sources are the elements of A, those of B, and the accumulator.

import { getBit, shiftLeft } from "../bits.ts";
import { call, type Expression, type LaneFunction } from "../expression.ts";
import { encodeNumber, ModeMask, overrideMode } from "../float-values.ts";
import { decodeInteger, saturate } from "../integer-values.ts";
import type { Operation, OperationContext, OperationTable, Value } from "../operation.ts";
import { decodeAnyNumber } from "./convert.ts";

const add = (a: number, b: number): number => a + b;
const multiply = (a: number, b: number): number => a * b;
const getDistance = (a: number, b: number): number => Math.abs(a - b);
const getMaskedDistance = (a: number, reference: number): number => (reference === 0 ? 0 : Math.abs(a - reference));

/** Adds `combine(a[i], b[i])` for all elements to the accumulator, in float64. */
function accumulateElements(combine: LaneFunction, sources: readonly Value[], context: OperationContext): Expression {
  const numbers = sources.map((source) => decodeAnyNumber(source, context));
  const count = (numbers.length - 1) / 2;
  return numbers
    .slice(0, count)
    .reduce((sum, a, index) => call(add, sum, call(combine, a, numbers[count + index]!)), numbers.at(-1)!);
}

const finishInteger = (sum: Expression, { modifiers, resultType }: OperationContext): Expression =>
  modifiers["clamp"] ? saturate(sum, resultType) : sum;

function defineIntegerSum(combine: LaneFunction): Operation {
  return (sources, context) => ({ words: [finishInteger(accumulateElements(combine, sources, context), context)] });
}

const integerDot = defineIntegerSum(multiply);

/** Bits 0 and 1 of `neg_lo` tell whether A and B are signed. */
const mixedSignDot: Operation = (sources, context) => {
  const count = (sources.length - 1) / 2;
  const retypedSources = sources.map((source, index): Value => {
    const isUnsigned = index < 2 * count && !getBit(context.modifiers["neg_lo"] ?? 0, Math.floor(index / count));
    return isUnsigned ? { ...source, type: source.type === "i8" ? "u8" : "u4" } : source;
  });
  return integerDot(retypedSources, context);
};

/** Slides the 4 bytes of the second source over the 8 bytes of the first, with an accumulator for each position. */
function defineQuadSum(combine: LaneFunction): Operation {
  return (sources, context) => ({
    words: sources.slice(12).map((accumulator, position) => {
      const window = [...sources.slice(position, position + 4), ...sources.slice(8, 12), accumulator];
      return finishInteger(accumulateElements(combine, window, context), context);
    }),
  });
}

const getHighDistance = (a: number, b: number): number => shiftLeft(getDistance(a, b), 16);
const average: LaneFunction = (a, b, roundingBits) => (a + b + (roundingBits & 1)) >> 1;

export const INTEGER_DOT_OPERATIONS: OperationTable = {
  "dot2 dot2c dot4 dot4c dot8 dot8c": integerDot,
  "v_dot4_i32_iu8 v_dot8_i32_iu4": mixedSignDot,
  sad: defineIntegerSum(getDistance),
  sad_hi: defineIntegerSum(getHighDistance),
  msad: defineIntegerSum(getMaskedDistance),
  qsad_pk: defineQuadSum(getDistance),
  "mqsad mqsad_pk": defineQuadSum(getMaskedDistance),
  lerp: (sources) => ({
    words: [0, 1, 2, 3].map((byte) =>
      call(average, ...[0, 4, 8].flatMap((first) => decodeInteger(sources[first + byte]!))),
    ),
  }),
};

const floatDot: Operation = (sources, context) => ({
  words: encodeNumber(accumulateElements(multiply, sources, context), sources, context),
});

/** The hardware's intermediate precision is not documented. The emulator sums in float64 and rounds once. */
export const FLOAT_DOT_OPERATIONS: OperationTable = {
  "dot2 dot2c dot2acc dot4": overrideMode(floatDot, ModeMask.denormal16And64, ModeMask.denormal16And64),
};
