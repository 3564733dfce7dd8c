// Calls each API function that reads a file on ten times its usual input.

import type * as Api from "@hsaco/cli";
import { getScratchPath } from "@hsaco/testing/scratch";
import { PROCESSOR } from "./assembly-sources.ts";
import { buildCompiledObject } from "./compiled-objects.ts";
import { API_PATH, type Benchmark, createGrowthRow, measureInterleaved, SIZE_FACTOR } from "./harness.ts";

const USUAL_KERNEL_COUNT = 100;

/** The paths of the inputs of one size. */
interface Inputs {
  readonly object: string;
  readonly bundle: string;
  readonly ir: string;
}

const CALLS: Readonly<Record<string, (api: typeof Api, inputs: Inputs) => Promise<unknown>>> = {
  abi: (api, { ir }) => api.abi(ir, { target: PROCESSOR }),
  explainAbi: (api, { ir }) => api.explainAbi(ir, "kernel0", { target: PROCESSOR }),
  read: async (api, { bundle }) => (await api.read(bundle)).map(({ kernels }) => kernels),
  readEach: (api, { bundle }) => Array.fromAsync(api.readEach(bundle), ({ kernels }) => kernels),
  readMetadata: (api, { bundle }) => Array.fromAsync(api.readMetadata(bundle)),
  inspect: (api, { bundle }) => api.inspect(bundle),
  inspectEach: (api, { bundle }) => Array.fromAsync(api.inspectEach(bundle)),
  check: (api, { bundle }) => api.check(bundle),
  diff: (api, { bundle, object }) => api.diff(bundle, object),
  analyzeKernels: (api, { bundle }) => api.analyzeKernels(bundle),
  analyzeEach: (api, { bundle }) => Array.fromAsync(api.analyzeEach(bundle)),
  report: (api, { bundle }) => api.report(bundle),
  disassemble: (api, { object }) => api.disassemble(object),
  disassembleToBytes: (api, { object }) => api.disassembleToBytes(object),
  disassembleEach: (api, { bundle }) => Array.fromAsync(api.disassembleEach(bundle)),
  extract: (api, { bundle }) => Array.fromAsync(api.extract(bundle)),
  bundle: (api, { object }) => api.bundle(object),
  replaceCodeObject: (api, { bundle, object }) => api.replaceCodeObject(bundle, object),
};

const generateIrKernel = (_: unknown, index: number): string =>
  `define amdgpu_kernel void @kernel${index}(ptr addrspace(1) %output) {
  %id = call i32 @llvm.amdgcn.workitem.id.y()
  store i32 %id, ptr addrspace(1) %output
  ret void
}\n`;

async function createInputs(api: typeof Api, kernelCount: number): Promise<Inputs> {
  const object = buildCompiledObject(kernelCount);
  return {
    object,
    bundle: getScratchPath(`kernels-${kernelCount}.hipfb`, await api.bundle(object)),
    ir: getScratchPath(`kernels-${kernelCount}.ll`, Array.from({ length: kernelCount }, generateIrKernel).join("")),
  };
}

const runBenchmark: Benchmark = async function* () {
  const api = (await import(API_PATH)) as typeof Api;
  const usualInputs = await createInputs(api, USUAL_KERNEL_COUNT);
  const largeInputs = await createInputs(api, SIZE_FACTOR * USUAL_KERNEL_COUNT);
  for (const [name, call] of Object.entries(CALLS)) {
    const [usualMs, largeMs] = await measureInterleaved(
      1,
      () => call(api, usualInputs),
      () => call(api, largeInputs),
    );
    yield createGrowthRow(`${name}, API`, "kernels", USUAL_KERNEL_COUNT, usualMs, largeMs);
  }
};

export default runBenchmark;
