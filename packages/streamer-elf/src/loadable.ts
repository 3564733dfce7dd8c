import { type CodeObjectParts, SectionType, createDataView } from "@hsaco/core";
import {
  appendStrings,
  createExtendedIndexSection,
  createSymbolTableSection,
  fileSection,
  FileType,
  numberSections,
  packSections,
  SectionIndex,
  writeElfFile,
  writeRelocatedField,
} from "@hsaco/elf";
import { type LayoutOptions, layOutSharedObject } from "@hsaco/linker";

export type LoadableOptions = LayoutOptions;

/** Serializes the linker's layout of `object` as an `ET_DYN` file, with the table order of `ld.lld -shared`. */
export function writeLoadable(object: CodeObjectParts, options?: LoadableOptions): Uint8Array<ArrayBuffer> {
  const layout = layOutSharedObject(object, options);
  const symbolNames = fileSection(".strtab", SectionType.strtab, { content: layout.symbolTable.names });
  const sectionNames = fileSection(".shstrtab", SectionType.strtab);
  const symbolTable = createSymbolTableSection(".symtab", SectionType.symtab, symbolNames, layout.symbolTable);
  const tables = [symbolTable];
  if (layout.sections.length + tables.length >= SectionIndex.firstReserved) {
    tables.push(createExtendedIndexSection(symbolTable, layout.symbolTable));
  }
  tables.push(sectionNames, symbolNames);

  const sections = [...layout.sections, ...tables];
  numberSections(sections);
  const names = appendStrings(sections.map((section) => section.name));
  sectionNames.content = names.bytes;
  sectionNames.size = names.bytes.length;
  const bytes = writeElfFile({
    type: FileType.shared,
    header: layout.header,
    entry: layout.entry,
    segments: layout.segments,
    sections,
    sectionNames,
    nameOffsets: names.offsets,
    end: packSections(tables, layout.endOffset),
  });
  const view = createDataView(bytes);
  for (const { fileOffset, size, value } of layout.relocatedFields) writeRelocatedField(view, fileOffset, size, value);
  return bytes;
}
