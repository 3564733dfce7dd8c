export * from "./checks/index.ts";
export * from "./diff/index.ts";
export * from "./kernel-analysis/index.ts";
export * from "./kernarg/index.ts";
export * from "./resources/index.ts";
