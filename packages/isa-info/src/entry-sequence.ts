import type { Processor } from "@hsaco/core";

/** Returns whether `sequence` is at `words[startIndex]`. `optionalWords` may precede any of its words. */
function matchSequence(
  words: ArrayLike<number>,
  startIndex: number,
  sequence: readonly number[],
  optionalWords: readonly number[],
): boolean {
  let index = startIndex;
  return sequence.every((expectedWord) => {
    if (optionalWords.every((word, offset) => words[index + offset] === word)) index += optionalWords.length;
    return words[index++] === expectedWord;
  });
}

/**
 * Returns whether the kernel at `words[startIndex]` lacks the entry sequence that `processor` requires. A kernel that
 * ends at once needs none. Compilers put `opcodes.startKernel` before, inside or after the sequence.
 */
export function lacksEntrySequence(processor: Processor, words: ArrayLike<number>, startIndex = 0): boolean {
  const { entrySequence, opcodes } = processor;
  if (!entrySequence) return false;
  const acceptedSequences = [entrySequence.words, ...entrySequence.alternatives, [opcodes.endProgram]];
  return !acceptedSequences.some((sequence) => matchSequence(words, startIndex, sequence, opcodes.startKernel ?? []));
}
