import { alignUp, type ElfHeader, fail, LIMITS, SectionType } from "@hsaco/core";
import { ELF_IDENTITY, SectionIndex } from "./format.ts";
import { FILE_HEADER, PROGRAM_HEADER, type ProgramHeader, SECTION_HEADER } from "./records.ts";

/** The file being written. */
export interface FileBuffer {
  readonly bytes: Uint8Array;
  readonly view: DataView;
}

/** A section of a file being laid out. */
export interface FileSection {
  readonly name: string;
  type: number;
  flags: number;
  alignment: number;
  entrySize: number;
  size: number;
  address: number;
  offset: number;
  /** The index in the section header table, or 0 until `numberSections` assigns it. */
  index: number;
  link: FileSection | undefined;
  info: number;
  /** The bytes of the section, or a function that writes them at `offset` after layout is complete. */
  content: Uint8Array | ((file: FileBuffer, offset: number) => void) | undefined;
}

/** Creates a section. `size` defaults to the length of `content`. */
export function fileSection(name: string, type: number, fields: Partial<FileSection> = {}): FileSection {
  const { flags = 0, alignment = 1, entrySize = 0, link, info = 0, content } = fields;
  const size = fields.size ?? (content instanceof Uint8Array ? content.length : 0);
  return { name, type, flags, alignment, entrySize, size, address: 0, offset: 0, index: 0, link, info, content };
}

/** Assigns section indices in order, starting at 1. */
export function numberSections(sections: readonly FileSection[]): void {
  for (let index = 0; index < sections.length; index++) sections[index]!.index = index + 1;
}

export function getFileSize({ type, size }: FileSection): number {
  return type === SectionType.nobits ? 0 : size;
}

/** Assigns consecutive, aligned file offsets to `sections` from `start`, and returns the end offset. */
export function packSections(sections: readonly FileSection[], start: number): number {
  let end = start;
  for (const section of sections) {
    section.offset = alignUp(end, section.alignment);
    end = section.offset + getFileSize(section);
  }
  return end;
}

export interface FileLayout {
  /** A `FileType`. */
  readonly type: number;
  readonly header: ElfHeader;
  readonly entry: bigint;
  /** The program header table, which directly follows the file header. */
  readonly segments: readonly ProgramHeader[];
  /** The sections in index order, without the null section. */
  readonly sections: readonly FileSection[];
  /** The string table that holds the section names. */
  readonly sectionNames: FileSection;
  /** The offset in `sectionNames` of the name of each of `sections`. */
  readonly nameOffsets: ArrayLike<number>;
  /** The file offset of the end of the last section. The section header table follows it. */
  readonly end: number;
}

/** Throws if `size` bytes exceed the size limit of a code object. */
export function checkOutputSize(size: number): void {
  if (size > LIMITS.objectBytes) fail(`the output would take ${size} bytes; the limit is ${LIMITS.objectBytes}`);
}

const TABLE_ALIGNMENT = 8;

function writeSectionHeader(view: DataView, start: number, section: FileSection, nameOffset: number): void {
  const { fields } = SECTION_HEADER;
  fields.name.write(view, start, nameOffset);
  fields.type.write(view, start, section.type);
  fields.flags.write(view, start, section.flags);
  fields.address.write(view, start, section.address);
  fields.offset.write(view, start, section.offset);
  fields.size.write(view, start, section.size);
  fields.link.write(view, start, section.link?.index ?? 0);
  fields.info.write(view, start, section.info);
  fields.alignment.write(view, start, section.alignment);
  fields.entrySize.write(view, start, section.entrySize);
}

/** Serializes a file whose sections have their indices and offsets. */
export function writeElfFile(layout: FileLayout): Uint8Array<ArrayBuffer> {
  const { segments, sections, sectionNames, header } = layout;
  const tableOffset = alignUp(layout.end, TABLE_ALIGNMENT);
  const sectionCount = sections.length + 1;
  const size = tableOffset + sectionCount * SECTION_HEADER.size;
  checkOutputSize(size);
  const bytes = new Uint8Array(size);
  const view = new DataView(bytes.buffer);

  const isCountExtended = sectionCount >= SectionIndex.firstReserved;
  const isNamesIndexExtended = sectionNames.index >= SectionIndex.firstReserved;
  FILE_HEADER.write(view, 0, ELF_IDENTITY);
  FILE_HEADER.write(view, 0, {
    osAbi: header.osAbi,
    abiVersion: header.abiVersion,
    flags: header.flags,
    type: layout.type,
    entry: layout.entry,
    headerSize: FILE_HEADER.size,
    programHeaderOffset: segments.length > 0 ? FILE_HEADER.size : 0,
    programHeaderSize: segments.length > 0 ? PROGRAM_HEADER.size : 0,
    programHeaderCount: segments.length,
    sectionHeaderOffset: tableOffset,
    sectionHeaderSize: SECTION_HEADER.size,
    sectionHeaderCount: isCountExtended ? 0 : sectionCount,
    sectionNamesIndex: isNamesIndexExtended ? SectionIndex.extended : sectionNames.index,
  });
  if (isCountExtended) SECTION_HEADER.fields.size.write(view, tableOffset, sectionCount);
  if (isNamesIndexExtended) SECTION_HEADER.fields.link.write(view, tableOffset, sectionNames.index);
  segments.forEach((segment, index) =>
    PROGRAM_HEADER.write(view, FILE_HEADER.size + index * PROGRAM_HEADER.size, segment),
  );

  const file = { bytes, view };
  sections.forEach((section, index) => {
    writeSectionHeader(view, tableOffset + (index + 1) * SECTION_HEADER.size, section, layout.nameOffsets[index]!);
    if (typeof section.content === "function") section.content(file, section.offset);
    else if (section.content) bytes.set(section.content, section.offset);
  });
  return bytes;
}
