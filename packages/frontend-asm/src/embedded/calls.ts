import type { Call, SymbolReference } from "@hsaco/core";
import type { MachineFunction } from "@hsaco/machine-code";

/**
 * Converts the call sites of a function to the module's call graph edges. `functionReferences` are its relocations
 * against the module's functions. A `Call` without a callee is an indirect call.
 */
export function collectCalls(
  { callSites, exits }: MachineFunction,
  functionReferences: readonly SymbolReference[],
): Call[] {
  const referencesByCallee = Map.groupBy(functionReferences, ({ symbol }) => symbol);
  const callsByCallee = new Map<string, Call>();
  const addCall = (callee: string, isTail: boolean): void => {
    const { location } = referencesByCallee.get(callee)![0]!;
    callsByCallee.set(callee, { callee, isTail: isTail && (callsByCallee.get(callee)?.isTail ?? true), location });
  };
  let hasIndirectCall = false;
  for (const { isTailCall, targets, hasUnknownTarget } of callSites) {
    hasIndirectCall ||= hasUnknownTarget && !isTailCall;
    // A target in the function's own section is a local subroutine, and one at a data symbol is unknown code.
    for (const { base } of targets) {
      if (typeof base !== "string") continue;
      if (referencesByCallee.has(base)) addCall(base, isTailCall);
      else hasIndirectCall ||= !isTailCall;
    }
  }
  // A call or jump through an untracked address may reach any function whose address the code takes.
  if (hasIndirectCall || exits.some(({ kind }) => kind === "unknownJump")) {
    for (const callee of referencesByCallee.keys()) addCall(callee, !hasIndirectCall);
  }
  return [...(hasIndirectCall ? [{}] : []), ...callsByCallee.values()];
}
