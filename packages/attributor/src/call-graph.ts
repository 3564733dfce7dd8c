import { SHADER_CONVENTIONS, type AbiContext, type Call, type ModuleFunction, type Processor } from "@hsaco/core";
import type { AdjacencyList } from "./components.ts";

const ENTRY_CONVENTIONS = new Set<string>(["kernel", ...SHADER_CONVENTIONS]);

/** Returns true for a kernel or shader, which the hardware starts and no function calls. */
export const isEntryPoint = (fn: ModuleFunction): boolean => ENTRY_CONVENTIONS.has(fn.callingConvention);

export const hasLocalLinkage = ({ linkage }: ModuleFunction): boolean =>
  linkage === "internal" || linkage === "private";

export const getProcessor = (fn: ModuleFunction, context: AbiContext): Processor =>
  (fn.target ?? context.target).processor;

/** Returns true for a function that LLVM's inference skips. Its callers and callees then ignore even its attributes. */
export const isUnoptimized = ({ attributes }: ModuleFunction): boolean =>
  attributes.has("optnone") || attributes.has("naked");

/**
 * Returns true if inference reads the body of `fn`. Supplied machine code keeps the attributes that it was compiled
 * with.
 */
export function isAnalyzed(fn: ModuleFunction, { rules }: AbiContext): boolean {
  if (!fn.body || fn.code || isUnoptimized(fn)) return false;
  const isInterposable = fn.linkage === "weak" || fn.isDeclaration || fn.attributes.has("nobuiltin");
  return !isInterposable || fn.callingConvention === "kernel" || rules.analyzesInterposableFunctions;
}

/** The call graph of a module, whose nodes are indexes into `functions`. */
export class CallGraph {
  readonly functions: readonly ModuleFunction[];
  /** The callees of each function's direct calls. */
  readonly directCallees: AdjacencyList;
  /** The callees of each function's direct calls, and the targets of its resolved indirect calls. */
  readonly callees: AdjacencyList;
  /** Each function's first call whose targets are unknown. */
  readonly unknownCalls: readonly (Call | undefined)[];
  readonly #indexesByName = new Map<string | undefined, number>();

  constructor(functions: readonly ModuleFunction[]) {
    this.functions = functions;
    functions.forEach((fn, index) => this.#indexesByName.set(fn.name, index));
    const findCalleeIndex = ({ callee }: Call): number | undefined => this.#indexesByName.get(callee);
    this.directCallees = functions.map(({ calls }) => {
      const callees = calls.map(findCalleeIndex);
      return callees.includes(undefined) ? callees.filter((index) => index !== undefined) : (callees as number[]);
    });
    const hasOnlyDirectCalls = (index: number): boolean =>
      this.directCallees[index]!.length === functions[index]!.calls.length;
    this.callees = functions.map(({ calls }, index) =>
      hasOnlyDirectCalls(index) ? this.directCallees[index]! : calls.flatMap((call) => this.findTargets(call) ?? []),
    );
    this.unknownCalls = functions.map(({ calls }, index) =>
      hasOnlyDirectCalls(index) ? undefined : calls.find((call) => !this.findTargets(call)),
    );
  }

  findIndexByName(name: string | undefined): number | undefined {
    return this.#indexesByName.get(name);
  }

  /** Returns the indexes of a call's possible targets, or `undefined` if they are unknown. */
  findTargets({ callee, possibleCallees = [callee!] }: Call): number[] | undefined {
    const indexes = possibleCallees.map((name) => this.#indexesByName.get(name));
    return indexes.every((index) => index !== undefined) ? indexes : undefined;
  }
}
