import { dirname } from "node:path";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runTool, tryTool } from "@hsaco/tools/reference/run";

const HEADER = `#define DEVICE __attribute__((device, always_inline)) inline
DEVICE float square(float x) {
  return x * x + 1.0f;
}
struct Pair {
  float first, second;
  DEVICE float sum() const { return square(first) + square(second + 2.0f); }
};
#ifndef LINKAGE
#define LINKAGE
#endif
template <int step> LINKAGE __attribute__((device, noinline)) float iterate(float value, int count) {
  for (int index = 0; index < count; index += step) value = Pair{value, value}.sum();
  return value;
}
`;

const SOURCE = `#include "sample.h"
extern "C" __attribute__((global)) void KERNEL(float *data, int count) {
  int index = __builtin_amdgcn_workitem_id_x();
  if (index < count)
    data[index] = Pair{data[index], data[1]}.sum() + iterate<2>(data[0], count);
#line 900
  data[2] = square(data[3]);
}
`;

/** Compiles a HIP kernel that has inlined calls, a header and a COMDAT function. Returns assembly. */
export function compileSample(flags: string, kernelName = "sample"): string {
  const directory = dirname(getScratchPath("sample.h", HEADER));
  getScratchPath(`${kernelName}.hip`, SOURCE);
  return runTool("clang-22", [
    ..."-x hip --cuda-device-only --no-gpu-bundle-output -nogpulib -nogpuinc -S -o -".split(" "),
    "--offload-arch=gfx942",
    `-working-directory=${directory}`,
    `-DKERNEL=${kernelName}`,
    ...flags.trim().split(/ +/),
    `${kernelName}.hip`,
  ]).toString();
}

/** Returns the report of `llvm-dwarfdump --verify` if it finds an error, and an empty string otherwise. */
export function findDwarfErrors(bytes: Uint8Array): string {
  const { status, stdout, stderr } = tryTool("llvm-dwarfdump-22", ["--verify", "-"], bytes);
  return status === 0 ? "" : `${String(stdout)}${stderr}`;
}

const OPENCL_SOURCE = `static float square(float x) { return x * x + 1.0f; }
__attribute__((noinline)) float iterate(float value, int count) {
  for (int index = 0; index < count; index++) value = square(value) + square(value + 2.0f);
  return value;
}
#line 300 "include/other.h"
kernel void sample(global float *data, int count) {
  int index = __builtin_amdgcn_workitem_id_x();
  if (index < count) data[index] = square(data[index]) + iterate(data[0], count);
}
`;

/** Like `compileSample`, for any processor: gfx6 lacks the flat addresses that HIP needs. */
export function compileOpenClSample(flags: string, processor: string): string {
  const args = `-target amdgcn-amd-amdhsa -mcpu=${processor} -nogpulib -S -o - ${flags}`.split(" ");
  return runTool("clang-22", [...args, getScratchPath("sample.cl", OPENCL_SOURCE)]).toString();
}
