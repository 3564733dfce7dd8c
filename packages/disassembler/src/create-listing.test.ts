import { type CodeObject, RELOCATIONS, SectionFlag, SymbolBinding, SymbolType, encodeWords } from "@hsaco/core";
import { parseTarget } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import { CODE_FLAGS, createTestObject, createSection, createSymbol } from "@hsaco/core/testing/objects";
import { describe, expect, test, vi } from "vitest";
import { createListing, type ListingOptions } from "./create-listing.ts";

// Encodings for gfx900, from llvm-mc.
const END_PROGRAM = 0xbf810000;
const BRANCH = 0xbf820000;
const MOVE_LITERAL = 0xbe8000ff;
/** `s_getpc_b64 s[4:5]`, then `s_add_u32` and `s_addc_u32` of the two halves of `offset`. */
const encodePcRelative = (offset: number) => [0xbe841c00, 0x8004ff04, offset >>> 0, 0x8205ff05, (offset >> 31) >>> 0];

const target = parseTarget("gfx900");

/** Returns the statements that follow the alignment of the first section. */
async function listContent(object: CodeObject, options?: ListingOptions) {
  const { statements } = await createListing(object, descriptorCodec, options);
  return statements.slice(statements.findIndex(({ kind }) => kind === "align") + 1);
}

const listCode = (words: number[], options?: ListingOptions) =>
  listContent(createTestObject([createSection(".text", CODE_FLAGS, encodeWords(words))], [], { target }), options);

describe("a branch", () => {
  test("to an instruction gets a label in the decoded section, and needs no statement of its own", async () => {
    const statements = await listCode([BRANCH + 2, MOVE_LITERAL, 0x1234, END_PROGRAM]);
    expect(statements).toMatchObject([{ kind: "instructions", start: 0, end: 16 }]);
    expect(statements[0]).toHaveProperty("code.branchLabelIds", Int32Array.of(0, 0, 0, 1));
  });

  test("to the end of the section gets a label statement", async () => {
    expect(await listCode([BRANCH + 1, END_PROGRAM])).toMatchObject([
      { kind: "instruction", operand: { symbol: ".LBB0" } },
      { kind: "instructions", start: 4, end: 8 },
      { kind: "label", name: ".LBB0", displacement: 0 },
    ]);
  });

  test("out of the section keeps its offset, and is reported", async () => {
    const onFixedDistance = vi.fn();
    expect(await listCode([BRANCH + 100], { onFixedDistance })).toMatchObject([
      { kind: "comment" },
      { kind: "instructions" },
    ]);
    expect(onFixedDistance).toHaveBeenCalledOnce();
  });
});

test("a PC-relative address in the same section becomes the halves of a label difference", async () => {
  const statements = await listCode([END_PROGRAM, ...encodePcRelative(-8)]);
  const difference = { minuend: ".LBB0", subtrahend: ".Lpc0", addend: 0n };
  expect(statements.flatMap((statement) => (statement.kind === "instruction" ? statement.operand : []))).toEqual([
    { ...difference, half: "low" },
    { ...difference, half: "high" },
  ]);
});

test("a PC-relative address of data in a linked object becomes a reference, and the input is unchanged", async () => {
  const words = encodePcRelative(0x1008 - 0x2004);
  const text = createSection(".text", CODE_FLAGS, encodeWords(words), { address: 0x2000 });
  const rodata = createSection(".rodata", SectionFlag.alloc, 16, { address: 0x1000 });
  const table = createSymbol("table", {
    section: rodata,
    size: 16,
    binding: SymbolBinding.local,
    type: SymbolType.object,
  });
  const statements = await listContent(createTestObject([text, rodata], [table], { target, isLinked: true }));
  const reference = { symbol: "table", addend: 12n, pcLabel: ".Lpc0" };
  expect(statements.flatMap((statement) => (statement.kind === "instruction" ? statement.operand : []))).toEqual([
    { ...reference, specifier: "rel32@lo" },
    { ...reference, specifier: "rel32@hi" },
  ]);
  expect([text.bytes, text.relocations]).toEqual([encodeWords(words), []]);
});

test("a variable in a code section is not decoded", async () => {
  const text = createSection(".text", CODE_FLAGS, encodeWords([BRANCH + 100]));
  const variable = createSymbol("variable", { section: text, size: 4, type: SymbolType.object });
  const statements = await listContent(createTestObject([text], [variable], { target }));
  expect(statements.at(-2)).toEqual({ kind: "data", bytes: text.bytes, format: "mixed" });
});

test("a relocation on nonzero bytes is an explicit statement, and the bytes are kept", async () => {
  const data = createSection(".data", SectionFlag.alloc, encodeWords([7]));
  const external = createSymbol("external");
  data.relocations.push({ offset: 0, type: RELOCATIONS.abs32.type, symbol: external, addend: 2n });
  expect((await listContent(createTestObject([data], [external]))).slice(0, 2)).toEqual([
    { kind: "relocation", displacement: 0, type: 6, target: { symbol: "external", addend: 2n } },
    { kind: "data", bytes: data.bytes, format: "mixed" },
  ]);
});

test("a generated label does not reuse the name of a symbol", async () => {
  const text = createSection(".text", CODE_FLAGS, encodeWords([BRANCH]));
  const statements = await listContent(createTestObject([text], [createSymbol(".LBB0")], { target }));
  expect(statements[0]).toMatchObject({ kind: "instruction", operand: { symbol: ".LBB1" } });
});
