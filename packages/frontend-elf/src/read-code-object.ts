import {
  type ByteRange,
  type CodeObject,
  createCodeObject,
  detectVersion,
  fail,
  LIMITS,
  runWithLocation,
  mayBeDescriptor,
  decodeSectionNotes,
  SectionFlag,
  SectionType,
  type Services,
} from "@hsaco/core";
import {
  ELF_IDENTITY,
  type ElfFile,
  type ElfSection,
  FILE_HEADER,
  getLinkedSection,
  loadSections,
  openElf,
  readElf,
  TABLE_TYPES,
} from "@hsaco/elf";
import { expandCompressedSections } from "./compressed-sections.ts";
import { ObjectContents } from "./object-contents.ts";

export type ReadingServices = Pick<Services, "isa" | "versions">;

/**
 * How much of a code object is loaded. Parts that are not loaded must not be accessed.
 * - `notes`: the notes, and so the target, version and metadata.
 * - `kernels`: also the symbols and descriptors.
 * - `tables`: also the relocations and dynamic tables; all but the `bytes` of other sections.
 * - `code`: also the other sections, except those of DWARF.
 * - `all`: everything.
 */
export type ReadDepth = "notes" | "kernels" | "tables" | "code" | "all";

/** A code object that comes from a file. */
export interface ElfCodeObject extends CodeObject {
  /** The underlying ELF file, with the tables that a `CodeObject` omits, such as its segments. */
  readonly elf: ElfFile;
  /** Loads an object that `openCodeObject` returned, up to `depth`. */
  load(depth: ReadDepth): Promise<void>;
}

function getSectionsByType(elf: ElfFile, ...types: number[]): ElfSection[] {
  return elf.sections.filter(({ header }) => types.includes(header.type));
}

const isDwarfSection = ({ name, header }: ElfSection): boolean =>
  name.startsWith(".debug_") &&
  !(header.flags & (SectionFlag.alloc | SectionFlag.execute)) &&
  header.type === SectionType.progbits;

async function loadContents(contents: ObjectContents, depth: ReadDepth): Promise<void> {
  const { elf, symbolTable } = contents;
  if (depth === "notes") return;
  // A `rel` entry keeps its addend in the section that it patches.
  if (depth === "all" || (depth !== "kernels" && getSectionsByType(elf, SectionType.rel).length > 0)) {
    await loadSections(elf.sections);
    return contents.sections.forEach((section) => section.makeSpreadable());
  }
  if (depth === "code") return await loadSections(elf.sections.filter((section) => !isDwarfSection(section)));
  if (depth === "tables") await loadSections(getSectionsByType(elf, ...TABLE_TYPES, SectionType.llvmAddrsig));
  if (!symbolTable) return;
  const names = getLinkedSection(elf, symbolTable, "link", SectionType.strtab);
  await loadSections([symbolTable, names, ...getSectionsByType(elf, SectionType.symtabIndices)]);
  const descriptorSections = new Set(contents.symbols.filter(mayBeDescriptor).map((symbol) => symbol.section));
  await loadSections(contents.getElfSections(descriptorSections));
}

class LazySymbols {
  readonly #contents: ObjectContents;

  constructor(contents: ObjectContents) {
    this.#contents = contents;
  }

  get symbols(): CodeObject["symbols"] {
    return this.#contents.symbols;
  }
}

function createElfCodeObject(elf: ElfFile, { isa, versions }: ReadingServices): ElfCodeObject {
  const location = elf.range.locate();
  const { osAbi, abiVersion, flags, machine } = elf.header;
  if (machine !== ELF_IDENTITY.machine) {
    const message = `this ELF file is for machine ${machine}, not for an AMD GPU (${ELF_IDENTITY.machine})`;
    fail(message, elf.range.locate(FILE_HEADER.fields.machine.offset));
  }
  const header = { osAbi, abiVersion, flags };
  const contents = new ObjectContents(elf);
  if (elf.sections.every((section) => section.bytes)) contents.sections.forEach((section) => section.makeSpreadable());
  const notes = decodeSectionNotes(contents.sections);
  const version = detectVersion(versions, header, notes);
  const target = runWithLocation(location, () => version?.decodeTarget(header, notes, isa));
  const { isLinked, sections } = contents;
  const object = createCodeObject(
    Object.assign(new LazySymbols(contents), { header, version, target, isLinked, sections, location }),
  );
  return Object.assign(object, { elf, load: (depth: ReadDepth) => loadContents(contents, depth) });
}

/** Reads a relocatable or linked code object. Its symbols, relocations and metadata are decoded on first use. */
export function readCodeObject(bytes: Uint8Array, services: ReadingServices, name?: string): ElfCodeObject {
  return createElfCodeObject(readElf(bytes, name), services);
}

/** Like `readCodeObject`, but also decompresses compressed sections, which a linker and a reader of DWARF need. */
export async function loadCodeObject(
  bytes: Uint8Array,
  services: ReadingServices,
  name?: string,
): Promise<ElfCodeObject> {
  const elf = await expandCompressedSections(readElf(bytes, name));
  await loadSections(elf.sections);
  return createElfCodeObject(elf, services);
}

/** Reads the headers and notes of an object that may lie inside a larger file; its `load` reads more. */
export async function openCodeObject(range: ByteRange, services: ReadingServices): Promise<ElfCodeObject> {
  if (range.size > LIMITS.objectBytes) fail(`a code object is limited to ${LIMITS.objectBytes} bytes`, range.locate());
  const elf = await expandCompressedSections(await openElf(range));
  await loadSections(getSectionsByType(elf, SectionType.note));
  return createElfCodeObject(elf, services);
}
