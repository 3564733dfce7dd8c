export * from "./format.ts";
export type { Field, RecordLayout } from "./record.ts";
export * from "./records.ts";
export * from "./hash-tables.ts";
export * from "./string-table.ts";
export * from "./write-file.ts";
export * from "./write-symbols.ts";
export * from "./read-file.ts";
export * from "./read-tables.ts";
