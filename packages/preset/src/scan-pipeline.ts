import { BUILT_IN_VERSIONS } from "@hsaco/builder";
import type { Services } from "@hsaco/core";
import { isaTable } from "@hsaco/isa-info";
import { descriptorCodec } from "@hsaco/kd-encoder";
import type { Pipeline } from "@hsaco/pipeline";
import type { ScanPipeline } from "@hsaco/scanner";
import { isCustomized, type SetupOptions } from "./setup-options.ts";

const BUILT_IN_SERVICES: Services = { isa: isaTable, descriptors: descriptorCodec, versions: BUILT_IN_VERSIONS };

const loadPipeline = async (options: SetupOptions): Promise<Pipeline> =>
  (await import("./setup.ts")).pipelineFor(options);

/**
 * Returns what a scan needs of `pipelineFor(options)`. Reading a binary with the built-in services needs no container,
 * front end, pass, check or streamer, so those modules are loaded only for custom `options` or for the checks.
 */
export async function loadScanPipeline(options: SetupOptions): Promise<ScanPipeline> {
  let pipeline = isCustomized(options) ? await loadPipeline(options) : undefined;
  return {
    services: pipeline?.services ?? BUILT_IN_SERVICES,
    loadChecker: async () => (pipeline ??= await loadPipeline(options)).checker,
  };
}
