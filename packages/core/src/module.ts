import type { CodeAnnotation } from "./code-object.ts";
import type { Argument } from "./argument.ts";
import type { FunctionAssembly } from "./function-assembly.ts";
import type { FunctionBody, LateInputs } from "./function-body.ts";
import type { Attributes } from "./implicit-inputs.ts";
import type { Location } from "./location.ts";
import type { MetadataMap } from "./metadata.ts";
import type { RulesName } from "./rules.ts";
import type { OperatingSystem, Target } from "./target.ts";

/** A translation unit's functions and variables before any ABI decision is made. Passes mutate it. */
export interface Module {
  readonly kind: "module";
  readonly os: OperatingSystem;
  /** The front end has already applied the caller's options to `target`, `codeObjectVersion` and `rules`. */
  readonly target: Target;
  readonly codeObjectVersion: string;
  readonly rules: RulesName;
  readonly language?: { readonly name: string; readonly version?: readonly [number, number] };
  readonly printfFormats?: readonly string[];
  readonly functions: ModuleFunction[];
  readonly variables: Variable[];
  /** The location of the IR's module-level assembly, which cannot be built. */
  readonly assembly?: Location;
  /** Additional top-level metadata keys, which are written unchanged. */
  readonly metadata?: MetadataMap;
  readonly location?: Location;
}

export const SHADER_CONVENTIONS = ["vs", "gs", "ps", "cs", "hs", "es", "ls"] as const;
export type CallingConvention = "kernel" | "function" | "gfx" | "cs-chain" | (typeof SHADER_CONVENTIONS)[number];

/**
 * A `private` value has no symbol. `weak` represents every linkage under which another definition may replace this one.
 */
export type Linkage = "external" | "weak" | "internal" | "private";
export type Visibility = "default" | "hidden" | "protected";

/** A group of sections that the linker keeps or discards together. */
export interface Comdat {
  readonly name: string;
  /** True if the linker keeps only the first group of this name. */
  readonly isDeduplicated: boolean;
}

export interface GlobalValue {
  name: string;
  linkage: Linkage;
  visibility: Visibility;
  readonly isDeclaration: boolean;
  /** True if the source identifies the value only by a number. */
  readonly isUnnamed?: boolean;
  /** The name of the section that the source requests. */
  readonly section?: string;
  readonly comdat?: Comdat;
  readonly location?: Location;
}

export type Dimensions = readonly [number, number, number];

export interface ModuleFunction extends GlobalValue {
  readonly callingConvention: CallingConvention;
  /** The function's own target, if its "target-cpu" is not the module's processor. */
  readonly target?: Target;
  /** True if the function has a use other than as the callee of a direct call. */
  readonly isAddressTaken?: boolean;
  /** The alignment in bytes that the source requests for the code. */
  readonly align?: number;
  args: readonly Argument[];
  /** True for an IR function that has no `!kernel_arg_type` metadata. */
  readonly lacksArgumentTypes?: boolean;
  attributes: Attributes;
  readonly requiredWorkgroupSize?: Dimensions;
  readonly workgroupSizeHint?: Dimensions;
  readonly vecTypeHint?: string;
  /** The name of the variable through which device code enqueues this kernel. */
  runtimeHandle?: string;
  calls: readonly Call[];
  /** The summary of the IR body. Attributes are inferred only for a function that has a `body` and no `code`. */
  body?: FunctionBody;
  /** The attributes as inference left them. Set only if `lateInputs` then removed some from `attributes`. */
  inferredAttributes?: Attributes;
  /** The inputs that the code generator enables, or may enable, although inference declined them. */
  lateInputs?: readonly LateInputs[];
  /** Other attribute sets that the function may have when LLVM generates its code. */
  alternatives?: readonly AttributeAlternative[];
  /** The assembly source from which the assemble stage derives `code`, `resources` and further `calls`. */
  readonly assembly?: FunctionAssembly;
  code?: MachineCode;
  /** The resource usage of the function's own code. Absent if it depends on code generation. */
  resources?: Resources;
  /** The resource usage of the function and all its callees, which resource propagation sets. */
  totalResources?: Resources;
  /** Descriptor fields that replace the generated ones. */
  readonly descriptor?: Readonly<Record<string, number>>;
  /** Additional keys of this kernel's metadata, which are written unchanged. */
  readonly metadata?: MetadataMap;
}

/** A set of attributes that only running LLVM could confirm or exclude. */
export interface AttributeAlternative {
  readonly attributes: Attributes;
  /** The calls that remain in this alternative, if optimization removes some. */
  readonly calls?: readonly Call[];
  /** The reason for the uncertainty, as a predicate whose subject is the function's name. */
  readonly cause: string;
}

export interface Call {
  /** The name of the callee. Absent for an indirect call. */
  readonly callee?: string;
  /** The names of all possible targets of an indirect call, if they are known. */
  readonly possibleCallees?: readonly string[];
  /** True for an indirect call that LLVM may resolve to fewer targets. */
  readonly isUncertain?: boolean;
  readonly isTail?: boolean;
  readonly attributes?: Attributes;
  readonly location?: Location;
}

/** The registers and memory that a function's code uses. */
export interface Resources {
  /** `vgprs`, `agprs` and `sgprs` are each the highest register index in use, plus one. */
  readonly vgprs: number;
  readonly agprs: number;
  readonly sgprs: number;
  readonly usesVcc: boolean;
  readonly usesFlatScratch: boolean;
  readonly lds: number;
  readonly usesDynamicLds?: boolean;
  /** The stack size in bytes for each work-item. */
  readonly scratch: number;
  /**
   * True if `scratch` is not an upper bound. `totalResources.scratch` then includes any size that the version assumes.
   */
  readonly dynamicStack: boolean;
  /** True if the function allocates a stack object whose size is known only at run time. */
  readonly dynamicAlloca?: boolean;
  /** The greatest alignment of any stack object, if `scratch` does not already include its padding. */
  readonly frameAlign?: number;
  readonly sgprSpills?: number;
  readonly vgprSpills?: number;
}

export const NO_RESOURCES: Resources = {
  vgprs: 0,
  agprs: 0,
  sgprs: 0,
  usesVcc: false,
  usesFlatScratch: false,
  lds: 0,
  scratch: 0,
  dynamicStack: false,
};

export interface SymbolReference {
  /** The byte offset from the start of the supplied code or data. */
  readonly offset: number;
  /** A `type` from `RELOCATIONS`. */
  readonly type: number;
  readonly symbol: string;
  readonly addend: bigint;
  readonly location?: Location;
}

export interface MachineCode {
  readonly bytes: Uint8Array;
  readonly relocations: readonly SymbolReference[];
  /** The alignment in bytes, from one word up to that of a kernel entry. Default: one word. */
  readonly alignment?: number;
  /** True if the code starts with the 256 bytes that firmware skips when it preloads arguments. */
  readonly hasPreloadPrologue?: boolean;
  /** Returns the source location of the instruction at `offset`. Present if the code was assembled. */
  readonly locate?: (offset: number) => Location | undefined;
  /** See `Section.annotations`. */
  readonly annotations?: ReadonlyMap<number, CodeAnnotation>;
}

export interface Variable extends GlobalValue {
  /** A `local` variable is allocated in LDS and occupies no space in the file. */
  readonly space: "global" | "constant" | "local";
  readonly size: number;
  readonly align: number;
  /** The initial value. Absent if all bytes are zero. */
  readonly bytes?: Uint8Array;
  relocations: readonly SymbolReference[];
  /** True for a tentative definition, which the linker allocates. */
  readonly isCommon?: boolean;
  /** The reason for which the variable cannot be written to a code object, if there is one. */
  readonly unsupportedReason?: string;
}
