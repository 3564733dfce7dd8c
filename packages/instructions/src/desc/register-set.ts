import { formatRegisters, type RegisterId, validateRegisterId } from "./registers.ts";

/** An immutable set of 32-bit registers. Iteration is in ascending order of ID. */
export class RegisterSet implements Iterable<RegisterId> {
  /** Sorted and without duplicates. Sets of implicit operands have few members, so a list is faster than a bit vector. */
  readonly #registers: readonly RegisterId[];

  constructor(registers: Iterable<RegisterId>) {
    this.#registers = [...new Set(registers)].sort((left, right) => left - right);
    for (const register of this.#registers) validateRegisterId(register);
  }

  get size(): number {
    return this.#registers.length;
  }

  has(register: RegisterId): boolean {
    return this.#registers.includes(register);
  }

  /** True if any of the `count` registers from `firstRegister` on is a member. */
  overlaps(firstRegister: RegisterId, count: number): boolean {
    return this.#registers.some((register) => register >= firstRegister && register < firstRegister + count);
  }

  union(other: RegisterSet): RegisterSet {
    return new RegisterSet([...this, ...other]);
  }

  [Symbol.iterator](): IteratorObject<RegisterId> {
    return this.#registers.values();
  }

  /** The members' names, such as `vcc_lo vcc_hi scc`. */
  toString(): string {
    return this.#registers.map((register) => formatRegisters(register)).join(" ");
  }
}
