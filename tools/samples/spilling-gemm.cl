// A matrix product whose tile of 12 x 12 sums does not fit in the 64 VGPRs that a work-group of 1024 allows.
#define TILE 12

kernel __attribute__((reqd_work_group_size(1024, 1, 1)))
void gemm(global float *c, global const float *a, global const float *b, int depth) {
  int item = __builtin_amdgcn_workitem_id_x();
  float sums[TILE][TILE] = {0};
  for (int k = 0; k < depth; k++) {
    global const float *rowValues = a + (k * 1024 + item) * TILE;
    global const float *columnValues = b + (k * 1024 + item) * TILE;
#pragma unroll
    for (int index = 0; index < TILE * TILE; index++)
      sums[index / TILE][index % TILE] += rowValues[index / TILE] * columnValues[index % TILE];
  }
#pragma unroll
  for (int index = 0; index < TILE * TILE; index++)
    c[index * 1024 + item] = sums[index / TILE][index % TILE];
}
