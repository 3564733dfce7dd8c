import { formatRegisterRange } from "@hsaco/analysis";
import { explainInputs } from "@hsaco/attributor";
import { createDiagnostic, fail, freezeDeeply, memoize, validateOptions } from "@hsaco/core";
import type {
  Attributes,
  CallingConvention,
  InitialRegister,
  KernelAbi,
  KernelPlan,
  KernelUsage,
  ModuleFunction,
  PlacedArgument,
  Range,
  RulesName,
} from "@hsaco/core";
import { formatTargetId } from "@hsaco/isa-info";
import { createAbiSymbols, type FunctionAbi, type ModulePlan } from "@hsaco/pipeline";
import { runStages, SOURCE_OPTION_SCHEMA, toPipelineInput, type BuildInput, type SourceOptions } from "./input.ts";
import { pipelineFor } from "./setup.ts";

/** Inputs that LLVM's code generator enables although the function's attributes decline them. */
export interface LateInputsReport {
  /** Each is the `INPUT` of an `amdgpu-no-INPUT` attribute. */
  readonly inputs: readonly string[];
  /** The reason, as a predicate whose subject is the function's name. */
  readonly cause: string;
}

export interface FunctionReport {
  readonly name: string;
  readonly callingConvention: CallingConvention;
  readonly isDeclaration: boolean;
  /** The attributes after inference. Functions with equal attributes share this frozen object and `registers`. */
  readonly attributes: Readonly<Record<string, string>>;
  /** `null` for a declaration, and if the registers depend on code generation. */
  readonly registers: readonly InitialRegister[] | null;
  readonly lateInputs?: readonly LateInputsReport[];
  /** Why arguments or registers are `null`. Each entry is a predicate whose subject is the function's name. */
  readonly unknownCauses?: readonly string[];
  /** The symbols of `code.asm`: numbers, and registers as text. Present if the code is assembly or is missing. */
  readonly symbols?: Readonly<Record<string, number | string>>;
}

/** The parts of a kernel's interface that depend on its implicit inputs. */
interface KernelInterface {
  readonly kernargSize: number;
  readonly kernargAlign: number;
  readonly args: readonly Omit<PlacedArgument, "location">[];
  readonly userSgprCount: number;
  readonly freeUserSgprs: number;
  readonly registers: readonly InitialRegister[];
}

type Nullable<Fields> = { readonly [Key in keyof Fields]: Fields[Key] | null };

/** A value is `null` if it depends on code generation. */
export interface KernelReport extends Nullable<KernelUsage>, Nullable<KernelInterface> {
  readonly name: string;
  readonly wavefrontSize: number;
  readonly wgpMode: boolean;
  readonly workgroupSize: Range;
  readonly requiredWorkgroupSize?: readonly number[];
  readonly wavesPerEU: Range | null;
  readonly runtimeHandle?: string;
}

export interface AbiReport {
  readonly target: string;
  /** A number, unless the version has a name such as `runtime-metadata`. */
  readonly codeObjectVersion: number | string;
  readonly rules: RulesName;
  readonly functions: readonly FunctionReport[];
  readonly kernels: readonly KernelReport[];
}

const UNKNOWN_USAGE: Nullable<KernelUsage> = {
  vgprs: null,
  agprs: null,
  sgprs: null,
  scratch: null,
  dynamicStack: null,
  sgprSpills: null,
  vgprSpills: null,
  lds: null,
};

const isSameJson = (left: unknown, right: unknown): boolean => JSON.stringify(left) === JSON.stringify(right);

function getInterface({ kernarg, initial }: KernelAbi): KernelInterface {
  return {
    kernargSize: kernarg.size,
    kernargAlign: kernarg.align,
    args: kernarg.args.map(({ location: _location, ...argument }) => argument),
    userSgprCount: initial.userSgprCount,
    freeUserSgprs: initial.freeUserSgprs,
    registers: initial.registers,
  };
}

/** Returns the interface of `kernel`, with `null` for each value on which one of `alternatives` differs. */
function mergeInterfaces(kernel: KernelAbi, alternatives: readonly KernelAbi[]): Nullable<KernelInterface> {
  const kernelInterface = getInterface(kernel);
  const merged: Nullable<KernelInterface> = { ...kernelInterface };
  for (const alternative of alternatives) {
    for (const [key, value] of Object.entries(getInterface(alternative)))
      if (!isSameJson(value, kernelInterface[key as keyof KernelInterface])) Object.assign(merged, { [key]: null });
  }
  return merged;
}

function createKernelReport(kernel: KernelAbi | KernelPlan, { alternativeAbis, context }: ModulePlan): KernelReport {
  const { fn, mode, workgroupSize, wavesPerEU } = kernel;
  const hasUsage = "usage" in kernel;
  const dependsOnUnknownLds =
    context.rules.workgroupsLimitWavesPerEU && !hasUsage && fn.body?.usesStaticLds && fn.body.variableLds === undefined;
  return {
    name: fn.name,
    ...mode,
    workgroupSize: { ...workgroupSize },
    requiredWorkgroupSize: fn.requiredWorkgroupSize?.slice(),
    wavesPerEU: dependsOnUnknownLds ? null : wavesPerEU,
    ...(hasUsage ? kernel.usage : { ...UNKNOWN_USAGE, lds: fn.body?.lds ?? null }),
    ...mergeInterfaces(kernel, (alternativeAbis.get(fn) ?? []) as readonly KernelAbi[]),
    runtimeHandle: fn.runtimeHandle,
  };
}

function reportSymbols(abi: FunctionAbi | undefined, { assembled, context }: ModulePlan): FunctionReport["symbols"] {
  if (!abi) return undefined;
  const { fn } = abi;
  if (!fn.assembly && (fn.body ?? fn.code)) return undefined;
  const { registers, numbers } = createAbiSymbols(assembled.get(fn) ?? abi, context);
  return Object.fromEntries([
    ...Array.from(registers, ([name, register]) => [name, formatRegisterRange(register)] as const),
    ...numbers,
  ]);
}

/** Reports the effects of code generation on the registers of a defined function. */
function reportCodeGeneration(
  abi: FunctionAbi,
  { alternativeAbis }: ModulePlan,
): Pick<FunctionReport, "registers" | "lateInputs" | "unknownCauses"> {
  const { fn } = abi;
  const { registers } = abi.initial;
  const alternatives = alternativeAbis.get(fn) ?? [];
  const summarizeAbi = (candidate: FunctionAbi): unknown =>
    candidate.kernarg ? getInterface(candidate as KernelAbi) : candidate.initial.registers;
  const causes = alternatives.flatMap((alternative, index) =>
    isSameJson(summarizeAbi(alternative), summarizeAbi(abi)) ? [] : fn.alternatives![index]!.cause,
  );
  const lateInputs = fn.lateInputs?.flatMap(({ inputs, cause, isCertain }) => (isCertain ? { inputs, cause } : []));
  return {
    registers: alternatives.every((alternative) => isSameJson(alternative.initial.registers, registers))
      ? registers
      : null,
    lateInputs: lateInputs?.length ? lateInputs : undefined,
    unknownCauses: causes.length > 0 ? causes : undefined,
  };
}

function createAbiReport(plan: ModulePlan): AbiReport {
  const { module, functions, kernels } = plan;
  const abiByFunction = new Map<ModuleFunction, FunctionAbi>();
  for (const abi of [...functions, ...kernels]) abiByFunction.set(abi.fn, abi);
  const convertAttributes = memoize((attributes: Attributes) => Object.freeze(Object.fromEntries(attributes)));
  return {
    target: formatTargetId(module.target),
    codeObjectVersion: Number(module.codeObjectVersion) || module.codeObjectVersion,
    rules: module.rules,
    functions: module.functions.map((fn) => {
      const abi = abiByFunction.get(fn);
      const report: FunctionReport = {
        name: fn.name,
        callingConvention: fn.callingConvention,
        isDeclaration: fn.isDeclaration,
        attributes: convertAttributes(fn.inferredAttributes ?? fn.attributes),
        registers: abi ? freezeDeeply(abi.initial.registers) : null,
        symbols: reportSymbols(abi, plan),
      };
      return abi && (fn.lateInputs ?? fn.alternatives) ? { ...report, ...reportCodeGeneration(abi, plan) } : report;
    }),
    kernels: kernels.map((kernel) => createKernelReport(kernel, plan)),
  };
}

async function planModule<Result>(
  input: BuildInput,
  options: SourceOptions,
  createResult: (plan: ModulePlan) => Result,
): Promise<Result> {
  validateOptions(options, SOURCE_OPTION_SCHEMA);
  const pipeline = pipelineFor(options);
  return await runStages(pipeline, options, async (environment) =>
    createResult(await pipeline.plan(toPipelineInput(input, environment.host), environment)),
  );
}

/** Returns the argument layout, initial registers and attributes of a manifest or of IR. No code is needed. */
export async function abi(input: BuildInput, options: SourceOptions = {}): Promise<AbiReport> {
  return await planModule(input, options, createAbiReport);
}

/** The reason for which a function needs one implicit input. */
export interface InputExplanation {
  /** The `INPUT` of `amdgpu-no-INPUT`. */
  readonly input: string;
  /** The call chain from the queried function to the function that needs the input. */
  readonly chain: readonly string[];
  /** The reason, as a predicate whose subject is the last function of `chain`. */
  readonly cause: string;
  readonly file?: string;
  readonly line?: number;
}

/** Returns, for each implicit input of the kernel or function `name`, a shortest call chain to the code that needs it. */
export async function explainAbi(
  input: BuildInput,
  name: string,
  options: SourceOptions = {},
): Promise<InputExplanation[]> {
  if (typeof name !== "string") fail("name must be a string: the name of a kernel or function");
  return await planModule(input, options, ({ module, context }) =>
    explainInputs(module, name, context).map(({ location, ...reason }) => {
      const { file, line } = createDiagnostic("note", reason.cause, location);
      return { ...reason, file, line };
    }),
  );
}
