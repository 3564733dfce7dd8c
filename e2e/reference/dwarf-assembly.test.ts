import { join } from "node:path";
import { decodeUtf8 } from "@hsaco/core";
import { link } from "@hsaco/linker";
import { build, disassemble } from "@hsaco/preset";
import { writeLoadable } from "@hsaco/streamer-elf";
import { DISTRIBUTION } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { readObject } from "@hsaco/tools/samples/read";
import { expect, test } from "vitest";
import { assembleWithHsaco, assembleWithLlvm, type ComparisonOptions, listDifferences } from "./assembly/compare.ts";
import { generateDebugSource } from "./dwarf/random-directives.ts";
import { compileOpenClSample, compileSample, findDwarfErrors } from "./dwarf/samples.ts";
import { expectSameFile, linkAsLld } from "./objects/llvm.ts";

/** Assembles `text`, and expects the object to be that of llvm-mc. */
async function expectSameObject(text: string, options: ComparisonOptions): Promise<Uint8Array> {
  const [actual, expected] = [await assembleWithHsaco(text, options), assembleWithLlvm(text, options)];
  expect(expected.bytes, expected.messages).toBeDefined();
  expect(listDifferences(actual, expected), text.slice(0, 3000)).toEqual([]);
  return actual.bytes!;
}

const dumpDwarf = (bytes: Uint8Array, ...flags: string[]): string =>
  decodeUtf8(runTool("llvm-dwarfdump-22", [...flags, "-"], bytes));

const FAMILY_PROCESSORS = [
  ...new Map(
    RELEASED_PROCESSORS.filter(({ name }) => !name.endsWith("generic")).map(({ family, name }) => [family, name]),
  ).values(),
];
const COMPILER_FLAGS = ["-O0 -gdwarf-4", "-O2 -gdwarf-5", "-O2 -gdwarf-4", "-O0 -gdwarf-5"];

// `HSACO_SCALE=4` tests each family with all flags.
test.each(
  FAMILY_PROCESSORS.flatMap((target, index) =>
    COMPILER_FLAGS.slice(0, TEST_SCALE).map((_, shift) => ({
      target,
      flags: COMPILER_FLAGS[(index + shift + TEST_SEED) % COMPILER_FLAGS.length]!,
    })),
  ),
)("clang $flags for $target gives the object of llvm-mc", async ({ target, flags }) => {
  const bytes = await expectSameObject(compileOpenClSample(flags, target), { target });
  expect(findDwarfErrors(bytes)).toBe("");
  expect(findDwarfErrors(writeLoadable(readObject(bytes)))).toBe("");
});

test.each([
  ["-O2 -gdwarf-4", "-O0 -gdwarf-4"],
  ["-O2 -gdwarf-5", "-O0 -gdwarf-5 -ffunction-sections"],
  ["-O2 -gdwarf-5 -gembed-source", "-O2 -gdwarf-4"],
])("linking %s and %s gives the debug information of ld.lld", async (...flagLists) => {
  const objects: Uint8Array[] = [];
  for (const [index, flags] of flagLists.entries()) {
    objects.push(await expectSameObject(compileSample(flags, `kernel${index}`), { target: "gfx942" }));
  }
  const linked = writeLoadable(link(objects.map((bytes) => readObject(bytes))));
  expect(findDwarfErrors(linked)).toBe("");
  // The merged metadata note is smaller than lld's two notes, so addresses differ by a multiple of the code alignment.
  const dumpWithoutAddresses = (bytes: Uint8Array): string =>
    dumpDwarf(bytes, "--all").replace(/\b(0x0{12}|0{4})[\da-f]{2}(?=[\da-f]{2}\b)/g, "");
  expect(dumpWithoutAddresses(linked)).toBe(dumpWithoutAddresses(linkShared(objects)));
});

test("random .file, .loc and .cfi_* directives give the object of llvm-mc", async () => {
  const random = new Random(TEST_SEED);
  for (let count = 0; count < 60 * TEST_SCALE; count++) {
    await expectSameObject(generateDebugSource(random, count % 2 === 0), { dwarfVersion: random.nextInteger(2, 5) });
  }
});

test("linking .eh_frame gives the file of ld.lld", () => {
  const random = new Random(TEST_SEED);
  const definitions =
    ".rodata\n" +
    ["routine", "other", "table"].map((name) => `.weak ${name}\n.hidden ${name}\n${name}: .long 0\n`).join("");
  for (let count = 0; count < 15 * TEST_SCALE; count++) {
    const sources = random.generateList(1, 3, () =>
      generateDebugSource(random, true).replaceAll(/^\.(cfi_label|loc_label|cfi_personality 3).*/gm, ""),
    );
    const objects = sources.map((source) => assembleWithLlvm(source + definitions).bytes!);
    expectSameFile(linkAsLld(link(objects.map((bytes) => readObject(bytes)))), linkShared(objects));
  }
});

const HAND_WRITTEN_SOURCES = {
  "macros and repeats": `.macro pair register
  s_mov_b32 \\register, 0
  s_nop 1
.endm
start: s_nop 0
  /* two
     lines */ s_nop 0
_second:
.Lhidden: 1:
  pair s4
  .rept 2
    pair s5
  .endr
  .long 0
  .p2align 6
  s_endpgm
`,
  "several sections": 'a: s_nop 0\n.data\nb: .long 1\n.section .text.other,"ax"\nc: s_nop 1\n.text\ns_endpgm\n',
  "line markers":
    '# 1 "src/kernel.S"\n# 1 "<built-in>" 1\n# 20 "/usr/include/a.h" 1\ns_nop 0\n\ns_nop 1\n# 7 "src/kernel.S" 2\ns_endpgm\n',
  "call frames": "f:\n.cfi_startproc\ns_nop 0\n.cfi_undefined s4\ns_endpgm\n.cfi_endproc\n",
  "its own line table": 'f: s_nop 0\n.file 1 "a.c"\n.loc 1 9\ns_endpgm\n',
};

test.each(
  Object.entries(HAND_WRITTEN_SOURCES).flatMap(([title, text]) =>
    [3, 4, 5].map((dwarfVersion) => ({ title, text, dwarfVersion })),
  ),
)(
  "-g with DWARF $dwarfVersion describes a source with $title as llvm-mc does",
  async ({ title, text, dwarfVersion }) => {
    const options = { debugInfo: true, dwarfVersion };
    const actual = await assembleWithHsaco(text, options);
    // LLVM would keep the rows before the first `.file`, with the numbers of files that it has discarded.
    const expected = assembleWithLlvm(text, { ...options, debugInfo: title !== "its own line table" });
    // The producer's name differs, and a unit without labels has no abbreviation for them.
    expect(listDifferences(actual, expected, (name) => !/^\.debug_(info|abbrev)$/.test(name))).toEqual([]);
    // With line markers in DWARF 5, LLVM names the unit after an included file.
    const listAttributes = (bytes: Uint8Array) =>
      dumpDwarf(bytes)
        .replace("/usr/include/a.h", "src/kernel.S")
        .match(/DW_(?!AT_producer|UT_).*/g);
    expect(listAttributes(actual.bytes!)).toEqual(listAttributes(expected.bytes!));
    expect(findDwarfErrors(actual.bytes!)).toBe("");
  },
);

test.each(["mc -dwarf-version=5", "mc", "cc", "cc -gdwarf-4"])(
  "hsaco %s -g gives the line table of LLVM's tool",
  (commandLine) => {
    const [name, ...flags] = commandLine.split(" ");
    const toolFlags =
      name === "mc" ? ["-triple=amdgcn-amd-amdhsa", "-filetype=obj"] : ["--target=amdgcn-amd-amdhsa", "-c"];
    for (const text of ["f: s_nop 0\ns_endpgm\n", '.file 1 "/project" "./a.c"\n.loc 1 9\ns_endpgm\n']) {
      const args = [
        ...toolFlags,
        "-mcpu=gfx942",
        "-g",
        ...flags,
        "-fdebug-compilation-dir=/project",
        getScratchPath("lines.s", text),
        "-o",
        "-",
      ];
      const actual = runTool(process.execPath, [join(DISTRIBUTION, "cli.js"), name!, ...args]);
      const expected = runTool(name === "mc" ? "llvm-mc-22" : "clang-22", args);
      expect(dumpDwarf(actual, "--debug-line")).toBe(dumpDwarf(expected, "--debug-line"));
    }
  },
);

test.each(["zlib", "zstd"])(
  "debug sections that are compressed with %s link and disassemble as plain ones do",
  async (method) => {
    const compressDebugSections = (bytes: Uint8Array): Uint8Array =>
      runTool("llvm-objcopy-22", [`--compress-debug-sections=${method}`, "-", "-"], bytes);
    const object = assembleWithLlvm(compileSample("-O2 -g"), { target: "gfx942" }).bytes!;
    const compressed = compressDebugSections(object);
    expect(compressed.length).toBeLessThan(object.length);
    const linked = await build({ name: "k.o", content: compressed });
    expect(dumpDwarf(linked, "--all")).toBe(dumpDwarf(linkShared([object]), "--all"));
    expect(await disassemble(compressDebugSections(linked))).toBe(await disassemble(linked));
    expect(() => writeLoadable(readObject(compressed))).toThrow("is compressed");

    const { bytes: stream } = readObject(compressed).sections.find(({ name }) => name === ".debug_info")!;
    stream.fill(0xff, 24);
    await expect(build({ name: "k.o", content: compressed })).rejects.toThrow(/".debug_info" does not decompress/);
  },
);
