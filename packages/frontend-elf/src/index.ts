export * from "./frontend.ts";
export * from "./read-code-object.ts";
export * from "./formats/compressed-content.ts";
export * from "./formats/triton.ts";
export type { KpackReference } from "./formats/kpack.ts";
export { hasCodeObjectExtension } from "./search/detect-format.ts";
export type * from "./search/enclosure.ts";
export * from "./search/find-code-objects.ts";
export * from "./search/search-result.ts";
