import type { BinaryHost } from "@hsaco/core";
import type { KpackReference } from "@hsaco/frontend-elf";

/** Why a reference is not followed from a library that is not a file of its own. */
export const NESTED_REFERENCE_CAUSE = "they are found only from a library on disk, so open those archives instead";

const TARGET_PLACEHOLDER = "@GFXARCH@";
const ARCHIVE_EXTENSION = ".kpack";
/** On Windows, opening such a path connects to another machine. */
const NETWORK_PATH = /^[\\/]{2}/;

/** Lists the paths that match `searchPath`, whose file name may have a placeholder for the target ID. */
function expandSearchPath(searchPath: string, libraryPath: string, host: BinaryHost): string[] {
  const nameStart = Math.max(searchPath.lastIndexOf("/"), searchPath.lastIndexOf("\\")) + 1;
  const placeholderStart = searchPath.indexOf(TARGET_PLACEHOLDER, nameStart);
  if (placeholderStart < 0) return [searchPath];
  const directory = searchPath.slice(0, nameStart);
  const prefix = searchPath.slice(nameStart, placeholderStart);
  const suffix = searchPath.slice(placeholderStart + TARGET_PLACEHOLDER.length);
  return host
    .listDirectory(directory, libraryPath)
    .filter(
      (name) =>
        name.startsWith(prefix) && name.endsWith(suffix) && /^(gfx|amdgcnspirv)/.test(name.slice(prefix.length)),
    )
    .map((name) => directory + name);
}

/**
 * Returns the canonical paths of the archives that a library refers to. The library is not trusted, so only local
 * regular files whose names end in `.kpack` are returned.
 */
export function findKpackArchives({ searchPaths }: KpackReference, libraryPath: string, host: BinaryHost): string[] {
  const paths = searchPaths
    .filter((searchPath) => searchPath.endsWith(ARCHIVE_EXTENSION) && !NETWORK_PATH.test(searchPath))
    .flatMap((searchPath) => expandSearchPath(searchPath, libraryPath, host))
    .flatMap((path) => host.findRegularFile(path, libraryPath) ?? []);
  return [...new Set(paths)];
}
