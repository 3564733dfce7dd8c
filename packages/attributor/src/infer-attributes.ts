import { type AbiContext, type Module, type ModuleFunction, getDecliningAttribute } from "@hsaco/core";
import { AttributeWriter } from "./attribute-writer.ts";
import { CallGraph, isAnalyzed, isEntryPoint, getProcessor } from "./call-graph.ts";
import { inferInheritedAttributes } from "./infer-inherited.ts";
import { inferAgprs, inferInputs } from "./infer-inputs.ts";
import { InputAnalysis } from "./input-analysis.ts";

const AGPR_ATTRIBUTE = "amdgpu-agpr-alloc";

/** Adds the attributes that LLVM's AMDGPU attributor infers. A function that has machine code keeps its attributes. */
export function inferAttributes({ functions }: Module, context: AbiContext): void {
  if (!functions.some((fn) => fn.body && !fn.code)) return;
  const graph = new CallGraph(functions);
  const analysis = new InputAnalysis(graph, context);
  const isAnalyzedByIndex = functions.map((fn) => isAnalyzed(fn, context));
  const requiredInputs = inferInputs(graph, analysis, context);
  const inherited = inferInheritedAttributes(graph, context);
  const infersAgprs = (fn: ModuleFunction): boolean =>
    context.rules.infersAgprAllocation &&
    getProcessor(fn, context).features.has("unifiedRegisterFile") &&
    !fn.attributes.has(AGPR_ATTRIBUTE);
  const agprCounts = functions.some(infersAgprs) ? inferAgprs(graph, isAnalyzedByIndex) : [];

  const writer = new AttributeWriter();
  functions.forEach((fn, index) => {
    if (fn.code) return;
    const declinedInputs = analysis.isInferred(fn) ? analysis.allInputs & ~requiredInputs[index]! : 0;
    const inheritedEntries = inherited[index]!;
    let attributes = writer.addAttributes(fn.attributes, inheritedEntries.join(";"), () => inheritedEntries);
    if (declinedInputs)
      attributes = writer.addAttributes(attributes, declinedInputs, () =>
        analysis.listInputs(declinedInputs).map((input) => [getDecliningAttribute(input), ""]),
      );
    if (Number.isFinite(agprCounts[index]) && infersAgprs(fn))
      attributes = writer.setAttribute(attributes, AGPR_ATTRIBUTE, String(agprCounts[index]));
    fn.attributes = attributes;
  });
}

/**
 * Sets "amdgpu-calls" and "amdgpu-stack-objects", which enable flat scratch under the rule `flatScratchInit:
 * "for-stack"`.
 */
export function markCallsAndStackObjects({ functions }: Module, { rules }: AbiContext): void {
  if (rules.flatScratchInit !== "for-stack") return;
  const writer = new AttributeWriter();
  for (const fn of functions) {
    if (!fn.body || fn.assembly) continue;
    // The compiler of supplied machine code may have optimized the stack objects away.
    if (fn.code && fn.resources?.scratch === 0 && !fn.resources.dynamicAlloca) continue;
    if (isEntryPoint(fn) && !fn.code && fn.calls.length > 0)
      fn.attributes = writer.setAttribute(fn.attributes, "amdgpu-calls");
    if (fn.body.constructs.has("stackObject"))
      fn.attributes = writer.setAttribute(fn.attributes, "amdgpu-stack-objects");
  }
}
