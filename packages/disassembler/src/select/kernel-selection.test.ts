import { RELOCATIONS, SectionFlag, SymbolType, type VersionPlugin, encodeWords } from "@hsaco/core";
import { loadInstructionSet } from "@hsaco/instructions";
import { CODE_FLAGS, createTestObject, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { expect, test } from "vitest";
import { decodeSections } from "../code/decode-sections.ts";
import { KernelSelection } from "./kernel-selection.ts";

// Encodings for gfx900, from llvm-mc.
const END_PROGRAM = 0xbf810000;
const CALL = 0xba9e0000;
const RETURN = 0xbe801d1e;
const MOVE = 0xbe800081;
const GET_PC = 0xbe841c00;

/** Selects kernel `first` of an object with two kernels and two other functions, each of two words. */
async function selectFirstKernel(firstWords: number[], calleeWords = [MOVE, RETURN]) {
  const words = [...firstWords, MOVE, END_PROGRAM, ...calleeWords, MOVE, RETURN];
  const text = createSection(".text", CODE_FLAGS, encodeWords(words));
  const rodata = createSection(".rodata", SectionFlag.alloc, 128);
  const debugInfo = createSection(".debug_info", 0, 4);
  const functions = ["first", "second", "callee", "next"].map((name, index) =>
    createSymbol(name, { section: text, offset: 8 * index, size: 8, type: SymbolType.function }),
  );
  const descriptors = functions.slice(0, 2).map((entry, index) => {
    rodata.relocations.push({ offset: 64 * index + 16, type: RELOCATIONS.rel64.type, symbol: entry, addend: 16n });
    return createSymbol(`${entry.name}.kd`, { section: rodata, offset: 64 * index, size: 64, type: SymbolType.object });
  });
  const version = { descriptor: { kind: "kernel-descriptor" } } as VersionPlugin;
  const object = createTestObject([text, rodata, debugInfo], [...functions, ...descriptors], { version });
  const instructionSet = await loadInstructionSet("gfx900");
  const decodedSections = decodeSections(object, () => instructionSet);
  const selection = new KernelSelection({ object, decodedSections }, new Set(["first.kd"]));
  const keptNames = object.symbols.filter((candidate) => selection.keepsSymbol(candidate)).map(({ name }) => name);
  return { selection, keptNames, text, rodata, debugInfo };
}

test("a kernel that calls nothing keeps only its code and descriptor", async () => {
  const { selection, keptNames, text, rodata, debugInfo } = await selectFirstKernel([MOVE, END_PROGRAM]);
  expect(keptNames).toEqual(["first", "first.kd"]);
  expect(selection.findOmittedRanges(text)).toEqual([{ start: 8, end: 32 }]);
  expect(selection.findOmittedRanges(rodata)).toEqual([{ start: 64, end: 128 }]);
  expect(selection.keepsSection(debugInfo)).toBe(false);
});

test("a callee is kept", async () => {
  expect((await selectFirstKernel([CALL + 3, END_PROGRAM])).keptNames).toEqual(["first", "callee", "first.kd"]);
});

test("a function that a kept function falls through to is kept", async () => {
  const { keptNames } = await selectFirstKernel([CALL + 3, END_PROGRAM], [MOVE, MOVE]);
  expect(keptNames).toEqual(["first", "callee", "next", "first.kd"]);
});

test("an unresolved read of the program counter keeps all code, but no other descriptor", async () => {
  const { keptNames } = await selectFirstKernel([GET_PC, END_PROGRAM]);
  expect(keptNames).toEqual(["first", "second", "callee", "next", "first.kd"]);
});
