export type { RelocatedField } from "./layout/relocator.ts";
export { type LayoutOptions, layOutSharedObject, type SharedObjectLayout } from "./layout/shared-object.ts";
export type { LinkedSymbolTable } from "./layout/symbol-table.ts";
export { link } from "./merge/link.ts";
export { requireRelocatable } from "./require-relocatable.ts";
