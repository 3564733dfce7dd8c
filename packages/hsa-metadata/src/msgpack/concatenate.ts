// Joins the notes of linker inputs. Kernel entries do not change, so they are copied without being decoded.
import { concatBytes, type MetadataMap, tryOrUndefined } from "@hsaco/core";
import type { KeyTables } from "../schema.ts";
import { decodeMsgpack } from "./decode.ts";
import { encodeMsgpack } from "./encode.ts";
import { encodeHeader } from "./format.ts";
import { splitAtKernelList, type SplitPayload } from "./kernel-summary.ts";

/** Decodes the document with an empty kernel list. Errors are left to the full decode, whose offsets are correct. */
export function decodeWithoutKernels({ prefix, suffix }: SplitPayload): MetadataMap | undefined {
  return tryOrUndefined(() => decodeMsgpack(concatBytes([prefix, encodeHeader("array", 0), suffix])));
}

/** Implements `MetadataFormat.concatenateNotes` for msgpack notes. */
export function concatenateNotes(
  payloads: readonly Uint8Array[],
  mergeDocuments: (documents: MetadataMap[]) => MetadataMap,
  tables: KeyTables,
): Uint8Array | undefined {
  const inputs = payloads.map((payload) => splitAtKernelList(payload, tables));
  if (!inputs.every((input) => input !== undefined)) return undefined;
  const documents = inputs.map(decodeWithoutKernels);
  if (!documents.every((document) => document !== undefined)) return undefined;
  const merged = splitAtKernelList(encodeMsgpack(mergeDocuments(documents)), tables);
  const header = encodeHeader(
    "array",
    inputs.reduce((total, { kernelCount }) => total + kernelCount, 0),
  );
  return merged && concatBytes([merged.prefix, header, ...inputs.map(({ kernelBytes }) => kernelBytes), merged.suffix]);
}
