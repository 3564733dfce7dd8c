// Parses LLVM's flow collections, which no YAML library accepts: they may contain block lists, keys with no preceding
// comma, and any indentation. The runtime metadata of 2017 is written that way, and so is much hand-written v2 metadata.
import { LIMITS, quoteName } from "@hsaco/core";
import { CST } from "yaml";
import { NESTING_LIMIT_MESSAGE } from "../maps.ts";
import { createQuotedScalarPattern } from "./quoting.ts";
import type { ErrorReporter, SyntaxNode } from "./tree.ts";

const SPACE_OR_COMMENT = /\s+|#[^\r\n]*/y;
const BLOCK_ITEM_START = /-(?=\s)/y;
const TAG_OR_ANCHOR = /[!&][^\s,[\]{}]*/y;
const QUOTED_SCALAR = new RegExp(createQuotedScalarPattern("[^]"), "y");
const PLAIN_SCALAR_START = /[^\s,[\]{}:'"*@`%]/y;
const PLAIN_SCALAR_END = /[,[\]{}]|:(?=[\s,[\]{}])|\s#|$/g;
const LINE_BREAK = /(?<![ \t])[ \t]*\r?\n\s*/g;

export interface FlowCollection {
  readonly node: SyntaxNode;
  /** The offset after the closing bracket. */
  readonly end: number;
  /** The number of nested levels, including the collection itself. */
  readonly depth: number;
}

/** The enclosing brackets delimit each block list, so the parser ignores indentation. */
class FlowParser {
  readonly #text: string;
  readonly #reporter: ErrorReporter;
  #offset: number;
  #maxDepth = 0;
  /** A plain scalar continues on the next line, so the key after it needs a comma. */
  #isAfterPlainScalar = false;

  constructor(text: string, start: number, reporter: ErrorReporter) {
    this.#text = text;
    this.#offset = start;
    this.#reporter = reporter;
  }

  parseCollection(): FlowCollection {
    return { node: this.#parseValue(1), end: this.#offset, depth: this.#maxDepth };
  }

  /** Skips white space and comments, and returns the next character without consuming it. */
  #peekCharacter(): string | undefined {
    while (this.#consumePattern(SPACE_OR_COMMENT));
    return this.#text[this.#offset];
  }

  #consumePattern(pattern: RegExp): boolean {
    pattern.lastIndex = this.#offset;
    const isMatch = pattern.test(this.#text);
    if (isMatch) this.#offset = pattern.lastIndex;
    return isMatch;
  }

  #consumeCharacter(character: string): boolean {
    const isMatch = this.#peekCharacter() === character;
    if (isMatch) this.#offset++;
    return isMatch;
  }

  #failExpecting(description: string): never {
    const actual = this.#peekCharacter();
    return this.#reporter.fail(
      `expected ${description}, but found ${actual ? quoteName(actual) : "the end"}`,
      this.#offset,
    );
  }

  #parseValue(depth: number): SyntaxNode {
    let tag: string | undefined;
    let next = this.#peekCharacter();
    let offset = this.#offset;
    while (this.#consumePattern(TAG_OR_ANCHOR)) {
      if (next === "!") tag = this.#text.slice(offset, this.#offset);
      next = this.#peekCharacter();
      offset = this.#offset;
    }
    if (next === "," || next === "}" || next === "]") return { kind: "empty", offset };
    const isBlockList = this.#consumePattern(BLOCK_ITEM_START);
    if (!isBlockList && next !== "{" && next !== "[") return { kind: "scalar", offset, tag, text: this.#parseScalar() };
    if (depth > LIMITS.nesting) this.#reporter.fail(NESTING_LIMIT_MESSAGE, offset);
    this.#maxDepth = Math.max(this.#maxDepth, depth);
    const children = isBlockList ? this.#parseBlockItems(depth) : this.#parseEntries(next === "{", depth);
    this.#isAfterPlainScalar = false;
    return { kind: next === "{" ? "map" : "list", offset, children };
  }

  #parseBlockItems(depth: number): SyntaxNode[] {
    const items: SyntaxNode[] = [];
    do items.push(this.#parseValue(depth + 1));
    while (this.#peekCharacter() === "-" && this.#consumePattern(BLOCK_ITEM_START));
    return items;
  }

  #parseEntries(isMap: boolean, depth: number): SyntaxNode[] {
    const closingBracket = isMap ? "}" : "]";
    const children: SyntaxNode[] = [];
    this.#offset++;
    for (;;) {
      while (this.#consumeCharacter(","));
      if (this.#consumeCharacter(closingBracket)) return children;
      const keyOrItem = this.#parseValue(depth + 1);
      const { offset } = keyOrItem;
      const value = this.#consumeCharacter(":") ? this.#parseValue(depth + (isMap ? 1 : 2)) : undefined;
      if (isMap) children.push(keyOrItem, value ?? { kind: "empty", offset });
      else children.push(value ? { kind: "map", offset, children: [keyOrItem, value] } : keyOrItem);
      const next = this.#peekCharacter();
      const isKeyWithoutComma = isMap && value && !this.#isAfterPlainScalar && /^[\w.'"]/.test(next ?? "");
      if (next !== "," && next !== closingBracket && !isKeyWithoutComma)
        this.#failExpecting(`"," or ${quoteName(closingBracket)}`);
    }
  }

  #parseScalar(): string {
    const start = this.#offset;
    this.#isAfterPlainScalar = !this.#consumePattern(QUOTED_SCALAR);
    if (!this.#isAfterPlainScalar) return this.#resolveQuotedScalar(start);
    if (!this.#consumePattern(PLAIN_SCALAR_START)) this.#failExpecting("a key or value");
    PLAIN_SCALAR_END.lastIndex = this.#offset;
    this.#offset = PLAIN_SCALAR_END.exec(this.#text)!.index;
    const text = this.#text.slice(start, this.#offset).trimEnd();
    return text.includes("\n") ? text.replace(LINE_BREAK, " ") : text;
  }

  #resolveQuotedScalar(offset: number): string {
    const source = this.#text.slice(offset, this.#offset);
    const type = source.startsWith("'") ? "single-quoted-scalar" : "double-quoted-scalar";
    const onError = (errorOffset: number, _code: string, message: string): never =>
      this.#reporter.fail(`bad YAML: ${message}`, errorOffset);
    return CST.resolveAsScalar({ type, offset, indent: 0, source }, true, onError).value;
  }
}

/** Parses the `[…]` or `{…}` that begins at `start`. */
export function parseFlowCollection(text: string, start: number, reporter: ErrorReporter): FlowCollection {
  return new FlowParser(text, start, reporter).parseCollection();
}
