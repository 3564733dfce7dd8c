import { type ByteRange, LIMITS } from "@hsaco/core";
import { readKpack, readKpackEncoding } from "../formats/kpack.ts";
import { toReadError } from "./search-result.ts";
import { enterContainer, type Nesting, type Search, type SearchResults } from "./search.ts";

/** Searches a kpack archive. With `binaryName`, it searches only the entries of that library. */
export async function* searchKpack(
  search: Search,
  range: ByteRange,
  nesting: Nesting,
  binaryName?: string,
): SearchResults {
  const archive = await readKpack(range);
  let errorCount = 0;
  for (const entry of archive.entries) {
    if (
      binaryName !== undefined &&
      entry.binaryName.replace(/#\d+$/, "") !== binaryName &&
      entry.binaryName !== binaryName
    )
      continue;
    const entryNesting = enterContainer(
      nesting,
      { kind: "kpack", archive, entry },
      entry.binaryName,
      entry.architecture,
    );
    try {
      const encoding = await readKpackEncoding(archive, entry);
      yield* search.searchContent(archive.payloads[entry.ordinal]!, encoding, {
        ...entryNesting,
        entryId: entry.architecture,
      });
    } catch (error) {
      yield toReadError(entryNesting.path, error);
      if (++errorCount === LIMITS.errors) return;
    }
  }
}
