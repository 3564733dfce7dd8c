import { type CodeObject, concatBytes, HsacoError, LIMITS, type Section } from "@hsaco/core";
import { CODE_FLAGS, createSection, createTestObject } from "@hsaco/core/testing/objects";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import {
  createSourceLocator,
  FileTable,
  GeneratedSections,
  type LineRow,
  readLineTables,
  writeLineTable,
} from "./index.ts";

const TEXT = createSection(".text", CODE_FLAGS, 2 ** 20, { address: 0x1000 });

/** Encodes `rows`, and resolves the references as a linker would. */
function createLinkedObject(version: number, rows: readonly LineRow[], address = TEXT.address!): CodeObject {
  const files = new FileTable(version, "/project");
  for (const path of ["a.c", "include/b.h", "/usr/c.h"]) files.getOrAddPath(path);
  const output = new GeneratedSections<Section>();
  writeLineTable(output, files, [{ section: TEXT, size: TEXT.size, entries: rows }]);
  const sections = output.listSections().map(({ name, bytes, references }) => {
    const view = new DataView(bytes.buffer);
    for (const { offset, target, addend } of references)
      view.setUint32(offset, addend + (target === TEXT ? address : 0), true);
    return createSection(name, 0, bytes);
  });
  return createTestObject([TEXT, ...sections], [], { isLinked: true });
}

function generateRows(random: Random): LineRow[] {
  let offset = 0;
  return random.generateList(1, 200, () => ({
    offset: (offset += 4 * random.nextInteger(0, random.pick([2, 40, 1000]))),
    file: random.nextInteger(1, 3),
    line: random.nextInteger(0, random.pick([20, 2 ** 32 - 1])),
    column: random.nextInteger(0, 200),
    flags: random.nextInteger(0, 15),
    isa: random.pick([0, 0, 3]),
    discriminator: random.pick([0, 0, 500]),
  }));
}

test.each([4, 5])("random rows of DWARF %i are read as they were written", (version) => {
  const random = new Random(TEST_SEED);
  for (let count = 0; count < 30 * TEST_SCALE; count++) {
    const rows = generateRows(random);
    const [sequence] = readLineTables(createLinkedObject(version, rows))[0]!.sequences;
    expect([sequence!.rows, sequence!.endOffset]).toEqual([rows, TEXT.size]);
  }
});

const ROW = { offset: 0, file: 2, line: 7, column: 3, flags: 1, isa: 0, discriminator: 0 };

test("the last row at or before an offset gives its position", () => {
  const locator = createSourceLocator(
    createLinkedObject(5, [
      { ...ROW, offset: 8, line: 1 },
      { ...ROW, offset: 8 },
    ]),
  )!;
  expect([4, 8, TEXT.size - 4, TEXT.size].map((offset) => locator.findPosition(TEXT, offset)?.line)).toEqual([
    undefined,
    7,
    7,
    undefined,
  ]);
  expect(locator.findPosition(TEXT, 8)).toEqual({ file: "/project/include/b.h", line: 7, column: 3 });
});

test("the sequence of discarded code describes nothing, though its size reaches other code", () => {
  expect(createSourceLocator(createLinkedObject(4, [ROW], 0))!.findPosition(TEXT, 0)).toBeUndefined();
});

test("a corrupted table is an HsacoError for the reader, and absent for the locator", () => {
  const random = new Random(TEST_SEED);
  let errorCount = 0;
  for (let count = 0; count < 300 * TEST_SCALE; count++) {
    const { sections } = createLinkedObject(random.pick([2, 4, 5]), generateRows(random).slice(0, 5));
    const corrupted = sections.with(1, createSection(".debug_line", 0, mutateBytes(sections[1]!.bytes, random)));
    const object = createTestObject(corrupted, [], { isLinked: true });
    try {
      readLineTables(object);
    } catch (error) {
      expect(error).toBeInstanceOf(HsacoError);
      expect(createSourceLocator(object)).toBeUndefined();
      errorCount++;
    }
  }
  expect(errorCount).toBeGreaterThan(30);
});

test("an abbreviation with too many attributes is rejected", () => {
  const attributes = Uint8Array.fromHex("3f19".repeat(LIMITS.debugAttributes + 1));
  const abbreviations = createSection(".debug_abbrev", 0, concatBytes([Uint8Array.of(1, 0x11, 0), attributes]));
  const info = createSection(".debug_info", 0, Uint8Array.fromHex("080000000400000000000801"));
  expect(() => readLineTables(createTestObject([abbreviations, info], []))).toThrow(
    `${LIMITS.debugAttributes} attributes`,
  );
});
