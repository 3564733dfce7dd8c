// Only the types and the light modules. The analysis itself is loaded by the functions of `load-analyzer.ts`.
export * from "./load-analyzer.ts";
export * from "./model.ts";
export * from "./sort-analyses.ts";
export * from "./format.ts";
