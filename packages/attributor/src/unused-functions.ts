import type { Call, Module, ModuleFunction } from "@hsaco/core";
import { hasLocalLinkage } from "./call-graph.ts";

const mayBeUnused = (fn: ModuleFunction): boolean => hasLocalLinkage(fn) && !fn.isAddressTaken && !!fn.body && !fn.code;

/** Finds the internal functions that are unreachable from exported and address-taken functions through `getCalls`. */
function findUnusedFunctions(
  { functions }: Module,
  getCalls: (fn: ModuleFunction) => readonly Call[],
): Set<ModuleFunction> {
  const unusedByName = new Map<string | undefined, ModuleFunction>(
    functions.filter(mayBeUnused).map((fn) => [fn.name, fn]),
  );
  const usedFunctions = functions.filter((fn) => !mayBeUnused(fn));
  const markUsed = (name: string | undefined): void => {
    const fn = unusedByName.get(name);
    if (fn && unusedByName.delete(name)) usedFunctions.push(fn);
  };
  for (let index = 0; index < usedFunctions.length && unusedByName.size > 0; index++) {
    const fn = usedFunctions[index]!;
    getCalls(fn).forEach(({ callee }) => markUsed(callee));
    fn.code?.relocations.forEach(({ symbol }) => markUsed(symbol));
  }
  return new Set(unusedByName.values());
}

/** Deletes the internal functions that nothing calls, as LLVM's attributor does after inference. */
export function removeUncalledFunctions(module: Module): void {
  const { functions } = module;
  const unusedFunctions = findUnusedFunctions(module, (fn) => fn.calls);
  if (unusedFunctions.size === 0) return;
  let keptCount = 0;
  for (const fn of functions) if (!unusedFunctions.has(fn)) functions[keptCount++] = fn;
  functions.length = keptCount;
}

/** Returns the calls of a function that are reachable from its entry block. */
export function getLiveCalls({ calls, body }: ModuleFunction): readonly Call[] {
  const deadCalls = calls.length > 0 ? body?.findDeadCalls() : undefined;
  return deadCalls?.size ? calls.filter((call) => !deadCalls.has(call)) : calls;
}

/**
 * Marks the internal functions that only dead blocks call. Finding dead blocks needs a full parse, so only functions
 * with known resources are searched.
 */
export function markUnreachableFunctions(module: Module): void {
  for (const fn of findUnusedFunctions(module, (caller) => (caller.resources ? getLiveCalls(caller) : caller.calls)))
    if (!fn.resources) fn.body!.isUnreachable = true;
}
