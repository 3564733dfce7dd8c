import { getScratchPath } from "@hsaco/testing/scratch";
import {
  type Benchmark,
  createCommandAction,
  createHsacoCommand,
  formatMilliseconds,
  measureInterleaved,
} from "./harness.ts";

const INSTRUCTION_COUNT = 100_000;
const SIZE_FACTOR = 4;
const MAX_GROWTH_FACTOR = 5;
const LOOP_DEPTH = 50;
/** The instructions of `generateLoopBody`, and those that start and close a loop. */
const LOOP_LENGTH = 20;

/** Loads, waits, a branch and arithmetic, whose registers differ between levels. v200 is never written. */
function generateLoopBody(level: number, label: string): string[] {
  const [loaded, sum, unused] = [`v${10 + level}`, `v${70 + level}`, `v${130 + level}`];
  return [
    `global_load_dword ${loaded}, v1, s[4:5]`,
    "ds_read_b32 v2, v1",
    `v_add_f32 ${unused}, ${unused}, v200`,
    `v_cmp_gt_u32 vcc, ${level}, v0`,
    "s_and_saveexec_b64 s[6:7], vcc",
    "s_waitcnt vmcnt(0) lgkmcnt(0)",
    `s_cbranch_execz ${label}`,
    `v_mul_f32 ${sum}, ${loaded}, v2`,
    ...Array.from({ length: 6 }, () => `v_fma_f32 ${sum}, ${loaded}, v2, ${sum}`),
    `global_store_dword v1, ${sum}, s[4:5]`,
    `${label}: s_or_b64 exec, exec, s[6:7]`,
    "v_add_u32 v1, 4, v1",
  ];
}

function generateLoopNest(nestIndex: number): string[] {
  const levels = Array.from({ length: LOOP_DEPTH }, (_, level) => level);
  return [
    ...levels.flatMap((level) => [
      `s_mov_b32 s${10 + level}, 2`,
      `.Lloop${nestIndex}_${level}:`,
      ...generateLoopBody(level, `.Lskip${nestIndex}_${level}`),
    ]),
    ...levels
      .toReversed()
      .flatMap((level) => [
        `s_sub_u32 s${10 + level}, s${10 + level}, 1`,
        `s_cbranch_scc0 .Lloop${nestIndex}_${level}`,
      ]),
  ];
}

function buildKernel(instructionCount: number): string {
  const nestCount = instructionCount / (LOOP_DEPTH * LOOP_LENGTH);
  const lines = [
    '.amdgcn_target "amdgcn-amd-amdhsa--gfx942"\n.globl k\n.p2align 8\n.type k,@function\nk:',
    "s_load_dwordx2 s[4:5], s[0:1], 0\nv_lshlrev_b32 v1, 2, v0\ns_waitcnt lgkmcnt(0)",
    ...Array.from({ length: nestCount }, (_, nestIndex) => generateLoopNest(nestIndex)).flat(),
    "s_endpgm\n.rodata\n.p2align 6\n.amdhsa_kernel k",
    ".amdhsa_user_sgpr_kernarg_segment_ptr 1\n.amdhsa_kernarg_size 8\n.amdhsa_group_segment_fixed_size 1024",
    ".amdhsa_next_free_vgpr 204\n.amdhsa_accum_offset 204\n.amdhsa_next_free_sgpr 64\n.end_amdhsa_kernel\n",
  ];
  const source = getScratchPath(`loops-${instructionCount}.s`, lines.join("\n"));
  const path = getScratchPath(`loops-${instructionCount}.hsaco`);
  createCommandAction(createHsacoCommand("build", source, "--no-check", "-o", path))();
  return path;
}

const runBenchmark: Benchmark = async function* () {
  const createCheck = (instructionCount: number): (() => void) =>
    createCommandAction(createHsacoCommand("check", buildKernel(instructionCount), "--allow", "no-metadata"));
  const [baselineMs, largeMs] = await measureInterleaved(
    3,
    createCheck(INSTRUCTION_COUNT),
    createCheck(SIZE_FACTOR * INSTRUCTION_COUNT),
  );
  const name = `check, one kernel of 100,000 instructions in loops ${LOOP_DEPTH} deep`;
  yield { name, hsaco: formatMilliseconds(baselineMs), peer: "", result: "" };
  yield {
    name: "check, one such kernel of 400,000",
    hsaco: formatMilliseconds(largeMs),
    peer: "",
    result: `${(largeMs / baselineMs).toFixed(1)}x the time of 100,000`,
    target: `under ${MAX_GROWTH_FACTOR}x`,
    isTargetMet: largeMs / baselineMs < MAX_GROWTH_FACTOR,
  };
};

export default runBenchmark;
