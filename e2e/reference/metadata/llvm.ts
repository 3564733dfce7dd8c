import { decodeNotes, SectionType, type Note } from "@hsaco/core";
import { readElf } from "@hsaco/elf";
import type { Version } from "@hsaco/hsa-metadata";
import { v2 } from "@hsaco/hsa-metadata-v2";
import { v3 } from "@hsaco/hsa-metadata-v3";
import { v4 } from "@hsaco/hsa-metadata-v4";
import { v5 } from "@hsaco/hsa-metadata-v5";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { tryTool } from "@hsaco/tools/reference/run";

/** A version, with the LLVM release that it is checked against. */
export interface Reference {
  readonly name: string;
  readonly version: Version;
  readonly llvm: 16 | 22;
}

const createReference = (version: Version, llvm: 16 | 22): Reference => ({ name: `v${version.name}`, version, llvm });

export const REFERENCES = [
  createReference(v2, 16),
  createReference(v3, 16),
  createReference(v4, 22),
  createReference(v5, 22),
  createReference(v6, 22),
];

export function readNotes(object: Uint8Array): Note[] {
  const sections = readElf(object, "object").sections.filter(({ header }) => header.type === SectionType.note);
  return sections.flatMap((section) => decodeNotes(section.bytes!));
}

export function readMetadataPayloads(object: Uint8Array, { metadata }: Version): Buffer[] {
  const notes = readNotes(object).filter(({ type }) => type === metadata.note.type);
  return notes.map(({ payload }) => Buffer.from(payload));
}

/** The text of each metadata block in LLVM's assembly, without the blank line that follows it. */
export function extractMetadataBlocks(assembly: Uint8Array, { metadata: { directive } }: Version): string[] {
  const block = new RegExp(`\\t\\.${directive}\\n([^]*?\\n\\.\\.\\.\\n)\\n\\t\\.end_${directive}\\n`, "g");
  return Array.from(Buffer.from(assembly).toString().matchAll(block), ([, text]) => text!);
}

/** Runs llvm-mc on metadata blocks; `undefined` if it rejects them. */
export function assembleBlocks(
  { version, llvm }: Reference,
  blocks: readonly string[],
  type: "obj" | "asm",
): Buffer | undefined {
  const { directive } = version.metadata;
  const source = blocks.map((text) => `.${directive}\n${text}.end_${directive}\n`).join("");
  const options = ["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx900", `--amdhsa-code-object-version=${version.name}`];
  const { status, stdout } = tryTool(`llvm-mc-${llvm}`, [...options, `-filetype=${type}`], source);
  return status === 0 ? stdout : undefined;
}
