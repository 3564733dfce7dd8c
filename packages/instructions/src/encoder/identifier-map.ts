import { isSymbolPart } from "../lexical/index.ts";
import type { Scanner } from "./scanner.ts";

interface Entry<Value> {
  readonly charCodes: readonly number[];
  readonly value: Value;
  /** The next entry with the same hash. */
  readonly next: Entry<Value> | undefined;
}

const updateHash = (hash: number, charCode: number): number => (Math.imul(hash, 31) + charCode) | 0;

/** Maps identifiers to values. It looks up a scanner's next token by its hash, which saves creating a string for it. */
export class IdentifierMap<Value> {
  readonly #entriesByHash = new Map<number, Entry<Value>>();

  constructor(entries: Iterable<readonly [string, Value]> = []) {
    for (const [identifier, value] of entries) this.add(identifier, value);
  }

  add(identifier: string, value: Value): void {
    const charCodes = Array.from(identifier, (character) => character.charCodeAt(0));
    const hash = charCodes.reduce(updateHash, 0);
    this.#entriesByHash.set(hash, { charCodes, value, next: this.#entriesByHash.get(hash) });
  }

  /** Consumes the scanner's next token if it is one of the identifiers, and returns its value. */
  consume(scanner: Scanner): Value | undefined {
    const { charCodes: input, charCodesStart } = scanner;
    const start = scanner.position - charCodesStart;
    let hash = 0;
    let end = start;
    for (let charCode; isSymbolPart((charCode = input[end]!)); end++) hash = updateHash(hash, charCode);
    for (let entry = this.#entriesByHash.get(hash); entry !== undefined; entry = entry.next) {
      const { charCodes, value } = entry;
      if (charCodes.length !== end - start) continue;
      let index = 0;
      while (index < charCodes.length && charCodes[index] === input[start + index]) index++;
      if (index < charCodes.length) continue;
      scanner.moveTo(charCodesStart + end);
      return value;
    }
    return undefined;
  }
}
