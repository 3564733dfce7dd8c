import { type ByteLocation, ByteRange, bytesSource, fail, quoteName, SectionType, createDataView } from "@hsaco/core";
import { ELF_IDENTITY, SectionIndex, SegmentType } from "./format.ts";
import { createStringReader } from "./read-strings.ts";
import type { RecordLayout } from "./record.ts";
import {
  FILE_HEADER,
  type FileHeader,
  PROGRAM_HEADER,
  type ProgramHeader,
  SECTION_HEADER,
  type SectionHeader,
} from "./records.ts";

export interface ElfSection {
  readonly index: number;
  readonly name: string;
  readonly header: SectionHeader;
  /** The location of the section header. */
  readonly headerLocation: ByteLocation;
  /** The range of the file that holds the content. Empty for `SHT_NOBITS`. */
  readonly range: ByteRange;
  /** The content. In a file from `openElf`, it is absent until `loadSections` reads it. */
  bytes?: Uint8Array;
}

/** The headers of a 64-bit little-endian ELF file for any machine. */
export interface ElfFile {
  readonly header: FileHeader;
  /** Sections by index. For a file with no section header table, there is one section per `PT_NOTE` segment. */
  readonly sections: readonly ElfSection[];
  readonly segments: readonly ProgramHeader[];
  readonly range: ByteRange;
}

/**
 * A parser that yields each range it needs and receives its bytes, so that it can run synchronously or asynchronously.
 */
type RangeParser<Result> = Generator<ByteRange, Result, Uint8Array>;

/** Classifies a file by its first bytes: AMD GPU ELF, other ELF that this package can read, or neither. */
export function detectElfKind(leadingBytes: Uint8Array): "amdgpu" | "other" | undefined {
  const { magic, class: elfClass, encoding, machine } = FILE_HEADER.fields;
  const view = createDataView(leadingBytes);
  if (leadingBytes.length < magic.size || magic.read(view, 0) !== ELF_IDENTITY.magic) return undefined;
  if (leadingBytes.length < machine.offset + machine.size) return "other";
  if (machine.read(view, 0) === ELF_IDENTITY.machine && elfClass.read(view, 0) !== 1) return "amdgpu";
  const isReadable = elfClass.read(view, 0) === ELF_IDENTITY.class && encoding.read(view, 0) === ELF_IDENTITY.encoding;
  return isReadable ? "other" : undefined;
}

function* readHeader(file: ByteRange): RangeParser<FileHeader> {
  const header = FILE_HEADER.read(createDataView(yield file.slice(0, FILE_HEADER.size, "the ELF header")), 0);
  if (header.magic !== ELF_IDENTITY.magic) fail("this is not an ELF file", file.locate());
  if (header.class !== ELF_IDENTITY.class || header.encoding !== ELF_IDENTITY.encoding) {
    fail("the ELF header does not declare 64-bit little-endian", file.locate(FILE_HEADER.fields.class.offset));
  }
  return header;
}

const HEADER_TABLES = {
  section: { description: "the section header table", offset: "sectionHeaderOffset", entrySize: "sectionHeaderSize" },
  program: { description: "the program header table", offset: "programHeaderOffset", entrySize: "programHeaderSize" },
} as const;

function* readTable<Values>(
  file: ByteRange,
  header: FileHeader,
  { description, offset, entrySize }: (typeof HEADER_TABLES)[keyof typeof HEADER_TABLES],
  layout: RecordLayout<Values>,
  count: number,
): RangeParser<Values[]> {
  if (count === 0 || header[offset] === 0) return [];
  if (header[entrySize] !== layout.size) {
    const location = file.locate(FILE_HEADER.fields[entrySize].offset);
    fail(`${description} has entries of ${header[entrySize]} bytes, not ${layout.size}`, location);
  }
  const view = createDataView(
    yield file.slice(header[offset], count * layout.size, description, FILE_HEADER.fields[offset].offset),
  );
  return Array.from({ length: count }, (_, index) => layout.read(view, index * layout.size));
}

const NULL_SECTION_HEADER = SECTION_HEADER.read(new DataView(new ArrayBuffer(SECTION_HEADER.size)), 0);

function createNoteSections(file: ByteRange, segments: readonly ProgramHeader[]): ElfSection[] {
  return segments
    .filter((segment) => segment.type === SegmentType.note)
    .map(({ offset, address, fileSize: size, alignment }, index) => ({
      index,
      name: ".note",
      header: { ...NULL_SECTION_HEADER, type: SectionType.note, offset, address, size, alignment },
      headerLocation: file.locate(),
      range: file.slice(offset, size, "a note segment"),
    }));
}

function* readSections(file: ByteRange, header: FileHeader): RangeParser<ElfSection[]> {
  const readSectionHeaders = (count: number): RangeParser<SectionHeader[]> =>
    readTable(file, header, HEADER_TABLES.section, SECTION_HEADER, count);
  const headers = yield* readSectionHeaders(
    header.sectionHeaderCount || ((yield* readSectionHeaders(1))[0]?.size ?? 0),
  );
  if (!headers[0]) return [];
  const getHeaderOffset = (index: number): number => header.sectionHeaderOffset + index * SECTION_HEADER.size;
  const getContentRange = (index: number, description: string): ByteRange => {
    const { type, offset, size } = headers[index]!;
    const isStored = type !== SectionType.nobits && type !== NULL_SECTION_HEADER.type;
    return file.slice(isStored ? offset : 0, isStored ? size : 0, description, getHeaderOffset(index));
  };
  const namesIndex = header.sectionNamesIndex === SectionIndex.extended ? headers[0].link : header.sectionNamesIndex;
  if (namesIndex >= headers.length) {
    fail(
      `the ELF header's section name table is section ${namesIndex}, but there are ${headers.length} sections`,
      file.locate(FILE_HEADER.fields.sectionNamesIndex.offset),
    );
  }
  const readName = createStringReader(yield getContentRange(namesIndex, "the table of section names"));
  return headers.map((section, index) => {
    const headerLocation = file.locate(getHeaderOffset(index));
    const name = namesIndex === 0 ? "" : readName(section.name, () => [`section ${index}`, headerLocation]);
    return {
      index,
      name,
      header: section,
      headerLocation,
      range: getContentRange(index, `section ${quoteName(name)}`),
    };
  });
}

function* parseElf(file: ByteRange): RangeParser<ElfFile> {
  const header = yield* readHeader(file);
  const segments = yield* readTable(file, header, HEADER_TABLES.program, PROGRAM_HEADER, header.programHeaderCount);
  const tableSections = yield* readSections(file, header);
  const sections = tableSections.length > 0 ? tableSections : createNoteSections(file, segments);
  let totalSize = 0;
  for (const section of sections) {
    totalSize += section.range.size;
    if (totalSize > file.size)
      fail(`the sections overlap: together they are larger than ${file.description}`, section.headerLocation);
  }
  return { header, sections, segments, range: file };
}

/** Reads an ELF file in memory. The content of each section is a view of `bytes`. */
export function readElf(bytes: Uint8Array, name = "input"): ElfFile {
  const getBytes = ({ start, size }: ByteRange): Uint8Array => bytes.subarray(start, start + size);
  const parser = parseElf(new ByteRange(bytesSource(bytes, name)));
  let step = parser.next();
  while (!step.done) step = parser.next(getBytes(step.value));
  for (const section of step.value.sections) section.bytes = getBytes(section.range);
  return step.value;
}

/** Reads only the headers and section names of the ELF file in `file`. `loadSections` reads section contents. */
export async function openElf(file: ByteRange): Promise<ElfFile> {
  const parser = parseElf(file);
  let step = parser.next();
  while (!step.done) step = parser.next(await step.value.read());
  return step.value;
}

/** Reads the content of each section that is not loaded yet. */
export async function loadSections(sections: Iterable<ElfSection>): Promise<void> {
  for (const section of sections) section.bytes ??= await section.range.read();
}

/** Returns the content of a section, which must be loaded. */
export function getSectionBytes({ bytes, name }: ElfSection): Uint8Array {
  if (!bytes) throw new Error(`section ${quoteName(name)} is not loaded`);
  return bytes;
}

/** Returns the section that `sh_link` or `sh_info` refers to. Throws if `types` is not empty and lacks its type. */
export function getLinkedSection(
  elf: ElfFile,
  section: ElfSection,
  field: "link" | "info",
  ...types: number[]
): ElfSection {
  const index = section.header[field];
  const linked = elf.sections[index];
  if (linked && (types.length === 0 || types.includes(linked.header.type))) return linked;
  const reason = linked ? "which is of the wrong type" : `but there are ${elf.sections.length} sections`;
  return fail(`section ${quoteName(section.name)} refers to section ${index}, ${reason}`, section.headerLocation);
}
