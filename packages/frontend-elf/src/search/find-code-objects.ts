import { type BundleCodec, ByteRange, fail, LIMITS } from "@hsaco/core";
import { portableCodec } from "@hsaco/offload-bundle";
import { readArchiveMembers } from "../formats/ar.ts";
import {
  type ContentEncoding,
  needsTemporaryFile,
  openCompressedContent,
  validateEncoding,
} from "../formats/compressed-content.ts";
import { findCoffHeaderOffset, findCoffHostSections } from "../formats/host-sections.ts";
import {
  describeUnknownFormat,
  detectFormat,
  detectIntermediateCode,
  type Format,
  hasCodeObjectExtension,
  PREFIX_BYTES,
} from "./detect-format.ts";
import { searchHostElf, searchHostSections } from "./host-files.ts";
import { addDecompressedBytes, searchContainerSequence } from "./offload-containers.ts";
import { createReadError, type EntryContext, toReadError } from "./search-result.ts";
import { enterContainer, type Nesting, type Search, type SearchResults } from "./search.ts";

export interface SearchOptions extends Partial<EntryContext> {
  /** Yields compressed parts without decompressing them, so that each can be searched on another thread. */
  readonly keepCompressed?: boolean;
  /** Reports a file of an unknown format as an error. By default it yields nothing. */
  readonly mustRecognize?: boolean;
  /** Replaces the portable decompression libraries. */
  readonly codec?: BundleCodec;
  /** Set to search the content of a `compressed` result that has an encoding. */
  readonly encoding?: ContentEncoding;
  /** Replaces `LIMITS.decompressedBytes`, for a search that is one part of the search of a file. */
  readonly decompressionLimit?: number;
  /** True if the range is decompressed content, whose size adds nothing to that limit. */
  readonly isDecompressed?: boolean;
  /** Selects the entries of one library in a kpack archive. */
  readonly kpackBinaryName?: string;
}

/** Matches a bundle entry ID or a kpack target ID for an AMD GPU. */
const AMD_GPU_ENTRY = /^gfx|-amdg(?:cn|pu[^-]*)-|amdgcnspirv|-spirv64-amd-/;

const KPACK_ENTRY = /^gfx/;

/** Returns the name by which diagnostics refer to the decompressed content at `path` of the file `fileName`. */
export const formatContentName = (fileName: string, path: readonly string[]): string => `${fileName} (${path.at(-1)})`;

class FileSearch implements Search {
  readonly codec: BundleCodec;
  readonly mustRecognize: boolean;
  readonly keepCompressed: boolean;
  readonly #kpackBinaryName: string | undefined;
  /** Each container is opened once, so that entries which share bytes cannot multiply the work. */
  readonly #openedOffsets = new WeakMap<object, Set<number>>();
  #remainingDecompressionBytes: number;
  #isLimitExceeded = false;

  constructor(options: SearchOptions) {
    this.codec = options.codec ?? portableCodec;
    this.mustRecognize = options.mustRecognize ?? false;
    this.keepCompressed = options.keepCompressed ?? false;
    this.#kpackBinaryName = options.kpackBinaryName;
    this.#remainingDecompressionBytes = options.decompressionLimit ?? LIMITS.decompressedBytes;
  }

  async *searchRange(range: ByteRange, nesting: Nesting): SearchResults {
    try {
      yield* this.#dispatchByFormat(range, nesting);
    } catch (error) {
      yield toReadError(nesting.path, error);
    }
  }

  async *searchContent(range: ByteRange, encoding: ContentEncoding | undefined, nesting: Nesting): SearchResults {
    if (!encoding) return yield* this.searchRange(range, nesting);
    const { contentSize } = encoding;
    try {
      validateEncoding(range, encoding);
      if (!(yield* this.chargeDecompression(range, contentSize, nesting))) return;
      if (this.keepCompressed) return yield { ...nesting, kind: "compressed", range, contentSize, encoding };
      const decompressedBytes = addDecompressedBytes(nesting, needsTemporaryFile(encoding) ? 0 : contentSize, range);
      const content = await openCompressedContent(
        range,
        encoding,
        formatContentName(range.source.name, nesting.path),
        this.codec,
      );
      try {
        yield* this.searchRange(new ByteRange(content, "the decompressed content"), { ...nesting, decompressedBytes });
      } finally {
        content.close();
      }
    } catch (error) {
      yield toReadError(nesting.path, error);
    }
  }

  /** Content is charged before it is decompressed, so that a small file cannot cause a long run. */
  async *chargeDecompression(range: ByteRange, contentSize: number, nesting: Nesting): SearchResults<boolean> {
    if (this.#isLimitExceeded) return false;
    const credit = nesting.decompressedBytes === undefined ? LIMITS.compressionRatio * range.size : 0;
    this.#remainingDecompressionBytes += credit - contentSize;
    if (this.#remainingDecompressionBytes >= 0) return true;
    this.#isLimitExceeded = true;
    const limit = `${LIMITS.decompressedBytes} bytes plus ${LIMITS.compressionRatio} times their size`;
    const message = `the compressed parts of a file may hold ${limit}; this one's ${contentSize} bytes exceed that`;
    yield { ...createReadError(message, range, nesting.path), exceedsDecompressionLimit: true };
    return false;
  }

  async *#dispatchByFormat(range: ByteRange, nesting: Nesting): SearchResults {
    const { path, entryId } = nesting;
    const prefix = await range.peek(PREFIX_BYTES);
    const format = detectFormat(prefix);
    if (format === "code-object") return yield { ...nesting, kind: format, range };
    const isAmdGpuEntry = AMD_GPU_ENTRY.test(entryId ?? "") && range.size > 0;
    const isRequired =
      path.length === 0
        ? this.mustRecognize
        : nesting.enclosure?.kind !== "archive" && hasCodeObjectExtension(path.at(-1)!);
    const intermediateKind = detectIntermediateCode(prefix);
    if (intermediateKind && (isAmdGpuEntry || (isRequired && intermediateKind === "spirv")))
      return yield { ...nesting, kind: intermediateKind, range };
    if (isAmdGpuEntry && !format && KPACK_ENTRY.test(entryId!)) return yield { ...nesting, kind: "data", range };
    this.#markOpened(range, nesting);
    if (isAmdGpuEntry && (!format || format === "host-elf" || format === "coff"))
      fail(`${range.description} is for an AMD GPU, but has no such ELF header`, range.locate());
    const isRecognized = format !== undefined && (yield* this.#searchFormat(format, range, nesting));
    if (!isRecognized && isRequired) fail(describeUnknownFormat(prefix), range.locate());
  }

  /** Returns false if `range` only starts like `format`. The readers of the rarer formats are loaded on demand. */
  async *#searchFormat(
    format: Exclude<Format, "code-object">,
    range: ByteRange,
    nesting: Nesting,
  ): SearchResults<boolean> {
    if (format === "offload-container") yield* searchContainerSequence(this, range, nesting);
    else if (format === "host-elf") yield* searchHostElf(this, range, nesting);
    else if (format === "archive") yield* this.#searchArchive(range, nesting);
    else if (format === "zip") yield* (await import("./zip-members.ts")).searchZip(this, range, nesting);
    else if (format === "kpack")
      yield* (await import("./kpack-entries.ts")).searchKpack(this, range, nesting, this.#kpackBinaryName);
    else if (format === "thin-archive") {
      const message = "a thin archive holds only the paths of its members; name those files instead";
      yield createReadError(message, range, nesting.path, "warning");
    } else {
      const headerOffset = await findCoffHeaderOffset(range);
      if (headerOffset === undefined) return false;
      yield* searchHostSections(this, range, await findCoffHostSections(range, headerOffset), nesting);
    }
    return true;
  }

  async *#searchArchive(container: ByteRange, nesting: Nesting): SearchResults {
    for await (const member of readArchiveMembers(container)) {
      if (member.isSymbolTable) continue;
      const memberNesting = enterContainer(nesting, { kind: "archive", container, member }, member.name);
      yield* this.searchRange(member.range, { ...memberNesting, entryId: undefined });
    }
  }

  #markOpened(range: ByteRange, { path }: Nesting): void {
    if (path.length > LIMITS.containerNesting)
      fail(`containers nest more than ${LIMITS.containerNesting} deep`, range.locate());
    if (range.size === 0) return;
    const openedOffsets = this.#openedOffsets.getOrInsertComputed(range.source, () => new Set());
    if (openedOffsets.has(range.start))
      fail(`${range.description} overlaps another entry, or its own container`, range.locate());
    openedOffsets.add(range.start);
  }
}

/**
 * Yields every AMD GPU code object in a file of any format, in file order. It identifies formats by content. An
 * unreadable part is yielded in its position, and the search continues. The range of a result inside compressed content
 * can be read only until the next result is requested.
 */
export function findCodeObjects(range: ByteRange, options: SearchOptions = {}): SearchResults {
  const { path = [], entryId, launch, hasKpackArchives, encoding } = options;
  const decompressedBytes = options.isDecompressed ? 0 : undefined;
  return new FileSearch(options).searchContent(range, encoding, {
    path,
    entryId,
    launch,
    hasKpackArchives,
    decompressedBytes,
  });
}
