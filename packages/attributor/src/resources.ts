import {
  alignUp,
  type AbiContext,
  type Call,
  type Module,
  type ModuleFunction,
  type Mutable,
  NO_RESOURCES,
  type Resources,
  type Rules,
} from "@hsaco/core";
import { isEntryPoint, hasLocalLinkage } from "./call-graph.ts";
import { findStronglyConnectedComponents, type AdjacencyList } from "./components.ts";
import { breakCycle } from "./cycles.ts";
import { getLiveCalls } from "./unused-functions.ts";

/** The stack bytes that a version without the dynamic-stack flag reserves for an unbounded call or `alloca`. */
const ASSUMED_STACK_BYTES = { call: 16384, alloca: 4096 } as const;
const NO_ASSUMED_STACK_BYTES = { call: 0, alloca: 0 } as const;

/** The alignment of the stack pointer on entry to any function. */
const STACK_ALIGNMENT = 16;

type MutableResources = Mutable<Resources>;
type AssumedStackBytes = Readonly<Record<keyof typeof ASSUMED_STACK_BYTES, number>>;

function computeFrameSize(fn: ModuleFunction, ownResources: Resources, assumedBytes: AssumedStackBytes): number {
  const align = ownResources.frameAlign ?? 1;
  // A kernel's stack starts at offset 0, so only a callable function needs padding to realign its frame.
  const realignmentBytes = !isEntryPoint(fn) && align > STACK_ALIGNMENT ? align : 0;
  return (
    alignUp(ownResources.scratch, align) + realignmentBytes + (ownResources.dynamicAlloca ? assumedBytes.alloca : 0)
  );
}

/** Merges `other` into `totals` by maximum. The stack size is excluded, since it is summed along call chains. */
function mergeResources(totals: MutableResources, other: Resources): void {
  totals.vgprs = Math.max(totals.vgprs, other.vgprs);
  totals.agprs = Math.max(totals.agprs, other.agprs);
  totals.sgprs = Math.max(totals.sgprs, other.sgprs);
  totals.lds = Math.max(totals.lds, other.lds);
  totals.usesVcc ||= other.usesVcc;
  totals.usesFlatScratch ||= other.usesFlatScratch;
  totals.dynamicStack ||= other.dynamicStack || other.dynamicAlloca === true;
  if (other.usesDynamicLds) totals.usesDynamicLds = true;
}

const createEmptyResources = (): MutableResources => ({ ...NO_RESOURCES });

/** An unknown callee is assumed to need the most registers of any callable function in the module. */
function computeUnknownCalleeResources(
  functions: readonly ModuleFunction[],
  context: AbiContext,
): Resources | undefined {
  const totals = createEmptyResources();
  for (const fn of functions) {
    if (fn.isDeclaration || isEntryPoint(fn) || fn.body?.isUnreachable) continue;
    if (!fn.resources) return undefined;
    mergeResources(totals, fn.resources);
  }
  const usesFlatScratch = context.target.processor.features.has("flatAddressSpace");
  return { ...totals, usesVcc: true, usesFlatScratch, dynamicStack: true };
}

/** Sums resources over the call graph, one strongly connected component at a time, starting with the callees. */
class ResourcePropagation {
  readonly #functions: readonly ModuleFunction[];
  readonly #assumedBytes: AssumedStackBytes;
  readonly #cycleBreaking: Rules["cycleBreaking"];
  readonly #indexesByName = new Map<string | undefined, number>();
  readonly #calls: readonly (readonly Call[])[];
  readonly #callees: AdjacencyList;
  readonly #unknownCalleeResources: Resources | undefined;

  constructor(functions: readonly ModuleFunction[], assumedBytes: AssumedStackBytes, context: AbiContext) {
    this.#functions = functions;
    this.#assumedBytes = assumedBytes;
    this.#cycleBreaking = context.rules.cycleBreaking;
    functions.forEach((fn, index) => fn.isDeclaration || this.#indexesByName.set(fn.name, index));
    this.#calls = functions.map((fn) => (fn.resources ? getLiveCalls(fn) : []));
    this.#callees = this.#calls.map((calls) => calls.flatMap((call) => this.#indexesByName.get(call.callee) ?? []));
    this.#unknownCalleeResources = computeUnknownCalleeResources(functions, context);
  }

  propagate(): void {
    const definedIndexes = [...this.#indexesByName.values()];
    const exportedIndexes = definedIndexes.filter((index) => !hasLocalLinkage(this.#functions[index]!));
    for (const component of findStronglyConnectedComponents(this.#callees, [...exportedIndexes, ...definedIndexes]))
      this.#sumComponent(component);
  }

  #sumComponent(component: readonly number[]): void {
    const members = new Set(component);
    const sharedResources = createEmptyResources();
    const calleeBytes: number[] = [];
    for (const member of component) {
      const bytes = this.#mergeExternalCalls(member, members, sharedResources);
      if (bytes === undefined) return;
      calleeBytes.push(bytes);
    }
    const acyclicCalls = component.length > 1 ? breakCycle(component, this.#callees, this.#cycleBreaking) : [[]];
    const order = component.length > 1 ? findStronglyConnectedComponents(acyclicCalls, component.keys()).flat() : [0];
    const stackBytes: number[] = [];
    for (const memberIndex of order) {
      const fn = this.#functions[component[memberIndex]!]!;
      const ownResources = fn.resources!;
      const maxCalleeBytes = acyclicCalls[memberIndex]!.reduce(
        (max, callee) => Math.max(max, stackBytes[callee]!),
        calleeBytes[memberIndex]!,
      );
      stackBytes[memberIndex] = computeFrameSize(fn, ownResources, this.#assumedBytes) + maxCalleeBytes;
      fn.totalResources = { ...ownResources, ...sharedResources, scratch: stackBytes[memberIndex] };
    }
  }

  /**
   * Merges the resources of `member` and of its callees outside `members` into `sharedResources`. Returns the stack
   * bytes that those callees need, or `undefined` if they are unknown.
   */
  #mergeExternalCalls(
    member: number,
    members: ReadonlySet<number>,
    sharedResources: MutableResources,
  ): number | undefined {
    const fn = this.#functions[member]!;
    if (!fn.resources) return undefined;
    mergeResources(sharedResources, fn.resources);
    let bytes = fn.resources.dynamicStack ? this.#assumedBytes.call : 0;
    for (const call of this.#calls[member]!) {
      const index = this.#indexesByName.get(call.callee);
      const callee = index === undefined ? undefined : this.#functions[index]!;
      const isInCycle = index !== undefined && members.has(index);
      if (isInCycle || !callee?.attributes.has("norecurse")) {
        sharedResources.dynamicStack = true;
        if (!callee || !(call.isTail ?? fn.body?.isTailCall(call))) bytes = Math.max(bytes, this.#assumedBytes.call);
      }
      if (isInCycle) continue;
      const calleeResources = callee ? callee.totalResources : this.#unknownCalleeResources;
      if (!calleeResources) return undefined;
      mergeResources(sharedResources, calleeResources);
      bytes = Math.max(bytes, calleeResources.scratch);
    }
    return bytes;
  }
}

/** Sets `totalResources` on each function whose own resources, and those of all its transitive callees, are known. */
export function propagateResources({ functions }: Module, context: AbiContext): void {
  const assumedBytes = context.version.capabilities.has("dynamicStack") ? NO_ASSUMED_STACK_BYTES : ASSUMED_STACK_BYTES;
  if (functions.some((fn) => fn.resources && fn.calls.length > 0))
    return new ResourcePropagation(functions, assumedBytes, context).propagate();
  for (const fn of functions) {
    const ownResources = fn.resources;
    if (!ownResources) continue;
    const scratch =
      computeFrameSize(fn, ownResources, assumedBytes) + (ownResources.dynamicStack ? assumedBytes.call : 0);
    fn.totalResources = {
      ...ownResources,
      scratch,
      dynamicStack: ownResources.dynamicStack || ownResources.dynamicAlloca === true,
    };
  }
}
