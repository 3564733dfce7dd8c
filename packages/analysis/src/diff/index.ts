import type { CodeObject, Kernel } from "@hsaco/core";

export type { ComparedKernel, ComparedObject, DiffSide } from "./compared-object.ts";
export { DIFF_CONDITIONS, type DiffCondition, validateConditions } from "./conditions.ts";
export { DetailInterner } from "./detail-interner.ts";
export * from "./diff.ts";
export type { Change, ChangeValue } from "./kernel-changes.ts";
export { readSavedReport } from "./saved-report.ts";
export type { UnevaluatedReason } from "./unevaluated.ts";

/** Loads the module on first use, because it needs the instruction decoder. See `code-hash.ts`. */
export async function loadCodeHasher(object: CodeObject): Promise<(kernel: Kernel) => string | null> {
  return await (await import("./code-hash.ts")).createCodeHasher(object);
}
export * from "./code-difference.ts";
export type { KernelEntry, KernelPair } from "./compared-object.ts";
