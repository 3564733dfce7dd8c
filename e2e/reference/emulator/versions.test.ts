// One OpenCL kernel that depends on every part of the launch, compiled as each code object version and for each family.

import { runKernel } from "@hsaco/preset";
import { linkShared, runTool } from "@hsaco/tools/reference/run";
import { expect, test } from "vitest";

/** Before v5, the global offsets are the first hidden arguments; from v5 on they follow the block counts and sizes. */
const SOURCE = `
constant uint primes[] = {2, 3, 5, 7, 11};
constant uint *constant tables[] = {primes, primes + 1};
global uint total = 100;

__attribute__((noinline)) static uint hash_prefix(uint *values, uint count) {
  uint hash = 0;
  for (uint i = 0; i < count; i++) hash = values[i] ^ 3 * hash;
  return hash;
}

kernel void describe(global uint *out, uint seed, ushort step, local uint *shared) {
  constant ushort *packet = (constant ushort *)__builtin_amdgcn_dispatch_ptr();
  constant uint *grid = (constant uint *)(packet + 6);
  constant ulong *offsets = (constant ulong *)__builtin_amdgcn_implicitarg_ptr() + (VERSION >= 5 ? 5 : 0);
  uint lx = __builtin_amdgcn_workitem_id_x(), ly = __builtin_amdgcn_workitem_id_y(), lz = __builtin_amdgcn_workitem_id_z();
  uint x = __builtin_amdgcn_workgroup_id_x() * packet[2] + lx;
  uint y = __builtin_amdgcn_workgroup_id_y() * packet[3] + ly;
  uint z = __builtin_amdgcn_workgroup_id_z() * packet[4] + lz;
  uint index = (z * grid[1] + y) * grid[0] + x;
  local uint first;
  if (lx + ly + lz == 0) first = index;
  shared[(lz * packet[3] + ly) * packet[2] + lx] = index;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  uint values[6];
  for (uint i = 0; i < 6; i++) values[i] = seed + i * step + index;
  out += 6 * index;
  out[0] = first;
  out[1] = shared[lx];
  out[2] = hash_prefix(values, index % 7);
  out[3] = tables[x & 1][y % 4];
  out[4] = offsets[0] + 10 * offsets[1] + 100 * offsets[2] + 1000 * packet[1];
  out[5] = __atomic_fetch_add(&total, 1, __ATOMIC_RELAXED);
}`;

const [GRID, WORKGROUP_SIZE] = [
  [13, 7, 5],
  [8, 5, 3],
] as const;
const [SEED, STEP] = [0x9e3779b9, 40000];
const COUNT = GRID[0] * GRID[1] * GRID[2];

function computeExpected(index: number): number[] {
  const [x, y, z] = [index % GRID[0], Math.floor(index / GRID[0]) % GRID[1], Math.floor(index / (GRID[0] * GRID[1]))];
  const rowStart = ((z - (z % WORKGROUP_SIZE[2])) * GRID[1] + y - (y % WORKGROUP_SIZE[1])) * GRID[0];
  let prefix = 0;
  for (let position = 0; position < index % 7; position++)
    prefix = (SEED + position * STEP + index) ^ Math.imul(3, prefix);
  return [
    rowStart + x - (x % WORKGROUP_SIZE[0]),
    rowStart + x,
    prefix >>> 0,
    [2, 3, 5, 7, 11][(x & 1) + (y % 4)]!,
    3321,
  ];
}

const PRELOAD = "-mllvm -amdgpu-kernarg-preload-count=4";

test.each([
  ["gfx900", 2, 16, ""],
  ["gfx900", 3, 16, ""],
  ["gfx1030", 3, 16, "-O0"],
  ["gfx906", 4, 22, ""],
  ["gfx908", 5, 22, "-O0"],
  ["gfx9-generic", 6, 22, "-Xclang -target-feature -Xclang +enable-flat-scratch"],
  ["gfx90a", 5, 22, PRELOAD],
  ["gfx942", 6, 22, PRELOAD],
  ["gfx950", 6, 22, "-O0"],
  ["gfx1010", 5, 22, ""],
  ["gfx1030", 6, 22, "-mwavefrontsize64"],
  ["gfx1100", 4, 22, ""],
  ["gfx1151", 6, 22, "-mwavefrontsize64 -O0"],
  ["gfx1201", 6, 22, ""],
  ["gfx12-generic", 6, 22, "-mwavefrontsize64 -O0"],
])("%s, v%i, clang %i %s", async (processor, version, release, flags) => {
  const command = `-target amdgcn-amd-amdhsa -mcpu=${processor} -mcode-object-version=${version} -DVERSION=${version} -nogpulib -O2 -cl-std=CL2.0 ${flags} -c -x cl - -o -`;
  const binary = linkShared([runTool(`clang-${release}`, command.split(/ +/), SOURCE)]);
  const out = new Uint32Array(6 * COUNT);
  const args = [out, SEED, STEP, { lds: 4 * 120 }];
  await runKernel(binary, { args, grid: GRID, workgroupSize: WORKGROUP_SIZE, globalOffset: [1, 2, 3] });
  const rows = Array.from({ length: COUNT }, (_, index) => [...out.subarray(6 * index, 6 * index + 6)]);
  expect(rows.map((row) => row.slice(0, 5))).toEqual(rows.map((_, index) => computeExpected(index)));
  expect(rows.map((row) => row[5]!).sort((a, b) => a - b)).toEqual(rows.map((_, index) => 100 + index));
});
