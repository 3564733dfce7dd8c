import { type ObjectSymbol, SectionFlag, SymbolBinding, SymbolType } from "@hsaco/core";
import { appendStrings, type SymbolTableContent } from "@hsaco/elf";
import { isHidden, type LinkedSymbols } from "./linked-symbols.ts";

/** The content of `.symtab`, and in `names` the content of `.strtab`. */
export interface LinkedSymbolTable extends SymbolTableContent {
  readonly names: Uint8Array;
}

/** The input index that groups the linker-defined symbols. */
const LINKER_INPUT = -1;

function isInSymbolTable(symbol: ObjectSymbol, symbols: LinkedSymbols): boolean {
  if (symbol.type === SymbolType.section || symbols.isDiscarded(symbol)) return false;
  if (symbol.binding !== SymbolBinding.local) return true;
  const isStringLabel = symbol.name.startsWith(".L") && ((symbol.section?.flags ?? 0) & SectionFlag.merge) !== 0;
  return !isStringLabel && !symbols.isUndefined(symbol);
}

/**
 * Selects and orders the symbols of `.symtab` as LLD does: for each input, its local symbols and then its hidden
 * symbols, which become local; then the global symbols. `.strtab` has the names of the originally local symbols first.
 */
export function buildSymbolTable(symbols: LinkedSymbols): LinkedSymbolTable {
  const retainedSymbols = symbols.all.filter((symbol) => isInSymbolTable(symbol, symbols));
  const locals = retainedSymbols.filter((symbol) => symbol.binding === SymbolBinding.local);
  const inNameOrder = locals.concat(retainedSymbols.filter((symbol) => symbol.binding !== SymbolBinding.local));
  const names = appendStrings(inNameOrder.map((symbol) => symbol.name));

  const localIndicesByInput = new Map<number, number[]>();
  const globalIndices: number[] = [];
  inNameOrder.forEach((symbol, index) => {
    if (index >= locals.length && !isHidden(symbol)) return void globalIndices.push(index);
    const input = symbols.isLinkerDefined(symbol) ? LINKER_INPUT : (symbol.input ?? 0);
    localIndicesByInput.getOrInsert(input, []).push(index);
  });
  const order: number[] = [];
  for (const indices of [...localIndicesByInput.values(), globalIndices])
    for (const index of indices) order.push(index);
  return {
    symbols: order.map((index) => inNameOrder[index]!),
    localCount: order.length - globalIndices.length,
    names: names.bytes,
    nameOffsets: order.map((index) => names.offsets[index]!),
    getSection: (symbol) => symbols.getSection(symbol),
    getValue: (symbol) => symbols.getValue(symbol),
  };
}
