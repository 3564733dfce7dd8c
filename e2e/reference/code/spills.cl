// Kernels that have more live values than registers, some beside private arrays, which are not spills.

#define ID __builtin_amdgcn_workitem_id_x()
#define UNROLL _Pragma("unroll")

#define ACCUMULATE(COUNT)                                                   \
  float sums[COUNT];                                                        \
  UNROLL for (int i = 0; i < COUNT; i++) sums[i] = data[ID + 64 * i];       \
  for (int k = 0; k < count; k++) {                                         \
    UNROLL for (int i = 0; i < COUNT; i++) sums[i] += sums[(i + 7) % COUNT] * data[k]; \
  }                                                                         \
  UNROLL for (int i = 0; i < COUNT; i++) data[ID + 64 * i] = sums[i];

__attribute__((amdgpu_num_vgpr(24))) kernel void spill_vgprs(global float *data, int count) { ACCUMULATE(64) }

__attribute__((amdgpu_num_vgpr(24))) kernel void spill_beside_array(global float *data, int count) {
  float table[80];
  UNROLL for (int i = 0; i < 80; i++) table[i] = data[i + ID];
  table[count] = 2;
  ACCUMULATE(64)
  data[ID] = table[(ID + count) % 80] + table[3] + table[79];
}

__attribute__((amdgpu_num_vgpr(24))) kernel void spill_after_large_array(global float *data, int count) {
  float table[1500];
  for (int i = 0; i < count; i++) table[i] = data[i + ID];
  ACCUMULATE(64)
  data[ID] = table[ID];
}

kernel void index_array(global float *data, int count) {
  float table[80];
  UNROLL for (int i = 0; i < 80; i++) table[i] = data[i + ID];
  table[count + ID] = 2;
  data[ID] = table[5];
}

__attribute__((amdgpu_num_sgpr(32))) kernel void spill_sgprs(int count) {
  int values[40];
  UNROLL for (int i = 0; i < 40; i++) __asm volatile("s_mov_b32 %0, 1" : "=s"(values[i]));
  for (int k = 0; k < count; k++) {
    UNROLL for (int i = 0; i < 40; i++) __asm volatile("s_cmp_eq_u32 %0, 0" : : "s"(values[i]) : "scc");
  }
}

#ifdef __gfx90a__
__attribute__((reqd_work_group_size(64, 1, 1))) kernel void spill_to_agprs(global float *data, int count) {
  ACCUMULATE(270)
}
#endif
