import { createDataView, type Source } from "@hsaco/core";

const MAX_WINDOW_LENGTH = 2 ** 15;
/** A read of one word may end this many bytes after the last character. */
const PADDING_BYTES = 3;
const NON_ASCII = /[\x80-\uffff]/g;

const utf8Encoder = new TextEncoder();

/**
 * A part of a source with one byte for each character, so that four characters can be read at once. DEL replaces each
 * non-ASCII character; neither is valid in an instruction.
 */
export class AsciiWindow {
  readonly #bytes: Uint8Array;
  readonly view: DataView;
  #source: Source | undefined;
  #start = 0;
  #end = 0;

  /** `capacity` must be at least the length of the longest range. */
  constructor(capacity = MAX_WINDOW_LENGTH) {
    this.#bytes = new Uint8Array(Math.min(capacity, MAX_WINDOW_LENGTH) + PADDING_BYTES);
    this.view = createDataView(this.#bytes);
  }

  /** Moves the window, if necessary, to cover the short range `source.text[start, end)`. Returns its offset in `view`. */
  coverRange(source: Source, start: number, end: number): number {
    if (source !== this.#source || start < this.#start || end > this.#end) this.#moveTo(source, start, end);
    return start - this.#start;
  }

  #moveTo(source: Source, start: number, end: number): void {
    // The window doubles while one source is read in order, so that frequent includes do not copy much unused text.
    const length = end - start + (source === this.#source ? 2 * (this.#end - this.#start) : 0);
    const text = source.text.slice(start, start + Math.min(length, this.#bytes.length - PADDING_BYTES));
    const { read, written } = utf8Encoder.encodeInto(text, this.#bytes);
    if (read < text.length || written > read) utf8Encoder.encodeInto(text.replace(NON_ASCII, "\x7f"), this.#bytes);
    this.#source = source;
    this.#start = start;
    this.#end = start + text.length;
  }
}
