// Kernels that lead the compiler to many kinds of instruction.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define ID (__builtin_amdgcn_workitem_id_x() + 256 * __builtin_amdgcn_workgroup_id_x())

#define INTEGERS(T)                                                                                 \
  kernel void integers_##T(global T *p, T u, T w) {                                                 \
    T a = p[ID], b = p[ID + 300], c = p[ID + 70000];                                                \
    p[ID] = (a * b + c) ^ (a >> (b & (T)7)) ^ (b << (T)3) ^ (a < b ? c : (T)-100);                  \
    p[ID + 1] = a / b + (a > c ? a : c) - (u * w + (T)77) + (~u & w) + (b == (T)-20 ? u : (T)1000); \
  }
INTEGERS(uchar) INTEGERS(short) INTEGERS(ushort2) INTEGERS(int) INTEGERS(uint3) INTEGERS(long) INTEGERS(char4)

#define FLOATS(T)                                                                              \
  kernel void floats_##T(global T *p, T u, T w) {                                              \
    T a = p[ID], b = p[ID + 300], c = p[ID + 9];                                               \
    p[ID] = -a * __builtin_elementwise_abs(b) + c * (T)1.7f + (a < b ? (T)0.5f : (T)-123.25f); \
    p[ID + 1] = a / b + __builtin_elementwise_floor(c) * (T)0.15915494f + (u * w + (T)3);      \
    p[ID + 2] = __builtin_elementwise_fma(a, b, (T)99) - __builtin_elementwise_sqrt(u);        \
  }
FLOATS(half) FLOATS(half2) FLOATS(float) FLOATS(float4) FLOATS(double)

kernel void conversions(global half *h, global float *f, global double *d, global long *l, global uchar *b) {
  h[ID] = f[ID] + b[ID + 1] * (float)h[ID + 5];
  d[ID] = l[ID] + f[ID + 3];
  l[ID] = (long)f[ID + 1] + (ulong)d[ID + 1] + __builtin_popcount(b[3]) + __builtin_clzl(l[ID + 2]);
}

constant int table[8] = {3, 1, 4, 1, 5, 9, 2, 6};

__attribute__((noinline)) int steps(int n) {
  int count = 0;
  for (; n > 1; count++) n = n & 1 ? 3 * n + table[count & 7] : n / 2;
  return count;
}

kernel void memory(global int *p, global ulong *q, constant int16 *c, int n) {
  local int shared[512];
  volatile int stack[40];
#ifdef __GFX6__
  global int *any = p;
#else
  int *any = n > 4 ? (int *)p : (int *)shared;
#endif
  for (int i = 0; i < n; i++) stack[(i * p[ID]) % 40] = steps(p[i]);
  shared[ID & 511] = stack[n] + c[n].s3 + c[1].sf + any[ID];
  __builtin_amdgcn_s_barrier();
  __atomic_fetch_add(p, shared[n] + shared[n + 64], __ATOMIC_SEQ_CST);
  __atomic_fetch_max(&shared[n], p[1], __ATOMIC_RELAXED);
  q[ID] = __atomic_exchange_n(q, __builtin_readcyclecounter(), __ATOMIC_ACQUIRE);
}

kernel void lanes(global int *p) {
  int a = p[ID];
  int b = __builtin_amdgcn_readlane(a, 5) + __builtin_amdgcn_readfirstlane(a) + __builtin_amdgcn_ds_swizzle(a, 0x41f);
#if __has_builtin(__builtin_amdgcn_update_dpp)
  b += __builtin_amdgcn_update_dpp(0, a, 0x111, 15, 15, true) + __builtin_amdgcn_ds_bpermute(b, a);
#endif
  p[ID] = b + __builtin_amdgcn_mbcnt_lo(-1, a) + __builtin_amdgcn_s_getreg(0x1801);
}

kernel void matrices(global float4 *p, global half4 *h, global float8 *q, global half16 *g) {
#if __has_builtin(__builtin_amdgcn_mfma_f32_16x16x16f16)
  p[ID] = __builtin_amdgcn_mfma_f32_16x16x16f16(h[ID], h[ID + 64], p[ID], 1, 1, 2);
#elif defined(__GFX11__) && __has_builtin(__builtin_amdgcn_wmma_f32_16x16x16_f16_w32)
  q[ID] = __builtin_amdgcn_wmma_f32_16x16x16_f16_w32(g[ID], g[ID + 64], q[ID]);
#endif
}
