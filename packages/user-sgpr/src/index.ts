export {
  HsacoError,
  type AbiContext,
  type Argument,
  type Attributes,
  type CallingConvention,
  type Diagnostic,
  type ExecutionMode,
  type FunctionSignature,
  type ImplicitInput,
  type InitialRegister,
  type InitialRegisters,
  type ModuleFunction,
  type OperatingSystem,
  type PlacedArgument,
  type Processor,
  type RegisterAllocator,
  type Resources,
  type Rules,
} from "@hsaco/core";
export * from "./allocate.ts";
export * from "./inputs.ts";
export { layOutKernel } from "./layout.ts";
export type { PreloadableLayout, Preloads } from "./preload.ts";
export type { FunctionProperties } from "./select.ts";
export type { FunctionInputs, UsedInput } from "./used-inputs.ts";
