import {
  defineErrorRule,
  defineWarningRule,
  type KeyPath,
  type MetadataFormat,
  type MetadataMap,
  quoteName,
} from "@hsaco/core";
import type { CheckPlugin } from "../check-runner/check-plugin.ts";
import type { FindingValue } from "../check-runner/finding.ts";
import type { ObjectContext } from "../check-runner/object-context.ts";
import { TARGET_KEY } from "./target.ts";

// oxfmt-ignore
const RULES = {
  "missing-key": defineErrorRule("A required metadata key is missing", "add the key"),
  "invalid-value": defineErrorRule("A metadata value that the runtime needs cannot be parsed", "correct the value"),
  "unknown-key": defineWarningRule("The metadata has a key that this code object version does not define",
    "correct or remove the key"),
  "unusual-value": defineWarningRule("A metadata value is not one that this code object version defines",
    "correct the value"),
};
type Rule = keyof typeof RULES;

const PRINTF_KEYS = ["amdhsa.printf", "Printf"];
// oxfmt-ignore
const LAUNCH_PROPERTIES = ["name", "symbol", "args", "kernargSize", "lds", "scratch", "wavefrontSize", "maxWorkgroupSize"] as const;

/** Returns the keys of `format` without whose values the runtime cannot find or launch a kernel. */
function getLaunchKeys(format: MetadataFormat): Set<unknown> {
  const paths = [
    ...LAUNCH_PROPERTIES.map((property) => format.getFieldPath(0, property)),
    format.getFieldPath(0, "args", 0, "size"),
    format.getFieldPath(0, "args", 0, "offset"),
    format.getFieldPath(0).slice(0, -1),
  ];
  return new Set(paths.map((path) => path.at(-1)).filter((key) => typeof key === "string"));
}

function getScalar(metadata: MetadataMap, path: KeyPath): FindingValue {
  const value = path.reduce<unknown>((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], metadata);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? value : null;
}

function checkSchema(context: ObjectContext<Rule>, format: MetadataFormat, metadata: MetadataMap): void {
  const [kernelsKey] = format.getFieldPath(0);
  // Generated kernel entries come from the schema itself, so only the top-level keys of a manifest can be invalid.
  const isGenerated = context.object.declaredArgs && context.kernels.every((kernel) => kernel.declaredArgs);
  const schemaErrors = format.validate(isGenerated ? { ...metadata, [kernelsKey!]: [] } : metadata);
  if (schemaErrors.length === 0) return;
  const launchKeys = getLaunchKeys(format);
  for (const { kind, path, message } of schemaErrors) {
    // The `target` check reports this one.
    if (kind === "missing-key" && path[0] === TARGET_KEY) continue;
    const rule = kind !== "bad-value" ? kind : launchKeys.has(path.at(-1)) ? "invalid-value" : "unusual-value";
    const key = String(path.at(-1));
    const found = kind === "unknown-key" ? key : getScalar(metadata, path);
    const expected = kind === "missing-key" ? key : null;
    const kernel = path[0] === kernelsKey ? context.kernels[path[1] as number] : undefined;
    if (kernel) {
      const location = kernel.locateMetadataPath(path);
      kernel.reportFinding(rule, { message: `has metadata in which ${message}`, found, expected, location });
    } else context.reportFinding(rule, { message, found, expected, location: context.locateMetadata(path) });
  }
}

/**
 * An entry is `ID:COUNT:SIZE...:FORMAT`. HIP and OpenCL skip one that has too few fields, but throw an exception
 * while loading if the count or a size is not a number.
 */
function isFatalPrintfEntry(entry: string): boolean {
  const [, countField, ...otherFields] = entry.split(":");
  if (countField === undefined) return false;
  const sizeCount = Number.parseInt(countField, 10);
  if (Number.isNaN(sizeCount)) return true;
  const sizeFields = sizeCount >= 0 && sizeCount < otherFields.length ? otherFields.slice(0, sizeCount) : [];
  return sizeFields.some((field) => Number.isNaN(Number.parseInt(field, 10)));
}

function checkPrintfEntries(context: ObjectContext<Rule>, metadata: MetadataMap): void {
  for (const key of PRINTF_KEYS) {
    const entries = metadata[key];
    for (const [index, entry] of Array.isArray(entries) ? entries.entries() : []) {
      if (typeof entry !== "string" || !isFatalPrintfEntry(entry)) continue;
      const message = `${key}[${index}] is ${quoteName(entry)}, but the runtime expects ID:COUNT:SIZE...:FORMAT`;
      context.reportFinding("invalid-value", { message, found: entry, location: context.locateMetadata([key, index]) });
    }
  }
}

/** Validates the metadata document against the schema of its version. */
export const metadataSchemaCheck: CheckPlugin<Rule> = {
  kind: "check",
  name: "metadata-schema",
  rules: RULES,
  checkObject(context) {
    const { version, metadata } = context;
    if (!version || !metadata) return;
    checkSchema(context, version.metadata, metadata);
    checkPrintfEntries(context, metadata);
  },
};
