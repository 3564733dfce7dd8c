export { computeLaunchValues, type Launch } from "./launch.ts";
export * from "./pack.ts";
export type { KernargValue } from "./values.ts";
export { ELEMENT_TYPES, type ElementName } from "./elements.ts";
