import { createDataView, type Section, WORD_SIZE } from "@hsaco/core";
import type { DecodedSection } from "./decoded-section.ts";

/** The word that the assembler pads code with, `s_nop 0`. */
export const NOP_WORD = 0xbf800000;
/** The word that compilers put after the last kernel, `s_code_end`. */
const CODE_END_WORD = 0xbf9f0000;

/** Whether `word` is used as padding in code sections. Linkers pad with zeros. */
export const isFillerWord = (word: number): boolean => word === NOP_WORD || word === CODE_END_WORD || word === 0;

/** Consecutive copies of a filler word, from byte offset `start`. */
export interface FillerRun {
  readonly start: number;
  readonly word: number;
}

/**
 * Finds the run of equal filler words that ends at `end` and starts at or after `minStart`. The run may be empty. It
 * excludes the words of a preceding instruction, such as a literal of 0.
 */
export function findFillerRun(
  { bytes }: Section,
  code: DecodedSection | undefined,
  minStart: number,
  end: number,
): FillerRun {
  const view = createDataView(bytes);
  const word = end % WORD_SIZE === 0 && end - minStart >= WORD_SIZE ? view.getUint32(end - WORD_SIZE, true) : -1;
  if (!isFillerWord(word)) return { start: end, word: NOP_WORD };
  let start = end;
  while (start - WORD_SIZE >= minStart && view.getUint32(start - WORD_SIZE, true) === word) start -= WORD_SIZE;
  const instruction = code?.findInstructionRange(start);
  return { start: instruction && instruction.start < start ? Math.min(instruction.end, end) : start, word };
}
