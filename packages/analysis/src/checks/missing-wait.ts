import { defineErrorRule, defineWarningRule } from "@hsaco/core";
import { findMissingWaits } from "@hsaco/synchronization";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import { reportSynchronizationViolation } from "./report-synchronization.ts";

const FIX = "insert the wait that the finding names, or build with --insert-waits";

const RULES = {
  "missing-wait": defineErrorRule(
    "On every path, an instruction reads or overwrites a register that an earlier operation has yet to write or read",
    FIX,
  ),
  "possible-missing-wait": defineWarningRule(
    "A wait is missing on some paths, or for some addresses, lanes or callers; or LDS is accessed while a transfer is pending",
    FIX,
  ),
  "barrier-without-wait": defineWarningRule("A write to LDS is still pending at a barrier", FIX),
};

/** Checks that each instruction waits for the loads, stores and exports that it depends on. */
export const missingWaitCheck: CheckPlugin<keyof typeof RULES> = {
  kind: "check",
  name: "missing-wait",
  rules: RULES,
  checkFunction(context) {
    const { machineFunction, processor, kernelContext } = context;
    for (const violation of findMissingWaits(machineFunction, { processor, hasUnknownCallers: !kernelContext })) {
      const warningRule = violation.isAtBarrier ? "barrier-without-wait" : "possible-missing-wait";
      reportSynchronizationViolation(context, violation.isCertain ? "missing-wait" : warningRule, violation);
    }
  },
};
