import {
  alignUp,
  type ByteRange,
  concatBytes,
  decodeUtf8,
  encodeUtf8,
  fail,
  isPowerOfTwo,
  LIMITS,
  quoteName,
} from "@hsaco/core";
import { type Container, CONTAINER_MAGIC, type ContainerEntry, detectContainerKind } from "./container.ts";
import { readUnsigned, encodeUnsigned } from "./fields.ts";

// Layout: magic, entry count, the offset, size, ID length and ID of each entry, payloads.
const COUNT_OFFSET = CONTAINER_MAGIC.bundle.length;
const HEADER_SIZE = COUNT_OFFSET + 8;
const ENTRY_SIZE = 24;

async function readEntries(range: ByteRange): Promise<{ entries: ContainerEntry[]; headerEnd: number }> {
  const header = await range.slice(0, HEADER_SIZE, "the bundle header").read();
  if (detectContainerKind(header) !== "bundle") fail("this is not an offload bundle", range.locate());
  const count = readUnsigned(header, COUNT_OFFSET, 8);
  if (count > LIMITS.bundleEntries) {
    fail(
      `the bundle header declares ${count} entries; the limit is ${LIMITS.bundleEntries}`,
      range.locate(COUNT_OFFSET),
    );
  }
  const entries: ContainerEntry[] = [];
  let entryOffset = HEADER_SIZE;
  for (let index = 0; index < count; index++) {
    const location = range.locate(entryOffset);
    const fields = await range.slice(entryOffset, ENTRY_SIZE, `the header of bundle entry ${index}`).read();
    const idSize = readUnsigned(fields, 16, 8);
    if (idSize === 0 || idSize > LIMITS.containerNameBytes) {
      fail(`the ID of bundle entry ${index} takes ${idSize} bytes, not 1 to ${LIMITS.containerNameBytes}`, location);
    }
    const id = decodeUtf8(
      await range.slice(entryOffset + ENTRY_SIZE, idSize, `the ID of bundle entry ${index}`).read(),
    );
    entries.push({
      id,
      offset: readUnsigned(fields, 0, 8),
      size: readUnsigned(fields, 8, 8),
      location,
      fieldOffset: entryOffset,
    });
    entryOffset += ENTRY_SIZE + idSize;
  }
  return { entries, headerEnd: entryOffset };
}

/** Reads the header of the bundle at the start of `range`. A bundle has no size field: it ends with its last payload. */
export async function readBundle(range: ByteRange): Promise<Container> {
  const { entries, headerEnd } = await readEntries(range);
  const entriesInRange = entries.filter(({ offset, size }) => size > 0 && offset + size <= range.size);
  const lastEntry = entriesInRange.sort((a, b) => a.offset - b.offset).at(-1);
  return { entries, size: Math.max(headerEnd, lastEntry ? lastEntry.offset + lastEntry.size : 0) };
}

export interface BundleInput {
  readonly id: string;
  readonly bytes: Uint8Array;
}

/** The alignment that the HIP driver requests, so that a runtime can map each code object in place. */
export const HIP_BUNDLE_ALIGNMENT = 4096;

/** Returns the bytes that `clang-offload-bundler --type=o --bundle-align=ALIGNMENT` writes for these entries. */
export function writeBundle(entries: readonly BundleInput[], alignment?: number): Uint8Array<ArrayBuffer> {
  return concatBytes(layOutBundle(entries, alignment));
}

/** Returns the result of `writeBundle` as consecutive chunks. The `bytes` of the entries are not copied. */
export function layOutBundle(entries: readonly BundleInput[], alignment = HIP_BUNDLE_ALIGNMENT): Uint8Array[] {
  if (!isPowerOfTwo(alignment)) fail(`a bundle's alignment must be a power of two, not ${alignment}`);
  if (entries.length > LIMITS.bundleEntries) fail(`a bundle is limited to ${LIMITS.bundleEntries} entries`);
  const seenIds = new Set<string>();
  const ids = entries.map(({ id }) => {
    if (seenIds.has(id)) fail(`a bundle cannot hold two entries named ${quoteName(id)}`);
    seenIds.add(id);
    const bytes = encodeUtf8(id);
    if (bytes.length > 0 && bytes.length <= LIMITS.containerNameBytes) return bytes;
    return fail(`the ID ${quoteName(id)} must take 1 to ${LIMITS.containerNameBytes} bytes`);
  });
  let end = ids.reduce((size, id) => size + ENTRY_SIZE + id.length, HEADER_SIZE);
  const offsets = entries.map(({ bytes }) => {
    const offset = alignUp(end, alignment);
    end = offset + bytes.length;
    return offset;
  });
  if (end > LIMITS.readBytes) fail(`the bundle would take ${end} bytes; the limit is ${LIMITS.readBytes}`);
  const table = ids.flatMap((id, index) => [
    ...[offsets[index]!, entries[index]!.bytes.length, id.length].map((value) => encodeUnsigned(value, 8)),
    id,
  ]);
  const chunks: Uint8Array[] = [concatBytes([CONTAINER_MAGIC.bundle, encodeUnsigned(entries.length, 8), ...table])];
  let position = chunks[0]!.length;
  for (const [index, { bytes }] of entries.entries()) {
    chunks.push(new Uint8Array(offsets[index]! - position), bytes);
    position = offsets[index]! + bytes.length;
  }
  return chunks;
}
