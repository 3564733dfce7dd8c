import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import type { AssemblerOptions } from "./llvm.ts";

const OPENCL = `
constant float weights[5] = {0.5f, 1.5f, 2.5f, 3.5f, 4.5f};
global int counter = 7;
global long scratchpad[100];
global int *global cursor = &counter;
constant char *constant labels[] = {"first", "second", "a label that is longer than the others"};
static __attribute__((noinline)) float weigh(int i) { return weights[i % 5]; }
__attribute__((noinline)) int advance(int by) { return *cursor += by; }
kernel void scale(global float *y, float a, int n) { y[n] = a * weigh(n) + advance(n); }
kernel void label(global char *out, local int *tile, int n) {
  local int shared[64];
  shared[n] = tile[n];
  scratchpad[n] = shared[n / 2];
  out[0] = labels[n][n];
}
`;

const HIP_PRELUDE = `
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __constant__ __attribute__((constant))
template <class T> __device__ T tally = 1;
template <class T> __device__ __attribute__((noinline)) T twice(T x) { return x * 2 + tally<T>; }
`;

const HIP = `${HIP_PRELUDE}
__device__ int bias = 3;
__device__ int zeroed;
__constant__ int table[4] = {1, 2, 3, 4};
__device__ const char *greeting = "hello";
extern __device__ __attribute__((weak)) int optional;
__device__ int (*operation)(int) = twice<int>;
struct Shape { __device__ virtual int area() { return bias; } };
__device__ Shape shape;
template <class T> __global__ void apply(T *o, Shape *s) {
  o[0] = twice(o[1]) + operation(zeroed) + table[int(o[2])] + greeting[1] + optional + "abc"[int(o[4])] + s->area();
}
template __global__ void apply<int>(int *, Shape *);
template __global__ void apply<float>(float *, Shape *);
`;

/** Two files that call each other and instantiate the same templates. */
const HIP_TRANSLATION_UNITS = [
  `${HIP_PRELUDE}
  extern __device__ int limit;
  __device__ int clamp(int);
  __device__ __attribute__((noinline)) const char *name() { return "shared text"; }
  extern "C" __global__ void first(int *o) { *o = clamp(twice(*o)) + limit + "only here"[*o]; }`,
  `${HIP_PRELUDE}
  __device__ int limit = 100;
  __device__ const char *name();
  __device__ int clamp(int x) { return x < limit ? x : limit; }
  extern "C" __global__ void second(int *o) { *o = twice(*o) + name()[*o] + "shared text"[o[1]]; }`,
];

export interface Compilation {
  readonly language: "OpenCL" | "HIP";
  readonly processor: string;
  readonly version: number;
  readonly flags?: readonly string[];
}

export function getAssemblerOptions({ processor, version }: Omit<Compilation, "language">): AssemblerOptions {
  const llvm = getReferenceRelease(version);
  return { llvm, processor, flags: llvm === 16 ? [`--amdhsa-code-object-version=${version}`] : [] };
}

function compileSource(source: string, { language, processor, version, flags = [] }: Compilation): Buffer {
  const languageFlags =
    language === "OpenCL"
      ? ["-x", "cl", "-cl-std=CL2.0", "--target=amdgcn-amd-amdhsa", `-mcpu=${processor}`]
      : ["-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc", `--offload-arch=${processor}`];
  const commonFlags = ["-nogpulib", `-mcode-object-version=${version}`, "-O2", ...flags, "-S", "-o", "-", "-"];
  return runTool(`clang-${getReferenceRelease(version)}`, [...languageFlags, ...commonFlags], source);
}

/** Compiles to assembly a program with globals, strings, function pointers and, in HIP, COMDAT groups. */
export function compileProgram(compilation: Compilation): string {
  return String(compileSource(compilation.language === "OpenCL" ? OPENCL : HIP, compilation));
}

export function compileTranslationUnits(compilation: Omit<Compilation, "language">): string[] {
  return HIP_TRANSLATION_UNITS.map((source, index) => {
    const flags = [...(compilation.flags ?? []), "-fgpu-rdc", `-cuid=part${index}`, "-Xclang", "-emit-llvm"];
    const ir = compileSource(source, { ...compilation, language: "HIP", flags });
    const { processor, version } = compilation;
    const target = [`-mcpu=${processor}`, `--amdhsa-code-object-version=${version}`];
    return String(runTool(`llc-${getReferenceRelease(version)}`, [...target, "--addrsig"], ir));
  });
}
