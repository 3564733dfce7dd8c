import { fileURLToPath } from "node:url";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runTool } from "./run.ts";

export const GEMM_SOURCE_PATH = fileURLToPath(new URL("../samples/spilling-gemm.cl", import.meta.url));

/** Compiles the sample with line tables that name its file without a directory, and returns the object's path. */
export function compileSpillingGemm(): string {
  const path = getScratchPath("gemm.hsaco");
  const targetFlags = ["--target=amdgcn-amd-amdhsa", "-mcpu=gfx906", "-nogpulib", "-O2"];
  const debugFlags = [
    "-gline-tables-only",
    `-fdebug-prefix-map=${GEMM_SOURCE_PATH}=gemm.cl`,
    "-fdebug-compilation-dir=/src",
  ];
  runTool("clang-22", [...targetFlags, ...debugFlags, GEMM_SOURCE_PATH, "-o", path]);
  return path;
}
