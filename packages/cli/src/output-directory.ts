import { mkdirSync, statSync } from "node:fs";
import { basename } from "node:path";
import { convertSystemError } from "@hsaco/host-node";
import { STANDARD_STREAM } from "./options.ts";

const MAX_NAME_PART_LENGTH = 80;

/** Replaces special characters, so that text from an input cannot select a directory or look like an option. */
export function createOutputFileName(
  { file, target }: { file: string; target: string },
  index: number,
  extension: string,
): string {
  const sanitizeText = (text: string): string => text.replace(/[^\w.+-]|^[.-]/g, "_").slice(0, MAX_NAME_PART_LENGTH);
  return `${sanitizeText(basename(file))}.${index}.${sanitizeText(target).replaceAll(".", "_")}.${extension}`;
}

/** True if `output` names a file and not a directory. A path that does not exist is tested against `filePattern`. */
export function isSingleFileOutput(output: string, filePattern: RegExp): boolean {
  if (output === STANDARD_STREAM) return true;
  try {
    return !statSync(output).isDirectory();
  } catch {
    return filePattern.test(output);
  }
}

export function makeDirectory(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    throw convertSystemError(path, "create this directory", error);
  }
}
