import type { Attributes, ImplicitInput } from "./implicit-inputs.ts";
import type { Location } from "./location.ts";
import type { Call } from "./module.ts";

/**
 * A construct in a function body that affects the ABI. The casts and `ldsVariable` count in an instruction, in a
 * constant expression, and in the initializer of a variable that the body references.
 */
export type BodyConstruct = "castFromLocal" | "castFromPrivate" | "ldsVariable" | "stackObject";

/** A byte range that is read through the implicit-argument pointer. `size` is infinite if the range is unknown. */
export interface HiddenRead {
  readonly offset: number;
  readonly size: number;
  /** True for a non-volatile integer load at a constant offset from the pointer, which preloading can replace. */
  readonly isDirect?: boolean;
  /** True if LLVM's own pointer analysis may not find this read. */
  readonly isUncertain?: boolean;
  readonly location: Location;
}

/** Implicit inputs that a pass of LLVM's code generator enables after attribute inference has declined them. */
export interface LateInputs {
  readonly inputs: readonly ImplicitInput[];
  /** False if only running the code generator can tell whether the pass enables `inputs`. */
  readonly isCertain: boolean;
  /** The reason, as a predicate whose subject is the function's name. */
  readonly cause: string;
  readonly location?: Location;
  /** Set if the pass moves a stack object to LDS: the least LDS size in bytes that the kernel then has. */
  readonly minLdsBytes?: number;
}

/** The parts of a body that attribute inference reads. */
export interface InferenceSummary {
  /** The location of the first occurrence of each construct. */
  readonly constructs: ReadonlyMap<BodyConstruct, Location>;
  /** The location of the first call of each intrinsic, by name. */
  readonly intrinsics: ReadonlyMap<string, Location>;
  readonly hiddenReads: readonly HiddenRead[];
  /** The number of AGPRs that inline assembly and register intrinsics need. */
  readonly agprs: number;
}

/** The summary of an IR function body that the passes read. The body's calls are in `ModuleFunction.calls`. */
export interface FunctionBody extends InferenceSummary {
  /** True if the body does nothing but return, so its machine code is known. */
  readonly onlyReturns: boolean;
  /** The names of the functions and variables that the body references other than as a direct callee. */
  readonly references: readonly string[];
  /** Returns the calls that are unreachable from the entry block. */
  findDeadCalls(): ReadonlySet<Call>;
  /** Returns true if the code generator emits `call` as a jump that reuses the caller's stack frame. */
  isTailCall(call: Call): boolean;
  /** Returns true if a direct call of this function passes an argument whose type is not its parameter's. */
  hasMismatchedCaller(): boolean;
  /** Returns the callers' names in LLVM's use-list order, up to the first use that is not a well-typed direct call. */
  listLeadingCallers(): readonly string[];
  /** Returns true if the body allocates a stack object outside its entry block, or one of non-constant size. */
  hasDynamicAlloca(): boolean;
  /** Returns a copy without the constructs, intrinsics and reads that scalar optimizations may remove. */
  removeOptimizableCode(): FunctionBody;
  /** Returns a copy without the `hiddenReads` that are marked `isUncertain`. */
  removeUncertainReads(): FunctionBody;
  /** The LDS size in bytes, or absent if it depends on code generation. Only kernels allocate LDS. */
  lds?: number;
  /** The size in bytes of a kernel's LDS variables, which excludes stack objects that are moved to LDS. */
  variableLds?: number;
  /** True if a kernel or one of its callees uses an LDS variable of fixed size. */
  usesStaticLds?: boolean;
  /** True if a kernel or one of its callees uses an LDS variable whose size is set at launch. */
  usesDynamicLds?: boolean;
  lateInputs?: readonly LateInputs[];
  /** True if no execution can reach the function, so it needs no code. */
  isUnreachable?: boolean;
}

/** Returns true if a function sets up its frame pointer even without a frame, as clang requests at `-O0`. */
export const keepsFramePointer = (attributes: Attributes): boolean => attributes.get("frame-pointer") === "all";
