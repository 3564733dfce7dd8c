import {
  quoteName,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
  formatUnknownName,
  getChildLocation,
  type Comdat,
  type DiagnosticList,
  type GlobalValue,
  type Linkage,
  type Module,
  type ObjectSymbol,
  type SectionGroup,
  type SymbolReference,
} from "@hsaco/core";
import type { SectionBuilder } from "./section-builder.ts";

const BINDINGS: Readonly<Record<Linkage, number>> = {
  external: SymbolBinding.global,
  weak: SymbolBinding.weak,
  internal: SymbolBinding.local,
  private: SymbolBinding.local,
};

type SymbolDefinition = Pick<ObjectSymbol, "type" | "section" | "special" | "offset" | "size">;

const UNDEFINED_SYMBOL: SymbolDefinition = { type: SymbolType.none, offset: 0, size: 0 };

/** Maps the number of each unnamed global to LLVM's symbol name for it, which counts them in order of emission. */
function nameUnnamedGlobals({ functions, variables }: Module): Map<string, string> {
  const unnamedGlobals = [...functions.filter((fn) => fn.callingConvention !== "kernel"), ...variables].filter(
    ({ isUnnamed, name }) => isUnnamed && /^\d+$/.test(name),
  );
  if (unnamedGlobals.length === 0) return new Map();
  const emittedNames = new Set([
    ...functions.flatMap(({ name, isDeclaration }) => (isDeclaration ? [] : name)),
    ...variables.flatMap(({ name, relocations }) => [name, ...relocations.map(({ symbol }) => symbol)]),
  ]);
  const numbers = new Set(unnamedGlobals.map(({ name }) => name));
  const orderedNumbers = [...emittedNames].filter((name) => numbers.has(name));
  return new Map(orderedNumbers.map((number, index) => [number, `__unnamed_${index + 1}`]));
}

/** The symbols of a module's object, and the references between them. */
export class SymbolTable {
  readonly #diagnostics: DiagnosticList;
  readonly #generatedNames: ReadonlyMap<string, string>;
  /** Symbols by the name that the module's references use. */
  readonly #symbols = new Map<string, ObjectSymbol>();
  /** Declarations and private values, which are written only if something references them. */
  readonly #unreferencedSymbols = new Set<ObjectSymbol>();
  readonly #groups = new Map<string, SectionGroup>();
  readonly #pendingReferences: { builder: SectionBuilder; base: number; references: readonly SymbolReference[] }[] = [];

  constructor(module: Module, diagnostics: DiagnosticList) {
    this.#diagnostics = diagnostics;
    this.#generatedNames = nameUnnamedGlobals(module);
  }

  addSymbol(value: GlobalValue, definition = UNDEFINED_SYMBOL, name = value.name): ObjectSymbol {
    const { linkage, location } = value;
    const { type, section, special, offset, size } = definition;
    const symbol: ObjectSymbol = {
      name: this.#generatedNames.get(name) ?? name,
      type,
      binding: special ? SymbolBinding.global : BINDINGS[linkage],
      visibility: SymbolVisibility[value.visibility],
      size,
      section,
      special,
      offset,
      location,
    };
    if (this.#symbols.has(name))
      this.#diagnostics.error(`symbol ${quoteName(name)} is defined twice`, getChildLocation(location, "name"));
    this.#symbols.set(name, symbol);
    if (definition === UNDEFINED_SYMBOL || linkage === "private") this.#unreferencedSymbols.add(symbol);
    return symbol;
  }

  /** Records the references of the fragment at offset `base`. They may name symbols that are added later. */
  addReferences(builder: SectionBuilder, base: number, references: readonly SymbolReference[]): void {
    if (references.length > 0) this.#pendingReferences.push({ builder, base, references });
  }

  /** Puts a section into the group of `comdat`. If no symbol has the COMDAT's name, a local one becomes its signature. */
  addToGroup({ section }: SectionBuilder, { name, isDeduplicated }: Comdat): void {
    section.group = this.#groups.getOrInsertComputed(name, () => {
      const signature =
        this.#symbols.get(name) ??
        this.addSymbol(
          { name, linkage: "internal", visibility: "default", isDeclaration: false },
          { ...UNDEFINED_SYMBOL, section },
        );
      this.#unreferencedSymbols.delete(signature);
      return { signature, isComdat: isDeduplicated };
    });
  }

  /** Converts the recorded references to relocations, and returns the symbols to write. */
  resolveReferences(): ObjectSymbol[] {
    for (const { builder, base, references } of this.#pendingReferences) {
      for (const { offset, type, symbol: name, addend, location } of references) {
        const symbol = this.#symbols.get(name);
        if (symbol) this.#unreferencedSymbols.delete(symbol);
        else
          this.#diagnostics.error(
            formatUnknownName("symbol", name, this.#symbols.keys()),
            getChildLocation(location, "symbol"),
          );
        builder.section.relocations.push({ offset: base + offset, type, symbol, addend, location });
      }
    }
    return [...this.#symbols.values()].filter((symbol) => !this.#unreferencedSymbols.has(symbol));
  }
}
