import { appendToList, type AbiContext, type Attributes, type Module, type ModuleFunction } from "@hsaco/core";
import { isUnoptimized } from "./call-graph.ts";
import { inferAttributes, markCallsAndStackObjects } from "./infer-attributes.ts";

/** A reason for which LLVM may infer fewer inputs than `inferAttributes` does. */
interface UncertaintySource {
  readonly cause: string;
  appliesTo(fn: ModuleFunction, context: AbiContext): boolean;
  /** Returns the body and calls of `fn` without everything that this source makes uncertain. */
  simplifyFunction(fn: ModuleFunction, inlinedNames: ReadonlySet<string | undefined>): Partial<ModuleFunction>;
}

const UNCERTAINTY_SOURCES: readonly UncertaintySource[] = [
  {
    cause: "depends on a use of the implicit-argument pointer that LLVM may trace differently",
    appliesTo: ({ body }) => body!.hiddenReads.some((read) => read.isUncertain),
    simplifyFunction: ({ body }) => ({ body: body!.removeUncertainReads() }),
  },
  {
    cause: "depends on an indirect call that LLVM may resolve",
    appliesTo: ({ calls }) => calls.some((call) => call.isUncertain),
    simplifyFunction: ({ calls }) => ({ calls: calls.filter((call) => !call.isUncertain) }),
  },
  {
    cause: "depends on code that LLVM may optimize away before it infers attributes",
    appliesTo: (_, { rules }) => rules.optimizesBeforeInference,
    simplifyFunction(fn, inlinedNames) {
      const deadCalls = fn.body!.findDeadCalls();
      const calls = fn.calls.filter((call) => !deadCalls.has(call) && !inlinedNames.has(call.callee));
      return isUnoptimized(fn) ? { calls } : { calls, body: fn.body!.removeOptimizableCode() };
    },
  },
];

const hasSameKeys = (left: Attributes, right: Attributes): boolean =>
  left.size === right.size && left.keys().every((name) => right.has(name));

const listCalleeNames = ({ calls }: ModuleFunction): string[] =>
  calls.flatMap(({ callee, possibleCallees }) => callee ?? possibleCallees ?? []);

/** Returns `uncertainFunctions` with their transitive callers, and that set with its transitive callees. */
function findAffectedFunctions(
  functions: readonly ModuleFunction[],
  uncertainFunctions: ReadonlySet<ModuleFunction>,
): Record<"affected" | "required", ReadonlySet<ModuleFunction>> {
  const functionsByName = new Map(functions.map((fn) => [fn.name, fn]));
  const callersByName = new Map<string, ModuleFunction[]>();
  for (const fn of functions) for (const name of listCalleeNames(fn)) appendToList(callersByName, name, fn);
  const affectedFunctions = new Set(uncertainFunctions);
  for (const { name } of affectedFunctions)
    for (const caller of callersByName.get(name) ?? []) affectedFunctions.add(caller);
  const required = new Set(affectedFunctions);
  for (const fn of required) for (const name of listCalleeNames(fn)) required.add(functionsByName.get(name) ?? fn);
  return { affected: affectedFunctions, required };
}

/** Infers attributes without the code that `source` makes uncertain. Returns a copy of each function that it affects. */
function inferSimplifiedCopies(
  module: Module,
  context: AbiContext,
  source: UncertaintySource,
): Map<ModuleFunction, ModuleFunction> {
  const { functions } = module;
  const uncertainFunctions = new Set(functions.filter((fn) => fn.body && !fn.code && source.appliesTo(fn, context)));
  if (uncertainFunctions.size === 0) return new Map();
  const { affected, required } = findAffectedFunctions(functions, uncertainFunctions);
  const originals = functions.filter((fn) => required.has(fn));
  const inlinedNames = new Set(
    originals.flatMap((fn) => (fn.body && fn.attributes.has("alwaysinline") ? fn.name : [])),
  );
  const copies = originals.map((fn) => ({
    ...fn,
    ...(uncertainFunctions.has(fn) && source.simplifyFunction(fn, inlinedNames)),
  }));
  inferAttributes({ ...module, functions: copies }, context);
  markCallsAndStackObjects({ ...module, functions: copies }, context);
  return new Map(originals.flatMap((fn, index) => (affected.has(fn) ? [[fn, copies[index]!]] : [])));
}

/**
 * Runs `inferAttributes`, and also runs it on simplified copies of the functions that each source of uncertainty
 * affects. Where a copy gets other attributes, they are added to the function's `alternatives`.
 */
export function inferAttributesWithAlternatives(module: Module, context: AbiContext): void {
  const copiesBySource = UNCERTAINTY_SOURCES.map((source) => inferSimplifiedCopies(module, context, source));
  inferAttributes(module, context);
  markCallsAndStackObjects(module, context);
  UNCERTAINTY_SOURCES.forEach(({ cause }, index) => {
    for (const [fn, { attributes, calls }] of copiesBySource[index]!) {
      if (!hasSameKeys(attributes, fn.attributes))
        fn.alternatives = [...(fn.alternatives ?? []), { attributes, calls, cause }];
    }
  });
}
