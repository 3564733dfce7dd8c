import { fail, LIMITS, MAX_BYTES_PER_CODE_UNIT, toArrayBufferView } from "@hsaco/core";

const utf8Encoder = new TextEncoder();
const DIGIT_ZERO = 48;
const MAX_UINT32_DIGITS = 10;
export const TAB = 9;
export const NEWLINE = 10;

/** A growable buffer of UTF-8 text. A listing can have millions of lines, so they are not kept as strings. */
export class TextBuffer {
  /** After `reserve`, a caller may write to `bytes` or `view` from `length` on, and then advance `length`. */
  bytes: Uint8Array;
  view: DataView;
  length = 0;

  constructor(initialCapacity: number) {
    this.bytes = new Uint8Array(Math.min(initialCapacity, LIMITS.textBytes));
    this.view = new DataView(this.bytes.buffer);
  }

  /** Ensures capacity for `byteCount` more bytes. */
  reserve(byteCount: number): void {
    if (this.length + byteCount <= this.bytes.length) return;
    const content = this.toBytes();
    this.bytes = new Uint8Array(2 * this.length + byteCount);
    this.view = new DataView(this.bytes.buffer);
    this.bytes.set(content);
  }

  /** Appends `text`, and leaves capacity for one more byte. */
  write(text: string): void {
    this.reserve(text.length * MAX_BYTES_PER_CODE_UNIT + 1);
    this.length += utf8Encoder.encodeInto(text, this.bytes.subarray(this.length)).written;
  }

  /** Appends a few bytes. For so few, a loop is faster than `set`. */
  writeBytes(source: Uint8Array): void {
    this.reserve(source.length);
    for (let index = 0; index < source.length; index++) this.bytes[this.length++] = source[index]!;
  }

  /** Appends an unsigned 32-bit integer in decimal, without creating a string. */
  writeDecimal(value: number): void {
    this.reserve(MAX_UINT32_DIGITS);
    const { bytes, length: start } = this;
    let end = start + 1;
    for (let limit = 10; limit <= value; limit *= 10) end++;
    for (let offset = end - 1, rest = value; offset >= start; offset--, rest = (rest / 10) | 0) {
      bytes[offset] = DIGIT_ZERO + (rest % 10);
    }
    this.length = end;
  }

  writeLine(text: string): void {
    this.write(text);
    this.bytes[this.length++] = NEWLINE;
  }

  /** Returns a view of the text. Throws if it exceeds the size limit of a source file. */
  /** Pads the last line, which must be complete, to `minLength` bytes, and appends `text` to it. */
  appendToLastLine(text: string, minLength: number): void {
    const lineStart = this.bytes.lastIndexOf(NEWLINE, --this.length - 1) + 1;
    this.writeLine(" ".repeat(Math.max(0, minLength - (this.length - lineStart))) + text);
  }

  toBytes(): Uint8Array<ArrayBuffer> {
    if (this.length > LIMITS.textBytes) fail(`the source would be larger than the limit of ${LIMITS.textBytes} bytes`);
    return toArrayBufferView(this.bytes.subarray(0, this.length));
  }
}
