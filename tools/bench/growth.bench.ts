// Runs each command on ten times its usual input. Both sizes are one file, since many would hide a superlinear cost.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { REPOSITORY } from "@hsaco/testing/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { compileKernels, PROCESSOR } from "./assembly-sources.ts";
import { buildCompiledObject } from "./compiled-objects.ts";
import {
  type Benchmark,
  createCommandAction,
  createGrowthRow,
  createHsacoCommand,
  type Measurement,
  measureInterleaved,
  measurePeakMegabytes,
  SIZE_FACTOR,
} from "./harness.ts";

/** Returns the arguments of a command, for an input of `size` units. */
type ArgumentFactory = (size: number) => string[];

const getOutputFlags = (extension: string): string[] => ["-o", getScratchPath(`output.${extension}`)];

function bundleCompiledObject(count: number): string {
  const path = getScratchPath(`kernels-${count}.hipfb`);
  createCommandAction(createHsacoCommand("bundle", buildCompiledObject(count), "-o", path))();
  return path;
}

function removeWaits(path: string, count: number): string {
  return getScratchPath(`no-waits-${count}.s`, readFileSync(path, "utf8").replace(/^\ts_waitcnt .*\n/gm, ""));
}

const BINARY_COMMANDS: Readonly<Record<string, ArgumentFactory>> = {
  disassemble: (count) => ["disassemble", buildCompiledObject(count)],
  inspect: (count) => ["inspect", buildCompiledObject(count)],
  metadata: (count) => ["metadata", buildCompiledObject(count)],
  check: (count) => ["check", buildCompiledObject(count)],
  diff: (count) => ["diff", buildCompiledObject(count), buildCompiledObject(count)],
  extract: (count) => ["extract", buildCompiledObject(count), ...getOutputFlags("hsaco")],
  bundle: (count) => ["bundle", buildCompiledObject(count), ...getOutputFlags("hipfb")],
  replace: (count) => ["replace", bundleCompiledObject(count), buildCompiledObject(count), ...getOutputFlags("hipfb")],
};

const CC_FLAGS = ["-x", "assembler", "--target=amdgcn-amd-amdhsa", `-mcpu=${PROCESSOR}`];
const MC_FLAGS = ["-triple=amdgcn-amd-amdhsa", `-mcpu=${PROCESSOR}`, "-filetype=obj"];

const SOURCE_AND_ANALYSIS_COMMANDS: Readonly<Record<string, ArgumentFactory>> = {
  build: (count) => ["build", compileKernels(count), ...getOutputFlags("hsaco")],
  "build --insert-waits": (count) => [
    "build",
    "--insert-waits",
    removeWaits(compileKernels(count), count),
    ...getOutputFlags("hsaco"),
  ],
  cc: (count) => ["cc", ...CC_FLAGS, compileKernels(count), ...getOutputFlags("hsaco")],
  "mc -g": (count) => ["mc", "-g", ...MC_FLAGS, compileKernels(count), ...getOutputFlags("o")],
  analyze: (count) => ["analyze", buildCompiledObject(count)],
  report: (count) => ["report", buildCompiledObject(count), ...getOutputFlags("html")],
};

function createRunArguments(itemCount: number): string[] {
  const values = [`y=zeros:${itemCount}`, `x=range:${itemCount}`, "a=2", `n=${itemCount}`];
  const grid = ["--grid", String(itemCount), "--output", `y=${getScratchPath("y.npy")}`];
  return ["run", join(REPOSITORY, "examples/saxpy.yaml"), ...grid, ...values.flatMap((value) => ["--arg", value])];
}

async function* measureGrowth(
  commands: Readonly<Record<string, ArgumentFactory>>,
  usualSize: number,
  unit: string,
): AsyncIterable<Measurement> {
  for (const [name, createArguments] of Object.entries(commands)) {
    const largeCommand = createHsacoCommand(...createArguments(SIZE_FACTOR * usualSize));
    let peakMegabytes = 0;
    const [usualMs, largeMs] = await measureInterleaved(
      1,
      createCommandAction(createHsacoCommand(...createArguments(usualSize))),
      () => (peakMegabytes = measurePeakMegabytes(largeCommand)),
    );
    const row = createGrowthRow(name, unit, usualSize, usualMs, largeMs);
    yield { ...row, hsaco: `${row.hsaco}, ${peakMegabytes} MB` };
  }
}

const runBenchmark: Benchmark = async function* () {
  yield* measureGrowth(BINARY_COMMANDS, 1000, "compiled kernels");
  yield* measureGrowth(SOURCE_AND_ANALYSIS_COMMANDS, 100, "compiled kernels");
  yield* measureGrowth({ run: createRunArguments }, 2 ** 18, "work-items");
};

export default runBenchmark;
