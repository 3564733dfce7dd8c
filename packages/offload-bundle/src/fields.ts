import { createDataView } from "@hsaco/core";

/** Reads a little-endian unsigned integer. It is exact up to 2^53, and any larger value fails every bounds check. */
export function readUnsigned(bytes: Uint8Array, offset: number, byteCount: number): number {
  let value = 0;
  for (let index = offset + byteCount - 1; index >= offset; index--) value = value * 256 + bytes[index]!;
  return value;
}

/** Encodes `value` as a little-endian unsigned integer of up to 8 bytes. */
export function encodeUnsigned(value: number, byteCount: number): Uint8Array {
  const bytes = new Uint8Array(8);
  createDataView(bytes).setBigUint64(0, BigInt(value), true);
  return bytes.subarray(0, byteCount);
}
