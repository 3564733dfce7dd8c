import { readFileSync } from "node:fs";
import { ByteRange, bytesSource, type MetadataMap } from "@hsaco/core";
import { findCodeObjects } from "@hsaco/frontend-elf";
import { v4 } from "@hsaco/hsa-metadata-v4";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { AMBIGUOUS_STRINGS, generateDocument, generateText } from "@hsaco/hsa-metadata/testing/metadata";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { assembleBlocks, extractMetadataBlocks, readMetadataPayloads, REFERENCES } from "./metadata/llvm.ts";

/** Returns the YAML that llvm-readelf prints, which indents only its first line. */
function printWithReadelf(object: Uint8Array): string[] {
  const output = runTool("llvm-readelf-22", ["--notes", getScratchPath("metadata.o", object)]).toString();
  return Array.from(output.matchAll(/AMDGPU Metadata:\n +(---\n[^]*?\n\.\.\.\n)/g), ([, text]) => text!);
}

describe.each(REFERENCES)("random $name documents", (reference) => {
  const { version, llvm } = reference;
  const { metadata } = version;
  const random = new Random(TEST_SEED + version.abiVersion);
  // LLVM 16 garbles nested lists and unusual keys, and v2 rejects them.
  const documents = random.generateList(20 * TEST_SCALE, 20 * TEST_SCALE, () =>
    generateDocument(version, random, 10, llvm === 22),
  );
  const texts = documents.map((document) => metadata.print(document));
  const parsed = texts.map((text) => metadata.parse(text));

  test("assemble in llvm-mc to the bytes that hsaco encodes", () => {
    const payloads = readMetadataPayloads(assembleBlocks(reference, texts, "obj")!, version);
    expect(payloads).toHaveLength(documents.length);
    for (const [index, payload] of payloads.entries()) {
      expect(metadata.decode(payload)).toEqual(parsed[index]);
      expect(payload.toString("latin1")).toBe(Buffer.from(metadata.encode(parsed[index]!)).toString("latin1"));
    }
  });

  test("print as llvm-mc prints them", () => {
    const printed = extractMetadataBlocks(assembleBlocks(reference, texts, "asm")!, version);
    expect(printed).toHaveLength(documents.length);
    for (const [index, text] of printed.entries()) expect(metadata.print(parsed[index]!, "note")).toBe(text);
  });

  if (llvm === 22) {
    test("read back unchanged, and print as llvm-readelf prints them", () => {
      expect(parsed).toEqual(documents);
      const expectedTexts = printWithReadelf(assembleBlocks(reference, texts, "obj")!);
      expect(expectedTexts).toEqual(documents.map((document) => metadata.print(document, "note")));
    });
  }
});

test("assembly differs from LLVM's text only where llvm-mc would misread that text", () => {
  const reference = REFERENCES.find(({ version }) => version === v4)!;
  const random = new Random(TEST_SEED);
  const changedStrings = [
    ...AMBIGUOUS_STRINGS,
    ...random.generateList(150 * TEST_SCALE, 150 * TEST_SCALE, () => generateText(random)),
  ]
    .map((text): MetadataMap => ({ "amdhsa.kernels": [], "amdhsa.printf": [text], "amdhsa.version": [1, 1] }))
    .filter((document) => v4.metadata.print(document) !== v4.metadata.print(document, "note"));
  expect(changedStrings.length).toBeGreaterThan(0);
  for (const document of changedStrings) {
    const object = assembleBlocks(reference, [v4.metadata.print(document, "note")], "obj");
    expect(object && v4.metadata.decode(readMetadataPayloads(object, v4)[0]!)).not.toEqual(document);
  }
});

test("a quoted key on the line after a quoted value survives llvm-mc", () => {
  const document = { "amdhsa.kernels": [], "amdhsa.version": [1, 1], b: "*", "c;d": "*", é: 1 };
  const object = assembleBlocks(REFERENCES[2]!, [v4.metadata.print(document)], "obj");
  expect(v4.metadata.decode(readMetadataPayloads(object!, v4)[0]!)).toEqual(document);
});

test("every rocRAND note is valid, encodes to its own bytes and prints as llvm-readelf prints it", async () => {
  const library = new ByteRange(bytesSource(readFileSync(getLibraryPath("rocrand")), "rocrand"));
  let kernelCount = 0;
  for await (const entry of findCodeObjects(library)) {
    if (entry.kind === "damage") expect.unreachable();
    const object = await entry.range.read();
    const [payload] = readMetadataPayloads(object, v4);
    const document = v4.metadata.decode(payload!);
    expect(v4.metadata.validate(document)).toEqual([]);
    expect(payload!.equals(v4.metadata.encode(document))).toBe(true);
    expect(printWithReadelf(object)).toEqual([v4.metadata.print(document)]);
    expect(v4.metadata.parse(v4.metadata.print(document))).toEqual(document);
    kernelCount += v4.metadata.kernels(document).length;
  }
  expect(kernelCount).toBe(560);
});
