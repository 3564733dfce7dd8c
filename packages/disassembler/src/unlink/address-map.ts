import {
  fail,
  findFloorItem,
  findUpperBound,
  getSymbolAddress,
  type ObjectSymbol,
  type Section,
  SectionType,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import { createLocalSymbol, isAllocated, isExecutable, isNamedSymbol } from "../elf-properties.ts";

/** The target of a relocation. */
export interface SymbolOffset {
  readonly symbol: ObjectSymbol;
  readonly addend: bigint;
}

/** How many bytes outside a data section an address with a constant-folded array index is assumed to lie at most. */
const MAX_OUT_OF_BOUNDS_BYTES = 2 ** 16;

const getSectionAddress = (section: Section): number => section.address!;

/** Whether `symbol` is defined in an allocated section, and the loader cannot bind it to another definition. */
function isNonPreemptible(symbol: ObjectSymbol): boolean {
  const { section, binding, visibility } = symbol;
  if (!section || !isAllocated(section) || !isNamedSymbol(symbol)) return false;
  return binding === SymbolBinding.local || visibility !== SymbolVisibility.default;
}

/** Maps the virtual addresses of a linked object to its sections and symbols. */
export class AddressMap {
  /** The allocated sections, sorted by address. */
  readonly #sections: readonly Section[];
  /** The non-preemptible symbols, sorted by address. */
  readonly #symbols: readonly ObjectSymbol[];
  readonly #functionAddresses: ReadonlySet<number>;

  constructor(sections: readonly Section[], symbols: readonly ObjectSymbol[]) {
    this.#sections = sections.filter(isAllocated).sort((a, b) => a.address! - b.address! || a.size - b.size);
    this.#symbols = symbols
      .filter(isNonPreemptible)
      .sort((a, b) => getSymbolAddress(a) - getSymbolAddress(b) || a.size - b.size);
    const functions = this.#symbols.filter(({ type }) => type === SymbolType.function);
    this.#functionAddresses = new Set(functions.map(getSymbolAddress));
  }

  isFunctionStart(address: number): boolean {
    return this.#functionAddresses.has(address);
  }

  /** Finds the section that contains `address`, or that ends at it. */
  findSection(address: number): Section | undefined {
    const section = findFloorItem(this.#sections, address, getSectionAddress);
    return section && address <= section.address! + section.size ? section : undefined;
  }

  /**
   * Expresses `address` relative to the non-local symbol that contains it, or else to its section. An address outside
   * every section is relative to the preceding section.
   */
  resolveAddress(address: number): SymbolOffset {
    const section =
      findFloorItem(this.#sections, address, getSectionAddress) ??
      this.#sections[0] ??
      fail("a relocation refers to an address, but no section is loaded");
    const nearest = findFloorItem(this.#symbols, address, getSymbolAddress);
    // An offset into a function would become wrong when an instruction is inserted, so only its start counts.
    const extent = nearest && !isExecutable(section) ? Math.max(nearest.size, 1) : 1;
    const isInside = nearest?.section === section && address - getSymbolAddress(nearest) < extent;
    const symbol =
      isInside && nearest.binding !== SymbolBinding.local ? nearest : createLocalSymbol(section, 0, SymbolType.section);
    return { symbol, addend: BigInt(address - getSymbolAddress(symbol)) };
  }

  /**
   * Expresses an address outside all data sections relative to the nearest one. Compilers fold array indices into
   * addresses.
   */
  findNearestData(address: number): SymbolOffset | undefined {
    const getDistance = ({ address: start, size }: Section): number =>
      Math.max(start! - address, address - start! - size);
    const nextIndex = findUpperBound(this.#sections, address, getSectionAddress);
    const [nearest] = this.#sections
      .slice(Math.max(nextIndex - 1, 0), nextIndex + 1)
      .filter((section) => section.type !== SectionType.note && !isExecutable(section))
      .sort((a, b) => getDistance(a) - getDistance(b));
    if (!nearest || getDistance(nearest) >= MAX_OUT_OF_BOUNDS_BYTES) return undefined;
    return { symbol: createLocalSymbol(nearest, 0, SymbolType.section), addend: BigInt(address - nearest.address!) };
  }
}
