import { METRIC_NAMES } from "@hsaco/analysis";
import { createDiagnostic, type Diagnostic, HsacoError, quoteName } from "@hsaco/core";
import { type BinaryInput, type CheckOptions, type DiffInput, pipelineFor, type ScanOptions } from "@hsaco/preset";
import { scanBinaries } from "@hsaco/preset/internal";
import { ColumnsBuilder } from "./columns.ts";
import { createDescriptorSplitter } from "./descriptors.ts";
import { CodeEmbedder } from "./embedded-code.ts";
import type { KernelRecord, ReportData, ReportFinding } from "./report-data.ts";

export interface CollectOptions extends ScanOptions, Pick<CheckOptions, "kernels" | "allow" | "code" | "dynamicLds"> {
  /** Embeds the code of the kernels whose name matches one of these patterns, which are like those of `kernels`. */
  readonly embed?: readonly string[];
}

const COLUMN_KEYS: readonly (keyof KernelRecord)[] = [
  "name",
  "object",
  ...METRIC_NAMES,
  "dynamicLds",
  "requiredWorkgroupSize",
  "args",
  "registers",
  "entryOffset",
  "occupancyBasis",
  "descriptorFields",
  "descriptorValues",
];

export function getInputName(input: DiffInput): string {
  return typeof input === "string" ? input : (("name" in input ? input.name : undefined) ?? "input");
}

/** Inspects and checks the inputs in one pass. Read errors and warnings are also listed as findings. */
export async function collectReport(
  inputs: readonly BinaryInput[],
  options: CollectOptions & { readonly codeHash?: boolean },
): Promise<ReportData> {
  const { kernels, allow, code = true, onError, onWarning } = options;
  pipelineFor(options).checker.validateRuleNames(allow ?? []);
  const objects: ReportData["objects"][number][] = [];
  const table = new ColumnsBuilder<KernelRecord>(COLUMN_KEYS);
  const findings: ReportFinding[] = [];
  const splitDescriptor = createDescriptorSplitter();
  const errors: Diagnostic[] = [];
  const codeHashes: (string | null)[] = [];
  const embedder = new CodeEmbedder();
  const unmatchedPatterns = new Set(options.embed);
  const scanOptions: typeof options = {
    ...options,
    onError(error) {
      errors.push(error);
      findings.push(error);
    },
    onWarning(warning) {
      findings.push(warning);
      onWarning?.(warning);
    },
  };

  for await (const { value } of scanBinaries(inputs, "report", scanOptions)) {
    const { kernels: rows, ...identity } = value.resources;
    const object = objects.push({ ...identity, isFileRange: value.isFileRange }) - 1;
    const rowsByName = new Map<string | null, number>();
    for (const row of rows) {
      rowsByName.getOrInsert(row.name, table.rowCount);
      codeHashes.push(row.codeHash ?? null);
      table.addRow(Object.assign(row, { object }, row.descriptor && splitDescriptor(row.descriptor)));
    }
    for (const { kernel, found: _found, expected: _expected, ...finding } of value.findings) {
      findings.push({ ...finding, object, row: rowsByName.get(kernel) });
    }
    for (const analysis of value.analyses ?? []) await embedder.addKernel(rowsByName.get(analysis.name)!, analysis);
    for (const pattern of value.matchedEmbedPatterns ?? []) unmatchedPatterns.delete(pattern);
  }
  if (errors.length > 0 && (!onError || objects.length === 0)) throw new HsacoError(errors);
  for (const error of errors) onError?.(error);
  for (const pattern of unmatchedPatterns)
    onWarning?.(createDiagnostic("warning", `no kernel to embed matches ${quoteName(pattern)}`));
  const filters = [...(options.targets ?? []), ...(kernels ?? [])];
  return {
    inputs: inputs.map(getInputName),
    filters,
    objects,
    kernels: table.columns,
    findings,
    isCodeChecked: code,
    ...(options.embed && { embeddedCode: embedder.codeByRow }),
    ...(options.codeHash && { codeHashes }),
  };
}
