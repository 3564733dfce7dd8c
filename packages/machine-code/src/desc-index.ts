import type { InstructionDesc } from "@hsaco/instructions";
import { listImplicitAccesses, type RegisterAccess } from "./register-access.ts";

/** Computes what an analysis needs to know about one description. */
export type DescMapper<Value, Context> = (desc: InstructionDesc, context: Context) => Value;

/** Numbers the descriptions of one decoder consecutively, so that arrays can hold data about them. */
export class DescIndex {
  readonly descs: InstructionDesc[] = [];
  readonly implicitAccesses: (readonly RegisterAccess[])[] = [];
  readonly #indices = new Map<InstructionDesc, number>();
  readonly #valuesByMapper = new WeakMap<object, unknown[]>();

  getIndex(desc: InstructionDesc): number {
    let index = this.#indices.get(desc);
    if (index !== undefined) return index;
    index = this.descs.push(desc) - 1;
    this.implicitAccesses.push(listImplicitAccesses(desc));
    this.#indices.set(desc, index);
    return index;
  }

  /** Returns the result of `mapper` for each description. It is called once for each, with the first `context`. */
  mapDescs<Value, Context>(mapper: DescMapper<Value, Context>, context: Context): readonly Value[] {
    const values = this.#valuesByMapper.getOrInsertComputed(mapper, () => []) as Value[];
    while (values.length < this.descs.length) values.push(mapper(this.descs[values.length]!, context));
    return values;
  }
}
