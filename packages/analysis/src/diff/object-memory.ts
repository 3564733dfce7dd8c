import {
  type CodeObject,
  findUpperBound,
  type DescriptorSpec,
  type Kernel,
  findFloorItem,
  type ObjectSymbol,
  type Relocation,
  type Section,
  SectionFlag,
  SymbolType,
} from "@hsaco/core";
import type { CodeAddress } from "@hsaco/machine-code";
import { MemoryMap, type SectionOffset } from "../check-runner/memory-map.ts";

const getOffset = ({ offset }: { readonly offset: number }): number => offset;
const getAddress = ({ address = 0 }: Section): number => address;

/** Finds the sections, symbols and relocations at the addresses of a linked or relocatable code object. */
export class ObjectMemory {
  /** The sections that are loaded, in ascending order of address. */
  readonly sections: readonly Section[];
  readonly #map: MemoryMap;
  readonly #isLinked: boolean;
  /** In ascending order of offset, then of size. */
  readonly #symbolsBySection: ReadonlyMap<Section | undefined, readonly ObjectSymbol[]>;
  readonly #relocationsBySection = new Map<Section, readonly Relocation[]>();

  constructor(object: CodeObject) {
    const { sections, symbols, isLinked } = object;
    this.#map = new MemoryMap(object);
    this.sections = sections
      .filter(({ flags, size }) => flags & SectionFlag.alloc && size > 0)
      .sort((left, right) => getAddress(left) - getAddress(right));
    this.#isLinked = isLinked;
    const sortedSymbols = symbols
      .filter(({ type }) => type !== SymbolType.section)
      .sort((left, right) => left.offset - right.offset || left.size - right.size);
    this.#symbolsBySection = Map.groupBy(sortedSymbols, ({ section }) => section);
  }

  /** Returns `undefined` if `address` is not inside a loaded section. */
  resolveAddress({ base, offset: baseOffset }: CodeAddress): SectionOffset | undefined {
    if (typeof base === "string") return undefined;
    const { section, offset } = this.#map.resolveAddress(base, baseOffset);
    return section && section.flags & SectionFlag.alloc && offset >= 0 && offset < section.size
      ? { section, offset }
      : undefined;
  }

  /** Returns the address of a kernel's first instruction, or `undefined` if it has no descriptor or no defined entry. */
  findEntryAddress(
    { descriptor, descriptorSymbol: symbol }: Kernel,
    kind: DescriptorSpec["kind"],
  ): CodeAddress | undefined {
    if (!descriptor || !symbol?.section) return undefined;
    const entry = this.#map.findEntry({ section: symbol.section, offset: symbol.offset }, descriptor, kind);
    // A kernel without instructions can have its entry at the end of a section, which is in no section.
    return entry && (entry.section ? { base: entry.section, offset: entry.offset } : { base: "", offset: 0 });
  }

  /** Returns the address `symbol + addend`. For a symbol that has no section, the base identifies the symbol. */
  getRelocationTarget({ symbol, addend }: Relocation): CodeAddress {
    if (symbol?.section) return { base: symbol.section, offset: symbol.offset + Number(addend) };
    if (symbol)
      return {
        base: symbol.special ? `${symbol.name} ${symbol.size} ${symbol.special.value}` : symbol.name,
        offset: Number(addend),
      };
    // A dynamic relocation without a symbol has the link-time address as its addend.
    const [section] = this.sections;
    return this.#isLinked && section
      ? { base: section, offset: Number(addend) - getAddress(section) }
      : { base: "", offset: Number(addend) };
  }

  /** Returns the symbol whose size covers the location. */
  findCoveringSymbol({ section, offset }: SectionOffset): ObjectSymbol | undefined {
    const symbol = this.findPrecedingSymbol({ section, offset });
    return symbol && offset < symbol.offset + symbol.size ? symbol : undefined;
  }

  /** Returns the last symbol that starts at or before the location; the largest one if several start there. */
  findPrecedingSymbol({ section, offset }: SectionOffset): ObjectSymbol | undefined {
    return findFloorItem(this.#symbolsBySection.get(section) ?? [], offset, getOffset);
  }

  /** Returns the offset of the first symbol after the location, or the size of the section. */
  getNextSymbolOffset({ section, offset }: SectionOffset): number {
    const symbols = this.#symbolsBySection.get(section) ?? [];
    return Math.min(symbols[findUpperBound(symbols, offset, getOffset)]?.offset ?? Infinity, section.size);
  }

  /** Returns the relocations from `startOffset` up to, but excluding, `endOffset`, in ascending order of offset. */
  listRelocations(section: Section, startOffset: number, endOffset: number): readonly Relocation[] {
    const relocations = this.#relocationsBySection.getOrInsertComputed(section, () =>
      section.relocations.toSorted((left, right) => left.offset - right.offset),
    );
    return relocations.slice(
      findUpperBound(relocations, startOffset - 1, getOffset),
      findUpperBound(relocations, endOffset - 1, getOffset),
    );
  }
}
