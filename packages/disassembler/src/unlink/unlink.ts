import {
  type CodeObjectParts,
  createDataView,
  type DescriptorKind,
  getSymbolAddress,
  KERNEL_ENTRY_ALIGNMENT,
  type Mutable,
  type ObjectSymbol,
  type Relocation,
  RELOCATION_KINDS,
  RELOCATIONS,
  type Section,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
  WORD_SIZE,
} from "@hsaco/core";
import type { PcRelativeAddress } from "@hsaco/machine-code";
import type { DecodedSection } from "../code/decoded-section.ts";
import { createLocalSymbol, isExecutable } from "../elf-properties.ts";
import { findDescriptorKind, isDescriptor } from "../kernel-entries.ts";
import { AddressMap, type SymbolOffset } from "./address-map.ts";

/** A relocatable object, and the instructions of its code sections. */
export interface DecodedObject {
  readonly object: CodeObjectParts;
  readonly decodedSections: ReadonlyMap<Section, DecodedSection>;
}

type MutableSection = Mutable<Section> & { address: number; relocations: Relocation[] };

const GOT_NAME = ".got";
const NULL_SYMBOL_NAME = "__undefined_weak";

/** The relocation for each part of a PC-relative offset, to the target itself or to its GOT entry. */
const RELOCATIONS_BY_PART = {
  low: { direct: RELOCATIONS.rel32_lo, got: RELOCATIONS.gotpcrel32_lo },
  lowOnly: { direct: RELOCATIONS.rel32_lo, got: RELOCATIONS.gotpcrel32_lo },
  high: { direct: RELOCATIONS.rel32_hi, got: RELOCATIONS.gotpcrel32_hi },
  whole: { direct: RELOCATIONS.rel64, got: RELOCATIONS.gotpcrel },
} as const;

/** Copies `section` without its relocations. */
function copySection(section: Section): MutableSection {
  const { name, address = 0, flags, bytes } = section;
  // Merging again could move strings, and the offsets that refer to them have no relocations.
  const mergeFlags = name === ".comment" ? 0 : flags & (SectionFlag.merge | SectionFlag.strings);
  // The decoded code is a view of these bytes, so they are copied now. Other sections are copied on first write.
  const content = isExecutable(section) ? new Uint8Array(bytes) : bytes;
  return { ...section, address, flags: flags - mergeFlags, bytes: content, relocations: [] };
}

/** Converts the addresses in a linked object back into relocations, in copies of its sections and symbols. */
class Unlinker {
  readonly sections: MutableSection[];
  readonly symbols: ObjectSymbol[];
  readonly #sectionCopies: ReadonlyMap<Section, MutableSection>;
  readonly #symbolCopies = new Map<ObjectSymbol, ObjectSymbol>();
  readonly #addressMap: AddressMap;
  /** The target of each GOT entry, by the entry's address. */
  readonly #gotEntries = new Map<number, SymbolOffset>();
  /** The addresses of the GOT entries that no restored relocation refers to. */
  readonly #unreferencedGotEntries = new Set<number>();
  #nullSymbol: ObjectSymbol | undefined;

  constructor(object: CodeObjectParts) {
    const inputSections = object.sections.filter((section) => section.name !== ".relro_padding");
    this.#sectionCopies = new Map(inputSections.map((section) => [section, copySection(section)]));
    this.sections = [...this.#sectionCopies.values()];
    for (const section of this.sections) section.linkedTo &&= this.#sectionCopies.get(section.linkedTo);
    for (const symbol of object.symbols) {
      const section = symbol.section && this.#sectionCopies.get(symbol.section);
      // The linker makes hidden symbols local, including undefined weak ones.
      const isUndefinedLocal = !symbol.section && !symbol.special && symbol.binding === SymbolBinding.local;
      const binding = isUndefinedLocal ? SymbolBinding.weak : symbol.binding;
      if (section || !symbol.section) this.#symbolCopies.set(symbol, { ...symbol, section, binding });
    }
    this.symbols = [...this.#symbolCopies.values()];
    this.#addressMap = new AddressMap(this.sections, this.symbols);
  }

  /** Adds `relocation` to `section`, and clears the relocated field. */
  #addRelocation(section: MutableSection, relocation: Relocation): void {
    const { offset, type } = relocation;
    if (section.relocations.length === 0 && !isExecutable(section)) section.bytes = new Uint8Array(section.bytes);
    section.bytes.fill(0, offset, offset + (RELOCATION_KINDS.get(type)?.size ?? 0));
    section.relocations.push(relocation);
  }

  restoreDynamicRelocations(): void {
    for (const [{ relocations }, section] of this.#sectionCopies) {
      for (const relocation of relocations) {
        const { type, symbol, addend } = relocation;
        const restored =
          type === RELOCATIONS.relative64.type
            ? { ...relocation, type: RELOCATIONS.abs64.type, ...this.#addressMap.resolveAddress(Number(addend)) }
            : { ...relocation, symbol: symbol && (this.#symbolCopies.get(symbol) ?? symbol) };
        this.#addRelocation(section, restored);
        if (section.name !== GOT_NAME || !restored.symbol) continue;
        const entryAddress = section.address + restored.offset;
        this.#gotEntries.set(entryAddress, { symbol: restored.symbol, addend: restored.addend });
        this.#unreferencedGotEntries.add(entryAddress);
      }
    }
  }

  /** Restores the relocation of the entry offset field in each kernel descriptor. */
  restoreEntryRelocations(kind: DescriptorKind): void {
    const descriptors = this.symbols.filter((symbol) => isDescriptor(symbol, kind));
    for (const [descriptorAddress, [descriptor]] of Map.groupBy(descriptors, getSymbolAddress)) {
      const section = descriptor!.section as MutableSection;
      const offset = descriptor!.offset + kind.entryOffsetPosition;
      const entryAddress = descriptorAddress + Number(createDataView(section.bytes).getBigInt64(offset, true));
      if (entryAddress === descriptorAddress || !this.#addressMap.findSection(entryAddress)) continue;
      const { symbol, addend } = this.#addressMap.resolveAddress(entryAddress);
      const codeSection = symbol.section as MutableSection;
      // The section of a hand-written kernel may have an aligned address without declaring that alignment.
      if (entryAddress % KERNEL_ENTRY_ALIGNMENT === 0 && codeSection.address % KERNEL_ENTRY_ALIGNMENT === 0) {
        codeSection.alignment = Math.max(codeSection.alignment, KERNEL_ENTRY_ALIGNMENT);
      }
      const fieldAddend = addend + BigInt(kind.entryOffsetPosition);
      this.#addRelocation(section, { offset, type: RELOCATIONS.rel64.type, symbol, addend: fieldAddend });
    }
  }

  /** Finds the symbol of the GOT entry at `address`. An entry has no addend, so an unnamed target gets a new symbol. */
  #findGotSymbol(address: number): ObjectSymbol | undefined {
    const entry = this.#gotEntries.get(address);
    if (!entry) return undefined;
    const { symbol: target, addend } = entry;
    if (addend === 0n && !(target.section && target.type === SymbolType.section)) return target;
    if (!target.section) return undefined;
    const symbol = createLocalSymbol(target.section, target.offset + Number(addend), SymbolType.none);
    this.symbols.push(symbol);
    this.#gotEntries.set(address, { symbol, addend: 0n });
    return symbol;
  }

  /**
   * Returns the symbol for address 0, which the linker gives to undefined weak symbols. If the object does not have
   * exactly one of those, a new symbol represents all of them.
   */
  #getNullSymbol(): ObjectSymbol {
    if (this.#nullSymbol) return this.#nullSymbol;
    const candidates = this.symbols.filter(
      ({ section, special, binding, visibility }) =>
        !section && !special && binding === SymbolBinding.weak && visibility !== SymbolVisibility.default,
    );
    const existing = candidates.length === 1 ? candidates[0] : candidates.find(({ name }) => name === NULL_SYMBOL_NAME);
    const attributes = { type: SymbolType.none, binding: SymbolBinding.weak, visibility: SymbolVisibility.hidden };
    this.#nullSymbol = existing ?? { name: NULL_SYMBOL_NAME, ...attributes, size: 0, offset: 0 };
    if (!existing) this.symbols.push(this.#nullSymbol);
    return this.#nullSymbol;
  }

  #findDirectTarget(address: number): SymbolOffset | undefined {
    const section = this.#addressMap.findSection(address);
    if (section && section.type !== SectionType.note) return this.#addressMap.resolveAddress(address);
    return address === 0 ? { symbol: this.#getNullSymbol(), addend: 0n } : this.#addressMap.findNearestData(address);
  }

  /**
   * Restores the relocations of an address that refers to another section or to a function. Other addresses in the
   * same section become label differences during symbolization.
   */
  restorePcRelativeRelocations(section: MutableSection, { pcOffset, targetOffset, literals }: PcRelativeAddress): void {
    const address = section.address + targetOffset;
    const isCall = this.#addressMap.isFunctionStart(address) && literals[0]!.part !== "lowOnly";
    const isLocalJump = this.#addressMap.findSection(address) === section && !isCall;
    if (isLocalJump || literals.some(({ sign }) => sign !== 1)) return;
    // A GOT relocation with a single literal cannot express a negative offset.
    const gotSymbol = targetOffset > pcOffset || literals.length === 2 ? this.#findGotSymbol(address) : undefined;
    if (gotSymbol) this.#unreferencedGotEntries.delete(address);
    const target = gotSymbol ? { symbol: gotSymbol, addend: 0n } : this.#findDirectTarget(address);
    if (!target) return;
    for (const { instructionOffset, size, part, bias } of literals) {
      const offset = instructionOffset + WORD_SIZE;
      const isNarrow = part === "whole" && size === WORD_SIZE;
      const { type } = RELOCATIONS_BY_PART[isNarrow ? "lowOnly" : part][gotSymbol ? "got" : "direct"];
      const addend = target.addend + BigInt(offset - pcOffset + bias);
      this.#addRelocation(section, { offset, type, symbol: target.symbol, addend });
    }
  }

  /** Whether `section` is a `.got` that the linker recreates entirely from the restored relocations. */
  isRedundantGot(section: Section): boolean {
    return (
      section.name === GOT_NAME &&
      this.#unreferencedGotEntries.size === 0 &&
      !this.symbols.some((symbol) => symbol.section === section) &&
      !this.sections.some(({ relocations }) => relocations.some(({ symbol }) => symbol?.section === section))
    );
  }
}

/**
 * Converts a linked object to a relocatable one that links to an equivalent object. `decodeSections` is called once
 * the kernel entries are known, since the PC-relative addresses in code are found by decoding it.
 */
export function unlinkObject(
  linkedObject: CodeObjectParts,
  decodeSections: (object: CodeObjectParts) => ReadonlyMap<Section, DecodedSection>,
): DecodedObject {
  const unlinker = new Unlinker(linkedObject);
  const { sections, symbols } = unlinker;
  unlinker.restoreDynamicRelocations();
  const kind = findDescriptorKind(linkedObject);
  if (kind && !kind.precedesCode) unlinker.restoreEntryRelocations(kind);
  const { header, target, version, location } = linkedObject;
  const object = { header, target, version, location, isLinked: false, sections, symbols };
  const decodedSections = decodeSections(object);
  for (const [section, { pcRelativeAddresses }] of decodedSections) {
    for (const address of pcRelativeAddresses)
      unlinker.restorePcRelativeRelocations(section as MutableSection, address);
  }
  const retainedSections = sections.filter((section) => !unlinker.isRedundantGot(section));
  return { object: { ...object, sections: retainedSections }, decodedSections };
}
