// Kernels that exercise every wait counter and most pipeline hazards. Each part is compiled where its builtins exist.
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
#pragma OPENCL EXTENSION cl_khr_fp64 : enable

#define LANE __builtin_amdgcn_workitem_id_x()
#define INDEX (__builtin_amdgcn_workgroup_id_x() * 256 + LANE)
#define MAJOR_AT_LEAST_10 (__GFX10__ || __GFX11__ || __GFX12__)
#define HAS_FLAT !__GFX6__

typedef float float32 __attribute__((ext_vector_type(32)));

static inline void synchronize_workgroup(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}

kernel void gather(global float4 *out, global const float4 *in, global const int *indices, int count) {
  float4 sum = 0;
  for (int i = INDEX; i < count; i += 1024) sum += in[indices[i]] * in[indices[i + 1]].wzyx;
  out[INDEX] = sum;
}

kernel void prefetch_loop(global float *out, global const float *in, constant float *weights, int count) {
  float current = in[INDEX], sum = 0;
  for (int i = 0; i < count; i++) {
    float next = in[INDEX + 256 * i];
    for (int j = 0; j < i; j++) sum = sum * weights[j] + current;
    if (sum > 4) out[i] = sum;
    current = next;
  }
  out[INDEX] = sum;
}

kernel void saturate_counters(global float *out, global const volatile float *in, local volatile float *shared) {
  float values[72], sum = 0;
#pragma unroll
  for (int i = 0; i < 72; i++) values[i] = shared[LANE + 64 * i];
#pragma unroll
  for (int i = 0; i < 72; i++) values[i] *= ((global const float *)in)[LANE + 64 * i];
#pragma unroll
  for (int i = 0; i < 72; i++) sum = sum * values[71 - i] + values[i];
  out[INDEX] = sum;
}

kernel void reduce_in_lds(global float *out, global const float *in) {
  local float partial[256];
  partial[LANE] = in[INDEX];
  for (int stride = 128; stride > 0; stride /= 2) {
    synchronize_workgroup();
    if (LANE < stride) partial[LANE] += partial[LANE + stride];
  }
  if (LANE == 0) out[__builtin_amdgcn_workgroup_id_x()] = partial[0];
}

kernel void update_atomically(global int *counters, global long *wide, global float *sums, local int *bins) {
  int slot = __atomic_fetch_add(&counters[LANE], 1, __ATOMIC_RELAXED);
  int bin = __atomic_fetch_max(&bins[slot & 63], slot, __ATOMIC_RELAXED);
  __atomic_fetch_or(&counters[bin], slot, __ATOMIC_RELAXED);
  long expected = wide[bin];
  while (!__atomic_compare_exchange_n(&wide[bin], &expected, expected * 3, 0, __ATOMIC_ACQ_REL, __ATOMIC_ACQUIRE));
  sums[slot] = __atomic_fetch_add(&sums[bin], 1.5f, __ATOMIC_SEQ_CST) + __atomic_fetch_add(counters, slot, __ATOMIC_RELAXED);
}

kernel void divide(global double *wide, global float *values, global uint *integers) {
  float x = values[INDEX];
  wide[INDEX] = wide[INDEX] / __builtin_sqrt(wide[LANE] + x);
  values[INDEX] = __builtin_amdgcn_sinf(x) * __builtin_amdgcn_rsqf(x) / __builtin_amdgcn_exp2f(values[LANE]);
  integers[INDEX] = integers[LANE] / integers[INDEX + 1] + integers[0] % integers[1];
}

kernel void load_halves(global half2 *out, global const half *in, local half *shared, global const uchar *bytes) {
  half2 fromGlobal = (half2)(in[INDEX], in[3 * INDEX]);
  half2 fromBoth = (half2)(shared[LANE], in[5 * INDEX]);
  shared[2 * LANE] = in[7 * INDEX] + (half)bytes[INDEX];
  out[INDEX] = fromGlobal * fromBoth + (half2)(shared[3 * LANE], shared[5 * LANE]);
}

kernel void index_private_arrays(global float *out, global const float16 *in, global const int *indices, int uniform) {
  float spilled[96];
  float16 inRegisters = in[INDEX];
  for (int i = 0; i < 96; i++) spilled[i] = out[i * LANE];
  inRegisters[uniform & 15] = spilled[indices[LANE]];
  out[INDEX] = inRegisters[(uniform >> 4) & 15] + spilled[indices[INDEX]];
}

kernel void exchange_lanes(global int *values, global const int *table) {
  int x = values[INDEX];
  int first = __builtin_amdgcn_readfirstlane(x);
  x += table[first + LANE] + __builtin_amdgcn_readlane(x, first & 31) + __builtin_amdgcn_ds_swizzle(x, 0x41f);
#if !__GFX6__ && !__GFX7__
  x += __builtin_amdgcn_update_dpp(0, x, 0x111, 15, 15, false);
  x += __builtin_amdgcn_update_dpp(0, x, 0x112, 15, 15, false);
  x ^= __builtin_amdgcn_mov_dpp(x * x, 0xb1, 15, 15, true);
  x += __builtin_amdgcn_ds_bpermute(4 * table[LANE], x);
#endif
#if MAJOR_AT_LEAST_10
  x += __builtin_amdgcn_permlanex16(x, x, 0x76543210, 0xfedcba98, false, false);
#endif
  __builtin_amdgcn_s_setreg(1 | (3 << 11), __builtin_amdgcn_readfirstlane(first));
  values[INDEX] = x + __builtin_amdgcn_s_getreg(1 | (3 << 11));
}

#if HAS_FLAT
__attribute__((noinline)) float load_generic(const float *pointer, int index) { return pointer[index] * pointer[0]; }
__attribute__((noinline)) float load_element(const float *pointer, int index) { return pointer[index]; }
__attribute__((noinline)) float call_twice(float *pointer, int index) {
  pointer[index] = load_generic(pointer, index);
  return load_element(pointer, index + 1) + 1;
}

kernel void call_functions(global float *out, global const int *indices, local float *shared, int usesLds) {
  float *pointer = usesLds ? (float *)shared : (float *)out;
  float before = out[LANE] + pointer[LANE + 1] * pointer[LANE + 300];
  out[INDEX] = call_twice(pointer, indices[LANE]) + before;
}
#endif

#if __GFX9__ && (__gfx942__ || __gfx950__)
kernel void load_into_lds(global float *out, global float *in) {
  local float tile[64];
  __builtin_amdgcn_global_load_lds(in + LANE, tile, 4, 0, 0);
  out[INDEX] = tile[63 - LANE];
}
#endif

#if __gfx908__ || __gfx90a__ || __gfx942__ || __gfx950__
kernel void multiply_matrices(global float16 *out, global const half4 *a, global const float *b, int count) {
  local half4 tile[256];
  float16 large = 0;
  float4 small = 0;
  float32 largest = 0;
  for (int i = 0; i < count; i++) {
    tile[LANE] = a[INDEX + 256 * i];
    synchronize_workgroup();
    large = __builtin_amdgcn_mfma_f32_32x32x8f16(tile[LANE ^ 1], tile[LANE ^ 2], large, 0, 0, 0);
    small = __builtin_amdgcn_mfma_f32_16x16x4f32(b[LANE + i], large.s0, small, 0, 0, 0);
    small = __builtin_amdgcn_mfma_f32_4x4x1f32(small.x, small.y * 2, small, 0, 0, 0);
    largest = __builtin_amdgcn_mfma_f32_32x32x1f32(small.z, b[i], largest, 0, 0, 0);
  }
  out[INDEX] = large * small.xyzwxyzwxyzwxyzw + largest.lo * largest.hi;
}
#endif

#if __gfx90a__ || __gfx942__ || __gfx950__
kernel void multiply_doubles(global double4 *out, global const double *in) {
  double4 sum = __builtin_amdgcn_mfma_f64_16x16x4f64(in[LANE], in[INDEX], out[INDEX], 0, 0, 0);
  sum.x = __builtin_amdgcn_mfma_f64_4x4x4f64(sum.y, sum.z, sum.x, 0, 0, 0);
  out[INDEX] = __builtin_amdgcn_mfma_f64_16x16x4f64(sum.x, sum.w + 1, sum, 0, 0, 0);
}
#endif

#if __GFX11__ || __GFX12__
#if __gfx1250__
typedef half16 Fragment;
#define WMMA(a, b, c) __builtin_amdgcn_wmma_f32_16x16x32_f16(0, a, 0, b, 0, c, false, false)
#elif __GFX12__
typedef half8 Fragment;
#define WMMA __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12
#else
typedef half16 Fragment;
#define WMMA __builtin_amdgcn_wmma_f32_16x16x16_f16_w32
#endif
kernel void multiply_matrices(global float8 *out, global const Fragment *a, local const Fragment *b, int count) {
  union { float8 sum; Fragment fragment; } result = {0};
  for (int i = 0; i < count; i++) {
    result.sum = WMMA(a[INDEX + 256 * i], b[LANE + i], result.sum);
    result.sum = WMMA(result.fragment, b[LANE], out[i]) * 2;
  }
  out[INDEX] = result.sum;
}
#endif
