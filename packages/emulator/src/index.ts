export { formatArgumentLabel, getExplicitArguments, isReadOnlyArgument } from "./dispatch/arguments.ts";
export {
  DISPATCH_OPTION_SCHEMA,
  dispatchKernel,
  type DispatchOptions,
  type RunProgress,
  type RunResult,
} from "./dispatch/dispatch.ts";
export type { InstructionObserver } from "./dispatch/program.ts";
export type { RunningWave } from "./dispatch/running-wave.ts";
export type { TraceEvent, TraceOptions } from "./dispatch/trace.ts";
export { isProcessorSupported } from "./families.ts";
export { type LoadedKernel, loadKernel } from "./loader/kernel.ts";
export { POISON } from "./memory/region.ts";
export type { FaultRule } from "./sanitizers/fault.ts";
export { compileInstruction } from "./semantics/index.ts";
