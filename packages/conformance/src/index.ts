export type { ConformanceCase } from "./conformance-case.ts";
export { type ConformanceOptions, pluginConformance, versionConformance } from "./conformance.ts";
