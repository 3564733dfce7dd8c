import { concatBytes } from "@hsaco/core";
import {
  listExtraFields,
  ZIP_RECORDS,
  ZIP64_EXTRA_ID,
  ZIP64_FIELDS,
  ZIP64_MARKER,
  type ZipMember,
} from "@hsaco/frontend-elf/formats";
import { encodeUnsigned, readUnsigned } from "@hsaco/offload-bundle";

const { local, central, end, locator, end64 } = ZIP_RECORDS;
const ZIP64_VERSION = 45;
const MAX_UINT16 = 0xffff;

/** Encodes consecutive little-endian fields, each given as its size and its value. */
const encodeFields = (...fields: (readonly [size: number, value: number])[]): Uint8Array =>
  concatBytes(fields.map(([size, value]) => encodeUnsigned(value, size)));

/** Encodes the central directory record of `member`, with a zip64 extra field for the values that need one. */
export function encodeCentralRecord(member: ZipMember): Uint8Array {
  const { record } = member;
  const nameEnd = central.size + readUnsigned(record, central.nameSize, 2);
  const comment = record.subarray(nameEnd + readUnsigned(record, central.extraSize, 2));
  const largeValues = ZIP64_FIELDS.map((key) => member[key]).filter((value) => value >= ZIP64_MARKER);
  const zip64Field = encodeFields(
    [2, ZIP64_EXTRA_ID],
    [2, 8 * largeValues.length],
    ...largeValues.map((value) => [8, value] as const),
  );
  const otherFields = listExtraFields(record).filter((field) => readUnsigned(field, 0, 2) !== ZIP64_EXTRA_ID);
  const extra = concatBytes(largeValues.length > 0 ? [zip64Field, ...otherFields] : otherFields);
  const newRecord = concatBytes([record.subarray(0, nameEnd), extra, comment]);
  newRecord.set(encodeUnsigned(extra.length, 2), central.extraSize);
  for (const key of ZIP64_FIELDS) newRecord.set(encodeUnsigned(Math.min(member[key], ZIP64_MARKER), 4), central[key]);
  if (largeValues.length > 0)
    newRecord[central.neededVersion] = Math.max(record[central.neededVersion]!, ZIP64_VERSION);
  return newRecord;
}

/** Encodes the local header of `member`, whose sizes must fit 32 bits. It repeats the fields of the central record. */
export function encodeLocalHeader(member: ZipMember): Uint8Array {
  const record = encodeCentralRecord(member);
  const name = record.subarray(central.size, central.size + readUnsigned(record, central.nameSize, 2));
  return concatBytes([
    encodeFields([4, local.signature]),
    record.subarray(central.neededVersion, central.extraSize),
    encodeFields([2, 0]),
    name,
  ]);
}

/** Encodes the records that follow a central directory of `count` members. */
export function encodeEndRecords(count: number, offset: number, size: number, comment: Uint8Array): Uint8Array {
  const needsZip64 = count >= MAX_UINT16 || offset >= ZIP64_MARKER || size >= ZIP64_MARKER;
  // oxfmt-ignore
  const zip64Records = encodeFields(
    [4, end64.signature], [8, end64.size - 12], [2, ZIP64_VERSION], [2, ZIP64_VERSION], [8, 0], [8, count], [8, count], [8, size], [8, offset],
    [4, locator.signature], [4, 0], [8, offset + size], [4, 1],
  );
  const shortCount = Math.min(count, MAX_UINT16);
  // oxfmt-ignore
  const endRecord = encodeFields(
    [4, end.signature], [4, 0], [2, shortCount], [2, shortCount],
    [4, Math.min(size, ZIP64_MARKER)], [4, Math.min(offset, ZIP64_MARKER)], [2, comment.length],
  );
  return concatBytes([...(needsZip64 ? [zip64Records] : []), endRecord, comment]);
}
