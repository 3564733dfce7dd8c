import { type FunctionBody, LifecycleKernelName, type Location, type ModuleFunction } from "@hsaco/core";
import type { Program } from "./program.ts";
import type { ModuleSettings } from "./settings.ts";

/** For each list of global constructors or destructors, the kernel that calls its entries and that kernel's marker. */
const LIFECYCLE_KERNELS = [
  { listName: "llvm.global_ctors", name: LifecycleKernelName.init, attribute: "device-init" },
  { listName: "llvm.global_dtors", name: LifecycleKernelName.fini, attribute: "device-fini" },
] as const;

/** Creates the summary of a body that has no construct other than its calls. */
function createPlainBody(): FunctionBody {
  const body: FunctionBody = {
    onlyReturns: false,
    constructs: new Map<never, Location>(),
    intrinsics: new Map(),
    hiddenReads: [],
    references: [],
    agprs: 0,
    findDeadCalls: () => new Set(),
    isTailCall: () => false,
    hasMismatchedCaller: () => false,
    listLeadingCallers: () => [],
    hasDynamicAlloca: () => false,
    removeOptimizableCode: () => body,
    removeUncertainReads: () => body,
  };
  return body;
}

/** Creates the single-work-item kernels that LLVM's code generator adds to run global constructors and destructors. */
export function createLifecycleKernels({ module }: Program, settings: ModuleSettings): ModuleFunction[] {
  return LIFECYCLE_KERNELS.flatMap(({ listName, name, attribute }): ModuleFunction | [] => {
    const listVariable = module.globals.get(listName);
    const hasEntries =
      listVariable?.kind === "variable" &&
      listVariable.initializer?.kind === "aggregate" &&
      listVariable.initializer.operands.length > 0;
    if (!hasEntries || module.globals.has(name)) return [];
    const { location } = listVariable;
    return {
      name,
      linkage: "weak",
      visibility: "default",
      isDeclaration: false,
      location,
      callingConvention: "kernel",
      args: [],
      lacksArgumentTypes: true,
      attributes: settings.addModeFeatures(
        new Map([
          ["amdgpu-flat-work-group-size", "1,1"],
          [attribute, ""],
        ]),
      ),
      calls: [{ location }],
      body: createPlainBody(),
    };
  });
}
