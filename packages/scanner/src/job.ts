import type { Origin } from "@hsaco/analysis";
import type { BinaryHost, ByteRange, Services } from "@hsaco/core";
import { type ElfCodeObject, type LaunchSettings } from "@hsaco/frontend-elf";
import type { CheckStage } from "@hsaco/pipeline";

/** The parts of a pipeline that jobs use. */
export interface ScanPipeline {
  readonly services: Services;
  /** Most jobs run no check, so the checks are loaded on demand. */
  readonly loadChecker: () => Promise<CheckStage>;
}

export interface JobContext<Options> extends ScanPipeline {
  readonly options: Options;
  readonly origin: Origin;
  /** The launch settings from the JSON file beside a Triton kernel. */
  readonly launch?: LaunchSettings;
  /** Undefined if the host has no demangler. */
  readonly loadDemangler?: BinaryHost["loadDemangler"];
}

/**
 * The work that a scan does on each code object. Only the notes of `object` are loaded; `object.load` reads more.
 * Options and results are plain data, since a job may run in a worker thread. If a job throws an `HsacoError`, the scan
 * reports it and continues.
 */
export interface ScanJob<Options, Result> {
  (object: ElfCodeObject, context: JobContext<Options>): Promise<Result>;
  /** The keys of the scan's options that the job receives. Other options may not be cloneable to a worker. */
  optionKeys?: Readonly<Record<keyof Options, true>>;
  /** True if the job reads only kernel summaries under `options`, so that extra threads gain less. */
  isLight?(this: void, options: Options): boolean;
  /** Limits the default thread count, for a job that needs much memory in each thread. */
  maxThreadCount?: number;
  /** Handles a bundle entry that holds LLVM bitcode. Without this method, the scan reports such entries. */
  runOnBitcode?(this: void, range: ByteRange, context: JobContext<Options>): Promise<Result>;
  /** Handles a kpack entry of an unknown format. Without this method, such an entry is an error. */
  runOnData?(this: void, range: ByteRange, context: JobContext<Options>): Promise<Result>;
  /** Handles a SPIR-V entry. Without this method, the scan reports a file that has nothing else. */
  runOnSpirv?(this: void, range: ByteRange, context: JobContext<Options>): Promise<Result>;
}

/** Returns a function that loads the demangler of `host` on its first call and reuses it afterwards. */
export function createDemanglerLoader(host: BinaryHost | undefined): BinaryHost["loadDemangler"] | undefined {
  let demangler: ReturnType<BinaryHost["loadDemangler"]> | undefined;
  return host && (() => (demangler ??= host.loadDemangler()));
}
