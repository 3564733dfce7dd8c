// ROCm's kpack archives. Layout: magic, version, offset of the table of contents, payloads, that table in msgpack.
import {
  type ByteRange,
  fail,
  HsacoError,
  isCount,
  LIMITS,
  type MetadataMap,
  type MetadataValue,
  quoteName,
} from "@hsaco/core";
import { decodeMsgpack, isMap } from "@hsaco/hsa-metadata";
import { readUnsigned, readZstdFrameHeader } from "@hsaco/offload-bundle";
import type { ContentEncoding } from "./compressed-content.ts";

/** The field offsets of the header. */
export const KPACK_HEADER = { version: 4, tocOffset: 8, size: 16 } as const;
/** The zstd payloads are a count and then the frames, each after its size. Both fields have this width. */
export const KPACK_COUNT_BYTES = 4;

const VERSION = 1;

export interface KpackEntry {
  /** The library's path and the index of one of its bundles, such as `lib/librocrand.so.1#0`. */
  readonly binaryName: string;
  /** A target ID. */
  readonly architecture: string;
  /** The index into the archive's `payloads`. */
  readonly ordinal: number;
  /** The entry's map in the table of contents. */
  readonly record: MetadataMap;
}

export interface KpackArchive {
  readonly range: ByteRange;
  readonly tocOffset: number;
  readonly document: MetadataMap;
  readonly isCompressed: boolean;
  readonly payloads: readonly ByteRange[];
  readonly entries: readonly KpackEntry[];
}

/** What a library holds in place of its device code. */
export interface KpackReference {
  readonly binaryName: string;
  /** Paths of archives, relative to the library. `@GFXARCH@` stands for a target ID. */
  readonly searchPaths: readonly string[];
}

async function readDocument(range: ByteRange, maxBytes: number): Promise<MetadataMap> {
  if (range.size > maxBytes)
    fail(`${range.description} takes ${range.size} bytes; the limit is ${maxBytes}`, range.locate());
  const bytes = await range.read();
  try {
    return decodeMsgpack(bytes);
  } catch (error) {
    if (!(error instanceof HsacoError)) throw error;
    return fail(error.diagnostics[0]!.message.replace("the metadata", range.description), range.locate());
  }
}

/** Reads the values of the table of contents, and locates their errors there. */
class TocReader {
  readonly #toc: ByteRange;

  constructor(toc: ByteRange) {
    this.#toc = toc;
  }

  fail(message: string): never {
    return fail(`in ${this.#toc.description}, ${message}`, this.#toc.locate());
  }

  getMap(value: MetadataValue | undefined, key: string): MetadataMap {
    return isMap(value) ? value : this.fail(`${quoteName(key)} must be a map`);
  }

  getCount(map: MetadataMap, key: string): number {
    const value = map[key];
    return isCount(value) ? value : this.fail(`${quoteName(key)} must be a non-negative integer`);
  }
}

async function readFrames(blob: ByteRange): Promise<ByteRange[]> {
  const readCount = async (offset: number): Promise<number> =>
    readUnsigned(await blob.slice(offset, KPACK_COUNT_BYTES, "a size field").read(), 0, KPACK_COUNT_BYTES);
  const count = await readCount(0);
  if (count > LIMITS.archiveEntries)
    fail(`a kpack archive declares ${count} entries; the limit is ${LIMITS.archiveEntries}`, blob.locate());
  const frames: ByteRange[] = [];
  for (let offset = KPACK_COUNT_BYTES; frames.length < count; offset += KPACK_COUNT_BYTES + frames.at(-1)!.size)
    frames.push(
      blob.slice(offset + KPACK_COUNT_BYTES, await readCount(offset), `kpack entry ${frames.length}`, offset),
    );
  return frames;
}

async function readPayloads(body: ByteRange, document: MetadataMap, reader: TocReader): Promise<ByteRange[]> {
  const { compression_scheme: scheme = "none", blobs } = document;
  const getRange = (map: MetadataMap, prefix: string, description: string): ByteRange =>
    body.slice(reader.getCount(map, `${prefix}offset`), reader.getCount(map, `${prefix}size`), description);
  if (scheme === "zstd-per-kernel") return await readFrames(getRange(document, "zstd_", "the compressed data"));
  if (scheme !== "none")
    reader.fail(`the compression scheme ${typeof scheme === "string" ? `${quoteName(scheme)} ` : ""}is unknown`);
  if (!Array.isArray(blobs)) return reader.fail('"blobs" must be a list');
  return blobs.map((blob, index) => getRange(reader.getMap(blob, "blobs"), "", `kpack entry ${index}`));
}

function listEntries(document: MetadataMap, payloads: readonly ByteRange[], reader: TocReader): KpackEntry[] {
  const entries = Object.entries(reader.getMap(document["toc"], "toc")).flatMap(([binaryName, targets]) =>
    Object.entries(reader.getMap(targets, binaryName)).map(([architecture, value]) => {
      const record = reader.getMap(value, architecture);
      const ordinal = reader.getCount(record, "ordinal");
      if (ordinal >= payloads.length) reader.fail(`the ordinal ${ordinal} exceeds the ${payloads.length} entries`);
      if (Math.max(binaryName.length, architecture.length) > LIMITS.containerNameBytes)
        reader.fail(`a name is longer than ${LIMITS.containerNameBytes} characters`);
      return { binaryName, architecture, ordinal, record };
    }),
  );
  if (entries.length > LIMITS.archiveEntries) reader.fail(`there are more than ${LIMITS.archiveEntries} entries`);
  return entries.sort((a, b) => a.ordinal - b.ordinal);
}

/** Reads the table of contents of the archive `range`. */
export async function readKpack(range: ByteRange): Promise<KpackArchive> {
  const header = await range.slice(0, KPACK_HEADER.size, "the header of a kpack archive").read();
  const version = readUnsigned(header, KPACK_HEADER.version, 4);
  if (version !== VERSION) fail(`kpack archive version ${version} is unknown`, range.locate(KPACK_HEADER.version));
  const tocOffset = readUnsigned(header, KPACK_HEADER.tocOffset, 8);
  const toc = range.slice(
    tocOffset,
    Math.max(range.size - tocOffset, 1),
    "the kpack table of contents",
    KPACK_HEADER.tocOffset,
  );
  const document = await readDocument(toc, LIMITS.archiveIndexBytes);
  const reader = new TocReader(toc);
  const payloads = await readPayloads(range.slice(0, tocOffset, "the kpack data"), document, reader);
  const entries = listEntries(document, payloads, reader);
  if (entries.reduce((total, { ordinal }) => total + payloads[ordinal]!.size, 0) > LIMITS.entryOverlap * range.size)
    reader.fail(`the entries overlap: together they are over ${LIMITS.entryOverlap} times the size of the archive`);
  return {
    range,
    tocOffset,
    document,
    isCompressed: document["compression_scheme"] === "zstd-per-kernel",
    payloads,
    entries,
  };
}

/** Returns how `entry` is compressed, or `undefined` if it is not. */
export async function readKpackEncoding(
  archive: KpackArchive,
  { ordinal, record }: KpackEntry,
): Promise<ContentEncoding | undefined> {
  if (!archive.isCompressed) return undefined;
  const frame = archive.payloads[ordinal]!;
  const declaredSize = record["original_size"];
  const contentSize = isCount(declaredSize) ? declaredSize : (await readZstdFrameHeader(frame)).contentSize;
  if (contentSize === undefined) fail(`${frame.description} does not declare the size of its content`, frame.locate());
  if (contentSize > LIMITS.objectBytes)
    fail(
      `${frame.description} declares ${contentSize} bytes of content; the limit is ${LIMITS.objectBytes}`,
      frame.locate(),
    );
  return { method: "zstd", contentSize };
}

/** Reads the section `.rocm_kpack_ref` of a library. */
export async function readKpackReference(section: ByteRange): Promise<KpackReference> {
  const { kernel_name: binaryName, kpack_search_paths: paths } = await readDocument(section, LIMITS.sidecarBytes);
  const isName = (value: unknown): value is string =>
    typeof value === "string" && value.length <= LIMITS.containerNameBytes;
  if (!isName(binaryName) || !Array.isArray(paths) || !paths.every(isName) || paths.length === 0)
    fail(`${section.description} must have a "kernel_name" and a list of "kpack_search_paths"`, section.locate());
  if (paths.length > LIMITS.kpackSearchPaths)
    fail(
      `${section.description} has ${paths.length} search paths; the limit is ${LIMITS.kpackSearchPaths}`,
      section.locate(),
    );
  return { binaryName, searchPaths: paths };
}
