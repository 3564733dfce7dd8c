import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import type { Command } from "./harness.ts";

/** The README's example. */
export const SAXPY_PATH = join(REPOSITORY, "examples/saxpy.yaml");
export const SAXPY_YAML = readFileSync(SAXPY_PATH, "utf8");

const SHIFT_OPERANDS = "v0, 2, v0";

/** Changes the kernel's name and one instruction in the example's YAML or assembly, so that no two inputs are equal. */
export function varySaxpy(text: string, variant: number): string {
  if (!text.includes(SHIFT_OPERANDS)) throw new Error(`the example no longer has the operands ${SHIFT_OPERANDS}`);
  // A shift uses only the low 5 bits of its count, so the kernel computes the same result.
  return text.replace(SHIFT_OPERANDS, `v0, ${2 + 32 * variant}, v0`).replaceAll("saxpy", `saxpy${variant}`);
}

export const MC_FLAGS = ["-triple=amdgcn-amd-amdhsa", "-mcpu=gfx942", "-filetype=obj"];

/** Returns the commands with which LLVM assembles and links the gfx942 source at `sourcePath`. */
export function createLlvmBuildCommands(sourcePath: string): Command[] {
  const objectPath = getScratchPath("peer.o");
  return [
    ["llvm-mc-22", ...MC_FLAGS, sourcePath, "-o", objectPath],
    ["ld.lld-22", "-shared", objectPath, "-o", getScratchPath("peer.hsaco")],
  ];
}
