// Matches the `NAME=VALUE` flags of `run` with the arguments of a kernel.

import type { KernargValue } from "@hsaco/analysis";
import { fail, formatUnknownName, type PlacedArgument } from "@hsaco/core";
import { formatArgumentLabel, getExplicitArguments, isReadOnlyArgument, type LoadedKernel } from "@hsaco/emulator";
import type { ArrayValue } from "./elements.ts";
import { parseArgumentArray, parseScalarArgument } from "./values.ts";

export type Assignment = readonly [name: string, value: string];

export interface BoundBuffer extends ArrayValue {
  /** The argument's name, or else its index. */
  readonly name: string;
  readonly label: string;
  readonly isReadOnly: boolean;
}

/** The values of a kernel's explicit arguments. */
export class Bindings {
  readonly values: KernargValue[] = [];
  /** The buffers by argument index. */
  readonly buffers = new Map<number, BoundBuffer>();
  readonly #args: readonly PlacedArgument[];

  constructor(kernel: LoadedKernel, assignments: readonly Assignment[]) {
    this.#args = getExplicitArguments(kernel);
    const texts = new Map<number, string>();
    for (const [name, text] of assignments) {
      const index = this.#getIndex(name);
      if (texts.has(index)) fail(`${this.#getLabel(index)} has two values`);
      texts.set(index, text);
    }
    const missingNames = this.#args.flatMap((_, index) => (texts.has(index) ? [] : this.#getName(index)));
    if (missingNames.length > 0)
      fail(`the kernel needs ${missingNames.map((name) => `--arg ${name}=VALUE`).join(" ")}`);
    for (const [index, argument] of this.#args.entries())
      this.values.push(this.#bind(index, argument, texts.get(index)!));
  }

  /** Returns the buffer that a flag names. */
  getBuffer(name: string): BoundBuffer {
    const index = this.#getIndex(name);
    return this.buffers.get(index) ?? fail(`${this.#getLabel(index)} is not a buffer`);
  }

  #bind(index: number, argument: PlacedArgument, text: string): KernargValue {
    const label = this.#getLabel(index);
    if (argument.valueKind !== "global_buffer") return parseScalarArgument(text, argument, label);
    if (text.toLowerCase() === "null") return null;
    const array = parseArgumentArray(text, argument, label);
    this.buffers.set(index, { ...array, name: this.#getName(index), label, isReadOnly: isReadOnlyArgument(argument) });
    return array.bytes;
  }

  #getName(index: number): string {
    return this.#args[index]!.name || String(index);
  }

  #getLabel(index: number): string {
    return formatArgumentLabel(this.#args[index]!, index);
  }

  #getIndex(name: string): number {
    const names = this.#args.map((_, index) => this.#getName(index));
    if (names.indexOf(name) !== names.lastIndexOf(name))
      fail(`several arguments are called "${name}"; use their indices`);
    const index = names.includes(name) ? names.indexOf(name) : /^\d+$/.test(name) ? Number(name) : names.length;
    return index < names.length ? index : fail(formatUnknownName("argument", name, names));
  }
}
