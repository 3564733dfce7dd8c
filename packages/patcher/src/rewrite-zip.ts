import { type BundleCodec, concatBytes, decodeUtf8, encodeUtf8, LIMITS } from "@hsaco/core";
import { readMemberContent, ZIP_RECORDS, type ZipFile, type ZipMember } from "@hsaco/frontend-elf/formats";
import { compress, encodeUnsigned } from "@hsaco/offload-bundle";
import { type Content, measureContent, readContent } from "./content.ts";
import type { RewriteOptions } from "./rewrite-options.ts";
import { encodeCentralRecord, encodeEndRecords, encodeLocalHeader } from "./zip-records.ts";

/** Says that the sizes follow the data. A rewritten member has them in its header. */
const DATA_DESCRIPTOR_FLAG = 8;
/** The member of a wheel that lists the hash and size of each other member. */
const WHEEL_RECORD_NAME = /^[^/]+\.dist-info\/RECORD$/;

interface EncodedMember {
  readonly member: ZipMember;
  /** The local header and the data. */
  readonly content: Content;
}

/** Encodes `bytes` as the content of `oldMember`, with its name, attributes and compression method. */
async function encodeMember(oldMember: ZipMember, bytes: Uint8Array, codec: BundleCodec): Promise<EncodedMember> {
  const method = oldMember.encoding?.method;
  const data = !method
    ? bytes
    : await (method === "zstd" ? compress(bytes, method, codec) : codec.compressDeflate(bytes));
  const record = Uint8Array.from(oldMember.record);
  record[ZIP_RECORDS.central.flags]! &= ~DATA_DESCRIPTOR_FLAG;
  const crc32 = await codec.computeCrc32([bytes]);
  record.set(encodeUnsigned(crc32, 4), ZIP_RECORDS.central.crc32);
  const member = { ...oldMember, record, crc32, contentSize: bytes.length, storedSize: data.length };
  return { member, content: [encodeLocalHeader(member), data] };
}

/** Updates the line of the member `name` in the text of a wheel's RECORD, which installers verify. */
async function updateWheelRecord(text: string, name: string, bytes: Uint8Array): Promise<string> {
  const digest = (await (await import("hash-wasm")).createSHA256()).update(bytes).digest("binary");
  const hash = `sha256=${digest.toBase64({ alphabet: "base64url", omitPadding: true })}`;
  const nameFields = [name, `"${name.replaceAll('"', '""')}"`];
  return text.replace(/[^\r\n]+/g, (line) => {
    const nameField = nameFields.find((field) => line.startsWith(`${field},`));
    return nameField === undefined ? line : `${nameField},${hash},${bytes.length}`;
  });
}

/** Replaces one member of a zip file. The other members are copied without decompressing them. */
export async function rewriteZip(
  zip: ZipFile,
  replacedMember: ZipMember,
  content: Content,
  { codec }: RewriteOptions,
): Promise<Content> {
  const { range, members, directoryOffset, comment } = zip;
  const bytes = await readContent(content);
  const newMembers = new Map([[replacedMember, await encodeMember(replacedMember, bytes, codec)]]);
  const wheelRecord = members.find(({ name, unsupportedReason }) => WHEEL_RECORD_NAME.test(name) && !unsupportedReason);
  if (wheelRecord && wheelRecord !== replacedMember && wheelRecord.contentSize <= LIMITS.archiveIndexBytes) {
    const text = await updateWheelRecord(
      decodeUtf8(await readMemberContent(zip, wheelRecord, codec)),
      replacedMember.name,
      bytes,
    );
    newMembers.set(wheelRecord, await encodeMember(wheelRecord, encodeUtf8(text), codec));
  }
  let offset = 0;
  const records: Uint8Array[] = [];
  const body = members.flatMap((oldMember, index) => {
    const oldSize = (members[index + 1]?.headerOffset ?? directoryOffset) - oldMember.headerOffset;
    const encoded = newMembers.get(oldMember) ?? {
      member: oldMember,
      content: [range.slice(oldMember.headerOffset, oldSize, "a member")],
    };
    records.push(encodeCentralRecord({ ...encoded.member, headerOffset: offset }));
    offset += measureContent(encoded.content);
    return encoded.content;
  });
  const directory = concatBytes(records);
  return [...body, directory, encodeEndRecords(members.length, offset, directory.length, comment)];
}
