import {
  fail,
  LIMITS,
  quoteName,
  RELOCATION_KINDS,
  SectionFlag,
  SectionType,
  SpecialSection,
  SymbolBinding,
  SymbolType,
  createDataView,
  type DiagnosticList,
  type Mutable,
  type ObjectSymbol,
  type Relocation,
  type Section,
} from "@hsaco/core";
import { readImplicitAddend } from "@hsaco/elf";
import { explainNotAbsolute, isAbsolute, resolveValue, toAbsolute } from "../expression/resolve.ts";
import { describeSymbol, isInteger, type AsmSymbol, type RelocatableValue } from "../expression/value.ts";
import { mergeSymbolTypes } from "../symbols/symbol-types.ts";
import { applyFixup, isLocalSymbol, type PendingRelocation } from "./fixups.ts";
import type { SectionBuilder } from "./section-builder.ts";
import type { SectionEntry } from "./section-table.ts";
import type { Fixup } from "./section-writer.ts";

/** The state of `.addrsig` and `.addrsig_sym`. */
export interface AddressSignificanceTable {
  isEnabled: boolean;
  readonly symbols: AsmSymbol[];
}

/** The results of one pass from which the object's sections and symbols are built. */
export interface ObjectInputs {
  readonly sections: ReadonlyMap<SectionBuilder, SectionEntry>;
  readonly symbols: readonly AsmSymbol[];
  readonly fixups: readonly Fixup[];
  readonly addressSignificance: AddressSignificanceTable;
  /** True if the object has `SHT_REL` sections, which store each addend in the relocated field. */
  readonly hasImplicitAddends: boolean;
}

type MutableSection = Mutable<Section> & { relocations: Relocation[] };

function createSection(builder: SectionBuilder): MutableSection {
  const { attributes, alignment, location, hasFileContents } = builder;
  const contents = builder.getContents();
  if (!hasFileContents && contents.some((byte) => byte !== 0)) {
    fail(`section ${quoteName(attributes.name)} takes no space in the file, so it can hold only zeros`, location);
  }
  return {
    name: attributes.name,
    type: attributes.type,
    flags: attributes.flags,
    alignment,
    size: builder.size,
    bytes: hasFileContents ? contents : new Uint8Array(0),
    relocations: [],
    ...(attributes.entrySize > 0 && { entrySize: attributes.entrySize }),
    location,
  };
}

function resolveSymbolSize({ size }: AsmSymbol): number {
  const value = size ? toAbsolute(resolveValue(size.value)) : 0;
  if (typeof value === "string") fail(value, size!.location);
  return typeof value === "number" && value >= 0 ? value : fail(`a symbol's size cannot be ${value}`, size!.location);
}

function resolveVariable(variable: AsmSymbol): RelocatableValue {
  const { location } = variable;
  const value = resolveValue(variable);
  if (typeof value === "string") fail(value, location);
  if (value.subtractedSymbol) fail(`${describeSymbol(variable)} has no value: ${explainNotAbsolute(value)}`, location);
  if (value.addedSymbol?.common) {
    fail(`${describeSymbol(value.addedSymbol)} is a common or LDS symbol, so it cannot have an alias`, location);
  }
  return value;
}

/** Returns the symbol to which the value of a variable is relative, if any. */
function findAliasTarget({ value }: AsmSymbol): AsmSymbol | undefined {
  const resolution = value === undefined || isInteger(value) ? undefined : resolveValue(value);
  return typeof resolution === "object" ? resolution.addedSymbol : undefined;
}

/** An alias inherits its type, and its size if it has none, from the chain of symbols that it refers to. */
function resolveTypeAndSize(symbol: AsmSymbol): { type: number; size: number } {
  let { type } = symbol;
  let sizedSymbol = symbol;
  let target = findAliasTarget(symbol);
  for (let depth = 0; target && depth < LIMITS.aliasDepth; target = findAliasTarget(target), depth++) {
    if (target.type !== SymbolType.section) {
      type = type === SymbolType.none ? target.type : mergeSymbolTypes(target.type, type);
    }
    if (!sizedSymbol.size) sizedSymbol = target;
  }
  return { type, size: resolveSymbolSize(sizedSymbol) };
}

/** Returns the special section and the value of a common, LDS or absolute symbol. */
function resolveSpecialValue(symbol: AsmSymbol): ObjectSymbol["special"] {
  const { common, value } = symbol;
  if (common) return { index: common.sectionIndex, value: BigInt(common.alignment) };
  if (value === undefined || symbol.section) return undefined;
  const constant = isInteger(value) ? value : resolveVariable(symbol).constant;
  return { index: SpecialSection.absolute, value: BigInt.asUintN(64, BigInt(constant)) };
}

/** Tests whether a relocation refers to a local symbol through the symbol of its section, as it does in LLVM. */
function usesSectionSymbol({ symbol, addend, isExplicit }: PendingRelocation): boolean {
  if (isExplicit || !symbol?.section || !isLocalSymbol(symbol) || symbol.type === SymbolType.hsaKernel) return false;
  const { flags } = symbol.section.attributes;
  // The linker moves the entries of a mergeable section independently, so an addend must stay with its own symbol.
  return !(flags & SectionFlag.tls) && !(flags & SectionFlag.merge && addend !== 0);
}

/** Converts the assembler's sections, symbols and fixups to those of a code object. */
class ObjectBuilder {
  readonly #inputs: ObjectInputs;
  readonly #diagnostics: DiagnosticList;
  readonly #sections = new Map<SectionBuilder, MutableSection>();
  readonly #symbols = new Map<AsmSymbol, ObjectSymbol>();
  readonly #groupSignatures = new Set<AsmSymbol>();

  constructor(inputs: ObjectInputs, diagnostics: DiagnosticList) {
    this.#inputs = inputs;
    this.#diagnostics = diagnostics;
  }

  build(): { sections: Section[]; symbols: ObjectSymbol[] } {
    const inputs = this.#inputs;
    const relocations: PendingRelocation[] = [];
    this.#forEachWithRecovery(inputs.fixups, (fixup) => {
      const relocation = applyFixup(fixup);
      if (relocation) relocations.push(relocation);
    });
    this.#forEachWithRecovery(inputs.sections, ([builder, { group }]) => {
      this.#sections.set(builder, createSection(builder));
      if (group) this.#groupSignatures.add(group.signature);
    });
    this.#forEachWithRecovery(inputs.symbols, (symbol) => this.#addSymbolUnlessOmitted(symbol));
    this.#forEachWithRecovery(relocations, (relocation) => this.#addRelocation(relocation));
    this.#forEachWithRecovery(this.#sections, ([builder, section]) => this.#linkSection(builder, section));
    const sections: Section[] = [...this.#sections.values()];
    if (inputs.addressSignificance.isEnabled) sections.push(this.#createAddressSignificanceSection());
    const sortedSymbols = [...this.#symbols].sort(([a], [b]) => a.registrationOrder - b.registrationOrder);
    return { sections, symbols: sortedSymbols.map(([, objectSymbol]) => objectSymbol) };
  }

  /** Records the error of each element that fails, so that one pass reports all of them. */
  #forEachWithRecovery<Element>(elements: Iterable<Element>, action: (element: Element) => void): void {
    for (const element of elements) {
      try {
        action(element);
      } catch (error) {
        this.#diagnostics.recordError(error);
      }
    }
  }

  /** As in LLVM, section symbols, `.weakref` names and aliases of undefined symbols appear only if they are needed. */
  #addSymbolUnlessOmitted(symbol: AsmSymbol): void {
    if (symbol.type === SymbolType.section || symbol.isWeakrefAlias) return;
    if (symbol.isWeakrefTarget && !symbol.isDefined && !symbol.isDeclared) return;
    const value = symbol.value === undefined || isInteger(symbol.value) ? undefined : resolveVariable(symbol);
    const aliasesUndefinedSymbol = value && !isAbsolute(value) && !symbol.section;
    if (!aliasesUndefinedSymbol) this.#getOrAddSymbol(symbol);
  }

  #getOrAddSymbol(symbol: AsmSymbol): ObjectSymbol {
    return this.#symbols.getOrInsertComputed(symbol, () => this.#convertSymbol(symbol));
  }

  #convertSymbol(symbol: AsmSymbol): ObjectSymbol {
    const special = resolveSpecialValue(symbol);
    const { type, size } = resolveTypeAndSize(symbol);
    const isExternal = !symbol.section && !special && (symbol.isReferenced || !this.#groupSignatures.has(symbol));
    const externalBinding = symbol.isWeakrefTarget && !symbol.isReferenced ? SymbolBinding.weak : SymbolBinding.global;
    return {
      name: type === SymbolType.section ? "" : symbol.name,
      type,
      binding: symbol.binding ?? (isExternal ? externalBinding : SymbolBinding.local),
      visibility: symbol.visibility,
      size,
      section: symbol.section && this.#sections.get(symbol.section),
      offset: symbol.offset,
      special,
      isUndeclared: isExternal && !symbol.isDeclared && !symbol.isWeakrefTarget,
      location: symbol.location,
    };
  }

  #getSectionSymbol(label: AsmSymbol): AsmSymbol {
    return this.#inputs.sections.get(label.section!)!.symbol;
  }

  #addRelocation(relocation: PendingRelocation): void {
    const { offset, type, location } = relocation;
    if (!relocation.section.hasFileContents) {
      const name = quoteName(relocation.section.name);
      fail(`section ${name} takes no space in the file, so it cannot hold an address`, location);
    }
    const section = this.#sections.get(relocation.section)!;
    let { symbol } = relocation;
    let addend = BigInt(relocation.addend);
    if (symbol && usesSectionSymbol(relocation)) {
      addend = BigInt.asIntN(64, addend + BigInt(symbol.offset));
      symbol = this.#getSectionSymbol(symbol);
    } else if (relocation.isExplicit && this.#inputs.hasImplicitAddends) {
      // `.reloc` never modifies the section's contents, so LLVM drops its addend from a `SHT_REL` section.
      const message = `the addend ${addend} of .reloc is dropped outside HSA; store it in the relocated field`;
      if (addend !== 0n) this.#diagnostics.warning(message, location, "truncated-value");
      const isInsideSection = offset + RELOCATION_KINDS.get(type)!.size <= section.size;
      addend = isInsideSection ? readImplicitAddend(createDataView(section.bytes), offset, type) : 0n;
    }
    section.relocations.push({ offset, type, symbol: symbol && this.#getOrAddSymbol(symbol), addend, location });
  }

  #linkSection(builder: SectionBuilder, section: MutableSection): void {
    const { group, linkedSymbol } = this.#inputs.sections.get(builder)!;
    if (group) section.group = { signature: this.#getOrAddSymbol(group.signature), isComdat: group.isComdat };
    if (linkedSymbol) section.linkedTo = this.#sections.get(linkedSymbol.section!);
  }

  #createAddressSignificanceSection(): Section {
    const significantSymbols = this.#inputs.addressSignificance.symbols
      .filter((symbol) => symbol.isRegistered && (!symbol.isTemporary || symbol.section))
      .map((symbol) => this.#getOrAddSymbol(symbol.isTemporary ? this.#getSectionSymbol(symbol) : symbol));
    return {
      name: ".llvm_addrsig",
      type: SectionType.llvmAddrsig,
      flags: SectionFlag.exclude,
      alignment: 1,
      size: 0,
      bytes: new Uint8Array(0),
      relocations: [],
      significantSymbols,
    };
  }
}

/** Applies the fixups, and returns the sections and the symbol table of the object. Errors go to `diagnostics`. */
export function buildSectionsAndSymbols(
  inputs: ObjectInputs,
  diagnostics: DiagnosticList,
): { sections: Section[]; symbols: ObjectSymbol[] } {
  return new ObjectBuilder(inputs, diagnostics).build();
}
