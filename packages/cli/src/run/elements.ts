// The elements of buffers, as the command line reads and prints them.

import { ELEMENT_TYPES, type ElementName } from "@hsaco/analysis";
import { BFLOAT16, createDataView, decodeFloat, encodeFloat, fail, quoteName } from "@hsaco/core";

export type Element = number | bigint;

/** Bytes, with what is known of their content. */
export interface ArrayValue {
  readonly bytes: Uint8Array;
  readonly type: ElementName | undefined;
  /** The dimensions of an `.npy` file. */
  readonly shape?: readonly number[];
}

const READERS: Readonly<Record<ElementName, (view: DataView, offset: number) => Element>> = {
  i8: (view, offset) => view.getInt8(offset),
  u8: (view, offset) => view.getUint8(offset),
  i16: (view, offset) => view.getInt16(offset, true),
  u16: (view, offset) => view.getUint16(offset, true),
  i32: (view, offset) => view.getInt32(offset, true),
  u32: (view, offset) => view.getUint32(offset, true),
  i64: (view, offset) => view.getBigInt64(offset, true),
  u64: (view, offset) => view.getBigUint64(offset, true),
  f16: (view, offset) => view.getFloat16(offset, true),
  bf16: (view, offset) => decodeFloat(view.getUint16(offset, true), BFLOAT16),
  f32: (view, offset) => view.getFloat32(offset, true),
  f64: (view, offset) => view.getFloat64(offset, true),
};

const ROUNDING_FUNCTIONS: Readonly<Partial<Record<ElementName, (value: number) => number>>> = {
  f16: Math.f16round,
  bf16: (value) => decodeFloat(encodeFloat(value, BFLOAT16), BFLOAT16),
  f32: Math.fround,
};

const INTEGER_PATTERN = /^([+-]?)(\d+|0x[\da-f]+|0b[01]+)$/i;
const FLOAT_PATTERN = /^[+-]?((\d+\.?\d*|\.\d+)(e[+-]?\d+)?|inf(inity)?|nan)$/i;
const BOOLEAN_PATTERN = /^(true|false)$/i;

export const isElementName = (name: string): name is ElementName => Object.hasOwn(ELEMENT_TYPES, name);
export const isIntegerText = (text: string): boolean => INTEGER_PATTERN.test(text) || BOOLEAN_PATTERN.test(text);
export const isElementText = (text: string): boolean => isIntegerText(text) || FLOAT_PATTERN.test(text);

/** A buffer of no known type is read as bytes. A last element that is incomplete is left out. */
export function viewElements({ bytes, type = "u8" }: ArrayValue): { count: number; get: (index: number) => Element } {
  const [view, read, { size }] = [createDataView(bytes), READERS[type], ELEMENT_TYPES[type]];
  return { count: Math.floor(bytes.length / size), get: (index) => read(view, index * size) };
}

export function parseElement(text: string, type: ElementName, label: string): Element {
  const { isFloat } = ELEMENT_TYPES[type];
  const [, sign, digits] = INTEGER_PATTERN.exec(text) ?? [];
  if (digits && !isFloat) return sign === "-" ? -BigInt(digits) : BigInt(digits);
  if (digits) return sign === "-" ? -Number(digits) : Number(digits);
  if (BOOLEAN_PATTERN.test(text)) return Number(text.toLowerCase() === "true");
  if (!FLOAT_PATTERN.test(text)) fail(`${label} takes numbers, but got ${quoteName(text)}`);
  const value = Number(text.replace(/inf(inity)?/i, "Infinity"));
  if (/\d/.test(text) && !Number.isFinite(value)) fail(`${label} is ${type}, which cannot hold ${text}`);
  return value;
}

/** Encodes `count` elements. Throws if one does not fit `type`. */
export function encodeElements(
  type: ElementName,
  count: number,
  getElement: (index: number) => Element,
  label: string,
): Uint8Array {
  const element = ELEMENT_TYPES[type];
  const bytes = new Uint8Array(count * element.size);
  const view = createDataView(bytes);
  for (let index = 0; index < count; index++) element.storeValue(view, index * element.size, getElement(index), label);
  return bytes;
}

/** Formats `value` with the fewest digits that `parseElement` converts to the same element. */
export function formatElement(value: Element, type: ElementName = "u8"): string {
  if (typeof value === "bigint") return String(value);
  if (!Number.isFinite(value)) return Number.isNaN(value) ? "nan" : value > 0 ? "inf" : "-inf";
  if (Object.is(value, -0)) return "-0";
  const round = ROUNDING_FUNCTIONS[type];
  if (!round || (Number.isInteger(value) && Math.abs(value) <= 2 ** 24)) return String(value);
  let digitCount = 1;
  while (round(Number(value.toPrecision(digitCount))) !== value) digitCount++;
  return String(Number(value.toPrecision(digitCount)));
}
