import type { InstructionDecoder } from "../desc/index.ts";
import { MAX_WORD_COUNT } from "../forms/bits.ts";
import type { EncodingIndex } from "./encoding-index.ts";
import type { FormMatcher } from "./form-matcher.ts";
import { computeEncodedLength } from "./instruction-length.ts";
import { Instruction, SharedSourceInstruction, True16Instruction, type PrintableInstruction } from "./instruction.ts";
import type { DecodedOperand } from "./operand.ts";
import type { Plan } from "./plan.ts";

/** Decodes instructions from their bits alone. Operands and modifiers are frozen and shared between instructions. */
export class Decoder implements InstructionDecoder {
  readonly #encodingIndex: EncodingIndex;
  readonly #acceptsTrue16: boolean;
  readonly #instructionClass: typeof Instruction;
  /** The words that are being decoded, padded with zeros. The two arrays share their memory. */
  readonly #window = new Int32Array(MAX_WORD_COUNT + 2);
  readonly #unsignedWindow = new Uint32Array(this.#window.buffer);

  constructor(encodingIndex: EncodingIndex, acceptsTrue16: boolean, acceptsSharedDualSources = false) {
    this.#encodingIndex = encodingIndex;
    this.#acceptsTrue16 = acceptsTrue16;
    this.#instructionClass = acceptsSharedDualSources ? SharedSourceInstruction : Instruction;
  }

  /**
   * Decodes the instruction at `words[index]`, whether or not its text is exact. Returns `undefined` if the opcode is
   * unknown, an operand field has a reserved value, or the instruction does not end by `end`.
   */
  decode(words: Uint32Array, index: number, end = words.length): PrintableInstruction | undefined {
    const availableCount = this.#loadWindow(words, index, end);
    const plan = this.#findPlan(availableCount, true);
    if (plan === undefined) return undefined;
    if (plan.form.isTrue16 && !this.#acceptsTrue16) return this.#decodeWithoutTrue16(plan, availableCount);
    return this.#decodeOperands(plan, availableCount, this.#instructionClass);
  }

  /**
   * Returns the length in words of the instruction at `words[index]`. If `decode` fails, the length follows from the
   * encoding's identifying bits. Returns 1 if no encoding matches, or if the instruction does not end by `end`.
   */
  getWordCount(words: Uint32Array, index: number, end = words.length): number {
    const instruction = this.decode(words, index, end);
    if (instruction) return instruction.wordCount;
    const window = this.#window;
    // A prefixed encoding overlaps a shorter one, and cannot be recognized without a known opcode.
    const matcher = this.#encodingIndex
      .getEncodings(window[0]!)
      .find((other) => other.matches(window[0]!, window[1]!) && !other.encoding.isPrefixed);
    const wordCount = matcher ? computeEncodedLength(matcher.encoding, this.#unsignedWindow, matcher.catalog) : 1;
    return index + wordCount <= Math.min(end, words.length) ? wordCount : 1;
  }

  /** Tests whether the words at `index` may be a prefix, so that the words after them can change their decoding. */
  mayStartPrefixedEncoding(words: Uint32Array, index: number): boolean {
    const [firstWord, secondWord] = [words[index]! | 0, words[index + 1]! | 0];
    return this.#encodingIndex
      .getEncodings(firstWord)
      .some((matcher) => matcher.encoding.isPrefixed && matcher.matches(firstWord, secondWord));
  }

  /** Copies the instruction into `#window`, and returns the number of words that may belong to it. */
  #loadWindow(words: Uint32Array, index: number, end: number): number {
    const window = this.#window;
    const availableCount = index >>> 0 === index ? Math.min(end, words.length) - index : 0;
    for (let offset = 0; offset < MAX_WORD_COUNT; offset++)
      window[offset] = offset < availableCount ? words[index + offset]! : 0;
    return availableCount;
  }

  #findPlan(availableCount: number, includesTrue16: boolean): Plan | undefined {
    const window = this.#window;
    const encodings = this.#encodingIndex.getEncodings(window[0]!);
    for (let encodingIndex = 0; encodingIndex < encodings.length; encodingIndex++) {
      const encoding = encodings[encodingIndex]!;
      if (!encoding.matches(window[0]!, window[1]!) || encoding.wordCount > availableCount) continue;
      const forms = encoding.getForms(window);
      let matcher: FormMatcher | undefined;
      for (let formIndex = 0; formIndex < forms.length && matcher === undefined; formIndex++) {
        const candidate = forms[formIndex]!;
        if (candidate.matches(window) && this.#isEligible(candidate, includesTrue16)) matcher = candidate;
      }
      if (forms.length > 0) matcher ??= this.#findNearestForm(forms, includesTrue16);
      if (matcher !== undefined) return matcher.findPlan(window);
    }
    return undefined;
  }

  #isEligible(matcher: FormMatcher, includesTrue16: boolean): boolean {
    return (includesTrue16 || !matcher.form.isTrue16) && !matcher.hasReservedSelector(this.#window);
  }

  /** Selects the form of words that match none exactly. Other assemblers give unused bits other values than LLVM 22 does. */
  #findNearestForm(forms: readonly FormMatcher[], includesTrue16: boolean): FormMatcher | undefined {
    const words = this.#unsignedWindow;
    let nearestMatcher: FormMatcher | undefined;
    let minDistance = Infinity;
    for (const matcher of forms) {
      if (!matcher.matchesOpcodeExtensions(words) || !this.#isEligible(matcher, includesTrue16)) continue;
      const distance = matcher.computeDistance(words, forms);
      if (distance < minDistance) [nearestMatcher, minDistance] = [matcher, distance];
    }
    return nearestMatcher;
  }

  #decodeOperands(plan: Plan, availableCount: number, InstructionClass: typeof Instruction): Instruction | undefined {
    const window = this.#window;
    const { fields, wordCount } = plan;
    // oxlint-disable-next-line unicorn/no-new-array -- Appending would allocate spare capacity for each instruction.
    const operands = new Array<DecodedOperand>(fields.length);
    let literalWordCount = 0;
    for (let index = 0; index < fields.length; index++) {
      const field = fields[index]!;
      const fieldValue = (window[field.wordIndex]! >> field.shift) & field.mask;
      let operand = field.cache[fieldValue];
      if (operand === undefined) {
        operand = field.decoder.decodeOperand(fieldValue, window[wordCount]!, window[wordCount + 1]!);
        if (operand === undefined) return undefined;
        literalWordCount = Math.max(literalWordCount, operand.literalWordCount);
      }
      operands[index] = operand;
    }
    if (wordCount + literalWordCount > availableCount) return undefined;
    const { literalOffsetScale } = plan;
    const memoryOffset = literalOffsetScale === 0 ? plan.memoryOffset : literalOffsetScale * (window[wordCount]! >>> 0);
    return new InstructionClass(plan, operands, wordCount + literalWordCount, memoryOffset);
  }

  /** The operands are register halves, but the text uses whole registers if those can express the bits, as in LLVM. */
  #decodeWithoutTrue16(plan: Plan, availableCount: number): Instruction | undefined {
    const wholeRegisterPlan = this.#findPlan(availableCount, false);
    const printed = wholeRegisterPlan && this.#decodeOperands(wholeRegisterPlan, availableCount, Instruction);
    // A form with whole registers and no `op_sel` treats the bits that select high halves as unused.
    const omitsHalves = Boolean(plan.modifiers["op_sel"]) && printed?.modifiers["op_sel"] !== plan.modifiers["op_sel"];
    if (!printed?.isValid || omitsHalves) {
      const InstructionClass = plan.form.catalog.hasDefaultModeAlias(plan.form) ? Instruction : True16Instruction;
      return this.#decodeOperands(plan, availableCount, InstructionClass);
    }
    const instruction = this.#decodeOperands(plan, availableCount, Instruction) ?? printed;
    Instruction.printAs(instruction, printed);
    return instruction;
  }
}
