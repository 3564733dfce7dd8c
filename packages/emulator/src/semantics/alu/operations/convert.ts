// Conversions. The types and the element counts come from the instruction's description.

import { getMinNormalExponent } from "@hsaco/core";
import { ModeBit } from "../../wave.ts";
import { clamp, extractBits, getBit, shiftRight, shiftRightSigned } from "../bits.ts";
import { Rounding } from "../exact-arithmetic.ts";
import { call, callWith, type Expression, type LaneFunction, select } from "../expression.ts";
import { getSignedZero, roundToEven } from "../float-formats.ts";
import {
  decodeExactly,
  decodeNumber,
  defineFloat,
  defineRounded,
  encodeNumber,
  getFloatFormat,
  getRounding,
  isIeeeFloat,
  isNotANumber,
  ModeMask,
  overrideMode,
  selectWords,
} from "../float-values.ts";
import { defineBitwise, getIntegerRange, saturate } from "../integer-values.ts";
import {
  applyOperation,
  type Operation,
  type OperationContext,
  type OperationTable,
  type Value,
} from "../operation.ts";
import {
  decodeScale,
  decodeSmallFloat,
  encodeSmallFloat,
  findSmallFloatFormat,
  roundStochastically,
} from "../small-floats.ts";
import { advanceRandomState } from "./bitwise.ts";

/** Like `decodeNumber`, for the small float formats too. */
export function decodeAnyNumber(value: Value, { processor, mode }: OperationContext): Expression {
  const format = findSmallFloatFormat(value.type, processor);
  return format ? callWith(decodeSmallFloat, format, value.words[0]!) : decodeNumber(value, mode);
}

/** Converts `number`, which comes from `source`. An integer is truncated and saturates, and a NaN gives 0. */
function encodeAnyNumber(number: Expression, source: Value, context: OperationContext): readonly Expression[] {
  const { resultType, processor, mode } = context;
  const format = findSmallFloatFormat(resultType, processor);
  if (format) return [callWith(encodeSmallFloat, format, number, getBit(mode, ModeBit.fp16Overflow))];
  return isIeeeFloat(resultType)
    ? encodeNumber(number, [source], context)
    : [call(truncate, saturate(number, resultType))];
}

const truncate = (value: number): number => value | 0;

function convertElements(operation: Operation): Operation {
  return (sources, context) => ({ words: sources.flatMap((source) => operation([source], context).words) });
}

const convertToNearest: Operation = ([source], context) => ({
  words: encodeAnyNumber(decodeAnyNumber(source!, context), source!, context),
});

const convertByMode = defineRounded(convertToNearest, (fma, a) => fma(a, 1, getSignedZero(a)));

/** Only a conversion to a float with fewer significant bits depends on the rounding mode. */
export const convert: Operation = (sources, context) => {
  const isExact = !isIeeeFloat(context.resultType) || findSmallFloatFormat(sources[0]!.type, context.processor);
  return (isExact ? convertToNearest : convertByMode)(sources, context);
};

/** `round` gets the value and the range of the integer result. */
function defineIntegerConversion(round: LaneFunction): Operation {
  return convertElements(([source], context) => {
    const rounded = call(round, decodeNumber(source!, context.mode), ...getIntegerRange(context.resultType));
    return { words: encodeAnyNumber(rounded, source!, context) };
  });
}

const getBoundBySign = (word: number): number => (word >> 31) ^ 0x7fffffff;

/** On the hardware, unlike in the manuals, a NaN gives the bound that has its sign. */
function saturateNaN(operation: Operation): Operation {
  return (sources, context) => {
    const bound = call(getBoundBySign, sources[0]!.words[0]!);
    return {
      words: selectWords(call(isNotANumber, decodeExactly(sources[0]!)), [bound], operation(sources, context).words),
    };
  };
}

const multiply = (a: number, b: number): number => a * b;
const divide = (a: number, b: number): number => a / b;

function roundWithRandomBits(number: Expression, random: Expression, context: OperationContext): Expression {
  const { resultType, processor } = context;
  const smallFormat = findSmallFloatFormat(resultType, processor);
  const { fractionBits } = smallFormat ?? getFloatFormat(resultType);
  const minNormalExponent = smallFormat?.minNormalExponent ?? getMinNormalExponent(getFloatFormat(resultType));
  return call(roundStochastically, number, random, fractionBits, minNormalExponent);
}

/**
 * After the values, the sources are the random seed if `isStochastic`, then the scale if `isScaled`. Only the exponent
 * of the scale counts. A conversion to a small format divides by it, and one from a small format multiplies.
 */
function defineExtendedConversion(options: { isScaled: boolean; isStochastic: boolean }): Operation {
  return (sources, context) => {
    const { resultType, resultCount, processor } = context;
    const scale = call(decodeScale, call(extractBits, sources.at(-1)!.words[0]!, 23, 8));
    const applyScale = findSmallFloatFormat(resultType, processor) ? divide : multiply;
    let random = sources[resultCount]!.words[0]!;
    const words = sources.slice(0, resultCount).flatMap((source) => {
      let number = decodeAnyNumber(source, context);
      if (options.isScaled) number = call(applyScale, number, scale);
      if (options.isStochastic) number = roundWithRandomBits(number, random, context);
      random = call(advanceRandomState, random);
      return encodeAnyNumber(number, source, context);
    });
    return { words };
  };
}

const convertScaled = defineExtendedConversion({ isScaled: true, isStochastic: false });

/** The results alternate between the elements of the two sources. */
const convertInterleaved: Operation = (sources, context) => {
  const count = context.resultCount;
  const values = Array.from({ length: count }, (_, index) => sources[(index >> 1) + (index & 1) * (count / 2)]!);
  return convertScaled([...values, sources.at(-1)!], context);
};

/** By the value of `Rounding`. */
const INTEGER_ROUNDINGS: readonly LaneFunction[] = [roundToEven, Math.ceil, Math.floor, Math.trunc];

const isByteSelected = (selector: number, index: number): boolean => (selector & 3) === index;

/** Replaces one byte of the third source. */
const insertByte: Operation = ([value, selector, ...bytes], { mode }) => {
  const byte = call(
    truncate,
    saturate(call(INTEGER_ROUNDINGS[getRounding("f32", mode)]!, decodeNumber(value!, mode)), "u8"),
  );
  return {
    words: bytes.map(({ words }, index) => select(call(isByteSelected, selector!.words[0]!, index), byte, words[0]!)),
  };
};

const defineByteConversion = (index: number): Operation => defineFloat((word) => extractBits(word, 8 * index, 8));
const selectHighHalf = defineBitwise((word) => shiftRight(word, 16));

const TOWARD_ZERO_BITS = (Rounding.towardZero << ModeBit.round32) | (Rounding.towardZero << ModeBit.round16And64);

export const CONVERT_OPERATIONS: OperationTable = {
  cvt: convert,
  "cvt_pk sat_pk": convertElements(convertToNearest),
  "cvt_pkrtz cvt_pk_rtz": overrideMode(convertElements(convertByMode), ModeMask.rounding, TOWARD_ZERO_BITS),
  cvt_hi: ([source], context) =>
    convert([applyOperation(selectHighHalf, [source!], { ...context, resultType: source!.type })], context),
  "cvt_flr cvt_floor": saturateNaN(defineIntegerConversion((a) => Math.floor(a))),
  "cvt_rpi cvt_nearest": saturateNaN(defineIntegerConversion((a) => Math.round(a))),
  "cvt_norm cvt_pknorm cvt_pk_norm": defineIntegerConversion((a, min, max) =>
    roundToEven(clamp(a, Math.sign(min), 1) * max),
  ),
  cvt_off: defineFloat((a) => a / 16),
  cvt_f32_ubyte0: defineByteConversion(0),
  cvt_f32_ubyte1: defineByteConversion(1),
  cvt_f32_ubyte2: defineByteConversion(2),
  cvt_f32_ubyte3: defineByteConversion(3),
  v_cvt_pk_u8_f32: insertByte,
  cvt_pkaccum: (sources, context) => {
    const bytes = [0, 8, 16, 24].map((shift): Value => ({
      type: "u8",
      words: [call(shiftRight, context.previousWords[0]!, shift)],
    }));
    return insertByte([...sources, ...bytes], context);
  },
  ashr_pk: ([a, b, count], { resultType }) => ({
    words: [a!, b!].map(({ words }) => saturate(call(shiftRightSigned, words[0]!, count!.words[0]!), resultType)),
  }),
  "cvt_scalef32 cvt_scalef32_pk cvt_scalef32_pk32": convertScaled,
  cvt_scalef32_2xpk16: convertInterleaved,
};

/** No reference fixes which bits of the seed these use, so the result may be the other neighbor of the exact value. */
export const STOCHASTIC_OPERATIONS: OperationTable = {
  cvt_sr: defineExtendedConversion({ isScaled: false, isStochastic: true }),
  "cvt_scalef32_sr cvt_scalef32_sr_pk cvt_scalef32_sr_pk32": defineExtendedConversion({
    isScaled: true,
    isStochastic: true,
  }),
};
