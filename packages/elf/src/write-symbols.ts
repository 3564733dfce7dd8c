import { type ObjectSymbol, SectionType, SymbolBinding } from "@hsaco/core";
import { SectionIndex, SYMBOL_BITS } from "./format.ts";
import { SYMBOL } from "./records.ts";
import { type FileSection, fileSection } from "./write-file.ts";

/** The symbols of a symbol table. The methods are called when the file is written, after layout. */
export interface SymbolTableContent {
  /** The symbols in index order, without the null symbol. */
  readonly symbols: readonly ObjectSymbol[];
  /** The first `localCount` symbols are written as `STB_LOCAL`, regardless of their `binding`. */
  readonly localCount: number;
  readonly nameOffsets: ArrayLike<number>;
  /** Returns the section that defines `symbol`, or a reserved section index. */
  getSection(symbol: ObjectSymbol): FileSection | number;
  getValue(symbol: ObjectSymbol): bigint;
}

/** Creates an `SHT_SYMTAB` or `SHT_DYNSYM` section whose names are in `strings`. */
export function createSymbolTableSection(
  name: string,
  type: number,
  strings: FileSection,
  table: SymbolTableContent,
): FileSection {
  const { symbols, localCount, nameOffsets } = table;
  const { fields } = SYMBOL;
  return fileSection(name, type, {
    alignment: 8,
    entrySize: SYMBOL.size,
    size: (symbols.length + 1) * SYMBOL.size,
    link: strings,
    info: localCount + 1,
    content({ view }, offset) {
      for (let index = 0; index < symbols.length; index++) {
        const symbol = symbols[index]!;
        const start = offset + (index + 1) * SYMBOL.size;
        const binding = index < localCount ? SymbolBinding.local : symbol.binding;
        const section = table.getSection(symbol);
        const sectionIndex =
          typeof section === "number" ? section : hasExtendedIndex(section) ? SectionIndex.extended : section.index;
        fields.name.write(view, start, nameOffsets[index]!);
        fields.info.write(view, start, (binding << SYMBOL_BITS.binding.bit) | symbol.type);
        fields.other.write(view, start, symbol.visibility);
        fields.sectionIndex.write(view, start, sectionIndex);
        fields.value.write(view, start, table.getValue(symbol));
        fields.size.write(view, start, symbol.size);
      }
    },
  });
}

/** Whether the index of `section` is too large for the 16-bit `st_shndx` field. */
export function hasExtendedIndex(section: FileSection): boolean {
  return section.index >= SectionIndex.firstReserved;
}

/** Creates `.symtab_shndx`, which holds the section indices that do not fit `st_shndx`. */
export function createExtendedIndexSection(symbolTable: FileSection, table: SymbolTableContent): FileSection {
  return fileSection(".symtab_shndx", SectionType.symtabIndices, {
    alignment: 4,
    entrySize: 4,
    size: 4 * (table.symbols.length + 1),
    link: symbolTable,
    content({ view }, offset) {
      table.symbols.forEach((symbol, index) => {
        const section = table.getSection(symbol);
        if (typeof section !== "number" && hasExtendedIndex(section))
          view.setUint32(offset + 4 * (index + 1), section.index, true);
      });
    },
  });
}
