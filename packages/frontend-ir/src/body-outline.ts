import { fail, type TextLocation } from "@hsaco/core";
import { findCommentEnd, findStringEnd, isIdentifierCharCode, type Lexer } from "./lexer.ts";

/** A use of a global in a function body. `name` is absent for an indirect call and for inline assembly. */
export interface GlobalUse extends TextLocation {
  name: string | undefined;
}

/** The result of one fast scan of a function body. A body is parsed in full only if an analysis needs more. */
export interface BodyOutline {
  /** The source offset after the opening brace. */
  readonly start: number;
  /** The `offset` of each call is that of its `call`, `callbr` or `invoke` keyword. */
  readonly calls: GlobalUse[];
  /** The uses of globals other than as a direct callee. */
  references: GlobalUse[];
  /** The source offset of each `addrspacecast` instruction or constant expression. */
  readonly castOffsets: number[];
  firstAllocaOffset: number | undefined;
}

const SIGILS = "%@!#$";
const COLON = 0x3a;

/** Returns true if the text from `start` to `end` is a whole keyword, and no part of a name or label. */
function isKeyword(text: string, start: number, end: number): boolean {
  const nextCharCode = text.charCodeAt(end);
  if (isIdentifierCharCode(text.charCodeAt(start - 1)) || SIGILS.includes(text[start - 1]!)) return false;
  return !isIdentifierCharCode(nextCharCode) && nextCharCode !== COLON;
}

/** Scans the function bodies of one module for calls, references, casts and stack objects, without tokenizing them. */
export class BodyScanner {
  readonly #lexer: Lexer;
  /** Matches the few rare tokens that the outline needs, so that the search skips all other text. */
  readonly #tokenPattern = /[;"{}@]|\/\*|call|alloca|addrspacecast|invoke/g;

  constructor(lexer: Lexer) {
    this.#lexer = lexer;
  }

  /** Records the global at `offset`, and returns the offset after its name. */
  #scanGlobal(offset: number, outline: BodyOutline): number {
    const lexer = this.#lexer;
    const { end } = lexer.seek(offset);
    const name = lexer.consumeGlobalName();
    // A parenthesis follows a global only in a call.
    const call = lexer.isAt("(") ? outline.calls.at(-1) : undefined;
    if (call && call.name === undefined) call.name = name;
    else outline.references.push({ source: lexer.source, offset, name });
    return end;
  }

  /** Scans the body whose opening brace is the current token, and advances the lexer past its closing brace. */
  scanBody(): BodyOutline {
    const lexer = this.#lexer;
    if (!lexer.isAt("{")) lexer.throwExpected('"{" and the body of the function');
    const { source, end: start } = lexer;
    const { text } = source;
    const outline: BodyOutline = { start, calls: [], references: [], castOffsets: [], firstAllocaOffset: undefined };
    let offset = start;
    const endsKeyword = (keyword: string): boolean => isKeyword(text, offset - keyword.length, offset);
    // `#scanGlobal` sets the name if the callee is a global.
    const addCall = (keywordStart: number): unknown =>
      outline.calls.push({ source, offset: keywordStart, name: undefined });
    for (let depth = 1; depth > 0;) {
      this.#tokenPattern.lastIndex = offset;
      if (!this.#tokenPattern.test(text)) fail("the function body has no closing brace", { source, offset: start - 1 });
      offset = this.#tokenPattern.lastIndex;
      // The last character identifies the alternative that matched.
      switch (text[offset - 1]) {
        case ";":
          offset = findCommentEnd(source, offset - 1);
          break;
        case "*":
          offset = findCommentEnd(source, offset - 2);
          break;
        case '"':
          offset = findStringEnd(source, offset - 1);
          break;
        case "{":
          // A global in a metadata node is not a use.
          if (text[offset - 2] === "!") offset = lexer.seek(offset - 1).skipBalanced();
          else depth++;
          break;
        case "}":
          depth--;
          break;
        case "@":
          offset = this.#scanGlobal(offset - 1, outline);
          break;
        case "l": {
          const keywordStart = offset - "call".length;
          if (text.startsWith("br", offset)) offset += "br".length;
          if (isKeyword(text, keywordStart, offset)) addCall(keywordStart);
          break;
        }
        case "e":
          if (endsKeyword("invoke")) addCall(offset - "invoke".length);
          break;
        case "a":
          if (endsKeyword("alloca")) outline.firstAllocaOffset ??= offset - "alloca".length;
          break;
        default:
          if (endsKeyword("addrspacecast")) outline.castOffsets.push(offset - "addrspacecast".length);
      }
    }
    lexer.seek(offset);
    return outline;
  }
}
