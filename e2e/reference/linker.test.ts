import { HsacoError, isMetadataNote } from "@hsaco/core";
import { link } from "@hsaco/linker";
import { printAssembly } from "@hsaco/streamer-asm";
import { writeLoadable, writeRelocatable } from "@hsaco/streamer-elf";
import { linkShared, runTool, tryTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { readObject, services } from "@hsaco/tools/samples/read";
import { compileTranslationUnits, getAssemblerOptions } from "./objects/compiled.ts";
import { assembleToObject, expectSameFile, linkAsLld, describeLoadedImage, tryLinkWithLld } from "./objects/llvm.ts";
import { generateProgram } from "./objects/random-assembly.ts";

const linkAll = (objects: readonly Uint8Array[]) =>
  link(objects.map((object, index) => readObject(object, `${index}.o`)));

/** Expects hsaco to link `objects` to the same file as LLD, or to fail if LLD does. Returns whether LLD succeeds. */
function expectSameLink(objects: readonly Uint8Array[], label?: string) {
  const { status, stdout, stderr } = tryLinkWithLld(objects);
  if (status === 0) expectSameFile(linkAsLld(linkAll(objects)), stdout, label);
  else expect(() => linkAsLld(linkAll(objects)), `${label}\n${stderr}`).toThrow(HsacoError);
  return status === 0;
}

function runReadelf(bytes: Uint8Array, ...flags: string[]) {
  const { stdout, stderr } = tryTool("llvm-readelf-22", ["-W", ...flags, getScratchPath("linked", bytes)]);
  expect(stderr).toBe("");
  return String(stdout);
}

test("random programs link to LLD's bytes, or fail where it does", () => {
  const random = new Random(TEST_SEED);
  const programCount = 25 * TEST_SCALE;
  let linkedCount = 0;
  for (let iteration = 0; iteration < programCount; iteration++) {
    const sources = generateProgram(random, random.nextInteger(2, 4), 0.01);
    const objects = sources.map((source) => assembleToObject(source));
    if (!expectSameLink(objects, sources.join("\n; next file\n"))) continue;
    linkedCount++;
    // The merged object is a valid input for LLD too.
    expect(describeLoadedImage(linkShared([writeRelocatable(linkAll(objects))]))).toEqual(
      describeLoadedImage(linkShared(objects)),
    );
  }
  expect(linkedCount).toBeGreaterThan(programCount / 2);
});

test("each pair of declarations of one symbol resolves as in LLD", () => {
  const declarations = [
    ".globl x",
    ".weak x\n.hidden x",
    ".data\n.globl x\nx: .long 1",
    ".data\n.weak x\n.protected x\nx: .quad 2",
    '.section .data.x,"awG",@progbits,x,comdat\n.globl x\nx: .short 3',
    ".comm x, 24, 2",
    ".comm x, 8, 5",
    ".globl x\n.set x, 7",
  ].map((declaration) => assembleToObject(`${declaration}\n.text\n.long x@gotpcrel`));
  for (const [firstIndex, firstObject] of declarations.entries()) {
    for (const [secondIndex, secondObject] of declarations.entries())
      expectSameLink([firstObject, secondObject], `${firstIndex} then ${secondIndex}`);
  }
});

test("targets merge as in LLD", () => {
  const objects = [
    ...["", "+xnack", "-xnack", "+sramecc", "-xnack,-sramecc"].map((features) =>
      assembleToObject("", { processor: "gfx90a", flags: [`-mattr=${features}`] }),
    ),
    assembleToObject("", { processor: "gfx908" }),
    assembleToObject("", { processor: "gfx90a", flags: ["--amdhsa-code-object-version=4"] }),
    ...["", "-xnack"].map((features) =>
      assembleToObject("", {
        llvm: 16,
        processor: "gfx90a",
        flags: [`-mattr=${features}`, "--amdhsa-code-object-version=3"],
      }),
    ),
  ];
  for (const [firstIndex, firstObject] of objects.entries()) {
    for (const [secondIndex, secondObject] of objects.entries()) {
      if (firstIndex <= secondIndex || firstIndex < 5)
        expectSameLink([firstObject, secondObject], `${firstIndex} then ${secondIndex}`);
    }
  }
});

describe.each([
  { processor: "gfx803", version: 2 },
  { processor: "gfx942", version: 5, flags: ["-g"] },
  { processor: "gfx1201", version: 6 },
])("HIP files for $processor, v$version", (compilation) => {
  const options = getAssemblerOptions(compilation);
  let cachedObjects: Buffer[] | undefined;
  const getObjects = () =>
    (cachedObjects ??= compileTranslationUnits(compilation).map((source) => assembleToObject(source, options)));

  test("link to LLD's bytes, apart from notes", () => {
    const withoutNotes = getObjects().map((object) =>
      runTool("llvm-objcopy-22", ["--remove-section=.note", "-", "-"], object),
    );
    expect(expectSameLink(withoutNotes)).toBe(true);
  });

  test("get one of each note, with every kernel in the metadata", () => {
    const linked = linkAll(getObjects());
    expect(linked.sections.filter((section) => section.name === ".note")).toHaveLength(1);
    expect(linked.notes.map((note) => note.type).sort((a, b) => a - b)).toEqual(
      readObject(getObjects()[0]!)
        .notes.map((note) => note.type)
        .sort((a, b) => a - b),
    );
    expect(linked.notes.filter((note) => isMetadataNote(note, linked.version!))).toHaveLength(1);
    const readKernelNames = (bytes: Uint8Array) =>
      runReadelf(bytes, "--all").match(/(?<=(?:Name|\.name): +)(first|second)$/gm);
    expect(readKernelNames(writeLoadable(linked))).toEqual(["first", "second"]);
    expect(readKernelNames(linkShared(getObjects()))).toEqual(["first", "second"]);
  });

  test("linked by LLD, with a note for each file, print as a source that links to the same image", async () => {
    const linked = linkShared(getObjects());
    const reassembled = assembleToObject(await printAssembly(readObject(linked), services), options);
    expect(describeLoadedImage(linkShared([reassembled]))).toEqual(describeLoadedImage(linked));
  });

  test("print as one source that links to the same image", async () => {
    const linked = linkAll(getObjects());
    const reassembled = assembleToObject(await printAssembly(linked, services), options);
    expect(describeLoadedImage(linkShared([reassembled]))).toEqual(describeLoadedImage(writeLoadable(linked)));
  });
});

test("printf formats are merged, unless two share an ID", () => {
  const assemblePrintfObject = (format: string) =>
    assembleToObject(`.amdgpu_metadata
      { amdhsa.version: [1, 2], amdhsa.kernels: [], amdhsa.printf: ["${format}"] }
      .end_amdgpu_metadata`);
  const [first, second, conflicting] = [
    assemblePrintfObject("1:0:one"),
    assemblePrintfObject("2:0:two"),
    assemblePrintfObject("1:0:uno"),
  ];
  expect(linkAll([first, second, first]).metadata!["amdhsa.printf"]).toEqual(["1:0:one", "2:0:two"]);
  expect(() => linkAll([first, conflicting])).toThrow('"1:0:uno" has the same ID as "1:0:one"');
});

describe("metadata", () => {
  const createSource = (binding: string, kernargSize: number, targetId: string) => `
    .${binding} k
    k: s_endpgm
    .rodata
    .amdhsa_kernel k
      .amdhsa_next_free_vgpr 1
      .amdhsa_next_free_sgpr 1
    .end_amdhsa_kernel
    .amdgpu_metadata
    { amdhsa.version: [1, 2], amdhsa.target: "amdgcn-amd-amdhsa--${targetId}", amdhsa.kernels: [{ .name: k, .symbol: k.kd,
      .kernarg_segment_size: ${kernargSize}, .kernarg_segment_align: 8, .group_segment_fixed_size: 0, .wavefront_size: 64,
      .private_segment_fixed_size: 0, .sgpr_count: 1, .vgpr_count: 1, .max_flat_workgroup_size: 64 }] }
    .end_amdgpu_metadata`;

  test("describes the prevailing definition, and the target that is compatible with every input", () => {
    const weak = assembleToObject(createSource("weak", 8, "gfx900"));
    const strong = assembleToObject(createSource("globl", 16, "gfx900:xnack-"), { flags: ["-mattr=-xnack"] });
    for (const objects of [
      [weak, strong],
      [strong, weak],
    ]) {
      const notes = runReadelf(writeLoadable(linkAll(objects)), "--notes");
      expect(notes.match(/kernarg_segment_size: \d+/g)).toEqual(["kernarg_segment_size: 16"]);
      expect(notes.match(/gfx900.*/g)).toEqual(["gfx900:xnack-'"]);
    }
  });
});
