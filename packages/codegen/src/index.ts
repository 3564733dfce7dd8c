export { type AbiServices, assignInitialRegisters, type FunctionAbi } from "./initial-registers.ts";
export { layOutModule } from "./object-layout.ts";
export { type AbiPlan, createAbiContext, planModule, type PlanOptions } from "./plan-module.ts";
