// The reads and writes of a function's instructions, as operations on a bit set with two bits for each register.

import { Register, type RegisterId } from "@hsaco/instructions";

/** Without `write`, an effect is a read. */
export const Effect = Object.freeze({
  read: 0,
  /** The bits may receive a value. */
  write: 1,
  /** With `write`: no part of the old value remains in an active lane. */
  kill: 2,
  /** The effect also applies to inactive lanes. */
  allLanes: 4,
} as const);

export const EFFECT_BIT_COUNT = 3;

/** The bits that stand for the 16-bit halves of every register in a word. */
export const Halves = Object.freeze({ low: 0x5555_5555, high: ~0x5555_5555, both: -1 } as const);

const REGISTERS_PER_WORD = 16;

/** Assigns bits to the scalar registers, or to the VGPRs followed by the AGPRs. */
export class EffectList {
  /** By effect: the index of its word, above its `Effect` bits. An instruction's reads precede its writes. */
  readonly codes: number[] = [];
  readonly masks: number[] = [];
  /** By instruction, the index of its first effect, followed by the number of effects. */
  readonly starts: number[] = [0];
  readonly wordCount: number;
  /** The first word of the AGPRs. */
  readonly agprWord: number;
  hasAllLaneEffects = false;
  readonly #firstRegister: RegisterId;
  readonly #count: number;
  readonly #agprCount: number;

  constructor(firstRegister: RegisterId, count: number, agprCount = 0) {
    this.#firstRegister = firstRegister;
    this.#count = count;
    this.#agprCount = agprCount;
    this.agprWord = Math.ceil(count / REGISTERS_PER_WORD);
    this.wordCount = this.agprWord + Math.ceil(agprCount / REGISTERS_PER_WORD);
  }

  /** Adds an effect to the current instruction. It ignores the registers that have no bits. */
  addEffect(effect: number, firstRegister: RegisterId, count: number, halves: number): void {
    const isAgpr = firstRegister >= Register.agpr0;
    const firstWord = isAgpr ? this.agprWord : 0;
    let start = firstRegister - (isAgpr ? Register.agpr0 : this.#firstRegister);
    const end = Math.min(start + count, isAgpr ? this.#agprCount : this.#count);
    if (effect & Effect.allLanes) this.hasAllLaneEffects = true;
    while (start < end) {
      const length = Math.min(end - start, REGISTERS_PER_WORD - (start & 15));
      this.codes.push(((firstWord + (start >> 4)) << EFFECT_BIT_COUNT) | effect);
      this.masks.push(((-1 >>> (32 - 2 * length)) << (start << 1)) & halves);
      start += length;
    }
  }

  endInstruction(): void {
    this.starts.push(this.codes.length);
  }

  /** Returns the bit set of those of `registers` that have bits. */
  createSet(registers: Iterable<RegisterId>): Int32Array {
    const set = new Int32Array(this.wordCount);
    for (const register of registers) {
      const isAgpr = register >= Register.agpr0;
      const index = register - (isAgpr ? Register.agpr0 : this.#firstRegister);
      if (index >= 0 && index < (isAgpr ? this.#agprCount : this.#count))
        set[(isAgpr ? this.agprWord : 0) + (index >> 4)]! |= 3 << (index << 1);
    }
    return set;
  }

  /** Returns the bit set of all registers. */
  createFullSet(): Int32Array {
    return new Int32Array(this.wordCount).map((_, word) => {
      const isAgpr = word >= this.agprWord;
      const length = isAgpr ? this.#agprCount - ((word - this.agprWord) << 4) : this.#count - (word << 4);
      return -1 >>> (32 - 2 * Math.min(length, REGISTERS_PER_WORD));
    });
  }

  /** Appends the registers that have a bit in `bits`, which is word `word` of a set, to `registers`. */
  appendRegisters(registers: RegisterId[], word: number, bits: number): void {
    const first =
      word < this.agprWord ? this.#firstRegister + (word << 4) : Register.agpr0 + ((word - this.agprWord) << 4);
    for (
      let remainingBits = (bits | (bits >>> 1)) & Halves.low;
      remainingBits !== 0;
      remainingBits &= remainingBits - 1
    )
      registers.push(first + ((31 - Math.clz32(remainingBits & -remainingBits)) >> 1));
  }
}

/** Returns the number of registers that have a bit in `bits`. */
export function countRegisters(bits: number): number {
  const pairs = (bits | (bits >>> 1)) & Halves.low;
  const nibbles = (pairs & 0x3333_3333) + ((pairs >>> 2) & 0x3333_3333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f_0f0f, 0x0101_0101) >>> 24;
}
