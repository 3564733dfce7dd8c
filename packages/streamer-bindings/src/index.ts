export { cHeader } from "./c-header.ts";
export { typescriptTypes } from "./typescript-types.ts";
