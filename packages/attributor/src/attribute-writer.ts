import type { Attributes } from "@hsaco/core";

/** Adds attributes to immutable maps. Functions that share a map and gain the same attributes share the result. */
export class AttributeWriter {
  readonly #results = new Map<Attributes, Map<string | number, Attributes>>();

  /**
   * Returns `attributes` with more entries. Two calls must have the same `key` exactly if `getEntries` has the same
   * result.
   */
  addAttributes(
    attributes: Attributes,
    key: string | number,
    getEntries: () => readonly (readonly [string, string])[],
  ): Attributes {
    return this.#results
      .getOrInsertComputed(attributes, () => new Map())
      .getOrInsertComputed(key, () => new Map([...attributes, ...getEntries()]));
  }

  setAttribute(attributes: Attributes, name: string, value = ""): Attributes {
    return attributes.get(name) === value
      ? attributes
      : this.addAttributes(attributes, `${name}=${value}`, () => [[name, value]]);
  }
}
