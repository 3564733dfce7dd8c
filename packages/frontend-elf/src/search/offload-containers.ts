import { ByteRange, bytesSource, fail, LIMITS } from "@hsaco/core";
import {
  BUNDLE_MAGIC,
  type CompressedBundle,
  type ContainerKind,
  decompressBundle,
  detectContainerKind,
  entryRange,
  readBundle,
  readCompressedBundle,
  readOffloadBinary,
  verifyBundle,
} from "@hsaco/offload-bundle";
import { skipPadding, skipToMagic } from "./next-container.ts";
import { toReadError } from "./search-result.ts";
import { enterContainer, formatOffset, type Nesting, type Search, type SearchResults } from "./search.ts";

/** Returns the memory that `contentSize` bytes take with the content around them. Throws if it exceeds the limit. */
export function addDecompressedBytes(
  { decompressedBytes = 0 }: Nesting,
  contentSize: number,
  range: ByteRange,
): number {
  const totalBytes = decompressedBytes + contentSize;
  if (totalBytes > LIMITS.readBytes)
    fail(`nested compressed bundles are limited to ${LIMITS.readBytes} bytes in all`, range.locate());
  return totalBytes;
}

async function* searchCompressedBundle(search: Search, bundle: CompressedBundle, nesting: Nesting): SearchResults {
  const { range, contentSize } = bundle;
  if (!(yield* search.chargeDecompression(range, contentSize, nesting))) return;
  if (search.keepCompressed) return yield { ...nesting, kind: "compressed", range, contentSize };
  const name = `compressed bundle at ${formatOffset(range)}`;
  let content: Uint8Array | undefined;
  let decompressedBytes = 0;
  try {
    decompressedBytes = addDecompressedBytes(nesting, contentSize, range);
    content = await decompressBundle(bundle, search.codec);
    await verifyBundle(bundle, content, search.codec);
  } catch (error) {
    yield toReadError(nesting.path, error);
  }
  if (!content) return;
  const contentRange = new ByteRange(bytesSource(content, `${range.source.name} (${name})`), "the decompressed bundle");
  yield* search.searchRange(contentRange, {
    ...enterContainer(nesting, { kind: "compressed-bundle", bundle }, name),
    decompressedBytes,
  });
}

/**
 * Searches the container at `offset` in `parent`, whose relation to it is `placementKind`. If `isValid` is false, the
 * returned size may be too small.
 */
export async function* searchOffloadContainer(
  search: Search,
  kind: ContainerKind,
  { parent, offset, placementKind }: { parent: ByteRange; offset: number; placementKind: "fixed" | "sequence" },
  parentNesting: Nesting,
): SearchResults<{ size: number; isValid: boolean }> {
  const range = parent.sliceFrom(offset);
  const enterParent = (child: ByteRange): Nesting =>
    enterContainer(parentNesting, { kind: placementKind, container: parent, child });
  if (kind === "compressed-bundle") {
    const bundle = await readCompressedBundle(range, search.codec);
    yield* searchCompressedBundle(search, bundle, enterParent(bundle.range));
    return { size: bundle.range.size, isValid: true };
  }
  const { entries, size } = await (kind === "bundle" ? readBundle : readOffloadBinary)(range);
  const container = new ByteRange(
    range.source,
    kind === "bundle" ? "its bundle" : "its offload binary",
    range.start,
    size,
  );
  const nesting = enterParent(container);
  let isValid = true;
  let totalEntryBytes = 0;
  for (const entry of entries) {
    if (entry.size === 0) continue;
    if (totalEntryBytes > LIMITS.entryOverlap * size)
      fail(
        `the entries overlap: together they are over ${LIMITS.entryOverlap} times the size of their container`,
        range.locate(),
      );
    try {
      totalEntryBytes += entryRange(range, entry).size;
      const entryNesting = enterContainer(nesting, { kind, container, entries, entry }, entry.id);
      yield* search.searchRange(entryRange(container, entry), { ...entryNesting, entryId: entry.id });
    } catch (error) {
      isValid = false;
      yield toReadError(nesting.path, error);
    }
  }
  return { size, isValid };
}

/** Searches a sequence of containers with padding between them, as a linker concatenates them. */
export async function* searchContainerSequence(search: Search, sequence: ByteRange, nesting: Nesting): SearchResults {
  let errorCount = 0;
  for (let offset = await skipPadding(sequence, 0); offset < sequence.size;) {
    try {
      const kind = detectContainerKind(await sequence.sliceFrom(offset).peek(BUNDLE_MAGIC.length));
      if (!kind)
        fail(`expected an offload bundle here in ${sequence.description}, or padding`, sequence.locate(offset));
      const position = { parent: sequence, offset, placementKind: "sequence" } as const;
      const { size, isValid } = yield* searchOffloadContainer(search, kind, position, nesting);
      offset = await (isValid ? skipPadding : skipToMagic)(sequence, offset + size);
    } catch (error) {
      yield toReadError(nesting.path, error);
      if (++errorCount === LIMITS.errors) return;
      offset = await skipToMagic(sequence, offset + 1);
    }
  }
}
