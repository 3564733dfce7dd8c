import { type Command, Option } from "commander";
import { createKernelComparator, type KernelSelection, type ObjectReport, SORT_KEYS } from "@hsaco/analysis";
import { type BinaryInput, inspect, inspectEach, type ScanOptions } from "@hsaco/preset";
import { scanBinaries } from "@hsaco/preset/internal";
import { toApiInput } from "../files.ts";
import { createChoiceOption, defineCommand, createJsonOption, createNoDemangleOption } from "../options.ts";
import { formatDetails, formatObjectHeading, formatResources, type ListedKernel } from "../resource-table.ts";
import {
  BINARY_OPERANDS,
  createKernelOption,
  type ScanFlags,
  createScanOptions,
  addScanFlags,
  createDynamicLdsOption,
} from "../scan-options.ts";
import { writeStandardOutput, writeJsonArray } from "../stream-output.ts";

interface InspectFlags extends ScanFlags, Omit<KernelSelection, "kernels" | "dynamicLds"> {
  readonly kernel?: string[];
  readonly json?: boolean;
  readonly csv?: boolean;
}

type Reports = AsyncIterable<ObjectReport> | readonly ObjectReport[];

const listKernels = (object: ObjectReport): ListedKernel[] => object.kernels.map((kernel) => ({ kernel, object }));

async function collectSortedRows(reports: Reports, selection: KernelSelection): Promise<ListedKernel[]> {
  const rowsByObject: ListedKernel[][] = [];
  for await (const object of reports) rowsByObject.push(listKernels(object));
  const compareKernels = createKernelComparator(selection);
  return rowsByObject.flat().sort((a, b) => compareKernels(a.kernel, b.kernel));
}

async function printCsv(reports: Reports, selection: KernelSelection): Promise<void> {
  const { formatCsvHeader, formatCsvRows } = await import("../resource-csv.ts");
  let header = formatCsvHeader(selection);
  const printRows = async (rows: readonly ListedKernel[]): Promise<void> => {
    if (rows.length === 0) return;
    await writeStandardOutput(header + formatCsvRows(rows, selection));
    header = "";
  };
  if (selection.sort) await printRows(await collectSortedRows(reports, selection));
  else for await (const object of reports) await printRows(listKernels(object));
  if (!process.exitCode) await writeStandardOutput(header);
}

async function printTables(reports: Reports, selection: KernelSelection): Promise<void> {
  let separator = "";
  const printBlocks = async (blocks: readonly string[]): Promise<void> => {
    await writeStandardOutput(`${separator}${blocks.join("\n\n")}\n`);
    separator = "\n";
  };
  const isFiltered = selection.spills || selection.kernels;
  if (selection.sort) {
    const rows = await collectSortedRows(reports, selection);
    const hasSeveralFiles = rows.some(({ object }) => object.file !== rows[0]!.object.file);
    const fileColumn = hasSeveralFiles && { File: ({ object }: ListedKernel) => object.file };
    if (rows[0]) await printBlocks([formatResources(rows, { Target: ({ object }) => object.target, ...fileColumn })]);
    for (const details of rows.map(formatDetails)) if (details[0]) await printBlocks(details);
  } else {
    for await (const object of reports) {
      const [heading, rows] = [formatObjectHeading(object), listKernels(object)];
      if (rows[0]) await printBlocks([`${heading}\n${formatResources(rows)}`, ...rows.flatMap(formatDetails)]);
      else if (!isFiltered) await printBlocks([heading]);
    }
  }
  if (!separator && !process.exitCode)
    await printBlocks([selection.spills && !selection.kernels ? "No kernel spills." : "No kernel matches."]);
}

/** If the patterns match exactly one kernel name, the inputs are read again to add its descriptor. */
async function inspectMatchingKernels(
  inputs: BinaryInput[],
  options: ScanOptions & KernelSelection,
): Promise<ObjectReport[]> {
  const reports = await inspect(inputs, options);
  const names = new Set(reports.flatMap(({ kernels }) => kernels.map(({ name }) => name)));
  if (names.size !== 1 || options.descriptor) return reports;
  const silentHandlers = { onError: () => {}, onWarning: undefined, onProgress: undefined };
  return await inspect(inputs, { ...options, ...silentHandlers, descriptor: true });
}

export const command: Command = addScanFlags(
  defineCommand("inspect", "List the kernels in any binary, with their registers, memory, spills and occupancy", [
    "kernel.hsaco",
    "librocsparse.so --target gfx90a --spills",
    "build/ --sort vgprs | head -20",
    "app --kernel saxpy --args",
    "kernel.hsaco --used-registers",
    "libkernels.so --json --args > baseline.json",
    "libkernels.so --json --code-hash > baseline.json",
  ])
    .argument("<file...>", BINARY_OPERANDS)
    .addOption(createKernelOption())
    .addOption(createDynamicLdsOption())
    .option("--spills", "only kernels that spill VGPRs or SGPRs")
    .addOption(createChoiceOption("--sort <key>", "worst first; names ascend", SORT_KEYS))
    .option("--reverse", "reverse the order of --sort")
    .option("--args", "add the argument layout, with hidden arguments; in JSON, all that diff --fail-on abi needs")
    .option("--descriptor", "add the decoded descriptor and initial registers (default: if --kernel finds one kernel)")
    .option("--code-hash", "add a position-independent hash of the code; in JSON, all that diff --fail-on any needs")
    .option("--used-registers", "add the registers that the instructions use, which requires decoding them")
    .option("--demangle", "add demangled names to JSON too")
    .addOption(createNoDemangleOption())
    .addOption(createJsonOption())
    .addOption(new Option("--csv", "print CSV, a row for each kernel").conflicts("json")),
).action(async (files: string[], flags: InspectFlags) => {
  const { kernel: kernels, spills, sort, reverse, codeHash, usedRegisters, demangle = !flags.json } = flags;
  // --code-hash implies these two only in JSON, which is the format that diff reads.
  const isImplied = Boolean(flags.json && codeHash);
  const { args = isImplied, descriptor = isImplied } = flags;
  if (reverse && !sort) command.error("error: option '--reverse' needs '--sort <key>'");
  const selection = {
    kernels,
    spills,
    sort,
    reverse,
    args,
    descriptor,
    codeHash,
    usedRegisters,
    demangle,
    dynamicLds: flags.dynamicLds,
  };
  const [inputs, options] = [files.map(toApiInput), { ...(await createScanOptions(flags)), ...selection }];
  if (flags.json) await writeJsonArray(scanBinaries(inputs, "inspect-json", options), ({ value }) => value);
  else if (flags.csv) await printCsv(inspectEach(inputs, options), selection);
  else await printTables(await (kernels ? inspectMatchingKernels : inspectEach)(inputs, options), selection);
});
