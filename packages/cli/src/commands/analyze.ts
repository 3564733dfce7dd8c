import type { Command } from "commander";
import {
  ANALYSIS_SORT_KEYS,
  type AnalysisMetrics,
  type AnalysisSortKey,
  createMetricsComparator,
  getAnalysisMetrics,
} from "@hsaco/analysis";
import { fail, quoteName } from "@hsaco/core";
import { analyzeEach, type AnalyzeOptions, type BinaryInput } from "@hsaco/preset";
import { prepareAnalysisInputs, scanForAnalysis } from "@hsaco/preset/internal";
import { formatKernelPage } from "../analyze/kernel-page.ts";
import { toApiInput } from "../files.ts";
import { createChoiceOption, createJsonOption, createNoDemangleOption, defineCommand } from "../options.ts";
import {
  addScanFlags,
  BINARY_OPERANDS,
  createDynamicLdsOption,
  createKernelOption,
  createScanOptions,
  type ScanFlags,
} from "../scan-options.ts";
import { addSettingFlags, getSourceSettings, type SettingFlags } from "../source-options.ts";
import { writeJsonArray, writeStandardOutput } from "../stream-output.ts";
import { type Columns, formatTable } from "../table.ts";

interface AnalyzeFlags
  extends ScanFlags, SettingFlags, Pick<AnalyzeOptions, "spills" | "sort" | "reverse" | "demangle" | "listing"> {
  readonly kernel?: string[];
  readonly details?: boolean;
  readonly all?: boolean;
  readonly json?: boolean;
}

interface KernelRow extends AnalysisMetrics {
  readonly symbol: string;
  readonly target: string;
  readonly file: string;
}

const HEADINGS: Readonly<Record<Exclude<AnalysisSortKey, "name">, string>> = {
  vgprs: "V-live",
  agprs: "A-live",
  sgprs: "S-live",
  gap: "V-gap",
  occupancy: "Waves/EU",
  instructions: "Instructions",
  loops: "Loops",
  depth: "Depth",
  spills: "Spill-sites",
  "loop-spills": "In-loops",
};

function formatKernelTable(rows: readonly KernelRow[]): string {
  const columns: Columns<KernelRow> = {
    ...Object.fromEntries(
      Object.entries(HEADINGS).map(([key, heading]) => [heading, (row: KernelRow) => row[key as AnalysisSortKey]]),
    ),
    Target: ({ target }) => target,
    ...(rows.some(({ file }) => file !== rows[0]!.file) && { File: ({ file }) => file }),
    Kernel: ({ name }) => name,
  };
  return formatTable(rows, columns);
}

async function collectRows(inputs: BinaryInput[], options: AnalyzeOptions): Promise<KernelRow[]> {
  const rows: KernelRow[] = [];
  for await (const { kernels, target, file } of analyzeEach(inputs, { ...options, details: false }))
    for (const kernel of kernels) rows.push({ ...getAnalysisMetrics(kernel), symbol: kernel.name, target, file });
  return options.sort ? rows.sort(createMetricsComparator(options)) : rows;
}

/** Returns the number of pages. */
async function printPages(inputs: BinaryInput[], options: AnalyzeOptions, listsAllRows?: boolean): Promise<number> {
  let pageCount = 0;
  for await (const object of analyzeEach(inputs, { ...options, details: true, listing: true, check: false })) {
    for (const kernel of object.kernels) {
      const page = formatKernelPage(kernel, object, listsAllRows).join("\n\n");
      await writeStandardOutput(`${pageCount++ > 0 ? "\n\n" : ""}${page}\n`);
    }
  }
  return pageCount;
}

/** Prints the page of the only kernel, for which it reads the inputs again, or else a table. Returns the kernel count. */
async function printSummary(inputs: BinaryInput[], options: AnalyzeOptions, listsAllRows?: boolean): Promise<number> {
  const binaries = await prepareAnalysisInputs(inputs, options);
  const rows = await collectRows(binaries, options);
  const silentHandlers = { onError: () => {}, onWarning: undefined, onProgress: undefined };
  if (rows.length === 1)
    await printPages(binaries, { ...options, ...silentHandlers, names: [rows[0]!.symbol] }, listsAllRows);
  else if (rows.length > 1) await writeStandardOutput(`${formatKernelTable(rows)}\n`);
  return rows.length;
}

export const command: Command = addSettingFlags(
  addScanFlags(
    defineCommand("analyze", "Explain kernels: register pressure, loops, spill sites and their source lines", [
      "gemm.hsaco",
      "kernel.s --target gfx942",
      "librocsparse.so --target gfx1030 --sort loop-spills | head -20",
      "librocsparse.so --target gfx1030 --kernel csrgemm --spills --details",
      "libkernels.so --json",
    ])
      .argument("<file...>", `manifests, assembly, ${BINARY_OPERANDS}`)
      .addOption(createKernelOption())
      .option("--spills", "only kernels that spill VGPRs or SGPRs")
      .addOption(createChoiceOption("--sort <key>", "worst first; names ascend", ANALYSIS_SORT_KEYS))
      .option("--reverse", "reverse the order of --sort")
      .option(
        "--details",
        "print a page for each kernel in place of a table; in JSON, add source lines also for a directory or over 16 MiB",
      )
      .option("--all", "list every loop, spill site and source line on a page")
      .option("--listing", "add every instruction to JSON, with its live counts and findings")
      .addOption(createDynamicLdsOption())
      .option("--demangle", "add demangled names to JSON too")
      .addOption(createNoDemangleOption())
      .addOption(createJsonOption()),
  ),
).action(async (files: string[], flags: AnalyzeFlags) => {
  const { kernel: kernels, spills, sort, reverse, listing, demangle = !flags.json } = flags;
  if (reverse && !sort) command.error("error: option '--reverse' needs '--sort <key>'");
  if (listing && !flags.json)
    command.error("error: option '--listing' needs '--json'; for text, use disassemble --annotate");
  const target = flags.target?.length === 1 ? flags.target[0] : undefined;
  const selection = { kernels, spills, sort, reverse, listing, demangle, target, details: flags.details };
  const options = { ...getSourceSettings(flags), ...(await createScanOptions(flags)), ...selection };
  const inputs = files.map(toApiInput);
  if (flags.json) return await writeJsonArray(scanForAnalysis(inputs, "analyze-json", options), ({ value }) => value);
  const kernelCount = await (flags.details ? printPages : printSummary)(inputs, options, flags.all);
  if (kernelCount > 0 || process.exitCode) return;
  if (kernels && !spills)
    fail(`no kernel matches ${kernels.map(quoteName).join(" or ")}; "hsaco inspect" lists the names`);
  await writeStandardOutput(spills ? "No kernel spills.\n" : "There is no kernel with code.\n");
});
