// Implements `MetadataFormat` for a version, from its encoding and key tables.
import {
  EXPLICIT_VALUE_KINDS,
  fail,
  areBytesEqual,
  tryOrUndefined,
  type MetadataFormat,
  type MetadataMap,
  type TextLocation,
} from "@hsaco/core";
import { createDocument } from "./create.ts";
import type { VersionDefinition } from "./version-definition.ts";
import { createKernelReader, getFieldPath, type KernelReader } from "./kernel-view.ts";
import { checkDocument } from "./maps.ts";
import { mergeDocuments } from "./merge.ts";
import type { Schema } from "./schema.ts";
import { validateDocument } from "./validate.ts";

function checkPayload(payload: Uint8Array): Uint8Array {
  return payload instanceof Uint8Array ? payload : fail("payload must be a Uint8Array");
}

export function createMetadataFormat({
  encoding,
  keys,
  hiddenArguments,
  listsKernel = () => true,
}: VersionDefinition): MetadataFormat {
  // The runtime and LLVM's verifier accept the placeholder `hidden_none` in versions that never generate it.
  const valueKinds = new Set([...EXPLICIT_VALUE_KINDS, "hidden_none", ...hiddenArguments.map((row) => row.valueKind)]);
  const schema: Schema = { ...keys, valueKinds };
  let kernelReader: KernelReader | undefined;
  const getKernelReader = (): KernelReader => (kernelReader ??= createKernelReader(schema));

  const parseWithLocations: MetadataFormat["parseWithLocations"] = (text, start?: TextLocation) => {
    if (typeof text !== "string") fail("text must be a string");
    return encoding.parse(text, schema, start ?? { source: { name: "<metadata>", text }, offset: 0 });
  };

  function assemblesTo(document: MetadataMap, payload: Uint8Array): boolean {
    const violations = validateDocument(checkDocument(document), schema, "schema");
    if (violations.some(({ kind }) => kind !== "unknown-key")) return false;
    // An unknown key may hold a value that text cannot express, such as binary data.
    const assembled =
      encoding.isLossless && violations.length === 0
        ? document
        : tryOrUndefined(() => parseWithLocations(encoding.print(document, "assembly", schema)).document);
    return assembled !== undefined && areBytesEqual(encoding.encode(assembled, schema), checkPayload(payload));
  }

  return {
    note: encoding.note,
    directive: encoding.directive,
    create: (kernels, context, extraKeys) =>
      createDocument(schema, kernels.filter(listsKernel), context, { extraKeys, sortsKeys: encoding.sortsKeys }),
    encode: (document) => encoding.encode(checkDocument(document), schema),
    decode: (payload, options) => encoding.decode(checkPayload(payload), schema, options),
    readKernelSummaries: (payload) => encoding.readKernelSummaries?.(checkPayload(payload), schema),
    concatenateNotes: (payloads, merge) => encoding.concatenateNotes?.(payloads.map(checkPayload), merge, schema),
    print: (document, destination = "assembly") => encoding.print(checkDocument(document), destination, schema),
    parse: (text, start) => parseWithLocations(text, start).document,
    parseWithLocations,
    assemblesTo,
    getFieldPath: (...field) => getFieldPath(schema, ...field),
    validate: (document) => validateDocument(checkDocument(document), schema, "schema"),
    merge: (documents) =>
      Array.isArray(documents)
        ? mergeDocuments(documents.map(checkDocument), schema.root)
        : fail("documents must be an array"),
    kernels: (document) => getKernelReader().readKernels(checkDocument(document)),
    removeKernels: (document, names) => getKernelReader().removeKernels(checkDocument(document), names),
  };
}
