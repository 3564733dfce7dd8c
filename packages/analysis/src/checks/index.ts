import { type CheckRule, freezeDeeply, type Services } from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import { collectRules, type Finding } from "../check-runner/finding.ts";
import type { CheckableObject, CheckRunOptions } from "../check-runner/object-context.ts";
import { runChecks } from "../check-runner/run-checks.ts";
import { argumentsCheck } from "./arguments.ts";
import { branchOffsetCheck } from "./branch-offset.ts";
import { coverageCheck } from "./coverage.ts";
import { descriptorFieldsCheck } from "./descriptor-fields.ts";
import { entrySequenceCheck } from "./entry-sequence.ts";
import { gpuCompatibilityCheck } from "./gpu-compatibility.ts";
import { initialRegistersCheck } from "./initial-registers.ts";
import { kernelSymbolsCheck } from "./kernel-symbols.ts";
import { ldsUseCheck } from "./lds-use.ts";
import { loaderCheck } from "./loader.ts";
import { metadataSchemaCheck } from "./metadata-schema.ts";
import { metadataVersionCheck } from "./metadata-version.ts";
import { missingWaitCheck } from "./missing-wait.ts";
import { pathTerminationCheck } from "./path-termination.ts";
import { pipelineHazardCheck } from "./pipeline-hazard.ts";
import { placementCheck } from "./placement.ts";
import { registerAllocationCheck } from "./register-allocation.ts";
import { registerCountsCheck } from "./register-counts.ts";
import { scratchUseCheck } from "./scratch-use.ts";
import { segmentSizesCheck } from "./segment-sizes.ts";
import { sourceDiagnosticsCheck } from "./source-diagnostics.ts";
import { targetCheck } from "./target.ts";
import { uninitializedRegistersCheck } from "./uninitialized-registers.ts";
import { unusedRegistersCheck } from "./unused-registers.ts";
import { workgroupSizeCheck } from "./workgroup-size.ts";

export * from "../check-runner/index.ts";
export { checkGpuCoverage, loadsOn } from "./gpu-compatibility.ts";

const CHECKS = [
  coverageCheck,
  targetCheck,
  metadataVersionCheck,
  metadataSchemaCheck,
  loaderCheck,
  kernelSymbolsCheck,
  argumentsCheck,
  workgroupSizeCheck,
  placementCheck,
  descriptorFieldsCheck,
  segmentSizesCheck,
  registerCountsCheck,
  gpuCompatibilityCheck,
  registerAllocationCheck,
  initialRegistersCheck,
  missingWaitCheck,
  pipelineHazardCheck,
  uninitializedRegistersCheck,
  pathTerminationCheck,
  scratchUseCheck,
  ldsUseCheck,
  unusedRegistersCheck,
  branchOffsetCheck,
  entrySequenceCheck,
  sourceDiagnosticsCheck,
] as const;

type RuleNameOf<Check> = Check extends { readonly rules: infer Rules } ? keyof Rules : never;

/** The name of a built-in rule. The names are stable: `--allow` takes them, and docs/check-rules.md lists them. */
export type RuleName = RuleNameOf<(typeof CHECKS)[number]>;

/** The built-in checks, in the order in which their hooks run. */
export const BUILT_IN_CHECKS: readonly CheckPlugin[] = freezeDeeply(CHECKS);

/** The rules of all built-in checks. */
export const CHECK_RULES = collectRules(BUILT_IN_CHECKS) as Readonly<Record<RuleName, CheckRule>>;

/** Runs the built-in checks on one code object, for callers that have no container. */
export function findingsOf(object: CheckableObject, services: Services, options?: CheckRunOptions): Promise<Finding[]> {
  return runChecks(BUILT_IN_CHECKS, object, services, options);
}
