import { RELOCATIONS, SectionFlag, SectionType, SymbolBinding, SymbolType, SymbolVisibility } from "@hsaco/core";
import { CODE_FLAGS, createTestObject, DATA_FLAGS, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { describe, expect, test } from "vitest";
import { AddressMap } from "./address-map.ts";
import { unlinkObject } from "./unlink.ts";

const PROTECTED = { visibility: SymbolVisibility.protected };

describe("an address", () => {
  const rodata = createSection(".rodata", SectionFlag.alloc, 32, { address: 0x1000 });
  const text = createSection(".text", CODE_FLAGS, 32, { address: 0x20000 });
  const table = createSymbol("table", { section: rodata, offset: 8, size: 8, ...PROTECTED });
  const preemptible = createSymbol("preemptible", { section: rodata, offset: 16, size: 8 });
  const main = createSymbol("main", { section: text, size: 32, type: SymbolType.function, ...PROTECTED });
  const addressMap = new AddressMap([text, rodata], [main, preemptible, table]);

  test("inside a non-preemptible variable is relative to that variable", () => {
    expect(addressMap.resolveAddress(0x100c)).toEqual({ symbol: table, addend: 4n });
  });

  test.each([
    ["a preemptible variable", 0x1010, rodata, 16n],
    ["a function", 0x20004, text, 4n],
  ])("inside %s is relative to its section", (_, address, expectedSection, addend) => {
    expect(addressMap.resolveAddress(address)).toMatchObject({
      symbol: { type: SymbolType.section, section: expectedSection },
      addend,
    });
  });

  test("outside every section is attributed to data only within 64 KiB", () => {
    expect(addressMap.findNearestData(0xff0)).toMatchObject({ symbol: { section: rodata }, addend: -16n });
    expect(addressMap.findNearestData(0x1020 + 0x10000)).toBeUndefined();
  });
});

test("unlinking converts a relative relocation, clears its field, and drops the linker's padding", () => {
  const data = createSection(".data", DATA_FLAGS, new Uint8Array(16).fill(1), { address: 0x3000 });
  data.relocations.push({ offset: 0, type: RELOCATIONS.relative64.type, addend: 0x300cn });
  const padding = createSection(".relro_padding", DATA_FLAGS, 0, {
    type: SectionType.nobits,
    address: 0x2000,
    size: 64,
  });
  const table = createSymbol("table", { section: data, offset: 8, size: 8, ...PROTECTED });
  const hiddenImport = createSymbol("optional", { binding: SymbolBinding.local, visibility: SymbolVisibility.hidden });
  const { object } = unlinkObject(
    createTestObject([padding, data], [table, hiddenImport], { isLinked: true }),
    () => new Map(),
  );
  expect(object.isLinked).toBe(false);
  expect(object.sections).toMatchObject([
    { name: ".data", relocations: [{ type: RELOCATIONS.abs64.type, symbol: { name: "table" }, addend: 4n }] },
  ]);
  expect(object.sections[0]!.bytes.toHex()).toBe("00".repeat(8) + "01".repeat(8));
  expect(object.symbols[1]!.binding).toBe(SymbolBinding.weak);
  expect(data.bytes[0]).toBe(1);
});
