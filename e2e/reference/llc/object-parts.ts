import type { VersionPlugin } from "@hsaco/core";
import { readElf, readSymbols } from "@hsaco/elf";
import type { Manifest } from "@hsaco/preset";
import { formatHexWords } from "./llvm.ts";

export function readDescriptors(object: Uint8Array, manifest: Manifest, { descriptor }: VersionPlugin): Uint8Array[] {
  const elf = readElf(object);
  const symbols = readSymbols(
    elf,
    elf.sections.find(({ name }) => name === ".symtab")!,
  );
  const [suffix, size] = descriptor.kind === "kernel-descriptor" ? [".kd", 64] : ["", 256];
  return manifest.kernels!.map((kernel) => {
    const { section, value } = symbols.find(({ name }) => name === `${kernel.name}${suffix}`)!;
    return section!.bytes!.subarray(value, value + size);
  });
}

/** Formats the ELF header's `e_ident`, `e_type`, `e_machine`, `e_version` and `e_flags`. */
export const formatHeader = (object: Uint8Array): string =>
  formatHexWords(Uint8Array.of(...object.subarray(0, 24), ...object.subarray(48, 52)));
