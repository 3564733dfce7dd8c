// Makes the ABI decisions for a module: the passes, then each function's arguments, registers and descriptor.
import {
  type AbiContext,
  type Attributes,
  fail,
  findVersion,
  getChildLocation,
  type KernelAbi,
  type KernelPlan,
  type Module,
  type ModuleFunction,
  type Pass,
  type PassContext,
  resolveRules,
  type VersionPlugin,
} from "@hsaco/core";
import { layOutKernarg } from "@hsaco/hsa-metadata";
import { executionMode, wavesPerEURange, workgroupSizeRange } from "@hsaco/isa-info";
import { generateFunctionCode, generateKernelCode } from "./generated-code.ts";
import { type AbiServices, assignInitialRegisters, type FunctionAbi } from "./initial-registers.ts";
import { reportUnmetRequests } from "./unmet-requests.ts";
import { runPasses } from "./run-passes.ts";

export interface PlanOptions extends AbiServices, Pick<PassContext, "infer" | "diagnostics"> {
  /** The passes, in execution order. */
  readonly passes: readonly Pass[];
}

/** The result of all ABI decisions for a module. */
export interface AbiPlan {
  readonly module: Module;
  readonly context: AbiContext;
  /** The ABI of each defined function other than a kernel. */
  readonly functions: readonly FunctionAbi[];
  /** The ABI of each kernel, which is a `KernelPlan` if the kernel's resources are known. */
  readonly kernels: readonly (KernelAbi | KernelPlan)[];
  /** For each function with `alternatives`, the ABI that each of them gives, in the same order. */
  readonly alternativeAbis: ReadonlyMap<ModuleFunction, readonly (FunctionAbi | KernelAbi)[]>;
}

/** Selects the version of `module` from `versions`. Throws if that version cannot describe the module's target. */
export function createAbiContext(module: Module, versions: readonly VersionPlugin[]): AbiContext {
  const { os, target, codeObjectVersion, rules, printfFormats, language, location } = module;
  const versionLocation = getChildLocation(location, "codeObjectVersion");
  const version = findVersion(versions, codeObjectVersion, versionLocation);
  const unsupportedReason = os === "amdhsa" && version.whyUnsupported(target);
  if (unsupportedReason) fail(unsupportedReason, versionLocation);
  return { os, target, version, rules: resolveRules(version, rules), printfFormats, language };
}

/** A callable function's registers depend only on its attributes, which thousands of a library's functions share. */
function planFunction(
  fn: ModuleFunction,
  context: AbiContext,
  { allocator }: AbiServices,
  abisByAttributes: Map<Attributes, FunctionAbi>,
): FunctionAbi {
  generateFunctionCode(fn, context.target.processor);
  const isCallable = fn.callingConvention === "function";
  const sharedAbi = isCallable && abisByAttributes.get(fn.attributes);
  if (sharedAbi) return { fn, mode: sharedAbi.mode, initial: sharedAbi.initial };
  const mode = executionMode(context.target.processor, fn.attributes);
  const abi = { fn, mode, initial: allocator.allocate({ fn, mode }, context) };
  if (isCallable) abisByAttributes.set(fn.attributes, abi);
  return abi;
}

function planKernel(fn: ModuleFunction, context: AbiContext, services: AbiServices): KernelAbi | KernelPlan {
  const { processor } = context.target;
  const mode = executionMode(processor, fn.attributes);
  const kernarg = layOutKernarg(fn, context);
  const workgroupSize = workgroupSizeRange(fn, context.version.limits?.maxWorkgroupSize);
  const lds = fn.totalResources?.lds ?? fn.body?.variableLds;
  const wavesPerEU = wavesPerEURange(processor, mode, fn.attributes, workgroupSize, context.rules, lds);
  const initial = assignInitialRegisters({ fn, mode, kernarg }, context, services);
  const abi: KernelAbi = { fn, mode, kernarg, workgroupSize, wavesPerEU, initial };
  generateKernelCode(abi, processor);
  if (!fn.totalResources) return abi;
  const format = services.descriptors.formatFor(context.version, context.target);
  const { usage, descriptor } = format.generate(abi, fn.totalResources, context);
  return { fn, mode, kernarg, workgroupSize, wavesPerEU, initial, usage, descriptor };
}

function createAlternativeFunctions(fn: ModuleFunction): ModuleFunction[] {
  return (fn.alternatives ?? []).map(({ attributes, calls = fn.calls }) => ({
    ...fn,
    attributes,
    calls,
    code: undefined,
  }));
}

/** Runs the passes on `module`, then lays out each function's arguments and registers and encodes each descriptor. */
export function planModule(module: Module, context: AbiContext, options: PlanOptions): AbiPlan {
  const { passes, infer, diagnostics } = options;
  runPasses(module, passes, { ...context, infer, diagnostics });
  const functions: FunctionAbi[] = [];
  const kernels: KernelAbi[] = [];
  const abisByAttributes = new Map<Attributes, FunctionAbi>();
  const alternativeAbis = new Map<ModuleFunction, FunctionAbi[]>();
  for (const fn of module.functions) {
    if (fn.isDeclaration) continue;
    diagnostics.runAndRecord(fn.location, () => {
      const functionContext = fn.target ? { ...context, target: fn.target } : context;
      const isKernel = fn.callingConvention === "kernel";
      if (isKernel) kernels.push(planKernel(fn, functionContext, options));
      else functions.push(planFunction(fn, functionContext, options, abisByAttributes));
      if (!fn.alternatives) return;
      const abis = createAlternativeFunctions(fn).map((copy) =>
        isKernel
          ? planKernel(copy, functionContext, options)
          : planFunction(copy, functionContext, options, abisByAttributes),
      );
      alternativeAbis.set(fn, abis);
    });
  }
  for (const kernel of kernels) reportUnmetRequests(kernel, context, diagnostics);
  diagnostics.throwIfErrors();
  return { module, context, functions, kernels, alternativeAbis };
}
