import { type Dimensions, type Location, type ModuleFunction } from "@hsaco/core";
import { readArguments } from "./arguments.ts";
import { AttributeReader } from "./attributes.ts";
import type { ManifestFiles } from "./content.ts";
import { ROUNDING_MODES } from "./float-modes.ts";
import { readDescriptorFields, readMetadata } from "./free-form.ts";
import { readCalls, readImplementation } from "./implementation.ts";
import type { ValidCallable } from "./schema.ts";
import type { Settings } from "./settings.ts";
import { readGlobalValue } from "./variables.ts";

/** Returns the kernel's descriptor overrides. They include the rounding modes, which have no LLVM attribute. */
export function readDescriptor(
  { descriptor, floatMode }: ValidCallable,
  location: Location | undefined,
): ModuleFunction["descriptor"] {
  const { round32, round16And64 } = floatMode ?? {};
  if (!descriptor && !round32 && !round16And64) return undefined;
  return {
    ...(round32 && { floatRoundMode32: ROUNDING_MODES.indexOf(round32) }),
    ...(round16And64 && { floatRoundMode16And64: ROUNDING_MODES.indexOf(round16And64) }),
    ...readDescriptorFields(descriptor ?? {}, location),
  };
}

/** Converts the kernels and functions of a manifest that has no `ir` key. */
export class FunctionReader {
  readonly #files: ManifestFiles;
  readonly #attributeReader: AttributeReader;

  constructor(settings: Settings, files: ManifestFiles) {
    this.#files = files;
    this.#attributeReader = new AttributeReader(settings);
  }

  readFunction(entry: ValidCallable, isKernel: boolean, location: Location | undefined): ModuleFunction {
    const { name, linkage, visibility, isDeclaration } = readGlobalValue(entry, location);
    const { assembly, code, resources } = readImplementation(entry, this.#files, location);
    return {
      name,
      linkage,
      visibility,
      isDeclaration,
      location,
      callingConvention: isKernel ? "kernel" : (entry.callingConvention ?? "function"),
      args: readArguments(entry.args ?? [], location),
      attributes: this.#attributeReader.readAttributes(entry, location),
      requiredWorkgroupSize: (entry.requiredWorkgroupSize ?? undefined) as Dimensions | undefined,
      workgroupSizeHint: (entry.workgroupSizeHint ?? undefined) as Dimensions | undefined,
      vecTypeHint: entry.vecTypeHint ?? undefined,
      runtimeHandle: entry.runtimeHandle ?? undefined,
      calls: readCalls(entry, location) ?? [],
      assembly,
      code,
      resources,
      totalResources: undefined,
      descriptor: readDescriptor(entry, location),
      metadata: readMetadata(entry.metadata, location),
    };
  }
}
