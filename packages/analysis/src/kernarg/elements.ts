import { BFLOAT16, decodeFloat, encodeFloat, fail, FLOAT16, FLOAT32, FLOAT64, type FloatFormat } from "@hsaco/core";

export type Scalar = number | bigint | boolean;

/** A scalar type in which an argument, or one element of a vector argument, is stored. */
export interface ElementType {
  readonly name: string;
  readonly size: number;
  readonly isFloat: boolean;
  /** Validates `value` and writes it at `offset`. `label` identifies the argument in error messages. */
  storeValue(view: DataView, offset: number, value: unknown, label: string): void;
}

export function describeValue(value: unknown): string {
  if (typeof value === "bigint") return `${value}n`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === "string") return "a string";
  return (typeof value === "object" && value) || typeof value === "function" ? "an object" : String(value);
}

/** Writes the low `size` bytes of `bits` in little-endian order. */
function storeBits(view: DataView, offset: number, size: number, bits: bigint): void {
  const word = Number(BigInt.asUintN(32, bits));
  for (let index = 0; index < Math.min(size, 4); index++) view.setUint8(offset + index, word >>> (8 * index));
  if (size > 4) storeBits(view, offset + 4, size - 4, bits >> 32n);
}

/** `either` accepts the signed and the unsigned range, for a type whose signedness is unknown. */
export function createIntegerType(size: number, sign: "signed" | "unsigned" | "either"): ElementType {
  const bits = 8 * size;
  const valueCount = 1n << BigInt(bits);
  const [min, max] = [
    sign === "unsigned" ? 0n : -valueCount / 2n,
    (sign === "signed" ? valueCount / 2n : valueCount) - 1n,
  ];
  return {
    name: `${sign === "unsigned" ? "u" : "i"}${bits}`,
    size,
    isFloat: false,
    storeValue(view, offset, value, label) {
      if (typeof value !== "bigint" && typeof value !== "boolean" && !Number.isInteger(value)) {
        fail(`${label} takes an integer, but got ${describeValue(value)}`);
      }
      const integer = BigInt(value as Scalar);
      if (integer < min || integer > max) fail(`${label} must be from ${min} to ${max}, but is ${integer}`);
      if (typeof value === "number" && !Number.isSafeInteger(value)) {
        fail(`${label} got ${integer} as a number, which is not exact beyond 2^53; pass a bigint`);
      }
      storeBits(view, offset, size, integer);
    },
  };
}

function createFloatType(name: string, format: FloatFormat): ElementType {
  return {
    name,
    size: format.size,
    isFloat: true,
    storeValue(view, offset, value, label) {
      if (typeof value !== "number") fail(`${label} is ${name}, and takes a number, but got ${describeValue(value)}`);
      const bits = encodeFloat(value, format);
      if (Number.isFinite(value) && !Number.isFinite(decodeFloat(bits, format)))
        fail(`${label} is ${name}, which cannot hold ${value}`);
      storeBits(view, offset, format.size, bits);
    },
  };
}

/** The type tags that a value can have, as in `{ f32: 1.5 }`. */
export const ELEMENT_TYPES = {
  i8: createIntegerType(1, "signed"),
  u8: createIntegerType(1, "unsigned"),
  i16: createIntegerType(2, "signed"),
  u16: createIntegerType(2, "unsigned"),
  i32: createIntegerType(4, "signed"),
  u32: createIntegerType(4, "unsigned"),
  i64: createIntegerType(8, "signed"),
  u64: createIntegerType(8, "unsigned"),
  f16: createFloatType("f16", FLOAT16),
  bf16: createFloatType("bf16", BFLOAT16),
  f32: createFloatType("f32", FLOAT32),
  f64: createFloatType("f64", FLOAT64),
} as const satisfies Record<string, ElementType>;

export type ElementName = keyof typeof ELEMENT_TYPES;
