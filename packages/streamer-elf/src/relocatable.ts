import {
  type CodeObjectParts,
  fail,
  type ObjectSymbol,
  OsAbi,
  quoteName,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolType,
  encodeUleb,
  encodeWords,
} from "@hsaco/core";
import {
  getRelocatedFieldSize,
  writeRelocatedField,
  createExtendedIndexSection,
  encodeImplicitAddend,
  FILE_HEADER,
  type FileSection,
  fileSection,
  FileType,
  GroupFlag,
  hasExtendedIndex,
  mergeStringTails,
  numberSections,
  packSections,
  REL,
  RELA,
  SectionIndex,
  type SymbolTableContent,
  createSymbolTableSection,
  writeElfFile,
} from "@hsaco/elf";
import { requireRelocatable } from "@hsaco/linker";

/** Returns the symbol table index of a symbol, or 0 for none. */
type SymbolIndexLookup = (symbol: ObjectSymbol | undefined) => number;

interface SectionGroupTable {
  readonly section: FileSection;
  readonly isComdat: boolean;
  readonly members: FileSection[];
}

function createSymbolIndexLookup(symbols: readonly ObjectSymbol[]): SymbolIndexLookup {
  const indices = new Map<ObjectSymbol, number>();
  for (const symbol of symbols) indices.set(symbol, indices.size + 1);
  return (symbol) =>
    symbol
      ? (indices.get(symbol) ??
        fail(`symbol ${quoteName(symbol.name)} is referenced but is not in the object's symbol list`, symbol.location))
      : 0;
}

/**
 * Creates the `SHT_RELA` or `SHT_REL` section for the relocations of `section`. Implicit addends are written into the
 * relocated fields, so `outputSection` must precede the result in the section header table.
 */
function createRelocationSection(
  section: Section,
  outputSection: FileSection,
  hasExplicitAddends: boolean,
  getSymbolIndex: SymbolIndexLookup,
): FileSection {
  const record = hasExplicitAddends ? RELA : REL;
  return fileSection(
    (hasExplicitAddends ? ".rela" : ".rel") + section.name,
    hasExplicitAddends ? SectionType.rela : SectionType.rel,
    {
      flags: section.group ? SectionFlag.group : SectionFlag.infoLink,
      alignment: 8,
      entrySize: record.size,
      size: section.relocations.length * record.size,
      content({ view }, offset) {
        section.relocations.forEach((relocation, index) => {
          const start = offset + index * record.size;
          const size = getRelocatedFieldSize(section, relocation);
          record.fields.offset.write(view, start, relocation.offset);
          record.fields.type.write(view, start, relocation.type);
          record.fields.symbol.write(view, start, getSymbolIndex(relocation.symbol));
          if (hasExplicitAddends) RELA.fields.addend.write(view, start, relocation.addend);
          else
            writeRelocatedField(
              view,
              outputSection.offset + relocation.offset,
              size,
              encodeImplicitAddend(relocation.type, relocation.addend),
            );
        });
      },
    },
  );
}

/** Encodes the content of `.llvm_addrsig`: the index of each symbol in ULEB128. */
function encodeSignificantSymbols(symbols: readonly ObjectSymbol[], getSymbolIndex: SymbolIndexLookup): Uint8Array {
  return Uint8Array.from(symbols.flatMap((symbol) => encodeUleb(getSymbolIndex(symbol))));
}

/** Serializes `object` as an `ET_REL` file, with the section and symbol order of `llvm-mc`. */
export function writeRelocatable(object: CodeObjectParts): Uint8Array<ArrayBuffer> {
  requireRelocatable(object);
  const locals = object.symbols.filter((symbol) => symbol.binding === SymbolBinding.local);
  const symbols = locals.concat(object.symbols.filter((symbol) => symbol.binding !== SymbolBinding.local));
  const getSymbolIndex = createSymbolIndexLookup(symbols);

  const strings = fileSection(".strtab", SectionType.strtab);
  const sections = [strings];
  const outputSections = new Map<Section, FileSection>();
  const groups = new Map<ObjectSymbol, SectionGroupTable>();
  const symbolTableDependents: FileSection[] = [];
  for (const section of object.sections) {
    if (section.type === SectionType.llvmAddrsig) continue;
    const { name, type, alignment, entrySize, size, group } = section;
    if (group && !groups.has(group.signature)) {
      const groupTable = fileSection(".group", SectionType.group, { alignment: 4, entrySize: 4 });
      groups.set(group.signature, { section: groupTable, isComdat: group.isComdat, members: [] });
      sections.push(groupTable);
    }
    const flags = group && !(section.flags & SectionFlag.group) ? section.flags + SectionFlag.group : section.flags;
    const outputSection = fileSection(name, type, { flags, alignment: alignment || 1, entrySize, size });
    if (type !== SectionType.nobits) outputSection.content = section.bytes;
    outputSections.set(section, outputSection);
    const members = [outputSection];
    if (section.relocations.length > 0) {
      const relocations = createRelocationSection(
        section,
        outputSection,
        object.header.osAbi === OsAbi.amdhsa,
        getSymbolIndex,
      );
      relocations.info = sections.length + 1;
      members.push(relocations);
      symbolTableDependents.push(relocations);
    }
    sections.push(...members);
    if (group) groups.get(group.signature)!.members.push(...members);
  }
  const addressSignificanceTable = object.sections.find((section) => section.type === SectionType.llvmAddrsig);
  if (addressSignificanceTable) {
    const content = encodeSignificantSymbols(addressSignificanceTable.significantSymbols ?? [], getSymbolIndex);
    symbolTableDependents.push(
      fileSection(addressSignificanceTable.name, addressSignificanceTable.type, {
        flags: SectionFlag.exclude,
        content,
      }),
    );
    sections.push(symbolTableDependents.at(-1)!);
  }
  numberSections(sections);

  const nameOffsets = new Uint32Array(symbols.length);
  const content: SymbolTableContent = {
    symbols,
    localCount: locals.length,
    nameOffsets,
    getSection(symbol) {
      if (symbol.special) return symbol.special.index;
      if (symbol.section) return outputSections.get(symbol.section) ?? SectionIndex.undefined;
      // A local symbol that is only a group signature is defined in the `SHT_GROUP` section.
      return (symbol.binding === SymbolBinding.local && groups.get(symbol)?.section) || SectionIndex.undefined;
    },
    getValue: (symbol) => symbol.special?.value ?? BigInt(symbol.offset),
  };
  const symbolTables = [createSymbolTableSection(".symtab", SectionType.symtab, strings, content)];
  const symbolTable = symbolTables[0]!;
  const needsExtendedIndex = (symbol: ObjectSymbol): boolean => {
    const section = content.getSection(symbol);
    return typeof section !== "number" && hasExtendedIndex(section);
  };
  if (hasExtendedIndex(sections.at(-1)!) && symbols.some(needsExtendedIndex)) {
    symbolTables.push(createExtendedIndexSection(symbolTable, content));
  }
  sections.push(...symbolTables);
  numberSections(sections);

  for (const dependent of symbolTableDependents) dependent.link = symbolTable;
  for (const [section, outputSection] of outputSections)
    outputSection.link = section.linkedTo && outputSections.get(section.linkedTo);
  for (const [signature, group] of groups) {
    const words = encodeWords([group.isComdat ? GroupFlag.comdat : 0, ...group.members.map(({ index }) => index)]);
    Object.assign(group.section, {
      link: symbolTable,
      info: getSymbolIndex(signature),
      size: words.length,
      content: words,
    });
  }

  const symbolNames = symbols.map((symbol) => (symbol.type === SymbolType.section ? "" : symbol.name));
  const names = mergeStringTails(symbolNames.concat(sections.map((section) => section.name)));
  nameOffsets.set(names.offsets.subarray(0, symbols.length));
  strings.content = names.bytes;
  strings.size = names.bytes.length;

  const groupTables = Array.from(groups.values(), (group) => group.section);
  const fileOrder = [...outputSections.values(), ...groupTables, ...symbolTables, ...symbolTableDependents, strings];
  return writeElfFile({
    type: FileType.relocatable,
    header: object.header,
    entry: 0n,
    segments: [],
    sections,
    sectionNames: strings,
    nameOffsets: names.offsets.subarray(symbols.length),
    end: packSections(fileOrder, FILE_HEADER.size),
  });
}
