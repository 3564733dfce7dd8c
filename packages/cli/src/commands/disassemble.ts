import { join } from "node:path";
import type { Command } from "commander";
import { escapeControlCharacters } from "@hsaco/core";
import { disassembleEach, disassembleToBytes } from "@hsaco/preset";
import { toApiInput, writeOutput } from "../files.ts";
import { collectValues, defineCommand, STANDARD_STREAM } from "../options.ts";
import { createOutputFileName, makeDirectory, isSingleFileOutput } from "../output-directory.ts";
import { printText } from "../output.ts";
import { clearProgress } from "../progress.ts";
import { BINARY_OPERANDS, type ScanFlags, createScanOptions, addScanFlags } from "../scan-options.ts";

interface DisassembleFlags extends ScanFlags {
  readonly output: string;
  readonly kernel?: string[];
  readonly annotate?: boolean;
}

/** An output path that does not exist names a file unless it ends in a slash. */
const FILE_PATH_PATTERN = /[^/\\]$/;

export const command: Command = addScanFlags(
  defineCommand("disassemble", "Print a code object as a source file that builds again", [
    "kernel.hsaco -o kernel.s",
    "librocrand.so --target gfx1030 --kernel xorwow",
    "librocrand.so -o sources/",
  ])
    .argument("<file...>", BINARY_OPERANDS)
    .option(
      "-o, --output <path>",
      "a file; or a directory, ending in /, to get a file for each code object",
      STANDARD_STREAM,
    )
    .option(
      "-k, --kernel <name>",
      "only this kernel and what it needs; an exact name, or a pattern as for inspect (repeatable)",
      collectValues,
    )
    .option("--annotate", "add addresses, encodings, live counts, loop depths, source lines and findings as comments"),
).action(async (files: string[], flags: DisassembleFlags) => {
  const { output } = flags;
  const inputs = files.map(toApiInput);
  const options = { ...(await createScanOptions(flags)), kernels: flags.kernel, annotate: flags.annotate };
  if (isSingleFileOutput(output, FILE_PATH_PATTERN)) {
    const bytes = await disassembleToBytes(inputs, options).finally(clearProgress);
    // If part of the input was unreadable, that part may have held the requested code object.
    if (!process.exitCode) await writeOutput(output, bytes);
    return;
  }
  let fileCount = 0;
  for await (const disassembly of disassembleEach(inputs, options)) {
    const path = join(output, createOutputFileName(disassembly, fileCount++, "s"));
    makeDirectory(output);
    await writeOutput(path, disassembly.bytes);
    clearProgress();
    printText(escapeControlCharacters(path));
  }
});
