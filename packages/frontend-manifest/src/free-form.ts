// Reads the maps whose keys the schema does not constrain: `metadata`, `descriptor` and `attributes`.
import {
  DECLINING_ATTRIBUTES,
  fail,
  LIMITS,
  findNearestName,
  quoteName,
  getChildLocation,
  type DiagnosticList,
  type Location,
  type MetadataMap,
  type MetadataValue,
} from "@hsaco/core";
import { unwrapScalar } from "./scalars.ts";

type FreeFormMap = Readonly<Record<string, unknown>>;

function convertMetadataValue(input: unknown, location: Location | undefined, depth: number): MetadataValue {
  const value = unwrapScalar(input);
  if (depth > LIMITS.nesting) fail(`metadata is nested deeper than ${LIMITS.nesting} levels`, location);
  if (Array.isArray(value))
    return value.map((item, index) => convertMetadataValue(item, getChildLocation(location, index), depth + 1));
  if (typeof value === "bigint" && (value >= 2n ** 64n || value < -(2n ** 63n)))
    fail(`${value} does not fit 64 bits`, location);
  if (value === undefined || typeof value === "function" || typeof value === "symbol")
    fail(`metadata cannot hold a value of type ${typeof value}`, location);
  if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value as MetadataValue;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key,
      convertMetadataValue(item, getChildLocation(location, key), depth + 1),
    ]),
  );
}

export function readMetadata(
  entries: FreeFormMap | null | undefined,
  parentLocation: Location | undefined,
): MetadataMap | undefined {
  return entries
    ? (convertMetadataValue(entries, getChildLocation(parentLocation, "metadata"), 0) as MetadataMap)
    : undefined;
}

export function readDescriptorFields(
  entries: FreeFormMap,
  parentLocation: Location | undefined,
): Record<string, number> {
  return Object.fromEntries(
    Object.entries(entries).map(([field, input]) => {
      const value = unwrapScalar(input);
      if (typeof value === "number" || typeof value === "boolean") return [field, Number(value)];
      return fail(
        `descriptor field ${field} must be a number below 2^53, true or false`,
        getChildLocation(parentLocation, "descriptor", field),
      );
    }),
  );
}

/** Applies raw attributes: `false` removes one, and `true` sets one that takes no value. */
export function applyAttributes(
  attributes: Map<string, string>,
  entries: FreeFormMap,
  parentLocation: Location | undefined,
): void {
  for (const [key, input] of Object.entries(entries)) {
    const value = unwrapScalar(input);
    if (value === false && !BOOLEAN_ATTRIBUTES.has(key)) attributes.delete(key);
    else if (value === null || (value === true && !BOOLEAN_ATTRIBUTES.has(key))) attributes.set(key, "");
    else if (typeof value === "string" || typeof value === "number" || typeof value === "boolean")
      attributes.set(key, String(value));
    else
      fail(
        `attribute ${key} must be text, a number, true or false`,
        getChildLocation(parentLocation, "attributes", key),
      );
  }
}

/** The attributes whose value is the string "true" or "false", which a manifest may write as a boolean. */
const BOOLEAN_ATTRIBUTES = new Set([
  "uniform-work-group-size",
  "amdgpu-ieee",
  "amdgpu-dx10-clamp",
  "amdgpu-memory-bound",
  "amdgpu-wave-limiter",
]);

const ABI_ATTRIBUTES = [
  ...Object.values(DECLINING_ATTRIBUTES),
  ...BOOLEAN_ATTRIBUTES,
  "amdgpu-cluster-dims",
  "amdgpu-flat-work-group-size",
  "amdgpu-implicitarg-num-bytes",
  "amdgpu-max-num-workgroups",
  "amdgpu-num-sgpr",
  "amdgpu-num-vgpr",
  "amdgpu-stack-objects",
  "amdgpu-waves-per-eu",
  "denormal-fp-math",
  "denormal-fp-math-f32",
  "target-features",
];
const MISSPELLING_TOLERANCE = 0.15;

/**
 * Warns about names that are close to a known attribute. Other unknown names are allowed, since a plugin may read them.
 */
export function reportMisspelledAttributes(
  entries: FreeFormMap,
  parentLocation: Location | undefined,
  diagnostics: DiagnosticList,
): void {
  for (const key of Object.keys(entries)) {
    const suggestion = ABI_ATTRIBUTES.includes(key)
      ? undefined
      : findNearestName(key, ABI_ATTRIBUTES, MISSPELLING_TOLERANCE);
    if (!suggestion) continue;
    const message = `attribute ${quoteName(key)} has no effect; did you mean ${quoteName(suggestion)}?`;
    diagnostics.warning(message, getChildLocation(parentLocation, "attributes", key), "ignored-input");
  }
}
