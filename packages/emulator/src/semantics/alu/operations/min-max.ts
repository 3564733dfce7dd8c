// Floating-point minimum, maximum and median. In all of them, -0 is less than +0.

import { ModeBit } from "../../wave.ts";
import { getBit } from "../bits.ts";
import { call, type Expression, type LaneFunction } from "../expression.ts";
import { decodeExactly, defineFloat, getQuietBitIndex, isNotANumber, quietNaN, selectWords } from "../float-values.ts";
import { applyOperation, compose, type Operation, type OperationTable, type Value } from "../operation.ts";

const isSignalingNaN = (value: number, word: number, quietBitIndex: number): boolean =>
  isNotANumber(value) && !getBit(word, quietBitIndex);

/** Makes a signaling NaN among the sources the result of `operation`, quieted. */
function propagateSignalingNaNs(operation: Operation): Operation {
  const isSignaling = (value: Value): Expression =>
    call(isSignalingNaN, decodeExactly(value), value.words.at(-1)!, getQuietBitIndex(value.type));
  return (sources, context) => ({
    words: sources.reduceRight(
      (others, source) => selectWords(isSignaling(source), quietNaN(source, source.type), others),
      operation(sources, context).words,
    ),
  });
}

/** The three kinds of minimum or maximum, which differ in their result for a NaN source. */
interface Variants {
  /** The NaN, as in `minimum` of IEEE 754-2019. */
  readonly propagating: Operation;
  /** The other source, as in `minimumNumber`. */
  readonly number: Operation;
  /** The other source, unless the NaN is signaling and the IEEE mode is set. */
  readonly legacy: Operation;
}

function defineVariants(selectPropagating: LaneFunction, selectNumber: LaneFunction): Variants {
  const number = defineFloat(selectNumber);
  const ieeeNumber = propagateSignalingNaNs(number);
  return {
    propagating: propagateSignalingNaNs(defineFloat(selectPropagating)),
    number,
    legacy: (sources, context) => (getBit(context.mode, ModeBit.ieee) ? ieeeNumber : number)(sources, context),
  };
}

const min = defineVariants(
  (a, b) => Math.min(a, b),
  (a, b) => (a !== a ? b : b !== b ? a : Math.min(a, b)),
);
const max = defineVariants(
  (a, b) => Math.max(a, b),
  (a, b) => (a !== a ? b : b !== b ? a : Math.max(a, b)),
);

const hasNaN: (...args: number[]) => boolean = (a, b, c) => a !== a || b !== b || c !== c;

const selectMedian = defineFloat((a, b, c) => {
  const greatest = Math.max(a, b, c);
  return greatest === a ? Math.max(b, c) : greatest === b ? Math.max(a, c) : Math.max(a, b);
});

/** With a NaN source, the result is the minimum. */
function defineMedian(minimum: Operation): Operation {
  return (sources, context) => {
    const least = applyOperation(compose(minimum, minimum), sources, context);
    const median = applyOperation(selectMedian, sources, context);
    return { words: selectWords(call(hasNaN, ...sources.map(decodeExactly)), least.words, median.words) };
  };
}

export const MIN_MAX_OPERATIONS: OperationTable = {
  min: min.legacy,
  max: max.legacy,
  min3: compose(min.legacy, min.legacy),
  max3: compose(max.legacy, max.legacy),
  minmax: compose(max.legacy, min.legacy),
  maxmin: compose(min.legacy, max.legacy),
  med3: defineMedian(min.legacy),
  min_num: min.number,
  max_num: max.number,
  min3_num: compose(min.number, min.number),
  max3_num: compose(max.number, max.number),
  minmax_num: compose(max.number, min.number),
  maxmin_num: compose(min.number, max.number),
  med3_num: defineMedian(min.number),
  minimum: min.propagating,
  maximum: max.propagating,
  minimum3: compose(min.propagating, min.propagating),
  maximum3: compose(max.propagating, max.propagating),
  minimummaximum: compose(max.propagating, min.propagating),
  maximumminimum: compose(min.propagating, max.propagating),
};
