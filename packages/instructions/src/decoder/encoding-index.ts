import { setField } from "../forms/bits.ts";
import type { Catalog } from "../forms/catalog.ts";
import { createFilledArray } from "../forms/collections.ts";
import type { Encoding } from "../forms/encoding.ts";
import { FormMatcher } from "./form-matcher.ts";
import { PlanResources } from "./plan-builder.ts";

/** The number of leading bits of the first word that index the table of encodings. */
const PREFIX_BIT_COUNT = 9;
const PREFIX_SHIFT = 32 - PREFIX_BIT_COUNT;

/** Recognizes the instructions of one encoding, and finds the forms of their opcodes. */
export class EncodingMatcher {
  readonly encoding: Encoding;
  readonly wordCount: number;
  readonly #firstMask: number;
  readonly #firstValue: number;
  readonly #secondMask: number;
  readonly #secondValue: number;
  readonly #opcodeWordIndex: number;
  readonly #opcodeShift: number;
  readonly #opcodeMask: number;
  readonly #formsByOpcode: (readonly FormMatcher[] | undefined)[];
  readonly catalog: Catalog;
  readonly #resources: PlanResources;

  /** `markerValue` restricts the encoding to one value of its `marker` field. */
  constructor(catalog: Catalog, resources: PlanResources, encoding: Encoding, markerValue?: number) {
    const { mask, value, secondMask = 0, secondValue = 0, fields } = encoding;
    const masks = Uint32Array.of(mask, secondMask);
    const values = Uint32Array.of(value, secondValue);
    if (markerValue !== undefined) {
      setField(masks, fields["marker"]!, -1);
      setField(values, fields["marker"]!, markerValue);
    }
    this.encoding = encoding;
    this.wordCount = encoding.wordCount;
    this.#firstMask = masks[0]! | 0;
    this.#firstValue = values[0]! | 0;
    this.#secondMask = masks[1]! | 0;
    this.#secondValue = values[1]! | 0;
    this.#opcodeWordIndex = fields.op[0] >> 5;
    this.#opcodeShift = fields.op[0] & 31;
    this.#opcodeMask = (1 << (encoding.opcodeWidth ?? fields.op[1])) - 1;
    this.#formsByOpcode = createFilledArray(this.#opcodeMask + 1, undefined);
    this.catalog = catalog;
    this.#resources = resources;
  }

  matchesPrefix(firstWord: number): boolean {
    return ((firstWord ^ this.#firstValue) & this.#firstMask) >>> PREFIX_SHIFT === 0;
  }

  matches(firstWord: number, secondWord: number): boolean {
    return (
      (((firstWord ^ this.#firstValue) & this.#firstMask) | ((secondWord ^ this.#secondValue) & this.#secondMask)) === 0
    );
  }

  /** Returns the forms that have the opcode of the instruction in `window`, in order of rank. */
  getForms(window: Int32Array): readonly FormMatcher[] {
    const opcode = (window[this.#opcodeWordIndex]! >> this.#opcodeShift) & this.#opcodeMask;
    return this.#formsByOpcode[opcode] ?? this.#loadForms(opcode);
  }

  #loadForms(opcode: number): readonly FormMatcher[] {
    const matchers: FormMatcher[] = [];
    for (const form of this.catalog.findFormsByOpcode(this.encoding.name, opcode))
      matchers.push(new FormMatcher(form, this.#resources));
    for (const matcher of matchers) matcher.reserveSelectorValues(matchers);
    return (this.#formsByOpcode[opcode] = matchers.sort((left, right) => left.rank - right.rank));
  }
}

/** Finds the encodings of one target by the leading bits of an instruction. */
export class EncodingIndex {
  readonly #matchers: readonly EncodingMatcher[];
  readonly #matchersByPrefix = createFilledArray<readonly EncodingMatcher[] | undefined>(
    1 << PREFIX_BIT_COUNT,
    undefined,
  );
  readonly #catalog: Catalog;

  constructor(catalog: Catalog) {
    const resources = new PlanResources(catalog.registers);
    this.#catalog = catalog;
    this.#matchers = catalog.encodings
      .filter((encoding) => !encoding.isPartial)
      .sort((left, right) => right.wordCount - left.wordCount)
      .flatMap((encoding) =>
        (encoding.markerValues ?? [undefined]).map((value) => new EncodingMatcher(catalog, resources, encoding, value)),
      );
  }

  /** Returns the encodings that may start with `firstWord`. Long ones come first, since their start may match a short one. */
  getEncodings(firstWord: number): readonly EncodingMatcher[] {
    return this.#matchersByPrefix[firstWord >>> PREFIX_SHIFT] ?? this.#loadEncodings(firstWord);
  }

  #loadEncodings(firstWord: number): readonly EncodingMatcher[] {
    return (this.#matchersByPrefix[firstWord >>> PREFIX_SHIFT] = this.#matchers.filter(
      (matcher) => matcher.matchesPrefix(firstWord) && this.#catalog.table.hasEncoding(matcher.encoding.name),
    ));
  }
}
