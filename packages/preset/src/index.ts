// The public API, in the order of docs/api.md. A test checks that the page names every export.

// Writing
export { build, type BuildOptions } from "./build.ts";
export {
  abi,
  explainAbi,
  type AbiReport,
  type FunctionReport,
  type InputExplanation,
  type KernelReport,
} from "./abi.ts";
export type { BuildInput, SourceOptions } from "./input.ts";
export type { Manifest, ManifestArgument, ManifestKernel } from "@hsaco/frontend-manifest";

// Reading
export { extract, type FoundCodeObject, read, readEach, readMetadata } from "./read.ts";
export { inspect, inspectEach, type InspectOptions } from "./inspect.ts";
export { check, type CheckOptions } from "./check.ts";
export { analyzeEach, analyzeKernels, type AnalyzeOptions } from "./analyze.ts";
export type { KernelAnalysis, ListedInstruction, ObjectAnalysis } from "@hsaco/analysis";
export type { CheckInput } from "./input-kind.ts";
export { diff, type DiffInput, type DiffOptions, type DiffResult } from "./diff.ts";
export { disassemble, disassembleEach, disassembleToBytes, type DisassembleOptions } from "./disassemble.ts";
export { bundle, type BundleOptions } from "./bundle.ts";
export { replaceCodeObject, type ReplaceOptions } from "./replace.ts";
export type {
  BinaryInput,
  BinaryInputs,
  DeviceCode,
  MemoryFile,
  MetadataOptions,
  ObjectMetadata,
} from "@hsaco/scanner";
export type { ReadOptions, ScanOptions } from "./scan.ts";
export { CHECK_RULES, type CheckReport, type Finding, type ObjectCheck, type RuleName } from "@hsaco/analysis";
export type { DiffCondition, KernelDifference, KernelRow, ObjectReport, Origin } from "@hsaco/analysis";

// Launching
export { groupSegmentSize, type KernargValue, type KernargValues, type Launch, packKernarg } from "@hsaco/analysis";
export { runKernel, type RunOptions } from "./run.ts";
export type { RunProgress, RunResult, TraceEvent, TraceOptions } from "@hsaco/emulator";

// Processors
export { describeProcessor, executionMode, occupancy, parseTarget, PROCESSORS } from "@hsaco/isa-info";

// Errors
export { formatDiagnostic, HsacoError, type Diagnostic } from "@hsaco/core";

// Plugins
export { BUILT_IN_PLUGINS } from "./plugins.ts";
export { container } from "./container.ts";
export { pipelineFor } from "./setup.ts";
export type { SetupOptions } from "./setup-options.ts";
export type {
  CodeObject,
  DescriptorCodec,
  Frontend,
  FrontendContext,
  IdentityRecord,
  InputFile,
  IsaTable,
  Module,
  ModuleFunction,
  Pass,
  PassContext,
  Plugin,
  Processor,
  ProcessorPlugin,
  RegisterAllocator,
  Services,
  Streamer,
  Target,
  VersionPlugin,
} from "@hsaco/core";
export type { CheckPlugin, FunctionContext, KernelCodeContext, KernelContext, ObjectContext } from "@hsaco/analysis";
export { solveDataflow } from "@hsaco/analysis";
export { extendVersion } from "@hsaco/hsa-metadata";
export { v6 } from "@hsaco/hsa-metadata-v6";
export { extendProcessor, type ProcessorChanges } from "@hsaco/isa-info";
export { DEFAULT_SERVICES, type DependencyContainer, TOKENS } from "@hsaco/pipeline";
