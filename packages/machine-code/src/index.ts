export { buildMachineFunction } from "./build-function.ts";
export * from "./code-range.ts";
export { MAX_FUNCTION_BYTES } from "./code-scanner.ts";
export * from "./code-section.ts";
export * from "./dataflow.ts";
export type { InstructionList } from "./instruction-list.ts";
export * from "./machine-function.ts";
export * from "./object-code.ts";
export * from "./pc-relative.ts";
export {
  AccessFlag,
  getFirstRegister,
  getOperandIndex,
  getRegisterCount,
  overlapsRegisters,
  type RegisterAccess,
} from "./register-access.ts";
export { getRegisterMask, hasDistinctMask, type RegisterMask } from "./register-mask.ts";
export { computeRegisterUsage, mergeRegisterUsage, type RegisterUsage } from "./register-usage.ts";
export { SummaryCache } from "./summary-cache.ts";
export { canFallThrough, findBranchTargetOffset, resolvePcRelativeAddress, type AddressValue } from "./targets.ts";
export type { CallEffects, RegisterCounts } from "./liveness/function-effects.ts";
export type { LiveRange } from "./liveness/live-ranges.ts";
export * from "./liveness/liveness.ts";
export * from "./loops.ts";
export * from "./spill-sites.ts";
