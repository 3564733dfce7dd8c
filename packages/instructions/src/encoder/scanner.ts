import type { NamedValues } from "../forms/collections.ts";
import {
  COLON,
  COMMA,
  DOT,
  END,
  getDigitValue,
  isDigit,
  isIdentifierStart,
  isOperator,
  isSpace,
  isSymbolPart,
  MINUS,
  parseFloatLiteral,
  parseIntegerLiteral,
  toLowerCaseCode,
  ZERO,
} from "../lexical/index.ts";
import { evaluateNumber } from "./number-evaluator.ts";
import type { Evaluator, HighestRegisters } from "./types.ts";

const LOWER_E = 101;
const LOWER_P = 112;
const LOWER_X = 120;

/** The maximum distance at which a parser reads past the last character of the statement. */
const MAX_LOOKAHEAD = 4;

/** The code that replaces every non-ASCII character. It belongs to no character class. */
const NON_ASCII = 127;

/**
 * Tokenizes one instruction statement. `position` is never at white space. The encoder tries several forms on the same
 * text, so a mismatch does not throw: methods return false, and the failure with the most progress is reported.
 */
export class Scanner implements HighestRegisters {
  text = "";
  position = 0;
  end = 0;
  evaluate: Evaluator<unknown> = evaluateNumber;
  highestVgpr = -1;
  highestAgpr = -1;
  highestSgpr = -1;

  /** The value of the last expression: rounded beyond 2^53, and NaN if it is not known yet. */
  value = NaN;
  /** The exact value of the last expression, if the evaluator returned a `bigint`. */
  exactValue: bigint | undefined = undefined;
  /** The evaluator's representation of the last expression, if its value is not known yet. */
  unresolved: unknown = undefined;

  failureMessage = "";
  failureOffset = 0;
  failureProgress = -1;

  /** The character codes from `charCodesStart` on, followed by `END`. Parsers rescan them for each form that they try. */
  charCodes = new Int8Array(256);
  charCodesStart = 0;

  /** Starts scanning `text[start, end)`. */
  reset(text: string, start: number, end: number): void {
    const length = Math.max(0, Math.min(end, text.length) - start);
    if (length + MAX_LOOKAHEAD > this.charCodes.length) this.charCodes = new Int8Array(2 * (length + MAX_LOOKAHEAD));
    const codes = this.charCodes;
    for (let index = 0; index < length; index++) codes[index] = Math.min(text.charCodeAt(start + index), NON_ASCII);
    for (let index = 0; index < MAX_LOOKAHEAD; index++) codes[length + index] = END;
    this.charCodesStart = start;
    this.text = text;
    this.end = start + length;
    this.failureProgress = -1;
    this.moveTo(start);
  }

  /** True if the caller supplied an evaluator, which may resolve symbols. */
  get hasCustomEvaluator(): boolean {
    return this.evaluate !== evaluateNumber;
  }

  /** Records why the current form does not match, unless an earlier failure had at least as much `progress`. */
  fail(message: string, offset = this.position, progress = this.position): false {
    if (progress > this.failureProgress) {
      this.failureMessage = message;
      this.failureOffset = offset;
      this.failureProgress = progress;
    }
    return false;
  }

  getCharCode(index: number): number {
    return this.charCodes[index - this.charCodesStart]!;
  }

  peek(): number {
    return this.charCodes[this.position - this.charCodesStart]!;
  }

  /** Returns the first index at or after `start` that is not white space. */
  findNonSpace(start: number): number {
    const { charCodes, charCodesStart } = this;
    let index = start;
    while (isSpace(charCodes[index - charCodesStart]!)) index++;
    return index;
  }

  moveTo(index: number): void {
    this.position = this.findNonSpace(index);
  }

  consume(charCode: number): boolean {
    if (this.peek() !== charCode) return false;
    this.moveTo(this.position + 1);
    return true;
  }

  expect(charCode: number): boolean {
    return this.consume(charCode) || this.fail(`expected "${String.fromCharCode(charCode)}"`);
  }

  /** Returns the end of the identifier at `start`, or `start` if there is none. */
  findIdentifierEnd(start = this.position): number {
    if (!isIdentifierStart(this.getCharCode(start))) return start;
    let index = start + 1;
    while (isSymbolPart(this.getCharCode(index))) index++;
    return index;
  }

  /** Returns the next token if it is an identifier, and otherwise "". */
  peekIdentifier(): string {
    return this.text.slice(this.position, this.findIdentifierEnd());
  }

  consumeIdentifier(): string {
    const identifier = this.peekIdentifier();
    this.moveTo(this.position + identifier.length);
    return identifier;
  }

  startsWith(prefix: string, start = this.position): boolean {
    for (let index = 0; index < prefix.length; index++)
      if (this.getCharCode(start + index) !== prefix.charCodeAt(index)) return false;
    return true;
  }

  matchesKeyword(keyword: string, start = this.position): boolean {
    return this.startsWith(keyword, start) && !isSymbolPart(this.getCharCode(start + keyword.length));
  }

  consumeKeyword(keyword: string): boolean {
    if (!this.matchesKeyword(keyword)) return false;
    this.moveTo(this.position + keyword.length);
    return true;
  }

  /** Consumes both `keyword` and the delimiter after it, as in `hwreg(`, or neither. */
  consumeKeywordWith(keyword: string, delimiter: number): boolean {
    if (!this.matchesKeyword(keyword)) return false;
    const delimiterIndex = this.findNonSpace(this.position + keyword.length);
    if (this.getCharCode(delimiterIndex) !== delimiter) return false;
    this.moveTo(delimiterIndex + 1);
    return true;
  }

  /** Consumes the next identifier if it is a key of `values`, and returns its value. */
  consumeNamedValue(values: NamedValues): number | undefined {
    const end = this.findIdentifierEnd();
    const value = end > this.position ? values.get(this.text.slice(this.position, end)) : undefined;
    if (value !== undefined) this.moveTo(end);
    return value;
  }

  /** Parses an expression into `value`. Only expressions other than a plain integer reach the evaluator. */
  parseExpression(primaryOnly = false): boolean {
    if (this.#parsePlainInteger(primaryOnly)) return true;
    const firstCode = this.peek();
    if (firstCode === END || firstCode === COMMA || firstCode === COLON) return this.fail("expected an expression");
    const { end, value, unresolved } = this.evaluate(this.text, this.position, this.end, primaryOnly, this);
    this.value = value === undefined ? NaN : Number(value);
    this.exactValue = typeof value === "bigint" ? value : undefined;
    this.unresolved = unresolved;
    this.moveTo(Math.min(end, this.end));
    return true;
  }

  /** Parses a constant expression from `min` to `max` into `value`. `description` names it in error messages. */
  parseInteger(description: string, min: number, max: number): boolean {
    const start = this.position;
    if (!this.parseExpression()) return false;
    if (this.value >= min && this.value <= max) return true;
    if (Number.isNaN(this.value)) return this.fail(`${description} must be a constant expression`, start);
    return this.fail(`${description} is ${this.exactValue ?? this.value}, but must be from ${min} to ${max}`, start);
  }

  /** Parses one of the names of `choices`, or an integer from 0 to `max`, into `value`. */
  parseChoice(description: string, choices: NamedValues, max: number): boolean {
    const namedValue = this.consumeNamedValue(choices);
    if (namedValue !== undefined) this.value = namedValue;
    else if (this.peekIdentifier()) return this.fail(`${description} must be one of ${[...choices.keys()].join(", ")}`);
    return namedValue !== undefined || this.parseInteger(description, 0, max);
  }

  /** Parses a float literal with an optional minus sign into `value`. Consumes nothing if there is none. */
  parseFloat(): boolean {
    const isNegative = this.peek() === MINUS;
    const start = isNegative ? this.findNonSpace(this.position + 1) : this.position;
    const literal = this.#startsFloat(start) && parseFloatLiteral(this.text, start, this.end);
    if (!literal) return false;
    this.value = isNegative ? -literal.value : literal.value;
    this.moveTo(literal.end);
    return true;
  }

  /** Distinguishes a float from an integer: its leading digits are followed by a point or an exponent. */
  #startsFloat(start: number): boolean {
    const firstCode = this.getCharCode(start);
    if (!isDigit(firstCode)) return firstCode === DOT;
    const isHexadecimal = firstCode === ZERO && toLowerCaseCode(this.getCharCode(start + 1)) === LOWER_X;
    // Any other leading zero starts an octal or binary integer, unless a point follows it.
    if (firstCode === ZERO && !isHexadecimal) return this.getCharCode(start + 1) === DOT;
    let index = isHexadecimal ? start + 2 : start;
    while (getDigitValue(this.getCharCode(index)) < (isHexadecimal ? 16 : 10)) index++;
    const nextCode = this.getCharCode(index);
    return nextCode === DOT || toLowerCaseCode(nextCode) === (isHexadecimal ? LOWER_P : LOWER_E);
  }

  #parsePlainInteger(primaryOnly: boolean): boolean {
    const isNegative = this.peek() === MINUS;
    const start = isNegative ? this.position + 1 : this.position;
    if (!isDigit(this.getCharCode(start))) return false;
    // Most integers are register indexes of one or two decimal digits, which need no general literal parsing.
    let value = this.getCharCode(start) - ZERO;
    let end = start + 1;
    if (value > 0 && isDigit(this.getCharCode(end))) value = 10 * value + this.getCharCode(end++) - ZERO;
    if (isSymbolPart(this.getCharCode(end))) {
      const literal = parseIntegerLiteral(this.text, start, this.end);
      if (typeof literal.value !== "number" || !Number.isFinite(literal.value)) return false;
      ({ value, end } = literal as { value: number; end: number });
      if (isSymbolPart(this.getCharCode(end))) return false;
    }
    const nextIndex = this.findNonSpace(end);
    if (!primaryOnly && isOperator(this.getCharCode(nextIndex))) return false;
    this.value = isNegative ? 0 - value : value;
    this.exactValue = undefined;
    this.position = nextIndex;
    return true;
  }
}
