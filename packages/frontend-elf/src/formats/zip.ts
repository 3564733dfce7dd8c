// The zip format, as PKWARE's APPNOTE.TXT defines it, including zip64.
import { type BundleCodec, ByteRange, createDataView, decodeUtf8, fail, LIMITS, quoteName } from "@hsaco/core";
import { readUnsigned } from "@hsaco/offload-bundle";
import { type ContentEncoding, openCompressedContent, validateEncoding } from "./compressed-content.ts";

/** The signature, size and field offsets of each record. */
// oxfmt-ignore
export const ZIP_RECORDS = {
  local: { signature: 0x04034b50, size: 30, nameSize: 26, extraSize: 28 },
  central: {
    signature: 0x02014b50, size: 46, neededVersion: 6, flags: 8, method: 10, crc32: 16, storedSize: 20, contentSize: 24,
    nameSize: 28, extraSize: 30, commentSize: 32, headerOffset: 42,
  },
  end: { signature: 0x06054b50, size: 22, disk: 4, count: 10, directorySize: 12, directoryOffset: 16, commentSize: 20 },
  locator: { signature: 0x07064b50, size: 20, endOffset: 8 },
  end64: { signature: 0x06064b50, size: 56, count: 32, directorySize: 40, directoryOffset: 48 },
} as const;

/** In a 32-bit field, this value says that the zip64 extra field holds the real one. */
export const ZIP64_MARKER = 0xffffffff;
export const ZIP64_EXTRA_ID = 1;
/** The fields that the zip64 extra field can hold, in its order. */
export const ZIP64_FIELDS = ["contentSize", "storedSize", "headerOffset"] as const;

const MAX_COMMENT_BYTES = 0xffff;
const ENCRYPTED_FLAG = 1;
const METHODS: Readonly<Record<number, ContentEncoding["method"] | "stored">> = {
  0: "stored",
  8: "deflate",
  93: "zstd",
};
const UNSUPPORTED_METHODS: Readonly<Record<number, string>> = { 9: "deflate64", 12: "bzip2", 14: "LZMA", 95: "xz" };

export interface ZipMember extends Record<(typeof ZIP64_FIELDS)[number], number> {
  readonly name: string;
  /** The member's whole record in the central directory. */
  readonly record: Uint8Array;
  readonly crc32: number;
  /** `undefined` for a member that is stored as it is. */
  readonly encoding: ContentEncoding | undefined;
  /** Why the content cannot be read, as a phrase that follows "is". */
  readonly unsupportedReason: string | undefined;
}

export interface ZipFile {
  readonly range: ByteRange;
  /** The members in file order. */
  readonly members: readonly ZipMember[];
  readonly directoryOffset: number;
  readonly comment: Uint8Array;
}

/** Splits the extra fields of a central directory record. Each keeps its 4-byte header. */
export function listExtraFields(record: Uint8Array): Uint8Array[] {
  const { size, nameSize, extraSize } = ZIP_RECORDS.central;
  const start = size + readUnsigned(record, nameSize, 2);
  const extra = record.subarray(start, start + readUnsigned(record, extraSize, 2));
  const fields: Uint8Array[] = [];
  for (let offset = 0; offset + 4 <= extra.length; offset += fields.at(-1)!.length)
    fields.push(extra.subarray(offset, offset + 4 + readUnsigned(extra, offset + 2, 2)));
  return fields;
}

async function readRecord(
  zip: ByteRange,
  offset: number,
  layout: { signature: number; size: number },
  description: string,
): Promise<Uint8Array> {
  const record = await zip.slice(offset, layout.size, description).read();
  if (readUnsigned(record, 0, 4) !== layout.signature) fail(`${description} is corrupt`, zip.locate(offset));
  return record;
}

/** Finds the last end record whose comment lies inside `tail`. */
function findEndRecord(tail: Uint8Array): number | undefined {
  const { signature, size, commentSize } = ZIP_RECORDS.end;
  const view = createDataView(tail);
  for (let offset = tail.length - size; offset >= 0; offset--) {
    if (
      view.getUint32(offset, true) === signature &&
      offset + size + view.getUint16(offset + commentSize, true) <= tail.length
    )
      return offset;
  }
  return undefined;
}

async function readDirectoryLocation(zip: ByteRange): Promise<{ directory: ByteRange; comment: Uint8Array }> {
  const { end, locator, end64 } = ZIP_RECORDS;
  const tail = await zip.sliceFrom(Math.max(0, zip.size - locator.size - end.size - MAX_COMMENT_BYTES)).read();
  const endOffset =
    findEndRecord(tail) ??
    fail("this zip file has no central directory; it is probably truncated", zip.locate(zip.size));
  const record = tail.subarray(endOffset);
  if (![0, 0xffff].includes(readUnsigned(record, end.disk, 2)))
    fail("this zip file is split into several volumes; join them first", zip.locate());
  const comment = record.subarray(end.size, end.size + readUnsigned(record, end.commentSize, 2));
  let [offset, size] = [readUnsigned(record, end.directoryOffset, 4), readUnsigned(record, end.directorySize, 4)];
  const locatorOffset = endOffset - locator.size;
  if (locatorOffset >= 0 && readUnsigned(tail, locatorOffset, 4) === locator.signature) {
    const record64 = await readRecord(
      zip,
      readUnsigned(tail, locatorOffset + locator.endOffset, 8),
      end64,
      "the zip64 end record",
    );
    [offset, size] = [readUnsigned(record64, end64.directoryOffset, 8), readUnsigned(record64, end64.directorySize, 8)];
  }
  const directory = zip.slice(offset, size, "the central directory", zip.size);
  if (size > LIMITS.archiveIndexBytes)
    fail(`the central directory takes ${size} bytes; the limit is ${LIMITS.archiveIndexBytes}`, directory.locate());
  return { directory, comment };
}

function readSizesAndOffset(record: Uint8Array): Pick<ZipMember, (typeof ZIP64_FIELDS)[number]> {
  const values = { contentSize: 0, storedSize: 0, headerOffset: 0 };
  let zip64Field: Uint8Array | undefined;
  let fieldOffset = 4;
  for (const key of ZIP64_FIELDS) {
    values[key] = readUnsigned(record, ZIP_RECORDS.central[key], 4);
    if (values[key] !== ZIP64_MARKER) continue;
    zip64Field ??= listExtraFields(record).find((field) => readUnsigned(field, 0, 2) === ZIP64_EXTRA_ID);
    if (zip64Field && fieldOffset + 8 <= zip64Field.length) values[key] = readUnsigned(zip64Field, fieldOffset, 8);
    fieldOffset += 8;
  }
  return values;
}

function parseMember(record: Uint8Array): ZipMember {
  const { central } = ZIP_RECORDS;
  const nameSize = Math.min(readUnsigned(record, central.nameSize, 2), LIMITS.containerNameBytes);
  const name = decodeUtf8(record.subarray(central.size, central.size + nameSize));
  const { contentSize, storedSize, headerOffset } = readSizesAndOffset(record);
  const methodNumber = readUnsigned(record, central.method, 2);
  const method = METHODS[methodNumber];
  const methodError = method
    ? undefined
    : `compressed with ${UNSUPPORTED_METHODS[methodNumber] ?? `method ${methodNumber}`}`;
  const unsupportedReason = readUnsigned(record, central.flags, 2) & ENCRYPTED_FLAG ? "encrypted" : methodError;
  const crc32 = readUnsigned(record, central.crc32, 4);
  const encoding = method && method !== "stored" ? { method, contentSize, crc32 } : undefined;
  return { name, record, contentSize, storedSize, headerOffset, crc32, encoding, unsupportedReason };
}

function parseDirectory(bytes: Uint8Array, directory: ByteRange): ZipMember[] {
  const { signature, size, nameSize, extraSize, commentSize } = ZIP_RECORDS.central;
  const members: ZipMember[] = [];
  for (let offset = 0, end; offset < bytes.length; offset = end) {
    end = [nameSize, extraSize, commentSize].reduce(
      (sum, field) => sum + readUnsigned(bytes, offset + field, 2),
      offset + size,
    );
    // A truncated record makes `end` NaN.
    if (readUnsigned(bytes, offset, 4) !== signature || !(end <= bytes.length))
      fail("the central directory is corrupt", directory.locate(offset));
    if (members.push(parseMember(bytes.subarray(offset, end))) > LIMITS.archiveEntries)
      fail(`a zip file is limited to ${LIMITS.archiveEntries} members`, directory.locate(offset));
  }
  return members;
}

/** Reads the central directory of the zip file `range`. Members that share bytes are an error. */
export async function readZip(range: ByteRange): Promise<ZipFile> {
  const { directory, comment } = await readDirectoryLocation(range);
  const members = parseDirectory(await directory.read(), directory).sort((a, b) => a.headerOffset - b.headerOffset);
  const directoryOffset = directory.start - range.start;
  members.forEach(({ name, headerOffset, storedSize }, index) => {
    if (headerOffset + ZIP_RECORDS.local.size + storedSize > (members[index + 1]?.headerOffset ?? directoryOffset))
      fail(
        `zip member ${quoteName(name)} overlaps the next member or the central directory`,
        range.locate(Math.min(headerOffset, range.size)),
      );
  });
  return { range, members, directoryOffset, comment };
}

/** Returns the bytes of `member` as they are stored, which follow its local header. */
export async function getStoredRange(
  { range }: ZipFile,
  { name, headerOffset, storedSize }: ZipMember,
): Promise<ByteRange> {
  const { local } = ZIP_RECORDS;
  const description = `zip member ${quoteName(name)}`;
  const header = await readRecord(range, headerOffset, local, `the header of ${description}`);
  const headerSize = local.size + readUnsigned(header, local.nameSize, 2) + readUnsigned(header, local.extraSize, 2);
  return range.slice(headerOffset + headerSize, storedSize, description, headerOffset);
}

/** Throws unless `stored`, the content of the uncompressed `member`, has the CRC-32 of its record. */
export async function verifyStoredMember(stored: ByteRange, member: ZipMember, codec: BundleCodec): Promise<void> {
  if ((await codec.computeCrc32(stored.readChunks())) !== member.crc32)
    fail(`${stored.description} does not match its CRC-32`, stored.locate());
}

/** Returns the verified content of `member`, which must be small enough to hold in memory. */
export async function readMemberContent(zip: ZipFile, member: ZipMember, codec: BundleCodec): Promise<Uint8Array> {
  const stored = await getStoredRange(zip, member);
  if (!member.encoding) {
    await verifyStoredMember(stored, member, codec);
    return await stored.read();
  }
  validateEncoding(stored, member.encoding);
  const file = await openCompressedContent(stored, member.encoding, member.name, codec);
  try {
    return await new ByteRange(file).read();
  } finally {
    file.close();
  }
}
