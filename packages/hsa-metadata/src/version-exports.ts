// What each version package exports besides its plugin: the error class, and the types in the plugin's signatures.
export {
  HsacoError,
  type AbiContext,
  type Diagnostic,
  type ElfHeader,
  type HiddenArgument,
  type IdentityRecord,
  type IsaTable,
  type KernelMetadata,
  type KernelPlan,
  type MetadataFormat,
  type MetadataMap,
  type MetadataValue,
  type MetadataViolation,
  type Note,
  type PlacedArgument,
  type Target,
  type VersionPlugin,
} from "@hsaco/core";
export { extendVersion } from "./define-version.ts";
export type { TypedVersion, VersionChanges } from "./version-definition.ts";
