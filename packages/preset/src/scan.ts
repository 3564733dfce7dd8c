import type { OptionSchema } from "@hsaco/core";
import {
  type BinaryInputs,
  type JobOptions,
  runScan,
  type ScanJobName,
  type ScanResult,
  type ScanSettings,
  SEARCH_OPTION_SCHEMA,
  type SearchOptions,
} from "@hsaco/scanner";
import { type LaunchOptions, listDynamicLdsSizes } from "@hsaco/analysis";
import { loadScanPipeline } from "./scan-pipeline.ts";
import { SETUP_OPTION_SCHEMA, type SetupOptions } from "./setup-options.ts";

/** The options of every function that reads binaries. */
export interface ScanOptions extends SetupOptions, SearchOptions {}

/** The same options, for a function whose results stay on the calling thread, so that `threads` has no effect. */
export type ReadOptions = ScanOptions;

export const SCAN_OPTION_SCHEMA: OptionSchema<ScanOptions> = { ...SETUP_OPTION_SCHEMA, ...SEARCH_OPTION_SCHEMA };

/** Runs a scan with the built-in plugins and those of `options`. It does not validate `options`. */
export async function* scanBinaries<Name extends ScanJobName>(
  inputs: BinaryInputs,
  job: Name,
  options: ScanOptions & Pick<ScanSettings, "isGate" | "objectPath"> & JobOptions<Name>,
): AsyncGenerator<ScanResult<Name>> {
  // An invalid size is one error, not one for each code object.
  listDynamicLdsSizes(options as LaunchOptions);
  const { plugins = [], pluginModules = [], services, container } = options;
  const canUseWorkers = !services && !container && (plugins.length === 0 || pluginModules.length > 0);
  yield* runScan(inputs, job, { ...options, pipeline: await loadScanPipeline(options), canUseWorkers });
}
