import { type SourceRuleName, WORD_SIZE } from "@hsaco/core";
import { MAX_WORD_COUNT } from "../forms/bits.ts";
import { MAX_SLOT_COUNT, type ConstraintContext, type Form } from "../forms/form.ts";
import { ParsedNumber } from "./parsed-number.ts";
import { Scanner } from "./scanner.ts";
import type { Encoded, EncoderDiagnostic, Fixup } from "./types.ts";

export const CONSTANT_BUS_FULL_MESSAGE =
  "this operand exceeds the constant bus limit, since the instruction already reads another scalar value";

const SECOND_LITERAL_MESSAGE = "an instruction can hold only one literal";
const NO_DIAGNOSTICS: readonly EncoderDiagnostic[] = Object.freeze([]);

/** The state of the instruction that is being encoded: the scanner, the words so far, and the parsed operands. */
export class Statement extends Scanner implements Encoded<unknown>, ConstraintContext {
  readonly words = new Uint32Array(MAX_WORD_COUNT);
  /** Excludes the literal until the statement is complete. */
  wordCount = 0;
  fixup: Fixup<unknown> | undefined = undefined;
  diagnostics = NO_DIAGNOSTICS;

  acceptsSharedDualSources = false;

  /** The index of the mnemonic in the text. */
  start = 0;

  /** The result of the last `parseRegister`. */
  registerCode = 0;
  registerWidth = 0;
  registerClass = 0;
  registerHalf = 0;

  /** The last constant that an operand parsed. */
  readonly number = new ParsedNumber();

  /** By `ValueOperand.slot`: the operand's code, width in registers, register half and index in the text. */
  readonly codes = new Int32Array(MAX_SLOT_COUNT);
  readonly widths = new Int32Array(MAX_SLOT_COUNT);
  readonly halves = new Int32Array(MAX_SLOT_COUNT);
  readonly textOffsets = new Int32Array(MAX_SLOT_COUNT);

  literalWordCount = 0;
  literalLowWord = 0;
  literalHighWord = 0;

  /**
   * The index of an operand that `neg` or `abs` turned into a literal in excess of the constant bus limit, or -1. If the
   * form matches otherwise, LLVM rejects the statement without trying a longer form.
   */
  busOverflowOffset = -1;

  /** True if a buffer format was given before the scalar offset, in the legacy syntax. */
  hasLegacyFormat = false;
  /** The temporal hint as written, and its index in the text. */
  temporalHint = "";
  temporalHintOffset = 0;
  /** The width of each register tuple in an image address, and the index of the address in the text. */
  readonly imageAddressWidths: number[] = [];
  imageAddressOffset = 0;

  /** Discards the results of the previous form and starts encoding the text at `operandsStart` as `form`. */
  beginForm({ baseWords }: Form, operandsStart: number): void {
    const { words } = this;
    const wordCount = baseWords.length;
    for (let index = 0; index < MAX_WORD_COUNT; index++) words[index] = index < wordCount ? baseWords[index]! : 0;
    this.position = operandsStart;
    this.wordCount = wordCount;
    this.literalWordCount = 0;
    this.fixup = undefined;
    this.diagnostics = NO_DIAGNOSTICS;
    this.busOverflowOffset = -1;
    this.highestVgpr = this.highestAgpr = this.highestSgpr = -1;
  }

  warn(rule: SourceRuleName, message: string): void {
    this.diagnostics = [...this.diagnostics, { rule, message }];
  }

  reject(message: string, slot?: number): false {
    return this.rejectAtOffset(message, slot === undefined ? this.start : this.textOffsets[slot]!);
  }

  /** Fails a statement that parsed completely but violates a constraint. This takes priority over any mismatch. */
  rejectAtOffset(message: string, offset: number): false {
    return this.fail(message, offset, this.end + 1);
  }

  /** Sets the literal. All operands share one literal, so a second call must pass the same value. */
  setLiteral(wordCount: number, lowWord: number, highWord: number, textOffset: number): boolean {
    const isSameLiteral =
      !this.fixup &&
      this.literalWordCount === wordCount &&
      this.literalLowWord === (lowWord | 0) &&
      this.literalHighWord === (highWord | 0);
    if (this.literalWordCount > 0 && !isSameLiteral) return this.fail(SECOND_LITERAL_MESSAGE, textOffset);
    this.literalWordCount = wordCount;
    this.literalLowWord = lowWord | 0;
    this.literalHighWord = highWord | 0;
    return true;
  }

  /** Reserves the literal for the last expression, whose value is not known yet, and records a fixup. */
  setUnresolvedLiteral(wordCount: number, textOffset: number): boolean {
    if (this.literalWordCount > 0) return this.fail(SECOND_LITERAL_MESSAGE, textOffset);
    this.setLiteral(wordCount, 0, 0, textOffset);
    const kind = wordCount === 2 ? "literal64" : "literal32";
    this.fixup = { kind, byteOffset: WORD_SIZE * this.wordCount, expression: this.unresolved, textOffset };
    return true;
  }

  /** Appends the literal, if there is one, to `words`. */
  appendLiteral(): void {
    if (this.literalWordCount > 0) this.words[this.wordCount++] = this.literalLowWord;
    if (this.literalWordCount > 1) this.words[this.wordCount++] = this.literalHighWord;
  }
}
