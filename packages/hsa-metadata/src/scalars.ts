// Conversion between scalar text and metadata values, with LLVM's results.
import { decodeFloat, FLOAT64, WholeFloat, type MetadataScalar } from "@hsaco/core";

export type Integer = number | bigint;

const SMALL_DECIMAL = /^(?:0|[1-9]\d{0,14})$/;
const INTEGER = /^(-?)(0[xX][\da-fA-F]+|0[bB][01]+|0o[0-7]+|0[0-7]*|[1-9]\d*)$/;
/** Longer text could fit 64 bits only with leading zeros. */
const MAX_INTEGER_LENGTH = 100;

export const isInteger = (value: unknown): value is Integer => Number.isSafeInteger(value) || typeof value === "bigint";

export const fitsIn64Bits = (value: Integer): boolean => value >= -(2n ** 63n) && value < 2n ** 64n;

/** Converts `value` to a number if that is exact. */
export const narrowInteger = (value: bigint): Integer => (Number.isSafeInteger(Number(value)) ? Number(value) : value);

function parseBigInt(text: string): bigint | undefined {
  const [, sign, digits] = (text.length <= MAX_INTEGER_LENGTH && INTEGER.exec(text)) || [];
  if (!digits) return undefined;
  const magnitude = BigInt(digits.replace(/^0(?=\d)/, "0o"));
  return sign ? -magnitude : magnitude;
}

/** Parses a decimal integer, or one with a C radix prefix. Returns `undefined` unless it fits 64 bits. */
export function parseInteger(text: string): Integer | undefined {
  if (SMALL_DECIMAL.test(text)) return Number(text);
  const value = parseBigInt(text);
  return value !== undefined && fitsIn64Bits(value) ? narrowInteger(value) : undefined;
}

const TRUE = /^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;

/** Parses a YAML 1.1 boolean. */
export function parseBoolean(text: string): boolean | undefined {
  return TRUE.test(text) || (FALSE.test(text) ? false : undefined);
}

/** The float64 bits of the NaN that `strtod` returns for `nan`. A NaN of type `number` is encoded as this one. */
export const QUIET_NAN_BITS = 0x7ff8_0000_0000_0000n;
const SIGN_BIT = 1n << 63n;
const NAN_PAYLOAD_MASK = (1n << 51n) - 1n;

/** A NaN with a sign or payload, which a JavaScript number does not preserve. */
export class NanWithBits extends WholeFloat {
  readonly bits: bigint;

  constructor(bits: bigint) {
    super(NaN);
    this.bits = bits;
  }
}

/** Wraps a float that has no fraction, so that it stays distinct from an integer. */
export const wrapFloat = (value: number): number | WholeFloat =>
  Number.isSafeInteger(value) ? new WholeFloat(value) : value;

/** Returns the numeric value of a float, and `undefined` for a value of any other type. */
export function findFloatValue(value: unknown): number | undefined {
  if (value instanceof WholeFloat) return value.value;
  return typeof value === "number" && !Number.isSafeInteger(value) ? value : undefined;
}

export function decodeFloat64Bits(bits: bigint): number | WholeFloat {
  const value = decodeFloat(bits, FLOAT64);
  return Number.isNaN(value) && bits !== QUIET_NAN_BITS ? new NanWithBits(bits) : wrapFloat(value);
}

/** The syntax of C's `strtod`. */
const FLOAT =
  /^[ \t-\r]*([+-]?)(?:((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)|0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?(?:p([+-]?\d+))?|(inf|infinity)|(nan)(?:\((\w*)\))?)$/i;

const FLOAT32_MIN = 2 ** -126;
const FLOAT32_MAX = 2 ** 128 - 2 ** 104;

/** LLVM stores a float in 32 bits whenever its magnitude is in this range, even if that loses precision. */
export const isInFloat32Range = (value: number): boolean =>
  Math.abs(value) >= FLOAT32_MIN && Math.abs(value) <= FLOAT32_MAX;

/** Parses `nan(payloadText)` as glibc does: an invalid payload is 0, and one that overflows 64 bits saturates. */
function parseNan(isNegative: boolean, payloadText = ""): number | WholeFloat {
  const payload = /^0[ob]/i.test(payloadText) ? 0n : (parseBigInt(payloadText) ?? 0n);
  const payloadBits = fitsIn64Bits(payload) ? payload & NAN_PAYLOAD_MASK : NAN_PAYLOAD_MASK;
  return decodeFloat64Bits(QUIET_NAN_BITS | payloadBits | (isNegative ? SIGN_BIT : 0n));
}

/** Parses a float, and rounds it to the width in which LLVM would store it. */
export function parseFloat(text: string): number | WholeFloat | undefined {
  // `strtod` stops at a NUL, and returns 0 for an empty string.
  const cString = text.split("\0", 1)[0]!;
  if (cString === "") return wrapFloat(0);
  const match = FLOAT.exec(cString);
  if (!match) return undefined;
  const [, sign, decimal, hexInteger, hexFraction = "", exponent = "0", infinity, nan, nanPayload] = match;
  if (nan) return parseNan(sign === "-", nanPayload);
  let magnitude = infinity ? Infinity : Number(decimal);
  if (hexInteger !== undefined)
    magnitude = Number(`0x${hexInteger}${hexFraction}`) * 2 ** (Number(exponent) - 4 * hexFraction.length);
  const value = sign === "-" ? -magnitude : magnitude;
  return wrapFloat(isInFloat32Range(value) ? Math.fround(value) : value);
}

const NUMBER_PREFIX = /^(?:[\0\s\d+-]|\.\d|$|inf|nan)/i;

/** Infers the value of an untagged scalar from its text. LLVM does so for quoted scalars too. */
export function inferScalar(text: string): MetadataScalar {
  if (text === "true" || text === "false") return text === "true";
  return NUMBER_PREFIX.test(text) ? (parseInteger(text) ?? parseFloat(text) ?? text) : text;
}

export type ScalarInference = typeof inferScalar;

/** Like `inferScalar`, but `n`, `on`, `Yes` and the other YAML 1.1 spellings are booleans, as in LLVM 16. */
export const inferYaml11Scalar: ScalarInference = (text) => parseBoolean(text) ?? inferScalar(text);

function formatNan(bits: bigint): string {
  const payload = bits & NAN_PAYLOAD_MASK;
  return `${bits & SIGN_BIT ? "-" : ""}nan${payload ? `(0x${payload.toString(16)})` : ""}`;
}

/** Formats a float as C's `%e` does, with more digits only if six would parse to a different value. */
export function formatFloat(float: number | WholeFloat): string {
  if (float instanceof NanWithBits) return formatNan(float.bits);
  const value = typeof float === "number" ? float : float.value;
  if (Number.isNaN(value)) return "nan";
  const sign = value < 0 || Object.is(value, -0) ? "-" : "";
  const magnitude = Math.abs(value);
  if (magnitude === Infinity) return `${sign}INF`;
  const sixDigitText = magnitude.toExponential(6);
  const text = findFloatValue(parseFloat(sixDigitText)) === magnitude ? sixDigitText : magnitude.toExponential();
  return sign + text.replace(/(?<=e[+-])\d$/, "0$&");
}
