import type { ComparedKernel, ComparedObject } from "./compared-object.ts";

const DETAIL_KEYS = ["args", "descriptor", "registers"] as const;

/**
 * Makes kernels with equal names, arguments, descriptors or initial registers share one value for each. These are most of a
 * report's size, and a library repeats them for every target and template instance.
 */
export class DetailInterner {
  readonly #names = new Map<unknown, unknown>();
  readonly #valuesByJson = new Map<string, object>();

  /** Replaces the details of the kernels of `object` in place, and returns `object`. */
  internDetails<Report extends ComparedObject>(object: Report): Report {
    // The kernels of one binary already share some objects, which need to be serialized only once.
    const internedValues = new Map<object, object>();
    const internValue = (value: object): object => this.#valuesByJson.getOrInsert(JSON.stringify(value), value);
    for (const kernel of object.kernels as readonly Partial<Record<keyof ComparedKernel, unknown>>[]) {
      kernel.name = this.#names.getOrInsert(kernel.name, kernel.name);
      for (const key of DETAIL_KEYS) {
        const value = kernel[key];
        if (value) kernel[key] = internedValues.getOrInsertComputed(value, internValue);
      }
    }
    return object;
  }
}
