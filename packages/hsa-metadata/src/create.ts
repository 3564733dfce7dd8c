// Generates a metadata document from kernel plans, through the `write` column of a version's key tables.
import {
  fail,
  freezeDeeply,
  runWithLocation,
  quoteName,
  getChildLocation,
  type AbiContext,
  type KernelPlan,
  type Location,
  type MetadataMap,
  type MetadataValue,
  type PlacedArgument,
} from "@hsaco/core";
import { isMap, setKey } from "./maps.ts";
import { isDefaultValue, type GeneratedValue, type Key, type Keys, type Schema } from "./schema.ts";
import { validateDocument } from "./validate.ts";

/** Computes one key's value from `source`. A result of `undefined` omits the key. */
type ValueWriter<Source> = (source: Source) => GeneratedValue | undefined;

export interface DocumentOptions {
  /** Top-level keys that are written as given. */
  readonly extraKeys?: MetadataMap;
  /** Creates keys in sorted order, so that an encoding which sorts them need not copy each map. */
  readonly sortsKeys?: boolean;
}

/** Sets each of `extraKeys` in `map`. If both have a map under one key, the two are merged. */
function applyExtraKeys(map: MetadataMap, extraKeys: MetadataMap = {}): MetadataMap {
  for (const [name, value] of Object.entries(extraKeys)) {
    const generatedValue = Object.hasOwn(map, name) ? map[name] : undefined;
    setKey(map, name, isMap(generatedValue) && isMap(value) ? { ...generatedValue, ...value } : value);
  }
  return map;
}

function haveEqualValues(first: MetadataMap, second: MetadataMap): boolean {
  if (first === second) return true;
  for (const name in first) if (first[name] !== second[name]) return false;
  for (const name in second) if (first[name] === undefined) return false;
  return true;
}

export function createDocument(
  schema: Schema,
  kernels: readonly KernelPlan[],
  context: AbiContext,
  { extraKeys, sortsKeys }: DocumentOptions,
): MetadataMap {
  function createValueWriter<Source>(name: string, { shape, write }: Key<Source>): ValueWriter<Source> | undefined {
    if (shape.kind === "group") {
      const writeGroup = createMapWriter(shape.keys);
      return (source) => {
        const group = writeGroup(source);
        return Object.keys(group).length > 0 ? group : undefined;
      };
    }
    if (!write) return undefined;
    if (shape.kind === "list") return (source) => (write(source, context) as MetadataValue[] | undefined)?.slice();
    if (shape.kind === "integer" && shape.bits) {
      const maxValue = 2 ** shape.bits - 1;
      return (source) => {
        const value = write(source, context);
        return Number(value) > maxValue ? fail(`${name} is ${Number(value)}, but can be at most ${maxValue}`) : value;
      };
    }
    if (shape.kind !== "choice") return (source) => write(source, context);
    const { spellings } = shape;
    return (source) => {
      const choice = write(source, context) as string | undefined;
      if (choice === undefined) return undefined;
      if (Object.hasOwn(spellings, choice)) return spellings[choice];
      return fail(`${name} cannot be ${quoteName(choice)}; expected one of ${Object.keys(spellings).join(", ")}`);
    };
  }

  /** `writeEntries` computes the list of kernels or arguments, if `keys` has one. */
  function createMapWriter<Source>(
    keys: Keys<Source>,
    writeEntries?: ValueWriter<Source>,
  ): (source: Source) => MetadataMap {
    const names = sortsKeys ? Object.keys(keys).sort() : Object.keys(keys);
    const rows: { name: string; writeValue: ValueWriter<Source>; keyWithDefault: Key<Source> | undefined }[] = [];
    for (const name of names) {
      const key = keys[name]!;
      const writeValue = key.shape.kind === "entries" ? writeEntries : createValueWriter(name, key);
      if (writeValue) rows.push({ name, writeValue, keyWithDefault: key.default === undefined ? undefined : key });
    }
    return (source) => {
      const map: MetadataMap = {};
      for (const { name, writeValue, keyWithDefault } of rows) {
        const value = writeValue(source);
        if (value !== undefined && !(keyWithDefault && isDefaultValue(keyWithDefault, value)))
          map[name] = value as MetadataValue;
      }
      return map;
    };
  }

  /** Rejects a known key whose value the assembler would reject. */
  function checkExtraKeys(map: MetadataMap | undefined, keys: Keys, location?: Location): MetadataMap | undefined {
    const violation = map && validateDocument(map, schema, "assembler", keys).find(({ kind }) => kind === "bad-value");
    return violation ? fail(violation.message, getChildLocation(location, "metadata", ...violation.path)) : map;
  }

  function writeKernels(): MetadataMap[] {
    if (kernels.length === 0) return [];
    const writeArgument = createMapWriter(schema.argument);
    // Kernels share their frozen hidden arguments, and so share those entries.
    const sharedEntries = new Map<PlacedArgument, MetadataMap>();
    const writeSharedArgument = (argument: PlacedArgument): MetadataMap => Object.freeze(writeArgument(argument));
    let previousList: MetadataMap[] = [];
    const writeKernel = createMapWriter(schema.kernel, ({ kernarg }) => {
      const argumentEntries = kernarg.args.map((argument) =>
        Object.isFrozen(argument)
          ? sharedEntries.getOrInsertComputed(argument, writeSharedArgument)
          : writeArgument(argument),
      );
      // Instances of one template are adjacent and have equal arguments. Later stages process a shared list only once.
      const isRepeated =
        argumentEntries.length === previousList.length &&
        argumentEntries.every((entry, index) => haveEqualValues(entry, previousList[index]!));
      return isRepeated ? freezeDeeply(previousList) : (previousList = argumentEntries);
    });
    return kernels.map((plan) => {
      const { metadata, location } = plan.fn;
      const entry = runWithLocation(location, () => writeKernel(plan));
      return applyExtraKeys(entry, checkExtraKeys(metadata, schema.kernel, location));
    });
  }

  const writeRoot = createMapWriter(schema.root, writeKernels);
  return applyExtraKeys(writeRoot(kernels), checkExtraKeys(extraKeys, schema.root));
}
