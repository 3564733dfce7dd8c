import type { Location } from "./location.ts";

export const EXPLICIT_VALUE_KINDS = [
  "by_value",
  "global_buffer",
  "dynamic_shared_pointer",
  "sampler",
  "image",
  "pipe",
  "queue",
] as const;
export type ValueKind = (typeof EXPLICIT_VALUE_KINDS)[number] | `hidden_${string}`;

export const isHiddenKind = (kind: ValueKind): boolean => kind.startsWith("hidden_");

/** LLVM's address-space number and the pointer size in bytes. */
export const ADDRESS_SPACES = {
  generic: { number: 0, pointerSize: 8 },
  global: { number: 1, pointerSize: 8 },
  region: { number: 2, pointerSize: 4 },
  local: { number: 3, pointerSize: 4 },
  constant: { number: 4, pointerSize: 8 },
  private: { number: 5, pointerSize: 4 },
} as const;
export type AddressSpace = keyof typeof ADDRESS_SPACES;

export const ACCESS_QUALIFIERS = ["read_only", "write_only", "read_write"] as const;
export type Access = (typeof ACCESS_QUALIFIERS)[number];

export const VALUE_TYPES = [
  "struct",
  "i8",
  "u8",
  "i16",
  "u16",
  "f16",
  "i32",
  "u32",
  "f32",
  "i64",
  "u64",
  "f64",
] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

export interface Argument {
  readonly name?: string;
  /** True if `name` is only that of an IR value: no `kernel_arg_name` metadata declares it. */
  readonly hasValueName?: boolean;
  readonly size: number;
  readonly align: number;
  readonly valueKind: ValueKind;
  /** The address space of a pointer argument. */
  readonly addressSpace?: AddressSpace;
  /** The declared alignment of the pointee. */
  readonly pointeeAlign?: number;
  /** The ABI alignment of the pointee type, if the pointer is typed. */
  readonly pointeeTypeAlign?: number;
  /** The source-language type name, if metadata should record it. */
  readonly typeName?: string;
  /** The element type, looking through pointers and vectors. */
  readonly valueType?: ValueType;
  /** The element count of a vector that is passed by value. */
  readonly vectorLength?: number;
  /** True for a struct or array passed by value or `byref`. */
  readonly isAggregate?: boolean;
  /** The access qualifier. "none" means that the source declares the argument without one. */
  readonly access?: Access | "none";
  readonly actualAccess?: Access;
  readonly isConst?: boolean;
  readonly isRestrict?: boolean;
  readonly isVolatile?: boolean;
  readonly isPipe?: boolean;
  /** `inreg`: a kernel argument is preloaded, and that of another function is passed in SGPRs. */
  readonly inRegister?: boolean;
  /** `amdgpu-hidden-argument`: it aliases a hidden argument that is preloaded, and takes no kernarg space. */
  readonly isHidden?: boolean;
  readonly location?: Location;
}

export interface PlacedArgument extends Argument {
  readonly offset: number;
}

export interface KernargLayout {
  /** Explicit arguments, then hidden ones. */
  readonly args: readonly PlacedArgument[];
  /** The `isHidden` arguments, which overlay the hidden ones. */
  readonly preloadedHidden?: readonly PlacedArgument[];
  /** The end offset of the explicit arguments. */
  readonly explicitSize: number;
  /** The offset that the implicit-argument pointer refers to. */
  readonly hiddenOffset: number;
  readonly hiddenSize: number;
  readonly size: number;
  readonly align: number;
}
