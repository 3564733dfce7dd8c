import {
  CHECK_HOOKS,
  type CheckRegistration,
  fail,
  type Plugin,
  quoteName,
  formatUnknownName,
  type Pass,
  type ProcessorPlugin,
} from "@hsaco/core";
import { PROCESSORS } from "@hsaco/isa-info";
import type { ReplaceableServices } from "./tokens.ts";
import { validateVersion } from "./validate-version.ts";

type MemberType = "string" | "number" | "function" | "array" | "set" | "object";

const METADATA_METHODS = ["create", "encode", "decode", "print", "parse", "validate", "merge", "kernels"];

/** The members that each kind of plugin must have, by dotted path. Plugins in plain JavaScript get no type check. */
const REQUIRED_MEMBERS: Readonly<Record<Plugin["kind"], Readonly<Record<string, MemberType>>>> = {
  version: {
    abiVersion: "number",
    capabilities: "set",
    rules: "object",
    "descriptor.kind": "string",
    hiddenArguments: "array",
    "metadata.note": "object",
    "metadata.directive": "string",
    ...Object.fromEntries(METADATA_METHODS.map((method) => [`metadata.${method}`, "function"])),
    whyUnsupported: "function",
    formatTarget: "function",
    encodeFlags: "function",
    decodeTarget: "function",
    identity: "function",
  },
  processor: {
    aliases: "array",
    family: "string",
    machine: "number",
    wavefrontSizes: "array",
    features: "set",
    ...Object.fromEntries(["isaVersion", "opcodes", "lds", "sgprs", "vgprs"].map((column) => [column, "object"])),
  },
  frontend: { extensions: "array", read: "function" },
  pass: { run: "function" },
  streamer: { extensions: "array", write: "function" },
  check: { rules: "object" },
};

const SERVICE_MEMBERS: Readonly<Record<keyof ReplaceableServices, Readonly<Record<string, MemberType>>>> = {
  isa: { processors: "array", parseTarget: "function" },
  allocator: { allocate: "function" },
  descriptors: { formatFor: "function" },
};

/** Target IDs are parsed in lower case, and `:` and `+` start their features. */
const PROCESSOR_NAME_PATTERN = /^[a-z][a-z\d_-]*$/;

/** `--allow` splits its value at commas, and diagnostics print a rule's name in brackets. */
const RULE_NAME_PATTERN = /^\w[\w./-]*$/;

function getMember(plugin: unknown, path: string): unknown {
  return path.split(".").reduce((value, key) => (value as Record<string, unknown> | null | undefined)?.[key], plugin);
}

function getTypeName(value: unknown): string {
  if (Array.isArray(value)) return "array";
  if (value instanceof Set) return "set";
  return value === null ? "null" : typeof value;
}

function rejectPlugin({ kind, name }: Plugin, message: string): never {
  return fail(`${kind} plugin ${quoteName(name)}: ${message}`);
}

function validateMemberType(plugin: Plugin, path: string, value: unknown, expectedType: MemberType): void {
  const actualType = getTypeName(value);
  if (actualType !== expectedType)
    rejectPlugin(plugin, `"${path}" must be of type ${expectedType}, but is ${actualType}`);
}

function validateCheck(check: CheckRegistration): void {
  const rules = Object.entries(check.rules);
  if (rules.length === 0) rejectPlugin(check, '"rules" must define at least one rule');
  for (const [name, rule] of rules) {
    if (!RULE_NAME_PATTERN.test(name))
      rejectPlugin(check, `the rule name ${quoteName(name)} may have only letters, digits and the characters _ - . /`);
    if (rule?.severity !== "error" && rule?.severity !== "warning")
      rejectPlugin(check, `"rules.${name}.severity" must be "error" or "warning"`);
    for (const key of ["meaning", "fix"] as const)
      validateMemberType(check, `rules.${name}.${key}`, rule[key], "string");
  }
  for (const hook of CHECK_HOOKS)
    if (check[hook] !== undefined) validateMemberType(check, hook, check[hook], "function");
  // A misspelled hook would never run, and every input would pass.
  for (const [key, value] of Object.entries(check)) {
    if (typeof value === "function" && !(CHECK_HOOKS as readonly string[]).includes(key))
      rejectPlugin(check, formatUnknownName("hook", key, CHECK_HOOKS));
  }
}

function validateProcessor(processor: ProcessorPlugin): void {
  const { name, aliases, machine, instructionSet } = processor;
  const invalidName = [name, ...aliases].find((candidate) => !PROCESSOR_NAME_PATTERN.test(candidate));
  if (invalidName !== undefined)
    rejectPlugin(processor, `the name ${quoteName(invalidName)} may have only lowercase letters, digits, _ and -`);
  // Bundle entries and target IDs in metadata are recognized by this prefix.
  if (!name.startsWith("gfx"))
    rejectPlugin(processor, 'its name must start with gfx; list any other name in "aliases"');
  if (machine === 0 || machine !== (machine & 0xff))
    rejectPlugin(processor, `"machine" is ${machine}, but must be 1 to 255`);
  if (instructionSet === undefined) return;
  const tableOwners = PROCESSORS.filter((builtIn) => builtIn.instructionSet === builtIn.name);
  const tableOwner =
    tableOwners.find((builtIn) => builtIn.name === instructionSet) ??
    rejectPlugin(
      processor,
      formatUnknownName(
        "instruction set",
        instructionSet,
        tableOwners.map((builtIn) => builtIn.name),
      ),
    );
  const missingSize = processor.wavefrontSizes.find((size) => !tableOwner.wavefrontSizes.includes(size));
  if (missingSize) rejectPlugin(processor, `${instructionSet} has no instructions for wave${missingSize}`);
}

function validatePass(pass: Pass): void {
  for (const key of ["before", "after"] as const) {
    if ([pass[key] ?? []].flat().some((name) => typeof name !== "string"))
      rejectPlugin(pass, `"${key}" must be the name of a pass, or a list of names`);
  }
}

/** Throws an `HsacoError` if `plugin` is malformed, or is not of `tokenKind`, the kind that it is registered as. */
export function validatePlugin(plugin: Plugin, tokenKind?: string): void {
  const [kind, name] = [getMember(plugin, "kind"), getMember(plugin, "name")];
  const kinds = Object.keys(REQUIRED_MEMBERS);
  if (typeof kind !== "string") fail(`a plugin must be an object whose "kind" is one of ${kinds.join(", ")}`);
  if (!kinds.includes(kind)) fail(formatUnknownName("plugin kind", kind, kinds));
  if (typeof name !== "string" || name === "") fail(`a ${kind} plugin needs a "name" that is a string`);
  for (const [path, expectedType] of Object.entries(REQUIRED_MEMBERS[plugin.kind]))
    validateMemberType(plugin, path, getMember(plugin, path), expectedType);
  if (tokenKind && kind !== tokenKind)
    rejectPlugin(plugin, `it is registered under TOKENS.${tokenKind}, not TOKENS.${kind}`);
  if (![undefined, true, false].includes(plugin.replaces)) rejectPlugin(plugin, '"replaces" must be true or false');
  if (plugin.kind === "version") validateVersion(plugin);
  if (plugin.kind === "processor") validateProcessor(plugin);
  if (plugin.kind === "pass") validatePass(plugin);
  if (plugin.kind === "check") validateCheck(plugin);
}

/** Throws an `HsacoError` if a service lacks a member of its contract. */
export function validateServices(services: ReplaceableServices): void {
  for (const [name, members] of Object.entries(SERVICE_MEMBERS)) {
    for (const [member, expectedType] of Object.entries(members)) {
      const actualType = getTypeName(getMember(services, `${name}.${member}`));
      if (actualType !== expectedType)
        fail(`service "${name}": "${member}" must be of type ${expectedType}, but is ${actualType}`);
    }
  }
}
