// Run-time checks of version definitions, for plugins in JavaScript that the types do not protect.
import { fail, formatUnknownName, LLVM_22_RULES, quoteName, type IdentityRecord } from "@hsaco/core";
import type { Version, VersionChanges, VersionDefinition } from "./version-definition.ts";
import type { Keys, Shape } from "./schema.ts";

type Changes = VersionChanges<unknown, unknown, unknown>;

const CHANGE_MEMBERS = Object.keys({
  name: true,
  abiVersion: true,
  replaces: true,
  implicitInputs: true,
  userSgprs: true,
  capabilities: true,
  rules: true,
  descriptor: true,
  descriptorFields: true,
  rootKeys: true,
  kernelKeys: true,
  argumentKeys: true,
  hiddenArguments: true,
  hiddenBlockSize: true,
  hiddenSize: true,
  limits: true,
  encoding: true,
  listsKernel: true,
  whyUnsupported: true,
  formatTarget: true,
  encodeFlags: true,
  recognizes: true,
  decodeTarget: true,
  loadsAs: true,
  identity: true,
} satisfies Record<keyof Changes, true>);

const RULE_NAMES = Object.keys(LLVM_22_RULES);

const SHAPE_KINDS = Object.keys({
  string: true,
  boolean: true,
  integer: true,
  flag: true,
  choice: true,
  "value-kind": true,
  list: true,
  group: true,
  entries: true,
} satisfies Record<Shape["kind"], true>);

const REQUIRED_MEMBERS = [
  "name",
  "abiVersion",
  "capabilities",
  "rules",
  "descriptor",
  "hiddenArguments",
  "encoding",
  "keys",
  "identity",
] as const satisfies readonly (keyof VersionDefinition)[];

function rejectVersion({ name }: { readonly name: string }, message: string): never {
  return fail(`version plugin ${quoteName(`${name}`)}: ${message}`);
}

function validateKeys(version: { readonly name: string }, keys: Keys = {}): void {
  function validateShape(name: string, shape: Shape | undefined): void {
    if (!shape?.kind)
      return rejectVersion(version, `key ${quoteName(name)} needs a "shape", such as { kind: "integer" }`);
    if (!SHAPE_KINDS.includes(shape.kind))
      rejectVersion(version, `key ${quoteName(name)} has an ${formatUnknownName("kind", shape.kind, SHAPE_KINDS)}`);
    if (shape.kind === "list") validateShape(`${name}[]`, shape.item);
    if (shape.kind === "group") validateKeys(version, shape.keys);
  }
  for (const [name, key] of Object.entries(keys)) validateShape(name, key?.shape);
}

/** The members that a row may have. A descriptor field may also have the further columns of the built-in table. */
const ROW_MEMBERS: Readonly<Record<string, readonly string[]>> = {
  descriptor: ["kind", "size", "words", "extraFields", "values"],
  userSgprs: ["size", "bit", "word", "input", "when"],
  implicitInputs: ["intrinsic"],
};

function validateRow(version: { readonly name: string }, table: string, row: unknown, path = table): void {
  if (typeof row !== "object" || !row) return rejectVersion(version, `${quoteName(path)} must be an object`);
  const members = ROW_MEMBERS[table];
  const unknownMember = members && Object.keys(row).find((name) => !members.includes(name));
  if (unknownMember)
    rejectVersion(version, `${quoteName(path)} has an ${formatUnknownName("member", unknownMember, members)}`);
}

export function validateDefinition(definition: VersionDefinition): void {
  if (typeof definition !== "object" || !definition) fail("definition must be an object");
  const missingMember = REQUIRED_MEMBERS.find((name) => definition[name] === undefined);
  if (missingMember) rejectVersion(definition, `the member ${quoteName(missingMember)} is missing`);
  const unknownRule = Object.keys(definition.rules).find((name) => !RULE_NAMES.includes(name));
  if (unknownRule) rejectVersion(definition, formatUnknownName("rule", unknownRule, RULE_NAMES));
  for (const keys of Object.values(definition.keys)) validateKeys(definition, keys as Keys);
}

export function validateChanges(base: Pick<Version, "keys">, changes: Changes): void {
  if (!base?.keys) fail("base must be a version that defineVersion or extendVersion created");
  if (typeof changes !== "object" || !changes) fail("changes must be an object");
  const unknownMember = Object.keys(changes).find((name) => !CHANGE_MEMBERS.includes(name));
  if (unknownMember) rejectVersion(changes, formatUnknownName("member", unknownMember, CHANGE_MEMBERS));
  validateRow(changes, "descriptor", changes.descriptor ?? {});
  for (const table of ["userSgprs", "implicitInputs", "descriptorFields"] as const) {
    if (Array.isArray(changes[table])) rejectVersion(changes, `"${table}" must be an object whose keys are names`);
    for (const [name, row] of Object.entries(changes[table] ?? {}))
      validateRow(changes, table, row, `${table}.${name}`);
  }
}

export function validateIdentityRecords(version: { readonly name: string }, records: readonly IdentityRecord[]): void {
  if (!Array.isArray(records)) rejectVersion(version, '"identity" must return a list of records');
  for (const { directive, note } of records as readonly IdentityRecord[]) {
    if (typeof directive !== "string" || !/^\.\w[^\n]*$/.test(directive))
      rejectVersion(version, 'an identity record needs a "directive" that starts with a dot, on one line');
    if (note && !(typeof note.name === "string" && Number.isInteger(note.type) && note.payload instanceof Uint8Array))
      rejectVersion(version, `the note of ${quoteName(directive)} needs a "name", a "type" and a Uint8Array "payload"`);
  }
}
