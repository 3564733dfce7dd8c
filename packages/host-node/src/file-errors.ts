import { getSystemErrorMap } from "node:util";
import { createFileError, type HsacoError } from "@hsaco/core";

export function isMissingFile(error: unknown): boolean {
  const { code } = error as NodeJS.ErrnoException;
  return code === "ENOENT" || code === "ENOTDIR";
}

/** Converts a failed system call to an `HsacoError`: `out/a.hsaco: error: cannot write this file: permission denied`. */
export function convertSystemError(path: string, action: string, error: unknown): HsacoError {
  const { errno, message } = error as NodeJS.ErrnoException;
  const cause = (errno !== undefined && getSystemErrorMap().get(errno)?.[1]) || message;
  return createFileError(path, `cannot ${action}: ${cause}`);
}
