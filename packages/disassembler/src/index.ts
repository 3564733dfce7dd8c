export type { DecodedSection } from "./code/decoded-section.ts";
export { type InstructionClass, InstructionPool } from "./code/instruction-pool.ts";
export { createListing, type ListingOptions } from "./create-listing.ts";
export type * from "./listing.ts";
export { BRANCH_LABEL_PREFIX, isQuotableVerbatim } from "./symbolize/symbol-names.ts";
