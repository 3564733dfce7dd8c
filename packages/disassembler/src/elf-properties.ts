import { type ObjectSymbol, type Section, SectionFlag, SymbolBinding, SymbolType, SymbolVisibility } from "@hsaco/core";

export function isExecutable({ flags }: Section): boolean {
  return (flags & SectionFlag.execute) !== 0;
}

export function isAllocated({ flags }: Section): boolean {
  return (flags & SectionFlag.alloc) !== 0;
}

/** Whether assembly defines or declares `symbol` by name. Section and file symbols come from other directives. */
export function isNamedSymbol({ type }: ObjectSymbol): boolean {
  return type !== SymbolType.section && type !== SymbolType.file;
}

/** Whether `symbol` is local and has a type that an ordinary label can have. */
export function isLocalLabel({ binding, type }: ObjectSymbol): boolean {
  return binding === SymbolBinding.local && type <= SymbolType.function;
}

/** Creates an unnamed local symbol. */
export function createLocalSymbol(section: Section, offset: number, type: number): ObjectSymbol {
  const binding = SymbolBinding.local;
  return { name: "", type, binding, visibility: SymbolVisibility.default, size: 0, section, offset };
}
