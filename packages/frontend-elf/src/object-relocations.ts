import {
  fail,
  findFloorItem,
  type ObjectSymbol,
  quoteName,
  type Relocation,
  RELOCATION_KINDS,
  SectionFlag,
  SectionType,
  SymbolBinding,
  createDataView,
} from "@hsaco/core";
import {
  type ElfFile,
  type ElfRelocation,
  type ElfSection,
  getLinkedSection,
  readImplicitAddend,
  readRelocations,
  getSectionBytes,
} from "@hsaco/elf";

interface Contents {
  readonly elf: ElfFile;
  readonly isLinked: boolean;
  readonly symbolTable: ElfSection | undefined;
  readonly symbols: readonly ObjectSymbol[];
  getSymbols(table: ElfSection): readonly (ObjectSymbol | undefined)[];
}

/** Creates a function that finds the allocated section containing an address. */
function createSectionFinder(elf: ElfFile): (address: number) => ElfSection | undefined {
  const loadedSections = elf.sections
    .filter(({ header }) => header.flags & SectionFlag.alloc && header.size > 0)
    .sort((a, b) => a.header.address - b.header.address);
  return (address) => {
    const section = findFloorItem(loadedSections, address, ({ header }) => header.address);
    return section && address < section.header.address + section.header.size ? section : undefined;
  };
}

/** Creates a function that resolves the symbol of a relocation. A dynamic symbol resolves to its `.symtab` global. */
function createSymbolResolver(
  contents: Contents,
): (table: ElfSection, entry: ElfRelocation) => ObjectSymbol | undefined {
  let globals: Map<string, ObjectSymbol> | undefined;
  return (table, { symbol: index, location }) => {
    if (index === 0) return undefined;
    const symbolTable = getLinkedSection(contents.elf, table, "link", SectionType.symtab, SectionType.dynsym);
    const symbol =
      contents.getSymbols(symbolTable)[index] ??
      fail(`a relocation refers to symbol ${index}, which ${quoteName(symbolTable.name)} does not define`, location);
    if (symbolTable === contents.symbolTable) return symbol;
    globals ??= new Map(
      contents.symbols.filter(({ binding }) => binding !== SymbolBinding.local).map((item) => [item.name, item]),
    );
    return globals.get(symbol.name) ?? symbol;
  };
}

/** Reads all relocations of a relocatable file, or the dynamic ones of a linked file, by the section that they patch. */
export function readRelocationsBySection(contents: Contents): Map<ElfSection, Relocation[]> {
  const { elf, isLinked } = contents;
  const findSection = createSectionFinder(elf);
  const resolveSymbol = createSymbolResolver(contents);
  const bySection = new Map<ElfSection, Relocation[]>();
  for (const table of elf.sections) {
    const { type: tableType, flags } = table.header;
    if (tableType !== SectionType.rela && tableType !== SectionType.rel) continue;
    if (isLinked && !(flags & SectionFlag.alloc)) continue;
    for (const entry of readRelocations(table)) {
      const { type, location } = entry;
      const target = isLinked ? findSection(entry.offset) : getLinkedSection(elf, table, "info");
      // A linker may leave the unused end of its table as zeros.
      if (!target && type === 0) continue;
      const offset = entry.offset - (isLinked && target ? target.header.address : 0);
      const size = RELOCATION_KINDS.get(type)?.size ?? 0;
      if (!target || offset + size > target.header.size) {
        const boundsDescription = target ? `section ${quoteName(target.name)}` : "every section";
        fail(`a relocation at 0x${entry.offset.toString(16)} lies outside ${boundsDescription}`, location);
      }
      const addend =
        entry.addend ??
        (target.range.size === 0 ? 0n : readImplicitAddend(createDataView(getSectionBytes(target)), offset, type));
      bySection
        .getOrInsertComputed(target, () => [])
        .push({ offset, type, symbol: resolveSymbol(table, entry), addend, location });
    }
  }
  return bySection;
}
