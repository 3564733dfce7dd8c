import {
  OsAbi,
  RELOCATIONS,
  SectionFlag,
  SectionType,
  SymbolBinding,
  SymbolVisibility,
  createDataView,
} from "@hsaco/core";
import { type ElfFile, FileType, readElf, readRelocations, readSymbols, getSectionBytes } from "@hsaco/elf";
import { CODE_FLAGS, createTestObject, DATA_FLAGS, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { describe, expect, test } from "vitest";
import { writeLoadable } from "./loadable.ts";
import { writeRelocatable } from "./relocatable.ts";

const findSection = (elf: ElfFile, name: string) => elf.sections.find((elfSection) => elfSection.name === name)!;

/** Creates an object whose `.text` holds the 64-bit PC-relative offset of `table + 16`. */
function createReferencingObject(osAbi: number = OsAbi.amdhsa) {
  const rodata = createSection(".rodata", SectionFlag.alloc, 32);
  const table = createSymbol("table", { section: rodata, offset: 8, visibility: SymbolVisibility.protected });
  const text = createSection(".text", CODE_FLAGS, 8);
  text.relocations.push({ offset: 0, type: RELOCATIONS.rel64.type, symbol: table, addend: 16n });
  const local = createSymbol("local", { section: text, binding: SymbolBinding.local });
  return createTestObject([rodata, text], [table, local], { header: { osAbi, abiVersion: 3, flags: 0x12c } });
}

test("a loadable file has the relocated values, and symbols at their addresses", () => {
  const elf = readElf(writeLoadable(createReferencingObject()));
  const [rodata, text] = [findSection(elf, ".rodata"), findSection(elf, ".text")];
  const tableAddress = rodata.header.address + 8;
  expect(elf.header.type).toBe(FileType.shared);
  expect(createDataView(getSectionBytes(text)).getBigInt64(0, true)).toBe(
    BigInt(tableAddress + 16 - text.header.address),
  );
  expect(readSymbols(elf, findSection(elf, ".symtab")).at(-1)).toMatchObject({ name: "table", value: tableAddress });
  expect(elf.sections.slice(-3).map(({ name }) => name)).toEqual([".symtab", ".shstrtab", ".strtab"]);
});

test("a relocatable file lists local symbols first, and has explicit addends under HSA", () => {
  const elf = readElf(writeRelocatable(createReferencingObject()));
  expect(elf.header.type).toBe(FileType.relocatable);
  expect(readSymbols(elf, findSection(elf, ".symtab")).map(({ name }) => name)).toEqual(["", "local", "table"]);
  expect(readRelocations(findSection(elf, ".rela.text"))).toMatchObject([
    { offset: 0, type: 5, symbol: 2, addend: 16n },
  ]);
});

test("outside HSA, the addend is stored in the relocated field", () => {
  const elf = readElf(writeRelocatable(createReferencingObject(OsAbi.amdpal)));
  expect(readRelocations(findSection(elf, ".rel.text"))).toMatchObject([{ offset: 0, type: 5, symbol: 2 }]);
  expect(createDataView(getSectionBytes(findSection(elf, ".text"))).getBigInt64(0, true)).toBe(16n);
});

test("zero-filled data larger than 4 GiB occupies no file space", () => {
  const bss = createSection(".bss", DATA_FLAGS, 0, { type: SectionType.nobits, size: 2 ** 33 });
  const bytes = writeLoadable(createTestObject([bss], []));
  expect(bytes.length).toBeLessThan(4096);
  expect(readElf(bytes).segments.some((segment) => segment.memorySize === 2 ** 33)).toBe(true);
});

describe.each([writeLoadable, writeRelocatable])("%o rejects", (writeFile) => {
  test("an object that is already linked", () => {
    expect(() => writeFile(createTestObject([], [], { isLinked: true }))).toThrow(/already linked/);
  });

  test("padding that exceeds the size limit", () => {
    const data = createSection(".data", DATA_FLAGS, 1, { alignment: 2 ** 31 });
    expect(() => writeFile(createTestObject([data], []))).toThrow(/the limit is/);
  });

  test("a relocation outside its section", () => {
    const data = createSection(".data", DATA_FLAGS, 7);
    data.relocations.push({ offset: 0, type: RELOCATIONS.abs64.type, addend: 0n });
    expect(() => writeFile(createTestObject([data], []))).toThrow(/lies outside/);
  });
});
