import { appendToList, type ModuleFunction } from "@hsaco/core";
import { hasMatchingType } from "./call-sites.ts";
import type { Program } from "./program.ts";
import { listSubconstants } from "./values.ts";
import { USED_LISTS } from "./variables.ts";

/** The name of a direct callee, or `undefined` for a call whose target is unknown. */
type CalleeName = string | undefined;

/** Inference rewrites an indirect call with at most this many possible targets as direct calls. */
const MAX_SPECIALIZED_TARGET_COUNT = 3;

export const isKernel = ({ callingConvention }: ModuleFunction): boolean => callingConvention === "kernel";
const isLocal = ({ linkage }: ModuleFunction): boolean => linkage === "internal" || linkage === "private";

/** Returns `functions` without the internal functions that inference deletes because nothing calls them. */
function removeUncalledFunctions(functions: readonly ModuleFunction[]): ModuleFunction[] {
  const functionsByName = new Map<CalleeName, ModuleFunction>(functions.map((fn) => [fn.name, fn]));
  const live = new Set(functions.filter((fn) => !isLocal(fn) || fn.isAddressTaken || isKernel(fn)));
  for (const fn of live) for (const { callee } of fn.calls) if (callee) live.add(functionsByName.get(callee) ?? fn);
  return functions.filter((fn) => live.has(fn));
}

/**
 * The call graph that LLVM's LDS lowering uses. It differs from that of attribute inference: a call whose type is not
 * its callee's is an indirect call that takes the callee's address, and `llvm.used` takes no address.
 */
export class LdsCallGraph {
  readonly functions: readonly ModuleFunction[];
  readonly #program: Program;
  /** The functions other than kernels, by name. */
  readonly #callableFunctions = new Map<CalleeName, ModuleFunction>();
  readonly #calleeNames = new Map<ModuleFunction, readonly CalleeName[]>();
  readonly #addressTakenNames = new Set<string>();

  /**
   * `isInferred` is true if attribute inference runs before the code generator. `checksCallTypes` may be false if only
   * kernels access LDS, which saves parsing every call.
   */
  constructor(
    program: Program,
    functions: readonly ModuleFunction[],
    { isInferred, checksCallTypes }: { isInferred: boolean; checksCallTypes: boolean },
  ) {
    this.#program = program;
    this.functions = isInferred ? removeUncalledFunctions(functions) : functions;
    for (const { name, initializer } of program.module.variables) {
      for (const part of initializer && !USED_LISTS.has(name) ? listSubconstants(initializer) : [])
        if (part.kind === "global") this.#addressTakenNames.add(part.name);
    }
    for (const fn of this.functions) {
      if (!isKernel(fn)) this.#callableFunctions.set(fn.name, fn);
      for (const name of fn.body?.references ?? []) this.#addressTakenNames.add(name);
      // An external function may call any function whose address is taken, as an indirect call may.
      const mayCallBack = !fn.body && !fn.attributes.has("nocallback");
      const calleeNames = fn.calls.flatMap(({ callee, possibleCallees, location }) => {
        if (isInferred && possibleCallees && possibleCallees.length <= MAX_SPECIALIZED_TARGET_COUNT)
          return possibleCallees;
        if (!checksCallTypes || callee === undefined || !location || !("offset" in location)) return callee;
        return this.#resolveDirectCall(callee, location.offset);
      });
      this.#calleeNames.set(fn, mayCallBack ? [undefined] : calleeNames);
    }
  }

  #resolveDirectCall(callee: string, offset: number): CalleeName {
    if (hasMatchingType(this.#program.parseInstructionAtOffset(offset), this.#program.findFunction(callee)!))
      return callee;
    this.#addressTakenNames.add(callee);
    return undefined;
  }

  getCalleeNames(fn: ModuleFunction): readonly CalleeName[] {
    return this.#calleeNames.get(fn)!;
  }

  isAddressTaken({ name }: ModuleFunction): boolean {
    return this.#addressTakenNames.has(name);
  }

  /** Finds the functions that satisfy `predicate`, and their transitive callers. */
  findWithCallers(predicate: (fn: ModuleFunction) => boolean): Set<ModuleFunction> {
    const matchingFunctions = new Set(this.functions.filter(predicate));
    if (matchingFunctions.size === 0) return matchingFunctions;
    const callersByCallee = new Map<CalleeName, ModuleFunction[]>();
    for (const [fn, calleeNames] of this.#calleeNames)
      for (const name of calleeNames) appendToList(callersByCallee, name, fn);
    for (const fn of matchingFunctions) {
      if (isKernel(fn)) continue;
      for (const name of this.isAddressTaken(fn) ? [fn.name, undefined] : [fn.name]) {
        for (const caller of callersByCallee.get(name) ?? []) matchingFunctions.add(caller);
        callersByCallee.delete(name);
      }
    }
    return matchingFunctions;
  }

  /**
   * Finds the functions whose attributes LLVM changes along with those of `kernels`: their transitive callees and, if
   * one of those makes an unknown call, every exported or address-taken function, though not the callees of these.
   */
  findWithCallees(kernels: Iterable<ModuleFunction>): Set<ModuleFunction> {
    const affectedFunctions = new Set(kernels);
    for (const fn of affectedFunctions)
      for (const name of this.getCalleeNames(fn)) affectedFunctions.add(this.#callableFunctions.get(name) ?? fn);
    if (!affectedFunctions.values().some((fn) => this.getCalleeNames(fn).includes(undefined))) return affectedFunctions;
    return affectedFunctions.union(
      new Set(this.#callableFunctions.values().filter((fn) => this.isAddressTaken(fn) || !isLocal(fn))),
    );
  }
}
