import { getReferenceRelease } from "@hsaco/tools/reference/releases";
import { runTool } from "@hsaco/tools/reference/run";
import { type Configuration } from "./opt.ts";

const OPENCL = `
typedef struct { char tag; float4 position; ulong id; } Particle;
typedef struct __attribute__((packed)) { char a; int b; } Tight;
constant float weights[3] = {0.25f, 0.5f, 0.25f};
global int total;

static __attribute__((noinline)) uint row(void) { return __builtin_amdgcn_workitem_id_y() + __builtin_amdgcn_workgroup_id_z(); }
__attribute__((noinline)) ulong hidden(int slot) { return ((constant ulong *)__builtin_amdgcn_implicitarg_ptr())[slot]; }
__attribute__((noinline)) ulong heap(void) { return ((constant ulong *)__builtin_amdgcn_implicitarg_ptr())[12]; }
__attribute__((noinline)) void clear(int *anywhere) { *anywhere = 0; }
int fibonacci(int n) { return n < 2 ? row() : fibonacci(n - 1) * fibonacci(n - 2); }
int elsewhere(int);

__attribute__((reqd_work_group_size(8, 8, 1), vec_type_hint(float4)))
kernel void blur(global const float *restrict in, global float *restrict out, local float *tile, Particle p, Tight t) {
  local float edge[10];
  local char flags[3];
  edge[row()] = in[t.b] * weights[p.tag];
  flags[t.a] = tile[0];
  __builtin_amdgcn_s_barrier();
  out[0] = edge[t.a] + flags[t.b];
}
__attribute__((amdgpu_waves_per_eu(2))) kernel void recurse(global int *out) { *out = fibonacci(*out); }
kernel void casts(global int *out, local int *shared) { int own; clear(&own); clear(shared); *out = own; }
kernel void slots(global ulong *out) { out[0] = heap(); }
kernel void anySlot(global ulong *out, int slot) { out[0] = hidden(slot); }
kernel void sizes(global int *out) { *out = __builtin_amdgcn_workgroup_size_x(); if (!*out) __builtin_trap(); }
kernel void external(global int *out, read_only image2d_t image, sampler_t sampler, read_only pipe int stream, uchar3 v) { total = elsewhere(*out); }
`;

const ENQUEUING_OPENCL = `
typedef struct { int dimensions; } ndrange_t;
kernel void parent(global int *out, queue_t queue) {
  ndrange_t range = {1};
  enqueue_kernel(queue, 0, range, ^{ out[1] = __builtin_amdgcn_workitem_id_z(); });
}
`;

export const EMPTY_OPENCL = `
typedef struct { char tag; double2 position; } Point;
constant char greeting[] = "hello";
global short table[4] = {1, -2, 3};
global short *global cursor = &table[2];
kernel void first(global const float *restrict in, local int *tile, Point p, uchar3 v) {}
__attribute__((work_group_size_hint(64, 1, 1))) kernel void second(write_only image3d_t image, sampler_t s) {}
`;

const HIP = `
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
struct Shape { __device__ virtual int area() { return __builtin_amdgcn_workitem_id_z(); } };
struct Big { long values[5]; char last; };
__device__ Shape shape;
extern __shared__ float dynamic[];
__shared__ int counter;
template <class T> __device__ __attribute__((noinline)) T lane(T x) { return x + __builtin_amdgcn_workitem_id_y(); }
static __device__ __attribute__((noinline)) int left(int x) { return x + __builtin_amdgcn_workgroup_id_y(); }
static __device__ __attribute__((noinline)) int right(int x) { return x + *(int *)__builtin_amdgcn_dispatch_ptr(); }
static __device__ __attribute__((noinline)) int count() { return counter++; }
__device__ __attribute__((weak)) int hook(int x) { return x; }

template <class T> __global__ void apply(T *out, Big big) { *out = lane(*out) + big.last; }
template __global__ void apply<int>(int *, Big);
template __global__ void apply<double>(double *, Big);
extern "C" __global__ void choose(int *out, bool which) { *out = (which ? left : right)(*out); }
extern "C" __global__ void dispatch(int *out, Shape *s) { *out = s->area(); }
extern "C" __global__ void overridable(int *out) { *out = hook(*out); }
extern "C" __global__ __attribute__((amdgpu_flat_work_group_size(64, 256))) void share(float *out) { *out = dynamic[count()]; }
extern "C" __global__ void assemble(int *out) { asm volatile("s_nop 0 ; { @not_a_global" ::: "v7"); out[0] = [&] { return left(out[1]); }(); }
`;

/** Private arrays on both sides of the limits of stack promotion, and other constructs that llc lowers. */
const LOWERED_OPENCL = `
struct Pair { int key; short value; };
int printf(constant const char *, ...);
kernel void pairs(global int *out, global int *indexes, int selected) {
  struct Pair table[3];
  for (int i = 0; i < 3; i++) { table[indexes[i]].key = i; table[indexes[i + 3]].value = i; }
  *out = table[selected].key + table[selected].value;
}
kernel void small(global float *out, int i, int j) { float table[4] = {1, 2, 3, 4}; table[i] = *out; *out = table[j]; }
kernel void large(global float *out, int i, int j) { float table[300]; table[i] = *out; *out = table[j]; }
__attribute__((reqd_work_group_size(64, 1, 1), amdgpu_waves_per_eu(1, 2)))
kernel void medium(global float *out, int i, int j) { float table[40]; local float tile[64]; table[i] = tile[j]; tile[i] = *out; *out = table[j]; }
kernel void prints(global int *out) { printf("%d %s", *out, "text"); }
kernel void atomics(global long *out, global ulong *address) { *out = __sync_fetch_and_add((int *)*address, 1); }
`;

export const LOWERED_HIP = `
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define OUTLINED static __device__ __attribute__((noinline))
struct Pair { int key; short value; };
__shared__ int first[8], second[100];
OUTLINED int readFirst(int i) { return first[i]++; }
OUTLINED int readSecond(int i) { return second[i]++; }
#if __clang_major__ > 16
OUTLINED int sum(int count, ...) { __builtin_va_list list; __builtin_va_start(list, count); return __builtin_va_arg(list, int); }
extern "C" __global__ void variadic(int *out) { *out = sum(1, *out); }
#endif
extern "C" __global__ void one(int *out) { *out = readFirst(*out); }
extern "C" __global__ void both(int *out) { *out = readFirst(*out) + readSecond(*out); }
extern "C" __global__ void bothAgain(int *out) { *out = readFirst(1) * readSecond(*out); }
extern "C" __global__ void own(int *out) { __shared__ int tile[16]; tile[*out] = 1; *out = tile[out[1]]; }
extern "C" __global__ __attribute__((amdgpu_flat_work_group_size(1, 64))) void pairs(int *out, int i, int j) {
  Pair table[3] = {};
  table[i].key = *out;
  *out = table[j].key + table[j].value;
}
`;

export const SOURCES = {
  OpenCL: OPENCL,
  HIP,
  "OpenCL that llc lowers": LOWERED_OPENCL,
  "HIP that llc lowers": LOWERED_HIP,
  "OpenCL with blocks": ENQUEUING_OPENCL,
};

/** Compiles `source` to IR with the clang of the version's reference release. */
export function compileToIr(source: string, { processor, version }: Configuration, flags: readonly string[]): string {
  const dialect = source.includes("__global__")
    ? ["-x", "hip", "--cuda-device-only", "--no-gpu-bundle-output", "-nogpuinc", `--offload-arch=${processor}`]
    : ["-x", "cl", "-cl-std=CL2.0", "-cl-no-stdinc", "--target=amdgcn-amd-amdhsa", `-mcpu=${processor}`];
  const types = source.includes("__global__") ? "" : VECTOR_TYPES;
  const common = ["-nogpulib", `-mcode-object-version=${version}`, "-S", "-emit-llvm", "-o", "-", "-"];
  return String(runTool(`clang-${getReferenceRelease(version)}`, [...dialect, ...flags, ...common], types + source));
}

/** Declaring these types is much faster than including OpenCL's header. */
const VECTOR_TYPES = `
typedef unsigned int uint;
typedef unsigned long ulong;
typedef float float4 __attribute__((ext_vector_type(4)));
typedef double double2 __attribute__((ext_vector_type(2)));
typedef unsigned char uchar3 __attribute__((ext_vector_type(3)));
`;
