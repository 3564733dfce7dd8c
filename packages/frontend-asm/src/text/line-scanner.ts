import { APOSTROPHE, getCharCode, HASH, QUOTE, SEMICOLON, SLASH, STAR } from "@hsaco/instructions/lexical";
import { findQuotedEnd, skipSpaces } from "./tokens.ts";

const COMMENT_START = /;|\/[/*]/;

/** Splits text into logical lines without comments. A block comment or a string may span line breaks. */
export class LineScanner {
  /** The offset of the next line. */
  position = 0;
  /** The offset of the current line's first character that is not white space. */
  start = 0;
  /** The offset at which the current line's code ends. */
  end = 0;
  /** The offset of a block comment that is never closed. */
  unclosedCommentOffset: number | undefined;
  readonly #text: string;
  readonly #onHashLine: ((offset: number) => void) | undefined;
  /** Matches the characters that start a comment, or a literal in which comments are not recognized. */
  readonly #delimiterPattern = /[;/"']/g;
  #nextDelimiterOffset = -1;
  /** The current line with spaces in place of its block comments, if it has any. */
  #textWithoutBlockComments: string | undefined;
  /** An unclosed string reaches the end of the text, so later quotes need no search for a closing one. */
  #hasUnclosedString = false;

  /** `onHashLine` is called for each line that is skipped because it starts with `#`. */
  constructor(text: string, onHashLine?: (offset: number) => void) {
    this.#text = text;
    this.#onHashLine = onHashLine;
  }

  /** The code of the current line. Its indices are offsets from `start`. */
  get line(): string {
    return this.#textWithoutBlockComments ?? this.#text.slice(this.start, this.end);
  }

  /** Moves to the next line that has more than a line comment. Returns false at the end of the text. */
  advance(): boolean {
    const text = this.#text;
    while (this.position < text.length) {
      const start = skipSpaces(text, this.position);
      const lineEnd = this.#findLineEnd(start);
      this.start = start;
      this.end = lineEnd;
      this.position = lineEnd + 1;
      this.#textWithoutBlockComments = undefined;
      if (getCharCode(text, start) === HASH) {
        this.#onHashLine?.(start);
        continue;
      }
      if (this.#nextDelimiterOffset < start) this.#findDelimiter(start);
      if (this.#nextDelimiterOffset < lineEnd) this.#removeComments();
      if (this.end > start) return true;
    }
    return false;
  }

  #findLineEnd(start: number): number {
    const end = this.#text.indexOf("\n", start);
    return end < 0 ? this.#text.length : end;
  }

  #findDelimiter(start: number): void {
    const pattern = this.#delimiterPattern;
    pattern.lastIndex = start;
    this.#nextDelimiterOffset = pattern.test(this.#text) ? pattern.lastIndex - 1 : this.#text.length;
  }

  #removeComments(): void {
    const text = this.#text;
    let lineEnd = this.end;
    let code = "";
    let hasUnclosedApostrophe = false;
    while (this.#nextDelimiterOffset < lineEnd) {
      const offset = this.#nextDelimiterOffset;
      const delimiter = text.charCodeAt(offset);
      const nextCode = getCharCode(text, offset + 1);
      if (delimiter === SEMICOLON || (delimiter === SLASH && nextCode === SLASH)) break;
      let resumeOffset = offset + 1;
      if (delimiter === SLASH && nextCode === STAR) {
        const closeOffset = text.indexOf("*/", offset + 2);
        if (closeOffset < 0) this.unclosedCommentOffset = offset;
        resumeOffset = closeOffset < 0 ? text.length : closeOffset + 2;
        code += text.slice(this.start + code.length, offset) + " ".repeat(resumeOffset - offset);
      } else if (delimiter === QUOTE ? !this.#hasUnclosedString : delimiter === APOSTROPHE && !hasUnclosedApostrophe) {
        const literalEnd = findQuotedEnd(text, offset, delimiter === QUOTE ? text.length : lineEnd);
        if (literalEnd >= 0) resumeOffset = literalEnd;
        else if (delimiter === QUOTE) this.#hasUnclosedString = true;
        else hasUnclosedApostrophe = true;
      }
      if (resumeOffset > lineEnd) lineEnd = this.#findLineEnd(resumeOffset);
      this.#findDelimiter(resumeOffset);
    }
    this.end = Math.min(this.#nextDelimiterOffset, lineEnd);
    this.position = lineEnd + 1;
    if (code) this.#textWithoutBlockComments = code + text.slice(this.start + code.length, this.end);
  }
}

/** Removes the comments of a single line. */
export function stripComments(line: string): string {
  if (!COMMENT_START.test(line)) return line;
  const scanner = new LineScanner(line);
  return scanner.advance() ? scanner.line : "";
}
