// Validates a manifest against its schema, and rewrites Valibot's issues as located diagnostics.
import * as v from "valibot";
import {
  formatKeyPath,
  LIMITS,
  quoteName,
  formatUnknownName,
  type DiagnosticList,
  type KeyLocation,
  type KeyPath,
  type Location,
} from "@hsaco/core";
import { PlainScalar } from "./scalars.ts";
import { manifestSchema, type ValidManifest } from "./schema.ts";

const MAP_DESCRIPTION = "a map";
const CONTAINER_EXPECTATIONS: Readonly<Record<string, string>> = {
  strict_object: "must be a map",
  array: "must be a list",
};

function describeValue(value: unknown): string {
  if (value instanceof PlainScalar) return value.sourceText;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (value === null || value === undefined) return "empty";
  if (typeof value === "string") return quoteName(value);
  return typeof value === "number" || typeof value === "bigint" || typeof value === "boolean"
    ? String(value)
    : MAP_DESCRIPTION;
}

interface SchemaNode {
  readonly entries?: Readonly<Record<string, SchemaNode>>;
  readonly wrapped?: SchemaNode;
  readonly item?: SchemaNode;
  readonly options?: readonly unknown[];
  readonly pipe?: readonly SchemaNode[];
}

function unwrapSchema(node: SchemaNode): SchemaNode {
  const inner = node.wrapped ?? node.pipe?.findLast((step) => step.entries ?? step.item ?? step.options ?? step.pipe);
  return inner ? unwrapSchema(inner) : node;
}

function getSchemaAtPath(path: KeyPath): SchemaNode {
  return path.reduce<SchemaNode>(
    (node, key) => unwrapSchema((typeof key === "number" ? node.item : node.entries?.[key]) ?? {}),
    manifestSchema as SchemaNode,
  );
}

/** If `key` is valid one level further down, as `lds` is under `resources`, the message names that level. */
function formatUnknownKey(key: string, parent: KeyPath): string {
  const validKeys = Object.keys(getSchemaAtPath(parent).entries ?? {});
  const containingKey = validKeys.find((name) => Object.hasOwn(getSchemaAtPath([...parent, name]).entries ?? {}, key));
  return containingKey
    ? `unknown key ${quoteName(key)}; it belongs under ${quoteName(containingKey)}`
    : formatUnknownName("key", key, validKeys);
}

/** The last element of a path that locates a key, as opposed to its value. */
export const KEY_ITSELF = "";

function explainIssue(
  { type, input, expected, message, path: issuePath }: v.BaseIssue<unknown>,
  root: KeyLocation,
): [string, Location] {
  const steps: readonly v.IssuePathItem[] = issuePath ?? [];
  const path = steps.map((step) => step.key as string | number);
  const locatePath = (keys: KeyPath): Location => ({ ...root, path: keys });
  const formatKeyName = (keys: KeyPath): string =>
    keys.length > 0 ? formatKeyPath(keys.slice(keys.findLastIndex((key) => typeof key === "string"))) : "a manifest";
  const lastStep = steps.at(-1);
  if (type === "strict_object" && lastStep?.origin === "key") {
    const [key, parent] = [String(lastStep.key), path.slice(0, -1)];
    // Valibot accepts any object as a map, including an array or a `PlainScalar`.
    if (describeValue(lastStep.input) !== MAP_DESCRIPTION)
      return [`${formatKeyName(parent)} must be a map, but is ${describeValue(lastStep.input)}`, locatePath(parent)];
    if (expected !== "never") return [`the key ${quoteName(key)} is missing`, locatePath(path)];
    return [formatUnknownKey(key, parent), locatePath(root.locate ? [...path, KEY_ITSELF] : path)];
  }
  let expectation = CONTAINER_EXPECTATIONS[type] ?? message;
  if (type === "picklist") {
    const options = (getSchemaAtPath(path).options ?? []).map(String);
    if (typeof input === "string")
      return [`${formatKeyName(path)}: ${formatUnknownName("value", input, options)}`, locatePath(path)];
    expectation = `must be one of ${options.join(", ")}`;
  }
  return [`${formatKeyName(path)} ${expectation}, but is ${describeValue(input)}`, locatePath(path)];
}

const MAX_READS_PER_ERROR = 1000;

export function validateManifest(input: unknown, root: KeyLocation, diagnostics: DiagnosticList): ValidManifest {
  let readCount = 0;
  // Valibot reads `abortEarly` a few times for each issue, so this getter bounds the number of issues that it collects.
  // `safeParse` would read the getter only once.
  const config = {
    abortPipeEarly: true,
    get abortEarly(): boolean {
      return ++readCount > MAX_READS_PER_ERROR * LIMITS.errors;
    },
  };
  const { issues = [], value: output } = manifestSchema["~run"]({ value: input }, config);
  let previousIssueKey: string | undefined;
  for (const issue of issues) {
    const [message, location] = explainIssue(issue, root);
    const issueKey = JSON.stringify([message, location]);
    if (issueKey !== previousIssueKey) diagnostics.error(message, location);
    previousIssueKey = issueKey;
  }
  diagnostics.throwIfErrors();
  return output as ValidManifest;
}
