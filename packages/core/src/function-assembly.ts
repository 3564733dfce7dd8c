import type { Diagnostic } from "./diagnostics.ts";
import type { AbiContext, InitialRegister } from "./kernel-plan.ts";
import type { Source } from "./location.ts";
import type { Call, MachineCode, Resources } from "./module.ts";
import type { ExecutionMode } from "./target.ts";

/** The resources that the assembler derives from a function's instructions. */
export type RegisterRequirements = Pick<Resources, "vgprs" | "agprs" | "sgprs" | "usesVcc" | "usesFlatScratch">;

/** The resources that a manifest declares for a function in assembly, where the register counts are optional. */
export type DeclaredResources = Omit<Resources, keyof RegisterRequirements> & Partial<RegisterRequirements>;

/** The source text of a function, which is assembled after its arguments and initial registers are laid out. */
export interface FunctionAssembly {
  readonly source: Source;
  /** The resources that cannot be derived from the instructions, and any register counts above the derived ones. */
  readonly resources: DeclaredResources;
  /** True if the function's `calls` list all targets of its indirect calls. */
  readonly declaresCalls: boolean;
  /** True if the source includes the prologue for firmware that does not preload kernel arguments. */
  readonly hasPreloadPrologue: boolean;
  /** Whether to add the waits and wait states that the source lacks. Default: `InputOptions.insertWaits`. */
  readonly insertWaits?: boolean;
}

/** The predefined symbols through which a function's instructions refer to its ABI. */
export interface AbiSymbols {
  /** Constants such as argument offsets, by name. */
  readonly numbers: ReadonlyMap<string, number>;
  /** The initial registers, by name. */
  readonly registers: ReadonlyMap<string, InitialRegister>;
  /** If `name` is an ABI symbol that this function lacks, returns an error message that says how to enable it. */
  explainMissingSymbol(name: string): string | undefined;
}

export interface AssemblyRequest {
  readonly source: Source;
  readonly context: AbiContext;
  readonly mode: ExecutionMode;
  readonly symbols: AbiSymbols;
  readonly isKernel: boolean;
  /** See `FunctionAssembly.insertWaits`. */
  readonly insertWaits?: boolean;
  /** Instruction words that precede the code of `source`. */
  readonly prologueWords?: readonly number[];
}

/** The result of assembling one function. If `diagnostics` has errors, the other fields cover only the valid lines. */
export interface AssembledFunction {
  readonly code: MachineCode;
  readonly registers: RegisterRequirements;
  /** The register counts that are only lower bounds, each with a phrase that gives the reason. */
  readonly lowerBoundReasons: ReadonlyMap<"vgprs" | "sgprs", string>;
  readonly calls: readonly Call[];
  readonly diagnostics: readonly Diagnostic[];
}

/** Assembles one function of a module. Labels, variables and macros are local to that function. */
export type FunctionAssembler = (request: AssemblyRequest) => Promise<AssembledFunction>;
