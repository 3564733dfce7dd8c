export { manifestFrontend } from "./frontend.ts";
export { readManifest } from "./read-manifest.ts";
export { manifestSchema, type Manifest, type ManifestArgument, type ManifestKernel } from "./schema.ts";
