import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

let scratchDirectory: string | undefined;

/** Returns a path in a temporary directory that is deleted at exit. Writes `content` to it, if that is defined. */
export function getScratchPath(name: string, content?: string | Uint8Array): string {
  if (!scratchDirectory) {
    const directory = (scratchDirectory = mkdtempSync(join(tmpdir(), "hsaco-")));
    process.once("exit", () => rmSync(directory, { recursive: true, force: true }));
  }
  const path = join(scratchDirectory, name);
  if (content !== undefined) writeFileSync(path, content);
  return path;
}
