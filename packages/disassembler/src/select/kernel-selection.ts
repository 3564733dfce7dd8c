import {
  type CodeObjectParts,
  decodeNotes,
  encodeNotes,
  isMetadataNote,
  type ObjectSymbol,
  type Section,
  SectionType,
  SymbolBinding,
} from "@hsaco/core";
import type { OffsetRange } from "../code/decoded-section.ts";
import { isAllocated } from "../elf-properties.ts";
import { findDescriptorKind } from "../kernel-entries.ts";
import type { DecodedObject } from "../unlink/unlink.ts";
import { type Atom, DependencyGraph } from "./dependency-graph.ts";

/** The content of a relocatable object that some kernels need: their descriptors, code, and all that those refer to. */
export class KernelSelection {
  readonly #object: CodeObjectParts;
  readonly #graph: DependencyGraph;
  readonly #keptAtoms: ReadonlySet<Atom>;
  readonly #referencedSymbols: ReadonlySet<ObjectSymbol>;

  /** `descriptorNames` selects the kernels by the names of their descriptor symbols. */
  constructor(decodedObject: DecodedObject, descriptorNames: ReadonlySet<string>) {
    const graph = new DependencyGraph(decodedObject);
    this.#object = decodedObject.object;
    this.#graph = graph;
    this.#keptAtoms = graph.findReachableAtoms(graph.descriptors.filter(({ name }) => descriptorNames.has(name)));
    this.#referencedSymbols = new Set(this.#keptAtoms.values().flatMap((atom) => atom.referencedSymbols));
  }

  keepsOffset(section: Section, offset: number): boolean {
    if (!isAllocated(section) || section.type === SectionType.note) return true;
    return this.#keptAtoms.has(this.#graph.getAtom(section, offset));
  }

  /** Of the sections that are not allocated, only `.comment` is kept: debug information would describe omitted code. */
  keepsSection(section: Section): boolean {
    if (section.type === SectionType.note) return section.relocations.length === 0;
    if (!isAllocated(section)) return section.name === ".comment";
    return this.#graph.spans.get(section)!.some(({ atom }) => this.#keptAtoms.has(atom));
  }

  keepsSymbol(symbol: ObjectSymbol): boolean {
    const { section, special, binding, offset } = symbol;
    if (section) return this.#graph.spans.has(section) && this.keepsOffset(section, offset);
    return this.#referencedSymbols.has(symbol) || (special !== undefined && binding !== SymbolBinding.local);
  }

  /** Finds the maximal ranges of `section` that are not kept. */
  findOmittedRanges(section: Section): OffsetRange[] {
    const ranges: OffsetRange[] = [];
    const spans = this.#graph.spans.get(section)!;
    for (const [index, { start }] of spans.entries()) {
      const end = spans[index + 1]?.start ?? section.size;
      if (start === end || this.keepsOffset(section, start)) continue;
      ranges.push({ start: ranges.at(-1)?.end === start ? ranges.pop()!.start : start, end });
    }
    return ranges;
  }

  /** Returns the content of a note section without the metadata of the omitted kernels. */
  filterNotes({ bytes, location }: Section): Uint8Array {
    const version = this.#object.version!;
    const { metadata } = version;
    const { symbolSuffix } = findDescriptorKind(this.#object)!;
    const omittedDescriptors = this.#graph.descriptors.filter((descriptor) => !this.keepsSymbol(descriptor));
    const omittedSymbolNames = new Set<string | undefined>(omittedDescriptors.map(({ name }) => name));
    const notes = decodeNotes(bytes, location).map((note) => {
      if (!isMetadataNote(note, version)) return note;
      const document = metadata.decode(note.payload);
      const omittedKernels = metadata
        .kernels(document)
        .filter(({ name, symbol }) => omittedSymbolNames.has(symbol) || omittedSymbolNames.has(name + symbolSuffix));
      const filteredDocument = metadata.removeKernels(document, new Set(omittedKernels.map(({ name }) => name)));
      return { ...note, payload: metadata.encode(filteredDocument) };
    });
    return encodeNotes(notes);
  }
}
