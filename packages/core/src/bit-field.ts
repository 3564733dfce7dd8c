import { fail } from "./diagnostics.ts";

/** A contiguous range of bits in a word of at most 32 bits. */
export interface BitField {
  /** The index of the least significant bit. */
  readonly bit: number;
  /** The width in bits. Default: 1. */
  readonly width?: number;
}

export function getMaxFieldValue({ width = 1 }: BitField): number {
  return 0xffffffff >>> (32 - width);
}

export function getFieldMask(field: BitField): number {
  return (getMaxFieldValue(field) << field.bit) >>> 0;
}

export function readField(word: number, field: BitField): number {
  return ((word >>> field.bit) & getMaxFieldValue(field)) >>> 0;
}

/** Returns `word` with the field replaced. A value that does not fit is an error, never truncated. */
export function writeField(word: number, field: BitField, value: number, name: string): number {
  const max = getMaxFieldValue(field);
  if (!Number.isInteger(value) || value < 0 || value > max) {
    fail(`${name} is ${value}, which does not fit its ${field.width ?? 1}-bit field (0 to ${max})`);
  }
  return ((word & ~getFieldMask(field)) | (value << field.bit)) >>> 0;
}
