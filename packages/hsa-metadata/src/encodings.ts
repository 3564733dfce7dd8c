// The two ways in which versions store metadata: msgpack from code object v3 on, and YAML text before.
import {
  decodeUtf8,
  encodeUtf8,
  type AssemblerRules,
  type Destination,
  type KernelMetadata,
  type MetadataDecodeOptions,
  type MetadataFormat,
  type MetadataMap,
  type ParsedMetadata,
  type TextLocation,
} from "@hsaco/core";
import { concatenateNotes, decodeWithoutKernels } from "./msgpack/concatenate.ts";
import { decodeMsgpack } from "./msgpack/decode.ts";
import { encodeMsgpack } from "./msgpack/encode.ts";
import { readKernelSummaries, splitAtKernelList } from "./msgpack/kernel-summary.ts";
import { inferScalar, inferYaml11Scalar } from "./scalars.ts";
import type { Schema } from "./schema.ts";
import { blankAssemblyComments } from "./yaml/preprocess.ts";
import { printYaml } from "./yaml/print.ts";
import { parseMetadataYaml } from "./yaml/read.ts";
import { createBlockReporter, createNoteReporter, createOffsetFinder } from "./yaml/tree.ts";
import { assembleDocument, buildDocument, type YamlRules } from "./yaml/values.ts";

/** How documents are stored in a note and written in assembly. `MetadataFormat` documents the methods. */
export interface Encoding extends Pick<MetadataFormat, "note" | "directive"> {
  /** True if the note's keys are sorted. Otherwise they have the order of the key tables. */
  readonly sortsKeys?: boolean;
  /** True if parsing the printed text of any valid document gives the same document. */
  readonly isLossless?: boolean;
  encode(document: MetadataMap, schema: Schema): Uint8Array<ArrayBuffer>;
  decode(payload: Uint8Array, schema: Schema, options?: MetadataDecodeOptions): MetadataMap;
  readKernelSummaries?(payload: Uint8Array, schema: Schema): KernelMetadata[] | undefined;
  concatenateNotes?(
    payloads: readonly Uint8Array[],
    mergeDocuments: (documents: MetadataMap[]) => MetadataMap,
    schema: Schema,
  ): Uint8Array | undefined;
  print(document: MetadataMap, destination: Destination, schema: Schema): string;
  parse(text: string, schema: Schema, start: TextLocation): ParsedMetadata;
}

function createBlockParser(rules: YamlRules): Encoding["parse"] {
  return (text, schema, start) => {
    const reporter = createBlockReporter(start);
    const root = parseMetadataYaml(blankAssemblyComments(text), reporter);
    const findOffset = createOffsetFinder(root);
    return {
      document: assembleDocument(root, reporter, schema, rules),
      locate: (path) => ({ ...start, offset: start.offset + findOffset(path) }),
    };
  };
}

/** Stores msgpack in the note, and uses YAML with sorted keys in assembly. */
export function createMsgpackEncoding(rules: AssemblerRules): Encoding {
  const infer = rules.metadataScalarInference === "loose" ? inferYaml11Scalar : inferScalar;
  return {
    note: { name: "AMDGPU", type: 32 },
    directive: "amdgpu_metadata",
    sortsKeys: true,
    isLossless: true,
    encode: encodeMsgpack,
    decode: (payload, schema, { sharesArguments, omitsKernels } = {}) => {
      const split = omitsKernels ? splitAtKernelList(payload, schema) : undefined;
      return (split && decodeWithoutKernels(split)) ?? decodeMsgpack(payload, sharesArguments);
    },
    readKernelSummaries,
    concatenateNotes,
    print: (document, destination) => printYaml(document, destination, { infer }),
    parse: createBlockParser({ typing: "content", infer, allowsDuplicateKeys: rules.allowsDuplicateMetadataKeys }),
  };
}

const printInTableOrder: Encoding["print"] = (document, destination, tables) =>
  printYaml(document, destination, { tables });

/** Uses the same text in the note and in assembly. The schema gives the types of scalars and the order of keys. */
export function createTextEncoding(names: Pick<Encoding, "note" | "directive">, print = printInTableOrder): Encoding {
  const rules: YamlRules = { typing: "schema", infer: inferScalar, allowsDuplicateKeys: true };
  return {
    ...names,
    encode: (document, schema) => encodeUtf8(print(document, "note", schema)),
    decode(payload, schema) {
      const text = decodeUtf8(payload.subarray(0, payload.findLastIndex(Boolean) + 1));
      const reporter = createNoteReporter(text);
      return buildDocument(parseMetadataYaml(text, reporter), reporter, schema, rules);
    },
    print,
    parse: createBlockParser({ ...rules, usesFixedRecords: true }),
  };
}
