// Integer arithmetic with results of up to 32 bits.

import { clamp } from "../bits.ts";
import { call, type LaneFunction } from "../expression.ts";
import { decodeInteger, defineInteger, getIntegerRange, saturate } from "../integer-values.ts";
import { compose, type Operation, type OperationTable } from "../operation.ts";

/** The high word of `a * b + c`, for 32-bit integers. The error of the float64 result is far less than 2 ** 31. */
export const multiplyAddHigh = (a: number, b: number, c: number): number =>
  Math.floor((a * b + c - ((Math.imul(a, b) + c) >>> 0)) * 2 ** -32 + 0.5);

export const isOutside = (value: number, min: number, max: number): boolean => value < min || value > max;

/** The flag tells that the exact result does not fit its type: a carry, a borrow or a signed overflow. */
function defineWithOverflow(compute: LaneFunction): Operation {
  return (sources, { modifiers, resultType }) => {
    const result = call(compute, ...sources.flatMap(decodeInteger));
    return {
      words: [modifiers["clamp"] ? saturate(result, resultType) : result],
      flag: call(isOutside, result, ...getIntegerRange(resultType)),
    };
  };
}

// SCC tells that the first source is selected. It is 0 for equal sources, as on the hardware, unlike in the manuals.
const minimum = defineInteger(
  (a, b) => (a < b ? a : b),
  (a, b) => a < b,
);
const maximum = defineInteger(
  (a, b) => (a > b ? a : b),
  (a, b) => a > b,
);

export const INTEGER_OPERATIONS: OperationTable = {
  "add add_nc add_co addk addk_co": defineWithOverflow((a, b) => a + b),
  "sub sub_nc sub_co subrev subrev_nc subrev_co": defineWithOverflow((a, b) => a - b),
  "addc addc_co add_co_ci": defineWithOverflow((a, b, carry) => a + b + carry),
  "subb subb_co sub_co_ci subbrev_co subrev_co_ci": defineWithOverflow((a, b, borrow) => a - b - borrow),
  lshl1_add: defineWithOverflow((a, b) => a * 2 + b),
  lshl2_add: defineWithOverflow((a, b) => a * 4 + b),
  lshl3_add: defineWithOverflow((a, b) => a * 8 + b),
  lshl4_add: defineWithOverflow((a, b) => a * 16 + b),
  add3: defineInteger((a, b, c) => (a + b + c) >>> 0),
  xad: defineInteger((a, b, c) => ((a ^ b) + c) >>> 0),
  lshl_add: defineInteger((a, count, c) => ((a << count) + c) >>> 0),
  add_lshl: defineInteger((a, b, count) => ((a + b) << count) >>> 0),
  "s_mul mulk mul_lo": defineInteger((a, b) => Math.imul(a, b)),
  // The factors have at most 24 bits, so the float64 results are exact.
  mul: defineInteger((a, b) => a * b),
  "mad mad_legacy": defineInteger((a, b, c) => a * b + c),
  mul_hi: defineInteger((a, b) => multiplyAddHigh(a, b, 0)),
  abs: defineInteger((a) => Math.abs(a)),
  absdiff: defineInteger((a, b) => Math.abs((a - b) | 0)),
  sext: defineInteger((a) => a),
  min: minimum,
  max: maximum,
  min3: compose(minimum, minimum),
  max3: compose(maximum, maximum),
  minmax: compose(maximum, minimum),
  maxmin: compose(minimum, maximum),
  med3: defineInteger((a, b, c) => (a < b ? clamp(c, a, b) : clamp(c, b, a))),
};
