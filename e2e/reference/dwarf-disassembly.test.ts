import { type CodeObject, SectionFlag } from "@hsaco/core";
import { createSourceLocator } from "@hsaco/dwarf";
import { printAssembly } from "@hsaco/streamer-asm";
import { writeLoadable } from "@hsaco/streamer-elf";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { getScratchPath } from "@hsaco/testing/scratch";
import { linkShared, runTool, tryTool } from "@hsaco/tools/reference/run";
import { readObject, services } from "@hsaco/tools/samples/read";
import { expect, test } from "vitest";
import { assembleWithHsaco, assembleWithLlvm, dumpObject, listDifferences } from "./assembly/compare.ts";
import { generateDebugSource } from "./dwarf/random-directives.ts";
import { compileSample, findDwarfErrors } from "./dwarf/samples.ts";

const OPTIONS = { target: "gfx942" };

const compileToObject = (flags: string, kernelName: string): Uint8Array =>
  assembleWithLlvm(compileSample(flags, kernelName), OPTIONS).bytes!;

async function disassemble(
  bytes: Uint8Array,
  descriptors?: Set<string>,
): Promise<{ text: string; warnings: string[] }> {
  const warnings: string[] = [];
  const text = await printAssembly(readObject(bytes), services, {
    descriptors,
    onWarning: (message) => warnings.push(message),
  });
  return { text, warnings };
}

/** Assembles a listing, and expects llvm-mc to give the same object. */
async function reassemble(text: string): Promise<Uint8Array> {
  const actual = await assembleWithHsaco(text, OPTIONS);
  expect(actual.messages).toBe("");
  expect(listDifferences(actual, assembleWithLlvm(text, OPTIONS))).toEqual([]);
  return actual.bytes!;
}

const findFunction = ({ symbols }: CodeObject, name: string) => symbols.find((symbol) => symbol.name === name)!;

/** Returns what llvm-symbolizer reports for each word of the function `name` of a linked object. */
function symbolizeFunction(bytes: Uint8Array, name: string): string[] {
  const { section, offset, size } = findFunction(readObject(bytes), name);
  const addresses = Array.from({ length: size / 4 }, (_, index) => section!.address! + offset + 4 * index);
  const args = [`--obj=${getScratchPath("symbolized", bytes)}`, "--no-inlines", "--functions=none"];
  return String(runTool("llvm-symbolizer-22", args, addresses.join("\n")))
    .trim()
    .split("\n\n");
}

test.each([
  ["-O2 -gdwarf-4", "-O2 -gdwarf-4"],
  ["-O0 -gdwarf-5", "-O2 -gdwarf-5 -ffunction-sections"],
  ["-O2 -gdwarf-4", "-O2 -gdwarf-5"],
])("lines and frames follow an edit of a library that links %s and %s", async (firstFlags, secondFlags) => {
  const original = linkShared([
    compileToObject(firstFlags, "first"),
    compileToObject("-O2", "plain"),
    compileToObject(secondFlags, "second"),
  ]);
  const { text, warnings } = await disassemble(original);
  expect(warnings).toEqual([expect.stringMatching(/^debug information other than .* cannot follow an edit/)]);
  const insertedCount = 70;
  const editedText = text.replace(/^first:\n[^]*?\t\.loc .*\n/m, `$&${"\ts_nop 1\n".repeat(insertedCount)}`);
  const edited = writeLoadable(readObject(await reassemble(editedText)));
  expect(findDwarfErrors(edited)).toBe("");
  expect(symbolizeFunction(edited, "first").slice(insertedCount)).toEqual(symbolizeFunction(original, "first"));
  expect(symbolizeFunction(edited, "second")).toEqual(symbolizeFunction(original, "second"));
  expect(new Set(symbolizeFunction(edited, "plain").map((position) => position.replace(/^.*?:/, "")))).toEqual(
    new Set(["0:0"]),
  );

  const frames = String(runTool("llvm-dwarfdump-22", ["--debug-frame", "-"], edited));
  for (const name of ["first", "second"]) {
    const { section, offset, size } = findFunction(readObject(edited), name);
    const bounds = [0, size].map((distance) => (section!.address! + offset + distance).toString(16).padStart(8, "0"));
    expect(frames).toContain(`pc=${bounds.join("...")}`);
  }
  expect((await disassemble(edited)).warnings).toEqual([]);

  const selected = writeLoadable(
    readObject(await reassemble((await disassemble(original, new Set(["second.kd"]))).text)),
  );
  expect(symbolizeFunction(selected, "second")).toEqual(symbolizeFunction(original, "second"));
});

test.each(["-O2 -gdwarf-4", "-O0 -gdwarf-5 -ffunction-sections", "-O2 -gdwarf-5 -gembed-source"])(
  "the round trip of an object from %s keeps its line and frame tables",
  async (flags) => {
    const original = compileToObject(flags, "sample");
    const rebuilt = await reassemble((await disassemble(original)).text);
    const isTable = (name: string): boolean => /^\.debug_(line|line_str|frame)$/.test(name);
    expect(dumpObject(rebuilt, isTable).sort()).toEqual(dumpObject(original, isTable).sort());
    expect(findDwarfErrors(rebuilt)).toBe("");
    expect(rebuilt.length).toBeLessThan(original.length);
  },
);

/** Lists the source position of each word of code. */
function listPositions(bytes: Uint8Array): (string | undefined)[] {
  const object = readObject(bytes);
  const locator = createSourceLocator(object);
  const section = object.sections.find(({ flags }) => flags & SectionFlag.execute)!;
  return Array.from({ length: section.size / 4 }, (_, index) =>
    JSON.stringify(locator?.findPosition(section, 4 * index)),
  );
}

/** Lists the size of each frame and its rules, with addresses relative to `.text`. */
function listFrameRules(bytes: Uint8Array): string[] | undefined {
  const { address } = readObject(bytes).sections.find(({ flags }) => flags & SectionFlag.execute)!;
  // It exits with an error for rules that it cannot evaluate, such as DW_CFA_GNU_window_save.
  return String(tryTool("llvm-dwarfdump-22", ["--debug-frame", "-"], bytes).stdout)
    .match(/pc=.*|0x[\da-f]+: CFA.*/g)
    ?.map((row) => row.replace(/(?<=^pc=|\.\.\.|^0x)[\da-f]+/g, (digits) => String(parseInt(digits, 16) - address!)))
    .sort();
}

test("the round trip of random directives keeps each position and frame rule", async () => {
  const random = new Random(TEST_SEED);
  for (let count = 0; count < 20 * TEST_SCALE; count++) {
    const source = generateDebugSource(random, false)
      .replaceAll(/\b(70000|280000)\b/g, "400")
      .replaceAll(".cfi_window_save", "");
    const original = linkShared([assembleWithLlvm(source, OPTIONS).bytes!]);
    const { text, warnings } = await disassemble(original);
    expect(warnings, source).toEqual([]);
    const rebuilt = linkShared([await reassemble(text)]);
    const expected = listPositions(original);
    // Code between two sequences has no position before, and line 0 or that of the padding after.
    expect(
      listPositions(rebuilt).map((position, index) => expected[index] && position),
      source,
    ).toEqual(expected);
    expect(listFrameRules(rebuilt), source).toEqual(listFrameRules(original));
  }
});
