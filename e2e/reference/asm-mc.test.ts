import { dirname } from "node:path";
import { runTool } from "@hsaco/tools/reference/run";
import { getScratchPath } from "@hsaco/testing/scratch";
import { runCli } from "@hsaco/testing/cli";
import { expect, test } from "vitest";
import { readObject } from "@hsaco/tools/samples/read";
import { dumpObject } from "./assembly/compare.ts";

const HSA = "-triple=amdgcn-amd-amdhsa";
const includeDirectory = dirname(getScratchPath("mc-sizes.inc", "count = COUNT + 1\n"));
const KERNEL = `.include "mc-sizes.inc"
.globl k
.p2align 8
k: v_cmp_eq_u32_e32 v0, v1
  s_endpgm
.rodata
.amdhsa_kernel k
  .amdhsa_next_free_vgpr count
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
`;

test.each([
  ["22", `${HSA} -mcpu=gfx900 -defsym COUNT=0x10 -I ${includeDirectory}`],
  ["22", `--triple amdgcn--amdhsa --mcpu gfx906 -mattr=-xnack,+sramecc --defsym=COUNT=3 -I${includeDirectory}`],
  ["22", `${HSA} -mcpu=gfx1100 -mattr=+wavefrontsize64 -mattr=+cumode -defsym=COUNT=40 -I=${includeDirectory}`],
  ["22", `${HSA} -mcpu=gfx1201 -amdhsa-code-object-version 5 -defsym COUNT=9 -I ${includeDirectory}`],
  ["22", `-triple amdgcn-unknown-amdhsa -mcpu=gfx1030 -mattr=+WavefrontSize64 -defsym COUNT=9 -I ${includeDirectory}`],
  ["22", `${HSA} -mcpu=gfx1030 -mattr=-wavefrontsize32 -defsym COUNT=40 -I ${includeDirectory}`],
  ["22", `${HSA} -mcpu=gfx1030 -mattr=+wavefrontsize32,+wavefrontsize64 -defsym COUNT=40 -I ${includeDirectory}`],
  [
    "22",
    `${HSA} -mcpu=gfx1030 -mattr=+gfx10-insts,-trap-handler,+enable-flat-scratch -defsym COUNT=9 -I ${includeDirectory}`,
  ],
  ["16", `${HSA} -mcpu=fiji --amdhsa-code-object-version=3 -defsym COUNT=9 -I ${includeDirectory}`],
])("mc writes the object of llvm-mc-%s for %s", (release, commandLine) => {
  const flags = [...commandLine.split(" "), "-filetype=obj", "-o", "-"];
  const actual = runCli(["mc", ...flags], { input: KERNEL });
  expect(actual.status, actual.stderr).toBe(0);
  expect(dumpObject(actual.bytes)).toEqual(dumpObject(runTool(`llvm-mc-${release}`, flags, KERNEL)));
});

const FAR_BRANCH = "s_branch over\n.fill 63, 4, 0\nover:\n";
const BOTH_LANE_MASKS = "v_cmp_lt_u32 vcc_lo, v4, v5\nv_cmp_lt_u32 vcc, v4, v5\n";
const CDNA_DESCRIPTOR = `.amdhsa_kernel k
.amdhsa_next_free_vgpr 4
.amdhsa_next_free_sgpr 4
.amdhsa_accum_offset 4
.end_amdhsa_kernel
`;
const KERNEL_CODE_OF_BOTH_SIZES = [5, 6]
  .map(
    (size) =>
      `.amd_kernel_code_t\nwavefront_size = ${size}\nenable_wavefront_size32 = ${6 - size}\n.end_amd_kernel_code_t\n`,
  )
  .join("");

test.each([
  [`${HSA} -mcpu=gfx90a -mattr=+tgsplit`, CDNA_DESCRIPTOR],
  [`${HSA} -mcpu=gfx942 -mattr=+tgsplit,-tgsplit`, CDNA_DESCRIPTOR],
  [`${HSA} -mcpu=gfx1030 -mattr=+offset-3f-bug`, FAR_BRANCH],
  [`${HSA} -mcpu=gfx1010 -mattr=-offset-3f-bug`, FAR_BRANCH],
  [`${HSA} -mcpu=gfx1030 -mattr=+wavefrontsize32,+wavefrontsize64`, BOTH_LANE_MASKS],
  [`${HSA} -mcpu=gfx1030 -mattr=+assembler-permissive-wavesize`, BOTH_LANE_MASKS],
  [
    `${HSA} -mcpu=gfx1030 -mattr=+wavefrontsize32,+wavefrontsize64 --amdhsa-code-object-version=2`,
    KERNEL_CODE_OF_BOTH_SIZES,
  ],
])("mc implements the features of %s as llvm-mc does", (commandLine, input) => {
  const flags = [...commandLine.split(" "), "-filetype=obj", "-o", "-"];
  const actual = runCli(["mc", ...flags], { input });
  expect(actual.status, actual.stderr).toBe(0);
  const release = input === KERNEL_CODE_OF_BOTH_SIZES ? 16 : 22;
  expect(dumpObject(actual.bytes)).toEqual(dumpObject(runTool(`llvm-mc-${release}`, flags, input)));
});

test("-show-encoding prints labels and instructions as llvm-mc does", () => {
  const input = "top:\nv_add_f32 v1, 0x3f800000, v2\ns_load_dwordx4 s[4:7], s[0:1], 16\ns_cbranch_scc0 top\n";
  const flags = [HSA, "-mcpu=gfx942", "-show-encoding"];
  const expected = String(runTool("llvm-mc-22", flags, input)).match(/^(\w+:|.*(encoding:|fixup).*)\n/gm)!;
  expect(expected).toHaveLength(5);
  expect(runCli(["mc", ...flags], { input }).stdout).toBe(expected.join(""));
});

test("build links sources and objects to the image of llvm-mc and ld.lld", () => {
  const sources = [
    ".globl entry\nentry: s_getpc_b64 s[0:1]\ns_add_u32 s0, s0, helper@rel32@lo+4\ns_endpgm\n.data\n.quad table\n",
    ".globl helper\n.hidden helper\nhelper: s_mov_b32 s0, table@gotpcrel32@lo\ns_setpc_b64 s[30:31]\n",
    ".rodata\n.globl table\n.type table, @object\ntable: .long 1, 2\n",
  ];
  const objects = sources.map((text, index) =>
    getScratchPath(`mc-${index}.o`, runTool("llvm-mc-22", [HSA, "-mcpu=gfx942", "-filetype=obj"], text)),
  );
  const inputs = [getScratchPath("mc-0.s", sources[0]), objects[1]!, getScratchPath("mc-2.s", sources[2])];
  const actual = runCli(["build", ...inputs, "--target", "gfx942", "-o", "-"]);
  expect(actual.status, actual.stderr).toBe(0);
  const listLoadedSections = (bytes: Uint8Array) =>
    readObject(bytes).sections.flatMap(({ name, address, bytes: contents }) =>
      address ? { name, address, contents: [...contents] } : [],
    );
  const expected = listLoadedSections(runTool("ld.lld-22", ["-shared", ...objects, "-o", "-"]));
  expect(expected.map(({ name }) => name)).toEqual(expect.arrayContaining([".text", ".rodata", ".data", ".got"]));
  expect(listLoadedSections(actual.bytes)).toEqual(expected);
});
