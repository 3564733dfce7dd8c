// The types from which a version plugin is defined.
import type {
  Capability,
  DescriptorField,
  KernelPlan,
  PlacedArgument,
  Rules,
  VersionPlugin,
  AddedUserSgpr,
  DescriptorSpec,
  MetadataFormat,
} from "@hsaco/core";
import type { Encoding } from "./encodings.ts";
import type { Keys, KeyTables, DocumentOf } from "./schema.ts";

export interface VersionDefinition<Tables extends KeyTables = KeyTables> extends Omit<
  VersionPlugin,
  "kind" | "metadata"
> {
  readonly encoding: Encoding;
  readonly keys: Tables;
  /** Selects the kernels that get a metadata entry. Default: all. */
  readonly listsKernel?: (kernel: KernelPlan) => boolean;
}

/** A version plugin together with its definition, which `extendVersion` needs. */
export interface Version<Tables extends KeyTables = KeyTables> extends VersionDefinition<Tables> {
  readonly kind: "version";
  readonly metadata: MetadataFormat;
}

/** A version whose `metadata` returns documents of the type that `Tables` describe. */
export interface TypedVersion<Tables extends KeyTables> extends Omit<Version<Tables>, "metadata"> {
  readonly metadata: MetadataFormat<DocumentOf<{ keys: Tables }>>;
}

/** A user SGPR to add, with the position of its enable bit in the descriptor. */
export interface UserSgprRow extends Omit<AddedUserSgpr, "name"> {
  /** Default: `codeProperties`. */
  readonly word?: string;
  readonly bit: number;
}

/** The difference from a base version. The members declared here are added to the base's; any other replaces it. */
export interface VersionChanges<Root, Kernel, Argument> extends Partial<
  Omit<VersionDefinition, "capabilities" | "rules" | "keys" | "descriptor">
> {
  readonly name: string;
  readonly abiVersion: number;
  readonly capabilities?: readonly Capability[];
  readonly rules?: Partial<Rules>;
  /** With a `kind`, it replaces the base's descriptor. Otherwise its members are added to the base's. */
  readonly descriptor?: Partial<DescriptorSpec>;
  /** By register name. Each adds the descriptor field and the directive of its enable bit. */
  readonly userSgprs?: Readonly<Record<string, UserSgprRow>>;
  readonly descriptorFields?: Readonly<Record<string, DescriptorField>>;
  readonly rootKeys?: Root & Keys<readonly KernelPlan[]>;
  readonly kernelKeys?: Kernel & Keys<KernelPlan>;
  readonly argumentKeys?: Argument & Keys<PlacedArgument>;
}
