import { fail, type MetadataMap, quoteName } from "@hsaco/core";
import { KPACK_COUNT_BYTES, KPACK_HEADER, type KpackArchive, type KpackEntry } from "@hsaco/frontend-elf/formats";
import { encodeMsgpack } from "@hsaco/hsa-metadata";
import { compress, encodeUnsigned } from "@hsaco/offload-bundle";
import { applyEdits, type Content, createOverwrite, readContent } from "./content.ts";
import type { RewriteOptions } from "./rewrite-options.ts";

/** Returns the keys of the table of contents that locate the payloads, after that of `entry` has grown by `shift`. */
function shiftPayloads(
  { document, isCompressed, payloads }: KpackArchive,
  { ordinal }: KpackEntry,
  shift: number,
): MetadataMap {
  if (isCompressed) return { zstd_size: (document["zstd_size"] as number) + shift };
  const blobs = (document["blobs"] as MetadataMap[]).map((blob, index): MetadataMap => {
    if (index === ordinal) return { ...blob, size: (blob["size"] as number) + shift };
    return payloads[index]!.start > payloads[ordinal]!.start
      ? { ...blob, offset: (blob["offset"] as number) + shift }
      : blob;
  });
  return { blobs };
}

/** Replaces one entry of a kpack archive. The other payloads are copied as they are. */
export async function rewriteKpack(
  archive: KpackArchive,
  entry: KpackEntry,
  content: Content,
  { codec, effort }: RewriteOptions,
): Promise<Content> {
  const { range, document, tocOffset, isCompressed, payloads } = archive;
  const { binaryName, architecture, ordinal, record } = entry;
  const oldPayload = payloads[ordinal]!;
  const sharingEntry = archive.entries.find(
    (other) => other !== entry && payloads[other.ordinal]!.start === oldPayload.start,
  );
  if (sharingEntry)
    fail(
      `this entry shares its bytes with ${quoteName(sharingEntry.binaryName)}, so it cannot be replaced alone`,
      oldPayload.locate(),
    );
  const bytes = await readContent(content);
  const payload = isCompressed ? await compress(bytes, "zstd", codec, effort) : bytes;
  const offset = oldPayload.start - range.start;
  const shift = payload.length - oldPayload.size;
  const toc = document["toc"] as Record<string, MetadataMap>;
  const targets = { ...toc[binaryName], [architecture]: { ...record, original_size: bytes.length } };
  const newDocument = { ...document, ...shiftPayloads(archive, entry, shift), toc: { ...toc, [binaryName]: targets } };
  return applyEdits(range, [
    createOverwrite(KPACK_HEADER.tocOffset, encodeUnsigned(tocOffset + shift, 8)),
    ...(isCompressed
      ? [createOverwrite(offset - KPACK_COUNT_BYTES, encodeUnsigned(payload.length, KPACK_COUNT_BYTES))]
      : []),
    { offset, size: oldPayload.size, content: [payload] },
    { offset: tocOffset, size: range.size - tocOffset, content: [encodeMsgpack(newDocument)] },
  ]);
}
