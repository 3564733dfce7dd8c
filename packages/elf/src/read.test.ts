import { ByteRange, bytesSource, SectionType, createDataView } from "@hsaco/core";
import { expect, test } from "vitest";
import { FileType } from "./format.ts";
import { detectElfKind, loadSections, openElf, readElf, getSectionBytes } from "./read-file.ts";
import { createStringReader } from "./read-strings.ts";
import { FILE_HEADER } from "./records.ts";
import { appendStrings } from "./string-table.ts";
import { fileSection, numberSections, packSections, writeElfFile } from "./write-file.ts";

function createFile() {
  const names = appendStrings([".data", ".shstrtab"]);
  const sectionNames = fileSection(".shstrtab", SectionType.strtab, { content: names.bytes });
  const sections = [fileSection(".data", SectionType.progbits, { content: Uint8Array.of(1, 2, 3) }), sectionNames];
  numberSections(sections);
  return writeElfFile({
    type: FileType.relocatable,
    header: { osAbi: 64, abiVersion: 3, flags: 0x12c },
    entry: 0n,
    segments: [],
    sections,
    sectionNames,
    nameOffsets: names.offsets,
    end: packSections(sections, FILE_HEADER.size),
  });
}

test("openElf reads section contents only when loadSections requests them", async () => {
  const { sections } = await openElf(new ByteRange(bytesSource(createFile(), "input")));
  expect(sections.map(({ name }) => name)).toEqual(["", ".data", ".shstrtab"]);
  expect(sections[1]!.bytes).toBeUndefined();
  await loadSections(sections);
  expect([...getSectionBytes(sections[1]!)]).toEqual([1, 2, 3]);
});

test("the machine field distinguishes AMD GPU files from other ELF files", () => {
  const bytes = createFile();
  expect(detectElfKind(bytes)).toBe("amdgpu");
  FILE_HEADER.write(createDataView(bytes), 0, { machine: 62 });
  expect(detectElfKind(bytes)).toBe("other");
  expect(detectElfKind(bytes.subarray(1))).toBeUndefined();
});

test("a truncated file and an invalid section name index are errors", () => {
  const bytes = createFile();
  expect(() => readElf(bytes.subarray(0, -1))).toThrow("the section header table");
  FILE_HEADER.write(createDataView(bytes), 0, { sectionNamesIndex: 9 });
  expect(() => readElf(bytes)).toThrow("section 9, but there are 3 sections");
});

test.each([
  ["ASCII", ["first", "second"]],
  ["multi-byte", ["é→", "second"]],
])("names are read at their byte offsets in a table of %s text", (_, names) => {
  const { bytes, offsets } = appendStrings(names);
  const readName = createStringReader(bytes);
  expect(Array.from(offsets, (offset) => readName(offset, () => expect.unreachable()))).toEqual(names);
});
