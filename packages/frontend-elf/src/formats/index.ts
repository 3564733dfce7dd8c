// The layouts of the container formats, for the package that writes them again.
export * from "./ar.ts";
export * from "./kpack.ts";
export * from "./zip.ts";
export { skipPadding } from "../search/next-container.ts";
