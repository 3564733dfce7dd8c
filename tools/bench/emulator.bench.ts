// Runs OpenCL kernels in the emulator, and the same source as scalar host code.

import { readFileSync } from "node:fs";
import { getScratchPath } from "@hsaco/testing/scratch";
import { linkShared, runTool } from "../reference/run.ts";
import { API_PATH, type Benchmark, createCommandAction, formatMilliseconds, measureInterleaved } from "./harness.ts";

const MAX_SLOWDOWN = 20;
const ITEM_COUNT = 65536;

/** The body of each kernel computes `output[id]` from `input`. Both have `ITEM_COUNT` words. */
const KERNEL_BODIES: Readonly<Record<string, string>> = {
  "integer hash": `
    unsigned state = input[id];
    for (unsigned round = 0; round < 256; round++) {
      state = (state ^ (state >> 15)) * 0x2c1b3c6du + round;
      state = (state << 7 | state >> 25) + id;
    }
    output[id] = state;`,
  "Mandelbrot set": `
    float real = (id % 256) / 128.0f - 1.5f, imaginary = (id / 256) / 128.0f - 1.0f, x = 0, y = 0;
    unsigned count = 0;
    for (; count < 512 && x * x + y * y < 4.0f; count++) {
      float nextX = x * x - y * y + real;
      y = 2 * x * y + imaginary;
      x = nextX;
    }
    output[id] = count;`,
  "matrix product": `
    float sum = 0;
    for (unsigned k = 0; k < 256; k++) sum += (float)input[id / 256 * 256 + k] * (float)input[k * 256 + id % 256];
    output[id] = (unsigned)sum;`,
};

const COMMON_FLAGS = ["-O2", "-ffp-contract=off"];

function compileKernel(body: string, processor: string): Uint8Array {
  const source = `kernel __attribute__((reqd_work_group_size(256, 1, 1))) void compute(global const unsigned *input, global unsigned *output) {
    unsigned id = __builtin_amdgcn_workgroup_id_x() * 256 + __builtin_amdgcn_workitem_id_x(); ${body} }`;
  const flags = ["--target=amdgcn-amd-amdhsa", `-mcpu=${processor}`, "-nogpulib", ...COMMON_FLAGS];
  return linkShared([runTool("clang-22", [...flags, "-x", "cl", "-c", "-", "-o", "-"], source)]);
}

/** The program writes its output to the file that its argument names. */
function compileHostProgram(body: string): string {
  const source = `#include <stdio.h>
    unsigned input[${ITEM_COUNT}], output[${ITEM_COUNT}];
    __attribute__((noinline)) void compute(unsigned id) { ${body} }
    int main(int count, char **args) {
      for (unsigned id = 0; id < ${ITEM_COUNT}; id++) input[id] = id % 251;
      for (unsigned id = 0; id < ${ITEM_COUNT}; id++) compute(id);
      return fwrite(output, sizeof output, 1, fopen(args[1], "w")) != 1;
    }`;
  const path = getScratchPath("host-program");
  runTool("clang-22", [...COMMON_FLAGS, "-fno-vectorize", "-fno-slp-vectorize", "-x", "c", "-", "-o", path], source);
  return path;
}

const runBenchmark: Benchmark = async function* () {
  const { runKernel } = (await import(API_PATH)) as typeof import("@hsaco/cli");
  const input = Uint32Array.from({ length: ITEM_COUNT }, (_, index) => index % 251);
  const outputPath = getScratchPath("host-output");
  for (const [name, body] of Object.entries(KERNEL_BODIES)) {
    const runHostProgram = createCommandAction([compileHostProgram(body), outputPath]);
    for (const processor of ["gfx1100", "gfx942"]) {
      const [binary, output] = [compileKernel(body, processor), new Uint32Array(ITEM_COUNT)];
      let instructionCount = 0;
      const emulate = async (): Promise<void> => {
        ({ instructionCount } = await runKernel(binary, { args: [input, output], grid: ITEM_COUNT }));
      };
      const [hsacoMs, hostMs] = await measureInterleaved(3, emulate, runHostProgram);
      if (!readFileSync(outputPath).equals(new Uint8Array(output.buffer)))
        throw new Error(`the results of the ${name} differ`);
      yield {
        name: `runKernel, ${name}, ${processor}; the peer is scalar host code`,
        hsaco: `${formatMilliseconds(hsacoMs)}, ${(instructionCount / hsacoMs / 1000).toFixed(1)} M instructions/s`,
        peer: formatMilliseconds(hostMs),
        result: `${(hsacoMs / hostMs).toFixed(1)}x the time`,
        target: `${MAX_SLOWDOWN}x the time`,
        isTargetMet: hsacoMs <= MAX_SLOWDOWN * hostMs,
      };
    }
  }
};

export default runBenchmark;
