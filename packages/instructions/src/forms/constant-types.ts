import { BFLOAT16, encodeFloat, FLOAT16, FLOAT32, FLOAT64, type FloatFormat } from "@hsaco/core";

// The operand codes of constants. The integers 0 to 64 start at `INLINE_ZERO_CODE`, and -1 to -16 follow them.
export const INLINE_ZERO_CODE = 128;
export const FIRST_INLINE_FLOAT_CODE = 240;
export const INVERSE_TWO_PI_CODE = 248;
export const LITERAL_64_CODE = 254;
export const LITERAL_CODE = 255;

export const MIN_INLINE_INTEGER = -16;
export const MAX_INLINE_INTEGER = 64;
const LAST_INLINE_INTEGER_CODE = INLINE_ZERO_CODE + MAX_INLINE_INTEGER - MIN_INLINE_INTEGER;

/** The inline floats in the order of their codes, as LLVM prints them. The last is 1/(2*pi). */
export const INLINE_FLOAT_TEXTS = ["0.5", "-0.5", "1.0", "-1.0", "2.0", "-2.0", "4.0", "-4.0", "0.15915494"];
export const INLINE_FLOAT_VALUES = INLINE_FLOAT_TEXTS.map(Number);
export const INVERSE_TWO_PI_FLOAT64 = 0.15915494309189532;

export const isInlineInteger = (value: number): boolean => value >= MIN_INLINE_INTEGER && value <= MAX_INLINE_INTEGER;
export const isInlineIntegerCode = (code: number): boolean =>
  code >= INLINE_ZERO_CODE && code <= LAST_INLINE_INTEGER_CODE;
export const isInlineFloatCode = (code: number): boolean =>
  code >= FIRST_INLINE_FLOAT_CODE && code <= INVERSE_TWO_PI_CODE;

/** Tests whether `code` is an inline constant or a literal on some processor. */
export const isConstantCode = (code: number): boolean =>
  isInlineIntegerCode(code) || isInlineFloatCode(code) || code === LITERAL_CODE || code === LITERAL_64_CODE;

export const encodeInlineInteger = (value: number): number =>
  INLINE_ZERO_CODE + (value < 0 ? MAX_INLINE_INTEGER - value : value);

export function decodeInlineInteger(code: number): number {
  const index = code - INLINE_ZERO_CODE;
  return index <= MAX_INLINE_INTEGER ? index : MAX_INLINE_INTEGER - index;
}

/** Splits a 64-bit pattern into two signed words. */
export const splitWords = (bits: bigint): [lowWord: number, highWord: number] => [
  Number(BigInt.asIntN(32, bits)),
  Number(BigInt.asIntN(32, bits >> 32n)),
];

/** Defines how an operand converts a number to bits. */
export interface ConstantType {
  /** The width that an integer must fit, as a signed or an unsigned value. */
  readonly bitWidth: 16 | 32 | 64;
  /** The format that a float is converted to. Absent for 64-bit operands. */
  readonly format?: FloatFormat;
  /** A second format in whose range a float must lie. */
  readonly rangeFormat?: FloatFormat;
  /** The bit patterns of the inline floats, in the order of their codes. For 64-bit operands, the high words. */
  readonly inlineFloatBits: readonly number[];
  /** The integers that LLVM prints instead of the inline floats. */
  readonly printedFloatBits?: readonly number[];
  /** True if the text that LLVM prints for an inline float assembles to a literal. */
  readonly hasLossyInlineFloats?: boolean;
  /** A 16-bit float literal is zero-extended instead of sign-extended. A 64-bit float literal is the high word. */
  readonly isFloat?: boolean;
}

const FLOAT16_BITS = INLINE_FLOAT_VALUES.map((value) => Number(encodeFloat(value, FLOAT16)));
const FLOAT32_BITS = INLINE_FLOAT_VALUES.map((value) => Number(encodeFloat(value, FLOAT32)) | 0);
const FLOAT64_HIGH_WORDS = INLINE_FLOAT_VALUES.map((value) => splitWords(encodeFloat(value, FLOAT64))[1]);
// The hardware truncates 1/(2*pi) to bfloat16 instead of rounding it.
const BFLOAT16_BITS = FLOAT32_BITS.map((bits) => bits >>> 16);

/** The constant types by their keywords in the tables. Packed 16-bit integers use `b32`. */
export const CONSTANT_TYPES: Readonly<Record<string, ConstantType>> = {
  b32: { bitWidth: 32, format: FLOAT32, inlineFloatBits: FLOAT32_BITS },
  i64: { bitWidth: 64, inlineFloatBits: FLOAT64_HIGH_WORDS },
  f64: { bitWidth: 64, inlineFloatBits: FLOAT64_HIGH_WORDS, isFloat: true },
  i16: {
    bitWidth: 16,
    format: FLOAT32,
    rangeFormat: FLOAT16,
    inlineFloatBits: FLOAT32_BITS,
    printedFloatBits: FLOAT16_BITS,
    hasLossyInlineFloats: true,
  },
  i16float: { bitWidth: 16, format: FLOAT32, rangeFormat: FLOAT16, inlineFloatBits: FLOAT32_BITS },
  f16: { bitWidth: 16, format: FLOAT16, inlineFloatBits: FLOAT16_BITS, isFloat: true },
  bf16: { bitWidth: 16, format: BFLOAT16, rangeFormat: FLOAT16, inlineFloatBits: BFLOAT16_BITS, isFloat: true },
  f16x2: { bitWidth: 32, format: FLOAT16, inlineFloatBits: FLOAT16_BITS },
  bf16x2: { bitWidth: 32, format: BFLOAT16, rangeFormat: FLOAT32, inlineFloatBits: BFLOAT16_BITS },
  f16splat: {
    bitWidth: 32,
    format: FLOAT16,
    inlineFloatBits: FLOAT16_BITS.map((bits) => bits | (bits << 16)),
    hasLossyInlineFloats: true,
  },
};
