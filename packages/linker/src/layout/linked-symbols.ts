import {
  type ObjectSymbol,
  type Section,
  SectionFlag,
  SectionType,
  SpecialSection,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import { type FileSection, SectionIndex } from "@hsaco/elf";
import { getMergedOffset } from "./mergeable-sections.ts";
import type { OutputSections } from "./output-sections.ts";

/** Creates a `.bss` input section for each common symbol. */
export function allocateCommonSymbols(symbols: readonly ObjectSymbol[]): Map<ObjectSymbol, Section> {
  const sections = new Map<ObjectSymbol, Section>();
  for (const symbol of symbols) {
    if (symbol.special?.index !== SpecialSection.common) continue;
    sections.set(symbol, {
      name: ".bss",
      type: SectionType.nobits,
      flags: SectionFlag.alloc | SectionFlag.write,
      alignment: Number(symbol.special.value),
      size: symbol.size,
      bytes: new Uint8Array(),
      relocations: [],
      location: symbol.location,
    });
  }
  return sections;
}

/** The position of a linker-defined symbol: the start or end of an output section, or with no section, address 0. */
interface Boundary {
  readonly section: FileSection | undefined;
  readonly isEnd: boolean;
}

const DYNAMIC_SYMBOL: ObjectSymbol = {
  name: "_DYNAMIC",
  type: SymbolType.none,
  binding: SymbolBinding.weak,
  visibility: SymbolVisibility.hidden,
  size: 0,
  offset: 0,
};

const ARRAY_BOUNDARY = /^__((?:preinit|init|fini)_array)_(start|end)$/;
const SECTION_BOUNDARY = /^__(start|stop)_([A-Za-z_]\w*)$/;

export function isHidden({ visibility }: ObjectSymbol): boolean {
  return visibility === SymbolVisibility.hidden || visibility === SymbolVisibility.internal;
}

/**
 * Gives the output section, value and binding properties of each symbol after input sections are assigned to outputs.
 */
export class LinkedSymbols {
  /** The object's symbols and `_DYNAMIC`. References to linker-defined symbols are replaced by their definitions. */
  readonly all: readonly ObjectSymbol[];
  /** The section index of linker-defined symbols at address 0 refers to this section. */
  firstSection: FileSection | undefined;
  readonly #outputSections: OutputSections;
  readonly #commonSections: ReadonlyMap<ObjectSymbol, Section>;
  readonly #boundaries = new Map<ObjectSymbol, Boundary>();
  readonly #replacements = new Map<ObjectSymbol, ObjectSymbol>();

  constructor(
    symbols: readonly ObjectSymbol[],
    outputSections: OutputSections,
    commonSections: ReadonlyMap<ObjectSymbol, Section>,
    dynamic: FileSection,
  ) {
    this.#outputSections = outputSections;
    this.#commonSections = commonSections;
    const hasDynamicSymbol = symbols.some(
      ({ name, binding }) => name === DYNAMIC_SYMBOL.name && binding !== SymbolBinding.local,
    );
    this.all = (hasDynamicSymbol ? symbols : [...symbols, DYNAMIC_SYMBOL]).map((symbol) =>
      symbol.section || symbol.special ? symbol : this.#defineIfReserved(symbol, dynamic),
    );
  }

  /**
   * Returns the linker's definition of an undefined symbol such as `__init_array_start`, or `symbol` if there is none.
   */
  #defineIfReserved(symbol: ObjectSymbol, dynamic: FileSection): ObjectSymbol {
    const defineBoundary = (section: FileSection | undefined, edge: string, visibility: number): ObjectSymbol => {
      const definition = { ...DYNAMIC_SYMBOL, name: symbol.name, binding: SymbolBinding.global, visibility };
      this.#boundaries.set(definition, { section, isEnd: edge !== "start" });
      this.#replacements.set(symbol, definition);
      return definition;
    };
    if (symbol.name === DYNAMIC_SYMBOL.name) return defineBoundary(dynamic, "start", SymbolVisibility.hidden);
    const arrayMatch = ARRAY_BOUNDARY.exec(symbol.name);
    if (arrayMatch)
      return defineBoundary(
        this.#outputSections.byName.get(`.${arrayMatch[1]}`),
        arrayMatch[2]!,
        SymbolVisibility.hidden,
      );
    const sectionMatch = SECTION_BOUNDARY.exec(symbol.name);
    const section = sectionMatch && this.#outputSections.byName.get(sectionMatch[2]!);
    return section
      ? defineBoundary(section, sectionMatch[1]!, symbol.visibility || SymbolVisibility.protected)
      : symbol;
  }

  /** Maps the symbol of a relocation to its element of `all`. */
  resolve(symbol: ObjectSymbol): ObjectSymbol {
    return symbol.section ? symbol : (this.#replacements.get(symbol) ?? symbol);
  }

  findDefined(name: string): ObjectSymbol | undefined {
    return this.all.find(
      (symbol) => symbol.name === name && symbol.binding !== SymbolBinding.local && !this.isUndefined(symbol),
    );
  }

  isLinkerDefined(symbol: ObjectSymbol): boolean {
    return this.#boundaries.has(symbol);
  }

  isUndefined(symbol: ObjectSymbol): boolean {
    return !symbol.section && !symbol.special && !this.#boundaries.has(symbol);
  }

  isDiscarded({ section }: ObjectSymbol): boolean {
    return section !== undefined && !this.#outputSections.placements.has(section);
  }

  /** Whether the value of `symbol` is independent of the load address. */
  isAbsolute(symbol: ObjectSymbol): boolean {
    return !symbol.section && !this.#commonSections.has(symbol) && !this.#boundaries.has(symbol);
  }

  /** Whether the loader may bind the symbol to a definition in another object. */
  isPreemptible({ binding, visibility }: ObjectSymbol): boolean {
    return binding !== SymbolBinding.local && visibility === SymbolVisibility.default;
  }

  isMerged({ section }: ObjectSymbol): boolean {
    return section !== undefined && this.#outputSections.placements.get(section)?.pieces !== undefined;
  }

  getSection(symbol: ObjectSymbol): FileSection | number {
    const section = symbol.section ?? this.#commonSections.get(symbol);
    if (section) return this.#outputSections.placements.get(section)?.output ?? SectionIndex.undefined;
    if (symbol.special) return SpecialSection.absolute;
    const boundary = this.#boundaries.get(symbol);
    return (boundary && (boundary.section ?? this.firstSection)) ?? SectionIndex.undefined;
  }

  /** Returns the address or absolute value of `symbol` plus `addend`. Undefined and discarded symbols have value 0. */
  getValue(symbol: ObjectSymbol, addend = 0n): bigint {
    const section = symbol.section ?? this.#commonSections.get(symbol);
    const placement = section && this.#outputSections.placements.get(section);
    if (!placement) {
      const boundary = this.#boundaries.get(symbol);
      const boundaryAddress = boundary?.section
        ? boundary.section.address + (boundary.isEnd ? boundary.section.size : 0)
        : 0;
      return (symbol.special?.value ?? BigInt(boundaryAddress)) + addend;
    }
    const start = placement.output.address + placement.offset;
    if (!placement.pieces) return BigInt(start + symbol.offset) + addend;
    // For a section symbol, the addend selects the piece of the merged section.
    return symbol.type === SymbolType.section
      ? BigInt(start + getMergedOffset(placement.pieces, symbol.offset + Number(addend)))
      : BigInt(start + getMergedOffset(placement.pieces, symbol.offset)) + addend;
  }
}
