export { lowerEnqueuedBlocks } from "./enqueued-blocks.ts";
export { explainInputs, type InputReason } from "./explain.ts";
export { inferAttributes, markCallsAndStackObjects } from "./infer-attributes.ts";
export { passes } from "./passes.ts";
export { preloadHiddenArguments } from "./preload-hidden.ts";
export { propagateResources } from "./resources.ts";
