// Sound kernels that lead a compiler to what could be mistaken for a fault.
#define __device__ __attribute__((device))
#define __global__ extern "C" __attribute__((global))
#define __shared__ __attribute__((shared))
#define NOINLINE __attribute__((noinline))
#define X __builtin_amdgcn_workitem_id_x()

typedef float float4 __attribute__((ext_vector_type(4)));
typedef float float32 __attribute__((ext_vector_type(32)));
typedef short short2 __attribute__((ext_vector_type(2)));
typedef const __attribute__((address_space(4))) unsigned short *Packet;
typedef __attribute__((address_space(1))) int Global;

__device__ int counter;

__global__ void ids(int *out, int width) {
  int x = __builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + X;
  int y = __builtin_amdgcn_workgroup_id_y() * 16 + __builtin_amdgcn_workitem_id_y();
  out[y * width + x] = __builtin_amdgcn_workgroup_id_z() + __builtin_amdgcn_workitem_id_z();
}

__global__ void pointers(long *out) {
  out[0] = (long)__builtin_amdgcn_dispatch_ptr() * 3 + (long)__builtin_amdgcn_implicitarg_ptr();
  out[1] = **(long **)((Packet)__builtin_amdgcn_dispatch_ptr() + 20);
  out[((long)__builtin_amdgcn_workgroup_id_y() << 32) + ((Packet)__builtin_amdgcn_dispatch_ptr())[2]] = 1;
}

__global__ void ignores_arguments(int *, long) { counter = ((Packet)__builtin_amdgcn_dispatch_ptr())[1]; }

struct Table {
  char tag;
  long values[9];
};

__global__ void by_value(Table table, Table *out, int index) {
  out[1] = table;
  out->values[0] = table.values[index] + table.values[X];
}

// Values that only some paths or lanes define.
__global__ void undefined(float4 *out, short2 *pairs, long *wide, int n) {
  float4 vector;
  short2 pair;
  int *pointer;
  bool found;
  vector.y = n;
  pair.y = X;
  for (int i = X; i < n; i++) {
    pointer = (int *)wide + i;
    if ((found = *pointer > 3)) break;
  }
  if (X < n && found) *pointer = (int)(wide[X] * n + X);
  out[X] = vector;
  pairs[X] = pair;
}

__global__ void unreachable(volatile Global *out, int n) {
  switch (n) {
  case 0: *out = 1; break;
  case 1: out[X] = 2; break;
  case 2: __builtin_trap();
  case 3: *out = 3; __builtin_unreachable();
  default: __builtin_unreachable();
  }
}

__global__ void only_unreachable() { __builtin_unreachable(); }
__global__ void only_trap() { __builtin_trap(); }
__global__ void forever(volatile Global *out) { for (;;) *out = X; }

[[noreturn]] __device__ NOINLINE void give_up(int code) {
  counter = code;
  __builtin_trap();
}

__global__ void gives_up(int *out) { give_up(*out); }

__device__ NOINLINE float leaf(float x) { return x * __builtin_amdgcn_workitem_id_y() + __builtin_amdgcn_workgroup_id_z(); }
__device__ NOINLINE float tail(float x, float unused) { return leaf(x + 1); }
__device__ NOINLINE int recurse(int n) { return n < 2 ? n : recurse(n - 1) * recurse(n / 3); }

__global__ void calls(float *out) { out[X] = tail(out[X], out[0]) + leaf(2); }
__global__ void calls_anything(int *out, int (*callback)(int)) { out[X] = recurse(callback(X)); }

__global__ void scratch(int *out, int n) {
  int history[100];
  for (int i = 0; i < n; i++) history[out[i]] = i;
  out[X] = history[out[X]];
}

// Indexed by m0, or through the GPR index mode.
__global__ void indexed(float32 *out, int index) {
  float32 vector = out[X];
  vector[index] = vector[index + 1];
  out[X] = vector;
}

// The compiler tests whether the pointer is to scratch or LDS, of which the kernel has neither. Before gfx9,
// LLVM 22 then crashes, or loads the aperture from a hidden argument that it does not declare.
#if !defined(__GFX7__) && !defined(__GFX8__)
__global__ void flat_atomics(long **counts, float **sums) {
  __atomic_fetch_add(counts[X], 1, __ATOMIC_RELAXED);
  __hip_atomic_fetch_add(sums[X], 1.0f, __ATOMIC_RELAXED, 4);
}
#endif

__global__ void shared(float *out) {
  __shared__ float tile[64];
  tile[X] = out[X];
  __builtin_amdgcn_s_barrier();
  out[X] = tile[63 - X] + __builtin_amdgcn_ds_swizzle(X, 1);
}

// More scalar values than there are SGPRs, which go to the lanes of a VGPR.
__global__ void spills(int *out, int a, int b) {
  asm volatile("" ::: "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11", "s12", "s13", "s14", "s15", "s90", "v40");
  out[a] = b;
}

#if defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__) || defined(__gfx950__)
__global__ void matrix(float32 *out, float a, int n) {
  float32 sum = out[X];
  for (int i = 0; i < n; i++) sum = __builtin_amdgcn_mfma_f32_32x32x1f32(a, i, sum, 0, 0, 0);
  asm volatile("v_accvgpr_write_b32 a40, 0" ::: "a40");
  out[X] = sum;
}
#endif
