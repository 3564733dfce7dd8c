import { decodeFloat, encodeRationalAsFloat, FLOAT64, type FloatFormat } from "@hsaco/core";
import { getCharCode, getDigitValue, isDigit, toLowerCaseCode, ZERO } from "./characters.ts";

export interface IntegerLiteral {
  /**
   * A `bigint` only above `Number.MAX_SAFE_INTEGER`. NaN if the literal has no digits or a digit outside its radix, and
   * `Infinity` above about 2^129.
   */
  readonly value: number | bigint;
  readonly radix: number;
  /** The index after the last digit. */
  readonly end: number;
}

const LOWER_B = 98;
const LOWER_X = 120;
const MAX_EXACT_INTEGER = 2 ** 129;
const BIGINT_PREFIXES: Readonly<Record<number, string>> = { 2: "0b", 8: "0o", 10: "", 16: "0x" };

function getRadix(text: string, start: number, limit: number): number {
  if (getCharCode(text, start, limit) !== ZERO) return 10;
  const prefixLetter = toLowerCaseCode(getCharCode(text, start + 1, limit));
  return prefixLetter === LOWER_X ? 16 : prefixLetter === LOWER_B ? 2 : 8;
}

/** Parses an unsigned decimal, `0x` hexadecimal, `0b` binary or `0` octal integer in `text[start, limit)`. */
export function parseIntegerLiteral(text: string, start: number, limit = text.length): IntegerLiteral {
  const radix = getRadix(text, start, limit);
  const firstDigitIndex = radix === 16 || radix === 2 ? start + 2 : start;
  let end = firstDigitIndex;
  let value: number | bigint = 0;
  for (let digit; (digit = getDigitValue(getCharCode(text, end, limit))) < radix; end++) value = value * radix + digit;
  if (end === firstDigitIndex || isDigit(getCharCode(text, end, limit))) value = NaN;
  else if (value > MAX_EXACT_INTEGER) value = Infinity;
  else if (value > Number.MAX_SAFE_INTEGER) value = BigInt(BIGINT_PREFIXES[radix] + text.slice(firstDigitIndex, end));
  return { value, radix, end };
}

/** Each pattern captures the integer digits, the fraction digits and the exponent. */
const DECIMAL_FLOAT = /^(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d+)|e[+-]?)?/i;
const HEXADECIMAL_FLOAT = /^0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)/i;

/** More digits than can affect the rounding of a float64. */
const MAX_SIGNIFICANT_DIGIT_COUNT = 800;
/** With at most that many digits, an exponent of greater magnitude always gives zero or infinity. */
const MAX_EXPONENT_MAGNITUDE = 5000;

const isHexadecimal = (source: string): boolean => /^0x/i.test(source);

function matchFloat(source: string): RegExpExecArray | null {
  return (isHexadecimal(source) ? HEXADECIMAL_FLOAT : DECIMAL_FLOAT).exec(source);
}

function encodeFloatMatch(match: RegExpExecArray, format: FloatFormat): bigint {
  const [source, integerDigits, fractionDigits = "", exponentText = "0"] = match;
  const [prefix, base, exponentPerDigit] = isHexadecimal(source) ? ["0x", 2n, 4] : ["", 10n, 1];
  const allDigits = (integerDigits + fractionDigits).replace(/^0+/, "");
  const droppedDigits = allDigits.slice(MAX_SIGNIFICANT_DIGIT_COUNT);
  const stickyDigit = droppedDigits && (/[^0]/.test(droppedDigits) ? "1" : "0");
  const digits = allDigits.slice(0, MAX_SIGNIFICANT_DIGIT_COUNT) + stickyDigit;
  const exponent = Number(exponentText) + (allDigits.length - digits.length - fractionDigits.length) * exponentPerDigit;
  const scale = base ** BigInt(Math.min(Math.abs(exponent), MAX_EXPONENT_MAGNITUDE));
  const significand = BigInt(`${prefix}0${digits}`);
  return exponent < 0
    ? encodeRationalAsFloat(significand, scale, format)
    : encodeRationalAsFloat(significand * scale, 1n, format);
}

/** Parses an unsigned decimal or hexadecimal float at `start` into the bit pattern of `format`, rounding once. */
export function parseFloatLiteralBits(
  text: string,
  start: number,
  format: FloatFormat,
): { bits: bigint; end: number } | undefined {
  const match = matchFloat(text.slice(start));
  return match ? { bits: encodeFloatMatch(match, format), end: start + match[0].length } : undefined;
}

/** Parses an unsigned decimal or hexadecimal float in `text[start, limit)` into a float64. */
export function parseFloatLiteral(
  text: string,
  start: number,
  limit = text.length,
): { value: number; end: number } | undefined {
  const match = matchFloat(text.slice(start, limit));
  if (!match) return undefined;
  const [source] = match;
  const value = isHexadecimal(source)
    ? decodeFloat(encodeFloatMatch(match, FLOAT64), FLOAT64)
    : Number.parseFloat(source);
  return { value, end: start + source.length };
}
