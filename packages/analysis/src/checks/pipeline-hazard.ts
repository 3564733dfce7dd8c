import { defineErrorRule, defineWarningRule } from "@hsaco/core";
import { findPipelineHazards } from "@hsaco/synchronization";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import { reportSynchronizationViolation } from "./report-synchronization.ts";

const FIX = "insert the instructions that the finding names, or build with --insert-waits";

const RULES = {
  "pipeline-hazard": defineErrorRule(
    "On every path, an instruction follows one that it depends on without the wait states or the dependency wait that the hardware needs",
    FIX,
  ),
  "possible-pipeline-hazard": defineWarningRule(
    "A pipeline hazard occurs on some paths or with XNACK replay; or LLVM and AMD's ISA manual disagree about it",
    FIX,
  ),
};

/** Checks the dependencies between instructions that the hardware does not resolve by itself. */
export const pipelineHazardCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "pipeline-hazard",
  rules: RULES,
  checkFunction(context) {
    const { machineFunction, objectContext, isKernelEntry } = context;
    const violations = findPipelineHazards(machineFunction, {
      target: objectContext.target!,
      isKernelEntry,
      assumesUncertainFixes: false,
    });
    for (const violation of violations)
      reportSynchronizationViolation(
        context,
        violation.isCertain ? "pipeline-hazard" : "possible-pipeline-hazard",
        violation,
      );
  },
};
