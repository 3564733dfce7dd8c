import { findUpperBound, type ObjectSymbol, type Relocation, type Section, SymbolType, WORD_SIZE } from "@hsaco/core";
import { canFallThrough } from "@hsaco/machine-code";
import type { DecodedSection } from "../code/decoded-section.ts";
import { findFillerRun } from "../code/filler.ts";
import { isAllocated, isExecutable } from "../elf-properties.ts";
import { findDescriptorKind, findKernelEntries, isDescriptor } from "../kernel-entries.ts";
import type { DecodedObject } from "../unlink/unlink.ts";

/**
 * The unit of content that is kept or omitted as a whole: a function, a kernel descriptor, or all other data of a
 * section, since code may index past the end of a variable.
 */
export interface Atom {
  readonly dependencies: Atom[];
  /** The symbols that the atom's relocations refer to. */
  readonly referencedSymbols: ObjectSymbol[];
}

/** The bytes of a section from `start` to the start of the next span, which belong to `atom`. */
export interface AtomSpan {
  readonly start: number;
  readonly atom: Atom;
}

const createAtom = (): Atom => ({ dependencies: [], referencedSymbols: [] });

function splitCodeSection({ symbolStarts }: DecodedSection): AtomSpan[] {
  return [...new Set([0, ...symbolStarts])].sort((a, b) => a - b).map((start) => ({ start, atom: createAtom() }));
}

function splitDataSection(descriptors: readonly ObjectSymbol[], descriptorSize: number): AtomSpan[] {
  const otherData = createAtom();
  const spans = [{ start: 0, atom: otherData }];
  for (const { offset: start } of descriptors.toSorted((a, b) => a.offset - b.offset)) {
    if (start < spans.at(-1)!.start) continue;
    spans.push({ start, atom: createAtom() }, { start: start + descriptorSize, atom: otherData });
  }
  return spans;
}

function findSpanIndex(spans: readonly AtomSpan[], offset: number): number {
  return Math.max(findUpperBound(spans, offset, (span) => span.start) - 1, 0);
}

/** The atoms of a relocatable object, connected by relocations, branches, PC-relative addresses and fall-through. */
export class DependencyGraph {
  /** The symbols of all kernel descriptors. */
  readonly descriptors: readonly ObjectSymbol[];
  /** The spans of each section, sorted by offset. */
  readonly spans = new Map<Section, AtomSpan[]>();
  /** Depends on all allocated content except descriptors. Code whose targets are unknown depends on it. */
  readonly #unknownTarget = createAtom();

  constructor({ object, decodedSections }: DecodedObject) {
    const kind = findDescriptorKind(object);
    this.descriptors = object.symbols.filter((symbol) => kind && isDescriptor(symbol, kind));
    const separateDescriptors = Map.groupBy(kind?.precedesCode ? [] : this.descriptors, ({ section }) => section);
    for (const section of object.sections) {
      const code = decodedSections.get(section);
      const descriptors = separateDescriptors.get(section) ?? [];
      this.spans.set(section, code ? splitCodeSection(code) : splitDataSection(descriptors, kind?.size ?? 0));
    }

    const kernelAtoms = new Set<Atom>();
    const resolvedDescriptorAtoms = new Set<Atom>();
    for (const { descriptor, section, offset } of findKernelEntries(object)) {
      const [descriptorAtom, kernelAtom] = [this.getSymbolAtom(descriptor), this.getAtom(section, offset)];
      descriptorAtom.dependencies.push(kernelAtom);
      kernelAtoms.add(kernelAtom);
      if (!kind!.precedesCode) resolvedDescriptorAtoms.add(descriptorAtom);
    }
    for (const section of object.sections) {
      const code = decodedSections.get(section);
      this.#addRelocationEdges(section, code, resolvedDescriptorAtoms);
      if (code) this.#addCodeEdges(section, code, kernelAtoms);
      else if (isExecutable(section)) this.getAtom(section, 0).dependencies.push(this.#unknownTarget);
    }
    for (const symbol of object.symbols) {
      if (symbol.section && decodedSections.has(symbol.section)) this.#chainSymbolAtoms(symbol);
    }
    const descriptorAtoms = new Set(this.descriptors.map((descriptor) => this.getSymbolAtom(descriptor)));
    for (const section of object.sections.filter(isAllocated)) {
      for (const { atom } of this.spans.get(section)!) {
        if (!descriptorAtoms.has(atom)) this.#unknownTarget.dependencies.push(atom);
      }
    }
  }

  /** Returns the atom that contains `offset`. For a section that is not in the object, it is an unconnected atom. */
  getAtom(section: Section, offset: number): Atom {
    const spans = this.spans.get(section);
    return spans?.[findSpanIndex(spans, offset)]!.atom ?? createAtom();
  }

  getSymbolAtom({ section, offset }: ObjectSymbol): Atom {
    return this.getAtom(section!, offset);
  }

  /** Finds the atoms of `descriptors` and all that they depend on, directly or indirectly. */
  findReachableAtoms(descriptors: readonly ObjectSymbol[]): Set<Atom> {
    const atoms = new Set(descriptors.map((descriptor) => this.getSymbolAtom(descriptor)));
    for (const { dependencies } of atoms) for (const dependency of dependencies) atoms.add(dependency);
    return atoms;
  }

  /** If `symbol` covers several atoms, makes each of them depend on the next. */
  #chainSymbolAtoms({ section, offset, size }: ObjectSymbol): void {
    const spans = this.spans.get(section!) ?? [];
    for (let index = findSpanIndex(spans, offset); (spans[index + 1]?.start ?? Infinity) < offset + size; index++) {
      const { dependencies } = spans[index]!.atom;
      if (dependencies.at(-1) !== spans[index + 1]!.atom) dependencies.push(spans[index + 1]!.atom);
    }
  }

  #addRelocationEdges(section: Section, code: DecodedSection | undefined, skippedAtoms: ReadonlySet<Atom>): void {
    const pcOffsetsByLiteral = new Map<number, number>();
    for (const { pcOffset, literals } of code?.pcRelativeAddresses ?? []) {
      for (const { instructionOffset } of literals) pcOffsetsByLiteral.set(instructionOffset + WORD_SIZE, pcOffset);
    }
    for (const relocation of section.relocations) {
      const atom = this.getAtom(section, relocation.offset);
      if (!skippedAtoms.has(atom)) this.#addRelocationEdge(atom, relocation, pcOffsetsByLiteral.get(relocation.offset));
    }
  }

  /** `pcOffset` is the offset that the relocated value is added to at run time. */
  #addRelocationEdge(atom: Atom, { symbol, addend, offset }: Relocation, pcOffset = offset): void {
    if (!symbol) return;
    atom.referencedSymbols.push(symbol);
    const displacement = symbol.type === SymbolType.section ? Number(addend) - (offset - pcOffset) : 0;
    if (symbol.section) atom.dependencies.push(this.getAtom(symbol.section, symbol.offset + displacement));
  }

  #addCodeEdges(section: Section, code: DecodedSection, kernelAtoms: ReadonlySet<Atom>): void {
    const addEdge = (sourceOffset: number, targetOffset: number): void =>
      void this.getAtom(section, sourceOffset).dependencies.push(this.getAtom(section, targetOffset));
    for (const offset of code.unresolvedPcReads) this.getAtom(section, offset).dependencies.push(this.#unknownTarget);
    for (const { offset, targetOffset } of code.branches) addEdge(offset, targetOffset);
    const relocatedOffsets = new Set(section.relocations.map(({ offset }) => offset));
    for (const { pcOffset, targetOffset, literals } of code.pcRelativeAddresses) {
      if (!relocatedOffsets.has(literals[0]!.instructionOffset + WORD_SIZE)) addEdge(pcOffset - 1, targetOffset);
    }
    for (const { start, atom } of this.spans.get(section)!.slice(1)) {
      if (kernelAtoms.has(atom)) continue;
      const previousRange = code.findInstructionRange(findFillerRun(section, code, 0, start).start - 1);
      const previousInstruction = previousRange && code.findInstruction(previousRange.start);
      if (previousInstruction && canFallThrough(previousInstruction)) addEdge(start - 1, start);
    }
  }
}
