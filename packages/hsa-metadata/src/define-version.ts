// Builds version plugins from key tables, either whole or as a difference from another version.
import { type DescriptorSpec, freezeDeeply, type IdentityRecord, type Target, type VersionPlugin } from "@hsaco/core";
import { createMetadataFormat } from "./metadata-format.ts";
import type { KeyTables } from "./schema.ts";
import { createUserSgprFields, inferUserSgprs } from "./user-sgpr-fields.ts";
import { validateChanges, validateDefinition, validateIdentityRecords } from "./validate-definition.ts";
import type { TypedVersion, Version, VersionChanges, VersionDefinition } from "./version-definition.ts";

/**
 * Creates an identity record that depends on the members of `version`. If a derived version returns it from its own
 * `identity`, the record is created again for that version.
 */
export function createVersionRecord(
  version: VersionPlugin,
  createRecord: (version: VersionPlugin) => IdentityRecord,
): IdentityRecord {
  const createForVersion = (derived: VersionPlugin): IdentityRecord => createVersionRecord(derived, createRecord);
  return Object.defineProperty(createRecord(version), "createForVersion", { value: createForVersion });
}

/** Creates a frozen version plugin. */
export function defineVersion<const Tables extends KeyTables>(
  definition: VersionDefinition<Tables>,
): TypedVersion<Tables> {
  validateDefinition(definition);
  const version: Version<Tables> = {
    ...definition,
    kind: "version",
    metadata: createMetadataFormat(definition),
    identity(this: VersionPlugin | undefined, target: Target) {
      const receiver = this ?? version;
      const records = definition.identity.call(receiver, target);
      validateIdentityRecords(receiver, records);
      return records.map((record) => record.createForVersion?.(receiver) ?? record);
    },
  };
  return freezeDeeply(version) as TypedVersion<Tables>;
}

function extendDescriptor(base: DescriptorSpec, changes: VersionChanges<unknown, unknown, unknown>): DescriptorSpec {
  const { descriptor = {}, descriptorFields, userSgprs } = changes;
  const inherited: DescriptorSpec = descriptor.kind ? { kind: descriptor.kind } : base;
  return {
    ...inherited,
    ...descriptor,
    ...(descriptor.words && { words: { ...inherited.words, ...descriptor.words } }),
    extraFields: {
      ...inherited.extraFields,
      ...inferUserSgprs({ ...descriptor.extraFields, ...descriptorFields }),
      ...createUserSgprFields(userSgprs),
    },
  };
}

/** The rows of `Base` and `Added`. A row of `Added` replaces the row of the same name. */
type Extended<Base, Added> = {
  readonly [Name in keyof Base | keyof Added]: Name extends keyof Added ? Added[Name] : Base[Name & keyof Base];
};

/** The key tables of a version that adds the rows `Root`, `Kernel` and `Argument` to `Tables`. */
export type ExtendedTables<Tables extends KeyTables, Root, Kernel, Argument> = {
  readonly root: Extended<Tables["root"], Root>;
  readonly kernel: Extended<Tables["kernel"], Kernel>;
  readonly argument: Extended<Tables["argument"], Argument>;
} extends infer Result extends KeyTables
  ? Result
  : never;

/** Defines a version as its difference from `base`. */
export function extendVersion<Tables extends KeyTables, const Root = {}, const Kernel = {}, const Argument = {}>(
  base: VersionDefinition<Tables>,
  changes: VersionChanges<Root, Kernel, Argument>,
): TypedVersion<ExtendedTables<Tables, Root, Kernel, Argument>>;
export function extendVersion(base: VersionDefinition, changes: VersionChanges<{}, {}, {}>): VersionDefinition {
  validateChanges(base, changes);
  const {
    capabilities = [],
    rules,
    implicitInputs,
    userSgprs: _userSgprs,
    descriptorFields: _descriptorFields,
    rootKeys,
    kernelKeys,
    argumentKeys,
    ...replacedMembers
  } = changes;
  return defineVersion({
    ...base,
    replaces: false,
    ...replacedMembers,
    capabilities: new Set([...base.capabilities, ...capabilities]),
    rules: { ...base.rules, ...rules },
    implicitInputs: { ...base.implicitInputs, ...implicitInputs },
    descriptor: extendDescriptor(base.descriptor, changes),
    keys: {
      root: { ...base.keys.root, ...rootKeys },
      kernel: { ...base.keys.kernel, ...kernelKeys },
      argument: { ...base.keys.argument, ...argumentKeys },
    },
  });
}
