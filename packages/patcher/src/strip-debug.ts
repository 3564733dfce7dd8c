import { alignUp, createDataView, fail, SectionFlag, SectionType } from "@hsaco/core";
import { type ElfSection, FILE_HEADER, readElf, SECTION_HEADER } from "@hsaco/elf";

const REMOVABLE_SECTION = /^\.(z?debug_|comment$)/;
const TABLE_ALIGNMENT = 8;

const isLoaded = ({ header }: ElfSection): boolean => (header.flags & SectionFlag.alloc) !== 0;
const isRemovable = (section: ElfSection): boolean => !isLoaded(section) && REMOVABLE_SECTION.test(section.name);

/**
 * Returns the linked code object `bytes` without the content of its debug sections and comment. Their headers stay, so
 * that no section index changes, and so does everything that is loaded.
 */
export function stripDebugSections(bytes: Uint8Array, name?: string): Uint8Array {
  const { header, sections, segments, range } = readElf(bytes, name);
  if (segments.length === 0 || header.sectionHeaderOffset === 0)
    fail("only a linked code object with sections can be stripped", range.locate());
  const loadedEnd = [
    header.programHeaderOffset + segments.length * header.programHeaderSize,
    ...segments.map(({ offset, fileSize }) => offset + fileSize),
  ].reduce((max, segmentEnd) => Math.max(max, segmentEnd));
  const loadedBytes = range.slice(0, loadedEnd, "the loaded part of the code object");
  let end = loadedBytes.size;
  const newHeaders = sections.map((section) => {
    if (isLoaded(section) || section.index === 0 || section.header.type === SectionType.nobits) return section.header;
    const size = isRemovable(section) ? 0 : section.header.size;
    const offset = size > 0 ? alignUp(end, Math.min(section.header.alignment, TABLE_ALIGNMENT) || 1) : end;
    end = offset + size;
    return { ...section.header, offset, size, flags: size > 0 ? section.header.flags : 0 };
  });
  const tableOffset = alignUp(end, TABLE_ALIGNMENT);
  const output = new Uint8Array(tableOffset + sections.length * SECTION_HEADER.size);
  const view = createDataView(output);
  output.set(bytes.subarray(0, loadedEnd));
  FILE_HEADER.fields.sectionHeaderOffset.write(view, 0, tableOffset);
  sections.forEach((section, index) => {
    const newHeader = newHeaders[index]!;
    if (newHeader !== section.header) output.set(section.bytes!.subarray(0, newHeader.size), newHeader.offset);
    SECTION_HEADER.write(view, tableOffset + index * SECTION_HEADER.size, newHeader);
  });
  return output;
}
