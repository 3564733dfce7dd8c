import { detectElfKind } from "@hsaco/elf";
import { BUNDLE_MAGIC, detectContainerKind } from "@hsaco/offload-bundle";
import { ARCHIVE_MAGIC, THIN_ARCHIVE_MAGIC } from "../formats/ar.ts";

/** The number of leading bytes that identify a format. */
export const PREFIX_BYTES: number = BUNDLE_MAGIC.length;

/** The leading bytes of each format that may hold device code, read as Latin-1. */
const MAGIC_NUMBERS = {
  archive: [ARCHIVE_MAGIC],
  "thin-archive": [THIN_ARCHIVE_MAGIC],
  zip: ["PK\x03\x04", "PK\x05\x06"],
  kpack: ["KPAK"],
  // A Windows executable, or an object for x86-64 or AArch64. Other files may start with these too.
  coff: ["MZ", "\x64\x86", "\x64\xaa"],
} as const;

export type Format = keyof typeof MAGIC_NUMBERS | "code-object" | "host-elf" | "offload-container";

/** Text may also start with these magic numbers, but in a container a binary version number follows. */
const TEXT_WITH_MAGIC = /^(?:CCOB|KPAK)[\s -~]{2}/;

const INTERMEDIATE_MAGIC_NUMBERS = { bitcode: "BC\xc0\xde", spirv: "\x03\x02\x23\x07" } as const;

/** Compressed files that must be unpacked by another tool. */
const FOREIGN_MAGIC_NUMBERS = {
  gzip: "\x1f\x8b",
  xz: "\xfd7zXZ\0",
  zstd: "\x28\xb5\x2f\xfd",
  bzip2: "BZh",
  "7-Zip": "7z\xbc\xaf",
  RPM: "\xed\xab\xee\xdb",
} as const;

/** The last form is the name that `extract` gives to a SPIR-V entry. */
const CODE_OBJECT_EXTENSION = /\.(hsaco|co|hipfb|kpack|amdgcnspirv\.spv)$/i;

/** Returns whether a file of this name must hold device code, even if it is only found in a directory or a zip file. */
export const hasCodeObjectExtension = (name: string): boolean => CODE_OBJECT_EXTENSION.test(name);

function findByMagic<Name extends string>(
  table: Readonly<Record<Name, string | readonly string[]>>,
  bytes: Uint8Array,
): Name | undefined {
  const prefix = String.fromCharCode(...bytes);
  return (Object.keys(table) as Name[]).find((name) => [table[name]].flat().some((magic) => prefix.startsWith(magic)));
}

/** Identifies a file by its first `PREFIX_BYTES` bytes. Returns `undefined` if it cannot hold a code object. */
export function detectFormat(prefix: Uint8Array): Format | undefined {
  const elfKind = detectElfKind(prefix);
  if (elfKind) return elfKind === "amdgpu" ? "code-object" : "host-elf";
  if (TEXT_WITH_MAGIC.test(String.fromCharCode(...prefix))) return undefined;
  return detectContainerKind(prefix) ? "offload-container" : findByMagic(MAGIC_NUMBERS, prefix);
}

/** Identifies device code that is not machine code yet. */
export const detectIntermediateCode = (prefix: Uint8Array): "bitcode" | "spirv" | undefined =>
  findByMagic(INTERMEDIATE_MAGIC_NUMBERS, prefix);

export function describeUnknownFormat(prefix: Uint8Array): string {
  if (prefix.length === 0) return "this file is empty";
  if (detectIntermediateCode(prefix) === "bitcode")
    return "this is LLVM bitcode; it becomes a code object when it is compiled";
  const foreignFormat = findByMagic(FOREIGN_MAGIC_NUMBERS, prefix);
  if (foreignFormat) return `this is a ${foreignFormat} file; unpack it first`;
  const formats = "a 64-bit ELF file, an offload bundle, an archive or a Windows binary";
  const hint = /^[\s -~]+$/.test(String.fromCharCode(...prefix))
    ? '; if it is a source, "hsaco build" makes a code object of it'
    : "";
  return `the first bytes of this file are not those of ${formats}${hint}`;
}
