// Derives the types of encoded and decoded descriptors from the field tables.
import type { DecodedValue, DescriptorSpec } from "@hsaco/core";
import type { KernelCodeRows } from "./amd-kernel-code.ts";
import type { KernelDescriptorRows } from "./kernel-descriptor.ts";

/** Matches a row that only some processors have. */
type ConditionalRow = { readonly on: unknown } | { readonly except: unknown };

/** The fields that may be 64 bits wide. */
type WideFieldName = "entryOffset" | "prefetchOffset" | "prefetchSize" | "runtimeLoaderKernelSymbol";

type FieldValue<Name> = Name extends WideFieldName ? DecodedValue : number;

type ConditionalName<Rows> = {
  [Name in keyof Rows]: Rows[Name] extends ConditionalRow | readonly ConditionalRow[] ? Name : never;
}[keyof Rows];

/** A decoded 64-byte descriptor. A field that only some processors have is optional. */
export type KernelDescriptorFields = {
  readonly [Name in Exclude<keyof KernelDescriptorRows, ConditionalName<KernelDescriptorRows>>]: FieldValue<Name>;
} & { readonly [Name in ConditionalName<KernelDescriptorRows>]?: FieldValue<Name> };

/** A decoded `amd_kernel_code_t`. */
export type KernelCodeFields = Omit<KernelDescriptorFields, keyof KernelCodeRows> & {
  readonly [
    Name in Exclude<keyof KernelCodeRows, "floatMode" | "exceptions" | "memoryExceptions">
  ]: Name extends "kernargSize" ? DecodedValue : FieldValue<Name>;
};

/** The result of `decode` for a descriptor of `Kind` with the extra fields `ExtraName`. */
export type DecodedDescriptor<
  Kind extends DescriptorSpec["kind"] = "kernel-descriptor",
  ExtraName extends string = never,
> = (Kind extends "amd-kernel-code" ? KernelCodeFields : KernelDescriptorFields) & {
  readonly [Name in ExtraName]: DecodedValue;
};

/** The argument of `encode`. Omitted fields are 0. */
export type DescriptorFields<
  Kind extends DescriptorSpec["kind"] = "kernel-descriptor",
  ExtraName extends string = never,
> = { readonly [Name in keyof DecodedDescriptor<Kind, ExtraName>]?: DecodedValue | bigint | boolean };
