import {
  decodeUtf8,
  encodeUtf8,
  type ObjectSymbol,
  RELOCATION_KINDS,
  type RelocationName,
  RELOCATIONS,
  SectionFlag,
  SectionType,
  SpecialSection,
  SymbolBinding,
  SymbolVisibility,
  createDataView,
} from "@hsaco/core";
import { type FileSection, RELA } from "@hsaco/elf";
import { CODE_FLAGS, createTestObject, DATA_FLAGS, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { describe, expect, test } from "vitest";
import { layOutSharedObject, type SharedObjectLayout } from "./shared-object.ts";

const location = { source: { name: "k.s", text: "first\n  use" }, offset: 8 };
const PROTECTED = { visibility: SymbolVisibility.protected };

const findSection = (layout: SharedObjectLayout, name: string) =>
  layout.sections.find((outputSection) => outputSection.name === name)!;

function renderContent({ content, size }: FileSection) {
  const bytes = new Uint8Array(size);
  if (typeof content === "function") content({ bytes, view: createDataView(bytes) }, 0);
  else bytes.set(content!);
  return bytes;
}

/** Links one relocation in section `source` against a symbol at offset 8 of `.rodata`, modified by `overrides`. */
function linkReference(type: RelocationName, flags: number, overrides: Partial<ObjectSymbol>, addend = 0n) {
  const rodata = createSection(".rodata", SectionFlag.alloc, 16);
  const target = createSymbol("target", { section: rodata, offset: 8, ...overrides });
  const source = createSection("source", flags, 8, { alignment: 8 });
  source.relocations.push({ offset: 0, type: RELOCATIONS[type].type, symbol: target, addend, location });
  const layout = layOutSharedObject(createTestObject([rodata, source], [target]));
  const dynamicRelocations = findSection(layout, ".rela.dyn");
  return {
    layout,
    fieldValue: layout.relocatedFields.find(({ fileOffset }) => fileOffset === findSection(layout, "source").offset)
      ?.value,
    fieldAddress: findSection(layout, "source").address,
    targetAddress: findSection(layout, ".rodata").address + 8,
    dynamicRelocation: dynamicRelocations && RELA.read(createDataView(renderContent(dynamicRelocations)), 0),
  };
}

describe("relocations", () => {
  test("a PC-relative relocation is resolved at link time", () => {
    const { fieldValue, fieldAddress, targetAddress, dynamicRelocation } = linkReference(
      "rel64",
      CODE_FLAGS,
      PROTECTED,
      16n,
    );
    expect(fieldValue).toBe(BigInt(targetAddress + 16 - fieldAddress));
    expect(dynamicRelocation).toBeUndefined();
  });

  test("the high half of a negative offset is sign-extended", () => {
    const { fieldValue, fieldAddress, targetAddress } = linkReference("rel32_lo", CODE_FLAGS, PROTECTED);
    expect(fieldValue).toBe(BigInt(targetAddress - fieldAddress));
    expect(linkReference("rel32_hi", CODE_FLAGS, PROTECTED).fieldValue).toBe(-1n);
  });

  test("a branch offset is a count of words from the next instruction", () => {
    const { fieldValue, fieldAddress, targetAddress } = linkReference("rel16", CODE_FLAGS, PROTECTED);
    expect(fieldValue).toBe(BigInt((targetAddress - fieldAddress - 4) / 4));
  });

  test("the dynamic tags and relocation types have their specified numbers", () => {
    const dynamic = createDataView(
      renderContent(findSection(linkReference("abs64", DATA_FLAGS, PROTECTED).layout, ".dynamic")),
    );
    const tags = Array.from({ length: dynamic.byteLength / 16 }, (_, index) => dynamic.getUint32(16 * index, true));
    expect(tags).toEqual([7, 8, 9, 0x6ffffff9, 6, 11, 5, 10, 0x6ffffef5, 4, 0]);
    const names = Array.from({ length: 15 }, (_, type) => RELOCATION_KINDS.get(type)?.name ?? "-");
    expect(names.join(" ")).toBe(
      "none abs32_lo abs32_hi abs64 rel32 rel64 abs32 gotpcrel gotpcrel32_lo gotpcrel32_hi rel32_lo rel32_hi - relative64 rel16",
    );
  });

  test("an absolute address becomes a dynamic relocation", () => {
    const { fieldValue, fieldAddress, targetAddress, dynamicRelocation } = linkReference(
      "abs64",
      DATA_FLAGS,
      PROTECTED,
      2n,
    );
    expect(fieldValue).toBeUndefined();
    expect(dynamicRelocation).toMatchObject({
      offset: fieldAddress,
      type: RELOCATIONS.relative64.type,
      addend: BigInt(targetAddress + 2),
    });
  });

  test("a declared import gets a GOT entry with a dynamic relocation", () => {
    const { fieldValue, fieldAddress, dynamicRelocation } = linkReference("gotpcrel", CODE_FLAGS, {
      section: undefined,
    });
    expect(dynamicRelocation).toMatchObject({
      offset: fieldAddress + Number(fieldValue),
      type: RELOCATIONS.abs64.type,
      symbol: 1,
    });
  });

  const defineAbsolute = (value: bigint) => ({
    ...PROTECTED,
    section: undefined,
    special: { index: SpecialSection.absolute, value },
  });
  const IN_LDS = { section: undefined, special: { index: SpecialSection.lds, value: 4n } };
  test.each<[string, RelocationName, number, Partial<ObjectSymbol>, bigint?]>([
    ['undefined symbol "target"', "rel32_lo", CODE_FLAGS, { section: undefined }],
    ['undefined symbol "target"', "gotpcrel", CODE_FLAGS, { section: undefined, ...PROTECTED }],
    ["declare it with .globl", "abs64", DATA_FLAGS, { section: undefined, isUndeclared: true }],
    ["make it .protected or .hidden", "rel64", CODE_FLAGS, {}],
    ['cannot go in read-only "source"', "abs64", SectionFlag.alloc, PROTECTED],
    ["needs 64 bits", "abs32", DATA_FLAGS, PROTECTED],
    ["cannot refer to absolute symbol", "rel32", CODE_FLAGS, defineAbsolute(1n)],
    ["is 4294967296, which does not fit 32 bits", "abs32", DATA_FLAGS, defineAbsolute(2n ** 32n)],
    ["does not fit 32 bits", "rel32", CODE_FLAGS, PROTECTED, 2n ** 32n],
    ["does not fit 16 bits", "rel16", CODE_FLAGS, PROTECTED, 2n ** 18n],
    ["is in LDS", "abs32_lo", CODE_FLAGS, IN_LDS],
    ["R_AMDGPU_RELATIVE64 cannot be linked", "relative64", DATA_FLAGS, PROTECTED],
  ])("fails at the location of the relocation with: %s", (message, type, flags, overrides, addend) => {
    expect(() => linkReference(type, flags, overrides, addend)).toThrow(/^k\.s:2:3: error: /);
    expect(() => linkReference(type, flags, overrides, addend)).toThrow(message);
  });

  test("an undefined weak symbol has address 0", () => {
    const weak = { section: undefined, binding: SymbolBinding.weak, visibility: SymbolVisibility.hidden };
    expect(linkReference("abs64", DATA_FLAGS, weak, 5n).fieldValue).toBe(5n);
  });
});

test("equal strings are stored once, and .comment names the linker", () => {
  const flags = SectionFlag.alloc | SectionFlag.merge | SectionFlag.strings;
  const stringSections = ["one\0two\0", "two\0three\0one\0"].map((text) =>
    createSection(".rodata.str1.1", flags, encodeUtf8(text), { entrySize: 1, alignment: 1 }),
  );
  const layout = layOutSharedObject(createTestObject(stringSections, []));
  const readText = (name: string) => decodeUtf8(renderContent(findSection(layout, name)));
  expect(readText(".rodata").split("\0").sort()).toEqual(["", "one", "three", "two"]);
  expect(readText(".comment")).toBe("Linker: hsaco\0");
});

test("input sections are grouped by name, and output sections are ordered by permissions", () => {
  const inputs = [
    createSection(".bss.a", DATA_FLAGS, 0, { type: SectionType.nobits, size: 4 }),
    createSection(".data.a", DATA_FLAGS, 4),
    createSection(".text.a", CODE_FLAGS, 4),
    createSection(".text.b", CODE_FLAGS, 4, { alignment: 256 }),
    createSection(".rodata", SectionFlag.alloc, 4),
  ];
  const layout = layOutSharedObject(createTestObject(inputs, []));
  expect(layout.sections.map(({ name }) => name).join(" ")).toBe(
    ".dynsym .gnu.hash .hash .dynstr .rodata .text .dynamic .relro_padding .data .bss .comment",
  );
  expect(findSection(layout, ".text")).toMatchObject({ alignment: 256, size: 260 });
});

test("a linked object is rejected", () => {
  expect(() => layOutSharedObject(createTestObject([], [], { isLinked: true }))).toThrow(/already linked/);
});
