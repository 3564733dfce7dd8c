import { type ObjectSymbol, RELOCATIONS, SectionFlag, SectionType, SymbolBinding } from "@hsaco/core";
import {
  appendStrings,
  DYNAMIC_ENTRY,
  DynamicTag,
  encodeGnuHashTable,
  encodeSysvHashTable,
  type FileSection,
  fileSection,
  computeGnuBucketCount,
  hashNames,
  RELA,
  SYMBOL,
  createSymbolTableSection,
} from "@hsaco/elf";
import { isHidden, type LinkedSymbols } from "./linked-symbols.ts";
import type { DynamicRelocation } from "./relocator.ts";

function isExported(symbol: ObjectSymbol, symbols: LinkedSymbols): boolean {
  if (symbol.binding === SymbolBinding.local || isHidden(symbol) || symbols.isDiscarded(symbol)) return false;
  return symbols.isPreemptible(symbol) || !symbols.isUndefined(symbol);
}

interface DynamicSymbolTables extends Record<"table" | "gnuHash" | "hash" | "strings", FileSection> {
  /** The symbols of `.dynsym` in index order, without the null symbol. */
  readonly orderedSymbols: readonly ObjectSymbol[];
}

/**
 * Creates `.dynsym` with its string and hash tables. Undefined symbols come first, then the others by GNU hash bucket.
 */
function createDynamicSymbolTables(symbols: LinkedSymbols): DynamicSymbolTables {
  const exportedSymbols = symbols.all.filter((symbol) => isExported(symbol, symbols));
  const names = appendStrings(exportedSymbols.map((symbol) => symbol.name));
  const hashes = hashNames(names.bytes, names.offsets);
  const importCount = exportedSymbols.filter((symbol) => symbols.isUndefined(symbol)).length;
  const bucketCount = computeGnuBucketCount(exportedSymbols.length - importCount);
  const buckets = hashes.gnu.map((hash, index) =>
    symbols.isUndefined(exportedSymbols[index]!) ? 0 : 1 + (hash % bucketCount),
  );
  const order = buckets.map((_, index) => index).sort((a, b) => buckets[a]! - buckets[b]! || a - b);
  const applyOrder = (values: Uint32Array): Uint32Array => order.map((index) => values[index]!);
  const orderedSymbols = Array.from(order, (index) => exportedSymbols[index]!);

  const flags = SectionFlag.alloc;
  const strings = fileSection(".dynstr", SectionType.strtab, { flags, content: names.bytes });
  const table = createSymbolTableSection(".dynsym", SectionType.dynsym, strings, {
    symbols: orderedSymbols,
    localCount: 0,
    nameOffsets: applyOrder(names.offsets),
    getSection: (symbol) => symbols.getSection(symbol),
    getValue: (symbol) => symbols.getValue(symbol),
  });
  table.flags = flags;
  const gnuHash = fileSection(".gnu.hash", SectionType.gnuHash, {
    flags,
    alignment: 8,
    link: table,
    content: encodeGnuHashTable(applyOrder(hashes.gnu).subarray(importCount), importCount + 1),
  });
  const content = encodeSysvHashTable(applyOrder(hashes.sysv));
  const hash = fileSection(".hash", SectionType.hash, { flags, alignment: 4, entrySize: 4, link: table, content });
  return { orderedSymbols, table, gnuHash, hash, strings };
}

/** Creates `.rela.dyn`. Relative relocations come first, sorted by address, then the others, sorted by symbol index. */
function createDynamicRelocationSection(
  relocations: readonly DynamicRelocation[],
  symbols: LinkedSymbols,
  { orderedSymbols, table }: DynamicSymbolTables,
): FileSection {
  return fileSection(".rela.dyn", SectionType.rela, {
    flags: SectionFlag.alloc,
    alignment: 8,
    entrySize: RELA.size,
    size: relocations.length * RELA.size,
    link: table,
    content({ view }, start) {
      const indices = new Map(orderedSymbols.map((symbol, index) => [symbol, index + 1]));
      const entries = relocations.map((relocation) => {
        const { symbol, addend } = relocation;
        const offset = relocation.getAddress();
        return symbols.isPreemptible(symbol)
          ? { offset, type: RELOCATIONS.abs64.type, symbol: indices.get(symbol)!, addend }
          : { offset, type: RELOCATIONS.relative64.type, symbol: 0, addend: symbols.getValue(symbol, addend) };
      });
      entries.sort((a, b) => a.symbol - b.symbol || a.offset - b.offset);
      entries.forEach((entry, index) => RELA.write(view, start + index * RELA.size, entry));
    },
  });
}

type DynamicEntry = readonly [tag: number, value: number | bigint];

const ARRAY_TAGS = [
  [".init_array", DynamicTag.initArray, DynamicTag.initArraySize],
  [".fini_array", DynamicTag.finiArray, DynamicTag.finiArraySize],
] as const;

const FUNCTION_TAGS = [
  ["_init", DynamicTag.init],
  ["_fini", DynamicTag.fini],
] as const;

/** Fills in the `.dynamic` section `dynamic`, and returns it with the tables that it refers to, in file order. */
export function createDynamicSections(
  dynamic: FileSection,
  symbols: LinkedSymbols,
  relocations: readonly DynamicRelocation[],
  outputSections: ReadonlyMap<string, FileSection>,
): FileSection[] {
  const tables = createDynamicSymbolTables(symbols);
  const rela = createDynamicRelocationSection(relocations, symbols, tables);
  const relativeCount = relocations.filter(({ symbol }) => !symbols.isPreemptible(symbol)).length;
  const functions = FUNCTION_TAGS.map(([name, tag]) => ({ tag, symbol: symbols.findDefined(name) }));

  // Addresses are assigned later, so the entries are computed again when the section is written.
  const computeEntries = (): DynamicEntry[] => {
    const entries: DynamicEntry[] = [];
    if (rela.size > 0) {
      entries.push([DynamicTag.rela, rela.address], [DynamicTag.relaSize, rela.size]);
      entries.push([DynamicTag.relaEntrySize, RELA.size]);
    }
    if (relativeCount > 0) entries.push([DynamicTag.relativeCount, relativeCount]);
    entries.push([DynamicTag.symtab, tables.table.address], [DynamicTag.symbolSize, SYMBOL.size]);
    entries.push([DynamicTag.strtab, tables.strings.address], [DynamicTag.strtabSize, tables.strings.size]);
    entries.push([DynamicTag.gnuHash, tables.gnuHash.address], [DynamicTag.hash, tables.hash.address]);
    for (const [name, addressTag, sizeTag] of ARRAY_TAGS) {
      const array = outputSections.get(name);
      if (array) entries.push([addressTag, array.address], [sizeTag, array.size]);
    }
    for (const { tag, symbol } of functions) if (symbol) entries.push([tag, symbols.getValue(symbol)]);
    return [...entries, [DynamicTag.end, 0]];
  };
  dynamic.link = tables.strings;
  dynamic.size = computeEntries().length * DYNAMIC_ENTRY.size;
  const writeEntries: FileSection["content"] = ({ view }, start) =>
    computeEntries().forEach(([tag, value], index) =>
      DYNAMIC_ENTRY.write(view, start + index * DYNAMIC_ENTRY.size, { tag, value: BigInt(value) }),
    );
  dynamic.content = writeEntries;
  return [tables.table, tables.gnuHash, tables.hash, dynamic, tables.strings, ...(rela.size > 0 ? [rela] : [])];
}
