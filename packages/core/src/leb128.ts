const BITS_PER_BYTE = 7;
const RADIX = 2 ** BITS_PER_BYTE;

/** Encodes a safe integer as unsigned LEB128. A negative one is taken modulo 2^64. */
export function encodeUleb(value: number): number[] {
  const bytes: number[] = [];
  let rest = BigInt.asUintN(64, BigInt(value));
  for (; rest >= RADIX; rest >>= BigInt(BITS_PER_BYTE)) bytes.push(Number(rest % BigInt(RADIX)) | RADIX);
  bytes.push(Number(rest));
  return bytes;
}

/** Encodes a safe integer as signed LEB128. */
export function encodeSleb(value: number): number[] {
  const bytes: number[] = [];
  let rest = value;
  for (; rest < -RADIX / 2 || rest >= RADIX / 2; rest = Math.floor(rest / RADIX)) bytes.push((rest & 0x7f) | RADIX);
  bytes.push(rest & 0x7f);
  return bytes;
}
