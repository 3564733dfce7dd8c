import { type Section, WORD_SIZE } from "@hsaco/core";
import { type Decoder, InstructionFlag, type MachineInstruction, type PrintableInstruction } from "@hsaco/instructions";
import {
  decodeInstruction,
  findBranchTargetOffset,
  findPcRelativeAddresses,
  type PcRelativeAddress,
  toWords,
} from "@hsaco/machine-code";
import type { InstructionPool } from "./instruction-pool.ts";

/** The size of the longest instruction of any processor, in bytes. */
const MAX_INSTRUCTION_SIZE = 24;

/** Byte offsets in a section, from `start` up to but not including `end`. */
export interface OffsetRange {
  readonly start: number;
  readonly end: number;
}

/** A branch or call instruction. `targetOffset` may lie outside the section. */
export interface Branch {
  readonly offset: number;
  readonly targetOffset: number;
}

/** The layout of a code section that follows from its symbols and kernel descriptors. */
export interface SectionStructure {
  /** Ranges that are not decoded, and whose start no instruction spans. A label or function has an empty range. */
  readonly dataRanges: readonly OffsetRange[];
  /** The offsets at which a kernel, function or variable starts. */
  readonly symbolStarts: ReadonlySet<number>;
}

/** The result of a linear sweep over a code section. All offsets are in bytes from the start of the section. */
export class DecodedSection {
  readonly words: Uint32Array;
  readonly symbolStarts: ReadonlySet<number>;
  /** Returns the pool for the wavefront size of the code at `offset`. It changes only at one of `symbolStarts`. */
  readonly getPool: (offset: number) => InstructionPool;
  /** The branches and direct calls that have exact text. */
  readonly branches: Branch[] = [];
  /** The addresses that are computed by adding literals to the program counter. No two share a literal. */
  readonly pcRelativeAddresses: PcRelativeAddress[] = [];
  /** The offsets of the instructions that depend on the program counter in any other way. */
  readonly unresolvedPcReads: number[] = [];
  /** By word index, the ID of the branch label of an instruction, or 0. Symbolization fills it in. */
  readonly branchLabelIds: Int32Array;
  /** By word index, the class ID of the instruction with exact text that starts there, or 0. */
  readonly classIds: Int32Array;
  /** By word index, the length in words of the instruction that starts there: negative if its text is not exact. */
  readonly #wordCounts: Int8Array;
  /** By offset, the instructions whose text is not exact. No restored relocation modifies their words. */
  readonly #inexactInstructions = new Map<number, PrintableInstruction>();

  constructor(
    { bytes }: Section,
    { dataRanges, symbolStarts }: SectionStructure,
    getPool: (offset: number) => InstructionPool,
  ) {
    this.words = toWords(bytes);
    this.symbolStarts = symbolStarts;
    this.getPool = getPool;
    const wordCount = this.words.length;
    this.branchLabelIds = new Int32Array(wordCount);
    this.classIds = new Int32Array(wordCount);
    this.#wordCounts = new Int8Array(wordCount);
    const pcReaderOffsets: number[] = [];
    let index = 0;
    for (const { start, end } of dataRanges.toSorted((a, b) => a.start - b.start)) {
      this.#decodeRange(index, Math.min(Math.floor(start / WORD_SIZE), wordCount), pcReaderOffsets);
      index = Math.max(index, Math.ceil(end / WORD_SIZE));
    }
    this.#decodeRange(index, wordCount, pcReaderOffsets);
    this.#resolvePcReads(pcReaderOffsets);
  }

  #getDecoder(offset: number): Decoder {
    return this.getPool(offset).instructionSet.decoder;
  }

  #decodeRange(startIndex: number, endIndex: number, pcReaderOffsets: number[]): void {
    const { words, classIds } = this;
    const wordCounts = this.#wordCounts;
    const pool = this.getPool(startIndex * WORD_SIZE);
    for (let index = startIndex; index < endIndex;) {
      let instructionClass = pool.findClass(words, index, endIndex);
      if (instructionClass === undefined) {
        const instruction = pool.instructionSet.decoder.decode(words, index, endIndex);
        if (!instruction?.isExact) {
          index += this.#recordInexactWords(index, endIndex, instruction);
          continue;
        }
        instructionClass = pool.addClass(instruction, words, index);
      }
      const { id, wordCount, isBranch, readsPc } = instructionClass;
      const offset = index * WORD_SIZE;
      if (isBranch)
        this.branches.push({ offset, targetOffset: WORD_SIZE * this.getBranchTargetIndex(index, wordCount) });
      else if (readsPc) pcReaderOffsets.push(offset);
      classIds[index] = id;
      wordCounts[index] = wordCount;
      index += wordCount;
    }
  }

  /**
   * Records the words at `index`, which have no exact text, as one instruction if they are one. Returns their count.
   */
  #recordInexactWords(index: number, endIndex: number, instruction: PrintableInstruction | undefined): number {
    const offset = index * WORD_SIZE;
    // Linkers pad code with zeros.
    if (this.words[index] === 0) return 1;
    const decoder = this.#getDecoder(offset);
    if (instruction) this.#inexactInstructions.set(offset, instruction);
    // Even with an unknown opcode, the encoding gives the length, so that later words are not decoded as instructions.
    const wordCount = Math.min(instruction?.wordCount ?? decoder.getWordCount(this.words, index), endIndex - index);
    if (instruction || wordCount > 1) this.#wordCounts[index] = -wordCount;
    const isBranch = instruction && findBranchTargetOffset(instruction, offset) !== undefined;
    if (isBranch || (instruction?.desc.flags ?? 0) & InstructionFlag.readsPc) this.unresolvedPcReads.push(offset);
    return wordCount;
  }

  #resolvePcReads(pcReaderOffsets: readonly number[]): void {
    const readInstruction = (offset: number): MachineInstruction | undefined =>
      this.hasExactInstruction(offset)
        ? decodeInstruction({ words: this.words, decoder: this.#getDecoder(offset) }, offset)
        : undefined;
    const claimedOffsets = new Set<number>();
    for (const readerOffset of pcReaderOffsets) {
      const previousCount = this.pcRelativeAddresses.length;
      for (const address of findPcRelativeAddresses(readInstruction, readerOffset)) {
        const offsets = address.literals.map(({ instructionOffset }) => instructionOffset);
        if (offsets.length === 0 || offsets.some((offset) => claimedOffsets.has(offset))) continue;
        for (const offset of offsets) claimedOffsets.add(offset);
        this.pcRelativeAddresses.push(address);
      }
      if (this.pcRelativeAddresses.length === previousCount) this.unresolvedPcReads.push(readerOffset);
    }
  }

  /** Returns the word index of the target of the branch of `wordCount` words at word `index`. */
  getBranchTargetIndex(index: number, wordCount: number): number {
    return index + wordCount + ((this.words[index]! << 16) >> 16);
  }

  /** Returns the size of the instruction that starts at `offset`, whether or not its text is exact, or 0. */
  getInstructionSize(offset: number): number {
    return WORD_SIZE * Math.abs(this.#wordCounts[offset / WORD_SIZE] ?? 0);
  }

  /** Whether an instruction starts at `offset` whose text assembles to the same bytes. */
  hasExactInstruction(offset: number): boolean {
    return this.#wordCounts[offset / WORD_SIZE]! > 0;
  }

  /** Decodes the instruction that starts at `offset` from the current `words`. Returns `undefined` if it is invalid. */
  findInstruction(offset: number): PrintableInstruction | undefined {
    const endIndex = (offset + this.getInstructionSize(offset)) / WORD_SIZE;
    return (
      this.#inexactInstructions.get(offset) ?? this.#getDecoder(offset).decode(this.words, offset / WORD_SIZE, endIndex)
    );
  }

  /** Returns the end of the consecutive instructions with exact text that start at `start` and end by `maxEnd`. */
  findExactRunEnd(start: number, maxEnd: number): number {
    if (start % WORD_SIZE !== 0) return start;
    const wordCounts = this.#wordCounts;
    const maxEndIndex = Math.floor(maxEnd / WORD_SIZE);
    let index = start / WORD_SIZE;
    while (index < maxEndIndex) {
      const wordCount = wordCounts[index]!;
      if (wordCount <= 0 || index + wordCount > maxEndIndex) break;
      index += wordCount;
    }
    return index * WORD_SIZE;
  }

  /** Finds the range of the instruction that contains the byte at `offset`. */
  findInstructionRange(offset: number): OffsetRange | undefined {
    const wordOffset = Math.floor(offset / WORD_SIZE) * WORD_SIZE;
    for (let start = wordOffset; start >= 0 && start > wordOffset - MAX_INSTRUCTION_SIZE; start -= WORD_SIZE) {
      const end = start + this.getInstructionSize(start);
      if (end > start) return end > offset ? { start, end } : undefined;
    }
    return undefined;
  }
}
