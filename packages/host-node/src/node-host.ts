import { closeSync, openSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import type { Host } from "@hsaco/core";
import { readDescriptor } from "./descriptor-io.ts";
import { convertSystemError, isMissingFile } from "./file-errors.ts";

function joinPath(directory: string, path: string): string {
  return isAbsolute(path) ? path : join(directory, path);
}

export const nodeHost: Host = {
  resolve: (path, referrer) => joinPath(dirname(referrer), path),
  join: joinPath,
  getWorkingDirectory: () => process.cwd(),
  binaries: async () => (await import("./binary-host.ts")).binaryHost,
  readFile(path) {
    let descriptor: number | undefined;
    try {
      descriptor = openSync(path, "r");
      return readDescriptor(descriptor);
    } catch (error) {
      if (isMissingFile(error)) return undefined;
      throw convertSystemError(path, "read this file", error);
    } finally {
      if (descriptor !== undefined) closeSync(descriptor);
    }
  },
};
