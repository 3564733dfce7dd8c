// Comparisons of all types. Their result is the flag.

import { type FloatFormat, getMinNormalExponent } from "@hsaco/core";
import { getBit, getBit64 } from "../bits.ts";
import { call, callWith, type LaneFunction, type LanePredicate } from "../expression.ts";
import { getPowerOfTwo, isNegative } from "../float-formats.ts";
import { decodeExactly, decodeNumber, getFloatFormat, getQuietBitIndex } from "../float-values.ts";
import { decodeInteger } from "../integer-values.ts";
import type { Operation, OperationTable } from "../operation.ts";

const PREDICATES: Readonly<Record<string, LanePredicate>> = {
  f: () => false,
  "t tru": () => true,
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
  eq: (a, b) => a === b,
  "ne neq": (a, b) => a !== b,
  lg: (a, b) => Math.abs(a - b) > 0,
  nlt: (a, b) => !(a < b),
  nle: (a, b) => !(a <= b),
  ngt: (a, b) => !(a > b),
  nge: (a, b) => !(a >= b),
  nlg: (a, b) => !(Math.abs(a - b) > 0),
  o: (a, b) => a === a && b === b,
  u: (a, b) => a !== a || b !== b,
};

/** Returns a number with the sign of `a - b`. */
const compare64: LaneFunction = (lowA, highA, lowB, highB) => (highA === highB ? lowA - lowB : highA - highB);

function defineComparison(predicate: LanePredicate): Operation {
  return (sources, { mode }) => {
    const isWideInteger = sources[0]!.type === "i64" || sources[0]!.type === "u64";
    const args = isWideInteger
      ? [call(compare64, ...sources.flatMap(decodeInteger)), 0]
      : sources.map((source) => decodeNumber(source, mode));
    return { words: [], flag: call(predicate, ...args) };
  };
}

/** The classes are signaling and quiet NaN, then infinity, normal, denormal and zero from negative to positive. */
function getFloatClass(format: FloatFormat, value: number, quietBit: number): number {
  if (Number.isNaN(value)) return quietBit;
  const magnitude = Math.abs(value);
  const isDenormal = magnitude < getPowerOfTwo(getMinNormalExponent(format));
  const rank = magnitude === 0 ? 0 : isDenormal ? 1 : magnitude < Infinity ? 2 : 3;
  return isNegative(value) ? 5 - rank : 6 + rank;
}

const isEqual = PREDICATES["eq"]!;

function defineBitTest(expectedBit: number): Operation {
  return ([value, index]) => {
    const [low, high = low] = value!.words;
    return { words: [], flag: call(isEqual, call(getBit64, low!, high!, index!.words[0]!), expectedBit) };
  };
}

export const COMPARE_OPERATIONS: OperationTable = {
  ...Object.fromEntries(
    Object.entries(PREDICATES).map(([names, predicate]) => [
      names.replaceAll(/\w+/g, "cmp_$& cmpx_$& cmpk_$&"),
      defineComparison(predicate),
    ]),
  ),
  "cmp_class cmpx_class": ([value, classMask]) => {
    const { type, words } = value!;
    const quietBit = call(getBit, words.at(-1)!, getQuietBitIndex(type));
    const floatClass = callWith(getFloatClass, getFloatFormat(type), decodeExactly(value!), quietBit);
    return { words: [], flag: call(getBit, classMask!.words[0]!, floatClass) };
  },
  bitcmp0: defineBitTest(0),
  bitcmp1: defineBitTest(1),
};
