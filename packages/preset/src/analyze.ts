import { createMetricsComparator, LAUNCH_OPTION_SCHEMA, type ObjectAnalysis } from "@hsaco/analysis";
import { type OptionSchema, validateOptions } from "@hsaco/core";
import type { AnalysisSelection, ScanResult } from "@hsaco/scanner";
import { measureInputs, prepareAnalysisInputs } from "./analysis-inputs.ts";
import { SOURCE_OPTION_SCHEMA, type SourceOptions } from "./input.ts";
import type { CheckInput } from "./input-kind.ts";
import { SCAN_OPTION_SCHEMA, scanBinaries, type ScanOptions } from "./scan.ts";

export interface AnalyzeOptions extends ScanOptions, SourceOptions, AnalysisSelection {}

const ANALYZE_OPTION_SCHEMA: OptionSchema<AnalyzeOptions> = {
  ...SCAN_OPTION_SCHEMA,
  ...SOURCE_OPTION_SCHEMA,
  ...LAUNCH_OPTION_SCHEMA,
  kernels: "strings",
  names: "strings",
  spills: "boolean",
  sort: "string",
  reverse: "boolean",
  demangle: "boolean",
  details: "boolean",
  listing: "boolean",
  check: "boolean",
};

/** The details of a whole library take several times as long as the rest, and gigabytes of JSON. */
const MAX_DETAILED_BYTES = 2 ** 24;

/** Runs one of the analysis jobs on each code object of `inputs`. */
export async function* scanForAnalysis<Name extends "analyze" | "analyze-json">(
  inputs: CheckInput | readonly CheckInput[],
  job: Name,
  options: AnalyzeOptions,
): AsyncGenerator<ScanResult<Name>> {
  validateOptions(options, ANALYZE_OPTION_SCHEMA);
  // An invalid sort key is one error, not one for each code object.
  createMetricsComparator(options);
  const binaries = await prepareAnalysisInputs(inputs, options);
  const { kernels, names, spills, listing } = options;
  const isSelective = Boolean(kernels?.length || names || spills || listing);
  const details =
    options.details ?? (isSelective || (await measureInputs(binaries, options.host)) <= MAX_DETAILED_BYTES);
  yield* scanBinaries(binaries, job, { ...options, details });
}

/** Like `analyzeKernels`, but yields the result for each code object as soon as it is complete. */
export async function* analyzeEach(
  inputs: CheckInput | readonly CheckInput[],
  options: AnalyzeOptions = {},
): AsyncGenerator<ObjectAnalysis> {
  for await (const { value } of scanForAnalysis(inputs, "analyze", options)) yield value;
}

/** Returns the register pressure, loops and spill sites of every kernel, as `hsaco analyze --json` prints them. */
export function analyzeKernels(
  inputs: CheckInput | readonly CheckInput[],
  options?: AnalyzeOptions,
): Promise<ObjectAnalysis[]> {
  return Array.fromAsync(analyzeEach(inputs, options));
}
