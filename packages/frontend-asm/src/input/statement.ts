import {
  AT,
  COLON,
  DOT,
  EQUALS,
  getCharCode,
  HASH,
  isDigit,
  isIdentifierStart,
  QUOTE,
} from "@hsaco/instructions/lexical";
import type { Directive } from "../directives/directive.ts";
import type { Expression, Identifier } from "../expression/value.ts";
import { findDigitsEnd, findQuotedEnd, findSymbolEnd, skipSpaces, unquoteName } from "../text/tokens.ts";

/** A `command` is a directive, a macro call or an instruction, depending on the macros defined when it executes. */
export type StatementKind = "empty" | "label" | "numeric-label" | "assignment" | "command" | "invalid";

/** The cached parse of the operand in `text[start, end)` of a statement. */
export interface ParsedOperand {
  readonly start: number;
  readonly end: number;
  readonly syntax: "expression" | "primary" | "identifier";
  readonly result: Expression | Identifier;
}

/** One line of code, classified by its first token. It has no location, so lines with equal text can share it. */
export class Statement {
  readonly text: string;
  /** The index of the first token in `text`. */
  readonly start: number;
  readonly kind: StatementKind;
  /** The first token, without quotes. Empty unless `kind` is `label`, `assignment` or `command`. */
  readonly name: string = "";
  /** `name` in lower case, if this is a command that starts with a dot. */
  readonly directiveName: string | undefined;
  /** The index after the first token, and after any `:` or `=` that follows it. */
  readonly operandStart: number;
  /** The operands that have been parsed, in source order. */
  parsedOperands: ParsedOperand[] | undefined;
  /** The directive of `directiveName`, once it has been looked up. */
  directive: Directive<never> | undefined;
  /** `name` is none of the first this many macros that have been defined. */
  excludedMacroCount = 0;

  constructor(text: string, position = 0) {
    const start = skipSpaces(text, position);
    const firstCode = getCharCode(text, start);
    const isNumeric = isDigit(firstCode);
    let end = start;
    if (firstCode === QUOTE) end = Math.max(findQuotedEnd(text, start), start);
    else if (isNumeric) end = findDigitsEnd(text, start);
    else if (isIdentifierStart(firstCode) || firstCode === AT) end = findSymbolEnd(text, start);
    const nextIndex = skipSpaces(text, end);
    const nextCode = getCharCode(text, nextIndex);

    if (end === start) this.kind = start === text.length || firstCode === HASH ? "empty" : "invalid";
    else if (isNumeric) this.kind = nextCode === COLON ? "numeric-label" : "invalid";
    else if (nextCode === COLON) this.kind = "label";
    else this.kind = nextCode === EQUALS && getCharCode(text, nextIndex + 1) !== EQUALS ? "assignment" : "command";

    this.text = text;
    this.start = start;
    if (!isNumeric) this.name = firstCode === QUOTE ? unquoteName(text.slice(start, end)) : text.slice(start, end);
    const isDirective = this.kind === "command" && getCharCode(this.name, 0) === DOT;
    this.directiveName = isDirective ? this.name.toLowerCase() : undefined;
    this.operandStart = this.kind === "command" ? nextIndex : nextIndex + 1;
  }
}
