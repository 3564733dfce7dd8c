export { createAbiSymbols, type FunctionAbi } from "./abi-symbols.ts";
export { CheckStage } from "./check-stage.ts";
export { createContainer, DEFAULT_SERVICES, type ReplaceableServices } from "./container.ts";
export { Pipeline } from "./pipeline.ts";
export { PlanStage, type BuildEnvironment, type ModulePlan } from "./plan-stage.ts";
export { ReadStage, type PipelineInput, type ReadEnvironment } from "./read-stage.ts";
export { TOKENS } from "./tokens.ts";
export { WriteStage } from "./write-stage.ts";
