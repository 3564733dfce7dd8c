export { LineFlag } from "./constants.ts";
export * from "./line-table.ts";
export type { DebugObject } from "./read/debug-sections.ts";
export { readLineTables } from "./read/line-tables.ts";
export * from "./source-locator.ts";
