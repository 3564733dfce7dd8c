import { join } from "node:path";
import type { Command } from "commander";
import type { Origin } from "@hsaco/analysis";
import { fail, escapeControlCharacters } from "@hsaco/core";
import { type DeviceCode, extract } from "@hsaco/preset";
import { toApiInput, writeOutput } from "../files.ts";
import { defineCommand, createJsonOption, STANDARD_STREAM } from "../options.ts";
import { createOutputFileName, makeDirectory, isSingleFileOutput } from "../output-directory.ts";
import { printJson, printText } from "../output.ts";
import { BINARY_OPERANDS, type ScanFlags, createScanOptions, formatOrigin, addSearchFlags } from "../scan-options.ts";
import { formatTable } from "../table.ts";

interface ExtractFlags extends ScanFlags {
  readonly output: string;
  readonly list?: boolean;
  readonly json?: boolean;
}

type ExtractedObject = Origin & DeviceCode;
type Listing = Omit<ExtractedObject, "bytes"> & { readonly output?: string };

const EXTENSIONS = { "code-object": "co", bitcode: "bc", spirv: "spv", data: "bin" } as const;
const OUTPUT_FILE_PATTERN = /\.(co|hsaco|o|bc|spv)$/i;

/**
 * Frees the buffer of `bytes` at once, unless it has other content too. The next object then reuses the memory, which
 * saves page faults and a full garbage collection for every few objects.
 */
function releaseMemory({ buffer, byteLength }: Uint8Array<ArrayBuffer>): void {
  if (byteLength === buffer.byteLength) buffer.transfer(0);
}

export const command: Command = addSearchFlags(
  defineCommand("extract", "Copy the code objects out of bundles, host binaries and archives", [
    "librocrand.so -o objects/",
    "app --target gfx90a -o app.hsaco",
    "libkernels.a --list",
  ])
    .argument("<file...>", BINARY_OPERANDS)
    .option(
      "-o, --output <path>",
      "a directory; or, for a single object, - or a name that ends in .co, .hsaco, .o, .bc or .spv",
      ".",
    )
    .option("--list", "list the code objects without writing them")
    .addOption(createJsonOption()),
).action(async (files: string[], flags: ExtractFlags) => {
  const isSingleFile = !flags.list && isSingleFileOutput(flags.output, OUTPUT_FILE_PATTERN);
  const isPiped = isSingleFile && flags.output === STANDARD_STREAM;
  if (isPiped && flags.json) command.error("error: option '--json' cannot be used with '--output -'");
  const listings: Listing[] = [];
  let firstObject: ExtractedObject | undefined;
  // Each object is written while the next one is read.
  let pendingWrite = Promise.resolve();
  for await (const object of extract(files.map(toApiInput), await createScanOptions(flags))) {
    const { bytes, ...listing } = object;
    const output = isSingleFile
      ? flags.output
      : join(flags.output, createOutputFileName(object, listings.length, EXTENSIONS[object.kind]));
    listings.push(flags.list ? listing : { ...listing, output });
    firstObject ??= object;
    if (flags.list || isSingleFile) continue;
    await pendingWrite;
    makeDirectory(flags.output);
    pendingWrite = writeOutput(output, bytes).then(() => releaseMemory(bytes));
    // The error is thrown where the write is awaited.
    pendingWrite.catch(() => {});
  }
  await pendingWrite;
  if (listings.length > 1 && isSingleFile) {
    const targets = [...new Set(listings.map(({ target }) => target))];
    const hint = targets.length > 1 ? "choose with --target, or name a directory" : "name a directory";
    fail(`found ${listings.length} code objects (${targets.join(", ")}) for one file; ${hint}`);
  }
  // After a read error, the unreadable part may have been the requested object.
  if (process.exitCode && (!firstObject || isSingleFile)) return;
  if (!firstObject) fail("there is no code object to extract");
  if (isSingleFile) await writeOutput(flags.output, firstObject.bytes);
  if (flags.json) printJson(listings);
  else if (!flags.list && !isPiped)
    printText(listings.map(({ output }) => escapeControlCharacters(output!)).join("\n"));
  else if (flags.list) {
    printText(
      formatTable(listings, {
        Target: (row) => row.target,
        Kind: (row) => row.kind,
        Bytes: (row) => row.size,
        Location: formatOrigin,
      }),
    );
  }
});
