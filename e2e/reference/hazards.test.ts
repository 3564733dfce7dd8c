// Compares the hazard tables with what llc-22 inserts, and checks the output of clang 22.

import type { WavefrontSize } from "@hsaco/core";
import { loadInstructionSet, Register } from "@hsaco/instructions";
import { findProcessor } from "@hsaco/isa-info";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import { type Comparison, compareWithLlc, type Sequence } from "./hazards/compare.ts";
import { listMatrixStatements } from "./hazards/matrix-statements.ts";
import { findHazardLines, removePadding } from "./hazards/nop-removal.ts";
import { listStatements } from "./hazards/statements.ts";
import { compileCorpus, CORPUS_PROCESSORS } from "./synchronization/corpus.ts";

/** The manuals require wait states between a dot product and an MFMA that reads it. LLVM inserts fewer. */
const DOT_BEFORE_MFMA = /v_dot.*mfma/;

function expectEqualInsertions(comparisons: readonly Comparison[]): void {
  const mismatches = comparisons.filter(({ expected, actual }) => expected.join() !== actual.join());
  expect(mismatches.slice(0, 5)).toEqual([]);
  expect(comparisons.some(({ expected }) => expected.join("") !== "")).toBe(true);
}

test.each([...CORPUS_PROCESSORS, "gfx1150"])("pairs of instructions on %s get what llc inserts", async (processor) => {
  const isa = await loadInstructionSet(processor);
  const statements = listStatements(isa);
  const pairs = statements.flatMap((first) => statements.map((second) => [first, second]));
  const hasXnack = /^gfx(9|101)/.test(processor) && findProcessor(processor).features.has("xnack");
  expectEqualInsertions(
    compareWithLlc(
      isa,
      hasXnack,
      pairs.filter((pair) => !DOT_BEFORE_MFMA.test(pair.join())),
    ),
  );
});

test.each(["gfx900", "gfx1010", "gfx1100", "gfx1250"])(
  "random sequences on %s get what llc inserts",
  async (processor) => {
    const isa = await loadInstructionSet(processor);
    const statements = listStatements(isa);
    const random = new Random(TEST_SEED);
    const sequences = Array.from({ length: 1000 * TEST_SCALE }, () =>
      random.generateList(3, 5, () => random.pick(statements)),
    );
    expectEqualInsertions(compareWithLlc(isa, false, sequences));
  },
);

test.each(["gfx908", "gfx90a", "gfx942", "gfx950", "gfx9-4-generic", "gfx1250"])(
  "each matrix instruction of %s has the passes of llc",
  async (processor) => {
    const isa = await loadInstructionSet(processor);
    const [firstResult, consumer] = processor.startsWith("gfx9")
      ? [Register.agpr0, "v_accvgpr_read_b32 v200, a0"]
      : [Register.vgpr0, "v_mov_b32 v200, v0"];
    const statements = await listMatrixStatements(isa, firstResult);
    expectEqualInsertions(
      compareWithLlc(
        isa,
        false,
        statements.map((statement) => [statement, consumer]),
      ),
    );
  },
);

const SGPR_READ = "v_add_f32 v0, s0, v1";
const MASK_READ = "v_cndmask_b32_e64 v0, v1, v2, s[0:1]";
const CARRY = "v_add_co_ci_u32 v0, vcc_lo, v1, v2, vcc_lo";
const repeatStatement = (statement: string, count: number): string[] => Array.from({ length: count }, () => statement);
const VALU_COUNTS = [0, 1, 2, 3, 4, 5, 6];

/** Hazards of more than two instructions, or of operands that the statements of the pairs lack. */
// oxfmt-ignore
const LONG_HAZARDS: readonly (readonly [processor: string, WavefrontSize, readonly Sequence[]])[] = [
  ["gfx908", 64, [["v_mov_b32 v0, 0", "v_accvgpr_read_b32 v1, a0", "ds_write_b32 v2, v0"]]],
  ["gfx90a", 64, [["v_mov_b32 v8, 0", "v_mfma_f64_4x4x4f64 v[0:1], v[2:3], v[4:5], v[0:1]", "ds_write_b32 v9, v8"]]],
  ["gfx1100", 64, [
    ...VALU_COUNTS.flatMap((before) => VALU_COUNTS.map((after) => ["v_mov_b32 v0, 0", ...repeatStatement("v_nop", before), "s_mov_b64 exec, -1", "v_mov_b32 v1, 0", ...repeatStatement("v_nop", after), "v_add_f32 v2, v0, v1"])),
    ...VALU_COUNTS.map((count) => ["v_rcp_f32 v0, v1", ...repeatStatement("v_nop", count), "v_mov_b32 v2, v0"]),
    ...VALU_COUNTS.map((count) => ["v_rcp_f32 v0, v1", ...repeatStatement("v_rcp_f32 v3, v1", count), "v_mov_b32 v2, v0"]),
    ["v_mov_b32 v0, 0", "s_mov_b64 exec, -1", "v_mov_b32 v0, 1", "v_add_f32 v2, v0, v1"],
    ["v_mov_b32 v0, 0", "s_mov_b64 exec, -1", "v_cmp_eq_u32_e64 s[0:1], v3, v4", "v_cndmask_b32_e64 v2, v0, v1, s[0:1]"],
    ["v_mov_b32 v0, 0", "s_mov_b64 exec, -1", "v_div_scale_f32 v3, s[0:1], v4, v4, v4", "v_cndmask_b32_e64 v2, v0, v1, s[0:1]"],
    [MASK_READ, "s_load_b32 s0, s[2:3], 0", "s_mov_b32 s0, 0", "s_mov_b32 s4, s0"],
    [MASK_READ, "s_mov_b32 s0, 0", "s_mov_b32 s4, s0"],
    [MASK_READ, "v_readfirstlane_b32 s0, v3", MASK_READ],
    ["v_cndmask_b32 v0, v1, v2, vcc", "v_cmp_eq_u32 vcc, v0, v1", "v_cndmask_b32 v0, v1, v2, vcc"],
    [SGPR_READ, "s_mov_b32 s0, 0", SGPR_READ],
  ]],
  ["gfx1200", 32, [
    [SGPR_READ, "s_mov_b32 s1, 0", "s_mov_b32 s2, s1"],
    [SGPR_READ, "s_mov_b32 s2, 0", "s_mov_b32 s3, s2"],
    [CARRY, CARRY],
    ...["s_mov_b32 s0, 0", "v_readfirstlane_b32 s0, v0"].flatMap((write) =>
      ["v_nop", "s_mov_b32 s5, s0", "s_load_b32 s4, s[2:3], 0", "global_load_b32 v4, v0, s[2:3]", "buffer_load_b32 v4, off, s[4:7], null"].map((between) => [SGPR_READ, write, between, SGPR_READ])),
    ...[3, 4].map((count) => [SGPR_READ, ...repeatStatement("ds_nop", count), "s_mov_b32 s0, 0", SGPR_READ]),
  ]],
  ["gfx1250", 32, [
    ...[9, 10].map((count) => ["s_mov_b32 s102, 0", ...repeatStatement("s_mov_b32 s0, 0", count), "s_mov_b32 s0, src_flat_scratch_base_lo"]),
    ["v_readfirstlane_b32 s103, v0", "v_mov_b32 v0, src_flat_scratch_base_hi"],
    ...[1, 2, 4, 17, 18, 19].map((id) => ["v_nop", `s_getreg_b32 s0, hwreg(${id}, 0, 2)`]),
    ["ds_load_b32 v1, v0", "ds_atomic_async_barrier_arrive_b64 v0", "v_nop"],
    ...["v[8:23], v[24:31], 0 matrix_b_fmt:MATRIX_FMT_FP4", "v[8:15], v[24:35], 0 matrix_a_fmt:MATRIX_FMT_FP4 matrix_b_fmt:MATRIX_FMT_FP6"].map((operands) => [`v_wmma_f32_16x16x128_f8f6f4 v[0:7], ${operands}`, "v_mov_b32 v42, v0"]),
  ]],
];

test.each(LONG_HAZARDS)(
  "longer hazards on %s in wave%i get what llc inserts",
  async (processor, wavefrontSize, sequences) => {
    expectEqualInsertions(compareWithLlc(await loadInstructionSet(processor, { wavefrontSize }), false, sequences));
  },
);

describe("the output of clang 22", () => {
  test.each(["gfx90a", "gfx950", "gfx1250"])("for %s has no hazard, and needs each of its nops", async (processor) => {
    const source = compileCorpus(processor, { randomKernelCount: TEST_SCALE - 1, seed: TEST_SEED });
    expect(await findHazardLines(source)).toEqual([]);
    const { removedCount, unreported } = await removePadding(source, 6 * TEST_SCALE);
    expect(unreported).toEqual([]);
    expect(removedCount).toBeGreaterThan(10);
  });
});
