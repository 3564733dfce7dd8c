import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runKernel } from "hsaco";
import { expect, test } from "vitest";

const path = join(import.meta.dirname, "reduction.yaml");

test.each([1, 256, 1000])("sums %i elements in groups of 256", async (n) => {
  // Sums of small integers are exact in any order.
  const x = Float32Array.from({ length: n }, (_, index) => (index * 7) % 31);
  const sums = new Float32Array(Math.ceil(n / 256));

  await runKernel(path, { kernel: "reduce", args: { sums, x, n }, workgroups: sums.length, workgroupSize: 256 });

  const expected = sums.map((_, group) =>
    x.subarray(256 * group, 256 * (group + 1)).reduce((sum, value) => sum + value),
  );
  expect(sums).toEqual(expected);
});

test("needs its barrier", async () => {
  const content = readFileSync(path, "utf8").replace("s_barrier", "");
  const args = { sums: new Float32Array(1), x: new Float32Array(256).fill(1), n: 256 };

  await expect(runKernel({ name: path, content }, { args, grid: 256 })).rejects.toThrow("lds-race");
});
