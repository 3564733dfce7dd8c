import { decodeUtf8, createDataView } from "@hsaco/core";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { encodeGnuHashTable, encodeSysvHashTable, computeGnuBucketCount, hashNames } from "./hash-tables.ts";
import { DYNAMIC_ENTRY, FILE_HEADER, PROGRAM_HEADER, REL, RELA, SECTION_HEADER, SYMBOL } from "./records.ts";
import { appendStrings, mergeStringTails } from "./string-table.ts";

test("records have the sizes that ELF64 specifies", () => {
  const records = [FILE_HEADER, SECTION_HEADER, PROGRAM_HEADER, SYMBOL, REL, RELA, DYNAMIC_ENTRY];
  expect(records.map((record) => record.size)).toEqual([64, 64, 56, 24, 16, 24, 16]);
});

test("64-bit fields keep their high bits", () => {
  const view = createDataView(new Uint8Array(RELA.size));
  const entry = { offset: 2 ** 40 + 2 ** 31 + 1, type: 5, symbol: 0xfffffffe, addend: -(2n ** 62n) - 1n };
  RELA.write(view, 0, entry);
  expect(view.getBigUint64(8, true)).toBe(0xfffffffe_00000005n);
  expect(RELA.read(view, 0)).toEqual(entry);
});

test.each([appendStrings, mergeStringTails])("%o holds every name at its offset", (buildStringTable) => {
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 200 * TEST_SCALE; iteration++) {
    const names = random.generateList(0, 12, () =>
      random.generateList(0, 4, () => random.pick(["a", "b", "é", "😀"])).join(""),
    );
    const { bytes, offsets } = buildStringTable(names);
    expect(Array.from(offsets, (start) => decodeUtf8(bytes.subarray(start, bytes.indexOf(0, start))))).toEqual(names);
  }
});

test("a name that is a suffix of another shares its bytes", () => {
  expect(decodeUtf8(mergeStringTails([".text", ".rela.text", ".text", "ext"]).bytes)).toBe("\0.rela.text\0");
});

test("a name with a NUL is rejected", () => {
  expect(() => appendStrings(["a\0b"])).toThrow(/NUL character/);
});

test("the loader's lookup algorithm finds every symbol in both hash tables", () => {
  const { bytes, offsets } = appendStrings(Array.from({ length: 300 }, (_, index) => `kernel_${index}`));
  const { gnu, sysv } = hashNames(bytes, offsets);
  const toWords = (table: Uint8Array) => new Uint32Array(table.buffer);

  const table = toWords(encodeSysvHashTable(sysv));
  sysv.forEach((hash, index) => {
    let symbolIndex = table[2 + (hash % table[0]!)]!;
    while (symbolIndex !== 0 && symbolIndex !== index + 1) symbolIndex = table[2 + table[0]! + symbolIndex]!;
    expect(symbolIndex).toBe(index + 1);
  });

  const bucketCount = computeGnuBucketCount(gnu.length);
  const sorted = gnu.toSorted((a, b) => (a % bucketCount) - (b % bucketCount));
  const gnuTable = encodeGnuHashTable(sorted, 1);
  const [, , bloomCount, shift, ...tableBody] = toWords(gnuTable);
  const buckets = tableBody.slice(2 * bloomCount!);
  sorted.forEach((hash, index) => {
    const bloom = createDataView(gnuTable).getBigUint64(16 + 8 * ((hash >>> 6) % bloomCount!), true);
    expect((bloom >> BigInt(hash % 64)) & (bloom >> BigInt((hash >>> shift!) % 64)) & 1n).toBe(1n);
    const getChainEntry = (symbol: number) => buckets[bucketCount + symbol - 1]!;
    let symbolIndex = buckets[hash % bucketCount]!;
    while (getChainEntry(symbolIndex) >>> 1 !== hash >>> 1 && !(getChainEntry(symbolIndex) & 1)) symbolIndex++;
    expect(symbolIndex).toBe(index + 1);
  });
});

test("names hash to the values that the two table formats define", () => {
  const { bytes, offsets } = appendStrings(["printf", "exit"]);
  const { gnu, sysv } = hashNames(bytes, offsets);
  expect([...gnu, ...sysv]).toEqual([0x156b2bb8, 0x7c967e3f, 0x077905a6, 0x0006cf04]);
});
