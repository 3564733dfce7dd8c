/** Tests selected bits of an instruction's words against fixed values. */
export class BitPattern {
  readonly wordCount: number;
  // Most instructions have one or two words, so those are compared without a loop.
  readonly #firstMask: number;
  readonly #firstValue: number;
  readonly #secondMask: number;
  readonly #secondValue: number;
  readonly #masks: ArrayLike<number>;
  readonly #values: ArrayLike<number>;

  /** `masks` has one element for each word. */
  constructor(masks: ArrayLike<number>, values: ArrayLike<number>) {
    this.wordCount = masks.length;
    this.#firstMask = masks[0]! | 0;
    this.#firstValue = values[0]! | 0;
    this.#secondMask = masks.length > 1 ? masks[1]! | 0 : 0;
    this.#secondValue = masks.length > 1 ? values[1]! | 0 : 0;
    this.#masks = masks;
    this.#values = values;
  }

  /** Returns the bits of word `wordIndex` that the pattern tests. */
  getMask(wordIndex: number): number {
    return this.#masks[wordIndex]!;
  }

  /** `window` holds the words of an instruction, followed by zeros or by later code. */
  matches(window: Int32Array): boolean {
    let differences =
      ((window[0]! ^ this.#firstValue) & this.#firstMask) | ((window[1]! ^ this.#secondValue) & this.#secondMask);
    for (let index = 2; index < this.wordCount; index++)
      differences |= (window[index]! ^ this.#values[index]!) & this.#masks[index]!;
    return differences === 0;
  }
}
