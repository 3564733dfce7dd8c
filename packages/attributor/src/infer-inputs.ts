import { getIntrinsicInfo, type AbiContext } from "@hsaco/core";
import { isUnoptimized, type CallGraph } from "./call-graph.ts";
import { solveFixedPoint } from "./components.ts";
import type { InputAnalysis, InputSet } from "./input-analysis.ts";

/**
 * Computes the inputs that each function and its callees need. A function's `amdgpu-no-*` attributes override only its
 * own uses.
 */
export function inferInputs(graph: CallGraph, analysis: InputAnalysis, context: AbiContext): Int32Array {
  const { functions } = graph;
  const requiredInputs = new Int32Array(functions.length);
  const addInputs = (index: number, inputs: InputSet): boolean =>
    requiredInputs[index] !== (requiredInputs[index]! |= inputs);
  functions.forEach((fn, index) => {
    analysis.visitRequirements(index, (inputs) => addInputs(index, inputs));
    if (requiredInputs[index] !== 0) requiredInputs[index]! &= ~analysis.getDeclinedInputs(fn);
  });
  const callees = functions.map((_, index) => analysis.getContributingCallees(index));
  solveFixedPoint(callees, (caller, callee) => {
    // As with an unknown call, a callee that needs every input does not override the caller's attributes.
    const ignoredInputs =
      requiredInputs[callee] === analysis.allInputs && context.rules.trustsCallerOverOpaqueCallee
        ? analysis.getDeclinedInputs(functions[caller]!)
        : 0;
    return addInputs(caller, requiredInputs[callee]! & ~ignoredInputs);
  });
  return requiredInputs;
}

const parseLeadingNumber = (text: string | undefined): number => Number(text?.split(",")[0] || NaN);

/** Computes the number of AGPRs that each function and its callees need. It is infinite if it is unknown. */
export function inferAgprs(graph: CallGraph, isAnalyzed: readonly boolean[]): number[] {
  const declaresNoAgprs = graph.functions.map(
    (fn) => parseLeadingNumber(fn.attributes.get("amdgpu-agpr-alloc")) === 0 && !isUnoptimized(fn),
  );
  const counts = graph.functions.map((fn, index) => {
    if (declaresNoAgprs[index]) return 0;
    if (!isAnalyzed[index] || graph.unknownCalls[index]) return Infinity;
    for (const name of fn.body!.intrinsics.keys()) if (getIntrinsicInfo(name).isLegacy) return Infinity;
    return fn.body!.agprs;
  });
  solveFixedPoint(graph.callees, (caller, callee) => {
    if (declaresNoAgprs[caller] || counts[callee]! <= counts[caller]!) return false;
    counts[caller] = counts[callee]!;
    return true;
  });
  return counts;
}
