// Reads a function's `code`, `resources` and `calls`.
import {
  type Call,
  type DeclaredResources,
  fail,
  type FunctionBody,
  getChildLocation,
  type Location,
  type MachineCode,
  type ModuleFunction,
  quoteName,
  type Resources,
  WORD_SIZE,
} from "@hsaco/core";
import { checkAlignment } from "./arguments.ts";
import { isAssembly, readAssembly } from "./assembly.ts";
import { readContent, readRelocations, type ManifestFiles } from "./content.ts";
import type { ValidCallable } from "./schema.ts";

function readMachineCode(
  entry: ValidCallable,
  files: ManifestFiles,
  parentLocation: Location | undefined,
): MachineCode | undefined {
  const { code, name } = entry;
  if (!code) return undefined;
  const location = getChildLocation(parentLocation, "code");
  const bytes = readContent(code, files, location) ?? fail(`code needs "asm", "file" or "hex"`, location);
  if (code.insertWaits)
    fail(
      `waits can be inserted only into assembly, but ${quoteName(name)} has machine code`,
      getChildLocation(location, "insertWaits"),
    );
  if (bytes.length === 0 || bytes.length % WORD_SIZE !== 0) {
    fail(
      `the code of ${quoteName(name)} has ${bytes.length} bytes, but instructions are whole 4-byte words, and one must end it`,
      location,
    );
  }
  if (String.fromCharCode(...bytes.subarray(0, 4)) === "\x7fELF") {
    fail(`the code of ${quoteName(name)} is an ELF file; supply only the kernel's instructions`, location);
  }
  if (!entry.resources)
    fail(`${quoteName(name)} has machine code, so it needs "resources" with its "vgprs" and "sgprs"`, parentLocation);
  return {
    bytes,
    relocations: readRelocations(entry.relocations, bytes.length, parentLocation),
    hasPreloadPrologue: code.hasPreloadPrologue ?? false,
  };
}

/** Returns the LDS size that follows from the IR `body`. Throws if the body may use LDS of an unknown size. */
function getDefaultLdsSize(
  { name, code }: ValidCallable,
  parentLocation: Location | undefined,
  body: FunctionBody | undefined,
): number {
  const isLdsRequired = body?.usesStaticLds || (body && code && !isAssembly(code));
  if (body?.lds !== undefined || !isLdsRequired) return body?.lds ?? 0;
  return fail(
    `the resources of ${quoteName(name)} need "lds", since its size does not follow from the IR`,
    parentLocation,
  );
}

function readDeclaredResources(
  entry: ValidCallable,
  parentLocation: Location | undefined,
  body?: FunctionBody,
): DeclaredResources {
  const { resources } = entry;
  checkAlignment(resources?.frameAlign, getChildLocation(parentLocation, "resources"), "frameAlign");
  return {
    vgprs: resources?.vgprs ?? undefined,
    sgprs: resources?.sgprs ?? undefined,
    agprs: resources?.agprs ?? undefined,
    usesVcc: resources?.vcc ?? undefined,
    usesFlatScratch: resources?.flatScratch ?? undefined,
    lds: resources?.lds ?? (resources || entry.code ? getDefaultLdsSize(entry, parentLocation, body) : 0),
    usesDynamicLds: resources?.dynamicLds ?? false,
    scratch: resources?.scratch ?? 0,
    frameAlign: resources?.frameAlign ?? undefined,
    dynamicStack: resources?.dynamicStack ?? false,
    dynamicAlloca: resources?.dynamicAlloca ?? body?.hasDynamicAlloca() ?? false,
    sgprSpills: resources?.sgprSpills ?? 0,
    vgprSpills: resources?.vgprSpills ?? 0,
  };
}

/** Registers are not counted in machine code, so the manifest must declare them. */
function requireRegisterCounts(
  declared: DeclaredResources,
  { uses, name }: ValidCallable,
  parentLocation: Location | undefined,
): Resources {
  const getRequiredCount = (key: "vgprs" | "sgprs"): number =>
    declared[key] ??
    fail(`the resources of ${quoteName(name)} need ${quoteName(key)}`, getChildLocation(parentLocation, "resources"));
  return {
    ...declared,
    vgprs: getRequiredCount("vgprs"),
    sgprs: getRequiredCount("sgprs"),
    agprs: declared.agprs ?? 0,
    usesVcc: declared.usesVcc ?? true,
    usesFlatScratch: declared.usesFlatScratch ?? uses?.includes("flat-scratch-init") ?? false,
  };
}

/** Returns a function's assembly, or else its machine code and resources. An IR `body` supplies some defaults. */
export function readImplementation(
  entry: ValidCallable,
  files: ManifestFiles,
  parentLocation: Location | undefined,
  body?: FunctionBody,
): Pick<ModuleFunction, "assembly" | "code" | "resources"> {
  const { code, name } = entry;
  if (code && entry.extern)
    fail(`extern function ${quoteName(name)} cannot have code`, getChildLocation(parentLocation, "code"));
  const resources = readDeclaredResources(entry, parentLocation, body);
  if (!code || !isAssembly(code)) {
    return {
      code: readMachineCode(entry, files, parentLocation),
      resources: entry.resources ? requireRegisterCounts(resources, entry, parentLocation) : undefined,
    };
  }
  if (entry.relocations) {
    fail(
      `assembly makes its own relocations, from operands such as table@rel32@lo+4`,
      getChildLocation(parentLocation, "relocations"),
    );
  }
  const source = readAssembly(code, files, getChildLocation(parentLocation, "code"));
  const hasPreloadPrologue = code.hasPreloadPrologue ?? false;
  const insertWaits = code.insertWaits ?? undefined;
  return { assembly: { source, resources, declaresCalls: Boolean(entry.calls), hasPreloadPrologue, insertWaits } };
}

export function readCalls({ calls }: ValidCallable, parentLocation: Location | undefined): Call[] | undefined {
  return calls?.map((call, index) => {
    const location = getChildLocation(parentLocation, "calls", index);
    return typeof call === "string"
      ? { callee: call, location }
      : { callee: call.callee ?? undefined, isTail: call.tail ?? false, location };
  });
}
