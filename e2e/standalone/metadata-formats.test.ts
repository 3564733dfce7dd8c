import { decodeUtf8, encodeUtf8, type MetadataMap, tryOrUndefined } from "@hsaco/core";
import type { Version } from "@hsaco/hsa-metadata";
import { v2 } from "@hsaco/hsa-metadata-v2";
import { v3 } from "@hsaco/hsa-metadata-v3";
import { v6 } from "@hsaco/hsa-metadata-v6";
import { runtimeMetadata } from "@hsaco/runtime-metadata";
import { generateDocument } from "@hsaco/hsa-metadata/testing/metadata";
import { mutateBytes } from "@hsaco/testing/mutate";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";

describe.each<Version>([runtimeMetadata, v2, v3, v6])("the metadata of version $name", (version) => {
  const { metadata } = version;

  test("keeps ambiguous strings, large integers and unknown keys in its note", () => {
    const random = new Random(TEST_SEED);
    for (let round = 0; round < 60 * TEST_SCALE; round++) {
      const document = generateDocument(version, random, 2, true);
      expect(metadata.decode(metadata.encode(document))).toEqual(document);
      expect(metadata.validate(document).filter(({ kind }) => kind !== "unknown-key")).toEqual([]);
    }
  });

  test("reads back from assembly with the same kernels, and then stays the same", () => {
    const random = new Random(TEST_SEED);
    const getNames = (document: MetadataMap) =>
      metadata.kernels(document).map(({ name, args }) => [name, ...args.map((arg) => arg.name || "")]);
    for (let round = 0; round < 60 * TEST_SCALE; round++) {
      const document = generateDocument(version, random, 2);
      const parsed = metadata.parse(metadata.print(document));
      expect(getNames(parsed)).toEqual(getNames(document));
      expect(metadata.parse(metadata.print(parsed))).toEqual(parsed);
    }
  });

  test("is rejected when mutated, or else supports every operation", () => {
    const random = new Random(TEST_SEED);
    let acceptedCount = 0;
    for (let round = 0; round < 300 * TEST_SCALE; round++) {
      const sample = generateDocument(version, random, 1);
      const text = decodeUtf8(mutateBytes(encodeUtf8(metadata.print(sample)), random));
      const payload = mutateBytes(metadata.encode(sample), random);
      for (const document of [
        tryOrUndefined(() => metadata.parse(text)),
        tryOrUndefined(() => metadata.decode(payload)),
      ]) {
        if (!document) continue;
        acceptedCount++;
        metadata.validate(document);
        metadata.print(document);
        const kernels = metadata.kernels(document);
        expect(metadata.kernels(metadata.decode(metadata.encode(document)))).toEqual(kernels);
        expect(metadata.kernels(metadata.merge([document, document]))).toHaveLength(2 * kernels.length);
      }
    }
    expect(acceptedCount).toBeGreaterThan(0);
  });
});
