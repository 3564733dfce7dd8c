// Converts a syntax tree into a metadata document, typing its scalars as LLVM does.
import { LIMITS, HsacoError, quoteName, formatUnknownName, type MetadataMap, type MetadataValue } from "@hsaco/core";
import { createDeepValueCounter, formatTypedKey, isMap, setKey } from "../maps.ts";
import { parseBoolean, parseFloat, parseInteger, type ScalarInference } from "../scalars.ts";
import { findItemShape, findKey, isDefaultValue, type Keys, type Schema, type Shape } from "../schema.ts";
import { validateDocument } from "../validate.ts";
import {
  createOffsetFinder,
  RepeatedMapNode,
  type ErrorReporter,
  type MapNode,
  type ScalarNode,
  type SyntaxNode,
} from "./tree.ts";

/** The rules by which one of LLVM's readers gives types to YAML. */
export interface YamlRules {
  /** With `content`, `.name: 12` is an integer, and so an error. With `schema`, it is a string. */
  readonly typing: "content" | "schema";
  readonly infer: ScalarInference;
  /** If true, the last duplicate wins. */
  readonly allowsDuplicateKeys: boolean;
  /** LLVM reads into fixed records: an unknown key is an error, and a key that has its default value is dropped. */
  readonly usesFixedRecords?: boolean;
}

const PARSERS_BY_TAG = new Map<string, (text: string) => MetadataValue | undefined>([
  ["!int", parseInteger],
  ["!bool", parseBoolean],
  ["!float", parseFloat],
  ["!nil", () => null],
]);

const NULL_SCALAR = /^(?:~|null|Null|NULL)$/;

class ValueBuilder {
  readonly #schema: Schema;
  readonly #rules: YamlRules;
  readonly #reporter: ErrorReporter;
  readonly #countDeepValues = createDeepValueCounter();
  readonly #repeatedMaps = new Map<MapNode, { readonly keys: Keys; readonly map: MetadataMap }>();

  constructor(schema: Schema, rules: YamlRules, reporter: ErrorReporter) {
    this.#schema = schema;
    this.#rules = rules;
    this.#reporter = reporter;
  }

  buildValue(node: SyntaxNode, shape: Shape | undefined, depth = 1): MetadataValue {
    switch (node.kind) {
      case "scalar":
        return shape && this.#rules.typing === "schema"
          ? parseScalarByShape(node, shape)
          : this.#parseScalarByContent(node, shape);
      case "list": {
        const itemShape = findItemShape(shape, this.#schema);
        this.#countDeepValues(depth, node.children.length);
        return node.children.map((child) => this.buildValue(child, itemShape, depth + 1));
      }
      case "map":
        if (shape?.kind !== "group") return this.#buildMap(node, undefined, depth);
        return node instanceof RepeatedMapNode
          ? this.#buildRepeatedMap(node, shape.keys, depth)
          : this.#buildMap(node, shape.keys, depth);
      case "empty":
        return shape?.kind === "group" && this.#rules.typing === "schema" ? {} : [];
    }
  }

  #parseScalarByContent({ text, tag, offset }: ScalarNode, shape: Shape | undefined): MetadataValue {
    const { infer } = this.#rules;
    if (tag === undefined || tag === "!" || tag === "!!str") return infer(text);
    const parse = PARSERS_BY_TAG.get(tag);
    const expectsNonString = shape?.kind === "integer" || shape?.kind === "flag" || shape?.kind === "boolean";
    if (!parse) return expectsNonString ? infer(text) : text;
    const value = parse(text);
    return value === undefined ? this.#reporter.fail(`${quoteName(text)} is not a valid ${tag}`, offset) : value;
  }

  /** Repeated maps share one frozen object, which later stages validate, encode and convert only once. */
  #buildRepeatedMap(node: RepeatedMapNode, keys: Keys, depth: number): MetadataMap {
    const cached = this.#repeatedMaps.get(node.original);
    if (cached?.keys === keys) return cached.map;
    const map = Object.freeze(this.#buildMap(node, keys, depth));
    this.#repeatedMaps.set(node.original, { keys, map });
    return map;
  }

  #buildMap({ children }: MapNode, keys: Keys | undefined, depth: number): MetadataMap {
    this.#countDeepValues(depth, children.length / 2);
    const { allowsDuplicateKeys, infer, usesFixedRecords, typing } = this.#rules;
    const map: MetadataMap = {};
    for (let index = 0; index < children.length; index += 2) {
      const keyNode = children[index]!;
      if (keyNode.kind !== "scalar") this.#reporter.fail("a key must be a scalar", keyNode.offset);
      const { text, offset } = keyNode;
      const key = keys && findKey(keys, text);
      if (keys && !key && usesFixedRecords)
        this.#reporter.fail(formatUnknownName("key", text, Object.keys(keys)), offset);
      const name = key || typing === "schema" ? text : (formatTypedKey(infer(text)) ?? text);
      if (!allowsDuplicateKeys && Object.hasOwn(map, name))
        this.#reporter.fail(`duplicate key ${quoteName(text)}`, offset);
      const shape = key?.unchecked ? undefined : key?.shape;
      setKey(map, name, this.buildValue(children[index + 1]!, shape, depth + 1));
    }
    return map;
  }
}

/** Text that does not have the type of `shape` stays a string, for validation to report. */
function parseScalarByShape({ text }: ScalarNode, shape: Shape): MetadataValue {
  switch (shape.kind) {
    case "integer":
    case "flag":
      return parseInteger(text) ?? text;
    case "choice":
      return typeof Object.values(shape.spellings)[0] === "number" ? (parseInteger(text) ?? text) : text;
    case "boolean":
      return parseBoolean(text) ?? text;
    case "list":
    case "entries":
      return NULL_SCALAR.test(text) ? [] : text;
    default:
      return text;
  }
}

/** Builds the document without validating it against `schema`. */
export function buildDocument(
  root: SyntaxNode,
  reporter: ErrorReporter,
  schema: Schema,
  rules: YamlRules,
): MetadataMap {
  const document = new ValueBuilder(schema, rules, reporter).buildValue(root, { kind: "group", keys: schema.root });
  return isMap(document) ? document : reporter.fail("metadata must be a map of keys to values", root.offset);
}

/** Returns what remains of the valid `map` after LLVM reads it into a fixed record and writes that record. */
function normalizeRecord(map: MetadataMap, keys: Keys, schema: Schema): MetadataMap {
  const record: MetadataMap = {};
  for (const name in keys) {
    const key = keys[name]!;
    const { shape } = key;
    let value = map[name];
    if (value === undefined && shape.kind === "group") value = key.default as MetadataMap | undefined;
    if (value === undefined || key.isDroppedByAssembler || (shape.kind !== "group" && isDefaultValue(key, value))) {
      if (key.enablesGroup) return {};
      continue;
    }
    if (shape.kind === "entries")
      value = (value as MetadataMap[]).map((entry) => normalizeRecord(entry, schema[shape.of], schema));
    if (shape.kind === "group") value = normalizeRecord(value as MetadataMap, shape.keys, schema);
    if (shape.kind !== "group" || Object.keys(value as MetadataMap).length > 0) record[name] = value;
  }
  return record;
}

/** Builds the document that LLVM's assembler would write, and throws on whatever it would reject. */
export function assembleDocument(
  root: SyntaxNode,
  reporter: ErrorReporter,
  schema: Schema,
  rules: YamlRules,
): MetadataMap {
  const document = buildDocument(root, reporter, schema, rules);
  const violations = validateDocument(document, schema, "assembler").slice(0, LIMITS.errors);
  if (violations.length > 0) {
    const findOffset = createOffsetFinder(root);
    throw new HsacoError(violations.map(({ message, path }) => reporter.createError(message, findOffset(path))));
  }
  return rules.usesFixedRecords ? normalizeRecord(document, schema.root, schema) : document;
}
