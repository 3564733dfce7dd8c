import { readFileSync } from "node:fs";
import { memoize } from "@hsaco/core";
import { getScratchPath } from "@hsaco/testing/scratch";
import { compileKernels } from "./assembly-sources.ts";
import { createHsacoCommand, createCommandAction } from "./harness.ts";

const MAX_COMPILED_KERNEL_COUNT = 1000;

/** Returns the path of a code object with `count` compiled kernels. Beyond a thousand, they repeat under other names. */
export const buildCompiledObject: (count: number) => string = memoize((count) => {
  const source = readFileSync(compileKernels(Math.min(count, MAX_COMPILED_KERNEL_COUNT)), "utf8");
  const inputs = Array.from({ length: Math.ceil(count / MAX_COMPILED_KERNEL_COUNT) }, (_, copy) =>
    getScratchPath(`copy-${copy}.s`, source.replace(/(?:kernel|cuid)_(?=[\da-f]+\b)/g, `$&${copy}_`)),
  );
  const path = getScratchPath(`kernels-${count}.hsaco`);
  createCommandAction(createHsacoCommand("build", ...inputs, "--no-check", "-o", path))();
  return path;
});
