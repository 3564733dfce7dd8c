import { join } from "node:path";
import { HsacoError } from "@hsaco/core";
import { runKernel, type RunOptions } from "@hsaco/preset";
import { Random } from "@hsaco/testing/random";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runTool } from "@hsaco/tools/reference/run";
import { generateKernel, INPUT_BYTES, OUTPUT_BYTES, PRELUDE, WORKGROUP_COUNT, WORKGROUP_SIZE } from "./kernels.ts";

const UNIFORM_VALUE = 0x2468ace1;
const FILL_BYTE = 0x5a;
const LANGUAGE_FLAGS = ["-x", "cl", "-cl-std=CL2.0", "-cl-fp32-correctly-rounded-divide-sqrt", "-fwrapv", "-w"];
/** Without internalization, clang also compiles each kernel as a callable function. */
const GPU_FLAGS = ["-target", "amdgcn-amd-amdhsa", "-nogpulib", "-mllvm", "-amdgpu-internalize-symbols"];

/** Kernels in one source, with the output buffer that each gives on the host. */
export interface KernelBatch {
  readonly seeds: readonly number[];
  readonly source: string;
  readonly input: Uint8Array;
  readonly expectedOutputs: readonly Buffer[];
}

export function runOnHost(seeds: readonly number[]): KernelBatch {
  const source = PRELUDE + seeds.map(generateKernel).join("");
  const input = new Random(seeds[0]!).nextBytes(INPUT_BYTES);
  const [object, program] = [getScratchPath("host.o"), getScratchPath("host")];
  const hostFlags = ["-O0", "-fPIC", "-Xclang", "-cl-ext=+all", "-Xclang", "-ffloat16-excess-precision=none"];
  runTool("clang-22", [...LANGUAGE_FLAGS, ...hostFlags, "-c", "-", "-o", object], source);
  const KERNELS = seeds.map((seed) => `kernel_${seed}`).join(",");
  const macros = { KERNELS, INPUT_BYTES, OUTPUT_BYTES, WORKGROUP_COUNT, WORKGROUP_SIZE, UNIFORM_VALUE, FILL_BYTE };
  const definitions = Object.entries(macros).map(([name, value]) => `-D${name}=${value}`);
  runTool("gcc", [...definitions, join(import.meta.dirname, "host-driver.c"), object, "-lm", "-o", program]);
  const output = runTool(program, [], input);
  const expectedOutputs = seeds.map((_, index) => output.subarray(index * OUTPUT_BYTES, (index + 1) * OUTPUT_BYTES));
  return { seeds, source, input, expectedOutputs };
}

export function compileForGpu({ source }: KernelBatch, flags: readonly string[]): Buffer {
  return runTool("clang-22", [...LANGUAGE_FLAGS, ...GPU_FLAGS, ...flags, "-", "-o", "-"], source);
}

/** Runs each kernel of `binary` in the emulator, and describes each fault and each difference from the host. */
export async function findDifferences(
  { seeds, input, expectedOutputs }: KernelBatch,
  binary: Uint8Array,
  run: (binary: Uint8Array, options: RunOptions) => Promise<unknown> = runKernel,
): Promise<string[]> {
  const differences: string[] = [];
  for (const [index, seed] of seeds.entries()) {
    const [kernel, output, expected] = [
      `kernel_${seed}`,
      Buffer.alloc(OUTPUT_BYTES, FILL_BYTE),
      expectedOutputs[index]!,
    ];
    const launch = { workgroups: WORKGROUP_COUNT, workgroupSize: WORKGROUP_SIZE };
    try {
      await run(binary, { kernel, args: [input, output, UNIFORM_VALUE], ...launch });
    } catch (error) {
      if (!(error instanceof HsacoError)) throw error;
      differences.push(error.message);
      continue;
    }
    if (output.equals(expected)) continue;
    const offset = output.findIndex((byte, byteIndex) => byte !== expected[byteIndex]) & ~7;
    const [actualHex, expectedHex] = [output, expected].map((bytes) => bytes.readBigUInt64LE(offset).toString(16));
    differences.push(`${kernel}: the output at offset ${offset} is 0x${actualHex}, but 0x${expectedHex} on the host`);
  }
  return differences;
}
