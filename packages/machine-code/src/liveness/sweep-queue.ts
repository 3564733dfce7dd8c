/** A set of integers from 0 to `capacity - 1`, which yields them in repeated sweeps in one direction. */
export class SweepQueue {
  readonly #isMember: Uint8Array;
  readonly #isAscending: boolean;
  #size = 0;
  #position: number;

  constructor(capacity: number, direction: "ascending" | "descending") {
    this.#isMember = new Uint8Array(capacity);
    this.#isAscending = direction === "ascending";
    this.#position = this.#isAscending ? -1 : capacity;
  }

  add(value: number): void {
    this.#size += 1 - this.#isMember[value]!;
    this.#isMember[value] = 1;
  }

  addAll(): void {
    this.#size = this.#isMember.fill(1).length;
  }

  /** Removes the next member. Returns -1 if there is none. */
  removeNext(): number {
    if (this.#size === 0) return -1;
    const isMember = this.#isMember;
    let position = this.#position + (this.#isAscending ? 1 : -1);
    if (position < 0 || position >= isMember.length || !isMember[position]) {
      position = this.#isAscending ? isMember.indexOf(1, position) : isMember.lastIndexOf(1, position);
      if (position < 0) position = this.#isAscending ? isMember.indexOf(1) : isMember.lastIndexOf(1);
    }
    isMember[position] = 0;
    this.#size--;
    return (this.#position = position);
  }
}
