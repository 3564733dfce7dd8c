import {
  fail,
  LLVM_22_RULES,
  needsInput,
  SHADER_CONVENTIONS,
  formatUnknownName,
  validateOptions,
  type OptionSchema,
  type ExecutionMode,
  type InitialRegisters,
  type OperatingSystem,
  type Processor,
  type RegisterAllocator,
  type Rules,
  listAddedUserSgprs,
} from "@hsaco/core";
import { executionMode, parseTarget } from "@hsaco/isa-info";
import { countUserSgprs, SYSTEM_SGPRS, createUserSgprTable, type UserSgprTable } from "./inputs.ts";
import { layOutCallee, layOutKernel, layOutSystemRegisters, layOutUserSgprs } from "./layout.ts";
import { NO_PRELOADS, layOutShaderArguments, preloadKernelArguments, type PreloadableLayout } from "./preload.ts";
import {
  selectCalleeInputs,
  selectKernelInputs,
  selectShaderInputs,
  type AllocationContext,
  type FunctionProperties,
} from "./select.ts";
import { type FunctionInputs, toFunctionProperties } from "./used-inputs.ts";

export type RegisterRules = Pick<Rules, "queuePointerSgprs" | "flatScratchInit" | "clusterIds" | "kernargPreload">;

/** The defaults are HSA, the rules of LLVM 22, and the execution mode that the function's attributes select. */
export interface AllocationOptions {
  readonly os?: OperatingSystem;
  readonly mode?: ExecutionMode;
  readonly rules?: RegisterRules;
  /** True if the code object version passes the queue pointer as a hidden argument. */
  readonly hiddenQueuePointer?: boolean;
  /** The layout of a kernel's arguments. Without it, no argument is preloaded. */
  readonly kernarg?: PreloadableLayout | undefined;
  /** User SGPRs to allocate for a kernel after the built-in ones. */
  readonly addedUserSgprs?: UserSgprTable;
}

const OPTION_SCHEMA: OptionSchema<AllocationOptions> = {
  os: "string",
  mode: "object",
  rules: "object",
  hiddenQueuePointer: "boolean",
  kernarg: "object",
  addedUserSgprs: "list",
};
const OPERATING_SYSTEMS: readonly OperatingSystem[] = ["amdhsa", "mesa3d", "amdpal", "unknown"];
const CALLING_CONVENTIONS: readonly string[] = ["kernel", "function", "gfx", "cs-chain", ...SHADER_CONVENTIONS];

const INIT_BUG_SGPR_COUNT = 16;
const MERGED_SHADER_OFFSET_SGPR = 5;

/** Returns the least user SGPR count on processors whose wave32 kernels must initialize 16 SGPRs, and 0 on others. */
export function computeMinUserSgprs(processor: Processor, mode: ExecutionMode, inputs: readonly string[]): number {
  if (!processor.features.has("userSgprInit16Bug") || mode.wavefrontSize !== 32) return 0;
  return INIT_BUG_SGPR_COUNT - SYSTEM_SGPRS.filter((name) => inputs.includes(name)).length;
}

/** Removes the queue pointer from `requestedInputs` if the rules pass it only as a hidden argument. */
function removeHiddenQueuePointer<Name extends string>(
  requestedInputs: Name[],
  { rules, hiddenQueuePointer }: AllocationOptions,
): Name[] {
  const isOnlyHidden = hiddenQueuePointer && rules?.queuePointerSgprs === "unless-hidden";
  return isOnlyHidden ? requestedInputs.filter((name) => name !== "queue_ptr") : requestedInputs;
}

function allocateKernel(
  fn: FunctionProperties,
  context: AllocationContext,
  options: AllocationOptions,
): InitialRegisters {
  const { processor } = context;
  const {
    kernarg,
    addedUserSgprs = [],
    rules = LLVM_22_RULES,
    mode = executionMode(processor, fn.attributes),
  } = options;
  const hasHiddenArguments = kernarg ? kernarg.hiddenSize > 0 : needsInput(fn.attributes, "implicitarg-ptr");
  const requestedInputs: string[] = selectKernelInputs(
    fn,
    context,
    hasHiddenArguments || fn.usesKernargPointer || Boolean(fn.args?.length || kernarg?.args.length),
  );
  for (const { name } of addedUserSgprs) requestedInputs.push(name);
  const table = createUserSgprTable(addedUserSgprs);
  const inputs = removeHiddenQueuePointer(requestedInputs, options);
  const enabledSgprCount = countUserSgprs(inputs, table);
  const canPreload = kernarg && processor.features.has("kernargPreload") && rules.kernargPreload;
  const preloads = canPreload
    ? preloadKernelArguments(kernarg, enabledSgprCount, processor.maxUserSgprs - enabledSgprCount)
    : NO_PRELOADS;
  const userSgprCount = Math.max(enabledSgprCount + preloads.length, computeMinUserSgprs(processor, mode, inputs));
  const initial = layOutKernel(processor, inputs, preloads, userSgprCount, table);
  return inputs === requestedInputs
    ? initial
    : { ...initial, requestedUserSgprs: countUserSgprs(requestedInputs, table) };
}

function allocateShader(fn: FunctionProperties, context: AllocationContext): InitialRegisters {
  const { processor } = context;
  const inputs = selectShaderInputs(fn, context);
  const enabledSgprCount = countUserSgprs(inputs);
  const args = layOutShaderArguments(fn.args ?? [], enabledSgprCount);
  const userSgprCount = enabledSgprCount + args.length;
  const isMerged = processor.features.has("mergedShaders") && ["hs", "gs"].includes(fn.callingConvention);
  const systemRegisters = layOutSystemRegisters(
    processor,
    inputs,
    isMerged ? MERGED_SHADER_OFFSET_SGPR : userSgprCount,
  );
  return {
    registers: layOutUserSgprs(inputs).concat(args.registers, systemRegisters),
    userSgprCount,
    requestedUserSgprs: enabledSgprCount,
    freeUserSgprs: Math.max(0, processor.maxUserSgprs - userSgprCount),
    preloadLength: 0,
  };
}

function allocateCallee(
  fn: FunctionProperties,
  context: AllocationContext,
  options: AllocationOptions,
): InitialRegisters {
  const requestedInputs = selectCalleeInputs(fn, context);
  const inputs = removeHiddenQueuePointer(requestedInputs, options);
  const userSgprCount = countUserSgprs(inputs);
  return {
    registers: layOutCallee(context.processor, inputs, fn.callingConvention),
    userSgprCount,
    requestedUserSgprs: countUserSgprs(requestedInputs),
    freeUserSgprs: context.processor.maxUserSgprs - userSgprCount,
    preloadLength: 0,
  };
}

function validateArguments(
  processor: Processor,
  { callingConvention, attributes }: FunctionProperties,
  { os = "amdhsa", mode }: AllocationOptions,
): void {
  if (!CALLING_CONVENTIONS.includes(callingConvention))
    fail(formatUnknownName("calling convention", String(callingConvention), CALLING_CONVENTIONS));
  if (!(attributes instanceof Map))
    fail('attributes must be a Map from attribute names to values, unless "uses" lists the inputs');
  if (!OPERATING_SYSTEMS.includes(os)) fail(formatUnknownName("operating system", os, OPERATING_SYSTEMS));
  const { wavefrontSize, wgpMode } = mode ?? executionMode(processor, attributes);
  if (!processor.wavefrontSizes.includes(wavefrontSize))
    fail(`${processor.name} has no wavefront size ${wavefrontSize}`);
  if (wgpMode && !processor.features.has("wgpMode")) fail(`${processor.name} has no WGP mode`);
}

/** Assigns the registers that are initialized on entry to a kernel, callable function or graphics shader. */
export function initialRegisters(
  processorOrName: Processor | string,
  description: FunctionProperties | FunctionInputs,
  options: AllocationOptions = {},
): InitialRegisters {
  validateOptions(options, OPTION_SCHEMA);
  const processor = typeof processorOrName === "string" ? parseTarget(processorOrName).processor : processorOrName;
  const fn = toFunctionProperties(description, options.rules ?? LLVM_22_RULES);
  validateArguments(processor, fn, options);
  const context = { processor, os: options.os ?? "amdhsa", rules: options.rules ?? LLVM_22_RULES };
  switch (fn.callingConvention) {
    case "kernel":
      return allocateKernel(fn, context, options);
    case "function":
    case "gfx":
    case "cs-chain":
      return allocateCallee(fn, context, options);
    default:
      return allocateShader(fn, context);
  }
}

export const registerAllocator: RegisterAllocator = {
  allocate({ fn, mode, kernarg }, context) {
    const { os, target, version, rules } = context;
    const addedUserSgprs = listAddedUserSgprs(version.descriptor).filter(
      ({ input, when }) => kernarg && (!input || needsInput(fn.attributes, input)) && (when?.(fn, context) ?? true),
    );
    const hiddenQueuePointer = version.capabilities.has("hiddenQueuePointer");
    return initialRegisters(target.processor, fn, { os, mode, rules, hiddenQueuePointer, kernarg, addedUserSgprs });
  },
};
