import { readFileSync, writeFileSync } from "node:fs";
import { nodeHost } from "@hsaco/host-node";
import { extract } from "@hsaco/preset";
import { getLibraryPath } from "../reference/libraries.ts";
import { getScratchPath } from "@hsaco/testing/scratch";
import { createHsacoCommand, createCommandAction } from "./harness.ts";

/** Returns the path of a library's largest code object for one target. */
export async function extractLargestObject(
  library: "rocsparse" | "rocrand" = "rocsparse",
  target = "gfx90a:xnack-",
): Promise<string> {
  const path = getScratchPath(`${library}-${target}.hsaco`);
  let maxSize = 0;
  for await (const { bytes } of extract(getLibraryPath(library), { host: nodeHost, targets: [target] })) {
    if (bytes.length > maxSize) writeFileSync(path, bytes);
    maxSize = Math.max(maxSize, bytes.length);
  }
  return path;
}

/** Returns the path of the kernels of rocSPARSE's largest object as assembly, with its line and frame tables. */
export async function disassembleLibraryKernelsWithLines(): Promise<string> {
  const path = getScratchPath("shipped.s");
  createCommandAction(createHsacoCommand("disassemble", await extractLargestObject(), "--kernel", "*", "-o", path))();
  return path;
}

/** Returns the path of the same kernels with no debug information. */
export async function disassembleLibraryKernels(): Promise<string> {
  const text = readFileSync(await disassembleLibraryKernelsWithLines(), "utf8");
  const code = text.slice(0, text.indexOf("\t.section .debug_info")).replace(/^\t\.(file \d|loc |cfi_).*\n/gm, "");
  return getScratchPath("shipped-code.s", code);
}
