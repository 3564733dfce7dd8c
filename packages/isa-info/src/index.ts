export {
  HsacoError,
  type Attributes,
  type Diagnostic,
  type ExecutionMode,
  type FeatureSetting,
  type IsaTable,
  type ModuleFunction,
  type Processor,
  type ProcessorFamily,
  type ProcessorFeature,
  type ProcessorPlugin,
  type Range,
  type Rules,
  type SgprFile,
  type Target,
  type VgprFile,
  type WaitCounter,
  type WaitcntLayout,
  type WavefrontSize,
} from "@hsaco/core";
export * from "./attributes.ts";
export * from "./describe.ts";
export * from "./elf-flags.ts";
export * from "./entry-sequence.ts";
export * from "./limits.ts";
export * from "./llvm-occupancy.ts";
export * from "./occupancy.ts";
export * from "./processor-plugins.ts";
export { PROCESSORS } from "./processors.ts";
export * from "./target-id.ts";
export * from "./triple.ts";
export * from "./waitcnt.ts";
export { formatUnknownInstructions } from "./validate.ts";
