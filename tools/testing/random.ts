/** A seeded generator, so that a failing random test can be run again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = seed >>> 0;
  }

  /** Returns the next value of a Weyl sequence, mixed by an integer hash. */
  nextUint32(): number {
    this.#state = (this.#state + 0x9e3779b9) >>> 0;
    let mixed = Math.imul(this.#state ^ (this.#state >>> 16), 0x21f0aaad);
    mixed = Math.imul(mixed ^ (mixed >>> 15), 0x735a2d97);
    return (mixed ^ (mixed >>> 15)) >>> 0;
  }

  /** Returns an integer from `min` to `max`, inclusive. */
  nextInteger(min: number, max: number): number {
    return min + Math.floor((this.nextUint32() / 2 ** 32) * (max - min + 1));
  }

  nextBoolean(probability: number): boolean {
    return this.nextUint32() / 2 ** 32 < probability;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.nextInteger(0, items.length - 1)]!;
  }

  pickSubset<Item>(items: readonly Item[], probability = 0.5): Item[] {
    return items.filter(() => this.nextBoolean(probability));
  }

  generateList<Item>(min: number, max: number, createItem: (index: number) => Item): Item[] {
    return Array.from({ length: this.nextInteger(min, max) }, (_, index) => createItem(index));
  }

  nextBytes(length: number): Uint8Array {
    return Uint8Array.from({ length }, () => this.nextUint32());
  }
}

/** `HSACO_SEED` selects other random inputs, and `HSACO_SCALE` multiplies their count. */
export const TEST_SEED = Number(process.env["HSACO_SEED"] ?? 1);
export const TEST_SCALE = Number(process.env["HSACO_SCALE"] ?? 1);
