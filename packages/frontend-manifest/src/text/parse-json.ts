// Parses a JSON manifest with `JSON.parse`, to the same value that the YAML parser would give.
import { fail, LIMITS, memoize, quoteName, type KeyPath, type Source } from "@hsaco/core";
import { KEY_ITSELF } from "../validate.ts";
import { NESTING_LIMIT_MESSAGE } from "./parse-yaml.ts";
import { resolvePlainScalar } from "./plain-scalar.ts";

const [SPACE, COMMA, COLON] = [0x20, 0x2c, 0x3a];
const LITERAL_END = /[\s,\]}]|$/g;
/** The numbers that `JSON.parse` converts exactly, and that print as they were written. */
const CANONICAL_LITERAL = /^(?:0|-?[1-9]\d{0,14}|true|false|null)$/;

/** Valid JSON has no control characters other than white space. */
const isSeparator = (code: number): boolean => code <= SPACE || code === COMMA || code === COLON;

/** Iterates over the strings, literals and brackets of valid JSON. */
class JsonTokenizer {
  readonly #text: string;
  start = 0;
  end: number;

  constructor(text: string, offset: number) {
    this.#text = text;
    this.end = offset;
  }

  get tokenText(): string {
    return this.#text.slice(this.start, this.end);
  }

  /** The value of the current token, which must be a string. */
  get stringValue(): string {
    const content = this.#text.slice(this.start + 1, this.end - 1);
    return content.includes("\\") ? (JSON.parse(this.tokenText) as string) : content;
  }

  /** Advances to the next token and returns its first character, or `undefined` at the end of the text. */
  readToken(): string | undefined {
    const text = this.#text;
    let start = this.end;
    while (start < text.length && isSeparator(text.charCodeAt(start))) start++;
    if (start === text.length) return undefined;
    this.start = start;
    const character = text[start]!;
    if (character === '"') this.end = findStringEnd(text, start);
    else if (character === "{" || character === "}" || character === "[" || character === "]") this.end = start + 1;
    else {
      LITERAL_END.lastIndex = start;
      this.end = LITERAL_END.exec(text)!.index;
    }
    return character;
  }

  /** Advances past the value whose first token is the current one. */
  skipValue(): void {
    let depth = 0;
    for (let character = this.#text[this.start]; ; character = this.readToken()) {
      if (character === "{" || character === "[") depth++;
      else if (character === "}" || character === "]") depth--;
      if (depth === 0) return;
    }
  }
}

/** Returns the offset after the string that opens at `start`, or the text's length if it is unterminated. */
function findStringEnd(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashCount = 0;
    while (text[end - backslashCount - 1] === "\\") backslashCount++;
    if (backslashCount % 2 === 0) return end + 1;
  }
  return text.length;
}

/**
 * Rejects duplicate keys and excessive nesting, which `JSON.parse` accepts. Returns true if some number needs its source
 * text, such as a 64-bit integer.
 */
function scanJson(source: Source, text: string): boolean {
  const tokenizer = new JsonTokenizer(text, 0);
  /** The keys so far of each open object, or `undefined` for an array. */
  const stack: (Set<string> | undefined)[] = [];
  let expectsValue = true;
  let needsSourceText = false;
  for (let character = tokenizer.readToken(); character; character = tokenizer.readToken()) {
    const keys = stack.at(-1);
    if (character === '"' && keys && !expectsValue) {
      const key = tokenizer.stringValue;
      if (keys.has(key)) fail(`duplicate key ${quoteName(key)}`, { source, offset: tokenizer.start });
      keys.add(key);
      expectsValue = true;
      continue;
    }
    expectsValue = false;
    if (character === "{" || character === "[") stack.push(character === "{" ? new Set() : undefined);
    else if (character === "}" || character === "]") stack.pop();
    else if (character !== '"') needsSourceText ||= !CANONICAL_LITERAL.test(tokenizer.tokenText);
    if (stack.length > LIMITS.nesting) fail(NESTING_LIMIT_MESSAGE, { source, offset: tokenizer.start });
  }
  return needsSourceText;
}

function reviveNumber(_key: string, value: unknown, context?: { readonly source: string }): unknown {
  return typeof value === "number" ? resolvePlainScalar(context!.source) : value;
}

/** Parses `text`, which has the same offsets as `source.text`. Returns `undefined` if it is not valid JSON. */
export function parseJson(source: Source, text: string): unknown {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
  return scanJson(source, text) ? JSON.parse(text, reviveNumber) : value;
}

/** Replaces the `//` and `/*` comments and the trailing commas that editors allow in JSON with spaces. */
export function blankJsonComments(text: string): string {
  const withoutComments = blankOutsideStrings(text, /"|(?<![^\s,{}[\]"\d]|[^"]:)(?:\/\/[^\r\n]*|\/\*[^]*?(?:\*\/|$))/g);
  return blankOutsideStrings(withoutComments, /"|,(?=\s*[}\]])/g);
}

/** `pattern` must also match the quote that opens a string. */
function blankOutsideStrings(text: string, pattern: RegExp): string {
  let result = "";
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    if (match[0] === '"') pattern.lastIndex = findStringEnd(text, match.index);
    else result += text.slice(result.length, match.index) + match[0].replace(/[^\r\n]/g, " ");
  }
  return result + text.slice(result.length);
}

interface MemberOffsets {
  /** For an array item, this equals `valueOffset`. */
  readonly keyOffset: number;
  readonly valueOffset: number;
}

type Key = KeyPath[number];

function* iterateMembers(text: string, containerOffset: number): Generator<[Key, MemberOffsets], void> {
  const isObject = text[containerOffset] === "{";
  if (!isObject && text[containerOffset] !== "[") return;
  const tokenizer = new JsonTokenizer(text, containerOffset + 1);
  for (let index = 0; !"}]".includes(tokenizer.readToken()!); index++) {
    const keyOffset = tokenizer.start;
    const key = isObject ? tokenizer.stringValue : index;
    if (isObject) tokenizer.readToken();
    yield [key, { keyOffset, valueOffset: tokenizer.start }];
    tokenizer.skipValue();
  }
}

/** Returns a function that finds a member of the container at `containerOffset`, and scans only as far as that member. */
function createMemberFinder(text: string, containerOffset: number): (key: Key) => MemberOffsets | undefined {
  const scannedMembers = new Map<Key, MemberOffsets>();
  const remainingMembers = iterateMembers(text, containerOffset);
  return (key) => {
    while (!scannedMembers.has(key)) {
      const { done, value } = remainingMembers.next();
      if (done) break;
      scannedMembers.set(...value);
    }
    return scannedMembers.get(key);
  };
}

/** Returns the JSON equivalent of `YamlLocator.getOffset`. It scans only the containers on the paths that it is given. */
export function createJsonLocator(text: string): (path: KeyPath) => number {
  const getMemberFinder = memoize((containerOffset: number) => createMemberFinder(text, containerOffset));
  return (path) => {
    let valueOffset = text.search(/\S/);
    let offset = valueOffset;
    for (const [index, key] of path.entries()) {
      const member = getMemberFinder(valueOffset)(key);
      if (!member) break;
      valueOffset = member.valueOffset;
      const pointsAtValue =
        !/^(?:[{[]|"")/.test(text.slice(valueOffset, valueOffset + 2)) && path[index + 1] !== KEY_ITSELF;
      offset = pointsAtValue ? valueOffset : member.keyOffset;
    }
    return offset;
  };
}
