import {
  fail,
  type ObjectSymbol,
  quoteName,
  type Section,
  SectionFlag,
  type SectionGroup,
  SectionType,
  type Relocation,
} from "@hsaco/core";
import {
  type ElfFile,
  type ElfSection,
  FileType,
  GroupFlag,
  getLinkedSection,
  readAddressSignificanceTable,
  mapSymbols,
  readWords,
  TABLE_TYPES,
} from "@hsaco/elf";
import { FileSection } from "./file-section.ts";
import { readRelocationsBySection } from "./object-relocations.ts";

/** Converts the sections and symbols of an ELF file to those of a `CodeObject`. Each table is decoded on first use. */
export class ObjectContents {
  readonly isLinked: boolean;
  readonly sections: readonly FileSection[];
  /** The table that `symbols` comes from: the dynamic one if the file is stripped. */
  readonly symbolTable: ElfSection | undefined;
  readonly #sections = new Map<ElfSection, FileSection>();
  readonly #symbolTables = new Map<ElfSection, (ObjectSymbol | undefined)[]>();
  #symbols: ObjectSymbol[] | undefined;
  #relocations: Map<ElfSection, Relocation[]> | undefined;
  #groups: Map<number, SectionGroup> | undefined;

  constructor(readonly elf: ElfFile) {
    this.isLinked = elf.header.type !== FileType.relocatable;
    this.symbolTable = this.#findSectionByType(SectionType.symtab) ?? this.#findSectionByType(SectionType.dynsym);
    for (const section of elf.sections) {
      const { type, flags } = section.header;
      // A string table with `SHF_EXCLUDE`, such as `.amdgpu.strtab`, is data for the linker.
      const isTable = TABLE_TYPES.has(type) && !(type === SectionType.strtab && flags & SectionFlag.exclude);
      if (type !== 0 && !isTable) this.#sections.set(section, new FileSection(section, this));
    }
    this.sections = [...this.#sections.values()];
  }

  get symbols(): readonly ObjectSymbol[] {
    return (this.#symbols ??= this.symbolTable ? this.getSymbols(this.symbolTable).filter((symbol) => !!symbol) : []);
  }

  /** Returns the symbols of `table` by index. The null symbol, and table symbols such as `_DYNAMIC`, are `undefined`. */
  getSymbols(table: ElfSection): readonly (ObjectSymbol | undefined)[] {
    return this.#symbolTables.getOrInsertComputed(table, () => this.#readSymbols(table));
  }

  getElfSections(sections: ReadonlySet<Section | undefined>): ElfSection[] {
    return [...this.#sections].filter(([, section]) => sections.has(section)).map(([elfSection]) => elfSection);
  }

  #findSectionByType(type: number): ElfSection | undefined {
    return this.elf.sections.find((section) => section.header.type === type);
  }

  #readSymbols(table: ElfSection): (ObjectSymbol | undefined)[] {
    return mapSymbols(this.elf, table, (entry, index) => {
      const { name, type, binding, visibility, size, special, location } = entry;
      const section = entry.section && this.#sections.get(entry.section);
      // If a group's signature has no label, the assembler defines it in the group section itself.
      const isInTable = entry.section && !section && entry.section.header.type !== SectionType.group;
      if (index === 0 || isInTable) return undefined;
      const offset = section ? entry.value - (section.address ?? 0) : 0;
      return { name, type, binding, visibility, size, section, offset, special, location };
    });
  }

  #readGroups(): Map<number, SectionGroup> {
    const groups = new Map<number, SectionGroup>();
    for (const section of this.elf.sections) {
      if (section.header.type !== SectionType.group) continue;
      const table = getLinkedSection(this.elf, section, "link", SectionType.symtab);
      const signature =
        this.getSymbols(table)[section.header.info] ??
        fail(
          `group ${quoteName(section.name)} has no symbol ${section.header.info} for a signature`,
          section.headerLocation,
        );
      const [flags = 0, ...members] = readWords(section);
      const group = { signature, isComdat: (flags & GroupFlag.comdat) !== 0 };
      for (const member of members) groups.set(member, group);
    }
    return groups;
  }

  /** Reads an address-significance table. A tool that renumbers the symbols clears its link, which invalidates it. */
  findSignificantSymbols(section: ElfSection): ObjectSymbol[] | undefined {
    if (section.header.type !== SectionType.llvmAddrsig) return undefined;
    if (!this.symbolTable || section.header.link !== this.symbolTable.index) return undefined;
    const symbols = this.getSymbols(this.symbolTable);
    return readAddressSignificanceTable(section).flatMap((index) => symbols[index] ?? []);
  }

  getRelocations(section: ElfSection): Relocation[] {
    return (this.#relocations ??= readRelocationsBySection(this)).get(section) ?? [];
  }

  findGroup({ header, index }: ElfSection): SectionGroup | undefined {
    return header.flags & SectionFlag.group ? (this.#groups ??= this.#readGroups()).get(index) : undefined;
  }

  findLinkOrderSection(section: ElfSection): Section | undefined {
    const isOrdered = section.header.flags & SectionFlag.linkOrder && section.header.link !== 0;
    return isOrdered ? this.#sections.get(getLinkedSection(this.elf, section, "link")) : undefined;
  }
}
