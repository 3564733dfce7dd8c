import { type KernelSelection, createKernelComparator, type ObjectReport, LAUNCH_OPTION_SCHEMA } from "@hsaco/analysis";
import { freezeDeeply, type OptionSchema, validateOptions } from "@hsaco/core";
import type { BinaryInputs } from "@hsaco/scanner";
import { scanBinaries, SCAN_OPTION_SCHEMA, type ScanOptions } from "./scan.ts";

export interface InspectOptions extends ScanOptions, KernelSelection {}

const INSPECT_OPTION_SCHEMA: OptionSchema<InspectOptions> = {
  ...SCAN_OPTION_SCHEMA,
  ...LAUNCH_OPTION_SCHEMA,
  kernels: "strings",
  spills: "boolean",
  sort: "string",
  reverse: "boolean",
  demangle: "boolean",
  args: "boolean",
  descriptor: "boolean",
  codeHash: "boolean",
  usedRegisters: "boolean",
  occupancyBasis: "boolean",
};

/** Like `inspect`, but yields the report of each code object as soon as it is complete. */
export async function* inspectEach(inputs: BinaryInputs, options: InspectOptions = {}): AsyncGenerator<ObjectReport> {
  validateOptions(options, INSPECT_OPTION_SCHEMA);
  // An invalid sort key is one error, not one for each code object.
  createKernelComparator(options);
  for await (const { value } of scanBinaries(inputs, "inspect", options)) yield freezeSharedValues(value);
}

/** Kernels with equal details share one object for them. A copy from a worker thread is still shared, but not frozen. */
function freezeSharedValues(report: ObjectReport): ObjectReport {
  for (const { args, descriptor, registers } of report.kernels) freezeDeeply([args, descriptor, registers]);
  return report;
}

/** Returns the resource report of every code object, as `hsaco inspect --json` prints it. */
export function inspect(inputs: BinaryInputs, options?: InspectOptions): Promise<ObjectReport[]> {
  return Array.fromAsync(inspectEach(inputs, options));
}
