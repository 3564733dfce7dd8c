import { type BinaryHost, ByteRange, type ByteSource, type Diagnostic, LIMITS, quoteName } from "@hsaco/core";
import {
  describeUnfollowedReference,
  findCodeObjects,
  type FoundEntry,
  type FoundReference,
  type SearchOptions,
} from "@hsaco/frontend-elf";
import { findKpackArchives, NESTED_REFERENCE_CAUSE } from "./kpack-references.ts";
import type { ScanTask, Storage } from "./task.ts";

/** A task, or a diagnostic of the search that found the tasks. */
export type ScanItem = ScanTask | Diagnostic;

export const isScanTask = (item: ScanItem): item is ScanTask => "kind" in item;

const isCompressedTask = (item: ScanItem): item is ScanTask => isScanTask(item) && item.kind === "compressed";

export interface ItemSearch extends SearchOptions {
  /** The name of the input. */
  readonly file: string;
  readonly storage: Storage;
  /** Set if the searched source is a file on disk, from which a kpack reference can be followed. */
  readonly host?: BinaryHost;
}

function createTask(entry: FoundEntry, { file, storage }: ItemSearch): ScanTask {
  const { kind, path, entryId, launch, hasKpackArchives, contentSize, encoding, range } = entry;
  return {
    kind,
    path,
    entryId,
    launch,
    hasKpackArchives,
    contentSize,
    encoding,
    file,
    storage,
    start: range.start,
    size: range.size,
  };
}

/** Lists the entries of a library in the archives that it refers to. */
async function followReference(found: FoundReference, search: ItemSearch): Promise<readonly ScanItem[]> {
  const { host, file, codec } = search;
  if (!host || found.path.length > 1)
    return describeUnfollowedReference(found, NESTED_REFERENCE_CAUSE, "warning").diagnostics;
  const { binaryName } = found.reference;
  const archivePaths = findKpackArchives(found.reference, file, host);
  const itemLists: ScanItem[][] = [];
  for (const archivePath of archivePaths) {
    const archive = host.openFile(archivePath);
    try {
      const path = [...found.path, archivePath.split(/[\\/]/).at(-1)!];
      itemLists.push(
        await listItems(archive, { file, storage: { path: archivePath }, path, codec, kpackBinaryName: binaryName }),
      );
    } finally {
      archive.close();
    }
  }
  const items = itemLists.flat();
  if (items.length > 0) return items;
  const cause =
    archivePaths.length > 0
      ? `none of them has an entry for ${quoteName(binaryName)}`
      : "there is no such .kpack file relative to the library, so install the device package or name the archive";
  return describeUnfollowedReference(found, cause, "error").diagnostics;
}

/** Divides the decompression limit among the compressed tasks, for the compressed parts inside their content. */
function shareDecompressionLimit(items: readonly ScanItem[], search: ItemSearch): ScanItem[] {
  const { decompressionLimit = LIMITS.decompressedBytes, isDecompressed } = search;
  const share = Math.floor(decompressionLimit / items.filter(isCompressedTask).length);
  // The search of a task credits it for its size, which is right only for bytes of the input itself.
  const getLimit = ({ contentSize, size }: ScanTask): number =>
    contentSize! + share - (isDecompressed ? LIMITS.compressionRatio * size : 0);
  return items.map((item) => (isCompressedTask(item) ? { decompressionLimit: getLimit(item), ...item } : item));
}

/** Searches `source` without decompressing anything, and returns its tasks and diagnostics in file order. */
export async function listItems(source: ByteSource, search: ItemSearch): Promise<ScanItem[]> {
  let items: ScanItem[] = [];
  for await (const result of findCodeObjects(new ByteRange(source), { ...search, keepCompressed: true })) {
    if (result.kind === "kpack-reference") items = items.concat(await followReference(result, search));
    else if (result.kind !== "damage") items.push(createTask(result, search));
    else {
      if (result.exceedsDecompressionLimit) items = items.filter((item) => !isCompressedTask(item));
      items.push(...result.diagnostics);
    }
  }
  return shareDecompressionLimit(items, search);
}
