import { type Pass, RESOURCE_PROPAGATION_PASS } from "@hsaco/core";
import { lowerEnqueuedBlocks } from "./enqueued-blocks.ts";
import { inferAttributesWithAlternatives } from "./alternatives.ts";
import { enableLateInputs } from "./late-inputs.ts";
import { markCallsAndStackObjects } from "./infer-attributes.ts";
import { preloadHiddenArguments } from "./preload-hidden.ts";
import { propagateResources } from "./resources.ts";
import { markUnreachableFunctions, removeUncalledFunctions } from "./unused-functions.ts";

const createPass = (name: string, run: Pass["run"]): Pass => ({ kind: "pass", name, run });

/** The built-in passes, in execution order. */
export const passes: readonly Pass[] = Object.freeze([
  createPass("lower-enqueued-blocks", lowerEnqueuedBlocks),
  createPass("infer-attributes", (module, context) => {
    if (!context.infer) return;
    inferAttributesWithAlternatives(module, context);
    removeUncalledFunctions(module);
  }),
  createPass("mark-calls-and-stack-objects", markCallsAndStackObjects),
  createPass("enable-late-inputs", enableLateInputs),
  createPass("preload-hidden-arguments", preloadHiddenArguments),
  createPass(RESOURCE_PROPAGATION_PASS, (module, context) => {
    markUnreachableFunctions(module);
    propagateResources(module, context);
  }),
]);
