import type { Random } from "./random.ts";

const BOUNDARY_WORDS = [0, 1, 0x7f, 0xff, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff];

type Mutation = (bytes: Buffer, offset: number, random: Random) => Buffer;

const insertBytes = (bytes: Buffer, offset: number, fragment: Uint8Array): Buffer =>
  Buffer.concat([bytes.subarray(0, offset), fragment, bytes.subarray(offset)]);

const overwriteBytes = (bytes: Buffer, offset: number, fragment: Uint8Array): Buffer =>
  Buffer.concat([bytes.subarray(0, offset), fragment, bytes.subarray(offset + fragment.length)]);

const MUTATIONS: readonly Mutation[] = [
  (bytes, offset, random) =>
    overwriteBytes(bytes, offset, Uint8Array.of((bytes[offset] ?? 0) ^ (1 << random.nextInteger(0, 7)))),
  (bytes, offset, random) =>
    overwriteBytes(bytes, offset, Uint8Array.of(random.pick(bytes as unknown as number[]) ?? 0)),
  (bytes, offset, random) =>
    overwriteBytes(bytes, offset & ~3, new Uint8Array(Uint32Array.of(random.pick(BOUNDARY_WORDS)).buffer)),
  (bytes, offset, random) => insertBytes(bytes, offset, Buffer.from(String(random.pick(BOUNDARY_WORDS)))),
  (bytes, offset, random) =>
    Buffer.concat([bytes.subarray(0, offset), bytes.subarray(offset + random.nextInteger(1, 16))]),
  (bytes, offset, random) =>
    insertBytes(bytes, offset, bytes.subarray(random.nextInteger(0, bytes.length)).subarray(0, 40)),
  (bytes, offset, random) => (random.nextBoolean(0.3) ? bytes.subarray(0, offset) : bytes),
];

/** Returns a randomly corrupted copy of `sample`, for fuzzing a parser. */
export function mutateBytes(sample: Uint8Array, random: Random): Uint8Array {
  let bytes: Buffer = Buffer.from(sample);
  for (let remainingCount = random.nextInteger(1, 4); remainingCount > 0; remainingCount--) {
    bytes = random.pick(MUTATIONS)(bytes, random.nextInteger(0, bytes.length), random);
  }
  return new Uint8Array(bytes);
}
