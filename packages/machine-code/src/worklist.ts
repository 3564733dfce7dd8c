/** A set of integers from 0 to `capacity - 1` that yields its minimum first. It is a binary heap. */
export class Worklist {
  readonly #heap: number[] = [];
  /** A plain array, since allocating a typed one costs more than solving a small graph. */
  readonly #isMember: (number | undefined)[] = [];

  constructor(capacity: number) {
    this.#isMember.length = capacity;
  }

  get isEmpty(): boolean {
    return this.#heap.length === 0;
  }

  add(value: number): void {
    if (this.#isMember[value]) return;
    this.#isMember[value] = 1;
    const heap = this.#heap;
    let index = heap.push(value) - 1;
    for (; index > 0 && heap[(index - 1) >> 1]! > value; index = (index - 1) >> 1)
      heap[index] = heap[(index - 1) >> 1]!;
    heap[index] = value;
  }

  /** The worklist must not be empty. */
  removeMinimum(): number {
    const heap = this.#heap;
    const minimum = heap[0]!;
    const last = heap.pop()!;
    this.#isMember[minimum] = 0;
    if (heap.length === 0) return minimum;
    let index = 0;
    for (let child = 1; child < heap.length; child = 2 * index + 1) {
      if (child + 1 < heap.length && heap[child + 1]! < heap[child]!) child++;
      if (heap[child]! > last) break;
      heap[index] = heap[child]!;
      index = child;
    }
    heap[index] = last;
    return minimum;
  }
}
