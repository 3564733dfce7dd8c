import { type BigIntStats, readdirSync, statSync, realpathSync } from "node:fs";
import { join, dirname, resolve } from "node:path";
import type { ListFilesOptions } from "@hsaco/core";
import { convertSystemError } from "./file-errors.ts";

/** Returns `undefined` for a dangling or circular link, and for any other path that cannot be reached. */
function findStats(path: string): BigIntStats | undefined {
  try {
    return statSync(path, { bigint: true });
  } catch {
    return undefined;
  }
}

export function isDirectory(path: string): boolean {
  return findStats(path)?.isDirectory() ?? false;
}

/** A library finds its files relative to its real location, not to a link that names it. */
function resolveFromReferrer(path: string, referrer: string | undefined): string {
  return referrer === undefined ? path : resolve(dirname(realpathSync.native(referrer)), path);
}

export function findRegularFile(path: string, referrer?: string): string | undefined {
  try {
    const resolvedPath = resolveFromReferrer(path, referrer);
    return statSync(resolvedPath, { throwIfNoEntry: false })?.isFile() ? realpathSync.native(resolvedPath) : undefined;
  } catch {
    return undefined;
  }
}

export function listDirectory(path: string, referrer: string): string[] {
  try {
    return readdirSync(resolveFromReferrer(path, referrer)).sort();
  } catch {
    return [];
  }
}

/**
 * Lists the regular files under `root`, sorted by path. Links to directories are not followed. A file with several
 * names, as a shared library has, is listed once: by a required name if it has one, and by a link only if it has no other.
 */
export function listFiles(root: string, { isRequired, onError }: ListFilesOptions): string[] {
  const candidates: { path: string; isLink: boolean; stats?: BigIntStats }[] = [];
  const directories = [root];
  for (const directory of directories) {
    try {
      for (const entry of readdirSync(directory, { withFileTypes: true })) {
        const path = join(directory, entry.name);
        const stats = findStats(path);
        const isLink = entry.isSymbolicLink();
        if (!stats && entry.name.includes("\uFFFD"))
          onError(convertSystemError(path, "open this entry", new Error("its name is not UTF-8")));
        else if (entry.isDirectory()) directories.push(path);
        // Opening a file that cannot be reached reports the cause.
        else if (stats ? stats.isFile() : !isLink || isRequired(path)) candidates.push({ path, isLink, stats });
        else if (isRequired(path))
          onError(convertSystemError(path, "read this entry", new Error("it is not a regular file")));
      }
    } catch (error) {
      onError(convertSystemError(directory, "read this directory", error));
    }
  }
  const getRank = ({ path, isLink }: (typeof candidates)[number]): number =>
    (isRequired(path) ? 0 : 2) + Number(isLink);
  candidates.sort((first, second) => getRank(first) - getRank(second) || (first.path < second.path ? -1 : 1));
  const pathsByInode = new Map<string, string>();
  for (const { path, stats } of candidates) pathsByInode.getOrInsert(stats ? `${stats.dev} ${stats.ino}` : path, path);
  return [...pathsByInode.values()].sort();
}
