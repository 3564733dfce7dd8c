import { alignUp, appendToList, runWithLocation, type LateInputs, type ModuleFunction } from "@hsaco/core";
import { parseIntegerAttribute } from "@hsaco/isa-info";
import { isKernel, LdsCallGraph } from "./lds-call-graph.ts";
import { packFrame, type LdsVariable } from "./lds-frame.ts";
import type { Program } from "./program.ts";
import type { ModuleSettings } from "./settings.ts";
import { isAlwaysInline } from "./stack-objects.ts";
import { predictStackPromotion } from "./stack-promotion.ts";

/** The call-graph steps allowed for all kernels together. Beyond them LDS sizes are unknown, so time stays linear. */
const MAX_STEP_COUNT = 5_000_000;

const SANITIZER_INPUTS: LateInputs = {
  inputs: ["workitem-id-x", "workitem-id-y", "workitem-id-z", "heap-ptr"],
  isCertain: true,
  cause: "runs in a kernel whose LDS variables AddressSanitizer moves to the device heap",
};
const TABLE_INPUTS: LateInputs = {
  inputs: ["lds-kernel-id"],
  isCertain: true,
  cause: "runs in a kernel whose callees look up the addresses of LDS variables in a table",
};
const POSSIBLE_TABLE_INPUTS: LateInputs = {
  ...TABLE_INPUTS,
  isCertain: false,
  cause: "runs in a kernel whose callees may look up the addresses of LDS variables in a table",
};

/** The LDS variables that one kernel can access. */
interface KernelAccesses {
  readonly kernel: ModuleFunction;
  readonly directVariables: ReadonlySet<LdsVariable>;
  /** The variables of the functions that the kernel may call. */
  readonly indirectVariables: ReadonlySet<LdsVariable>;
  /** The functions that the code generator inlines into the kernel or into its callees. */
  readonly inlinedFunctions: readonly ModuleFunction[];
}

type VariableLookup = (fn: ModuleFunction) => LdsVariable[];

const isDynamic = ({ size }: LdsVariable): boolean => size === 0;
const hasStackObject = ({ body }: ModuleFunction): boolean => body?.constructs.has("stackObject") ?? false;

/** Finds the LDS variables without an address. "amdgpu-lds-size" covers those that an earlier lowering allocated. */
function findUnallocatedVariables({ module, layout }: Program): Map<string, LdsVariable> {
  const variables = new Map<string, LdsVariable>();
  for (const { name, kind, type, align, qualifiers, attachments, location } of module.variables) {
    if (kind !== "variable" || layout.getSpaceName(qualifiers.space) !== "local" || attachments.has("absolute_symbol"))
      continue;
    const typeLayout = runWithLocation(location, () => layout.findTypeLayout(type));
    const isBarrier = layout.resolveType(type).kind === "target";
    if (typeLayout && !isBarrier)
      variables.set(name, {
        name,
        size: typeLayout.size,
        align: align ?? typeLayout.align,
        typeAlign: typeLayout.align,
      });
  }
  return variables;
}

/** Follows each kernel's calls into `relevantFunctions`. Returns `undefined` beyond `MAX_STEP_COUNT` steps. */
function findKernelAccesses(
  graph: LdsCallGraph,
  kernels: readonly ModuleFunction[],
  relevantFunctions: ReadonlySet<ModuleFunction>,
  getVariables: VariableLookup,
): KernelAccesses[] | undefined {
  const callees = [...relevantFunctions].filter((fn) => !isKernel(fn));
  const targetsByName = new Map<string | undefined, ModuleFunction[]>(callees.map((fn) => [fn.name, [fn]]));
  targetsByName.set(
    undefined,
    callees.filter((fn) => graph.isAddressTaken(fn)),
  );
  const accesses: KernelAccesses[] = [];
  let stepCount = 0;
  for (const kernel of kernels) {
    const reachableFunctions = new Set([kernel]);
    for (const fn of reachableFunctions) {
      for (const name of graph.getCalleeNames(fn)) {
        const targets = targetsByName.get(name) ?? [];
        for (const target of targets) reachableFunctions.add(target);
        stepCount += 1 + targets.length;
      }
      stepCount += fn.body?.references.length ?? 0;
      if (stepCount > MAX_STEP_COUNT) return undefined;
    }
    const reachedCallees = [...reachableFunctions].slice(1);
    accesses.push({
      kernel,
      directVariables: new Set(getVariables(kernel)),
      indirectVariables: new Set(reachedCallees.flatMap(getVariables)),
      inlinedFunctions: reachedCallees.filter((fn) => fn.body && isAlwaysInline(fn)),
    });
  }
  return accesses;
}

/**
 * Partitions the variables that several kernels access through calls. The one with the most kernels, and each that
 * has exactly the same kernels, is `shared`: it has one address in all of them. The others, and every dynamic variable
 * that a callee accesses, need a lookup `table` that is indexed by the kernel's ID.
 */
function partitionVariables(accesses: readonly KernelAccesses[]): Record<"shared" | "table", Set<LdsVariable>> {
  const kernelsByVariable = new Map<LdsVariable, ModuleFunction[]>();
  for (const { kernel, indirectVariables } of accesses)
    for (const variable of indirectVariables) appendToList(kernelsByVariable, variable, kernel);
  const candidates = [...kernelsByVariable].filter(([, kernels]) => kernels.length > 1);
  const [root] = candidates.sort(
    ([left, leftKernels], [right, rightKernels]) =>
      rightKernels.length - leftKernels.length || left.size - right.size || (left.name < right.name ? 1 : -1),
  );
  const rootKernels = new Set(root?.[1]);
  const partition = { shared: new Set<LdsVariable>(), table: new Set(kernelsByVariable.keys().filter(isDynamic)) };
  for (const [variable, kernels] of candidates) {
    const hasRootKernels = kernels.length === rootKernels.size && kernels.every((kernel) => rootKernels.has(kernel));
    partition[hasRootKernels && !isDynamic(variable) ? "shared" : "table"].add(variable);
  }
  return partition;
}

/** Computes the size in bytes of a kernel's LDS variables: the shared frame, its own frame and any padding. */
function computeVariableLds(
  { rules }: Program,
  { kernel, directVariables, indirectVariables }: KernelAccesses,
  sharedVariables: ReadonlySet<LdsVariable>,
  sharedFrameSize: number,
): number {
  const variables = [...directVariables.union(indirectVariables)];
  const hasSharedFrame = !indirectVariables.isDisjointFrom(sharedVariables);
  const ownFrame = packFrame(
    variables.filter((variable) => !isDynamic(variable) && !(hasSharedFrame && sharedVariables.has(variable))),
  );
  const [declaredSize = 0] = parseIntegerAttribute(kernel.attributes, "amdgpu-lds-size", 1, 2);
  const end = alignUp(hasSharedFrame ? sharedFrameSize : 0, ownFrame.align) + ownFrame.size;
  const dynamicAlign = variables.filter(isDynamic).reduce((max, { align }) => Math.max(max, align), 1);
  return alignUp(end || (rules.readsLdsSizeAttribute ? declaredSize : 0), dynamicAlign);
}

function addLateInputs(functions: Iterable<ModuleFunction>, lateInputs: LateInputs): void {
  for (const { body } of functions) if (body) body.lateInputs = [...(body.lateInputs ?? []), lateInputs];
}

/** AddressSanitizer moves all LDS of an instrumented module to the heap if a sanitized kernel has LDS or any call. */
function isLoweredBySanitizer(
  program: Program,
  kernels: readonly ModuleFunction[],
  ldsUsers: ReadonlySet<ModuleFunction>,
): boolean {
  const triggersLowering = (kernel: ModuleFunction): boolean =>
    kernel.attributes.has("sanitize_address") &&
    (ldsUsers.has(kernel) || Boolean(program.findFunction(kernel.name)?.outline?.calls.length));
  return (
    program.rules.sanitizerMovesLdsToHeap &&
    kernels.some(triggersLowering) &&
    program.metadata.findModuleFlag("nosanitize_address") !== undefined
  );
}

/**
 * Follows the LDS lowering of LLVM's code generator. Sets each kernel's LDS size where the IR determines it, and
 * records in `lateInputs` the implicit inputs that the lowering enables.
 */
export function lowerLds(program: Program, settings: ModuleSettings, functions: readonly ModuleFunction[]): void {
  const kernels = functions.filter((fn) => isKernel(fn) && fn.body);
  if (kernels.length === 0) return;
  const variables = findUnallocatedVariables(program);
  const getVariables: VariableLookup = (fn) => fn.body?.references.flatMap((name) => variables.get(name) ?? []) ?? [];
  const hasCalleeAccess = functions.some((fn) => !isKernel(fn) && getVariables(fn).length > 0);
  // Calls matter only if the module has LDS variables, or a callee has a stack object that inlining moves into a kernel.
  const followsCalls = variables.size > 0 || functions.some((fn) => isAlwaysInline(fn) && hasStackObject(fn));
  const graph = new LdsCallGraph(program, followsCalls ? functions : kernels, {
    isInferred: settings.infersAttributes && !program.rules.optimizesBeforeInference,
    checksCallTypes: hasCalleeAccess,
  });
  const staticUsers = graph.findWithCallers((fn) => !getVariables(fn).every(isDynamic));
  const dynamicUsers = graph.findWithCallers((fn) => getVariables(fn).some(isDynamic));
  const ldsUsers = staticUsers.union(dynamicUsers);
  const stackUsers = graph.findWithCallers((fn) => isAlwaysInline(fn) && hasStackObject(fn));
  const accesses = findKernelAccesses(graph, kernels, ldsUsers.union(stackUsers), getVariables);
  const { shared, table } = partitionVariables(accesses ?? []);
  const sharedFrameSize = packFrame([...shared]).size;

  const ldsKernels = kernels.filter((kernel) => ldsUsers.has(kernel));
  const isSanitized = isLoweredBySanitizer(program, kernels, ldsUsers);
  // Inlining or resolving a call changes which kernels access a variable, and so the partition of the whole module.
  const hasUncertainAccess =
    !accesses ||
    ldsUsers.values().some((fn) => (!isKernel(fn) && isAlwaysInline(fn)) || fn.calls.some((call) => call.isUncertain));
  const isPartitionKnown = !hasCalleeAccess || (program.rules.ldsLowering === "hybrid" && !hasUncertainAccess);
  const findKernels = (predicate: (variable: LdsVariable) => boolean): ModuleFunction[] =>
    accesses?.flatMap(({ kernel, indirectVariables }) => (indirectVariables.values().some(predicate) ? kernel : [])) ??
    ldsKernels;
  if (isSanitized) addLateInputs(graph.findWithCallees(ldsKernels), SANITIZER_INPUTS);
  if (hasCalleeAccess && program.rules.ldsLowering === "hybrid") {
    const tableKernels = findKernels((variable) => isSanitized || !isPartitionKnown || table.has(variable));
    addLateInputs(graph.findWithCallees(tableKernels), isPartitionKnown ? TABLE_INPUTS : POSSIBLE_TABLE_INPUTS);
  }

  kernels.forEach((kernel, index) =>
    runWithLocation(kernel.location, () => {
      const body = kernel.body!;
      const access = accesses?.[index];
      body.usesStaticLds = staticUsers.has(kernel);
      body.usesDynamicLds = dynamicUsers.has(kernel);
      const isSizeKnown =
        access &&
        !(isSanitized && ldsUsers.has(kernel)) &&
        (isPartitionKnown || (program.rules.ldsLowering === "hybrid" && access.indirectVariables.size === 0));
      if (isSizeKnown) body.variableLds = computeVariableLds(program, access, shared, sharedFrameSize);
      const inlinedFunctions = access?.inlinedFunctions ?? [...stackUsers].filter((fn) => fn.body && !isKernel(fn));
      const promotion = predictStackPromotion(program, settings, kernel, inlinedFunctions);
      if (promotion) addLateInputs([kernel], promotion);
      else body.lds = body.variableLds;
      if (kernel.resources)
        kernel.resources = body.lds === undefined ? undefined : { ...kernel.resources, lds: body.lds };
    }),
  );
}
