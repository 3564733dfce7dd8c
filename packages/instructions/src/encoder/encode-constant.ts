import { decodeFloat, encodeFloat, FLOAT32, getMinNormalExponent, type FloatFormat } from "@hsaco/core";
import type { ConstantSpec } from "../forms/constant-spec.ts";
import { INLINE_FLOAT_VALUES, LITERAL_64_CODE, LITERAL_CODE, type ConstantType } from "../forms/constant-types.ts";
import { NO_CODE } from "../forms/register-table.ts";
import type { Statement } from "./statement.ts";

/** The bits that describe how `neg` and `abs` apply to a constant. */
export const SignMode = {
  none: 0,
  /** The form has no modifier bits, so the operation is applied to the constant itself. */
  foldAbs: 1,
  foldNeg: 2,
  /** The operations are encoded in modifier bits. */
  modifierBits: 4,
} as const;

/** Returns the bits of `value` in `format`, or `undefined` if a finite value overflows, or underflows inexactly. */
export function narrowFloat(value: number, format: FloatFormat): number | undefined {
  const bits = encodeFloat(value, format);
  const roundedValue = decodeFloat(bits, format);
  const isNormal = Number.isFinite(roundedValue) && Math.abs(roundedValue) >= 2 ** getMinNormalExponent(format);
  return isNormal || roundedValue === value ? Number(bits) : undefined;
}

/**
 * Encodes `statement.number` for an operand that accepts the constants of `spec`. Returns the operand code, and sets the
 * statement's literal if one is needed. Returns `NO_CODE` after recording a failure.
 */
export function encodeConstant(statement: Statement, spec: ConstantSpec, signMode: number): number {
  const { number } = statement;
  if (number.forcedWordCount === 2 && !spec.acceptsLiteral64)
    return rejectConstant(statement, "this operand takes no 64-bit literal");
  if (!Number.isNaN(number.value))
    return (spec.type.bitWidth === 64 ? encodeWideConstant : encodeNarrowConstant)(statement, spec, signMode);
  if (!spec.acceptsSymbol || signMode !== SignMode.none || number.forcedWordCount > 0)
    return rejectConstant(statement, "this operand must be a constant expression");
  if (!statement.setUnresolvedLiteral(spec.acceptsLiteral64 ? 2 : 1, number.start)) return NO_CODE;
  return spec.acceptsLiteral64 ? LITERAL_64_CODE : LITERAL_CODE;
}

function rejectConstant(statement: Statement, message: string): number {
  statement.fail(message, statement.number.start);
  return NO_CODE;
}

function foldSign(bits: number, signBit: number, signMode: number): number {
  const magnitudeBits = signMode & SignMode.foldAbs ? bits & ~signBit : bits;
  return signMode & SignMode.foldNeg ? magnitudeBits ^ signBit : magnitudeBits;
}

function convertFloat(writtenValue: number, type: ConstantType, signMode: number): number | undefined {
  const magnitude = signMode & SignMode.foldAbs ? Math.abs(writtenValue) : writtenValue;
  const value = signMode & SignMode.foldNeg ? -magnitude : magnitude;
  // The inline 1/(2*pi) is not correctly rounded in every format, so the inline values take their bits from the table.
  const inlineBits = type.inlineFloatBits[INLINE_FLOAT_VALUES.indexOf(value)];
  if (inlineBits !== undefined) return type.format === FLOAT32 ? inlineBits : inlineBits & 0xffff;
  if (type.rangeFormat && narrowFloat(value, type.rangeFormat) === undefined) return undefined;
  return narrowFloat(value, type.format!);
}

/** Encodes a constant for a 16-bit or 32-bit operand. */
function encodeNarrowConstant(statement: Statement, spec: ConstantSpec, signMode: number): number {
  const { number } = statement;
  const { type, acceptsInline } = spec;
  const is16Bit = type.bitWidth === 16;
  let bits: number | undefined;
  if (number.isFloat) {
    bits = convertFloat(number.value, type, signMode);
    if (bits === undefined)
      return rejectConstant(statement, `${number.value} is too large or too small for the float type of this operand`);
  } else {
    if (!number.fitsBitWidth(type.bitWidth))
      return rejectConstant(statement, `the number does not fit in ${type.bitWidth} bits`);
    bits = foldSign(number.lowWord, !is16Bit && type.format === FLOAT32 ? 1 << 31 : 1 << 15, signMode);
  }
  if (is16Bit && type.isFloat && acceptsInline) bits &= 0xffff;
  const inlineCode = number.forcedWordCount === 0 ? spec.findInlineCode(bits | 0) : NO_CODE;
  if (inlineCode !== NO_CODE) return inlineCode;
  if (is16Bit && !number.isFloat && spec.zeroExtendsInt16) bits &= 0xffff;
  // A 16-bit source zero-extends its literal, while the mandatory constant that shares the literal sign-extends it.
  if (is16Bit && !acceptsInline && statement.literalLowWord === (bits & 0xffff)) statement.literalLowWord = bits;
  return encodeLiteral(statement, spec, 1, bits, 0);
}

/** Encodes a constant for a 64-bit operand. */
function encodeWideConstant(statement: Statement, spec: ConstantSpec, signMode: number): number {
  const { number } = statement;
  const { isFloat, forcedWordCount } = number;
  const [lowWord, writtenHighWord] = number.getWords();
  const highWord = foldSign(writtenHighWord, 1 << 31, signMode);
  if (signMode & ~SignMode.modifierBits && !isFloat)
    return rejectConstant(statement, "this form cannot negate a 64-bit integer");
  const inlineCode = forcedWordCount === 0 ? spec.findInlineCode64(lowWord, highWord) : NO_CODE;
  if (inlineCode !== NO_CODE) return inlineCode;
  if (signMode !== SignMode.none && !isFloat)
    return rejectConstant(statement, "neg and abs accept a 64-bit literal only as a float, such as 1.5");
  if (isFloat && !spec.type.isFloat)
    return rejectConstant(statement, "a 64-bit integer operand accepts only inline floats");
  // A value that fits in 32 bits gives the literal's one word. Any other value gives all 64 bits of the operand.
  const isFullWidth = isFloat || !number.fitsBitWidth(32);
  if (forcedWordCount === 1 && !isFloat && isFullWidth) return rejectConstant(statement, "lit() holds only 32 bits");
  if (spec.acceptsLiteral64) {
    if (forcedWordCount === 2) return encodeLiteral(statement, spec, 2, lowWord, highWord);
    if (!spec.type.isFloat) {
      const isOneWord = forcedWordCount === 0 && highWord === 0 && lowWord >= 0;
      return encodeLiteral(statement, spec, isOneWord ? 1 : 2, lowWord, forcedWordCount > 0 ? 0 : highWord);
    }
    // LLVM would store the high word as the low word.
    if (forcedWordCount > 0)
      return rejectConstant(statement, "lit() holds only 32 bits; a 64-bit float needs lit64() in this operand");
    if (isFullWidth && lowWord !== 0) return encodeLiteral(statement, spec, 2, lowWord, highWord);
  } else if (isFloat) {
    if (lowWord !== 0)
      statement.warn("truncated-value", "the literal holds only the high 32 bits of this 64-bit float");
  } else if (isFullWidth && !(spec.type.isFloat && lowWord === 0 && spec.targetHasLiteral64)) {
    return rejectConstant(statement, "the literal does not fit in 32 bits");
  }
  return spec.type.isFloat
    ? encodeHighWord(statement, spec, isFullWidth ? highWord : lowWord)
    : encodeLiteral(statement, spec, 1, lowWord, 0);
}

/** Encodes the 64-bit float that has `highWord` and a low word of zero. */
function encodeHighWord(statement: Statement, spec: ConstantSpec, highWord: number): number {
  const inlineCode = statement.number.forcedWordCount === 0 ? spec.findInlineCode64(0, highWord) : NO_CODE;
  if (inlineCode !== NO_CODE) return inlineCode;
  return spec.requiresLiteral64
    ? encodeLiteral(statement, spec, 2, 0, highWord)
    : encodeLiteral(statement, spec, 1, highWord, 0);
}

function encodeLiteral(
  statement: Statement,
  spec: ConstantSpec,
  wordCount: number,
  lowWord: number,
  highWord: number,
): number {
  if (!spec.acceptsLiteral)
    return rejectConstant(statement, "this operand takes no literal, only inline constants such as -16 to 64 and 0.5");
  if (!statement.setLiteral(wordCount, lowWord, wordCount === 2 ? highWord : 0, statement.number.start)) return NO_CODE;
  return wordCount === 2 ? LITERAL_64_CODE : LITERAL_CODE;
}
