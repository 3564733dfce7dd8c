import { findFloorItem, findUpperBound } from "@hsaco/core";
import type { LineRow } from "@hsaco/dwarf";
import type { Statement } from "../listing.ts";

/** A `.cfi_*` statement that directly precedes the content at `offset`. */
export type FrameAnnotation = Statement & { readonly offset: number };

const NO_ITEMS: readonly never[] = [];
const getOffset = ({ offset }: { readonly offset: number }): number => offset;

/** Items in ascending order of offset, which are listed with the content of a section. Unlike fragments, they end no gap. */
export class AnnotationQueue<Item extends { readonly offset: number }> {
  readonly #items: readonly Item[];
  #nextIndex = 0;

  constructor(items: readonly Item[]) {
    this.#items = items;
  }

  /** The offset of the first item that has not been taken. */
  get nextOffset(): number {
    return this.#nextIndex < this.#items.length ? this.#items[this.#nextIndex]!.offset : Infinity;
  }

  /** Returns the offset of the last item before `end`. */
  findLastOffset(end: number): number {
    return this.nextOffset < end ? findFloorItem(this.#items, end - 1, getOffset)!.offset : -Infinity;
  }

  /** Removes and returns the items up to and including `offset`. */
  takeItems(offset: number): readonly Item[] {
    if (this.nextOffset > offset) return NO_ITEMS;
    const startIndex = this.#nextIndex;
    this.#nextIndex = findUpperBound(this.#items, offset, getOffset);
    return this.#items.slice(startIndex, this.#nextIndex);
  }
}

/** The debug information of one section, in ascending order. */
export interface SectionAnnotations {
  readonly rows: readonly LineRow[];
  readonly frameStatements: readonly FrameAnnotation[];
}
