// Runs kernels of Debian's rocSPARSE and rocRAND, and compares them with their mathematical definitions.

import { dispatchKernel } from "@hsaco/emulator";
import { nodeHost } from "@hsaco/host-node";
import { runKernel } from "@hsaco/preset";
import { loadKernel } from "@hsaco/preset/internal";
import { getLibraryPath } from "@hsaco/tools/reference/libraries";
import { describe, expect, test } from "vitest";

/** The libraries also have gfx803, which the emulator does not support. */
const TARGETS = ["gfx900:xnack-", "gfx906:xnack-", "gfx908:xnack-", "gfx90a:xnack-", "gfx90a:xnack+", "gfx1030"];

/** `axpyi_kernel<256, int, float, float>` */
const AXPYI = "_ZL12axpyi_kernelILj256EiffEvT0_T2_PKT1_PKS0_PS2_21rocsparse_index_base_";
/** `csrmvn_general_kernel<512, LANES, int, int, T, T>`, in which LANES lanes compute each row. */
const getCsrmvName = (laneCount: number, type: "f" | "d"): string =>
  `_ZL21csrmvn_general_kernelILj512ELj${laneCount}Eii${type}${type}EvbT2_T4_PKT1_PKS0_PKT3_S9_S1_PS7_21rocsparse_index_base_`;
/** `generate_kernel<unsigned, uniform_distribution<unsigned>>(philox4x32_10_device_engine, ...)` */
const PHILOX =
  "_ZN12rocrand_host6detailL15generate_kernelIj20uniform_distributionIjEEEvNS0_27philox4x32_10_device_engineEPT_mT0_";

const createSequence = (length: number, getValue: (index: number) => number): number[] =>
  Array.from({ length }, (_, index) => getValue(index));

/** One block of Philox4x32-10, from Salmon et al., "Parallel random numbers: as easy as 1, 2, 3". */
function computePhiloxBlock(counter: number, key: readonly number[]): number[] {
  const multiplyWide = (a: number, b: number): [high: number, low: number] => [
    Number((BigInt(a) * BigInt(b >>> 0)) >> 32n),
    Math.imul(a, b),
  ];
  let words = [counter, 0, 0, 0];
  for (let round = 0; round < 10; round++) {
    const [high0, low0] = multiplyWide(0xd2511f53, words[0]!);
    const [high1, low1] = multiplyWide(0xcd9e8d57, words[2]!);
    words = [
      high1 ^ words[1]! ^ (key[0]! + round * 0x9e3779b9),
      low1,
      high0 ^ words[3]! ^ (key[1]! + round * 0xbb67ae85),
      low0,
    ];
  }
  return words.map((word) => word >>> 0);
}

test("the Philox reference gives the published known answer", () => {
  expect(computePhiloxBlock(0, [0, 0])).toEqual([0x6627e8d5, 0xe169c58d, 0xbc57ac4c, 0x9b00dbd8]);
});

// All values are small multiples of 1/2, so that every order of summation is exact.
describe.each(TARGETS)("%s", (target) => {
  const options = { target, host: nodeHost };

  test("axpyi adds a scaled sparse vector", async () => {
    const count = 700;
    const values = Float32Array.from(createSequence(count, (index) => (index % 13) - 6));
    const indices = Int32Array.from(createSequence(count, (index) => 1 + ((index * 7) % 1000)));
    const y = Float32Array.from(createSequence(1000, (index) => index));
    const expected = y.slice();
    for (const [position, index] of indices.entries()) expected[index - 1]! += 2.5 * values[position]!;
    const args = [{ i32: count }, { f32: 2.5 }, values, indices, y, { i32: 1 }];
    await runKernel(getLibraryPath("rocsparse"), {
      ...options,
      kernel: AXPYI,
      args,
      workgroups: 3,
      workgroupSize: 256,
    });
    expect(y).toEqual(expected);
  });

  test.each([
    [8, "f"],
    [target === "gfx1030" ? 32 : 64, "d"],
  ] as const)("csrmvn_general multiplies a sparse matrix with %i lanes for each row", async (laneCount, type) => {
    const [rowCount, columnCount] = [150, 97];
    const FloatArray = type === "f" ? Float32Array : Float64Array;
    const rowStarts = new Int32Array(rowCount + 1);
    for (let row = 0; row < rowCount; row++) rowStarts[row + 1] = rowStarts[row]! + ((row * 37) % 90);
    const columns = Int32Array.from(createSequence(rowStarts[rowCount]!, (index) => (index * 11) % columnCount));
    const values = new FloatArray(createSequence(columns.length, (index) => (index % 9) / 2 - 2));
    const x = new FloatArray(createSequence(columnCount, (index) => (index % 7) - 3));
    const y = new FloatArray(createSequence(rowCount, (row) => row + 1));
    const expected = createSequence(rowCount, (row) => {
      let sum = 0;
      for (let index = rowStarts[row]!; index < rowStarts[row + 1]!; index++)
        sum += values[index]! * x[columns[index]!]!;
      return 3 * sum + 0.5 * y[row]!;
    });
    const [alpha, beta] = [new FloatArray([3]), new FloatArray([0.5])];
    const args = [false, { i32: rowCount }, alpha, rowStarts, columns, values, x, beta, y, { i32: 0 }];
    const kernel = await loadKernel(getLibraryPath("rocsparse"), { ...options, kernel: getCsrmvName(laneCount, type) });
    await dispatchKernel(kernel, { args, workgroups: 2, workgroupSize: 512 });
    expect([...y]).toEqual(expected);
  });

  test("rocRAND generates the Philox4x32-10 sequence", async () => {
    const [count, key] = [5003, [0xdeadbeef, 12345]];
    // The engine's state is its counter, that counter's block, its key and its position in the block.
    const engine = Uint32Array.of(0, 0, 0, 0, ...computePhiloxBlock(0, key), ...key, 0, 0);
    const data = new Uint32Array(count);
    const args = [engine, data, BigInt(count), false];
    await runKernel(getLibraryPath("rocrand"), { ...options, kernel: PHILOX, args, workgroups: 2, workgroupSize: 256 });
    expect([...data]).toEqual(createSequence(count, (index) => computePhiloxBlock(index >> 2, key)[index & 3]!));
  });
});
