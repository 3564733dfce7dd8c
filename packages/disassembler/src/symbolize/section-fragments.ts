import {
  findUpperBound,
  fail,
  type ObjectSymbol,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  formatRelocationType,
  type Section,
} from "@hsaco/core";
import { encodeImplicitAddend } from "@hsaco/elf";
import { isExecutable } from "../elf-properties.ts";
import { isDescriptor } from "../kernel-entries.ts";
import type { Statement } from "../listing.ts";
import { CodeSymbolizer } from "./code-symbolizer.ts";
import type { SymbolizationContext } from "./context.ts";
import type { Fragment } from "./fragment.ts";

type Positioned = { readonly offset: number };

const compareOffsets = (first: Positioned, second: Positioned): number => first.offset - second.offset;
const getOffset = ({ offset }: Positioned): number => offset;

/** Returns the elements of `items`, which are sorted by offset, whose offset is in `[start, end)`. */
function sliceByOffset<Item extends Positioned>(items: readonly Item[], start: number, end: number): Item[] {
  return items.slice(findUpperBound(items, start - 1, getOffset), findUpperBound(items, end - 1, getOffset));
}

/** Creates the fragments of one section. Fragments that replace bytes never overlap. */
class FragmentBuilder {
  readonly fragments: Fragment[] = [];
  readonly #section: Section;
  readonly #context: SymbolizationContext;
  readonly #symbols: readonly ObjectSymbol[];
  readonly #relocations: readonly Relocation[];
  /** The offsets of the descriptors' entry offset fields. */
  readonly #entryFieldOffsets = new Set<number>();
  /** The relocations that descriptor blocks recreate. */
  readonly #blockRelocations = new Set<Relocation>();

  /** `symbols` must be sorted by offset. */
  constructor(section: Section, symbols: readonly ObjectSymbol[], context: SymbolizationContext) {
    this.#section = section;
    this.#context = context;
    this.#symbols = symbols;
    this.#relocations = section.relocations
      .filter(({ offset }) => context.selection?.keepsOffset(section, offset) ?? true)
      .sort(compareOffsets);
  }

  #hasSymbolInside(start: number, end: number): boolean {
    return sliceByOffset(this.#symbols, start + 1, end).length > 0;
  }

  addSymbols(): void {
    const { descriptors } = this.#context;
    let blockEnd = 0;
    for (const symbol of this.#symbols) {
      if (!descriptors || !isDescriptor(symbol, descriptors.kind)) {
        this.#addSymbol(symbol, false);
        continue;
      }
      const { offset } = symbol;
      const { size, entryOffsetPosition } = descriptors.kind;
      this.#entryFieldOffsets.add(offset + entryOffsetPosition);
      const relocations = sliceByOffset(this.#relocations, offset, offset + size);
      const isOverlapped = offset < blockEnd || this.#hasSymbolInside(offset, offset + size);
      const block = isOverlapped ? undefined : descriptors.findBlock(symbol, relocations);
      if (!block?.entry) this.#addSymbol(symbol, !block);
      if (!block) continue;
      for (const relocation of relocations) this.#blockRelocations.add(relocation);
      this.fragments.push({ kind: "descriptor", offset, size, symbol, block });
      blockEnd = offset + size;
    }
  }

  #addSymbol(symbol: ObjectSymbol, isRawDescriptor: boolean): void {
    const section = this.#section;
    const { offset } = symbol;
    const end = offset + symbol.size;
    const coversCode = isExecutable(section) && offset >= 0 && offset < end && end <= section.size;
    const endLabel = coversCode ? this.#context.names.getOrCreateLabel(section, end, "end") : undefined;
    this.fragments.push({ kind: "symbol", offset, size: 0, symbol, isRawDescriptor, endLabel });
  }

  /** Adds the relocations that no descriptor block recreates. `addSymbols` must have run. */
  addRelocations(codeSymbolizer: CodeSymbolizer | undefined): void {
    const section = this.#section;
    let previousEnd = 0;
    this.#relocations.forEach((relocation, index) => {
      if (this.#blockRelocations.has(relocation)) return;
      const { offset, type, location } = relocation;
      const size = RELOCATION_KINDS.get(type)?.size ?? 0;
      const end = offset + size;
      if (offset < 0 || end > section.bytes.length) {
        fail(
          `${formatRelocationType(type)} at offset ${offset} lies outside section ${quoteName(section.name)}`,
          location,
        );
      }
      const nextOffset = this.#relocations[index + 1]?.offset ?? end;
      const isIsolated = offset >= previousEnd && nextOffset >= end && !this.#hasSymbolInside(offset, end);
      previousEnd = Math.max(previousEnd, end);
      if (!isIsolated || !codeSymbolizer?.symbolizeRelocation(relocation)) {
        this.#addDataRelocation(relocation, size, isIsolated);
      }
    });
  }

  /** `isIsolated` is true if no other relocation overlaps the `size` bytes of the field, and no symbol is inside it. */
  #addDataRelocation(relocation: Relocation, size: number, isIsolated: boolean): void {
    const { relocations, descriptors } = this.#context;
    const { offset, type, addend } = relocation;
    const addStatement = (statement: Statement, replacedSize: number): void =>
      void this.fragments.push({ kind: "statements", offset, size: replacedSize, statements: [statement] });
    const fieldBytes = this.#section.bytes.subarray(offset, offset + size);
    const isReplaceable = isIsolated && (relocations.hasImplicitAddends || fieldBytes.every((byte) => byte === 0));
    // An entry offset counts from the start of its descriptor, not from the field.
    const bias = this.#entryFieldOffsets.has(offset) ? descriptors!.kind.entryOffsetPosition : 0;
    const operand = isReplaceable && relocations.findDataOperand(this.#section, relocation, bias);
    if (operand) return addStatement({ kind: "integer", size, value: operand }, size);
    addStatement(relocations.createStatement(relocation, offset), 0);
    if (relocations.hasImplicitAddends && isIsolated && size > 0) {
      addStatement({ kind: "integer", size, value: BigInt.asIntN(8 * size, encodeImplicitAddend(type, addend)) }, size);
    }
  }
}

/** Creates the fragments for the symbols, descriptors, relocations and symbolic operands of `section`, unsorted. */
export function createFragments(
  section: Section,
  symbols: readonly ObjectSymbol[],
  context: SymbolizationContext,
): Fragment[] {
  const { selection } = context;
  const sortedSymbols = symbols.toSorted(compareOffsets);
  const builder = new FragmentBuilder(section, sortedSymbols, context);
  const { fragments } = builder;
  const code = context.decodedSections.get(section);
  const codeSymbolizer = code && new CodeSymbolizer(section, code, sortedSymbols, context, fragments);
  builder.addSymbols();
  builder.addRelocations(codeSymbolizer);
  codeSymbolizer?.symbolizeBranches();
  codeSymbolizer?.symbolizePcRelativeAddresses();
  codeSymbolizer?.addAnnotations();
  for (const offset of code?.symbolStarts ?? []) {
    if (offset === 0 || selection?.keepsOffset(section, offset) === false) continue;
    fragments.push({ kind: "alignment", offset, size: 0, isInsideSymbol: false });
  }
  for (const { start, end } of selection?.findOmittedRanges(section) ?? []) {
    fragments.push({ kind: "omitted", offset: start, size: end - start });
  }
  return fragments;
}
