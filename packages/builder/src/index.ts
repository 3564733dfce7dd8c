export { type CodeObject, type Diagnostic, HsacoError, type ProcessorPlugin, type VersionPlugin } from "@hsaco/core";
export type { Manifest, ManifestArgument, ManifestKernel } from "@hsaco/frontend-manifest";
export { buildCodeObject, type BuilderOptions } from "./build-code-object.ts";
export { BUILT_IN_VERSIONS } from "./versions.ts";
