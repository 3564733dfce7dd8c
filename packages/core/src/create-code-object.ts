import type { CodeObject, CodeObjectParts, Kernel, Note, ObjectSymbol, Section } from "./code-object.ts";
import { getDescriptorKind } from "./descriptor.ts";
import { runWithLocation } from "./diagnostics.ts";
import { SectionType, SymbolType } from "./elf-constants.ts";
import type { Location } from "./location.ts";
import type { KernelMetadata, MetadataDecodeOptions, MetadataMap } from "./metadata.ts";
import { decodeNotes } from "./notes.ts";
import { getOwnAccessors } from "./own-accessors.ts";
import type { VersionPlugin } from "./version.ts";

export function decodeSectionNotes(sections: readonly Section[]): Note[] {
  return sections
    .filter((section) => section.type === SectionType.note)
    .flatMap((section) => decodeNotes(section.bytes, section.location));
}

export function isMetadataNote(note: Note, { metadata }: VersionPlugin): boolean {
  return note.type === metadata.note.type && note.name === metadata.note.name;
}

/** Returns the location for errors in the content of notes. */
export function findNoteLocation({ sections }: Pick<CodeObject, "sections">): Location | undefined {
  return sections.find((section) => section.type === SectionType.note)?.location;
}

/** Decodes the metadata notes of `object` in the format of `version`, and merges them. */
export function decodeMetadata(
  object: Pick<CodeObject, "notes" | "sections">,
  version: VersionPlugin,
  options?: MetadataDecodeOptions,
): MetadataMap | undefined {
  return runWithLocation(findNoteLocation(object), () => {
    const notes = object.notes.filter((note) => isMetadataNote(note, version));
    const documents = notes.map((note) => version.metadata.decode(note.payload, options));
    return documents.length > 1 ? version.metadata.merge(documents) : documents[0];
  });
}

/** Metadata can name any symbol as a kernel's descriptor, but a function's bytes are never decoded as one. */
export function mayBeDescriptor(symbol: ObjectSymbol): boolean {
  return symbol.type !== SymbolType.function;
}

/** Reads the kernel metadata of `object` without the arguments, through the format's summary reader if it has one. */
export function readKernelSummaries(object: CodeObject, version: VersionPlugin): KernelMetadata[] {
  const lists = object.notes
    .filter((note) => isMetadataNote(note, version))
    .map((note) => version.metadata.readKernelSummaries?.(note.payload));
  if (!lists.every((list) => list !== undefined)) return version.metadata.kernels(decodeMetadata(object, version)!);
  return lists.length === 1 ? lists[0]! : lists.flat();
}

/**
 * Creates a function that finds a symbol by its name without `suffix`. Hashing long names is slow, and look-ups mostly
 * follow the order of the table, so the symbol after the last match is tried first.
 */
export function createSymbolFinder(
  symbols: readonly ObjectSymbol[],
  suffix = "",
): (name: string) => ObjectSymbol | undefined {
  const getStem = ({ name }: ObjectSymbol): string => name.slice(0, name.length - suffix.length);
  let indices: Map<string, number> | undefined;
  let nextIndex = 0;
  return (name) => {
    if (nextIndex < symbols.length && getStem(symbols[nextIndex]!) === name) return symbols[nextIndex++];
    const index = (indices ??= new Map(symbols.map((symbol, symbolIndex) => [getStem(symbol), symbolIndex]))).get(name);
    if (index === undefined) return undefined;
    nextIndex = index + 1;
    return symbols[index];
  };
}

/** Pairs each of `entries` with its descriptor, then adds the descriptors that have no metadata. */
export function findKernels(
  symbols: readonly ObjectSymbol[],
  version: VersionPlugin,
  entries: readonly KernelMetadata[],
): Kernel[] {
  const { size, symbolSuffix, symbolType } = getDescriptorKind(version.descriptor);
  const createKernel = (name: string, symbol: ObjectSymbol | undefined, entry?: KernelMetadata): Kernel => {
    const hasBytes = symbol && symbol.offset >= 0 && mayBeDescriptor(symbol);
    const bytes = hasBytes ? symbol.section?.bytes.subarray(symbol.offset, symbol.offset + size) : undefined;
    return { name, metadata: entry, descriptorSymbol: symbol, descriptor: bytes?.length === size ? bytes : undefined };
  };
  const descriptors = symbols.filter(
    ({ section, type, name }) => section && type === symbolType && name.endsWith(symbolSuffix),
  );
  const [findDescriptor, findSymbol] = [createSymbolFinder(descriptors, symbolSuffix), createSymbolFinder(symbols)];
  const kernels = entries.map((entry) => {
    const { name, symbol } = entry;
    const stem = symbol?.endsWith(symbolSuffix) ? symbol.slice(0, symbol.length - symbolSuffix.length) : undefined;
    const descriptorSymbol = symbol === undefined || stem !== undefined ? findDescriptor(stem ?? name) : undefined;
    return createKernel(name, descriptorSymbol ?? findSymbol(symbol ?? name + symbolSuffix), entry);
  });
  if (
    kernels.length === descriptors.length &&
    kernels.every((kernel, index) => kernel.descriptorSymbol === descriptors[index])
  )
    return kernels;
  const pairedSymbols = new Set(kernels.map((kernel) => kernel.descriptorSymbol));
  for (const symbol of descriptors) {
    if (pairedSymbols.has(symbol)) continue;
    kernels.push(createKernel(symbol.name.slice(0, symbol.name.length - symbolSuffix.length), symbol));
  }
  return kernels;
}

type Views = Pick<CodeObject, "kind" | "symbols" | "notes" | "metadata" | "kernels">;

/** A metadata document that the producer already has, or a function that is faster than decoding the note. */
type MetadataProvider = MetadataMap | (() => MetadataMap | undefined) | undefined;

class LazyViews implements Views {
  readonly #parts: CodeObjectParts;
  #notes: Note[] | undefined;
  #metadata: MetadataMap | undefined;
  #kernels: Kernel[] | undefined;
  readonly #metadataProvider: MetadataProvider;

  constructor(parts: CodeObjectParts, metadata: MetadataProvider) {
    this.#parts = parts;
    this.#metadataProvider = metadata;
  }

  get kind(): "code-object" {
    return "code-object";
  }

  /** Forwards to `parts`, which may also decode its symbols on first use. */
  get symbols(): readonly ObjectSymbol[] {
    return this.#parts.symbols;
  }

  get notes(): Note[] {
    return (this.#notes ??= decodeSectionNotes(this.#parts.sections));
  }

  get metadata(): MetadataMap | undefined {
    const { version, sections } = this.#parts;
    this.#metadata ??= typeof this.#metadataProvider === "function" ? this.#metadataProvider() : this.#metadataProvider;
    return (this.#metadata ??=
      version && decodeMetadata({ notes: this.notes, sections }, version, { sharesArguments: true }));
  }

  get kernels(): Kernel[] {
    const { version } = this.#parts;
    return (this.#kernels ??= version
      ? findKernels(this.symbols, version, version.metadata.kernels(this.metadata ?? {}))
      : []);
  }
}

const VIEWS = getOwnAccessors(LazyViews.prototype);

/** A producer that has just encoded the object's only metadata note passes `metadata`, to save decoding it. */
export function createCodeObject(parts: CodeObjectParts, metadata?: MetadataProvider): CodeObject {
  const object = Object.defineProperties(new LazyViews(parts, metadata), VIEWS);
  for (const key of Object.keys(parts)) if (!(key in VIEWS)) Reflect.set(object, key, Reflect.get(parts, key));
  return object as Views as CodeObject;
}
