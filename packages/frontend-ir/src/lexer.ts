import { decodeUtf8, encodeUtf8, fail, LIMITS, quoteName, type Source, type TextLocation } from "@hsaco/core";

/**
 * `identifier` covers keywords and numbers. A token with a sigil has that sigil as its kind; a lone `!` is punctuation.
 */
export type TokenKind = "identifier" | "string" | "@" | "%" | "!name" | "#" | "$" | "^" | "punctuation" | "end";

const OTHER = 0;
const WHITESPACE = 1;
const IDENTIFIER = 2;
const SIGIL = 3;

const CHARACTER_CLASSES = Uint8Array.from({ length: 128 }, (_, charCode) => {
  const character = String.fromCharCode(charCode);
  if (" \t\r\n\0".includes(character)) return WHITESPACE;
  return /[-\w.+$\\]/.test(character) ? IDENTIFIER : "@%!#^".includes(character) ? SIGIL : OTHER;
});

const QUOTE = 0x22;
const SEMICOLON = 0x3b;
const SLASH = 0x2f;
const STAR = 0x2a;
const OPENING_BRACKETS = "([{<";
const CLOSING_BRACKETS = ")]}>";

export function isIdentifierCharCode(charCode: number): boolean {
  return charCode < 128 && CHARACTER_CLASSES[charCode] === IDENTIFIER;
}

/** Decodes the `\XX` and `\\` escapes of a quoted string into bytes. */
export function unescapeBytes(rawText: string): Uint8Array {
  const bytes = encodeUtf8(rawText);
  let length = 0;
  for (let offset = 0; offset < bytes.length; offset++) {
    const escape = bytes[offset] === 0x5c ? String.fromCharCode(bytes[offset + 1] ?? 0, bytes[offset + 2] ?? 0) : "";
    if (/^[\da-f]{2}$/i.test(escape)) {
      bytes[length++] = Number.parseInt(escape, 16);
      offset += 2;
    } else {
      bytes[length++] = bytes[offset]!;
      if (escape[0] === "\\") offset++;
    }
  }
  return bytes.subarray(0, length);
}

const unescapeString = (rawText: string): string =>
  rawText.includes("\\") ? decodeUtf8(unescapeBytes(rawText)) : rawText;

/** A lexer with one current token, which can start at any source offset. */
export class Lexer {
  readonly source: Source;
  readonly #sourceText: string;
  kind: TokenKind = "end";
  /** The text of an identifier or punctuation token, and "" for every other kind. */
  text = "";
  /** The text after the sigil or between the quotes, with its escapes not yet decoded. */
  rawText = "";
  isQuoted = false;
  start = 0;
  end = 0;
  #nestingDepth = 0;

  constructor(source: Source, offset = 0) {
    this.source = source;
    this.#sourceText = source.text;
    this.seek(offset);
  }

  seek(offset: number): this {
    this.end = offset;
    this.advance();
    return this;
  }

  advance(): void {
    const text = this.#sourceText;
    let offset = this.#skipWhitespace(this.end);
    this.start = offset;
    this.text = "";
    this.isQuoted = false;
    if (offset >= text.length) {
      this.kind = "end";
      this.end = offset;
      return;
    }
    const charCode = text.charCodeAt(offset);
    const characterClass = charCode < 128 ? CHARACTER_CLASSES[charCode] : OTHER;
    if (charCode === QUOTE) return this.#scanQuoted("string", offset);
    if (characterClass === SIGIL || charCode === 0x24) {
      const sigil = text[offset]!;
      const nextCharCode = text.charCodeAt(offset + 1);
      if (nextCharCode === QUOTE && sigil !== "!") return this.#scanQuoted(sigil as TokenKind, offset + 1);
      if (isIdentifierCharCode(nextCharCode)) {
        this.kind = sigil === "!" ? "!name" : (sigil as TokenKind);
        this.rawText = text.slice(offset + 1, (this.end = this.#findIdentifierEnd(offset + 1)));
        return;
      }
    }
    this.kind = characterClass === IDENTIFIER ? "identifier" : "punctuation";
    offset = characterClass === IDENTIFIER ? this.#findIdentifierEnd(offset) : offset + 1;
    this.text = text.slice(this.start, (this.end = offset));
  }

  #findIdentifierEnd(start: number): number {
    let offset = start + 1;
    while (offset < this.#sourceText.length && isIdentifierCharCode(this.#sourceText.charCodeAt(offset))) offset++;
    return offset;
  }

  #scanQuoted(kind: TokenKind, quoteOffset: number): void {
    this.end = findStringEnd(this.source, quoteOffset);
    this.kind = kind;
    this.isQuoted = true;
    this.rawText = this.#sourceText.slice(quoteOffset + 1, this.end - 1);
  }

  #skipWhitespace(start: number): number {
    const text = this.#sourceText;
    let offset = start;
    while (offset < text.length) {
      const charCode = text.charCodeAt(offset);
      if (charCode <= 32 && CHARACTER_CLASSES[charCode] === WHITESPACE) offset++;
      else if (charCode === SEMICOLON || (charCode === SLASH && text.charCodeAt(offset + 1) === STAR))
        offset = findCommentEnd(this.source, offset);
      else break;
    }
    return offset;
  }

  /** Unlike a direct comparison, this does not narrow the type of `kind`, which `advance` changes. */
  isKind(kind: TokenKind): boolean {
    return this.kind === kind;
  }

  isAt(text: string): boolean {
    return this.text === text;
  }

  /** Returns the first character after the current token that is not whitespace or part of a comment. */
  peekCharacter(): string {
    return this.#sourceText.charAt(this.#skipWhitespace(this.end));
  }

  get location(): TextLocation {
    return { source: this.source, offset: this.start };
  }

  throwExpected(description: string): never {
    const actualToken =
      this.kind === "end" ? "the end of the file" : quoteName(this.#sourceText.slice(this.start, this.end));
    return fail(`expected ${description}, found ${actualToken}`, this.location);
  }

  accept(text: string): boolean {
    if (this.text !== text) return false;
    this.advance();
    return true;
  }

  expect(text: string): void {
    if (!this.accept(text)) this.throwExpected(`"${text}"`);
  }

  consumeText(): string {
    const { text } = this;
    this.advance();
    return text;
  }

  /** Consumes a string or name token of `kind`, and returns its decoded text. `description` names it in the error. */
  consume(kind: TokenKind, description: string): string {
    if (this.kind !== kind) this.throwExpected(description);
    const text = unescapeString(this.rawText);
    this.advance();
    return text;
  }

  consumeString(): string {
    return this.consume("string", "a quoted string");
  }

  get isNumbered(): boolean {
    return !this.isQuoted && this.rawText.charCodeAt(0) <= 0x39 && /^\d+$/.test(this.rawText);
  }

  /** Consumes an `@name` token. A leading byte 1 only disables LLVM's name mangling, so it is removed. */
  consumeGlobalName(): string {
    const name = this.consume("@", "a global name");
    return name.charCodeAt(0) === 1 ? name.slice(1) : name;
  }

  consumeUnsigned(): number {
    const value = Number(this.text);
    if (!/^\d+$/.test(this.text) || !Number.isSafeInteger(value)) this.throwExpected("an unsigned integer below 2^53");
    this.advance();
    return value;
  }

  get isOpeningBracket(): boolean {
    return this.kind === "punctuation" && OPENING_BRACKETS.includes(this.text);
  }

  /** Skips one token, or a bracket with everything that it encloses. Returns the end offset of the skipped text. */
  skipBalanced(): number {
    const startLocation = this.location;
    let depth = 0;
    let end: number;
    do {
      if (this.kind === "end")
        fail(depth > 0 ? "the bracket is never closed" : "unexpected end of file", startLocation);
      if (this.isOpeningBracket) depth++;
      else if (this.kind === "punctuation" && CLOSING_BRACKETS.includes(this.text)) depth--;
      end = this.end;
      this.advance();
    } while (depth > 0);
    return end;
  }

  /** Parses comma-separated items up to and including `closingBracket`. */
  parseList<Item>(closingBracket: string, parseItem: () => Item): Item[] {
    const items: Item[] = [];
    if (this.accept(closingBracket)) return items;
    this.enterNesting();
    do items.push(parseItem());
    while (this.accept(","));
    this.leaveNesting();
    if (!this.accept(closingBracket)) this.throwExpected(`"," or "${closingBracket}"`);
    return items;
  }

  /**
   * Runs `parse`, or returns its cached result if the sticky `pattern` matches text that `parse` has consumed before. A
   * result is cached only if `parse` consumed exactly the matched text.
   */
  parseCached<Result>(cache: Map<string, Result>, pattern: RegExp, parse: (lexer: Lexer) => Result): Result {
    pattern.lastIndex = this.start;
    if (!pattern.test(this.#sourceText)) return parse(this);
    const end = pattern.lastIndex;
    const key = this.#sourceText.slice(this.start, end);
    let result = cache.get(key);
    if (result) this.seek(end);
    else {
      result = parse(this);
      if (this.start === this.#skipWhitespace(end)) cache.set(key, result);
    }
    return result;
  }

  enterNesting(): void {
    if (++this.#nestingDepth > LIMITS.nesting) fail(`nesting is limited to ${LIMITS.nesting} levels`, this.location);
  }

  leaveNesting(): void {
    this.#nestingDepth--;
  }
}

/** Returns the offset after the closing quote of the string that begins at `quoteOffset`. */
export function findStringEnd(source: Source, quoteOffset: number): number {
  return (
    source.text.indexOf('"', quoteOffset + 1) + 1 || fail("the string is never closed", { source, offset: quoteOffset })
  );
}

/** Returns the offset after the line comment or block comment that begins at `start`. */
export function findCommentEnd(source: Source, start: number): number {
  const { text } = source;
  if (text.charCodeAt(start) === SEMICOLON) return text.indexOf("\n", start) + 1 || text.length;
  const closingOffset = text.indexOf("*/", start + 2);
  return closingOffset >= 0 ? closingOffset + 2 : fail("the comment is never closed", { source, offset: start });
}
