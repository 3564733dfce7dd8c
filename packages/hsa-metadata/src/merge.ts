import type { MetadataMap, MetadataValue } from "@hsaco/core";
import { setKey } from "./maps.ts";
import { findKey, type Keys } from "./schema.ts";

/** Concatenates the lists marked `accumulates`, without duplicate strings. Any other key keeps its first value. */
export function mergeDocuments(documents: readonly MetadataMap[], keys: Keys): MetadataMap {
  const merged: MetadataMap = {};
  const listsByKey = new Map<string, MetadataValue[][]>();
  for (const [name, value] of documents.flatMap((document) => Object.entries(document))) {
    if (!Object.hasOwn(merged, name)) setKey(merged, name, value);
    if (!findKey(keys, name)?.accumulates || !Array.isArray(value)) continue;
    listsByKey.getOrInsert(name, []).push(value);
  }
  for (const [name, lists] of listsByKey) {
    const seenStrings = new Set<MetadataValue>();
    merged[name] = lists
      .flat()
      .filter((item) => typeof item !== "string" || (!seenStrings.has(item) && seenStrings.add(item)));
  }
  return merged;
}
