import { countSetBits, getField, MAX_WORD_COUNT, setBit, setField } from "../forms/bits.ts";
import type { Form } from "../forms/form.ts";
import { BitPattern } from "./bit-pattern.ts";
import { PlanBuilder, type PlanResources } from "./plan-builder.ts";
import type { Plan } from "./plan.ts";

const MAX_BIT_COUNT = 32 * MAX_WORD_COUNT;

/** Bounds the memory that the plans of one form take, whatever the code. */
const MAX_PLAN_COUNT = 2048;

/** Matches instructions against the fixed bits of one form, and caches their plans. */
export class FormMatcher extends BitPattern {
  readonly form: Form;
  readonly #fixedMask: Uint32Array;
  readonly #fixedValues: Uint32Array;
  #reservedPatterns: readonly BitPattern[] | undefined;
  readonly #resources: PlanResources;
  /** The bits of the first three words that are not operand fields. They are hashed to find a plan. */
  readonly #firstKeyMask: number;
  readonly #secondKeyMask: number;
  readonly #thirdKeyMask: number;
  readonly #plansByHash = new Map<number, Plan>();
  #lastPlan: Plan | undefined;

  constructor(form: Form, resources: PlanResources) {
    const { dualIssue, selectorBit, variableMask, operandMask } = form;
    // The fixed bits of a VOPD pair depend on its second instruction, so its plan checks them.
    const fixedMask = variableMask.map((mask) => (dualIssue ? 0 : ~mask));
    const fixedValues = form.baseWords.slice();
    if (selectorBit) {
      setBit(fixedMask, selectorBit.bit);
      setBit(fixedValues, selectorBit.bit, selectorBit.value);
    }
    super(fixedMask, fixedValues);
    this.form = form;
    this.#fixedMask = fixedMask;
    this.#fixedValues = fixedValues;
    this.#resources = resources;
    const getKeyMask = (index: number): number =>
      index < operandMask.length ? ~(operandMask[index]! | (dualIssue?.operandMask[index] ?? 0)) : 0;
    this.#firstKeyMask = getKeyMask(0);
    this.#secondKeyMask = getKeyMask(1);
    this.#thirdKeyMask = getKeyMask(2);
  }

  /** Of two forms that match, the one with the lower rank is the correct decoding. */
  get rank(): number {
    const { form } = this;
    // A form with whole registers would read the bit that selects a high half as part of the register index.
    if (form.isTrue16) return -1;
    return form.variableMask.reduce((count, mask) => count + countSetBits(mask), 0);
  }

  /**
   * If the encoding's `formSelector` is an operand of this form, reserves the values that `alternatives` fix it to. For
   * example, the value of `saddr` that means `off` is also the operand code of `null`.
   */
  reserveSelectorValues(alternatives: readonly FormMatcher[]): void {
    const { formSelector } = this.form.encoding;
    if (!formSelector || getField(this.#fixedMask, formSelector) !== 0) return;
    const selectorMask = new Uint32Array(this.wordCount);
    setField(selectorMask, formSelector, -1);
    this.#reservedPatterns = alternatives
      .filter((other) => getField(other.#fixedMask, formSelector) !== 0)
      .map((other) => new BitPattern(selectorMask, other.#fixedValues));
  }

  /** Tests whether the instruction in `window` has a value that `reserveSelectorValues` has reserved. */
  hasReservedSelector(window: Int32Array): boolean {
    const patterns = this.#reservedPatterns;
    if (patterns === undefined) return false;
    for (let index = 0; index < patterns.length; index++) if (patterns[index]!.matches(window)) return true;
    return false;
  }

  /** Returns the plan of the instruction in `window`, or `undefined` if that is a reserved encoding of the form. */
  findPlan(window: Int32Array): Plan | undefined {
    const lastPlan = this.#lastPlan;
    if (lastPlan?.matches(window)) return lastPlan;
    const hash =
      (window[0]! & this.#firstKeyMask) ^
      Math.imul(window[1]! & this.#secondKeyMask, 0x9e3779b1) ^
      Math.imul(window[2]! & this.#thirdKeyMask, 0x85ebca6b);
    const cachedPlan = this.#plansByHash.get(hash);
    return (this.#lastPlan = cachedPlan?.matches(window) ? cachedPlan : this.#createPlan(window, hash));
  }

  /** Tests whether `words` has the form's value in each of the encoding's opcode extension fields. */
  matchesOpcodeExtensions(words: Uint32Array): boolean {
    const { encoding, baseWords } = this.form;
    return encoding.opcodeExtensions?.every((field) => getField(words, field) === getField(baseWords, field)) ?? true;
  }

  /**
   * Returns a weighted count of the form's fixed bits that `words` contradicts. The encoding's `formSelector` outweighs
   * a bit that one of `alternatives` fixes to the opposite value, and such a bit outweighs all unused bits.
   */
  computeDistance(words: Uint32Array, alternatives: readonly FormMatcher[]): number {
    const differences = this.#fixedValues.map((value, index) => (words[index]! ^ value) & this.#fixedMask[index]!);
    const { formSelector } = this.form.encoding;
    let distance = formSelector && getField(differences, formSelector) !== 0 ? MAX_BIT_COUNT ** 2 : 0;
    for (const [index, fixedValue] of this.#fixedValues.entries()) {
      let opposedMask = 0;
      for (const other of alternatives)
        opposedMask |= (other.#fixedValues[index]! ^ fixedValue) & other.#fixedMask[index]!;
      distance += MAX_BIT_COUNT * countSetBits(differences[index]! & opposedMask) + countSetBits(differences[index]!);
    }
    return distance;
  }

  #createPlan(window: Int32Array, hash: number): Plan | undefined {
    const words = new Uint32Array(MAX_WORD_COUNT);
    for (let index = 0; index < MAX_WORD_COUNT; index++) words[index] = window[index]!;
    const plan = new PlanBuilder(this.#resources, words).build(this.form);
    if (this.#plansByHash.size >= MAX_PLAN_COUNT) this.#plansByHash.clear();
    if (plan) this.#plansByHash.set(hash, plan);
    return plan;
  }
}
