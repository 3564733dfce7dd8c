import {
  type Argument,
  type CodeObject,
  createCodeObject,
  findDebugTombstone,
  DiagnosticList,
  type ObjectSymbol,
  quoteName,
  type Relocation,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
} from "@hsaco/core";
import { copySection, copySymbol, type MutableSection } from "./mutable-copies.ts";
import { mergeTargets } from "./merge-targets.ts";
import { mergeNotes } from "./merge-notes.ts";
import { findDuplicateGroupSections, type SymbolResolution, resolveSymbols } from "./resolve-symbols.ts";

/** Handles a relocation whose symbol is in a discarded section: an error in loaded sections, a tombstone in others. */
function resolveDiscardedReference(
  section: Section,
  relocation: Relocation,
  diagnostics: DiagnosticList,
): Relocation[] {
  if (section.name === ".eh_frame") return [];
  if (section.flags & SectionFlag.alloc) {
    const { name, section: targetSection } = relocation.symbol!;
    const target = `${name ? `symbol ${quoteName(name)} in ` : ""}section ${quoteName(targetSection?.name ?? "")}`;
    const message = `relocation refers to ${target} of a discarded COMDAT group; an earlier input has the same group`;
    diagnostics.error(message, relocation.location ?? section.location);
  }
  const addend = findDebugTombstone(section.name) ?? relocation.addend;
  return [{ ...relocation, symbol: undefined, addend }];
}

/** Copies the retained sections and symbols of `objects`, and redirects every reference to the copies. */
function copyInputs(
  objects: readonly CodeObject[],
  discardedSections: ReadonlySet<Section>,
  resolutions: ReadonlyMap<string, SymbolResolution>,
  diagnostics: DiagnosticList,
): { copies: [original: Section, copy: MutableSection][]; symbols: ObjectSymbol[] } {
  const allCopies: [Section, MutableSection][] = [];
  const symbols: ObjectSymbol[] = [];
  objects.forEach((object, input) => {
    const copies = new Map<Section, MutableSection>();
    for (const section of object.sections)
      if (!discardedSections.has(section)) copies.set(section, copySection(section));
    const locals = new Map<ObjectSymbol, ObjectSymbol>();
    for (const inputSymbol of object.symbols) {
      const section = inputSymbol.section && copies.get(inputSymbol.section);
      if (inputSymbol.binding !== SymbolBinding.local) {
        const resolution = resolutions.get(inputSymbol.name)!;
        if (resolution.inputSymbol === inputSymbol) resolution.symbol.section = section;
      } else if (section || !inputSymbol.section) {
        const symbol = copySymbol(inputSymbol, input);
        symbol.section = section;
        locals.set(inputSymbol, symbol);
        symbols.push(symbol);
      }
    }
    const resolveSymbol = (symbol: ObjectSymbol): ObjectSymbol | undefined =>
      symbol.binding === SymbolBinding.local ? locals.get(symbol) : resolutions.get(symbol.name)?.symbol;

    for (const [section, copy] of copies) {
      copy.relocations = copy.relocations.flatMap((relocation) => {
        if (!relocation.symbol) return relocation;
        const { offset, type, addend, location } = relocation;
        const symbol = resolveSymbol(relocation.symbol);
        return symbol
          ? { offset, type, symbol, addend, location }
          : resolveDiscardedReference(copy, relocation, diagnostics);
      });
      copy.linkedTo &&= copies.get(copy.linkedTo);
      const signature = copy.group && resolveSymbol(copy.group.signature);
      copy.group = signature && { signature, isComdat: copy.group!.isComdat };
      copy.significantSymbols &&= copy.significantSymbols.flatMap((symbol) => resolveSymbol(symbol) ?? []);
      allCopies.push([section, copy]);
    }
  });
  for (const { symbol } of resolutions.values()) symbols.push(symbol);
  return { copies: allCopies, symbols };
}

/**
 * Merges the `.llvm_addrsig` sections into one. All symbols of an input without that section are address-significant,
 * so the output has the section only if every input has.
 */
function mergeAddressSignificanceTables(sections: readonly Section[], inputCount: number): Section[] {
  const tables = sections.filter((section) => section.type === SectionType.llvmAddrsig);
  const otherSections = sections.filter((section) => section.type !== SectionType.llvmAddrsig);
  if (tables.length !== inputCount) return otherSections;
  return [
    ...otherSections,
    { ...tables[0]!, significantSymbols: tables.flatMap((table) => table.significantSymbols ?? []) },
  ];
}

/** Finds the names of the kernels of `object` whose definitions another input overrides. */
function findOverriddenKernels(
  object: CodeObject,
  discardedSections: ReadonlySet<Section>,
  resolutions: ReadonlyMap<string, SymbolResolution>,
): Set<string> {
  const isOverridden = (symbol: ObjectSymbol | undefined): boolean =>
    symbol?.section !== undefined &&
    (discardedSections.has(symbol.section) ||
      (symbol.binding !== SymbolBinding.local && resolutions.get(symbol.name)!.inputSymbol !== symbol));
  const kernels = object.symbols.some(isOverridden) ? object.kernels : [];
  return new Set(kernels.filter((kernel) => isOverridden(kernel.descriptorSymbol)).map((kernel) => kernel.name));
}

/**
 * Merges relocatable objects into one relocatable object, with resolved symbols and one metadata note. Sections are
 * concatenated in input order, and undefined symbols remain: `layOutSharedObject` reports them.
 */
export function link(objects: readonly CodeObject[]): CodeObject {
  const { header, target, version } = mergeTargets(objects);
  const diagnostics = new DiagnosticList();
  const discardedSections = findDuplicateGroupSections(objects);
  const resolutions = resolveSymbols(objects, discardedSections, diagnostics);
  diagnostics.throwIfErrors();

  const overriddenKernels = objects.map((object) => findOverriddenKernels(object, discardedSections, resolutions));
  const declaredArgs = new Map<string, readonly Argument[]>();
  objects.forEach((object, input) => {
    for (const [name, args] of object.declaredArgs ?? [])
      if (!overriddenKernels[input]!.has(name)) declaredArgs.set(name, args);
  });
  const dynamicLdsUsers = new Set(objects.flatMap((object) => [...(object.dynamicLdsUsers ?? [])]));

  const notes = version && mergeNotes(objects, version, target, overriddenKernels);
  const [noteSection, ...mergedNoteSections] = notes?.sections ?? [];
  for (const section of mergedNoteSections) discardedSections.add(section);
  const { copies, symbols } = copyInputs(objects, discardedSections, resolutions, diagnostics);
  diagnostics.throwIfErrors();
  const noteCopy = copies.find(([section]) => section === noteSection)?.[1];
  if (notes && noteCopy) Object.assign(noteCopy, { bytes: notes.bytes, size: notes.bytes.length });

  const sections = mergeAddressSignificanceTables(
    copies.map(([, copy]) => copy),
    objects.length,
  );
  const { location } = objects[0]!;
  return createCodeObject(
    { header, target, version, isLinked: false, sections, symbols, declaredArgs, dynamicLdsUsers, location },
    notes?.metadata,
  );
}
