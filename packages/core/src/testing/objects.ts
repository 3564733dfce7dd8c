// Constructors for the small code objects of unit tests.

import {
  type CodeObject,
  type CodeObjectParts,
  createCodeObject,
  type ObjectSymbol,
  OsAbi,
  type Relocation,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "../index.ts";

export const CODE_FLAGS = SectionFlag.alloc | SectionFlag.execute;
export const DATA_FLAGS = SectionFlag.alloc | SectionFlag.write;

/** Creates a section whose `relocations` list is mutable, so that entries can be added once their symbols exist. */
export function createSection(
  name: string,
  flags: number,
  content: number | Uint8Array,
  overrides?: Partial<Omit<Section, "relocations">>,
): Section & { relocations: Relocation[] } {
  const bytes = typeof content === "number" ? new Uint8Array(content) : content;
  return {
    name,
    type: SectionType.progbits,
    flags,
    alignment: 4,
    size: bytes.length,
    bytes,
    relocations: [],
    ...overrides,
  };
}

/** Creates a global symbol with default visibility. It is undefined unless `overrides` gives it a section. */
export function createSymbol(name: string, overrides?: Partial<ObjectSymbol>): ObjectSymbol {
  const attributes = { type: SymbolType.none, binding: SymbolBinding.global, visibility: SymbolVisibility.default };
  return { name, ...attributes, size: 0, offset: 0, ...overrides };
}

/** Creates a code object for gfx900, with no version plugin. */
export function createTestObject(
  sections: readonly Section[],
  symbols: readonly ObjectSymbol[],
  overrides?: Partial<CodeObjectParts>,
): CodeObject {
  const header = { osAbi: OsAbi.amdhsa, abiVersion: 3, flags: 0x12c };
  return createCodeObject({
    header,
    target: undefined,
    version: undefined,
    isLinked: false,
    sections,
    symbols,
    ...overrides,
  });
}
