import { type Section, WORD_SIZE } from "@hsaco/core";
import type { DecodedSection } from "../code/decoded-section.ts";
import { findFillerRun, NOP_WORD } from "../code/filler.ts";
import type { Statement } from "../listing.ts";

/** Statements that replace the bytes from `start` to the end of a gap between fragments. */
export interface Padding {
  readonly start: number;
  readonly statements: readonly Statement[];
}

/** A shorter run of `s_nop 0` may be wait states, and is listed as instructions. */
const MIN_NOP_FILL_COUNT = 8;

/** Returns the largest alignment that `offset` is guaranteed to have once `section` is loaded. */
function getGuaranteedAlignment(section: Section, offset: number): number {
  let alignment = Math.max(section.alignment, 1);
  while (offset % alignment !== 0) alignment /= 2;
  return alignment;
}

/**
 * Finds the padding at the end of the code from `start` to `end`. If `keepsAlignment` is true, the result has an
 * alignment statement even if no bytes are needed now, since the code before `end` may grow.
 */
export function findCodePadding(
  section: Section,
  code: DecodedSection | undefined,
  start: number,
  end: number,
  keepsAlignment: boolean,
): Padding {
  const lastRun = findFillerRun(section, code, start, end);
  const alignment = keepsAlignment ? getGuaranteedAlignment(section, end) : 1;
  const fillWord = lastRun.word === NOP_WORD ? undefined : lastRun.word;
  const statements: Statement[] = alignment > WORD_SIZE ? [{ kind: "align", alignment, fillWord }] : [];
  // There can be several runs, since the linker's zeros may follow the compiler's padding.
  let paddingStart = end - lastRun.start < alignment ? lastRun.start : end;
  for (;;) {
    const run = findFillerRun(section, code, start, paddingStart);
    const wordCount = (paddingStart - run.start) / WORD_SIZE;
    if (wordCount === 0 || (wordCount < MIN_NOP_FILL_COUNT && run.word === NOP_WORD)) break;
    statements.push({ kind: "fill", word: run.word, wordCount });
    paddingStart = run.start;
  }
  return { start: paddingStart, statements: statements.reverse() };
}

/** Finds the zeros, at or after `start`, that only align the symbol at `end`. */
export function findDataPadding(section: Section, start: number, end: number): Padding | undefined {
  let paddingStart = end;
  while (paddingStart > start && section.bytes[paddingStart - 1] === 0) paddingStart--;
  const alignment = getGuaranteedAlignment(section, end);
  const isPadding = paddingStart < end && end - paddingStart < alignment;
  return isPadding ? { start: paddingStart, statements: [{ kind: "align", alignment }] } : undefined;
}
