// Reads a manifest whose `ir` key names an LLVM IR file that declares the functions.
import {
  fail,
  quoteName,
  formatUnknownName,
  getChildLocation,
  type FrontendContext,
  type InputOptions,
  type Location,
  type Module,
  type ModuleFunction,
} from "@hsaco/core";
import { readNamedFile, type ManifestFiles } from "./content.ts";
import { applyAttributes, readMetadata } from "./free-form.ts";
import { readDescriptor } from "./functions.ts";
import { readCalls, readImplementation } from "./implementation.ts";
import type { ValidCallable } from "./schema.ts";

/** The keys that supplement an IR function. The others would duplicate its signature. */
const IMPLEMENTATION_KEYS = new Set([
  "name",
  "code",
  "resources",
  "relocations",
  "calls",
  "attributes",
  "descriptor",
  "metadata",
]);

export async function readIr(
  path: string,
  options: InputOptions,
  context: FrontendContext,
  files: ManifestFiles,
  root: Location,
): Promise<Module> {
  const location = getChildLocation(root, "ir");
  const module = await context.read(readNamedFile(path, files, location), options);
  return module.kind === "module" ? module : fail(`${quoteName(path)} is not LLVM IR`, location);
}

export function rejectKeysDefinedByIr(entry: object, keys: readonly string[], location: Location | undefined): void {
  const key = keys.find((candidate) => candidate in entry);
  if (key)
    fail(
      `${quoteName(key)} comes from the IR file, so the manifest cannot specify it`,
      getChildLocation(location, key),
    );
}

/** Returns the IR function that `entry` names, with the code and resources that `entry` supplies. */
export function applyImplementation(
  declared: ReadonlyMap<string, ModuleFunction>,
  entry: ValidCallable,
  files: ManifestFiles,
  location: Location | undefined,
): ModuleFunction {
  const fn =
    declared.get(entry.name) ??
    fail(formatUnknownName("IR function", entry.name, declared.keys()), getChildLocation(location, "name"));
  rejectKeysDefinedByIr(
    entry,
    Object.keys(entry).filter((key) => !IMPLEMENTATION_KEYS.has(key)),
    location,
  );
  const attributes = new Map(fn.attributes);
  applyAttributes(attributes, entry.attributes ?? {}, location);
  const { assembly, code, resources } = readImplementation(entry, files, location, fn.body);
  return {
    ...fn,
    isDeclaration: fn.isDeclaration && !entry.code,
    attributes,
    calls: readCalls(entry, location) ?? (assembly ? [] : fn.calls),
    assembly,
    code,
    resources: resources ?? fn.resources,
    descriptor: readDescriptor(entry, location),
    metadata: readMetadata(entry.metadata, location),
    location,
  };
}
