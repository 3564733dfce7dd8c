import type { BundleCodec, ByteRange } from "@hsaco/core";
import type { ContentEncoding } from "../formats/compressed-content.ts";
import type { Enclosure, Placement } from "./enclosure.ts";
import type { EntryContext, SearchResult } from "./search-result.ts";

export type SearchResults<Return = void> = AsyncGenerator<SearchResult, Return>;

/** The containers around the range that is being searched. */
export interface Nesting extends EntryContext {
  readonly enclosure?: Enclosure;
  /** Set inside compressed content: the bytes that this content and the content around it hold in memory. */
  readonly decompressedBytes?: number;
}

/** The recursive search of one file, as the search of each format uses it. */
export interface Search {
  readonly codec: BundleCodec;
  /** True if the file is expected to hold device code. */
  readonly mustRecognize: boolean;
  /** Yields compressed parts without decompressing them. */
  readonly keepCompressed: boolean;
  /** Searches a range of any format. An error inside it does not stop the search of its container. */
  searchRange(range: ByteRange, nesting: Nesting): SearchResults;
  /** Searches the content of a zip member or kpack entry, which is `range` itself if `encoding` is undefined. */
  searchContent(range: ByteRange, encoding: ContentEncoding | undefined, nesting: Nesting): SearchResults;
  /** Charges content to the file's decompression limit. Returns false, after yielding one error, if it is exceeded. */
  chargeDecompression(range: ByteRange, contentSize: number, nesting: Nesting): SearchResults<boolean>;
}

/** Returns the nesting of the child that `placement` describes. `names` are appended to the path. */
export function enterContainer(nesting: Nesting, placement: Placement, ...names: string[]): Nesting {
  return { ...nesting, path: [...nesting.path, ...names], enclosure: { ...placement, parent: nesting.enclosure } };
}

export const formatOffset = ({ start }: ByteRange): string => `0x${start.toString(16)}`;
