import {
  BFLOAT16,
  decodeFloat,
  encodeFloat,
  fail,
  FLOAT16,
  FLOAT32,
  FLOAT64,
  getInfinityBits,
  type FloatFormat,
} from "@hsaco/core";

/** The types whose constants may be written as a decimal number or as the hexadecimal bits of a double. */
const FLOAT_FORMATS: Readonly<Record<string, FloatFormat>> = {
  half: FLOAT16,
  bfloat: BFLOAT16,
  float: FLOAT32,
  double: FLOAT64,
};

/** Converts the bits of a double NaN to `format`, with its sign and payload. Returns `undefined` if bits are lost. */
function narrowNan(doubleBits: bigint, format: FloatFormat): bigint | undefined {
  const droppedBitCount = FLOAT64.fractionBits - format.fractionBits;
  if (BigInt.asUintN(droppedBitCount, doubleBits) !== 0n) return undefined;
  const sign = (doubleBits >> 63n) << BigInt(format.size * 8 - 1);
  const payload = BigInt.asUintN(FLOAT64.fractionBits, doubleBits) >> BigInt(droppedBitCount);
  return sign | getInfinityBits(format) | payload;
}

/** Releases after LLVM 22 print a constant in this form if it rounds to the right value. */
const ROUNDED_DECIMAL = /^-?\d\.\d{6}e[-+]\d+$/;

/** Parses `+inf`, `-qnan`, `+nan(0x1)` or `+snan(0x1)`. A payload excludes the quiet bit. */
function parseSpecialValue(text: string, format: FloatFormat): bigint {
  const [, sign, name, payloadText = "0"] = /^([-+])(inf|qnan|s?nan)(?:\((0x[\da-fA-F]{1,16})\))?$/.exec(text) ?? [];
  const quietBit = 1n << BigInt(format.fractionBits - 1);
  const payload = BigInt(payloadText);
  if (!name || payload >= quietBit || (name === "snan" && payload === 0n)) fail(`${text} has an invalid NaN payload`);
  const signBit = sign === "-" ? 1n << BigInt(format.size * 8 - 1) : 0n;
  return signBit | getInfinityBits(format) | (name === "qnan" || name === "nan" ? quietBit : 0n) | payload;
}

/** Returns the bit pattern of the floating-point constant `text`, which `typeName` must represent exactly unless LLVM printed it. */
export function parseFloatBits(text: string, typeName: string): bigint {
  if (text.startsWith("f0x")) return BigInt(text.slice(1));
  const [, prefix, digits = ""] = /^0x([KLMHR])(.*)/.exec(text) ?? [];
  // The 128-bit forms are written with the low half first.
  if (prefix) return BigInt(`0x${prefix === "L" || prefix === "M" ? digits.slice(16) + digits.slice(0, 16) : digits}`);
  const format = FLOAT_FORMATS[typeName] ?? fail(`${text} is not a constant of type ${typeName}`);
  if (/^[-+][a-z]/.test(text)) return parseSpecialValue(text, format);
  if (ROUNDED_DECIMAL.test(text)) return encodeFloat(Number(text), format);
  const doubleBits = text.startsWith("0x") ? BigInt(text) : encodeFloat(Number(text), FLOAT64);
  const value = decodeFloat(doubleBits, FLOAT64);
  const bits = Number.isNaN(value) ? narrowNan(doubleBits, format) : encodeFloat(value, format);
  if (bits !== undefined && Object.is(decodeFloat(bits, format), value)) return bits;
  return fail(`type ${typeName} cannot represent ${text} exactly`);
}
