export type { CheckPlugin } from "./check-plugin.ts";
export * from "./check-report.ts";
export type { CodeViolation, FunctionContext, KernelCodeContext } from "./code-context.ts";
export * from "./finding.ts";
export type { KernelContext } from "./kernel-context.ts";
export { createRegisterCounter } from "./load-decoder.ts";
export { type CheckableObject, type CheckRunOptions, listKernelNames, type ObjectContext } from "./object-context.ts";
export { CheckRunner, runChecks } from "./run-checks.ts";
export { solveDataflow } from "@hsaco/machine-code";
