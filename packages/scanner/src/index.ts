export {
  type BinaryInput,
  type BinaryInputs,
  type MemoryFile,
  openInput,
  readIfText,
  readMemoryFile,
} from "./binary-input.ts";
export { createDemangler } from "./demangler.ts";
export type { JobOptions, JobResult, ScanJobName } from "./job-registry.ts";
export { createDemanglerLoader, type JobContext, type ScanPipeline } from "./job.ts";
export * from "./jobs/check.ts";
export type { DeviceCode } from "./jobs/copy.ts";
export type * from "./jobs/disassemble.ts";
export type { MetadataOptions, ObjectMetadata } from "./jobs/metadata.ts";
export * from "./scan-options.ts";
export * from "./scan-reporter.ts";
export * from "./scan.ts";
export type { WorkerSetup } from "./task.ts";
export { serveTasks } from "./worker.ts";
export { SPIRV_TARGET } from "./spirv.ts";
export type { AnalysisSelection } from "./jobs/analyze.ts";
