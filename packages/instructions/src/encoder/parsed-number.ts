import { encodeFloat, FLOAT64 } from "@hsaco/core";
import { splitWords } from "../forms/constant-types.ts";
import { CLOSE_PARENTHESIS, OPEN_PARENTHESIS } from "../lexical/index.ts";
import type { Scanner } from "./scanner.ts";

/** A constant operand as it is written, before an operand's type converts it. */
export class ParsedNumber {
  /** The index of the constant in the text. */
  start = 0;
  isFloat = false;
  /** Rounded beyond 2^53, and NaN if the value is not known yet. */
  value = NaN;
  /** The words of an integer's 64-bit two's complement, as signed values. */
  lowWord = 0;
  highWord = 0;
  /** 1 inside `lit()`, 2 inside `lit64()`, otherwise 0. */
  forcedWordCount = 0;

  parse(scanner: Scanner, primaryOnly: boolean): boolean {
    this.start = scanner.position;
    if (!scanner.startsWith("lit")) this.forcedWordCount = 0;
    else if (scanner.consumeKeywordWith("lit", OPEN_PARENTHESIS)) this.forcedWordCount = 1;
    else this.forcedWordCount = scanner.consumeKeywordWith("lit64", OPEN_PARENTHESIS) ? 2 : 0;
    this.isFloat = scanner.parseFloat();
    if (!this.isFloat && !scanner.parseExpression(primaryOnly)) return false;
    const { value, exactValue } = scanner;
    this.value = value;
    if (this.isFloat || exactValue === undefined) {
      this.lowWord = value | 0;
      this.highWord = Math.floor(value / 2 ** 32) | 0;
    } else [this.lowWord, this.highWord] = splitWords(exactValue);
    if (this.forcedWordCount === 0) return true;
    // LLVM parses `lit()` between the bars of `|x|`, but ignores it.
    if (primaryOnly) this.forcedWordCount = 0;
    return scanner.expect(CLOSE_PARENTHESIS);
  }

  /** Returns the words of the 64-bit integer or float, as signed values. */
  getWords(): [lowWord: number, highWord: number] {
    return this.isFloat ? splitWords(encodeFloat(this.value, FLOAT64)) : [this.lowWord, this.highWord];
  }

  /** Tests whether the value is a signed or an unsigned integer of `bitWidth` bits. */
  fitsBitWidth(bitWidth: number): boolean {
    return bitWidth === 16
      ? this.value >= -0x8000 && this.value <= 0xffff
      : this.value >= -0x80000000 && this.value <= 0xffffffff;
  }
}
