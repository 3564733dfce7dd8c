// Reads a manifest's `data` entries, and the symbol properties that they share with functions.
import { fail, quoteName, getChildLocation, type GlobalValue, type Location, type Variable } from "@hsaco/core";
import { checkAlignment } from "./arguments.ts";
import { readContent, readRelocations, type ManifestFiles } from "./content.ts";
import type { ValidData } from "./schema.ts";

const DEFAULT_ALIGNMENT = 16;

export function readGlobalValue(
  { name, linkage, visibility, extern }: Pick<ValidData, "name" | "linkage" | "visibility" | "extern">,
  location: Location | undefined,
): GlobalValue {
  if (extern && linkage === "internal")
    fail(`${quoteName(name)} cannot be both extern and internal`, getChildLocation(location, "linkage"));
  return {
    name,
    linkage: linkage ?? "external",
    visibility: visibility ?? (extern || linkage === "internal" ? "default" : "protected"),
    isDeclaration: extern ?? false,
    location,
  };
}

export function readVariable(entry: ValidData, files: ManifestFiles, location: Location | undefined): Variable {
  const bytes = readContent(entry, files, location);
  if (entry.extern && (bytes ?? entry.relocations))
    fail(`extern data ${quoteName(entry.name)} cannot have content`, location);
  const size =
    entry.size ??
    bytes?.length ??
    (entry.extern ? 0 : fail(`data ${quoteName(entry.name)} needs a "size", a "file" or "hex"`, location));
  if (bytes && bytes.length > size)
    fail(`size is ${size}, but the content has ${bytes.length} bytes`, getChildLocation(location, "size"));
  checkAlignment(entry.align, location, "align");
  return {
    ...readGlobalValue(entry, location),
    space: entry.constant ? "constant" : "global",
    size,
    align: entry.align ?? DEFAULT_ALIGNMENT,
    bytes,
    relocations: readRelocations(entry.relocations, size, location),
  };
}
