// Defines operations from functions on integers.

import type { ValueType } from "@hsaco/instructions";
import { clamp, signExtend, toUnsigned, zeroExtend } from "./bits.ts";
import { call, type Expression, type LaneFunction, type LanePredicate } from "./expression.ts";
import { getElementWidth, type Operation, type Value } from "./operation.ts";

export const isSigned = (type: ValueType): boolean => type.startsWith("i");
const isUnsigned = (type: ValueType): boolean => /^u\d/.test(type);

export function getIntegerRange(type: ValueType): [min: number, max: number] {
  const valueCount = 2 ** getElementWidth(type);
  return isSigned(type) ? [-valueCount / 2, valueCount / 2 - 1] : [0, valueCount - 1];
}

export const saturate = (value: Expression, type: ValueType): Expression =>
  call(clamp, value, ...getIntegerRange(type));

/**
 * Returns the number that `value` represents. A 64-bit integer gives two: its unsigned low word, and its high word
 * with the signedness of the type. Untyped words stay signed.
 */
export function decodeInteger({ type, words }: Value): Expression[] {
  const width = getElementWidth(type);
  if (width < 32) return [call(isSigned(type) ? signExtend : zeroExtend, words[0]!, width)];
  const isTyped = isSigned(type) || isUnsigned(type);
  return words.map((word, index) =>
    isUnsigned(type) || (isTyped && index < words.length - 1) ? call(toUnsigned, word) : word,
  );
}

/** `compute` returns the exact result, which wraps around, or saturates with the `clamp` modifier. */
export function defineInteger(compute: LaneFunction, computeFlag?: LanePredicate): Operation {
  return (sources, { modifiers, resultType }) => {
    const args = sources.flatMap(decodeInteger);
    const result = call(compute, ...args);
    const saturates = modifiers["clamp"] && (isSigned(resultType) || isUnsigned(resultType));
    return {
      words: [saturates ? saturate(result, resultType) : result],
      flag: computeFlag && call(computeFlag, ...args),
    };
  };
}

/** Defines an operation with a 64-bit result. */
export function defineInteger64(computeLow: LaneFunction, computeHigh: LaneFunction): Operation {
  return (sources) => {
    const args = sources.flatMap(decodeInteger);
    return { words: [call(computeLow, ...args), call(computeHigh, ...args)] };
  };
}

/** Applies `compute` to the first words of the sources, then to their second words. */
export function defineBitwise(compute: LaneFunction): Operation {
  return (sources) => ({
    words: sources[0]!.words.map((_, index) => call(compute, ...sources.map(({ words }) => words[index] ?? words[0]!))),
  });
}
