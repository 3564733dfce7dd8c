/** The magic numbers of bitcode and of its wrapper. */
const MAGIC_NUMBERS = [
  [0x42, 0x43, 0xc0, 0xde],
  [0xde, 0xc0, 0x17, 0x0b],
];

export function isBitcode(bytes: Uint8Array): boolean {
  return MAGIC_NUMBERS.some((magic) => magic.every((byte, index) => bytes[index] === byte));
}
