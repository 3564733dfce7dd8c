import { type ByteRange, decodeUtf8, fail, LIMITS } from "@hsaco/core";
import { type Container, type ContainerEntry, detectContainerKind } from "./container.ts";
import { readUnsigned } from "./fields.ts";

// Field offsets. Every offset that the file holds is relative to the start of the header.
const HEADER = { version: 4, size: 8, entries: 16, entryCount: 24, end: 32 } as const;
/** The position of the 8-byte field that holds the size of an offload binary. */
export const OFFLOAD_BINARY_SIZE_OFFSET: number = HEADER.size;
const ENTRY = { offloadKind: 2, strings: 8, stringCount: 16, image: 24, imageSize: 32, end: 40 } as const;

/** Version 1 has one entry, and stores its size in place of a count. Version 2 adds a length to each string. */
const VERSIONS: Readonly<Record<number, { readonly hasEntryCount: boolean; readonly stringSize: number }>> = {
  1: { hasEntryCount: false, stringSize: 16 },
  2: { hasEntryCount: true, stringSize: 24 },
};

/** HIP is 3 in older releases of LLVM, and 4 in newer ones. */
const OFFLOAD_KINDS: Readonly<Record<number, string>> = { 1: "openmp", 2: "cuda", 3: "hip", 4: "hip", 8: "sycl" };

async function readString(binary: ByteRange, offset: number): Promise<string> {
  binary.slice(offset, 1, "a string of an offload binary", 0);
  const bytes = await binary.sliceFrom(offset).peek(LIMITS.containerNameBytes);
  const end = bytes.indexOf(0);
  return decodeUtf8(end < 0 ? bytes : bytes.subarray(0, end));
}

async function readEntry(binary: ByteRange, entryOffset: number, stringSize: number): Promise<ContainerEntry> {
  const entry = await binary.slice(entryOffset, ENTRY.end, "an offload entry", HEADER.entries).read();
  const count = readUnsigned(entry, ENTRY.stringCount, 8);
  if (count > LIMITS.bundleEntries) {
    fail(
      `an offload entry declares ${count} strings; the limit is ${LIMITS.bundleEntries}`,
      binary.locate(entryOffset),
    );
  }
  const table = await binary
    .slice(readUnsigned(entry, ENTRY.strings, 8), count * stringSize, "a string table", entryOffset)
    .read();
  const strings = new Map([
    ["triple", ""],
    ["arch", ""],
  ]);
  for (let start = 0; start < table.length; start += stringSize) {
    const key = await readString(binary, readUnsigned(table, start, 8));
    if (strings.has(key)) strings.set(key, await readString(binary, readUnsigned(table, start + 8, 8)));
  }
  const kind = OFFLOAD_KINDS[readUnsigned(entry, ENTRY.offloadKind, 2)] ?? "unknown";
  return {
    id: `${kind}-${strings.get("triple")}--${strings.get("arch")}`,
    offset: readUnsigned(entry, ENTRY.image, 8),
    size: readUnsigned(entry, ENTRY.imageSize, 8),
    location: binary.locate(entryOffset),
    fieldOffset: entryOffset + ENTRY.image,
  };
}

/** Reads the LLVM offload binary at the start of `range`. Its entries get IDs in the form that bundles use. */
export async function readOffloadBinary(range: ByteRange): Promise<Container> {
  const header = await range.slice(0, HEADER.end, "the header of an offload binary").read();
  if (detectContainerKind(header) !== "offload-binary") fail("this is not an LLVM offload binary", range.locate());
  const version = readUnsigned(header, HEADER.version, 4);
  const { hasEntryCount, stringSize } =
    VERSIONS[version] ?? fail(`offload binary version ${version} is unknown`, range.locate(HEADER.version));
  const binary = range.slice(0, readUnsigned(header, HEADER.size, 8), "the offload binary", HEADER.size);
  const firstEntryOffset = readUnsigned(header, HEADER.entries, 8);
  const count = hasEntryCount ? readUnsigned(header, HEADER.entryCount, 8) : 1;
  if (count > LIMITS.bundleEntries) {
    fail(
      `an offload binary declares ${count} entries; the limit is ${LIMITS.bundleEntries}`,
      range.locate(HEADER.entryCount),
    );
  }
  const entries: ContainerEntry[] = [];
  for (let index = 0; index < count; index++)
    entries.push(await readEntry(binary, firstEntryOffset + index * ENTRY.end, stringSize));
  return { entries, size: Math.max(binary.size, HEADER.end) };
}
