import { type ObjectSymbol, RELOCATIONS, SpecialSection, SymbolBinding, SymbolVisibility } from "@hsaco/core";
import { CODE_FLAGS, createTestObject, DATA_FLAGS, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { expect, test } from "vitest";
import { link } from "./link.ts";

const createLocation = (name: string) => ({ source: { name, text: "x:" }, offset: 0 });

/** Creates an object that defines `x`. The data byte `inputId` identifies which definition prevailed. */
function createDefinition(inputId: number, overrides?: Partial<ObjectSymbol>) {
  const data = createSection(".data", DATA_FLAGS, Uint8Array.of(inputId));
  return createTestObject([data], [createSymbol("x", { section: data, ...overrides })]);
}

function createReference(overrides?: Partial<ObjectSymbol>) {
  const text = createSection(".text", CODE_FLAGS, 4);
  const x = createSymbol("x", overrides);
  text.relocations.push({
    offset: 0,
    type: RELOCATIONS.rel32_lo.type,
    symbol: x,
    addend: 4n,
    location: createLocation("use.s"),
  });
  return createTestObject([text], [x]);
}

const WEAK = { binding: SymbolBinding.weak };

test("a reference resolves to the definition in another input, with the most restrictive visibility", () => {
  const { sections, symbols } = link([createReference({ visibility: SymbolVisibility.hidden }), createDefinition(1)]);
  expect(symbols).toMatchObject([{ name: "x", visibility: SymbolVisibility.hidden }]);
  expect(symbols[0]!.section).toBe(sections[1]);
  expect(sections[0]!.relocations[0]!.symbol).toBe(symbols[0]);
  expect(sections[0]!.relocations[0]!.location).toEqual(createLocation("use.s"));
});

test("a strong definition overrides weak ones, and the first of several weak ones prevails", () => {
  expect(
    link([createDefinition(1, WEAK), createDefinition(2), createDefinition(3, WEAK)]).symbols[0]!.section!.bytes[0],
  ).toBe(2);
  expect(link([createDefinition(1, WEAK), createDefinition(2, WEAK)]).symbols[0]!.section!.bytes[0]).toBe(1);
});

test("local symbols with equal names are not merged", () => {
  const local = { binding: SymbolBinding.local };
  const { symbols } = link([createDefinition(1, local), createDefinition(2, local), createReference()]);
  expect(symbols.map((local) => local.section?.bytes[0])).toEqual([1, 2, undefined]);
});

test("common symbols take the largest size and alignment", () => {
  const createCommon = (size: number, value: bigint) =>
    createReference({ size, special: { index: SpecialSection.common, value } });
  expect(link([createCommon(24, 4n), createCommon(8, 32n)]).symbols).toMatchObject([
    { size: 24, special: { value: 32n } },
  ]);
});

test("two strong definitions are reported with both locations", () => {
  expect(() =>
    link([
      createDefinition(1, { location: createLocation("a.s") }),
      createDefinition(2, { location: createLocation("b.s") }),
    ]),
  ).toThrow(/^b\.s:1:1: error: symbol "x" is defined twice\n.*a\.s:1:1: note: the first definition is here/s);
});

function createComdatObject(inputId: number, isUsedOutside = false) {
  const signature = createSymbol("group", { binding: SymbolBinding.local });
  const member = createSection(".data.x", DATA_FLAGS, Uint8Array.of(inputId), { group: { signature, isComdat: true } });
  const inner = createSymbol("inner", { section: member, binding: SymbolBinding.local });
  const referencingSection = createSection(".data", DATA_FLAGS, 8);
  referencingSection.relocations.push({
    offset: 0,
    type: RELOCATIONS.abs64.type,
    symbol: inner,
    addend: 0n,
    location: createLocation("use.s"),
  });
  return createTestObject(isUsedOutside ? [member, referencingSection] : [member], [
    signature,
    inner,
    createSymbol("x", { section: member }),
  ]);
}

test("only the first copy of a COMDAT group is kept", () => {
  expect(link([createComdatObject(1), createComdatObject(2)]).sections.map((member) => member.bytes[0])).toEqual([1]);
  expect(() => link([createComdatObject(1), createComdatObject(2, true)])).toThrow(
    /^use\.s:1:1: error: relocation refers to symbol "inner"/,
  );
});

test("inputs must be relocatable and have compatible headers", () => {
  const { header } = createReference();
  const createWithHeader = (overrides: object) => createTestObject([], [], { header: { ...header, ...overrides } });
  expect(() => link([createReference(), createWithHeader({ flags: 0x12f })])).toThrow(
    "ELF flags 0x12f with one for ELF flags 0x12c",
  );
  expect(() => link([createReference(), createWithHeader({ abiVersion: 2 })])).toThrow(
    "ABI version 2 with one for ABI version 3",
  );
  expect(() => link([createReference(), createWithHeader({ osAbi: 65 })])).toThrow("OS ABI 65");
  expect(() => link([createReference(), createTestObject([], [], { isLinked: true })])).toThrow("already linked");
  expect(() => link([])).toThrow("nothing to link");
});
