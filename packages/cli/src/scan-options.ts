import { type Command, InvalidArgumentError, Option } from "commander";
import { type Diagnostic, escapeControlCharacters } from "@hsaco/core";
import type { Origin } from "@hsaco/analysis";
import type { ScanOptions } from "@hsaco/preset";
import { host, loadPluginModules, protectInput } from "./files.ts";
import { collectValues, collectNames, createPluginOption, parseUnsignedInteger } from "./options.ts";
import { printDiagnostics } from "./output.ts";
import { addProgressFlags, clearProgress, createProgressReporter } from "./progress.ts";

export interface ScanFlags {
  readonly target?: string[];
  readonly plugin?: string[];
  readonly threads?: number;
  readonly progress?: boolean;
  readonly dynamicLds?: Record<string, number>;
}

export const BINARY_OPERANDS =
  "code objects, bundles, host binaries, archives, wheels or directories; - is standard input";

export const createKernelOption = (): Option =>
  new Option(
    "-k, --kernel <pattern>",
    "only kernels whose name contains this; * is any text, ^ and $ the ends (repeatable)",
  ).argParser(collectValues);

/** Parses `BYTES` or `PATTERN=BYTES`. A later value overrides an earlier one. */
function collectDynamicLds(value: string, sizes: Readonly<Record<string, number>> = {}): Record<string, number> {
  const separatorIndex = value.lastIndexOf("=");
  const pattern = separatorIndex < 0 ? "*" : value.slice(0, separatorIndex);
  const { [pattern]: _overriddenSize, ...otherSizes } = sizes;
  return { ...otherSizes, [pattern]: parseUnsignedInteger(value.slice(separatorIndex + 1)) };
}

export const createDynamicLdsOption = (): Option =>
  new Option(
    "--dynamic-lds <size>",
    "the LDS bytes that a launch adds: BYTES, or KERNEL=BYTES for a kernel pattern (repeatable)",
  ).argParser(collectDynamicLds);

function parseThreadCount(value: string): number {
  const count = parseUnsignedInteger(value);
  if (count < 1 || count > 256) throw new InvalidArgumentError("It must be 1 to 256.");
  return count;
}

/** Adds the options of every command that searches binaries. */
export function addSearchFlags(command: Command): Command {
  return addProgressFlags(
    command
      .option("--target <id>", "only code for this processor or target ID (repeatable, or with commas)", collectNames)
      .addOption(createPluginOption()),
  );
}

/** Adds the search options and `--threads`, for a command that distributes its work among threads. */
export function addScanFlags(command: Command): Command {
  return addSearchFlags(command).option(
    "--threads <count>",
    "the thread count (default: by the size of the input and the number of cores)",
    parseThreadCount,
  );
}

/** Converts `flags` to API options. Each read error is printed when it is found, and sets the exit code to 1. */
export async function createScanOptions(flags: ScanFlags): Promise<ScanOptions> {
  const { target: targets, plugin: pluginModules = [], threads } = flags;
  const printDiagnostic = (item: Diagnostic): void => {
    clearProgress();
    printDiagnostics([item]);
    if (item.severity === "error") process.exitCode = 1;
  };
  return {
    ...(flags.dynamicLds && { dynamicLds: flags.dynamicLds }),
    host,
    targets,
    threads,
    pluginModules,
    plugins: await loadPluginModules(pluginModules),
    onFile: protectInput,
    onError: printDiagnostic,
    onWarning: printDiagnostic,
    onProgress: createProgressReporter(flags.progress),
  };
}

export function formatOrigin({ file, path }: Pick<Origin, "file" | "path">): string {
  return escapeControlCharacters([file, ...path].join(" > "));
}
