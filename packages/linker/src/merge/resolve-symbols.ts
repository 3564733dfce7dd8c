import {
  type CodeObject,
  type DiagnosticList,
  type ObjectSymbol,
  quoteName,
  type Section,
  SpecialSection,
  SymbolBinding,
  SymbolVisibility,
} from "@hsaco/core";
import { createConflictError } from "./conflict-error.ts";
import { copySymbol, type MutableSymbol } from "./mutable-copies.ts";

/** The result of resolving all input symbols with one global name. */
export interface SymbolResolution {
  /** The prevailing definition, or the first reference if no input defines the name. */
  readonly inputSymbol: ObjectSymbol;
  /** A copy of `inputSymbol` with the merged attributes. Its `section` is still an input section. */
  readonly symbol: MutableSymbol;
}

/** A symbol replaces another of the same name that has a lower precedence. */
const Precedence = { undefined: 0, weak: 1, common: 2, strong: 3 } as const;

function getPrecedence({ section, special, binding }: ObjectSymbol): number {
  if (!section && !special) return Precedence.undefined;
  if (special?.index === SpecialSection.common || special?.index === SpecialSection.lds) return Precedence.common;
  return binding === SymbolBinding.global ? Precedence.strong : Precedence.weak;
}

/** Returns the more restrictive visibility. Among non-default visibilities, that is the lower value. */
function mergeVisibilities(first: number, second: number): number {
  const isDefault = first === SymbolVisibility.default || second === SymbolVisibility.default;
  return isDefault ? Math.max(first, second) : Math.min(first, second);
}

/** Returns the prevailing one of two symbols with the same name, updated with the attributes of the other. */
function mergeSymbols(existing: MutableSymbol, incoming: MutableSymbol, diagnostics: DiagnosticList): MutableSymbol {
  existing.visibility = incoming.visibility = mergeVisibilities(existing.visibility, incoming.visibility);
  const precedence = getPrecedence(existing);
  if (precedence !== getPrecedence(incoming)) return precedence < getPrecedence(incoming) ? incoming : existing;
  if (precedence === Precedence.undefined) {
    // An undefined symbol is weak only if every reference is weak.
    if (incoming.binding !== SymbolBinding.weak) existing.binding = incoming.binding;
    existing.isUndeclared &&= incoming.isUndeclared;
    return existing;
  }
  if (precedence === Precedence.weak) return existing;
  if (existing.special && incoming.special && existing.special.index === incoming.special.index) {
    if (precedence === Precedence.common) {
      existing.special = incoming.special =
        incoming.special.value > existing.special.value ? incoming.special : existing.special;
      return incoming.size > existing.size ? incoming : existing;
    }
    if (existing.special.value === incoming.special.value) return existing;
  }
  const message = `symbol ${quoteName(incoming.name)} is defined twice`;
  diagnostics.add(createConflictError(message, incoming.location, "the first definition is here", existing.location));
  return existing;
}

/** Finds the sections of COMDAT groups that an earlier input also defines, and the sections linked to them. */
export function findDuplicateGroupSections(objects: readonly CodeObject[]): Set<Section> {
  const firstInputByGroup = new Map<string, number>();
  const duplicateSections = new Set<Section>();
  objects.forEach(({ sections }, input) => {
    for (const section of sections) {
      if (!section.group?.isComdat) continue;
      const { signature } = section.group;
      const name = signature.name || (signature.section?.name ?? "");
      if (firstInputByGroup.getOrInsert(name, input) !== input) duplicateSections.add(section);
    }
    for (const section of sections)
      if (section.linkedTo && duplicateSections.has(section.linkedTo)) duplicateSections.add(section);
  });
  return duplicateSections;
}

/** Resolves global symbols, in order of first occurrence. A definition in a discarded section counts as a reference. */
export function resolveSymbols(
  objects: readonly CodeObject[],
  discardedSections: ReadonlySet<Section>,
  diagnostics: DiagnosticList,
): Map<string, SymbolResolution> {
  const resolutions = new Map<string, SymbolResolution>();
  objects.forEach(({ symbols }, input) => {
    for (const inputSymbol of symbols) {
      if (inputSymbol.binding === SymbolBinding.local) continue;
      const symbol = copySymbol(inputSymbol, input);
      if (inputSymbol.section && discardedSections.has(inputSymbol.section)) {
        Object.assign(symbol, { section: undefined, offset: 0, size: 0, isUndeclared: true });
      }
      const existing = resolutions.get(inputSymbol.name);
      if (!existing || mergeSymbols(existing.symbol, symbol, diagnostics) === symbol)
        resolutions.set(inputSymbol.name, { inputSymbol, symbol });
    }
  });
  return resolutions;
}
