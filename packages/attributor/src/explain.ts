import { fail, formatUnknownName, type AbiContext, type Location, type Module } from "@hsaco/core";
import { CallGraph } from "./call-graph.ts";
import { InputAnalysis, createInputSet, type InferredInput, type InputSet } from "./input-analysis.ts";

export interface InputReason {
  readonly input: InferredInput;
  /** The call chain from the queried function to the function that needs the input. */
  readonly chain: readonly string[];
  /** The reason, as a predicate whose subject is the last function of `chain`. */
  readonly cause: string;
  readonly location?: Location;
}

/**
 * Returns, for each input that the function `name` does not decline, a shortest call chain to the code that needs it.
 * The passes must have run.
 */
export function explainInputs(module: Module, name: string, context: AbiContext): InputReason[] {
  // The code of an empty body is generated after inference, so it must not count as supplied machine code.
  const functions = module.functions.map((fn) => (fn.body?.onlyReturns ? { ...fn, code: undefined } : fn));
  const graph = new CallGraph(functions);
  const analysis = new InputAnalysis(graph, context);
  const startIndex =
    graph.findIndexByName(name) ??
    fail(
      formatUnknownName(
        "function",
        name,
        functions.map((fn) => fn.name),
      ),
    );
  const lateInputs = createInputSet(...(functions[startIndex]!.lateInputs ?? []).flatMap(({ inputs }) => inputs));
  const enabledInputs = (analysis.allInputs & ~analysis.getDeclaredDeclines(functions[startIndex]!)) | lateInputs;
  const reasons = new Map<InferredInput, InputReason>();
  let unexplainedInputs = enabledInputs;

  /** The breadth-first search tree. Its insertion order is the search order. */
  const callerByIndex = new Map<number, number | undefined>([[startIndex, undefined]]);
  const recordReason = (
    index: number,
    inputs: InputSet,
    formatCause: () => string,
    location: Location | undefined,
  ): void => {
    if (!(inputs & unexplainedInputs)) return;
    const chain: string[] = [];
    for (let current: number | undefined = index; current !== undefined; current = callerByIndex.get(current))
      chain.push(functions[current]!.name);
    chain.reverse();
    for (const input of analysis.listInputs(inputs & unexplainedInputs))
      reasons.set(input, { input, chain, cause: formatCause(), location });
    unexplainedInputs &= ~inputs;
  };

  for (const { inputs, cause, location } of functions[startIndex]!.lateInputs ?? [])
    recordReason(startIndex, createInputSet(...inputs), () => cause, location);
  for (const index of callerByIndex.keys()) {
    const fn = functions[index]!;
    analysis.visitRequirements(index, (inputs, cause, location) =>
      recordReason(index, inputs & ~analysis.getDeclinedInputs(fn), cause, location),
    );
    for (const callee of analysis.getContributingCallees(index))
      if (!callerByIndex.has(callee)) callerByIndex.set(callee, index);
  }
  recordReason(
    startIndex,
    unexplainedInputs,
    () => "does not decline it, though nothing needs it",
    functions[startIndex]!.location,
  );
  return analysis.listInputs(enabledInputs).map((input) => reasons.get(input)!);
}
