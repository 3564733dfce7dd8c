import { type ByteLocation, fail, quoteName, readField, SectionType, createDataView } from "@hsaco/core";
import { SectionIndex, SYMBOL_BITS } from "./format.ts";
import { type ElfFile, type ElfSection, getLinkedSection, getSectionBytes } from "./read-file.ts";
import { createStringReader } from "./read-strings.ts";
import { u32, u64 } from "./record.ts";
import { REL, RELA, SYMBOL } from "./records.ts";

export interface ElfSymbol {
  readonly name: string;
  readonly type: number;
  readonly binding: number;
  readonly visibility: number;
  readonly size: number;
  /** Absent if the symbol is undefined or special. */
  readonly section: ElfSection | undefined;
  /** A section offset in a relocatable file, or a virtual address in a linked file. */
  readonly value: number;
  /** The reserved section index, such as `SHN_ABS`, and the full 64-bit value. Absent for other symbols. */
  readonly special: { readonly index: number; readonly value: bigint } | undefined;
  readonly location: ByteLocation;
}

export interface ElfRelocation {
  /** A section offset in a relocatable file, or a virtual address in a linked file. */
  readonly offset: number;
  readonly type: number;
  /** An index into the symbol table that the relocation section links to. */
  readonly symbol: number;
  /** Absent in an `SHT_REL` section. */
  readonly addend?: bigint;
  readonly location: ByteLocation;
}

function readEntries<Entry>(
  section: ElfSection,
  entrySize: number,
  readEntry: (view: DataView, start: number, index: number) => Entry,
): Entry[] {
  const view = createDataView(getSectionBytes(section));
  if (view.byteLength % entrySize !== 0) {
    const reason = `has ${view.byteLength} bytes, which is not a multiple of the entry size ${entrySize}`;
    fail(`section ${quoteName(section.name)} ${reason}`, section.headerLocation);
  }
  const entries: Entry[] = [];
  for (let start = 0; start < view.byteLength; start += entrySize) entries.push(readEntry(view, start, entries.length));
  return entries;
}

const WORD = u32(0);
const SYMBOL_ADDRESS = u64(SYMBOL.fields.value.offset);

/** Reads the 32-bit entries of an `SHT_GROUP` or `SHT_SYMTAB_SHNDX` section. */
export function readWords(section: ElfSection): number[] {
  return readEntries(section, WORD.size, (view, start) => WORD.read(view, start));
}

/** Reads a symbol table. The result is indexed by symbol index, so the null symbol comes first. */
export function readSymbols(elf: ElfFile, table: ElfSection): ElfSymbol[] {
  return mapSymbols(elf, table, (symbol) => symbol);
}

/** Reads a symbol table, and returns the result of `convert` for each symbol. */
export function mapSymbols<Result>(
  elf: ElfFile,
  table: ElfSection,
  convert: (symbol: ElfSymbol, index: number) => Result,
): Result[] {
  const readName = createStringReader(getSectionBytes(getLinkedSection(elf, table, "link", SectionType.strtab)));
  const indexTable = elf.sections.find(
    ({ header }) => header.type === SectionType.symtabIndices && header.link === table.index,
  );
  const extendedIndices = indexTable ? readWords(indexTable) : [];
  const { fields } = SYMBOL;
  return readEntries(table, SYMBOL.size, (view, start, index) => {
    const location = table.range.locate(start);
    const name = readName(fields.name.read(view, start), () => [
      `symbol ${index} of ${quoteName(table.name)}`,
      location,
    ]);
    const rawSectionIndex = fields.sectionIndex.read(view, start);
    const isSpecial = rawSectionIndex >= SectionIndex.firstReserved && rawSectionIndex !== SectionIndex.extended;
    let section: ElfSection | undefined;
    if (rawSectionIndex !== SectionIndex.undefined && !isSpecial) {
      const sectionIndex = rawSectionIndex === SectionIndex.extended ? extendedIndices[index] : rawSectionIndex;
      section =
        elf.sections[sectionIndex ?? -1] ??
        fail(
          `symbol ${quoteName(name)} is in section ${sectionIndex ?? rawSectionIndex}, which does not exist`,
          location,
        );
    }
    const info = fields.info.read(view, start);
    const symbol = {
      name,
      type: readField(info, SYMBOL_BITS.type),
      binding: readField(info, SYMBOL_BITS.binding),
      visibility: readField(fields.other.read(view, start), SYMBOL_BITS.visibility),
      size: fields.size.read(view, start),
      section,
      value: SYMBOL_ADDRESS.read(view, start),
      special: isSpecial ? { index: rawSectionIndex, value: fields.value.read(view, start) } : undefined,
      location,
    };
    return convert(symbol, index);
  });
}

/** Reads the entries of an `SHT_REL` or `SHT_RELA` section. */
export function readRelocations(section: ElfSection): ElfRelocation[] {
  const layout = section.header.type === SectionType.rela ? RELA : REL;
  return readEntries(section, layout.size, (view, start) =>
    Object.assign(layout.read(view, start), { location: section.range.locate(start) }),
  );
}

/** Reads the ULEB128 symbol indices of an `.llvm_addrsig` section. */
export function readAddressSignificanceTable(section: ElfSection): number[] {
  const indices: number[] = [];
  let index = 0;
  let scale = 1;
  for (const byte of getSectionBytes(section)) {
    index += (byte & 0x7f) * scale;
    scale *= 0x80;
    if (byte < 0x80) {
      indices.push(index);
      [index, scale] = [0, 1];
    }
  }
  return indices;
}
