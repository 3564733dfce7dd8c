import {
  fail,
  quoteName,
  formatUnknownName,
  getChildLocation,
  type DiagnosticList,
  type FrontendContext,
  type KeyLocation,
  type Location,
  type Module,
  type ModuleFunction,
} from "@hsaco/core";
import type { ManifestFiles } from "./content.ts";
import { readMetadata, reportMisspelledAttributes } from "./free-form.ts";
import { FunctionReader } from "./functions.ts";
import type { ValidCallable, ValidManifest } from "./schema.ts";
import { combineOptions, resolveSettings } from "./settings.ts";
import { validateManifest } from "./validate.ts";
import { readVariable } from "./variables.ts";
import { applyImplementation, readIr, rejectKeysDefinedByIr } from "./with-ir.ts";

const SYMBOL_KINDS = { kernels: "kernel", functions: "function", data: "data symbol" } as const;

function checkUniqueNames(manifest: ValidManifest, root: Location, diagnostics: DiagnosticList): void {
  const kindsByName = new Map<string, string>();
  for (const key of Object.keys(SYMBOL_KINDS) as (keyof typeof SYMBOL_KINDS)[]) {
    for (const [index, { name }] of (manifest[key] ?? []).entries()) {
      const previousKind = kindsByName.get(name);
      if (previousKind)
        diagnostics.error(
          `duplicate name: there is already a ${previousKind} ${quoteName(name)}`,
          getChildLocation(root, key, index, "name"),
        );
      kindsByName.set(name, SYMBOL_KINDS[key]);
    }
  }
}

/** Checks the ID, count and sizes of each format, which the runtime parses without validation. */
function checkPrintfFormats({ printf }: ValidManifest, root: Location, diagnostics: DiagnosticList): void {
  for (const [index, format] of (printf ?? []).entries()) {
    const numbers = format
      .slice(0, format.search(/[^\d:]|(?<!\d):|$/))
      .split(":")
      .slice(0, -1);
    if (numbers.length >= 2 + Number(numbers[1])) continue;
    diagnostics.error(
      "a printf format must have the form ID:N:SIZE1:…:SIZEN:FORMAT",
      getChildLocation(root, "printf", index),
    );
  }
}

function checkReferences({ functions, variables }: Module, diagnostics: DiagnosticList): void {
  const byName = new Map(functions.map((fn) => [fn.name, fn]));
  const variableNames = new Set(variables.map((variable) => variable.name));
  for (const { calls, runtimeHandle, body, location } of functions) {
    for (const call of calls) {
      if (call.callee === undefined || !call.location || !("path" in call.location)) continue;
      const callee = byName.get(call.callee);
      if (!callee) diagnostics.error(formatUnknownName("function", call.callee, byName.keys()), call.location);
      else if (callee.callingConvention === "kernel")
        diagnostics.error(`${quoteName(callee.name)} is a kernel, which cannot be called`, call.location);
    }
    if (runtimeHandle && !body && !variableNames.has(runtimeHandle)) {
      diagnostics.error(
        formatUnknownName("data symbol", runtimeHandle, variableNames),
        getChildLocation(location, "runtimeHandle"),
      );
    }
  }
}

function readCallables(
  manifest: ValidManifest,
  root: Location,
  diagnostics: DiagnosticList,
  read: (entry: ValidCallable, isKernel: boolean, location: Location | undefined) => ModuleFunction,
): ModuleFunction[] {
  return (["kernels", "functions"] as const).flatMap((key) =>
    (manifest[key] ?? []).flatMap((entry, index) => {
      const location = getChildLocation(root, key, index);
      if (entry.attributes) reportMisspelledAttributes(entry.attributes, location, diagnostics);
      return diagnostics.runAndRecord(location, () => read(entry, key === "kernels", location)) ?? [];
    }),
  );
}

async function declareFunctions(
  manifest: ValidManifest,
  context: FrontendContext,
  files: ManifestFiles,
  root: Location,
): Promise<Module> {
  const options = combineOptions(manifest, context, root);
  if (manifest.ir) {
    rejectKeysDefinedByIr(manifest, ["os", "language", "printf"], root);
    const module = await readIr(manifest.ir, options, context, files, root);
    const irFunctionsByName = new Map(module.functions.map((fn) => [fn.name, fn]));
    const implementedFunctions = readCallables(manifest, root, context.diagnostics, (entry, _, location) =>
      applyImplementation(irFunctionsByName, entry, files, location),
    );
    const byName = new Map(implementedFunctions.map((fn) => [fn.name, fn]));
    return { ...module, functions: module.functions.map((fn) => byName.get(fn.name) ?? fn) };
  }
  if (!manifest.kernels && !manifest.functions && !manifest.data) fail(`the key "kernels" is missing`, root);
  const settings = resolveSettings(options, context.versions, root);
  const reader = new FunctionReader(settings, files);
  const { language } = manifest;
  return {
    kind: "module",
    os: manifest.os ?? "amdhsa",
    target: settings.target,
    codeObjectVersion: settings.version.name,
    rules: settings.rulesName,
    language: language
      ? { name: language.name, version: (language.version ?? undefined) as [number, number] | undefined }
      : undefined,
    printfFormats: manifest.printf ?? undefined,
    functions: readCallables(manifest, root, context.diagnostics, (...entry) => reader.readFunction(...entry)),
    variables: [],
    location: root,
  };
}

/** Validates a manifest and converts it to a module. Relative paths are resolved against the file `manifestName`. */
export async function readManifest(
  input: unknown,
  context: FrontendContext,
  manifestName = "manifest",
  root: KeyLocation = { path: [] },
): Promise<Module> {
  const { diagnostics, host } = context;
  const files = { host, manifestName };
  const manifest = validateManifest(input, root, diagnostics);
  checkUniqueNames(manifest, root, diagnostics);
  checkPrintfFormats(manifest, root, diagnostics);
  const module = await declareFunctions(manifest, context, files, root);
  for (const [index, entry] of (manifest.data ?? []).entries()) {
    const location = getChildLocation(root, "data", index);
    diagnostics.runAndRecord(location, () => module.variables.push(readVariable(entry, files, location)));
  }
  diagnostics.throwIfErrors();
  checkReferences(module, diagnostics);
  diagnostics.throwIfErrors();
  return { ...module, metadata: readMetadata(manifest.metadata, root) };
}
