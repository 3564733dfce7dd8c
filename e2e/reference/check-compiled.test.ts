import { expect, test } from "vitest";
import { nodeHost } from "@hsaco/host-node";
import { check, type Finding } from "@hsaco/preset";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { linkShared, runTool, tryTool } from "@hsaco/tools/reference/run";
import { RELEASED_PROCESSORS } from "@hsaco/tools/reference/releases";

const KERNELS = `
typedef struct { char c; double d; int v[5]; } Params;
global int counter;
global int *global cursor = &counter;
__attribute__((noinline)) int depth(int n) { volatile int pad[4]; pad[n & 3] = n; return n ? depth(n - 1) * pad[1] + 1 : *cursor; }
kernel void empty(void) {}
kernel void mixed(char c, global float *y, Params p, half2 h, local int *tile, constant long *k, uchar3 u, double16 d,
                  read_only image2d_t image, sampler_t sampler) {
  tile[c] = p.v[c] + *k + u.z;
  y[__builtin_amdgcn_workitem_id_z()] = tile[1] + h.x + d.s7 + __builtin_amdgcn_workgroup_size_y();
}
kernel void recursive(global int *o) { *o = depth(*o); }
kernel void printing(int n) { printf("%d", n); }
__attribute__((reqd_work_group_size(32, 32, 1))) kernel void largest(global volatile float16 *p) {
  float16 a = p[0], b = p[1], c = p[2], d = p[3];
  p[0] = a, p[1] = b, p[2] = c, p[3] = d;
}
__attribute__((amdgpu_flat_work_group_size(1, 1024))) kernel void tiled(global int *o, int n) {
  local volatile int tile[8000];
  volatile int stack[100];
  stack[n] = tile[n];
  *o = stack[*o];
}
kernel void wide(void) { __asm volatile("" ::: "v250", "s87", "vcc"); }
__attribute__((amdgpu_waves_per_eu(1, 2))) kernel void capped(global int *o) { *o = 1; }
#if defined __gfx908__ || defined __gfx90a__ || defined __gfx942__ || defined __gfx950__
kernel void accumulating(void) { __asm volatile("" ::: "v5", "a130"); }
kernel void only_accumulating(void) { __asm volatile("" ::: "a63"); }
#endif
`;

const TYPICAL_BUILDS = [
  [16, 2, "gfx700", "-O2"],
  [16, 2, "gfx802", "-O0"],
  [16, 3, "gfx908:xnack-", "-O2"],
  [16, 3, "gfx1030", "-O2"],
  [16, 5, "gfx90a", "-O2"],
  [22, 4, "gfx803", "-O2"],
  [22, 5, "gfx942:xnack+", "-O2 -mllvm -amdgpu-kernarg-preload-count=8"],
  [22, 5, "gfx1010", "-O2 -mwavefrontsize64 -mcumode"],
  [22, 6, "gfx11-generic", "-O0"],
  [22, 6, "gfx1201", "-O2"],
  [22, 6, "gfx1250", "-O2"],
] as const;

const MODES = ["-O0", "-O2", "-O2 -mwavefrontsize64 -mcumode"];
const RELEASES = [
  [16, 2],
  [16, 3],
  [16, 4],
  [16, 5],
  [22, 4],
  [22, 5],
  [22, 6],
] as const;
const ALL_BUILDS = RELEASES.flatMap((pair, row) =>
  RELEASED_PROCESSORS.map(({ name }, column) => [...pair, name, MODES[(row + column) % MODES.length]!] as const),
);
const isExhaustive = Boolean(process.env["HSACO_EXHAUSTIVE"]);

test.for(isExhaustive ? ALL_BUILDS : TYPICAL_BUILDS)(
  "clang-%i's version %i for %s at %s has no error",
  async ([release, version, target, mode], { skip }) => {
    const flags = [
      "-x",
      "cl",
      "-cl-std=CL2.0",
      "--target=amdgcn-amd-amdhsa",
      `-mcpu=${target}`,
      "-nogpulib",
      "-cl-kernel-arg-info",
    ];
    const args = [
      ...flags,
      "-Xclang",
      "-cl-ext=+cl_khr_fp16",
      `-mcode-object-version=${version}`,
      ...mode.split(" "),
      "-c",
      "-o",
      "-",
      "-",
    ];
    const source = `#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n${KERNELS}\nglobal void *__printf_alloc(uint n) { return cursor; }`;
    const { status, stdout } = tryTool(`clang-${release}`, args, source);
    // Not every release has every processor, mode and version.
    if (status !== 0 && isExhaustive) return skip();
    const object = status === 0 ? stdout : runTool(`clang-${release}`, args, source);
    const { findings, objects } = await check([object, linkShared([object], `ld.lld-${release}`)]);
    expect(objects.map(({ kernelCount }) => kernelCount >= 8)).toEqual([true, true]);
    // A file does not record whether extra registers limit occupancy on purpose.
    const isDeliberate = ({ rule, kernel }: Finding) =>
      rule === "unused-registers" || (rule === "excess-resources" && kernel === "capped");
    // LLVM 22 sets the dynamic stack bit in version 4, where the specification reserves it.
    const isStackBit = ({ rule }: Finding) => rule === "unsupported-dynamic-stack" && release === 22 && version === 4;
    const rules = findings.filter((finding) => !isDeliberate(finding) && !isStackBit(finding)).map(({ rule }) => rule);
    // LLVM 22 predates the entry sequence of gfx12.5.
    expect([...new Set(rules)]).toEqual(target.startsWith("gfx125") ? ["missing-entry-sequence"] : []);
  },
);

test.each([["rocrand", 560], ...(isExhaustive ? [["rocsparse", 88_137] as const] : [])] as const)(
  "%s has no error",
  async (name, count) => {
    const { findings, objects } = await check(getLibraryPath(name), { host: nodeHost, threads: 1 });
    expect(objects.reduce((total, { kernelCount }) => total + kernelCount, 0)).toBe(count);
    expect(findings.filter(({ severity }) => severity === "error")).toEqual([]);
  },
);
