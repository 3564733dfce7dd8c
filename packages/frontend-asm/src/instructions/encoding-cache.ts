import type { Source } from "@hsaco/core";
import type { Encoded } from "@hsaco/instructions";
import type { SectionWriter } from "../object/section-writer.ts";
import type { RegisterCounter } from "../symbols/predefined-symbols.ts";
import { AsciiWindow } from "../text/ascii-window.ts";

/** The index of each 16-bit field in a record's header. The packed text follows, and then the instruction's words. */
const Field = { textLength: 0, wordCount: 1, highestVgpr: 2, highestAgpr: 3, highestSgpr: 4 } as const;
/** The length of a header in 32-bit elements. */
const HEADER_LENGTH = 3;

/** Longer lines are not cached. */
const MAX_TEXT_LENGTH = 256;
const SOURCE_CHARACTERS_PER_SLOT = 80;
const MAX_SLOT_COUNT = 2 ** 18;
const STORAGE_ELEMENTS_PER_SLOT = 16;
/** A slot holds the offset of a record in these bits, and the high bits of the record's hash in the others. */
const RECORD_OFFSET_MASK = MAX_SLOT_COUNT * STORAGE_ELEMENTS_PER_SLOT - 1;
/** No record has this offset. */
const EMPTY_SLOT = 0;
const HASH_MULTIPLIER = 0x2c1b3c6d;

/** Each element of packed text holds four characters. */
const getPackedLength = (textLength: number): number => (textLength + 3) >> 2;

function updateHash(hash: number, element: number): number {
  const product = Math.imul(hash ^ element, HASH_MULTIPLIER);
  return product ^ (product >>> 15);
}

/**
 * A direct-mapped cache of instruction encodings by their source text. Compiler output repeats about three of four lines.
 *
 * It uses typed arrays because a `Map` gains nothing: its lookups take as many memory accesses as encoding saves. A hit
 * requires the whole text to be equal, so a hash collision only evicts a record.
 */
export class EncodingCache {
  readonly #slots: Int32Array;
  /** The records, in order of insertion. */
  readonly #storage: Int32Array;
  /** The memory of `#storage`, as 16-bit fields. */
  readonly #fields: Int16Array;
  readonly #window: AsciiWindow;
  #storageLength = EMPTY_SLOT + 1;
  /** The result of the last call of `#packText`. */
  readonly #packedText = new Int32Array(getPackedLength(MAX_TEXT_LENGTH));
  readonly #writer: Pick<SectionWriter, "writeWords">;
  readonly #registerCounter: Pick<RegisterCounter, "recordRegisters">;

  /** The capacity is proportional to `sourceLength`. */
  constructor(
    sourceLength: number,
    writer: Pick<SectionWriter, "writeWords">,
    registerCounter: Pick<RegisterCounter, "recordRegisters">,
  ) {
    const minSlotCount = Math.max(sourceLength / SOURCE_CHARACTERS_PER_SLOT, MAX_TEXT_LENGTH);
    this.#slots = new Int32Array(Math.min(2 ** Math.ceil(Math.log2(minSlotCount)), MAX_SLOT_COUNT));
    this.#storage = new Int32Array(this.#slots.length * STORAGE_ELEMENTS_PER_SLOT);
    this.#fields = new Int16Array(this.#storage.buffer);
    this.#window = new AsciiWindow(sourceLength + MAX_TEXT_LENGTH);
    this.#writer = writer;
    this.#registerCounter = registerCounter;
  }

  /** Packs `source.text[start, end)` into `#packedText`, and returns its hash. */
  #packText(source: Source, start: number, end: number): number {
    const offset = this.#window.coverRange(source, start, end);
    const { view } = this.#window;
    const packedText = this.#packedText;
    const lastIndex = getPackedLength(end - start) - 1;
    let hash = 0;
    for (let index = 0; index < lastIndex; index++) {
      hash = updateHash(hash, (packedText[index] = view.getInt32(offset + 4 * index, true)));
    }
    // The shift discards the bytes after `end`.
    const lastElement = view.getInt32(offset + 4 * lastIndex, true) << (8 * ((start - end) & 3));
    return updateHash(hash, (packedText[lastIndex] = lastElement));
  }

  /** If `source.text[start, end)` is cached, writes its words, records its registers and returns true. */
  emitIfCached(source: Source, start: number, end: number): boolean {
    if (end - start > MAX_TEXT_LENGTH) return false;
    const hash = this.#packText(source, start, end);
    const slot = this.#slots[hash & (this.#slots.length - 1)]!;
    if (slot === EMPTY_SLOT || ((slot ^ hash) & ~RECORD_OFFSET_MASK) !== 0) return false;
    const offset = slot & RECORD_OFFSET_MASK;
    const storage = this.#storage;
    const fields = this.#fields;
    if (fields[2 * offset + Field.textLength] !== end - start) return false;
    const packedText = this.#packedText;
    const packedLength = getPackedLength(end - start);
    const textOffset = offset + HEADER_LENGTH;
    for (let index = 0; index < packedLength; index++)
      if (storage[textOffset + index] !== packedText[index]) return false;
    this.#writer.writeWords(storage, textOffset + packedLength, fields[2 * offset + Field.wordCount]!);
    this.#registerCounter.recordRegisters({
      highestVgpr: fields[2 * offset + Field.highestVgpr]!,
      highestAgpr: fields[2 * offset + Field.highestAgpr]!,
      highestSgpr: fields[2 * offset + Field.highestSgpr]!,
    });
    return true;
  }

  /** Stores `encoded`, which must depend only on `source.text[start, end)`. A full cache is cleared first. */
  addEncoding(source: Source, start: number, end: number, encoded: Encoded<unknown>): void {
    if (end - start > MAX_TEXT_LENGTH) return;
    const { words, wordCount } = encoded;
    const storage = this.#storage;
    const fields = this.#fields;
    const packedLength = getPackedLength(end - start);
    const recordLength = HEADER_LENGTH + packedLength + wordCount;
    if (this.#storageLength + recordLength > storage.length) this.clear();
    const offset = this.#storageLength;
    this.#storageLength += recordLength;
    const hash = this.#packText(source, start, end);
    this.#slots[hash & (this.#slots.length - 1)] = (hash & ~RECORD_OFFSET_MASK) | offset;
    fields[2 * offset + Field.textLength] = end - start;
    fields[2 * offset + Field.wordCount] = wordCount;
    fields[2 * offset + Field.highestVgpr] = encoded.highestVgpr;
    fields[2 * offset + Field.highestAgpr] = encoded.highestAgpr;
    fields[2 * offset + Field.highestSgpr] = encoded.highestSgpr;
    const textOffset = offset + HEADER_LENGTH;
    for (let index = 0; index < packedLength; index++) storage[textOffset + index] = this.#packedText[index]!;
    for (let index = 0; index < wordCount; index++) storage[textOffset + packedLength + index] = words[index]!;
  }

  clear(): void {
    if (this.#storageLength > EMPTY_SLOT + 1) this.#slots.fill(EMPTY_SLOT);
    this.#storageLength = EMPTY_SLOT + 1;
  }
}
