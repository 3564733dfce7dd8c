import { type InstructionError, loadInstructionSet } from "@hsaco/instructions";
import { assembleLines } from "@hsaco/tools/instructions/llvm";
import { readDocumentedMnemonics, isUnknownMnemonic } from "@hsaco/tools/instructions/mnemonics";
import { FAMILIES, hasDisassembler } from "@hsaco/tools/instructions/targets";
import { compareOpcodes } from "@hsaco/tools/instructions/testing/compare";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { sampleEveryNth } from "./instructions/sample.ts";

// These opcodes and mnemonics do not come from the generated tables, so they reveal entries that the tables lack.

test.each(FAMILIES.filter(hasDisassembler))("the opcodes of $processor decode as llvm-mc's do", async (target) => {
  const { accepted, mismatches } = await compareOpcodes(target, TEST_SCALE / 8, TEST_SEED);
  expect(mismatches.slice(0, 20)).toEqual([]);
  expect(accepted).toBeGreaterThan(30);
});

const DOCUMENTED_MNEMONICS = readDocumentedMnemonics();

test.each(sampleEveryNth(2, FAMILIES))("$processor has the documented mnemonics that llvm-mc has", async (target) => {
  const isa = await loadInstructionSet(target.processor);
  const names = new Random(TEST_SEED).pickSubset(DOCUMENTED_MNEMONICS, TEST_SCALE / 20);
  const isMissing = (name: string) => {
    try {
      return !isa.encode(name);
    } catch (error) {
      return /has no instruction|second of a pair/.test((error as InstructionError).message);
    }
  };
  const llvmResults = assembleLines(target, names);
  const expectedNames = names.filter((_, index) => !isUnknownMnemonic(llvmResults[index]!));
  expect(names.filter((name) => !isMissing(name))).toEqual(expectedNames);
  expect(expectedNames.length).toBeGreaterThan(10);
});
