// Reads, builds and compares the words of encoded instructions.

import { getField, MAX_WORD_COUNT, setField, type Field } from "../../packages/instructions/src/forms/bits.ts";
import { matchesEncoding, type Encoding } from "../../packages/instructions/src/forms/encoding.ts";
import type { Words } from "./llvm.ts";

export const readField = (words: Words, field: Field): number => getField(words as unknown as Uint32Array, field);

/** Returns the words of `encoding` with its fields set to `values`, followed by `extraWords` zero words. */
export function createWords(encoding: Encoding, values: Readonly<Record<string, number>>, extraWords = 0): Words {
  const words = new Uint32Array(encoding.wordCount + extraWords);
  words[0] = encoding.value;
  if (encoding.secondValue) words[1] = encoding.secondValue;
  for (const [name, value] of Object.entries(values)) {
    const field = encoding.fields[name];
    if (field) setField(words, field, value);
  }
  return [...words];
}

/** Returns the indices of the bits in which two instructions differ, in ascending order. */
export function findChangedBits(left: Words, right: Words, wordCount = MAX_WORD_COUNT): number[] {
  const bits: number[] = [];
  for (let index = 0; index < wordCount; index++) {
    for (
      let remainingBits = (left[index] ?? 0) ^ (right[index] ?? 0);
      remainingBits !== 0;
      remainingBits &= remainingBits - 1
    ) {
      bits.push(32 * index + 31 - Math.clz32(remainingBits & -remainingBits));
    }
  }
  return bits;
}

export const containsBit = ([first, width]: Field, bit: number): boolean => bit >= first && bit < first + width;

/** Returns the name of the first field of `encoding` that contains `bit`. */
export function findFieldName(encoding: Encoding, bit: number): string | undefined {
  return Object.keys(encoding.fields).find((name) => containsBit(encoding.fields[name]!, bit));
}

export function findEncoding(encodings: readonly Encoding[], words: Words): Encoding | undefined {
  return encodings.find(
    (encoding) => words.length >= encoding.wordCount && matchesEncoding(encoding, words[0]!, words[1] ?? 0),
  );
}

/** Returns the item `fixed(...)` for any bits of `sample` that belong neither to the encoding nor to `knownFields`. */
export function createFixedItem(encoding: Encoding, sample: Words, knownFields: readonly Field[]): string[] {
  const remainingBits = Uint32Array.from(sample.slice(0, encoding.wordCount));
  remainingBits[0]! &= ~encoding.mask;
  if (encoding.secondMask) remainingBits[1]! &= ~encoding.secondMask;
  for (const field of [encoding.fields.op, ...knownFields]) setField(remainingBits, field, 0);
  if (remainingBits.every((word) => word === 0)) return [];
  return [`fixed(${Array.from(remainingBits, (word) => (word ? `0x${word.toString(16)}` : "0")).join()})`];
}
