import {
  decodeSource,
  fail,
  formatKeyPath,
  quoteName,
  getChildLocation,
  type Location,
  type Source,
  type TextLocation,
} from "@hsaco/core";
import { readNamedFile, type ManifestFiles } from "./content.ts";
import { computeSourceOffsets } from "./text/scalar-offset.ts";
import type { ValidCallable } from "./schema.ts";

type Code = NonNullable<ValidCallable["code"]>;

const ASSEMBLY_FILE = /\.(s|asm)$/i;

const isPresent = (value: unknown): boolean => value !== undefined && value !== null;

export const isAssembly = ({ asm, file }: Code): boolean => isPresent(asm) || ASSEMBLY_FILE.test(file ?? "");

function readSourceFile(path: string, files: ManifestFiles, location: Location | undefined): Source {
  const { name, bytes } = readNamedFile(path, files, location);
  return decodeSource(name, bytes);
}

/** Errors in inline assembly point into the manifest file, or name the key path if the manifest is an object. */
function createInlineSource(text: string, { manifestName }: ManifestFiles, location: Location | undefined): Source {
  const { path = [], locate } = location && "path" in location ? location : {};
  if (!locate) return decodeSource(formatKeyPath(path), text);
  let scalar: TextLocation | undefined;
  let sourceOffsets: Uint32Array | undefined;
  return {
    name: manifestName,
    text,
    locate(offset) {
      const { source, offset: start } = (scalar ??= locate(path));
      sourceOffsets ??= computeSourceOffsets(source.text, start, text);
      return { source, offset: sourceOffsets[Math.min(offset, text.length)]! };
    },
  };
}

/** Returns the assembly source that `code` holds or names. */
export function readAssembly(code: Code, files: ManifestFiles, location: Location | undefined): Source {
  const { asm, file, hex, bytes } = code;
  if ([asm, file, hex, bytes].filter(isPresent).length > 1)
    fail(`specify only one of "asm", "file", "hex" and "bytes"`, location);
  if (file) return readSourceFile(file, files, getChildLocation(location, "file"));
  if (typeof asm !== "string") return readSourceFile(asm!.file, files, getChildLocation(location, "asm", "file"));
  if (!/\s/.test(asm) && ASSEMBLY_FILE.test(asm)) {
    fail(
      `asm holds instructions; to read them from a file, write asm: { file: ${quoteName(asm)} }`,
      getChildLocation(location, "asm"),
    );
  }
  return createInlineSource(asm, files, getChildLocation(location, "asm"));
}
