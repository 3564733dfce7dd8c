import type { Command } from "commander";
import {
  type Change,
  DIFF_CONDITIONS,
  type DiffCondition,
  failingKernels,
  type KernelDifference,
} from "@hsaco/analysis";
import { formatCount, type Diagnostic, escapeControlCharacters } from "@hsaco/core";
import { diff, type DiffResult } from "@hsaco/preset";
import { formatChangedBlocks } from "../analyze/code-difference.ts";
import { host, toApiInput } from "../files.ts";
import { collectNames, defineCommand, createJsonOption, createNoDemangleOption, parseChoice } from "../options.ts";
import { printDiagnostics, printJson, printText, applyStyle } from "../output.ts";
import {
  createKernelOption,
  type ScanFlags,
  createScanOptions,
  addScanFlags,
  createDynamicLdsOption,
} from "../scan-options.ts";
import { formatCell } from "../table.ts";

interface DiffFlags extends ScanFlags {
  readonly kernel?: string[];
  readonly spills?: boolean;
  readonly code?: boolean;
  readonly failOn?: DiffCondition[];
  readonly demangle: boolean;
  readonly json?: boolean;
}

function collectConditions(list: string, previous: readonly DiffCondition[] = []): DiffCondition[] {
  return [...previous, ...collectNames(list).map((name) => parseChoice("condition", name, DIFF_CONDITIONS))];
}

function formatChange({ field, old: oldValue, new: newValue, isAbi, summary }: Change): string {
  const abiMarker = isAbi ? " [ABI]" : "";
  if (summary) return `    ${escapeControlCharacters(`${field}: ${summary}`)}${abiMarker}`;
  const formatValue = (value: Change["old"]): string =>
    value === null && /^args|^required/.test(field) ? "none" : formatCell(value);
  const isCount =
    typeof oldValue === "number" &&
    typeof newValue === "number" &&
    field !== "codeObjectVersion" &&
    !/^(args|descriptor)\W/.test(field);
  const delta = isCount ? ` (${newValue > oldValue ? "+" : ""}${newValue - oldValue})` : "";
  return `    ${escapeControlCharacters(field)}: ${formatValue(oldValue)} -> ${formatValue(newValue)}${delta}${abiMarker}`;
}

/** The color and the line prefix of each status. */
const STATUS_STYLES = { added: ["green", "+"], removed: ["red", "-"], changed: ["yellow", "~"] } as const;

function formatKernel(
  { name, target, status, changes, code }: KernelDifference,
  demangle: (name: string) => string,
): string {
  const [color, prefix] = STATUS_STYLES[status];
  return [
    applyStyle(color, escapeControlCharacters(`${prefix} ${target} ${demangle(name)}`)),
    ...changes.map(formatChange),
    ...(code ? [...code.changes.map(formatChange), ...formatChangedBlocks(code)] : []),
  ].join("\n");
}

function formatSummary({ kernels, unchanged, hasArgs, hasDescriptors, hasCodeHashes }: DiffResult): string {
  const counts = Object.keys(STATUS_STYLES).map(
    (status) => `${kernels.filter((kernel) => kernel.status === status).length} ${status}`,
  );
  const omittedDetails = [!hasArgs && "arguments", !hasDescriptors && "descriptors", !hasCodeHashes && "code"].filter(
    Boolean,
  );
  const note =
    omittedDetails.length > 0 ? `\nNot compared, since a saved report lacks them: ${omittedDetails.join(", ")}` : "";
  return `Kernels: ${counts.join(", ")}, ${unchanged} unchanged${note}`;
}

/** Returns an error for each condition of `failOn` that kernels meet, and for each reason why one is unevaluated. */
function listGateErrors(result: DiffResult, failOn: readonly DiffCondition[]): Diagnostic[] {
  const conditions = [...new Set(failOn)];
  const failedConditionMessages = conditions.flatMap((condition) => {
    const kernelCount = failingKernels(result, [condition]).length;
    return kernelCount > 0 ? `--fail-on ${condition}: ${formatCount(kernelCount, "kernel")}` : [];
  });
  const unevaluatedMessages = result.unevaluated.flatMap((reason) => {
    const unevaluatedConditions = conditions.filter((condition) => reason.conditions.includes(condition));
    return unevaluatedConditions.length > 0
      ? `--fail-on ${unevaluatedConditions.join(",")} cannot be evaluated: ${reason.message}`
      : [];
  });
  return [...failedConditionMessages, ...unevaluatedMessages].map((message) => ({ severity: "error", message }));
}

export const command: Command = addScanFlags(
  defineCommand("diff", "Show how kernels changed between two builds: resources, occupancy, arguments, code", [
    "old/libkernels.so new/libkernels.so",
    "baseline.json build/app --fail-on spills,occupancy,abi",
  ])
    .argument("<old>", "a binary, a directory, or saved output of inspect --json; - is standard input")
    .argument("<new>", "the same")
    .option(
      "--fail-on <conditions>",
      `exit with 1 if one is met or cannot be evaluated: ${DIFF_CONDITIONS.join(", ")}`,
      collectConditions,
    )
    .option("--code", "show the changed instructions, and the change in instruction mix and peak pressure")
    .option("--spills", "only kernels that spill on either side")
    .addOption(createKernelOption())
    .addOption(createDynamicLdsOption())
    .addOption(createNoDemangleOption())
    .addOption(createJsonOption()),
).action(async (oldPath: string, newPath: string, flags: DiffFlags) => {
  const { failOn = [], kernel: kernels, spills } = flags;
  const options = { ...(await createScanOptions(flags)), kernels, spills, failOn, code: flags.code };
  const result = await diff(toApiInput(oldPath), toApiInput(newPath), options);
  if (flags.json) printJson(result);
  else {
    const needsDemangler = flags.demangle && result.kernels.length > 0;
    const demangle = needsDemangler ? await (await host.binaries!()).loadDemangler() : (name: string) => name;
    printText([...result.kernels.map((kernel) => formatKernel(kernel, demangle)), formatSummary(result)].join("\n"));
  }
  if (!result.failed) return;
  printDiagnostics(listGateErrors(result, failOn));
  process.exitCode = 1;
});
