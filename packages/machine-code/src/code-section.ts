import { findUpperBound, type Processor, type Relocation, type Section, WORD_SIZE } from "@hsaco/core";
import type { InstructionDecoder } from "@hsaco/instructions";
import { type CodeRange, type CodeRelocation, toWords } from "./code-range.ts";

/** The bytes of a kernel, function or variable in a code section. Both offsets are multiples of the word size. */
export interface SymbolRange {
  readonly name: string;
  readonly offset: number;
  /** Equal to `offset` if the symbol has no size. */
  readonly endOffset: number;
}

function toCodeRelocation({ type, symbol, addend }: Relocation): CodeRelocation {
  const base = symbol?.special ? undefined : (symbol?.section ?? symbol?.name);
  const address = base === undefined ? undefined : { base, offset: symbol!.section ? symbol!.offset : 0 };
  return { type, symbol: address, addend: Number(addend) };
}

/** An executable section, divided into functions by its symbols. */
export class CodeSection {
  readonly section: Section;
  readonly words: Uint32Array;
  /** In ascending order of offset, then of size. */
  readonly #symbolRanges: readonly SymbolRange[];
  /** The words with which assemblers and linkers fill the gaps between functions. */
  readonly #paddingWords: readonly number[];
  readonly #findRelocation: CodeRange["findRelocation"];
  readonly #findGotTarget: CodeRange["findGotTarget"];

  constructor(
    section: Section,
    symbolRanges: readonly SymbolRange[],
    { opcodes, codeEndPadding }: Processor,
    findGotTarget?: CodeRange["findGotTarget"],
  ) {
    this.#findGotTarget = findGotTarget;
    this.section = section;
    this.words = toWords(section.bytes);
    this.#symbolRanges = symbolRanges.toSorted(
      (left, right) => left.offset - right.offset || left.endOffset - right.endOffset,
    );
    this.#paddingWords = [0, opcodes.nop, codeEndPadding?.word ?? 0];
    const relocations = new Map(section.relocations.map((entry) => [entry.offset, toCodeRelocation(entry)]));
    this.#findRelocation = relocations.size > 0 ? (offset) => relocations.get(offset) : undefined;
  }

  /** The offset after the section's last whole word. */
  get endOffset(): number {
    return WORD_SIZE * this.words.length;
  }

  /** The last symbol that starts at or before `offset`; the largest one if several start there. */
  findSymbol(offset: number): SymbolRange | undefined {
    return this.#symbolRanges[this.#countSymbolsUpTo(offset) - 1];
  }

  /** The first symbol that starts after `offset`. */
  findNextSymbol(offset: number): SymbolRange | undefined {
    return this.#symbolRanges[this.#countSymbolsUpTo(offset)];
  }

  /** The offset of the first symbol after `offset`, or of the section's end. */
  getNextBoundary(offset: number): number {
    return Math.min(this.findNextSymbol(offset)?.offset ?? Infinity, this.endOffset);
  }

  /** The end of the symbol that contains `offset`, or the next boundary if no symbol with a size does. */
  getFunctionEnd(offset: number): number {
    const symbolEnd = this.findSymbol(offset)?.endOffset ?? 0;
    return symbolEnd > offset ? Math.min(symbolEnd, this.endOffset) : this.getNextBoundary(offset);
  }

  /** The offset at which the padding before `endOffset` starts, but not less than `startOffset`. */
  getPaddingStart(startOffset: number, endOffset: number): number {
    let offset = endOffset;
    while (offset > startOffset && this.#paddingWords.includes(this.words[offset / WORD_SIZE - 1]!))
      offset -= WORD_SIZE;
    return offset;
  }

  /** The range from `entryOffset` to the end of its function, for `buildMachineFunction`. */
  getFunctionRange(entryOffset: number, decoder: InstructionDecoder): CodeRange {
    const { section, words } = this;
    const paddingEndOffset = this.getFunctionEnd(entryOffset);
    const endOffset = this.getPaddingStart(entryOffset, paddingEndOffset);
    return {
      section,
      words,
      decoder,
      findRelocation: this.#findRelocation,
      findGotTarget: this.#findGotTarget,
      entryOffset,
      endOffset,
      paddingEndOffset,
    };
  }

  #countSymbolsUpTo(offset: number): number {
    return findUpperBound(this.#symbolRanges, offset, (symbol) => symbol.offset);
  }
}
