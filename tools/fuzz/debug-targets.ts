// The fuzz targets for debug information: its directives, and the sections that they generate.

import { deflateSync, zstdCompressSync } from "node:zlib";
import { concatBytes, createDataView, SectionFlag } from "@hsaco/core";
import { readElf, SECTION_HEADER } from "@hsaco/elf";
import { encodeLittleEndian } from "@hsaco/testing/containers";
import { createSourceLocator, FRAME_SECTION_NAMES, readCallFrames, readLineTables } from "@hsaco/dwarf";
import { build, disassemble } from "@hsaco/preset";
import { readObject } from "../samples/read.ts";
import { CODE_COMMANDS, type Command, type FuzzTarget, type InputGenerator } from "./commands.ts";
import { mutateSpans, type Span } from "./mutate-binary.ts";
import { createTextMutator } from "./mutate-text.ts";
import { readSample } from "./samples.ts";

const MAX_LOCATED_BYTES = 64;

const readDebugInfo: Command = async ({ file }) => {
  const object = readObject(file.content);
  const locator = createSourceLocator(object);
  for (const section of object.sections) {
    for (let offset = 0; offset < MAX_LOCATED_BYTES; offset += 4) locator?.findInlineStack(section, offset);
  }
  return [readLineTables(object), FRAME_SECTION_NAMES.map((name) => readCallFrames(object, name))];
};

const rebuildListing: Command = async ({ file }) =>
  build({ name: "k.s", content: await disassemble(file.content) }, { check: false });

/** Mutates only the debug sections of relocatable and linked objects. */
async function prepareObjects(): Promise<InputGenerator> {
  const pendingObjects = ["relocatable", "loadable"].flatMap((emit) => [
    build({ name: "k.s", content: readSample("debug.s") }, { emit, check: false }),
    build({ name: "k.s", content: readSample("kernel.s") }, { emit, check: false, debugInfo: true }),
  ]);
  const samples = (await Promise.all(pendingObjects)).map((bytes) => ({
    bytes,
    spans: readObject(bytes)
      .sections.filter(({ name }) => /^\.(debug_|eh_frame)/.test(name))
      .map((section) => ({ offset: section.bytes.byteOffset - bytes.byteOffset, size: section.size })),
  }));
  return (random) => {
    const { bytes, spans } = random.pick(samples);
    return mutateSpans(bytes, spans, random);
  };
}

/** The compressor of each `ELFCOMPRESS_*` value. */
const COMPRESSORS = [
  [1, deflateSync],
  [2, zstdCompressSync],
] as const;
const COMPRESSION_HEADER_BYTES = 24;

/** Appends compressed copies of the debug sections to `object`, and points their section headers at those. */
function compressDebugSections(
  object: Uint8Array,
  [type, compress]: (typeof COMPRESSORS)[number],
): { bytes: Uint8Array; spans: Span[] } {
  const elf = readElf(object);
  const spans: Span[] = [];
  let bytes = object;
  for (const { header, index, bytes: content } of elf.sections.filter(({ name }) => name.startsWith(".debug_"))) {
    const offset = bytes.length;
    bytes = concatBytes([bytes, encodeLittleEndian(8, type, header.size, header.alignment), compress(content!)]);
    const size = bytes.length - offset;
    const headerOffset = elf.header.sectionHeaderOffset + index * SECTION_HEADER.size;
    SECTION_HEADER.write(createDataView(bytes), headerOffset, {
      ...header,
      offset,
      size,
      flags: header.flags | SectionFlag.compressed,
    });
    spans.push(
      { offset, size: COMPRESSION_HEADER_BYTES },
      { offset, size },
      { offset: headerOffset, size: SECTION_HEADER.size },
    );
  }
  return { bytes, spans };
}

async function prepareCompressedObjects(): Promise<InputGenerator> {
  const options = { emit: "relocatable", check: false, debugInfo: true };
  const object = await build({ name: "k.s", content: readSample("kernel.s") }, options);
  const samples = COMPRESSORS.map((compressor) => compressDebugSections(object, compressor));
  return (random) => {
    const { bytes, spans } = random.pick(samples);
    return mutateSpans(bytes, spans, random);
  };
}

const link: Command = ({ file }) => build(file, { check: false });

export const DEBUG_TARGETS: Readonly<Record<string, FuzzTarget>> = {
  dwarf: { file: "k.o", commands: { rebuildListing, link }, prepare: prepareObjects },
  "compressed-sections": { file: "k.o", commands: { ...CODE_COMMANDS, link }, prepare: prepareCompressedObjects },
  "dwarf-parser": { file: "k.o", commands: { readDebugInfo }, prepare: prepareObjects },
  "debug-directives": {
    file: "k.s",
    commands: { build: ({ file, random }) => build(file, { debugInfo: true, dwarfVersion: random.nextInteger(2, 5) }) },
    prepare: () => createTextMutator([readSample("debug.s")]),
  },
};
