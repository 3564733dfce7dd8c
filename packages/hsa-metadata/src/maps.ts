// Operations on metadata maps that the msgpack and YAML codecs share: limits, typed keys and key order.
import { fail, LIMITS, WholeFloat, type MetadataMap, type MetadataScalar } from "@hsaco/core";
import { findFloatValue, formatFloat, inferScalar, isInteger } from "./scalars.ts";

export function isMap(value: unknown): value is MetadataMap {
  if (typeof value !== "object" || value === null) return false;
  return !Array.isArray(value) && !(value instanceof Uint8Array) && !(value instanceof WholeFloat);
}

/** Returns `document`, and throws if a JavaScript caller passed something other than a map. */
export function checkDocument(document: MetadataMap): MetadataMap {
  return isMap(document) && !(document instanceof Map)
    ? document
    : fail("document must be a plain object of metadata keys");
}

/** Sets an own property, even if `key` is `__proto__`. */
export function setKey<Value>(map: Record<string, Value>, key: string, value: Value): void {
  if (key !== "__proto__") map[key] = value;
  else Object.defineProperty(map, key, { value, enumerable: true, writable: true, configurable: true });
}

export const NESTING_LIMIT_MESSAGE = `metadata nests more than ${LIMITS.nesting} levels deep`;

export function checkDepth(depth: number): void {
  if (depth > LIMITS.nesting) fail(NESTING_LIMIT_MESSAGE);
}

/** Values at a greater depth count towards `LIMITS.deepValues`. */
const MAX_UNCOUNTED_DEPTH = 8;

/** Returns a function that enforces `LIMITS.deepValues`. Call it for each list and map of one document. */
export function createDeepValueCounter(): (depth: number, valueCount: number) => void {
  let totalCount = 0;
  return (depth, valueCount) => {
    if (depth > MAX_UNCOUNTED_DEPTH && (totalCount += valueCount) > LIMITS.deepValues)
      fail(`metadata is limited to ${LIMITS.deepValues} values that lie more than ${MAX_UNCOUNTED_DEPTH} levels deep`);
  };
}

/** Returns the property name for a key that is a number or a boolean, and `undefined` for any other value. */
export function formatTypedKey(key: MetadataScalar): string | undefined {
  if (findFloatValue(key) !== undefined) return formatFloat(key as number | WholeFloat);
  return isInteger(key) || typeof key === "boolean" ? String(key) : undefined;
}

/** The inverse of `formatTypedKey`. Returns `name` itself unless it is exactly how LLVM prints a number or a boolean. */
export function parseTypedKey(name: string): MetadataScalar {
  const value = inferScalar(name);
  return formatTypedKey(value) === name ? value : name;
}

/** Whether `name` is a string key that JavaScript enumerates in insertion order and compares in UTF-8 order. */
export function isOrdinaryKey(name: string): boolean {
  return parseTypedKey(name) === name && !/^\d|[\ud800-\uffff]/.test(name);
}

/** LLVM sorts keys by type first: negative integers, other integers, booleans, floats, strings. */
function getTypeRank(key: MetadataScalar): number {
  if (isInteger(key)) return key < 0 ? 0 : 1;
  if (typeof key === "boolean") return 2;
  return typeof key === "string" ? 4 : 3;
}

/** Moves surrogates above all other code units, so that UTF-16 comparison gives UTF-8 byte order. */
function toUtf8SortKey(text: string): string {
  return text.replace(/[\ud800-\uffff]/g, (unit) => {
    const code = unit.charCodeAt(0);
    return String.fromCharCode(code < 0xe000 ? code + 0x2000 : code - 0x800);
  });
}

/** Returns `names` in the order in which LLVM writes the keys of a map. */
export function sortKeys(names: readonly string[]): string[] {
  const entries = names.map((name) => {
    const key = parseTypedKey(name);
    return {
      name,
      rank: getTypeRank(key),
      sortKey: isInteger(key) ? key : (findFloatValue(key) ?? toUtf8SortKey(name)),
    };
  });
  entries.sort((a, b) => a.rank - b.rank || Number(a.sortKey > b.sortKey) - Number(a.sortKey < b.sortKey));
  return entries.map(({ name }) => name);
}
