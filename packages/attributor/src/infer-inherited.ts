import { runWithLocation, type AbiContext, type Attributes, type ModuleFunction } from "@hsaco/core";
import {
  isAnalyzed,
  isEntryPoint,
  hasLocalLinkage,
  isUnoptimized,
  getProcessor,
  type CallGraph,
} from "./call-graph.ts";
import { solveFixedPoint } from "./components.ts";
import { INHERITED_ATTRIBUTES, isSameValue, type InheritedAttribute, type AttributeValue } from "./inherited.ts";

/** The lattice value of an attribute at one function. It is `undefined` until a caller provides a value. */
type AttributeState = AttributeValue | "unknown" | undefined;

export type AttributeEntry = readonly [name: string, value: string];

/** A function in the graph along which attributes are inherited. */
interface InheritanceNode {
  readonly fn: ModuleFunction;
  /** The node indexes of all callers. Absent if there may be other callers. */
  readonly callers?: number[];
  readonly addedAttributes: AttributeEntry[];
  /** The result of `FunctionBody.hasMismatchedCaller`, which parses every call and is therefore called on demand. */
  hasMismatchedCaller?: boolean;
}

const isSameState = (left: AttributeState, right: AttributeState): boolean =>
  typeof left === "object" && typeof right === "object" ? isSameValue(left, right) : left === right;

function propagateAttribute(
  attribute: InheritedAttribute,
  nodes: readonly InheritanceNode[],
  getNodeIndex: (name: string) => number,
  context: AbiContext,
): void {
  const applyLimit = ({ fn }: InheritanceNode, value: AttributeValue | "unknown"): AttributeState =>
    attribute.clampValue?.(fn, value) ?? value;
  const callerLists = nodes.map((): readonly number[] => []);
  const queryingNodes: InheritanceNode[] = [];
  const states = nodes.map((node, index) =>
    runWithLocation(node.fn.location, (): AttributeState => {
      const { fn, callers } = node;
      if (isUnoptimized(fn)) return "unknown";
      const fallback = applyLimit(node, "unknown");
      const fixedValue = attribute.getFixedValue(fn, getProcessor(fn, context), context);
      if (!fixedValue && hasLocalLinkage(fn) && isAnalyzed(fn, context)) queryingNodes.push(node);
      if (fixedValue || !callers) return fixedValue ?? fallback;
      callerLists[index] = callers;
      return undefined;
    }),
  );
  const isInformative = (state: AttributeState): boolean => {
    const { processor } = context.target;
    return (
      typeof state === "object" &&
      attribute.formatValue(state, processor) !== attribute.formatValue("unknown", processor)
    );
  };
  const hasMismatchedCaller = (node: InheritanceNode): boolean =>
    (node.hasMismatchedCaller ??= node.fn.body!.hasMismatchedCaller());

  solveFixedPoint(callerLists, (callee, caller) => {
    const node = nodes[callee]!;
    const previous = states[callee];
    const inherited = isInformative(states[caller]) && hasMismatchedCaller(node) ? "unknown" : states[caller];
    if (inherited === undefined || previous === "unknown") return false;
    const joined =
      previous === undefined || inherited === "unknown" ? inherited : attribute.joinValues(previous, inherited);
    states[callee] = applyLimit(node, joined);
    return !isSameState(previous, states[callee]);
  });

  // LLVM rewrites an entry point's attribute in canonical form, such as "2,8" for "2", only if a callee queries it.
  // An internal callee queries its callers in use-list order, and stops at the first one that has no value.
  const findQueriedNames = (): Set<string> => {
    const names = new Set<string>();
    for (const { fn } of queryingNodes) {
      for (const name of fn.body!.listLeadingCallers()) {
        names.add(name);
        const state = states[getNodeIndex(name)];
        if (state !== undefined && !isInformative(state)) break;
      }
    }
    return names;
  };
  let queriedNames: Set<string> | undefined;
  nodes.forEach(({ fn, addedAttributes }, index) => {
    const processor = getProcessor(fn, context);
    if (isUnoptimized(fn) && !context.rules.annotatesOptnoneFunctions) return;
    if (attribute.feature && !processor.features.has(attribute.feature)) return;
    const text = attribute.formatValue(states[index] ?? "unknown", processor);
    if (text === undefined || text === fn.attributes.get(attribute.name)) return;
    const isWritten =
      !isEntryPoint(fn) || attribute.isAlwaysWritten || (queriedNames ??= findQueriedNames()).has(fn.name);
    if (isWritten) addedAttributes.push([attribute.name, text]);
  });
}

/** Returns, for each function, the attributes that it inherits from its callers or that LLVM rewrites. */
export function inferInheritedAttributes(graph: CallGraph, context: AbiContext): (readonly AttributeEntry[])[] {
  const nodes: InheritanceNode[] = [];
  // Exported functions inherit nothing, so those that share their attributes have equal results and share one node.
  const sharedNodeIndexes = new Map<Attributes, number>();
  const nodeIndexes = graph.functions.map((fn) => {
    const hasKnownCallers = hasLocalLinkage(fn) && !fn.isAddressTaken && isAnalyzed(fn, context);
    const addNode = (): number =>
      nodes.push({ fn, callers: hasKnownCallers ? [] : undefined, addedAttributes: [] }) - 1;
    const isShared = !hasLocalLinkage(fn) && fn.callingConvention === "function";
    return isShared ? sharedNodeIndexes.getOrInsertComputed(fn.attributes, addNode) : addNode();
  });
  graph.directCallees.forEach((callees, caller) => {
    for (const callee of callees) nodes[nodeIndexes[callee]!]!.callers?.push(nodeIndexes[caller]!);
  });
  const getNodeIndex = (name: string): number => nodeIndexes[graph.findIndexByName(name)!]!;
  for (const attribute of INHERITED_ATTRIBUTES)
    if (!attribute.isLaunchBound || context.rules.propagatesLaunchBounds)
      propagateAttribute(attribute, nodes, getNodeIndex, context);
  return nodeIndexes.map((index) => nodes[index]!.addedAttributes);
}
