// Converts a document's kernel entries into `KernelMetadata`, whose field names are the same for every version.
import {
  alignUp,
  DESCRIPTOR_KINDS,
  isPowerOfTwo,
  type KernelMetadata,
  type KeyPath,
  type MetadataMap,
  type MetadataValue,
  type Mutable,
  type PlacedArgument,
} from "@hsaco/core";
import { isMap } from "./maps.ts";
import { getEntriesKey, type Keys, type KeyTables, type Shape } from "./schema.ts";

/** Copies the values of `map` into the corresponding fields of `view`. */
type MapReader = (map: MetadataMap, view: Record<string, unknown>) => void;

const isUnsigned = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** The returned function gives `undefined` for a value that does not have the type of `shape`. */
function createValueReader(shape: Shape): (value: unknown) => unknown {
  switch (shape.kind) {
    case "integer":
      return (value) => (isUnsigned(value) ? value : undefined);
    case "boolean":
    case "flag":
      return (value) => (typeof value === "boolean" || isUnsigned(value) ? Boolean(value) : undefined);
    case "choice": {
      const names = new Map<unknown, string>(Object.entries(shape.spellings).map(([name, stored]) => [stored, name]));
      return (value) => names.get(value);
    }
    case "list":
      // The only lists in `KernelMetadata` are x, y and z dimensions.
      return (value) =>
        Array.isArray(value) && value.length === 3 && value.every(isUnsigned) ? [...value] : undefined;
    default:
      return (value) => (typeof value === "string" ? value : undefined);
  }
}

function createMapReader(keys: Keys, fillsDefaults: boolean): MapReader {
  const groups = Object.entries(keys).flatMap(([name, { shape }]) =>
    shape.kind === "group" ? [{ name, readGroup: createMapReader(shape.keys, true) }] : [],
  );
  const rows = Object.entries(keys).flatMap(([name, { field, shape, default: defaultValue }]) =>
    field ? [{ name, field, readValue: createValueReader(shape), defaultValue }] : [],
  );
  const rowsByName = new Map(rows.map((row) => [row.name, row]));
  const rowsWithDefault = fillsDefaults
    ? rows.filter(({ defaultValue }) => defaultValue !== undefined && defaultValue !== "")
    : [];
  return (map, view) => {
    // Enumerating the keys of `map` is several times faster than looking up every key of the table.
    for (const name in map) {
      const row = rowsByName.get(name);
      const value = row?.readValue(map[name]);
      if (value !== undefined) view[row!.field] = value;
    }
    for (const { name, field, readValue, defaultValue } of rowsWithDefault) {
      const value = (map[name] ?? null) === null ? readValue(defaultValue) : undefined;
      if (value !== undefined) view[field] = value;
    }
    for (const { name, readGroup } of groups) {
      const group = map[name];
      if (isMap(group)) readGroup(group, view);
    }
  };
}

const filterMaps = (value: MetadataValue | undefined): MetadataMap[] =>
  Array.isArray(value) ? value.filter(isMap) : [];

/** Returns the largest power of two that divides both `size` and `offset`. */
function computeNaturalAlignment(size: number, offset = 0): number {
  const bits = size | offset;
  return size === 0 || bits === 0 ? 1 : (bits & -bits) >>> 0;
}

/** Returns the path of the key that holds `fieldName`, or an empty path if `keys` has no such key. */
function getRelativePath(keys: Keys, fieldName: string | undefined): string[] {
  for (const [name, { field, shape }] of Object.entries(keys)) {
    if (fieldName !== undefined && field === fieldName) return [name];
    const nestedPath = shape.kind === "group" ? getRelativePath(shape.keys, fieldName) : [];
    if (nestedPath.length > 0) return [name, ...nestedPath];
  }
  return [];
}

/** Returns the path in the document of a field of a kernel, or of one of its arguments. */
export function getFieldPath(
  tables: KeyTables,
  kernelIndex: number,
  kernelField?: keyof KernelMetadata,
  argumentIndex?: number,
  argumentField?: keyof PlacedArgument,
): KeyPath {
  const kernelPath = [getEntriesKey(tables.root), kernelIndex];
  if (kernelField !== "args") return [...kernelPath, ...getRelativePath(tables.kernel, kernelField)];
  const argumentPath =
    argumentIndex === undefined ? [] : [argumentIndex, ...getRelativePath(tables.argument, argumentField)];
  return [...kernelPath, getEntriesKey(tables.kernel), ...argumentPath];
}

export interface KernelReader {
  readKernels(document: MetadataMap): KernelMetadata[];
  removeKernels(document: MetadataMap, names: ReadonlySet<string>): MetadataMap;
}

/** The frozen views of the frozen arguments and argument lists that the kernels of one document share. */
interface SharedViews {
  readonly arguments: Map<MetadataMap, PlacedArgument>;
  readonly lists: Map<MetadataValue[], readonly PlacedArgument[]>;
}

/** Reads kernels through the `field` column of each table. The document need not be valid. */
export function createKernelReader(tables: KeyTables): KernelReader {
  const kernelsKey = getEntriesKey(tables.root);
  const argumentsKey = getEntriesKey(tables.kernel);
  const readKernelFields = createMapReader(tables.kernel, false);
  const readArgumentFields = createMapReader(tables.argument, false);

  function readArgument(entry: MetadataMap, previousEnd: number, sharedViews: SharedViews): PlacedArgument {
    const argument: Partial<Mutable<PlacedArgument>> = { valueKind: "by_value" };
    readArgumentFields(entry, argument);
    // Without an offset of its own, the view depends on the preceding arguments.
    const isShareable = argument.offset !== undefined && Object.isFrozen(entry);
    argument.size ??= 0;
    if (argument.align === undefined || !isPowerOfTwo(argument.align))
      argument.align = computeNaturalAlignment(argument.size, argument.offset);
    argument.offset ??= alignUp(previousEnd, argument.align);
    if (isShareable) sharedViews.arguments.set(entry, Object.freeze(argument as PlacedArgument));
    return argument as PlacedArgument;
  }

  function readArguments(argumentEntries: MetadataValue | undefined, sharedViews: SharedViews): PlacedArgument[] {
    let end = 0;
    return filterMaps(argumentEntries).map((entry) => {
      const argument = sharedViews.arguments.get(entry) ?? readArgument(entry, end, sharedViews);
      end = argument.offset + argument.size;
      return argument;
    });
  }

  function readKernelWithoutArguments(entry: MetadataMap): Mutable<KernelMetadata> {
    const kernel: Partial<Mutable<KernelMetadata>> = {};
    readKernelFields(entry, kernel);
    const { symbolSuffix } = DESCRIPTOR_KINDS["kernel-descriptor"];
    kernel.name ??= kernel.symbol?.endsWith(symbolSuffix) ? kernel.symbol.slice(0, -symbolSuffix.length) : "";
    return kernel as Mutable<KernelMetadata>;
  }

  return {
    readKernels(document) {
      const sharedViews: SharedViews = { arguments: new Map(), lists: new Map() };
      const readFrozenList = (argumentEntries: MetadataValue[]): readonly PlacedArgument[] =>
        Object.freeze(readArguments(argumentEntries, sharedViews).map((argument) => Object.freeze(argument)));
      return filterMaps(document[kernelsKey]).map((entry) => {
        const kernel = readKernelWithoutArguments(entry);
        const argumentEntries = entry[argumentsKey];
        kernel.args =
          Array.isArray(argumentEntries) && Object.isFrozen(argumentEntries)
            ? sharedViews.lists.getOrInsertComputed(argumentEntries, readFrozenList)
            : readArguments(argumentEntries, sharedViews);
        return kernel;
      });
    },
    removeKernels(document, names) {
      const entries = document[kernelsKey];
      if (!Array.isArray(entries)) return document;
      const keptEntries = entries.filter(
        (entry) => !isMap(entry) || !names.has(readKernelWithoutArguments(entry).name),
      );
      return { ...document, [kernelsKey]: keptEntries };
    },
  };
}
