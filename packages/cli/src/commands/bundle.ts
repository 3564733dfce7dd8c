import { type Command, InvalidArgumentError } from "commander";
import { isPowerOfTwo } from "@hsaco/core";
import type { BundleOptions } from "@hsaco/preset";
import { createBundleChunks } from "@hsaco/preset/internal";
import { toApiInput, writeOutputChunks } from "../files.ts";
import { createChoiceOption, defineCommand, parseUnsignedInteger } from "../options.ts";
import { BINARY_OPERANDS, type ScanFlags, createScanOptions, addSearchFlags } from "../scan-options.ts";

interface BundleFlags extends ScanFlags, Pick<BundleOptions, "kind" | "hostTriple" | "compression"> {
  readonly output: string;
  readonly align?: number;
  readonly compress?: boolean;
  readonly compressVersion?: "1" | "2" | "3";
}

function parseAlignment(value: string): number {
  if (!isPowerOfTwo(parseUnsignedInteger(value))) throw new InvalidArgumentError("It must be a power of two.");
  return Number(value);
}

export const command: Command = addSearchFlags(
  defineCommand("bundle", "Pack code objects into an offload bundle, as HIP and clang-offload-bundler read it", [
    "gfx90a.hsaco gfx1100.hsaco -o kernels.hipfb",
    "kernels.hipfb --target gfx942 --compress -o gfx942.hipfb",
  ])
    .argument("<file...>", BINARY_OPERANDS)
    .requiredOption("-o, --output <file>", "the bundle, or - for standard output")
    .option("--compress", "compress the bundle")
    .addOption(
      createChoiceOption("--compression <method>", "the method, which implies --compress (default: zstd)", [
        "zstd",
        "zlib",
      ]),
    )
    .addOption(
      createChoiceOption("--compress-version <version>", "the version of the compressed format (default: 2)", [
        "1",
        "2",
        "3",
      ]),
    )
    .option("--align <bytes>", "the alignment of each code object (default: 4096)", parseAlignment)
    .addOption(createChoiceOption("--kind <kind>", "the offload kind (default: hipv4)", ["hipv4", "hip", "openmp"]))
    .option("--host-triple <triple>", "the triple of the empty host entry (default: x86_64-unknown-linux-gnu)"),
).action(async (files: string[], flags: BundleFlags) => {
  const { kind, hostTriple, align, compressVersion, compression } = flags;
  const compress = compressVersion ? (Number(compressVersion) as 1 | 2 | 3) : flags.compress;
  // A bundle that lacks an unreadable input must not be written, so errors are thrown.
  const options = { ...(await createScanOptions(flags)), onError: undefined };
  const chunks = await createBundleChunks(files.map(toApiInput), {
    ...options,
    kind,
    hostTriple,
    alignment: align,
    compress,
    compression,
  });
  await writeOutputChunks(flags.output, chunks);
});
