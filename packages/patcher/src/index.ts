export { type Content, readContent, streamContent } from "./content.ts";
export * from "./patch-container.ts";
export * from "./strip-debug.ts";
