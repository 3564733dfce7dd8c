import type { Rules } from "@hsaco/core";
import { findReachableNodes, type AdjacencyList } from "./components.ts";

/** In a longer cycle, every call of an earlier function is removed without a search, so that time stays linear. */
const MAX_SEARCHED_CYCLE_LENGTH = 256;

/** Visits the functions in order, and keeps each call that forms no cycle with the calls already kept. */
function removeCycleClosingEdges(calls: AdjacencyList): AdjacencyList {
  const keptCalls: number[][] = [];
  const closesCycle = (callee: number, caller: number): boolean =>
    calls.length > MAX_SEARCHED_CYCLE_LENGTH ||
    findReachableNodes([callee], (node) => keptCalls[node] ?? []).has(caller);
  for (const [caller, callees] of calls.entries())
    keptCalls.push(callees.filter((callee) => callee > caller || !closesCycle(callee, caller)));
  return keptCalls;
}

/** Searches depth first from the function at which the cycle is entered, and removes each back edge. */
function removeBackEdges(calls: AdjacencyList): AdjacencyList {
  const keptCalls = calls.map((): number[] => []);
  const entry = calls.length - 1;
  const isOnStack = new Map([[entry, true]]);
  const stack = [{ caller: entry, calleeIndex: 0 }];
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const callee = calls[frame.caller]![frame.calleeIndex++];
    if (callee === undefined) isOnStack.set(stack.pop()!.caller, false);
    else if (!isOnStack.get(callee)) {
      keptCalls[frame.caller]!.push(callee);
      if (isOnStack.has(callee)) continue;
      isOnStack.set(callee, true);
      stack.push({ caller: callee, calleeIndex: 0 });
    }
  }
  return keptCalls;
}

/**
 * Returns an acyclic subset of the calls within `cycle`, as indexes into `cycle`, which is in reverse order of
 * discovery. Stack frames are summed along these calls. No sum bounds a recursion, so the choice only reproduces LLVM's
 * value.
 */
export function breakCycle(
  cycle: readonly number[],
  callees: AdjacencyList,
  order: Rules["cycleBreaking"],
): AdjacencyList {
  const indexesInCycle = new Map(cycle.map((member, index) => [member, index]));
  const calls = cycle.map((member) =>
    [...new Set(callees[member])].flatMap((callee) => indexesInCycle.get(callee) ?? []),
  );
  return order === "depth-first" ? removeBackEdges(calls) : removeCycleClosingEdges(calls);
}
