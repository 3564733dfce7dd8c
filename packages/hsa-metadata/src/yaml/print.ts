// Prints metadata byte for byte as LLVM does. The `yaml` library cannot produce this dialect: values are aligned to a
// column, quoting follows LLVM's own rules, and strings that look like numbers get the tag `!str`.
import {
  decodeUtf8,
  encodeUtf8,
  fail,
  type Destination,
  type MetadataMap,
  type MetadataScalar,
  type MetadataValue,
} from "@hsaco/core";
import { checkDepth, checkDocument, isMap, isOrdinaryKey, sortKeys } from "../maps.ts";
import { findFloatValue, formatFloat, inferScalar, type ScalarInference } from "../scalars.ts";
import { findItemShape, findKey, type Keys, type KeyTables, type Shape } from "../schema.ts";
import { formatKey, formatString, separateQuotes } from "./quoting.ts";

/** Formats `value` so that a parser gives it the same type, either from `shape` or with `infer`. */
export function formatScalar(
  value: MetadataScalar,
  shape: Shape | undefined,
  destination: Destination,
  infer: ScalarInference = inferScalar,
): string {
  if (typeof value === "string") {
    const needsTag = shape?.kind !== "string" && infer(value) !== value;
    return needsTag ? `!str ${formatString(value, destination)}` : formatString(value, destination);
  }
  if (typeof value === "boolean" || typeof value === "bigint" || Number.isSafeInteger(value))
    return (value as boolean | number | bigint).toString();
  if (value === null) return "!nil ''";
  if (value instanceof Uint8Array) return formatScalar(decodeUtf8(value), shape, destination, infer);
  if (findFloatValue(value) === undefined) fail(`metadata cannot hold a value of type ${typeof value}`);
  return formatFloat(value);
}

/** Returns the keys of `map`: first those of the table `keys` in its order, then any others. */
export function getKeysInTableOrder(map: MetadataMap, keys: Keys): string[] {
  const unknownNames = Object.keys(map).filter((name) => !findKey(keys, name));
  return [...Object.keys(keys), ...unknownNames].filter((name) => map[name] !== undefined);
}

/** LLVM pads a key to this many bytes before its inline value. */
const KEY_WIDTH = 16;

interface FormattedKey {
  /** The key and its colon, as printed before a nested block. */
  readonly label: string;
  /** The label with its padding, as printed before an inline value. */
  readonly paddedLabel: string;
  readonly isOrdinary: boolean;
}

export interface PrintOptions {
  /** The source of key order and scalar types. Without it, keys are sorted. */
  readonly tables?: KeyTables;
  /** How the parser will type scalars, which decides where a tag is needed. */
  readonly infer?: ScalarInference;
}

class YamlPrinter {
  readonly #tables: KeyTables | undefined;
  readonly #destination: Destination;
  readonly #infer: ScalarInference;
  readonly #formattedKeys = new Map<string, FormattedKey>();
  /** The printed text of frozen maps and lists, which kernels share. */
  readonly #frozenValues = new Map<MetadataValue, { indent: string; text: string }>();

  constructor(destination: Destination, { tables, infer = inferScalar }: PrintOptions) {
    this.#infer = infer;
    this.#tables = tables;
    this.#destination = destination;
  }

  /** In the result, every line but the first starts with `indent`, and every line ends with a line break. */
  printValue(value: MetadataValue, shape: Shape | undefined, indent: string): string {
    if (!isBlock(value, shape)) return `${this.#printInline(value, shape)}\n`;
    checkDepth(indent.length / 2 + 1);
    if (!Object.isFrozen(value)) return this.#printBlock(value, shape, indent);
    let cached = this.#frozenValues.get(value);
    if (cached?.indent !== indent)
      this.#frozenValues.set(value, (cached = { indent, text: this.#printBlock(value, shape, indent) }));
    return cached.text;
  }

  #printBlock(value: MetadataValue, shape: Shape | undefined, indent: string): string {
    if (!Array.isArray(value)) return this.#printMap(value as MetadataMap, shape, indent);
    const itemShape = this.#tables && findItemShape(shape, this.#tables);
    const itemIndent = `${indent}  `;
    return `- ${value.map((item) => this.printValue(item, itemShape, itemIndent)).join(`${indent}- `)}`;
  }

  #formatKey(name: string): FormattedKey {
    let formatted = this.#formattedKeys.get(name);
    if (!formatted) {
      const label = `${formatKey(name, this.#destination)}:`;
      const paddedLabel = label + " ".repeat(Math.max(1, KEY_WIDTH - encodeUtf8(name).length));
      this.#formattedKeys.set(name, (formatted = { label, paddedLabel, isOrdinary: isOrdinaryKey(name) }));
    }
    return formatted;
  }

  #getSortedKeys(map: MetadataMap): string[] {
    const names = Object.keys(map);
    const isSorted = names.every(
      (name, index) => this.#formatKey(name).isOrdinary && (index === 0 || names[index - 1]! < name),
    );
    return isSorted ? names : sortKeys(names);
  }

  #printMap(map: MetadataMap, shape: Shape | undefined, indent: string): string {
    const keys = shape?.kind === "group" ? shape.keys : undefined;
    let text = "";
    for (const name of keys ? getKeysInTableOrder(map, keys) : this.#getSortedKeys(map)) {
      const value = map[name];
      if (value === undefined) continue;
      const valueShape = keys && findKey(keys, name)?.shape;
      const { label, paddedLabel } = this.#formatKey(name);
      if (text !== "") text += indent;
      text += isBlock(value, valueShape)
        ? `${label}\n${indent}  ${this.printValue(value, valueShape, `${indent}  `)}`
        : `${paddedLabel}${this.#printInline(value, valueShape)}\n`;
    }
    return text;
  }

  #printInline(value: MetadataValue, shape: Shape | undefined): string {
    if (isMap(value)) return "{}";
    if (!Array.isArray(value)) return formatScalar(value, shape, this.#destination, this.#infer);
    return isInlineList(value, shape) ? `[ ${value.join(", ")} ]` : "[]";
  }
}

const isInlineList = (list: readonly MetadataValue[], shape: Shape | undefined): list is number[] =>
  shape?.kind === "list" && shape.isInline === true && list.every((item) => typeof item === "number");

/** Whether `value` is printed on lines of its own, as opposed to after its key. */
function isBlock(value: MetadataValue, shape: Shape | undefined): boolean {
  if (typeof value !== "object") return false;
  if (Array.isArray(value)) return value.length > 0 && !isInlineList(value, shape);
  if (isMap(value)) for (const name in value) if (value[name] !== undefined) return true;
  return false;
}

/** Prints `document` as LLVM does, with its `---` and `...` markers. */
export function printYaml(document: MetadataMap, destination: Destination, options: PrintOptions = {}): string {
  checkDocument(document);
  if (destination !== "assembly" && destination !== "note") fail(`destination must be "assembly" or "note"`);
  const { tables } = options;
  const shape: Shape | undefined = tables && { kind: "group", keys: tables.root };
  const text = new YamlPrinter(destination, options).printValue(document, shape, "");
  return `---\n${destination === "assembly" ? separateQuotes(text) : text}...\n`;
}
