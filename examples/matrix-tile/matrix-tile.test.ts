import { join } from "node:path";
import { runKernel } from "hsaco";
import { expect, test } from "vitest";

const SIZE = 16;

test("multiplies two 16 x 16 matrices", async () => {
  // Products and sums of these multiples of 1/4 are exact.
  const a = Float16Array.from({ length: SIZE * SIZE }, (_, index) => ((index * 5) % 17) / 4 - 2);
  const b = Float16Array.from({ length: SIZE * SIZE }, (_, index) => ((index * 3) % 23) / 4 - 3);
  const c = new Float32Array(SIZE * SIZE);

  await runKernel(join(import.meta.dirname, "matrix-tile.yaml"), { args: { c, a, b }, grid: 64, workgroupSize: 64 });

  const expected = c.map((_, index) => {
    const [row, column] = [Math.floor(index / SIZE), index % SIZE];
    return a.subarray(SIZE * row, SIZE * (row + 1)).reduce((sum, value, k) => sum + value * b[SIZE * k + column], 0);
  });
  expect(c).toEqual(expected);
});
