import { type Section, WORD_SIZE } from "@hsaco/core";
import type { InstructionDecoder, MachineInstruction } from "@hsaco/instructions";
import type { SummaryCache } from "./summary-cache.ts";

/** An address before loading: an offset from the start of a section, or from a symbol that is defined elsewhere. */
export interface CodeAddress {
  /** A section, or the name of an undefined symbol. In a linked object, `offset` may lie outside the section. */
  readonly base: Section | string;
  readonly offset: number;
}

export interface CodeRelocation {
  /** An `R_AMDGPU_*` value. */
  readonly type: number;
  /** The address of the symbol; `undefined` if the relocation has no symbol or an absolute one. */
  readonly symbol: CodeAddress | undefined;
  readonly addend: number;
}

/** The instruction words of a section, and how to decode them. */
export interface CodeSource {
  readonly section: Section;
  readonly words: Uint32Array;
  readonly decoder: InstructionDecoder;
  /** Returns the relocation that patches the field at `offset`. */
  readonly findRelocation?: ((offset: number) => CodeRelocation | undefined) | undefined;
  /** Does not follow addresses through selects, VGPR lanes or the GOT of a linked object. Default: false. */
  readonly followsOnlyMoves?: boolean;
  /** In a linked object, returns the address that the loader writes to the GOT entry at `address`. */
  readonly findGotTarget?: ((address: CodeAddress) => CodeAddress | undefined) | undefined;
}

/** The part of a section that holds one function. */
export interface CodeRange extends CodeSource {
  readonly entryOffset: number;
  /** Where the instructions end, and any padding starts. */
  readonly endOffset: number;
  /** Lets functions share the summaries of their instructions. It must be used only with this `decoder`. */
  readonly summaryCache?: SummaryCache;
  /** Where the padding ends. Default: `endOffset`. */
  readonly paddingEndOffset?: number;
  /**
   * The start and end offsets of the data in the range. If present, all other words are decoded even if no path
   * reaches them. Data is decoded only where a path reaches it.
   */
  readonly dataRanges?: Iterable<readonly [startOffset: number, endOffset: number]>;
}

/** Decodes the instruction at `offset`. Returns `undefined` if the words there are not an instruction. */
export function decodeInstruction(
  { words, decoder }: Pick<CodeSource, "words" | "decoder">,
  offset: number,
): MachineInstruction | undefined {
  const index = offset / WORD_SIZE;
  if (!Number.isInteger(index) || index < 0 || index >= words.length) return undefined;
  const decoded = decoder.decode(words, index, words.length);
  if (!decoded) return undefined;
  const { desc, size, operands, modifiers, memoryOffset } = decoded;
  return { offset, size, desc, operands, modifiers, memoryOffset };
}

/** A view of the whole words of `bytes`, or a copy if they are not aligned in their buffer. */
export function toWords(bytes: Uint8Array): Uint32Array {
  const aligned = bytes.byteOffset % WORD_SIZE === 0 ? bytes : new Uint8Array(bytes);
  return new Uint32Array(aligned.buffer, aligned.byteOffset, Math.floor(aligned.length / WORD_SIZE));
}
