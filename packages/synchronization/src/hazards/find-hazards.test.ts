import type { FeatureSetting } from "@hsaco/core";
import { findProcessor, PROCESSORS } from "@hsaco/isa-info";
import { buildMachineFunction, type MachineFunction } from "@hsaco/machine-code";
import { assembleCodeRange } from "@hsaco/machine-code/testing/code-range";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import { describe, expect, test } from "vitest";
import type { SynchronizationViolation } from "../violation.ts";
import { analyzeHazards, findPipelineHazards, type HazardOptions } from "./find-hazards.ts";
import { getHazardModel } from "./hazard-model.ts";
import type { filterProducers } from "./producer-filter.ts";
import { getHazardTable } from "./tables/index.ts";

function createOptions(processor: string, xnack: FeatureSetting = "off"): HazardOptions {
  return { target: { processor: findProcessor(processor), xnack }, isKernelEntry: true };
}

async function assembleFunction(processor: string, source: string): Promise<MachineFunction> {
  return buildMachineFunction(await assembleCodeRange(processor, `${source}; s_endpgm`));
}

async function findViolations(
  processor: string,
  source: string,
  options: Partial<HazardOptions> = {},
): Promise<SynchronizationViolation[]> {
  return findPipelineHazards(await assembleFunction(processor, source), { ...createOptions(processor), ...options });
}

/** Formats each violation as its fix, after a `?` if it is not certain. */
function formatFixes(violations: readonly SynchronizationViolation[]): string[] {
  return violations.map(({ isCertain, fix }) => `${isCertain ? "" : "? "}${fix.join("; ")}`);
}

type Case = readonly [name: string, processor: string, source: string, ...fixes: string[]];

async function expectFixes(...[, processor, source, ...fixes]: Case): Promise<void> {
  expect(formatFixes(await findViolations(processor, source))).toEqual(fixes);
}

const DPP = "v_mov_b32_dpp v1, v0 row_shl:1";
const MFMA = "v_mfma_f32_32x32x4f16 a[0:31], v[0:1], v[2:3], a[0:31]";
const SHORT_MFMA = "v_mfma_f32_16x16x16f16 a[32:35], v[0:1], v[2:3], a[32:35]";
const WMMA = "v_wmma_f32_16x16x32_f16 v[0:7], v[8:15], v[16:23], v[0:7]";
const SGPR_READ = "v_add_f32 v0, s0, v1";

// The wait states are those of AMD's ISA manuals. e2e/reference compares the tables with llc.
// oxfmt-ignore
test.each<Case>([
  ["a lane select", "gfx600", "v_readfirstlane_b32 s0, v0; v_readlane_b32 s1, v0, s0", "s_nop 3"],
  ["VCC before v_div_fmas", "gfx700", "v_cmp_eq_u32 vcc, v0, v1; s_nop 0; v_div_fmas_f32 v0, v1, v2, v3", "s_nop 2"],
  ["VCC before VCCZ", "gfx803", "v_cmp_eq_u32 vcc, v0, v1; v_mov_b32 v0, src_vccz", "s_nop 4"],
  ["EXEC before EXECZ", "gfx900", "v_cmpx_eq_u32 vcc, v0, v1; v_mov_b32 v0, src_execz", "s_nop 4"],
  ["M0 before LDS_DIRECT", "gfx900", "s_mov_b32 m0, 0; v_mov_b32 v0, src_lds_direct", "s_nop 0"],
  ["M0 before a load into LDS", "gfx900", "s_mov_b32 m0, 0; global_load_dword v[0:1], off lds", "s_nop 0"],
  ["VSKIP before a vector instruction", "gfx900", "s_setreg_b32 hwreg(HW_REG_MODE, 28, 1), s0; v_nop", "s_nop 1"],
  ["s_setvskip before s_getreg", "gfx900", "s_setvskip s0, 0; s_getreg_b32 s0, hwreg(HW_REG_MODE)", "s_nop 1"],
  ["TRAPSTS before s_rfe", "gfx803", "s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0; s_rfe_b64 s[0:1]", "s_nop 0"],
  ["another hardware register", "gfx900", "s_setreg_b32 hwreg(HW_REG_TRAPSTS), s0; s_getreg_b32 s0, hwreg(HW_REG_MODE)"],
  ["a buffer resource", "gfx900", "v_readfirstlane_b32 s3, v0; buffer_load_dword v0, off, s[0:3], 0", "s_nop 4"],
  ["wide store data", "gfx942", "global_store_dwordx3 v[4:5], v[0:2], off; v_mov_b32 v2, 0", "s_nop 1"],
  ["narrow store data", "gfx942", "global_store_dwordx2 v[4:5], v[0:1], off; v_mov_b32 v1, 0"],
  ["a 16-pass result", "gfx950", `${MFMA}; v_accvgpr_read_b32 v0, a31`, "s_nop 15; s_nop 3"],
  ["an accumulation", "gfx942", `${MFMA}; ${MFMA}`],
  ["a hazard that gfx10 resolves", "gfx1030", `v_mov_b32 v0, 0; ${DPP}`],
  ["a permutation after v_cmpx", "gfx1010", "v_cmpx_eq_u32 v0, v1; v_nop; v_permlane16_b32 v2, v3, s0, s1", "v_mov_b32 v3, v3"],
  ["LDS, a branch and VMEM", "gfx1010", "ds_read_b32 v0, v1; s_branch next; next:; global_load_dword v2, v1, s[0:1]", "s_waitcnt_vscnt null, 0"],
  ["LDS and VMEM without a branch", "gfx1010", "ds_read_b32 v0, v1; global_load_dword v2, v1, s[0:1]"],
  ["an address list before a buffer offset", "gfx1010", "image_sample_d v0, [v0, v2, v4, v6, v8, v10], s[0:7], s[8:11] dmask:1 dim:SQ_RSRC_IMG_2D; buffer_load_dword v1, off, s[0:3], 0 offset:4", "s_nop 0"],
  ["a parameter load over a source", "gfx1100", "v_mov_b32 v0, v1; lds_param_load v1, attr0.x wait_vdst:1", "s_waitcnt_depctr depctr_va_vdst(0)"],
  ["a parameter load that waits", "gfx1100", "v_mov_b32 v0, v1; v_nop; lds_param_load v1, attr0.x wait_vdst:1"],
  ["a WMMA result", "gfx1250", `${WMMA}; s_nop 7; v_nop; v_mov_b32 v30, v7`, "v_nop; v_nop; v_nop"],
  ["a WMMA result in another VGPR bank", "gfx1250", `${WMMA}; s_set_vgpr_msb 1; v_mov_b32 v30, v7`],
])("%s on %s", expectFixes);

// oxfmt-ignore
describe("control flow", () => {
  test.each<Case>([
    ["a branch is one wait state", "gfx900", `v_mov_b32 v0, 0; s_branch next; s_nop 7; next:; ${DPP}`, "s_nop 0"],
    ["the shortest path decides", "gfx900", `v_mov_b32 v0, 0; s_cbranch_scc0 next; s_nop 0; next:; ${DPP}`, "? s_nop 0"],
    ["a producer on one path is uncertain", "gfx900", `s_cbranch_scc0 next; v_mov_b32 v0, 0; next:; ${DPP}`, "? s_nop 1"],
    ["a producer on each path is certain", "gfx900", `s_cbranch_scc0 other; v_mov_b32 v0, 0; s_branch next; other:; v_not_b32 v0, 1; next:; ${DPP}`, "s_nop 1"],
    ["a hazard crosses a back edge", "gfx900", `loop:; ${DPP}; s_nop 1; v_mov_b32 v0, 0; s_cbranch_scc0 loop`, "? s_nop 0"],
    ["a producer before a loop is certain at its header", "gfx900", `v_mov_b32 v0, 0; loop:; ${DPP}; s_cbranch_scc0 loop`, "s_nop 1"],
    ["and after its exit test", "gfx900", `v_mov_b32 v0, 0; loop:; s_cbranch_scc0 end; ${DPP}; s_branch loop; end:`, "s_nop 0"],
    ["but not in a conditional part of it", "gfx900", `v_mov_b32 v0, 0; loop:; s_cbranch_scc0 next; ${DPP}; next:; s_cbranch_scc0 loop`, "? s_nop 0"],
    ["nor after it", "gfx900", `v_mov_b32 v0, 0; loop:; s_cbranch_scc0 loop; ${DPP}`, "? s_nop 0"],
    ["nor if one path into it has no producer", "gfx900", `s_cbranch_scc0 loop; v_mov_b32 v0, 0; loop:; ${DPP}; s_cbranch_scc0 loop`, "? s_nop 1"],
    ["a hazard crosses several short blocks", "gfx900", "v_readfirstlane_b32 s0, v0; s_branch a; a:; s_branch b; b:; s_branch c; c:; s_branch d; d:; buffer_load_dword v0, off, s[0:3], 0", "s_nop 0"],
    ["a loop is shorter than the hazard", "gfx1250", `loop:; ${WMMA}; s_cbranch_scc0 loop; v_mov_b32 v30, v7`, "v_nop; v_nop; v_nop; v_nop"],
    ["a result is read after its loop", "gfx90a", `loop:; ${MFMA}; s_cbranch_scc0 loop; v_accvgpr_read_b32 v0, a0`, "s_nop 15; s_nop 1"],
    ["a callee may end a hazard", "gfx900", `v_mov_b32 v0, 0; s_swappc_b64 s[30:31], s[4:5]; ${DPP}`, "? s_nop 0"],
    ["one fix serves later consumers", "gfx90a", `${MFMA}; v_accvgpr_read_b32 v0, a0; v_accvgpr_read_b32 v1, a1`, "s_nop 15; s_nop 2"],
    ["a write completes before a return", "gfx1200", `${SGPR_READ}; s_mov_b32 s0, 0; s_setpc_b64 s[30:31]`, "? s_wait_alu depctr_sa_sdst(0)"],
    ["a callee may have read any SGPR", "gfx1200", `s_swappc_b64 s[30:31], s[4:5]; s_mov_b32 s0, 0; ${SGPR_READ}`, "? s_wait_alu depctr_sa_sdst(0)"],
  ])("%s", expectFixes);

  test("a caller may have read any SGPR on gfx12", async () => {
    const source = `s_mov_b32 s0, 0; ${SGPR_READ}`;
    expect(formatFixes(await findViolations("gfx1200", source))).toEqual([]);
    expect(formatFixes(await findViolations("gfx1200", source, { isKernelEntry: false }))).toEqual(["? s_wait_alu depctr_sa_sdst(0)"]);
  });
});

// oxfmt-ignore
describe("certainty", () => {
  test.each<Case>([
    ["only LLVM separates a lane mask from its use", "gfx942", "v_cmp_eq_u32 vcc, v0, v1; v_cndmask_b32 v0, v1, v2, vcc", "? s_nop 1"],
    ["AMD's kernels read a constant at once", "gfx942", "v_readfirstlane_b32 s0, v0; v_mov_b32 v1, s0", "? s_nop 1"],
    ["AMD's kernels load into LDS directly after a write to M0", "gfx950", "s_mov_b32 m0, 0; global_load_lds_dword v[0:1], off", "? s_nop 0"],
    ["AMD's kernels read a WMMA result after two instructions", "gfx1250", `${WMMA}; v_nop; v_nop; v_mov_b32 v30, v7`, "? v_nop; v_nop"],
    ["the VGPR banks of a subroutine are unknown", "gfx1250", `${WMMA}; v_mov_b32 v30, v7; s_set_vgpr_msb 0; s_setpc_b64 s[8:9]`, "? v_nop; v_nop; v_nop; v_nop"],
    ["only the manual separates a dot product from an MFMA", "gfx942", `v_dot2_f32_f16 v0, v4, v5, v6; ${MFMA}`, "? s_nop 2"],
    ["the SALU waits for a VALU result", "gfx900", "v_readfirstlane_b32 s0, v0; s_add_u32 s0, s0, 4; global_load_dword v0, v0, s[0:1]", "? s_nop 3"],
    ["the scale prefix may be a wait state", "gfx950", "v_mov_b32 v8, 0; s_nop 0; v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[8:15], v[16:23], 0, v0, v1", "? s_nop 0"],
    ["a barrier may stall", "gfx900", `v_mov_b32 v0, 0; s_barrier; ${DPP}`, "? s_nop 0"],
    ["an MFMA may stall for its passes", "gfx942", `${SHORT_MFMA}; ${MFMA}; v_accvgpr_read_b32 v0, a32`, "? s_nop 5"],
    ["a short MFMA does not stall for long enough", "gfx942", `${MFMA}; ${SHORT_MFMA}; v_accvgpr_read_b32 v0, a0`, "s_nop 15; s_nop 1"],
    ["LLVM may omit the last of 20 wait states", "gfx950", `${MFMA}; s_nop 15; s_nop 2; v_accvgpr_read_b32 v0, a0`, "? s_nop 0"],
    ["the high bits of s_nop are ignored", "gfx900", `v_mov_b32 v0, 0; s_nop 16; ${DPP}`, "? s_nop 0"],
  ])("%s", expectFixes);

  test.each([["on", ["? s_nop 0"]], ["any", ["? s_nop 0"]], ["off", []]] as const)("a clause that overwrites its address, with XNACK %s", async (xnack, fixes) => {
    const source = "s_load_dword s4, s[0:1], 0; s_load_dwordx2 s[0:1], s[0:1], 8";
    expect(formatFixes(await findViolations("gfx90a", source, createOptions("gfx90a", xnack)))).toEqual(fixes);
  });

  test("the fix of a warning hides an error only if it is assumed", async () => {
    const source = "v_cmp_eq_u32 vcc, v0, v1; v_cndmask_b32 v0, v1, v2, vcc; s_nop 0; v_div_fmas_f32 v3, v4, v5, v6";
    expect(formatFixes(await findViolations("gfx942", source))).toEqual(["? s_nop 1"]);
    expect(formatFixes(await findViolations("gfx942", source, { assumesUncertainFixes: false }))).toEqual(["? s_nop 1", "s_nop 1"]);
  });
});

test("a violation has both instructions, and names the registers and the distances", async () => {
  const [violation] = await findViolations(
    "gfx900",
    "s_nop 0; v_readfirstlane_b32 s2, v0; v_nop; v_readlane_b32 s3, v0, s2",
  );
  expect(violation).toMatchObject({
    producer: { offset: 4 },
    consumer: { offset: 12 },
    description:
      "has a hazard: v_readlane or v_writelane reads s2 as the lane select too soon after a VALU instruction writes s2, with 1 of 4 wait states between them",
  });
});

test("every processor with instruction tables has hazard rules", () => {
  for (const processor of PROCESSORS.filter(({ instructionSet }) => instructionSet))
    expect(getHazardModel(getHazardTable(processor)).sources.length, processor.name).toBeGreaterThan(0);
});

const COMMON_STATEMENTS = [
  "v_mov_b32 v0, v1",
  "v_rcp_f32 v1, v0",
  "v_readfirstlane_b32 s0, v0",
  SGPR_READ,
  DPP,
  "s_mov_b32 s0, s1",
  "s_nop 0",
  "s_cmp_eq_u32 s8, 0",
];
const STATEMENTS: Readonly<Record<string, readonly string[]>> = {
  gfx908: [MFMA, "v_accvgpr_read_b32 v0, a0", "v_accvgpr_write_b32 a0, v1", "global_store_dword v0, v1, s[0:1]"],
  gfx950: [MFMA, "v_accvgpr_read_b32 v0, a0", "global_store_dwordx4 v0, v[0:3], s[0:1]", "s_load_dword s0, s[0:1], 0"],
  gfx1010: [
    "ds_read_b32 v0, v1",
    "global_load_dword v2, v0, s[0:1]",
    "s_load_dword s4, s[0:1], 0",
    "v_cmpx_eq_u32 v0, v1",
  ],
  gfx1100: ["v_cmpx_eq_u32 v0, v1", "v_permlane16_b32 v0, v1, s0, s1"],
  gfx1200: ["v_cmp_eq_u32 vcc_lo, v0, v1", "v_cndmask_b32 v0, v1, v2, vcc_lo"],
  gfx1250: [WMMA, "v_nop"],
};
const LABELS = ["first", "second", "third"];

/** Generates statements with forward and backward branches. */
function generateProgram(random: Random, processor: string): string[] {
  const branches = LABELS.map((label) => `s_cbranch_scc0 ${label}`);
  const choices = [...COMMON_STATEMENTS, ...STATEMENTS[processor]!, ...branches];
  return LABELS.flatMap((label) => [`${label}:`, ...random.generateList(1, 8, () => random.pick(choices))]);
}

const selectAllProducers: typeof filterProducers = (_function, { list, plans }, _model, enabledSources) => ({
  producedSources: Int32Array.from(
    { length: list.count },
    (_, index) => plans[list.getDescIndex(index)]!.producedSources,
  ),
  enabledSources,
});

describe.each(Object.keys(STATEMENTS))("random programs for %s", (processor) => {
  const options = createOptions(processor, "any");
  const random = new Random(TEST_SEED);
  const programs = Array.from({ length: 60 * TEST_SCALE }, () => generateProgram(random, processor));

  test("the producer filter changes no result", async () => {
    for (const program of programs) {
      const machineFunction = await assembleFunction(processor, program.join("; "));
      const expected = analyzeHazards(machineFunction, options, selectAllProducers);
      expect(findPipelineHazards(machineFunction, options), program.join("; ")).toEqual(expected);
    }
  });

  test("inserting all fixes leaves no violation", async () => {
    let violationCount = 0;
    for (const program of programs) {
      const machineFunction = await assembleFunction(processor, program.join("; "));
      const violations = findPipelineHazards(machineFunction, options);
      const fixes = new Map(
        violations.map(({ consumer, fix }) => [machineFunction.instructionList.findIndex(consumer.offset), fix]),
      );
      let index = 0;
      const repaired = program
        .flatMap((line) => (line.endsWith(":") ? line : [...(fixes.get(index++) ?? []), line]))
        .join("; ");
      expect(formatFixes(await findViolations(processor, repaired, options)), repaired).toEqual([]);
      violationCount += violations.length;
    }
    expect(violationCount).toBeGreaterThan(0);
  });
});
