// Summarizes instructions as integers. Compilers repeat a small set of instructions, so most are not decoded again.

import { type DecodedInstruction, InstructionFlag } from "@hsaco/instructions";
import { DescIndex } from "./desc-index.ts";
import { MAX_SUMMARY_LENGTH, writeSummary } from "./summary.ts";

/** The position that stands for no summary. */
export const NO_SUMMARY = 0;
const INITIAL_TABLE_LENGTH = 512;
const INITIAL_SLOT_COUNT = 64;
/** `trim` empties a cache whose table is longer. It has about 50,000 summaries then. */
const MAX_RETAINED_LENGTH = 480_000;
const MAX_RETAINED_SLOT_COUNT = 1 << 17;
const MAX_RETAINED_SCRATCH_BYTES = 2 ** 18;

/** The fields of a slot. It repeats the word count, so that the scanner can advance before the summary is loaded. */
export const SlotField = { firstWord: 0, secondWord: 1, position: 2, wordCount: 3 } as const;
const SLOT_LENGTH = 4;

/** The `wordCount` of an empty slot. */
const EMPTY = 0;
/** The `wordCount` of a key which says that the instruction's summary also depends on the second word. */
const NEEDS_SECOND_WORD = -1;
/** The `wordCount` of an instruction with one of `DECODED_FLAGS`, of which the scanner needs more than the summary. */
const NEEDS_DECODING = -2;
const DECODED_FLAGS = InstructionFlag.changesControlFlow | InstructionFlag.readsPc;

/** In every generation, nearly all words with the two highest bits set start an encoding of two or more words. */
const isLongEncoding = (firstWord: number): boolean => firstWord >>> 30 === 0b11;
/** The maximum length of a cached instruction: two words and a literal. */
const MAX_WORD_COUNT = 3;

/** The layout of the one-word encoding of branches, which is the same in every generation. */
const SOPP_PREFIX = 0b1_0111_1111;
const SOPP_OPCODE_COUNT = 1 << 7;
const SOPP_OPCODE_SHIFT = 16;
const FIRST_SOPP_KEY = SOPP_PREFIX * SOPP_OPCODE_COUNT;

/** Returns the SOPP opcode of `word`. For another encoding, the result is not in the range of opcodes. */
const getSoppOpcode = (word: number): number => (word >>> SOPP_OPCODE_SHIFT) ^ FIRST_SOPP_KEY;

/** Returns the distance in words from the end of the branch `word` to its target. */
export const getBranchDistance = (word: number): number => (word << 16) >> 16;

/** Returns the number of words on which the summary of `decoded` depends. Those are all but a 32-bit literal. */
function countKeyWords({ size, operands }: DecodedInstruction): number {
  const wordCount = size / Uint32Array.BYTES_PER_ELEMENT;
  for (let index = 0; wordCount > 1 && index < operands.length; index++) {
    const operand = operands[index]!;
    if (operand.kind === "immediate" && operand.encoding === "literal") return wordCount - 1;
  }
  return wordCount;
}

/** A VOP3P instruction without a result loads scale factors, and is the prefix of a matrix instruction if one follows. */
const mayBePrefix = ({ desc, operands }: DecodedInstruction): boolean =>
  desc.encoding === "vop3p" && !operands[0]!.desc.isDef;

/** Maps the words of an instruction to its summary, for one decoder. A summary never changes or moves. */
export class SummaryCache {
  readonly descIndex: DescIndex = new DescIndex();
  /** The summaries. The array is replaced when it grows or is trimmed; the old one stays valid for what it holds. */
  table: Int32Array = new Int32Array(INITIAL_TABLE_LENGTH);
  /** A hash table with linear probing. The array is replaced when it grows or is trimmed. */
  slots: Int32Array = new Int32Array(SLOT_LENGTH * INITIAL_SLOT_COUNT);
  #tableEnd = NO_SUMMARY + 1;
  #keyCount = 0;
  /** For each SOPP opcode that has been seen as a direct branch, its summary. */
  readonly #branchSummaries: number[] = Array.from({ length: SOPP_OPCODE_COUNT }, () => NO_SUMMARY);

  #scratch = new ArrayBuffer(0);

  /** Returns a buffer whose first `byteLength` bytes are 0. It is valid until the next call. */
  getScratchBuffer(byteLength: number): ArrayBuffer {
    if (byteLength > MAX_RETAINED_SCRATCH_BYTES) return new ArrayBuffer(byteLength);
    if (byteLength > this.#scratch.byteLength) this.#scratch = new ArrayBuffer(byteLength);
    else new Uint8Array(this.#scratch, 0, byteLength).fill(0);
    return this.#scratch;
  }

  /** Empties a large cache. No position that was returned before is valid in the new `table`. */
  trim(): void {
    if (this.#tableEnd <= MAX_RETAINED_LENGTH) return;
    this.table = new Int32Array(2 ** Math.ceil(Math.log2(MAX_RETAINED_LENGTH)));
    this.#tableEnd = NO_SUMMARY + 1;
    const maxLength = SLOT_LENGTH * MAX_RETAINED_SLOT_COUNT;
    this.slots = this.slots.length > maxLength ? new Int32Array(maxLength) : this.slots.fill(EMPTY);
    this.#keyCount = 0;
    this.#branchSummaries.fill(NO_SUMMARY);
  }

  /** Returns the index in `slots` of the instruction at `words[wordIndex]`, or -1 if that must be decoded. */
  findSlot(words: Uint32Array, wordIndex: number): number {
    const { slots } = this;
    if (wordIndex + MAX_WORD_COUNT > words.length) return -1;
    const firstWord = words[wordIndex]! | 0;
    const secondWord = words[wordIndex + 1]! | 0;
    let slot = probeSlots(slots, firstWord, isLongEncoding(firstWord) ? secondWord : 0);
    if (slots[slot + SlotField.wordCount] === NEEDS_SECOND_WORD) slot = probeSlots(slots, firstWord, secondWord);
    return slots[slot + SlotField.wordCount]! > 0 ? slot : -1;
  }

  /** If `word` is a direct branch, returns the summary of one that differs from it at most in `getBranchDistance`. */
  findBranchSummary(word: number): number {
    const opcode = getSoppOpcode(word);
    return opcode < SOPP_OPCODE_COUNT ? this.#branchSummaries[opcode]! : NO_SUMMARY;
  }

  /** Returns the position of the summary of `decoded`, which is the instruction at `words[wordIndex]`. */
  addInstruction(words: Uint32Array, wordIndex: number, decoded: DecodedInstruction): number {
    const firstWord = words[wordIndex]! | 0;
    const opcode = getSoppOpcode(firstWord);
    if (opcode < SOPP_OPCODE_COUNT && decoded.operands.at(-1)?.kind === "branchTarget")
      return (this.#branchSummaries[opcode] ||= this.appendSummary(decoded));
    const keyWordCount = countKeyWords(decoded);
    if (keyWordCount > 2 || wordIndex + MAX_WORD_COUNT > words.length || mayBePrefix(decoded))
      return this.appendSummary(decoded);
    const secondWord = keyWordCount > 1 || isLongEncoding(firstWord) ? words[wordIndex + 1]! | 0 : 0;
    if (keyWordCount > 1 && !isLongEncoding(firstWord)) {
      // The key would equal the one that says that the second word is needed.
      if (secondWord === 0) return this.appendSummary(decoded);
      this.#insertKey(firstWord, 0, undefined);
    }
    return this.#insertKey(firstWord, secondWord, decoded);
  }

  /** Returns the position of a new summary of `decoded`, which has no key. */
  appendSummary(decoded: DecodedInstruction): number {
    const position = this.#tableEnd;
    if (position + MAX_SUMMARY_LENGTH > this.table.length) {
      const table = new Int32Array(2 * this.table.length);
      table.set(this.table);
      this.table = table;
    }
    this.#tableEnd = writeSummary(decoded, this.descIndex, this.table, position);
    return position;
  }

  /** Returns the summary of a key. A new key gets that of `decoded`, or else `NEEDS_SECOND_WORD`. */
  #insertKey(firstWord: number, secondWord: number, decoded: DecodedInstruction | undefined): number {
    const { slots } = this;
    const slot = probeSlots(slots, firstWord, secondWord);
    if (slots[slot + SlotField.wordCount] !== EMPTY) return slots[slot + SlotField.position]!;
    const position = decoded ? this.appendSummary(decoded) : NO_SUMMARY;
    slots[slot + SlotField.firstWord] = firstWord;
    slots[slot + SlotField.secondWord] = secondWord;
    slots[slot + SlotField.position] = position;
    if (!decoded) slots[slot + SlotField.wordCount] = NEEDS_SECOND_WORD;
    else if (decoded.desc.flags & DECODED_FLAGS) slots[slot + SlotField.wordCount] = NEEDS_DECODING;
    else slots[slot + SlotField.wordCount] = decoded.size / Uint32Array.BYTES_PER_ELEMENT;
    if (2 * SLOT_LENGTH * ++this.#keyCount > slots.length) this.slots = growSlots(slots);
    return position;
  }
}

/** Returns the index of the slot that has the key, or of the empty slot where it belongs. */
function probeSlots(slots: Int32Array, firstWord: number, secondWord: number): number {
  const mask = slots.length - SLOT_LENGTH;
  const hash = Math.imul(firstWord ^ Math.imul(secondWord, 0x85ebca6b), 0x9e3779b1);
  for (let slot = (hash >>> Math.clz32(mask)) & mask; ; slot = (slot + SLOT_LENGTH) & mask) {
    if (slots[slot + SlotField.firstWord] === firstWord && slots[slot + SlotField.secondWord] === secondWord)
      return slot;
    if (slots[slot + SlotField.wordCount] === EMPTY) return slot;
  }
}

function growSlots(oldSlots: Int32Array): Int32Array {
  const slots = new Int32Array(2 * oldSlots.length);
  for (let oldSlot = 0; oldSlot < oldSlots.length; oldSlot += SLOT_LENGTH) {
    if (oldSlots[oldSlot + SlotField.wordCount] === EMPTY) continue;
    const slot = probeSlots(slots, oldSlots[oldSlot + SlotField.firstWord]!, oldSlots[oldSlot + SlotField.secondWord]!);
    for (let field = 0; field < SLOT_LENGTH; field++) slots[slot + field] = oldSlots[oldSlot + field]!;
  }
  return slots;
}
