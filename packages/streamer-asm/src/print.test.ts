import {
  type CodeObject,
  concatBytes,
  encodeUtf8,
  RELOCATIONS,
  SectionFlag,
  SymbolBinding,
  SymbolType,
  SymbolVisibility,
} from "@hsaco/core";
import { parseTarget } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { CODE_FLAGS, createTestObject, DATA_FLAGS, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { printAssembly } from "./index.ts";
import { formatExpression } from "./syntax.ts";
import { TextBuffer } from "./text-buffer.ts";

const printLines = async (object: CodeObject) =>
  (await printAssembly(object, { descriptors: descriptorCodec }))
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);

const toBytes = (...values: number[]) => new Uint8Array(Uint32Array.from(values).buffer);
const NOP = 0xbf800000;
const END_PROGRAM = 0xbf810000;

test("padding is printed as alignment and fill", async () => {
  const codeEnd = Array.from({ length: 12 }, () => 0xbf9f0000);
  const text = createSection(".text", CODE_FLAGS, toBytes(END_PROGRAM, NOP, NOP, NOP, END_PROGRAM, ...codeEnd), {
    alignment: 16,
  });
  const symbols = [0, 16].map((offset) =>
    createSymbol(`f${offset}`, { section: text, offset, size: 4, type: SymbolType.function }),
  );
  const lines = await printLines(createTestObject([text], symbols, { target: parseTarget("gfx1030") }));
  expect(lines.slice(lines.indexOf("f0:") + 1)).toEqual([
    "s_endpgm",
    ".Lend0:",
    ".p2align 4",
    ".globl f16",
    ".type f16,@function",
    ".size f16, .Lend1-f16",
    "f16:",
    "s_endpgm",
    ".Lend1:",
    ".fill 12, 4, 0xbf9f0000",
  ]);
});

test("runs of text and of zeros are printed as strings and .zero", async () => {
  const bytes = encodeUtf8(`say "hello"\0${"\0".repeat(20)}\x01`);
  expect(
    (await printLines(createTestObject([createSection(".rodata", SectionFlag.alloc, bytes)], []))).slice(3),
  ).toEqual([String.raw`.asciz "say \"hello\""`, ".zero 20", ".byte 0x01"]);
});

test("names that are not identifiers are quoted, and duplicate local names get a suffix", async () => {
  const data = createSection(".data", DATA_FLAGS, 0);
  const names = ["1e3", 'a"b\\', "duplicate", "duplicate", ".data"];
  const symbols = names.map((name) => createSymbol(name, { section: data, binding: SymbolBinding.local }));
  expect((await printLines(createTestObject([data], symbols))).slice(3)).toEqual([
    '"1e3":',
    String.raw`"a\"b\\":`,
    "duplicate:",
    "duplicate.1:",
    ".data.1:",
  ]);
});

test("a section name that assembly cannot spell is rejected", async () => {
  await expect(printLines(createTestObject([createSection('a"b', DATA_FLAGS, 0)], []))).rejects.toThrow(
    /cannot spell the section name/,
  );
});

test("an address in a linked object becomes a reference again", async () => {
  const data = createSection(".data", DATA_FLAGS, 16, { address: 0x3000 });
  data.relocations.push({ offset: 0, type: RELOCATIONS.relative64.type, addend: 0x300cn });
  const table = createSymbol("table", { section: data, offset: 8, size: 8, visibility: SymbolVisibility.protected });
  expect(await printLines(createTestObject([data], [table], { isLinked: true }))).toContain(".quad table+4");
});

test.each([
  [{ symbol: "a b", specifier: "rel32@lo", addend: 4n, pcLabel: ".Lpc0" }, '"a b"@rel32@lo+4+(.-.Lpc0)'],
  [{ symbol: "table", addend: -8n, isPcRelative: true }, "table-8-."],
  [{ minuend: ".LBB9", subtrahend: ".Lpc1", addend: 0n, half: "low" }, "(.LBB9-.Lpc1)&0xffffffff"],
  [{ minuend: ".LBB9", subtrahend: ".Lpc1", addend: 0n, half: "high" }, "(.LBB9-.Lpc1)>>32"],
  [-5n, "-5"],
] as const)("expression %# is printed in LLVM's syntax", (expression, expected) => {
  expect(formatExpression(expression)).toBe(expected);
});

test("the words of random data have the digits that Number.toString gives", async () => {
  const random = new Random(TEST_SEED);
  const words = random.generateList(50, 90, () => random.nextUint32());
  const lines = await printLines(createTestObject([createSection(".text", CODE_FLAGS, toBytes(...words))], []));
  const expected = words.map((word) => `0x${word.toString(16).padStart(8, "0")}`);
  expect(lines.slice(3).flatMap((line) => line.replace(".long ", "").split(", "))).toEqual(expected);
});

test("a run of text or zeros is found at every word offset, whatever precedes it", async () => {
  const random = new Random(TEST_SEED);
  for (let iteration = 0; iteration < 100; iteration++) {
    const prefix = random.generateList(
      0,
      9,
      () => random.pick([0x80, 0xff, 0x01, 0x08]) * 2 ** 24 + random.nextInteger(0, 0xffffff),
    );
    const text = random.generateList(8, 12, () => random.pick(["\t", "\n", " ", "a", "~"])).join("");
    const [run, expected] = random.nextBoolean(0.5)
      ? [text, `.ascii ${JSON.stringify(text)}`]
      : ["\0".repeat(16), ".zero 16"];
    const bytes = concatBytes([toBytes(...prefix), encodeUtf8(run)]);
    expect((await printLines(createTestObject([createSection(".rodata", SectionFlag.alloc, bytes)], []))).at(-1)).toBe(
      expected,
    );
  }
});

test("the text buffer grows, and holds lines in UTF-8", () => {
  const lines = ["", "short", "é→😀", "\x7f\x80", `${"z".repeat(500)}é`];
  const buffer = new TextBuffer(1);
  for (const line of lines) buffer.writeLine(line);
  expect(buffer.toBytes()).toEqual(encodeUtf8(`${lines.join("\n")}\n`));
});

test("branch labels are numbered in the order of their offsets, with any number of digits", async () => {
  const branchToNext = 0xbf820000;
  const words = [...Array.from({ length: 1001 }, () => branchToNext), END_PROGRAM];
  const object = createTestObject([createSection(".text", CODE_FLAGS, toBytes(...words))], [], {
    target: parseTarget("gfx900"),
  });
  const expected = words.slice(1).flatMap((_, index) => [`s_branch .LBB${index}`, `.LBB${index}:`]);
  expect((await printLines(object)).slice(3)).toEqual([...expected, "s_endpgm"]);
});
