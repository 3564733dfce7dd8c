import type { Destination, MetadataMap, MetadataValue } from "@hsaco/core";
import {
  checkDepth,
  findKey,
  formatScalar,
  getKeysInTableOrder,
  isMap,
  isReservedScalar,
  quoteString,
  type Keys,
  type Schema,
  type Shape,
} from "@hsaco/hsa-metadata";

/** The LLVM of 2017 left `/` and a leading `-` unquoted. It left commas unquoted too, but such text does not parse. */
const PLAIN_SCALAR = /^(?!-(?:\s|$)|.*\/\/)[\w/^.-](?:[\w/^. \t-]*[\w/^.-])?$/;
/** That release also put non-ASCII text in single quotes, which is safe except for controls and comment characters. */
const UNSAFE_IN_SINGLE_QUOTES = /[\p{Cc};"]|\/[/*]/u;

function formatString(text: string, destination: Destination): string {
  if (PLAIN_SCALAR.test(text) && !isReservedScalar(text.replace(/^-/, ""))) return text;
  return UNSAFE_IN_SINGLE_QUOTES.test(text) ? quoteString(text, destination) : `'${text.replaceAll("'", "''")}'`;
}

/** Prints flow maps with no line wrapping, in which the lists of kernels and arguments are block lists. */
export function printRuntimeMetadata(document: MetadataMap, destination: Destination, schema: Schema): string {
  function printMap(map: MetadataMap, keys: Keys, depth: number): string {
    const entries = getKeysInTableOrder(map, keys).map(
      (name) => `${formatString(name, destination)}: ${printValue(map[name]!, findKey(keys, name)?.shape, depth)}`,
    );
    return `{ ${entries.join(", ")} }`;
  }

  function printValue(value: MetadataValue, shape: Shape | undefined, depth: number): string {
    checkDepth(depth);
    if (typeof value === "string" && shape?.kind === "string") return formatString(value, destination);
    if (isMap(value)) return printMap(value, shape?.kind === "group" ? shape.keys : {}, depth + 1);
    if (typeof value === "string" && value.includes(",")) return quoteString(value, destination);
    if (!Array.isArray(value)) return formatScalar(value, shape, destination);
    if (shape?.kind === "entries" && value.every(isMap)) {
      const itemPrefix = `\n${" ".repeat(2 * depth)}- `;
      return value.map((entry) => itemPrefix + printMap(entry, schema[shape.of], depth + 2)).join("");
    }
    const itemShape = shape?.kind === "list" ? shape.item : undefined;
    return `[ ${value.map((entry) => printValue(entry, itemShape, depth + 1)).join(", ")} ]`;
  }

  return `---\n${printMap(document, schema.root, 1)}\n...\n`;
}
