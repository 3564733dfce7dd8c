// The layouts here are the formulas that AMD's Matrix Instruction Calculator prints with --detail-instruction.

import { BFLOAT16, decodeFloat, encodeFloat, FLOAT16, FLOAT32, FLOAT64 } from "@hsaco/core";
import { Register } from "@hsaco/instructions";
import { Random, TEST_SEED } from "@hsaco/testing/random";
import { expect, test } from "vitest";
import { AluTester } from "../testing/alu-tester.ts";

type Location = [lane: number, element: number];
type ElementType = readonly [width: number, encode: (value: number) => bigint];

const F16: ElementType = [16, (value) => encodeFloat(value, FLOAT16)];
const BF16: ElementType = [16, (value) => encodeFloat(value, BFLOAT16)];
const F32: ElementType = [32, (value) => encodeFloat(value, FLOAT32)];
const F64: ElementType = [64, (value) => encodeFloat(value, FLOAT64)];
const [I4, I8, I32] = [4, 8, 32].map((width): ElementType => [width, BigInt]) as [
  ElementType,
  ElementType,
  ElementType,
];

/** A small float type, by its encodings of 0 to 3. */
const defineSmallFloat = (width: number, codes: number[]): ElementType => [
  width,
  (value) => BigInt(codes[Math.abs(value)]! | (value < 0 ? 1 << (width - 1) : 0)),
];
const FP8 = defineSmallFloat(8, [0, 0x38, 0x40, 0x44]);
const FP8_FNUZ = defineSmallFloat(8, [0, 0x40, 0x48, 0x4c]);
const FP6 = defineSmallFloat(6, [0, 0x08, 0x10, 0x14]);

const divide = (a: number, b: number): number => Math.floor(a / b);

function writeElement(
  tester: AluTester,
  vgpr: number,
  [lane, element]: Location,
  [width, encode]: ElementType,
  value: number,
) {
  const { words, laneCount } = tester.wave;
  const bits = encode(value);
  for (let bit = 0; bit < width; bit++) {
    const offset = element * width + bit;
    if ((bits >> BigInt(bit)) & 1n) words[(Register.vgpr0 + vgpr + (offset >> 5)) * laneCount + lane]! |= 1 << offset;
  }
}

/** The statement has D in v0 on, A in v40, B in v50, C in v60, and the indices of a sparse A in v100. */
interface MatrixCase {
  readonly target: readonly [processor: string, laneCount: 32 | 64];
  readonly statement: string;
  readonly shape: readonly [size: number, depth: number, blockCount: number];
  readonly types: readonly [result: ElementType, a: ElementType, b?: ElementType];
  /** For a sparse A, `k` counts the stored elements. */
  readonly locateA: (line: number, k: number, block: number) => Location;
  readonly locateB?: MatrixCase["locateA"];
  readonly locateD: (row: number, column: number, block: number) => Location;
  /** The position of the first sparsity index in its register, in elements. */
  readonly firstIndex?: number;
}

const locate16x16: MatrixCase["locateD"] = (i, j, block) => [16 * divide(i, 4) + j, 4 * block + (i % 4)];
const locate32x32: MatrixCase["locateD"] = (i, j, block) => [
  32 * (divide(i, 4) % 2) + j,
  16 * block + 4 * divide(i, 8) + (i % 4),
];
const locateRuns =
  (size: number, length: number): MatrixCase["locateA"] =>
  (line, k) => [size * divide(k, length) + line, k % length];
const locateRdna4Wave64: MatrixCase["locateD"] = (i, j) => [32 * (divide(i, 4) % 2) + 16 * divide(i, 8) + j, i % 4];

const CASES: readonly MatrixCase[] = [
  {
    target: ["gfx90a", 64],
    statement: "v_mfma_f32_16x16x16f16 v[0:3], v[40:41], v[50:51], v[60:63]",
    shape: [16, 16, 1],
    types: [F32, F16],
    locateA: locateRuns(16, 4),
    locateD: locate16x16,
  },
  {
    target: ["gfx90a", 64],
    statement: "v_mfma_f32_32x32x1f32 v[0:31], v40, v50, v[60:91]",
    shape: [32, 1, 2],
    types: [F32, F32],
    locateA: (line, _k, block) => [32 * block + line, 0],
    locateD: locate32x32,
  },
  {
    target: ["gfx90a", 64],
    statement: "v_mfma_f32_16x16x2bf16 v[0:15], v40, v50, v[60:75]",
    shape: [16, 2, 4],
    types: [F32, BF16],
    locateA: (line, k, block) => [16 * block + line, k],
    locateD: locate16x16,
  },
  {
    target: ["gfx942", 64],
    statement: "v_mfma_i32_4x4x4_16b_i8 v[0:3], v40, v50, v[60:63]",
    shape: [4, 4, 16],
    types: [I32, I8],
    locateA: (line, k, block) => [4 * block + line, k],
    locateD: (i, j, block) => [4 * block + j, i],
  },
  {
    target: ["gfx942", 64],
    statement: "v_mfma_f64_16x16x4_f64 v[0:7], v[40:41], v[50:51], v[60:67]",
    shape: [16, 4, 1],
    types: [F64, F64],
    locateA: locateRuns(16, 1),
    locateD: (i, j) => [16 * (i % 4) + j, divide(i, 4)],
  },
  {
    target: ["gfx942", 64],
    statement: "v_mfma_f64_4x4x4_4b_f64 v[0:1], v[40:41], v[50:51], v[60:61]",
    shape: [4, 4, 4],
    types: [F64, F64],
    locateA: (line, k, block) => [16 * k + 4 * block + line, 0],
    locateD: (i, j, block) => [16 * i + 4 * block + j, 0],
  },
  {
    target: ["gfx942", 64],
    statement: "v_mfma_f32_32x32x16_fp8_fp8 v[0:15], v[40:41], v[50:51], v[60:75]",
    shape: [32, 16, 1],
    types: [F32, FP8_FNUZ],
    locateA: locateRuns(32, 8),
    locateD: locate32x32,
  },
  {
    target: ["gfx942", 64],
    statement: "v_smfmac_f32_16x16x32_f16 v[0:3], v[40:41], v[50:53], v100 abid:2",
    shape: [16, 32, 1],
    types: [F32, F16],
    locateA: locateRuns(16, 4),
    locateB: locateRuns(16, 8),
    locateD: locate16x16,
    firstIndex: 8,
  },
  {
    target: ["gfx950", 64],
    statement: "v_smfmac_f32_32x32x32_f16 v[0:15], v[40:43], v[50:57], v100",
    shape: [32, 32, 1],
    types: [F32, F16],
    locateA: locateRuns(32, 8),
    locateB: (j, k) => [32 * (divide(k, 8) % 2) + j, 8 * divide(k, 16) + (k % 8)],
    locateD: locate32x32,
    firstIndex: 0,
  },
  {
    target: ["gfx950", 64],
    statement: "v_mfma_f32_16x16x128_f8f6f4 v[0:3], v[40:47], v[50:55], v[60:63] blgp:2",
    shape: [16, 128, 1],
    types: [F32, FP8, FP6],
    locateA: (i, k) => [16 * (divide(k, 16) % 4) + i, 16 * divide(k, 64) + (k % 16)],
    locateB: locateRuns(16, 32),
    locateD: locate16x16,
  },
  {
    target: ["gfx1100", 32],
    statement: "v_wmma_f16_16x16x16_f16 v[0:7], v[40:47], v[50:57], v[60:67] op_sel:[0,0,1]",
    shape: [16, 16, 1],
    types: [F16, F16],
    locateA: (line, k) => [line, k],
    locateD: (i, j) => [16 * (i % 2) + j, 2 * divide(i, 2) + 1],
  },
  {
    target: ["gfx1100", 64],
    statement: "v_wmma_i32_16x16x16_iu4 v[0:3], v[40:41], v[50:51], v[60:63] neg_lo:[1,1,0]",
    shape: [16, 16, 1],
    types: [I32, I4],
    locateA: (line, k) => [line, k],
    locateD: (i, j) => [16 * (i % 4) + j, divide(i, 4)],
  },
  {
    target: ["gfx1200", 32],
    statement: "v_wmma_bf16_16x16x16_bf16 v[0:3], v[40:43], v[50:53], v[60:63]",
    shape: [16, 16, 1],
    types: [BF16, BF16],
    locateA: (line, k) => [16 * (divide(k, 4) % 2) + line, 4 * divide(k, 8) + (k % 4)],
    locateD: (i, j) => [16 * divide(i, 8) + j, i % 8],
  },
  {
    target: ["gfx1200", 64],
    statement: "v_wmma_f32_16x16x16_fp8_fp8 v[0:3], v40, v50, v[60:63]",
    shape: [16, 16, 1],
    types: [F32, FP8],
    locateA: (line, k) => locateRdna4Wave64(k, line, 0),
    locateD: locateRdna4Wave64,
  },
  {
    target: ["gfx1200", 64],
    statement: "v_swmmac_i32_16x16x32_iu4 v[0:3], v40, v50, v100 index_key:1 neg_lo:[1,1,0]",
    shape: [16, 32, 1],
    types: [I32, I4],
    locateA: locateRuns(16, 8),
    locateB: (j, k) => [32 * (divide(k, 8) % 2) + 16 * divide(k, 16) + j, k % 8],
    locateD: locateRdna4Wave64,
    firstIndex: 8,
  },
];

/** Fills a line of A, and returns its dense elements. */
function fillRow(tester: AluTester, matrixCase: MatrixCase, random: Random, row: number, block: number): number[] {
  const { shape, types, locateA, firstIndex } = matrixCase;
  const dense = Array.from({ length: shape[1] }, () => 0);
  for (let stored = 0; stored < shape[1] / (firstIndex === undefined ? 1 : 2); stored++) {
    const [lane, element] = locateA(row, stored, block);
    const [value, position] = [random.nextInteger(-3, 3), 2 * (stored % 2) + random.nextInteger(0, 1)];
    writeElement(tester, 40, [lane, element], types[1], value);
    if (firstIndex !== undefined) writeElement(tester, 100, [lane, firstIndex + element], [2, BigInt], position);
    dense[firstIndex === undefined ? stored : 4 * divide(stored, 2) + position] = value;
  }
  return dense;
}

test.each(CASES)("$target: $statement", async (matrixCase) => {
  const { target, statement, shape, types, locateA, locateB = locateA, locateD, firstIndex } = matrixCase;
  const [size, depth, blockCount] = shape;
  const random = new Random(TEST_SEED);
  const [tester, expected] = [await AluTester.create(...target), await AluTester.create(...target)];
  for (let block = 0; block < blockCount; block++) {
    const rows = random.generateList(size, size, (row) => fillRow(tester, matrixCase, random, row, block));
    for (let column = 0; column < size; column++) {
      const values = random.generateList(depth, depth, () => random.nextInteger(-3, 3));
      values.forEach((value, k) => writeElement(tester, 50, locateB(column, k, block), types[2] ?? types[1], value));
      for (const [row, rowValues] of rows.entries()) {
        const [location, addend] = [locateD(row, column, block), random.nextInteger(-9, 9)];
        writeElement(tester, firstIndex === undefined ? 60 : 0, location, types[0], addend);
        const sum = rowValues.reduce((total, value, k) => total + value * values[k]!, addend);
        writeElement(expected, 0, location, types[0], sum);
      }
    }
  }
  const getResult = (source: AluTester) =>
    Array.from({ length: 32 }, (_, index) => source.getLanes(`v${index}`).join());
  expect(getResult(tester.run(statement))).toEqual(getResult(expected));
});

const encodeSingle = (value: number): number => Number(encodeFloat(value, FLOAT32));

test.each<[string, number]>([
  ["", 17 * 17],
  ["cbsz:2 abid:3", 49 * 17],
  ["blgp:3", 17 * 33],
  ["blgp:4", 17 * 1],
])("the broadcast modifiers `%s` select other lanes", async (modifiers, expected) => {
  const tester = (await AluTester.create("gfx942")).set({ v0: (lane) => encodeSingle(lane + 1) });
  // a4 has element (0, 0) of block 1 in lane 0.
  tester.run(`v_mfma_f32_16x16x1_4b_f32 a[0:15], v0, v0, 0 ${modifiers}`);
  expect(decodeFloat(tester.get("a4"), FLOAT32)).toBe(expected);
});

test("each block of 32 elements has its own scale", async () => {
  const ones = Object.fromEntries([0, 1, 2, 3].map((index) => [`v${index}`, 0x22222222]));
  const tester = (await AluTester.create("gfx950")).set({
    ...ones,
    v4: (lane) => (127 + (lane >> 4)) << 8,
    v5: 126 << 16,
  });
  tester.run(
    "v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[0:3], v[0:3], 1.0, v4, v5 op_sel:[1,0,0] op_sel_hi:[0,1,0] cbsz:4 blgp:4",
  );
  expect(decodeFloat(tester.get("a0"), FLOAT32)).toBe(1 + (32 * (1 + 2 + 4 + 8)) / 2);
});

test("WMMA negates factors and the accumulator, and saturates integers", async () => {
  const ones = Object.fromEntries([0, 1, 2, 3].map((index) => [`v${index}`, 0x40003c00]));
  const tester = (await AluTester.create("gfx1200")).set({ ...ones, v20: 0x7ffffff0 });
  tester.run("v_wmma_f32_16x16x16_f16 v[8:15], v[0:3], v[0:3], 2.0 neg_lo:[0,0,1] neg_hi:[1,0,0]");
  tester.run("v_wmma_i32_16x16x16_iu8 v[20:27], v[0:1], v[0:1], v[20:27] clamp");
  expect([decodeFloat(tester.get("v8"), FLOAT32), tester.get("v20")]).toEqual([8 * 1 - 8 * 4 - 2, 0x7fffffff]);
});
