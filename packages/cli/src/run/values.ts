// The values of `--arg` and `--expect`: `[TYPE:]SOURCE`, where a source is numbers, a generator or a file.

import { ELEMENT_TYPES, type ElementName, type KernargValue } from "@hsaco/analysis";
import { createFileError, fail, formatCount, LIMITS, type PlacedArgument, quoteName } from "@hsaco/core";
import { host } from "../files.ts";
import {
  type ArrayValue,
  encodeElements,
  isElementName,
  isElementText,
  isIntegerText,
  parseElement,
} from "./elements.ts";
import { isNpy, parseNpy } from "./npy.ts";

interface ValueText {
  /** The type that the text names. */
  readonly tag: ElementName | undefined;
  readonly source: string;
  /** The elements, if `source` is a number or a list. */
  readonly items: readonly string[] | undefined;
}

function splitValue(text: string): ValueText {
  const prefix = /^(\w+):/.exec(text)?.[1]?.toLowerCase() ?? "";
  const tag = isElementName(prefix) ? prefix : undefined;
  const source = tag ? text.slice(tag.length + 1) : text;
  const list = /^\s*\[(.*)\]\s*$/s.exec(source)?.[1];
  const items = (list ?? source)
    .trim()
    .replace(/,$/, "")
    .split(/\s*,\s*|\s+/);
  if (list?.trim() === "") return { tag, source, items: [] };
  // Text that starts as a list is a list with a mistake, not the name of a file.
  return {
    tag,
    source,
    items: list !== undefined || (isElementText(items[0]!) && !/\.(np[yz]|bin|raw)$/i.test(source)) ? items : undefined,
  };
}

function requireType(type: ElementName | undefined, source: string, label: string): ElementName {
  return (
    type ?? fail(`${label} has no declared type; name one before the value, such as f32:${source} or i32:${source}`)
  );
}

/** Parses `zeros:COUNT`, `range:COUNT` or `fill:COUNT:VALUE`. */
function generateArray(source: string, declaredType: ElementName | undefined, label: string): ArrayValue | undefined {
  const [, name, countText, valueText] = /^(zeros|range|fill):([^:]*)(?::(.*))?$/.exec(source.toLowerCase()) ?? [];
  if (name === undefined) return undefined;
  if (!/^(\d+|0x[\da-f]+)$/.test(countText!) || (name === "fill") !== (valueText !== undefined))
    fail(`${label} got ${quoteName(source)}, which must be zeros:COUNT, range:COUNT or fill:COUNT:VALUE`);
  const type = requireType(declaredType, source, label);
  const [count, { size }] = [Number(countText), ELEMENT_TYPES[type]];
  if (count * size > LIMITS.bufferBytes)
    fail(`${label} would take ${count * size} bytes; the limit is ${LIMITS.bufferBytes}`);
  if (name === "range") return { type, bytes: encodeElements(type, count, (index) => index, label) };
  const bytes = new Uint8Array(count * size);
  if (valueText === undefined) return { type, bytes };
  return {
    type,
    bytes: Buffer.from(bytes.buffer).fill(encodeElements(type, 1, () => parseElement(valueText, type, label), label)),
  };
}

function readArrayFile(source: string, rawType: ElementName | undefined, label: string): ArrayValue {
  const path = source.replace(/^@/, "");
  const content = path === "" ? undefined : host.readFile(path);
  if (!content) fail(`${label} got ${quoteName(source)}, which is neither a number, a list nor an existing file`);
  if (/\.npz$/i.test(path)) throw createFileError(path, "this is an archive of arrays; save one with numpy.save");
  if (/\.npy$/i.test(path) || isNpy(content)) return parseNpy(content, path);
  if (rawType && content.length % ELEMENT_TYPES[rawType].size !== 0)
    throw createFileError(
      path,
      `${formatCount(content.length, "byte")} are not a whole number of ${rawType} elements, as ${label} needs`,
    );
  return { bytes: content, type: rawType };
}

/** Parses a value whose elements have `declaredType` unless it names another. An `.npy` file keeps its own type. */
export function parseArray(text: string, declaredType: ElementName | undefined, label: string): ArrayValue {
  const { tag, source, items } = splitValue(text);
  if (!items)
    return generateArray(source, tag ?? declaredType, label) ?? readArrayFile(source, tag ?? declaredType, label);
  const type = requireType(tag ?? declaredType, source, label);
  return {
    type,
    bytes: encodeElements(type, items.length, (index) => parseElement(items[index]!, type, label), label),
  };
}

export function getDeclaredType({ valueType }: PlacedArgument): ElementName | undefined {
  return valueType === "struct" ? undefined : valueType;
}

/** Integers of one size are interchangeable, and bfloat16 is declared as a 16-bit integer. */
function areTypesCompatible(first: ElementName, second: ElementName): boolean {
  const isInteger = (type: ElementName): boolean => !ELEMENT_TYPES[type].isFloat || type === "bf16";
  return (
    first === second ||
    (isInteger(first) && isInteger(second) && ELEMENT_TYPES[first].size === ELEMENT_TYPES[second].size)
  );
}

/** Parses the content of a buffer or of a by-value argument. Throws if an `.npy` file has another element type. */
export function parseArgumentArray(text: string, argument: PlacedArgument, label: string): ArrayValue {
  const expectedType = splitValue(text).tag ?? getDeclaredType(argument);
  const array = parseArray(text, expectedType, label);
  if (expectedType && array.type && !areTypesCompatible(expectedType, array.type))
    fail(
      `${label} has ${expectedType} elements, but the file has ${array.type}; convert it, or put ${array.type}: before its name to pass its bytes`,
    );
  return array;
}

const FLOAT_TYPES_BY_SIZE: Readonly<Partial<Record<number, ElementName>>> = { 4: "f32", 8: "f64" };

/** Parses the value of an argument that is not a global pointer. */
export function parseScalarArgument(text: string, argument: PlacedArgument, label: string): KernargValue {
  if (argument.valueKind === "dynamic_shared_pointer") {
    const size = /^(?:lds:)?(\d+|0x[\da-f]+)$/i.exec(text)?.[1];
    return {
      lds: Number(size ?? fail(`${label} points into LDS, and takes a number of bytes, but got ${quoteName(text)}`)),
    };
  }
  const { tag, source, items } = splitValue(text);
  if (!items) return parseArgumentArray(text, argument, label).bytes;
  const declaredType = argument.valueKind === "by_value" ? getDeclaredType(argument) : "u64";
  // Without a declared type, 2 may be an integer or a float, but 2.5 is a float, and a single byte is an integer.
  const isFloat = items.length === 1 && !isIntegerText(items[0]!);
  const impliedType = isFloat ? FLOAT_TYPES_BY_SIZE[argument.size] : argument.size === 1 ? "u8" : undefined;
  const type = requireType(tag ?? declaredType ?? impliedType, source, label);
  const elements = items.map((item) => parseElement(item, type, label));
  const value = elements.length === 1 ? elements[0]! : elements;
  return tag || !declaredType ? ({ [type]: value } as KernargValue) : value;
}
