export * from "./characters.ts";
export * from "./literals.ts";
