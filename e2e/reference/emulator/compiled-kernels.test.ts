// What a compiler adds around a kernel: constructors, line tables and widened loads.

import { runKernel } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { expect, test } from "vitest";

const ONE_ITEM = { grid: 1, workgroupSize: 1 };

function compileSource(processor: string, flags: string, source: string): Uint8Array {
  const args = `-target amdgcn-amd-amdhsa -mcpu=${processor} -nogpulib -O2 ${flags} -c - -o -`;
  return runTool("clang-22", args.split(" "), source);
}

test.each(["gfx906", "gfx1201"])("on %s, constructors run in order before the only other kernel", async (processor) => {
  const source = `volatile int value = 1;
    __attribute__((constructor(102))) void multiply() { value = value * 10; }
    __attribute__((constructor(101))) void add() { value = value + 2; }
    __attribute__((destructor)) void clear() { value = 0; }
    __attribute__((amdgpu_kernel)) void read(int __attribute__((address_space(1))) *out) { *out = value; }`;
  const out = new Int32Array(1);
  await runKernel(compileSource(processor, "-x c++", source), { ...ONE_ITEM, args: [out] });
  expect(out[0]).toBe(30);
});

test("a uniform load past a buffer is reported at its line, and a widened one is not", async () => {
  const source = `kernel void three(global float *out, constant float4 *in) { float3 v = in->xyz; *out = v.x + v.y + v.z; }
    kernel void four(global float *out, constant float4 *in) { float4 v = *in; *out = v.x + v.y + v.z + v.w; }`;
  const object = compileSource("gfx942", "-g -x cl", source);
  const out = new Float32Array(1);
  const options = { ...ONE_ITEM, args: [out, Float32Array.of(1, 2, 3)] };
  await runKernel(object, { ...options, kernel: "three" });
  expect(out[0]).toBe(6);
  await expect(runKernel(object, { ...options, kernel: "four" })).rejects.toMatchObject({
    diagnostics: [{ rule: "out-of-bounds", line: 2 }],
  });
});
