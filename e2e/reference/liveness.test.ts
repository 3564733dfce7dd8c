// HSACO_SCALE multiplies the number of random kernels.

import { beforeAll, expect, test } from "vitest";
import { analyzeKernels, type RunOptions } from "@hsaco/preset";
import { loadKernel } from "@hsaco/preset/internal";
import { TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { runTool } from "@hsaco/tools/reference/run";
import { runWithoutDeadRegisters } from "@hsaco/tools/samples/dead-registers";
import { compileForGpu, findDifferences, type KernelBatch, runOnHost } from "./emulator/random/compare.ts";
import { generateKernel, PRELUDE } from "./emulator/random/kernels.ts";

const KERNEL_COUNT = 6 * TEST_SCALE;

let batch: KernelBatch;
beforeAll(() => {
  batch = runOnHost(Array.from({ length: KERNEL_COUNT }, (_, index) => 100_000 * TEST_SEED + 50_000 + index));
});

async function runKernelWithoutDeadRegisters(binary: Uint8Array, { kernel, ...options }: RunOptions): Promise<void> {
  await runWithoutDeadRegisters(await loadKernel(binary, { kernel }), options);
}

/** Few registers force spills to scratch, AGPRs and lanes. */
const SPILLING_KERNEL = "__attribute__((amdgpu_num_vgpr(40), amdgpu_num_sgpr(48))) kernel __attribute__";

test.each([
  ["-mcpu=gfx900 -O2", true],
  ["-mcpu=gfx908 -O1", true],
  ["-mcpu=gfx942 -O2", false],
  ["-mcpu=gfx1030 -O2 -mwavefrontsize64", false],
  ["-mcpu=gfx1100 -O2", true],
  ["-mcpu=gfx1201 -O2", false],
  ["-mcpu=gfx90a -O0", false],
])("overwriting dead registers leaves the results unchanged with %s", async (flags, limitsRegisters) => {
  const source = limitsRegisters ? batch.source.replace("kernel __attribute__", SPILLING_KERNEL) : batch.source;
  const binary = compileForGpu({ ...batch, source }, flags.split(" "));
  expect(await findDifferences(batch, binary, runKernelWithoutDeadRegisters)).toEqual([]);
});

/** The seeds are fixed, because clang 22 crashes on some kernels when their callees are inlined. */
function compileInlined(processor: string, ...flags: string[]): Buffer {
  const source = PRELUDE + [1, 2, 3, 4, 5, 6].map(generateKernel).join("");
  return compileForGpu({ ...batch, source }, [`-mcpu=${processor}`, "-O2", "-Dnoinline=always_inline", ...flags]);
}

/** Returns the highest VGPR pressure of each function, as LLVM computes it before register allocation. */
function readLlvmPressures(processor: string): Map<string, number> {
  const mir = compileInlined(processor, "-S", "-mllvm", "-stop-after=machine-scheduler");
  const flags = ["-x", "mir", "-run-pass=amdgpu-print-rp", "-filetype=null", `-mcpu=${processor}`];
  const text = String(runTool("sh", ["-c", `llc-22 ${flags.join(" ")} 2>&1`], mir));
  return new Map(
    text
      .split(/^name: (?=\S)/m)
      .slice(1)
      .map((part) => [
        part.split("\n", 1)[0]!,
        part.matchAll(/^ +\d+ +(\d+)/gm).reduce((peak, [, count]) => Math.max(peak, Number(count)), 0),
      ]),
  );
}

test("each peak is within 2 of LLVM's pressure, and within the allocation", async () => {
  const pressures = readLlvmPressures("gfx900");
  const { kernels } = (await analyzeKernels(compileInlined("gfx900")))[0]!;
  expect(kernels).toHaveLength(pressures.size);
  for (const { name, peakLiveVgprs, peaks } of kernels) {
    expect(Math.abs(peakLiveVgprs - pressures.get(name)!), name).toBeLessThanOrEqual(2);
    expect(peakLiveVgprs, name).toBeLessThanOrEqual(peaks.vgprs!.allocatedCount);
  }
});
