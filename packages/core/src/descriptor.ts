import type { BitField } from "./bit-field.ts";
import { SymbolType } from "./elf-constants.ts";
import type { AbiContext, FunctionSignature, InitialRegisters, KernelAbi, KernelUsage } from "./kernel-plan.ts";
import type { Location } from "./location.ts";
import type { Resources, ModuleFunction } from "./module.ts";
import type { ExecutionMode, Target } from "./target.ts";
import type { VersionPlugin } from "./version.ts";
import type { InputName } from "./implicit-inputs.ts";

/** One row of a descriptor field table. */
export interface DescriptorField extends BitField {
  /** The name of the word that contains the field, such as `rsrc1` or `codeProperties`. */
  readonly word: string;
  /** The field's assembly directive, without the `.amdhsa_` prefix. */
  readonly directive?: string;
  /** The version capability without which the field is never generated or printed. */
  readonly needs?: string;
  /** Computes the field's value for a generated kernel. Default: 0. */
  readonly generate?: (kernel: KernelAbi & { readonly usage: KernelUsage }, context: AbiContext) => number;
  /** The user SGPR that this one-bit field enables. */
  readonly userSgpr?: AddedUserSgpr;
}

/** A kernel's user SGPR that a version adds. It is allocated after the built-in ones, and before preloaded arguments. */
export interface AddedUserSgpr {
  /** The name of the register in reports and in a manifest's assembly, such as `trace_ptr`. */
  readonly name: string;
  /** The number of registers. */
  readonly size: number;
  /** The implicit input that it provides. A kernel that declines the input does not get the registers. */
  readonly input?: InputName;
  /** An additional condition for allocating the registers. */
  readonly when?: (fn: ModuleFunction, context: AbiContext) => boolean;
}

/**
 * The size, placement and symbol of each descriptor kind. `entryOffsetPosition` is the byte offset of the 64-bit field
 * that holds the distance to the first instruction.
 */
export const DESCRIPTOR_KINDS = {
  "kernel-descriptor": {
    size: 64,
    alignment: 64,
    entryOffsetPosition: 16,
    precedesCode: false,
    symbolSuffix: ".kd",
    symbolType: SymbolType.object,
  },
  "amd-kernel-code": {
    size: 256,
    alignment: 256,
    entryOffsetPosition: 16,
    precedesCode: true,
    symbolSuffix: "",
    symbolType: SymbolType.hsaKernel,
  },
} as const;

export const KERNEL_ENTRY_ALIGNMENT = 256;

/** The descriptor that a code object version uses. */
export interface DescriptorSpec {
  readonly kind: keyof typeof DESCRIPTOR_KINDS;
  /** The size in bytes of a `kernel-descriptor`, a multiple of 4. Default: 64. */
  readonly size?: number;
  /** The byte offsets of the words to add or to move, by name. */
  readonly words?: Readonly<Record<string, number>>;
  readonly extraFields?: Readonly<Record<string, DescriptorField>>;
  /** Fields that replace the generated ones for every kernel. */
  readonly values?: (target: Target) => DescriptorValues;
}

/** The size, placement and symbol of the descriptors of one version. */
export type DescriptorKind = Omit<(typeof DESCRIPTOR_KINDS)[DescriptorSpec["kind"]], "size"> & {
  readonly size: number;
};

export function getDescriptorKind({ kind, size }: DescriptorSpec): DescriptorKind {
  return size === undefined ? DESCRIPTOR_KINDS[kind] : { ...DESCRIPTOR_KINDS[kind], size };
}

/** Returns the user SGPRs that the extra fields of a descriptor enable, in allocation order. */
export function listAddedUserSgprs({ extraFields = {} }: Pick<DescriptorSpec, "extraFields">): AddedUserSgpr[] {
  return Object.values(extraFields).flatMap(({ userSgpr }) => userSgpr ?? []);
}

/** A field's value as JSON holds it: a number or, beyond the safe integers, a string of decimal digits. */
export type DecodedValue = number | `${bigint}`;

export function toJsonInteger(value: number | bigint): DecodedValue {
  return typeof value === "number" || Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
}

/** Field values by name, to encode. */
export type DescriptorValues = Readonly<Partial<Record<string, DecodedValue | bigint | boolean>>>;

/** Field values by name, as decoded. */
export type DecodedFields = Readonly<Record<string, DecodedValue>>;

export interface DescriptorDirective {
  /** The full name, such as `.amdhsa_next_free_vgpr` or `wavefront_sgpr_count`. */
  readonly name: string;
  readonly value: number | bigint;
  readonly location?: Location;
}

/** The decoded settings of a descriptor of either kind. */
export interface DescriptorSummary extends ExecutionMode {
  /** The allocated VGPR count, including AGPRs on processors with a unified register file. */
  readonly vgprs: number;
  /**
   * The allocated SGPR count, including reserved SGPRs. If the hardware ignores the field, the fixed allocation of a
   * wave.
   */
  readonly sgprs: number;
  /** The index of the first AGPR in a unified register file. */
  readonly accumOffset?: number;
  readonly lds: number;
  readonly scratch: number;
  readonly scratchEnabled: boolean;
  readonly dynamicStack: boolean;
  readonly kernargSize: number;
  readonly userSgprCount: number;
  /** The number of SGPRs that the enabled user SGPRs and the preloaded arguments need. */
  readonly impliedUserSgprCount: number;
  /** The preloaded range of the kernarg segment, in dwords. */
  readonly preload: { readonly offset: number; readonly length: number };
  /** The distance in bytes from the descriptor to the first instruction, rounded if it is beyond 2^53. */
  readonly entryOffset: number;
}

/** A nonzero range of bits that must be zero. */
export interface ReservedBits {
  /** The name of the field at these bits, on this or another processor, or "reserved". */
  readonly name: string;
  /** The index of the first bit from the start of the descriptor, as in the specification. */
  readonly bit: number;
  readonly width: number;
  readonly value: number;
  /** True if released compilers set these bits and the hardware ignores them. */
  readonly harmless: boolean;
}

/** The descriptor operations of one version on one target. Methods throw if `bytes` has the wrong length. */
export interface DescriptorFormat<Values = DescriptorValues, Decoded = DecodedFields> {
  /** Encodes `values`. Omitted fields are 0. */
  encode(values: Values): Uint8Array<ArrayBuffer>;
  decode(bytes: Uint8Array): Decoded;
  /** Counts a kernel's registers, checks them against its limits and encodes the result. Throws if they do not fit. */
  generate(
    kernel: KernelAbi,
    resources: Resources,
    context: AbiContext,
  ): { usage: KernelUsage; descriptor: Uint8Array<ArrayBuffer> };
  /** Returns the initial registers after the kernel's `descriptor` overrides are applied to `allocated`. */
  overrideRegisters(signature: FunctionSignature, allocated: InitialRegisters): InitialRegisters;
  /** Returns directives that assemble to `bytes`, except for the relocated entry offset, or `undefined` if none do. */
  toDirectives(bytes: Uint8Array): DescriptorDirective[] | undefined;
  /** Assembles a block of directives with the assembler's defaults. Throws on what LLVM's assembler rejects. */
  fromDirectives(directives: readonly DescriptorDirective[], mode: ExecutionMode): Uint8Array<ArrayBuffer>;
  /** Decodes only the execution mode, which is cheaper than `summarize`. */
  mode(bytes: Uint8Array): ExecutionMode;
  summarize(bytes: Uint8Array): DescriptorSummary;
  reservedBits(bytes: Uint8Array): ReservedBits[];
  /** Decodes the initial registers. Preloaded arguments appear as one register range, `kernarg_preload`. */
  initialRegisters(bytes: Uint8Array): InitialRegisters;
}

/** The replaceable service that provides descriptor formats. */
export interface DescriptorCodec {
  formatFor(version: VersionPlugin, target: Target): DescriptorFormat;
}
