import type { KernargLayout } from "./argument.ts";
import type { Module, ModuleFunction } from "./module.ts";
import type { Rules } from "./rules.ts";
import type { ExecutionMode, OperatingSystem, Range, Target } from "./target.ts";
import type { VersionPlugin } from "./version.ts";

/** The module-wide settings that every ABI decision depends on. */
export interface AbiContext {
  readonly os: OperatingSystem;
  readonly target: Target;
  readonly version: VersionPlugin;
  readonly rules: Rules;
  readonly printfFormats?: Module["printfFormats"];
  readonly language?: Module["language"];
}

/** A range of registers that holds one value when a wave starts or a function is entered. */
export interface InitialRegister {
  /** The value's name, such as `kernarg_segment_ptr` or `workgroup_id_y`, or the name of a preloaded argument. */
  readonly name: string;
  readonly kind: "user" | "preload" | "padding" | "system" | "workitem";
  readonly file: "s" | "v" | "ttmp";
  readonly first: number;
  readonly count: number;
  /** The value's bit range, if several values share the register. */
  readonly bits?: { readonly bit: number; readonly width: number };
  /** True for a user SGPR that a version plugin adds, whose content the checks know nothing about. */
  readonly isOpaque?: true;
}

/** The width in bits of a work-item ID, and of each field if the three IDs are packed into one register. */
export const WORKITEM_ID_BITS = 10;

/** The registers that are initialized on entry to a function. */
export interface InitialRegisters {
  readonly registers: readonly InitialRegister[];
  /** The user SGPR count of the descriptor, which includes preloaded arguments and padding. */
  readonly userSgprCount: number;
  /**
   * The user SGPRs of the enabled inputs, without preloads or padding. A queue pointer counts even if it is passed only
   * as a hidden argument.
   */
  readonly requestedUserSgprs: number;
  /** The number of user SGPRs that remain available for preloading. */
  readonly freeUserSgprs: number;
  /** The number of dwords of the kernarg segment that are preloaded. */
  readonly preloadLength: number;
  /** The index of the first preloaded dword in the kernarg segment. Default: 0. */
  readonly preloadOffset?: number;
}

/** The service that assigns initial registers. */
export interface RegisterAllocator {
  allocate(signature: FunctionSignature, context: AbiContext): InitialRegisters;
}

/** A function with its execution mode and argument layout, which are the inputs of register allocation. */
export interface FunctionSignature {
  readonly fn: ModuleFunction;
  readonly mode: ExecutionMode;
  /** The layout of the kernarg segment. Only a kernel has one. */
  readonly kernarg?: KernargLayout;
}

/** The parts of a kernel's ABI that do not depend on its code. */
export interface KernelAbi extends FunctionSignature {
  readonly kernarg: KernargLayout;
  readonly workgroupSize: Range;
  /**
   * The occupancy range that the kernel is compiled for. Register counts are padded so that occupancy does not exceed
   * its maximum.
   */
  readonly wavesPerEU: Range;
  readonly initial: InitialRegisters;
}

/** A kernel's resource usage, as its metadata reports it. */
export interface KernelUsage {
  /** The VGPR count, which includes AGPRs on processors with a unified register file. */
  readonly vgprs: number;
  readonly agprs: number;
  /** The SGPR count, which includes VCC and the other reserved SGPRs. */
  readonly sgprs: number;
  readonly lds: number;
  readonly scratch: number;
  readonly dynamicStack: boolean;
  readonly sgprSpills: number;
  readonly vgprSpills: number;
}

export interface KernelPlan extends KernelAbi {
  readonly usage: KernelUsage;
  /** The encoded descriptor, with the entry offset that a relocatable object has. */
  readonly descriptor: Uint8Array;
}
