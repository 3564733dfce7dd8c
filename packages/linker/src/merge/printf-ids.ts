import { type CodeObject, HsacoError, type MetadataMap, quoteName } from "@hsaco/core";
import { createConflictError } from "./conflict-error.ts";

/**
 * Matches a printf record, `ID:N:SIZE1:…:SIZEN:FORMAT`, with a nonzero ID. HIP uses ID 0 and looks formats up by hash.
 */
const NUMBERED_FORMAT = /^([1-9]\d*):\d+:/;

/**
 * Throws if two inputs use one printf ID for different formats. IDs are constants in code, and cannot be renumbered.
 */
export function checkPrintfIds(objects: readonly CodeObject[], documents: readonly MetadataMap[]): void {
  const firstUses = new Map<string, { format: string; object: CodeObject }>();
  for (const [input, object] of objects.entries()) {
    const formats = Object.values(documents[input]!).flatMap((value) => (Array.isArray(value) ? value : []));
    for (const format of formats) {
      const id = typeof format === "string" && NUMBERED_FORMAT.exec(format)?.[1];
      if (!id) continue;
      const firstUse = firstUses.getOrInsert(id, { format, object });
      if (firstUse.object === object || firstUse.format === format) continue;
      const message = `printf format ${quoteName(format)} has the same ID as ${quoteName(firstUse.format)} in another input`;
      throw new HsacoError([
        createConflictError(message, object.location, "the other input is here", firstUse.object.location),
      ]);
    }
  }
}
