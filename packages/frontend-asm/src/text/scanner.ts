import { concatBytes, encodeUtf8, quoteName, formatUnknownName } from "@hsaco/core";
import {
  AT,
  COMMA,
  getCharCode,
  isDigit,
  isIdentifierPart,
  isIdentifierStart,
  parseIntegerLiteral,
  QUOTE,
} from "@hsaco/instructions/lexical";
import { findQuotedEnd, findSymbolEnd, skipSpaces, unquoteName } from "./tokens.ts";

/** An error at an index into the text of the current statement. `Reporter` converts it to a diagnostic. */
export class StatementError extends Error {
  readonly position: number;

  constructor(message: string, position: number) {
    super(message);
    this.position = position;
  }
}

/** The character code of each escape sequence, by the character after the backslash. */
export const ESCAPE_CODES: Readonly<Record<string, number>> = { b: 8, f: 12, n: 10, r: 13, t: 9, '"': 34, "\\": 92 };
const ESCAPE_SEQUENCE = /\\(?:[xX]([\da-fA-F]+)|([0-7]{1,3})|([^]))/g;

/** The C suffixes of an integer literal, which are ignored. */
const INTEGER_SUFFIX = /^u?l{0,2}/i;

/** Reads the tokens of one statement. Every method skips the white space before its token. */
export class Scanner {
  text = "";
  position = 0;

  fail(message: string, position = this.position): never {
    throw new StatementError(message, position);
  }

  /** Throws "expected `description`, found ..." for the next token. */
  failExpecting(description: string): never {
    const actual = this.isAtEnd()
      ? "the end of the line"
      : quoteName(/^(?:[\w.$]+|[^])/u.exec(this.text.slice(this.position))![0]);
    return this.fail(`expected ${description}, found ${actual}`);
  }

  /** Moves to the next token, and returns its position. */
  skipSpaces(): number {
    return (this.position = skipSpaces(this.text, this.position));
  }

  /** Returns the first character code of the next token. */
  peek(): number {
    return getCharCode(this.text, this.skipSpaces());
  }

  isAtEnd(): boolean {
    return this.skipSpaces() >= this.text.length;
  }

  expectEnd(): void {
    if (!this.isAtEnd()) this.failExpecting("the end of the line");
  }

  /** Consumes the character `code` if it is next. */
  accept(code: number): boolean {
    if (this.peek() !== code) return false;
    this.position++;
    return true;
  }

  expect(code: number): void {
    if (!this.accept(code)) this.failExpecting(quoteName(String.fromCharCode(code)));
  }

  /** Consumes a match of `pattern`, which must be anchored with `^`. */
  acceptPattern(pattern: RegExp): RegExpExecArray | undefined {
    const match = pattern.exec(this.text.slice(this.skipSpaces()));
    if (match) this.position += match[0].length;
    return match ?? undefined;
  }

  /** Calls `readElement` for each element of a comma-separated list that extends to the end of the statement. */
  readList(readElement: () => void): void {
    if (this.isAtEnd()) return;
    do readElement();
    while (this.accept(COMMA));
    if (!this.isAtEnd()) this.failExpecting('"," or the end of the line');
  }

  /** Reads the remaining source text of the statement. */
  readRest(): string {
    const rest = this.text.slice(this.skipSpaces());
    this.position = this.text.length;
    return rest.trimEnd();
  }

  /** Reads a name, which may be quoted. */
  readName(description = "a name"): string {
    const code = this.peek();
    if (code === QUOTE) return unquoteName(this.readQuotedText());
    if (!isIdentifierStart(code) && code !== AT) this.failExpecting(description);
    const start = this.position;
    this.position = findSymbolEnd(this.text, start);
    return this.text.slice(start, this.position);
  }

  /** Reads a name that must be a key of `table`, and returns its value. */
  readKeyword<Value>(description: string, table: ReadonlyMap<string, Value>): Value {
    const start = this.skipSpaces();
    const name = this.readName(`a ${description}`);
    return table.get(name) ?? this.fail(formatUnknownName(description, name, table.keys()), start);
  }

  /** Reads the source text of a string or character literal, with its quotes. */
  readQuotedText(): string {
    const start = this.skipSpaces();
    const end = findQuotedEnd(this.text, start);
    if (end < 0) this.fail("this quote is not closed");
    this.position = end;
    return this.text.slice(start, end);
  }

  /** Reads a string, and returns the text between its quotes with escape sequences unprocessed. */
  readRawString(): string {
    if (this.peek() !== QUOTE) this.failExpecting("a string");
    return this.readQuotedText().slice(1, -1);
  }

  /** Reads a string, and returns its UTF-8 bytes with escape sequences processed. */
  readStringBytes(): Uint8Array {
    const start = this.skipSpaces() + 1;
    const rawString = this.readRawString();
    if (!rawString.includes("\\")) return encodeUtf8(rawString);
    const chunks: Uint8Array[] = [];
    let copiedLength = 0;
    for (const { 0: sequence, 1: hexDigits, 2: octalDigits, 3: letter, index } of rawString.matchAll(ESCAPE_SEQUENCE)) {
      const code = hexDigits
        ? parseInt(hexDigits.slice(-2), 16)
        : octalDigits
          ? parseInt(octalDigits, 8)
          : ESCAPE_CODES[letter!];
      if (code === undefined || code > 0xff) this.fail(`${sequence} is not a valid escape sequence`, start + index);
      chunks.push(encodeUtf8(rawString.slice(copiedLength, index)), Uint8Array.of(code));
      copiedLength = index + sequence.length;
    }
    return concatBytes([...chunks, encodeUtf8(rawString.slice(copiedLength))]);
  }

  /** Consumes an integer literal if one is next that is a safe integer and has no suffix. */
  acceptSafeInteger(): number | undefined {
    if (!isDigit(this.peek())) return undefined;
    const { value, end } = parseIntegerLiteral(this.text, this.position);
    if (!Number.isSafeInteger(value) || isIdentifierPart(getCharCode(this.text, end))) return undefined;
    this.position = end;
    return value as number;
  }

  /** Reads an unsigned integer literal of at most `maxBitCount` bits. */
  readIntegerLiteral(maxBitCount = 64): number | bigint {
    if (!isDigit(this.peek())) this.failExpecting("an integer");
    const { value, radix, end } = parseIntegerLiteral(this.text, this.position);
    if (Number.isNaN(value)) this.fail(`this is not a valid base-${radix} number`);
    if (value >= 2 ** maxBitCount) this.fail(`this number does not fit ${maxBitCount} bits`);
    this.position = end + INTEGER_SUFFIX.exec(this.text.slice(end))![0].length;
    return value;
  }
}
