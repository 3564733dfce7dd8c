import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { diff } from "@hsaco/preset";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";

/** OpenCL source with a call chain, a constant table and a string. `extra` adds a kernel that moves all of them. */
function generateSource({ factor = 3, element = 5, text = "hello", extra = false }) {
  const extraKernel = `
    constant int extra_table[300] = { 1, 2, 3 };
    __attribute__((noinline)) static int extra_callee(int x) { return extra_table[x] + "extra"[x]; }
    kernel void added(global int *p) { for (int i = 0; i < p[1]; i++) p[i * i] = extra_callee(p[i]); }`;
  return `${extra ? extraKernel : ""}
    constant int table[] = { 1, 4, 9, ${element}, 70000, 2, 8, 1, 77, 12 };
    __attribute__((noinline)) static int leaf(int x) { return x * x + ${factor}; }
    __attribute__((noinline)) int middle(int x) { return leaf(x) ^ leaf(x + 1); }
    kernel void calls(global int *p) { *p = middle(*p); }
    kernel void reads_table(global int *p) { *p = table[*p]; }
    kernel void reads_string(global int *p) { *p = "${text}, world"[*p]; }
    kernel void plain(global int *p) { if (p[1]) *p += 1; }`;
}

test.each([
  [16, "gfx803", 2],
  [16, "gfx90a", 4],
  [22, "gfx942", 6],
  [22, "gfx1100", 5],
  [22, "gfx1201", 6],
  [22, "gfx1250", 6],
])("code of clang-%i for %s, version %i, changes only where its source does", async (release, processor, version) => {
  const flags = `-x cl -cl-std=CL2.0 -O2 -nogpulib --target=amdgcn-amd-amdhsa -mcpu=${processor} -mcode-object-version=${version}`;
  const compileSource = (options: object) => {
    const object = runTool(`clang-${release}`, [...flags.split(" "), "-c", "-o", "-", "-"], generateSource(options));
    const linkedPath = getScratchPath("code.hsaco");
    runTool(`ld.lld-${release}`, ["-shared", getScratchPath("code.o", object), "-o", linkedPath]);
    return [object, readFileSync(linkedPath)];
  };
  const oldBuilds = compileSource({});
  for (const [options, expected] of [
    [{ extra: true }, []],
    [{ extra: true, factor: 4 }, ["calls"]],
    [{ element: 6, text: "jello" }, ["reads_string", "reads_table"]],
  ]) {
    for (const [index, newBuild] of compileSource(options).entries()) {
      const { kernels } = await diff(oldBuilds[index], newBuild);
      const changedKernels = kernels.filter(({ changes }) => changes.some(({ field }) => field === "codeHash"));
      expect(changedKernels.map(({ name }) => name).sort(), JSON.stringify([options, index])).toEqual(expected);
    }
  }
});
