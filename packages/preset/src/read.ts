import type { Origin } from "@hsaco/analysis";
import { validateOptions } from "@hsaco/core";
import type { ElfCodeObject } from "@hsaco/frontend-elf";
import type { BinaryInputs, DeviceCode, MetadataOptions, ObjectMetadata } from "@hsaco/scanner";
import { type ReadOptions, scanBinaries, SCAN_OPTION_SCHEMA, type ScanOptions } from "./scan.ts";

export type FoundCodeObject = ElfCodeObject & { readonly origin: Origin };

/** Like `read`, but holds one code object in memory at a time. */
export async function* readEach(inputs: BinaryInputs, options?: ReadOptions): AsyncGenerator<FoundCodeObject> {
  validateOptions(options, SCAN_OPTION_SCHEMA);
  for await (const { origin, value } of scanBinaries(inputs, "read", { ...options, threads: 1 })) {
    yield Object.assign(value, { origin });
  }
}

/** Returns every code object in `inputs`, in file order. Symbols and metadata are decoded on first use. */
export function read(inputs: BinaryInputs, options?: ReadOptions): Promise<FoundCodeObject[]> {
  return Array.fromAsync(readEach(inputs, options));
}

/** Yields the metadata of each code object in `inputs`. */
export async function* readMetadata(
  inputs: BinaryInputs,
  options: ScanOptions & MetadataOptions = {},
): AsyncGenerator<Origin & ObjectMetadata> {
  validateOptions(options, { ...SCAN_OPTION_SCHEMA, yaml: "boolean" });
  // Decoded documents hold class instances, and cloning them between threads is slower than decoding them.
  const threads = options.yaml ? options.threads : 1;
  for await (const { origin, value } of scanBinaries(inputs, "metadata", { ...options, threads })) {
    yield { ...origin, ...value };
  }
}

/** Yields the bytes of each code object in `inputs`, and of each bundle entry that holds LLVM bitcode or SPIR-V. */
export async function* extract(inputs: BinaryInputs, options?: ReadOptions): AsyncGenerator<Origin & DeviceCode> {
  validateOptions(options, SCAN_OPTION_SCHEMA);
  for await (const { origin, value } of scanBinaries(inputs, "extract", { ...options, threads: 1 })) {
    yield { ...origin, ...value };
  }
}
