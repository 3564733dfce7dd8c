import type { ObjectSymbol } from "@hsaco/core";
import type { Statement } from "../listing.ts";
import type { DescriptorBlock } from "./descriptors.ts";

/** Something that is listed at `offset` of a section, in place of `size` bytes of its content. */
export type Fragment = { readonly offset: number; readonly size: number } & (
  | {
      readonly kind: "symbol";
      readonly symbol: ObjectSymbol;
      /** True for a kernel descriptor that is listed as data. */
      readonly isRawDescriptor: boolean;
      /** The label from which the symbol's size is computed. Absent if the size is a constant. */
      readonly endLabel: string | undefined;
    }
  | { readonly kind: "descriptor"; readonly symbol: ObjectSymbol; readonly block: DescriptorBlock }
  | { readonly kind: "label" | "endLabel"; readonly name: string }
  /** An offset in code that must stay aligned. `isInsideSymbol` is true if the padding belongs to a function. */
  | { readonly kind: "alignment"; readonly isInsideSymbol: boolean }
  /** Bytes that the selected kernels do not need. */
  | { readonly kind: "omitted" }
  | { readonly kind: "statements" | "instruction" | "frameEnd"; readonly statements: readonly Statement[] }
);

/** The order of fragments at one offset: what ends there precedes what begins there. */
const KIND_RANKS: Readonly<Record<Fragment["kind"], number>> = {
  endLabel: 0,
  frameEnd: 0,
  alignment: 1,
  symbol: 2,
  label: 3,
  statements: 4,
  instruction: 4,
  descriptor: 4,
  omitted: 5,
};

/** Compares fragments of one section by their order in the listing. */
export function compareFragments(first: Fragment, second: Fragment): number {
  return first.offset - second.offset || KIND_RANKS[first.kind] - KIND_RANKS[second.kind] || first.size - second.size;
}
