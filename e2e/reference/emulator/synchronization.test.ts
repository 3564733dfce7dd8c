// Correct kernels whose waves synchronize through LDS atomics. Their atomic loads and stores compile to plain ones.

import { runKernel } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { describe, expect, test } from "vitest";

const SOURCE = `
#define ID __builtin_amdgcn_workitem_id_x()
#define SCOPE __MEMORY_SCOPE_WRKGRP
#define LOAD(pointer) __scoped_atomic_load_n(pointer, __ATOMIC_ACQUIRE, SCOPE)
#define STORE(pointer, value) __scoped_atomic_store_n(pointer, value, __ATOMIC_RELEASE, SCOPE)
#define BARRIER() \\
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup"); \\
  __builtin_amdgcn_s_barrier(); \\
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup")
#define KERNEL(name) kernel void name(global uint *out, local uint *shared)
#define CLEAR() shared[ID] = 0; BARRIER()

KERNEL(wait_for_flag) {
  CLEAR();
  if (ID == 255) { shared[1] = 42; STORE(shared, 1); }
  if (ID == 0) { while (!LOAD(shared)) {} *out = shared[1]; }
}

KERNEL(sleep_on_flag) {
  CLEAR();
  if (ID == 255) { shared[1] = 42; STORE(shared, 1); }
  if (ID == 0) { while (!LOAD(shared)) __builtin_amdgcn_s_sleep(1); *out = shared[1]; }
}

KERNEL(count_arrivals) {
  CLEAR();
  if (ID % 64 == 0) { shared[1 + ID / 64] = 9 + ID / 64; __scoped_atomic_fetch_add(shared, 1, __ATOMIC_RELEASE, SCOPE); }
  while (LOAD(shared) < 4) __builtin_amdgcn_s_sleep(1);
  if (ID == 0) *out = shared[1] + shared[2] + shared[3] + shared[4];
}

KERNEL(sum_in_last_wave) {
  CLEAR();
  if (ID % 64 != 0) return;
  shared[1 + ID / 64] = 9 + ID / 64;
  if (__scoped_atomic_fetch_add(shared, 1, __ATOMIC_ACQ_REL, SCOPE) == 3) *out = shared[1] + shared[2] + shared[3] + shared[4];
}

KERNEL(compare_and_swap) {
  CLEAR();
  uint old = LOAD(shared);
  while (!__scoped_atomic_compare_exchange_n(shared, &old, old + (ID % 6 == 5), 0, __ATOMIC_RELAXED, __ATOMIC_RELAXED, SCOPE)) {}
  BARRIER();
  *out = *shared;
}`;

const KERNELS = Array.from(SOURCE.matchAll(/^KERNEL\((\w+)\)/gm), ([, name]) => name!);

describe.each(["gfx906", "gfx942", "gfx1100", "gfx1201"])("%s", (processor) => {
  let object: Uint8Array | undefined;

  test.each(KERNELS)("%s has no race", async (kernel) => {
    object ??= runTool(
      "clang-22",
      `-target amdgcn-amd-amdhsa -mcpu=${processor} -nogpulib -O2 -c -x cl - -o -`.split(" "),
      SOURCE,
    );
    const out = new Uint32Array(1);
    await runKernel(object, { kernel, args: [out, { lds: 1024 }], grid: 256, workgroupSize: 256 });
    expect(out[0]).toBe(42);
  });
});
