import {
  fail,
  isPowerOfTwo,
  runWithLocation,
  quoteName,
  getChildLocation,
  type Argument,
  type Location,
} from "@hsaco/core";
import { parseOpenClType } from "@hsaco/hsa-metadata";
import type { ValidArgument } from "./schema.ts";

export function checkAlignment(
  alignment: number | null | undefined,
  parentLocation: Location | undefined,
  key: string,
): void {
  if (alignment && !isPowerOfTwo(alignment))
    fail(`${key} must be a power of two, but is ${alignment}`, getChildLocation(parentLocation, key));
}

/** Converts a function's `args`. A key such as `align` overrides what the type implies. */
export function readArguments(entries: readonly ValidArgument[], parentLocation: Location | undefined): Argument[] {
  const names = new Set<string>();
  return entries.map((entry, index) => {
    const location = getChildLocation(parentLocation, "args", index);
    const { name } = entry;
    if (name && names.has(name)) fail(`two arguments are named ${quoteName(name)}`, getChildLocation(location, "name"));
    if (name) names.add(name);
    checkAlignment(entry.align, location, "align");
    checkAlignment(entry.pointeeAlign, location, "pointeeAlign");
    const defaults = resolveArgumentType(entry, location);
    return {
      name: name || undefined,
      size: defaults.size,
      align: entry.align ?? defaults.align,
      valueKind: entry.valueKind ?? defaults.valueKind,
      addressSpace: entry.addressSpace ?? defaults.addressSpace,
      pointeeAlign: entry.pointeeAlign ?? defaults.pointeeAlign,
      typeName: (entry.typeName ?? defaults.typeName) || undefined,
      valueType: defaults.valueType,
      vectorLength: defaults.vectorLength,
      isAggregate: defaults.isAggregate,
      access: entry.access ?? defaults.access,
      actualAccess: entry.actualAccess ?? undefined,
      isConst: defaults.isConst,
      isRestrict: defaults.isRestrict,
      isVolatile: defaults.isVolatile,
      isPipe: defaults.isPipe,
      inRegister: entry.preload ?? undefined,
      location,
    };
  });
}

/** Returns the properties that the argument's `type` implies, or those of an opaque value if it has none. */
function resolveArgumentType({ type, size, align }: ValidArgument, location: Location | undefined): Argument {
  if (!type) {
    if (!size || !align) fail(`an argument needs a "type", or both "size" and "align"`, location);
    return { size, align, valueKind: "by_value", valueType: "struct", isAggregate: true };
  }
  const defaults = runWithLocation(getChildLocation(location, "type"), () => parseOpenClType(type));
  if (size && size !== defaults.size)
    fail(`size is ${size}, but ${quoteName(type)} takes ${defaults.size} bytes`, getChildLocation(location, "size"));
  return defaults;
}
