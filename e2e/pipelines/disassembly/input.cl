// What clang compiled, disassembled and built again, has the same instructions, descriptors and metadata.
// prepare: clang-22 -x cl -target amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -w input.cl -o shipped.hsaco
// run: hsaco disassemble shipped.hsaco -o shipped.s
// run: hsaco build shipped.s -o out.hsaco
// reference: cp shipped.hsaco out.hsaco
// both: dump-elf out.hsaco .text .rodata .note
__attribute__((reqd_work_group_size(64, 1, 1)))
kernel void count(global uint *totals, global const float *samples, float limit, uint rounds) {
  local uint shared[64];
  uint lane = __builtin_amdgcn_workitem_id_x();
  uint above = 0;
  for (uint round = 0; round < rounds; round++) above += samples[round * 64 + lane] > limit;
  shared[lane] = above;
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  if (lane < 32) totals[lane] = above + shared[lane + 32];
}
