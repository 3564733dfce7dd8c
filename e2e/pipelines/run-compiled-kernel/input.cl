// clang's assembly for three families is assembled, linked and run: LDS, a barrier, a call and read-only data.
// prepare: for cpu in gfx900 gfx942 gfx1201; do clang-22 -target amdgcn-amd-amdhsa -mcpu=$cpu -nogpulib -O2 -cl-kernel-arg-info -S input.cl -o $cpu.s; done
// run: for cpu in gfx900 gfx942 gfx1201; do hsaco run $cpu.s --grid 128 --workgroup-size 128 --arg out=zeros:4 --arg shared=512; done
constant int primes[] = {2, 3, 5, 7};

__attribute__((noinline)) static int multiply(int index) { return index * primes[index % 4]; }

kernel void reverse(global int *out, local int *shared) {
  int index = __builtin_amdgcn_workitem_id_x();
  shared[index] = multiply(index);
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  if (index < 4) out[index] = shared[127 - index];
}
