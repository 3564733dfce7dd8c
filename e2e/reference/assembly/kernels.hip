// Kernels for which the compiler emits many kinds of directives and relocations.
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
#define __shared__ __attribute__((shared))
#define ID __builtin_amdgcn_workitem_id_x()

extern "C" __device__ float external(float);
extern __shared__ float dynamic[];
__device__ double weights[3] = {0.5, -1e300, 3};
__device__ short steps[300] = {1, -2, 3};
__device__ const char *const words[] = {"tab\there", "quote\" ; // /*", "größe"};

namespace tree {
__device__ __attribute__((noinline)) int depth(int n) { return n < 2 ? n : depth(n - 1) + depth(n / 3) * 3; }
__device__ __attribute__((noinline)) int odd(int n);
__device__ __attribute__((noinline)) int even(int n) { return n ? odd(n - 1) + 2 : 1; }
__device__ int odd(int n) { return n ? even(n - 1) * 5 : 0; }
} // namespace tree

template <int Size> __global__ __attribute__((amdgpu_flat_work_group_size(1, Size))) void reduce(float *data) {
  __shared__ float tile[Size];
  tile[ID] = data[ID];
  for (int step = Size / 2; step > 0; step /= 2) {
    __builtin_amdgcn_s_barrier();
    if (ID < step) tile[ID] += tile[ID + step];
  }
  data[0] = tile[0] + dynamic[ID];
}
template __global__ void reduce<64>(float *);
template __global__ void reduce<1024>(float *);

struct Parameters {
  char tag;
  long offset;
  int counts[5];
};

extern "C" __global__ void calls(int *out, Parameters parameters, int (*callback)(int)) {
  int history[40];
  for (int i = 0; i < 40; i++) history[i] = out[i] * parameters.counts[i % 5];
  out[ID] = history[out[1]] + tree::depth(ID) + tree::even(parameters.tag) + callback(steps[ID]);
  out[parameters.offset] = external(weights[ID]) + words[out[2]][ID];
}

__global__ void choose(unsigned *out, unsigned selector) {
  switch (selector) {
  case 0: out[0] = __builtin_amdgcn_workgroup_id_z(); break;
  case 1: __atomic_fetch_add(out, ID, __ATOMIC_SEQ_CST); break;
  case 7: __builtin_trap();
  default: asm volatile("s_nop 1 ; from the source\n.rept 2\ns_nop 2\n.endr");
  }
}
