// Compiler output with matrix, DPP, atomic, LDS, call and loop code, for the tests of waits and hazards.

import { readFileSync } from "node:fs";
import { runTool } from "@hsaco/tools/reference/run";
import { generateRandomKernels } from "./random-kernels.ts";

/** One processor of each family, and each further one that has matrix instructions of its own. */
export const CORPUS_PROCESSORS: readonly string[] = [
  "gfx600",
  "gfx700",
  "gfx803",
  "gfx900",
  "gfx908",
  "gfx90a",
  "gfx942",
  "gfx950",
  "gfx1010",
  "gfx1030",
  "gfx1100",
  "gfx1200",
  "gfx1250",
];

export interface CorpusOptions {
  /** The number of generated kernels that follow those of `kernels.cl`. Default: 0. */
  readonly randomKernelCount?: number;
  readonly seed?: number;
  /** Further arguments of clang, such as `-O0`. */
  readonly flags?: readonly string[];
}

/** Compiles the corpus for `target` with clang 22, and returns the assembly text. */
export function compileCorpus(target: string, options: CorpusOptions = {}): string {
  const { randomKernelCount = 0, seed = 1, flags = [] } = options;
  const source =
    readFileSync(new URL("kernels.cl", import.meta.url), "utf8") + generateRandomKernels(randomKernelCount, seed);
  const language = ["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "-include", "opencl-c-base.h", "-nogpulib"];
  const machine = ["--target=amdgcn-amd-amdhsa", `-mcpu=${target}`];
  return String(runTool("clang-22", [...language, ...machine, "-O2", ...flags, "-S", "-o", "-", "-"], source));
}
