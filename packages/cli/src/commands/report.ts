import type { Command } from "commander";
import { report } from "@hsaco/viewer";
import { addAllowFlag } from "../check-flags.ts";
import { toApiInput, protectInput, writeOutput } from "../files.ts";
import { collectValues, defineCommand, createNoCodeOption } from "../options.ts";
import { clearProgress } from "../progress.ts";
import {
  BINARY_OPERANDS,
  createKernelOption,
  type ScanFlags,
  createScanOptions,
  addScanFlags,
  createDynamicLdsOption,
} from "../scan-options.ts";

interface ReportFlags extends ScanFlags {
  readonly output: string;
  readonly against?: string;
  readonly kernel?: string[];
  readonly embed?: string[];
  readonly allow?: string[];
  readonly code: boolean;
}

export const command: Command = addScanFlags(
  addAllowFlag(
    defineCommand(
      "report",
      "Write one HTML page with the kernels, findings and changes, which also opens other files",
      [
        "librocsparse.so -o report.html",
        "new/libkernels.so --against old/libkernels.so -o report.html",
        "libkernels.so --embed gemm -o report.html",
        "-o viewer.html",
      ],
    ),
  )
    .argument("[file...]", `${BINARY_OPERANDS} (default: none, for an empty page)`)
    .requiredOption("-o, --output <file>", "where to write the page; - is standard output")
    .option("--against <old>", "add the changes since this binary, directory, or saved output of inspect --json")
    .option(
      "--embed <pattern>",
      "include the code view of the kernels whose name contains this (repeatable)",
      collectValues,
    )
    .addOption(createKernelOption())
    .addOption(createDynamicLdsOption())
    .addOption(createNoCodeOption()),
).action(async (files: string[], flags: ReportFlags) => {
  const { output, against, kernel: kernels, embed, allow, code } = flags;
  if (against !== undefined && files.length === 0) command.error("error: option '--against' needs a file to compare");
  if (embed !== undefined && files.length === 0) command.error("error: option '--embed' needs a file with the kernels");
  const options = { ...(await createScanOptions(flags)), kernels, embed, allow, code };
  const oldInput = against === undefined ? undefined : toApiInput(against);
  if (typeof oldInput === "string") protectInput(oldInput);
  const inputs = files.length > 0 ? files.map(toApiInput) : undefined;
  const page = await report(inputs, { ...options, against: oldInput }).finally(clearProgress);
  await writeOutput(output, page);
});
