import { expect, test } from "vitest";
import { assembleToHex, collectMessages, assembleObject } from "../testing/assemble.ts";

/** Formats an `.amdhsa_kernel` block. Each setting is `name=value`, or `name` for a value of 1. */
function formatKernel(settings: string): string {
  const lines = settings
    .split(/\s+/)
    .map((setting) => `.amdhsa_${setting.includes("=") ? setting.replace("=", " ") : `${setting} 1`}`);
  return [".amdhsa_kernel k", ...lines, ".end_amdhsa_kernel", ""].join("\n");
}

const MINIMAL_SETTINGS = "next_free_vgpr=0 next_free_sgpr=0";
const COMMON_SETTINGS = `group_segment_fixed_size private_segment_fixed_size next_free_vgpr=9 next_free_sgpr=27 reserve_vcc=0
  user_sgpr_dispatch_ptr user_sgpr_queue_ptr user_sgpr_kernarg_segment_ptr user_sgpr_dispatch_id
  user_sgpr_private_segment_size system_sgpr_workgroup_id_x=0 system_sgpr_workgroup_id_y system_sgpr_workgroup_id_z
  system_sgpr_workgroup_info system_vgpr_workitem_id float_round_mode_32 float_round_mode_16_64 float_denorm_mode_32
  float_denorm_mode_16_64=0 dx10_clamp=0 ieee_mode=0 fp16_overflow exception_fp_ieee_invalid_op exception_fp_denorm_src
  exception_fp_ieee_div_zero exception_fp_ieee_overflow exception_fp_ieee_underflow exception_fp_ieee_inexact
  exception_int_div_zero`;
const SCRATCH_BUFFER_SETTINGS = `user_sgpr_private_segment_buffer user_sgpr_flat_scratch_init reserve_flat_scratch=0
  system_sgpr_private_segment_wavefront_offset`;
const ARCHITECTED_SCRATCH_SETTINGS = "enable_private_segment";
const RDNA_SETTINGS = "kernarg_size=8 wavefront_size32 workgroup_processor_mode memory_ordered forward_progress";
const CDNA_SETTINGS = "accum_offset=4 tg_split";

/** Formats a descriptor: the sizes, zeros for the entry offset and the reserved bytes, `compute_pgm_rsrc3`, and the rest. */
const formatDescriptor = (sizes: string, rsrc3: string, rest: string): string =>
  [sizes, ...Array<string>(8).fill("00000000"), rsrc3, rest, "00000000"].join(" ");
const [ZERO, ONES, WITH_KERNARG] = ["00000000", "01000000 01000000 00000000", "01000000 01000000 08000000"];

// The bytes are those that LLVM's own tests of these directives expect.
test.each([
  [
    "gfx904:xnack+",
    "3",
    `${SCRATCH_BUFFER_SETTINGS} kernarg_size=8`,
    formatDescriptor(WITH_KERNARG, ZERO, "c2500104 1f0f007f 7f000000"),
  ],
  [
    "gfx904:xnack+",
    "4",
    `${SCRATCH_BUFFER_SETTINGS} kernarg_size=8`,
    formatDescriptor(WITH_KERNARG, ZERO, "c2500104 1f0f007f 7f000000"),
  ],
  [
    "gfx904:xnack+",
    "5",
    `${SCRATCH_BUFFER_SETTINGS} kernarg_size=8 uses_dynamic_stack`,
    formatDescriptor(WITH_KERNARG, ZERO, "c2500104 1f0f007f 7f080000"),
  ],
  [
    "gfx1010:xnack+",
    "3",
    `${SCRATCH_BUFFER_SETTINGS} ${RDNA_SETTINGS}`,
    formatDescriptor(WITH_KERNARG, ZERO, "015001e4 1f0f007f 7f040000"),
  ],
  [
    "gfx1100",
    "3",
    `${ARCHITECTED_SCRATCH_SETTINGS} ${RDNA_SETTINGS}`,
    formatDescriptor(WITH_KERNARG, ZERO, "015001e4 130f007f 5e040000"),
  ],
  [
    "gfx90a",
    "3",
    `${SCRATCH_BUFFER_SETTINGS} ${CDNA_SETTINGS}`,
    formatDescriptor(ONES, "00000100", "c1500104 1f0f007f 7f000000"),
  ],
  [
    "gfx940",
    "3",
    `${ARCHITECTED_SCRATCH_SETTINGS} ${CDNA_SETTINGS}`,
    formatDescriptor(ONES, "00000100", "01510104 130f007f 5e000000"),
  ],
])("a descriptor with every directive, for %s and v%s", async (target, codeObjectVersion, targetSettings, expected) => {
  expect(await assembleToHex(formatKernel(`${COMMON_SETTINGS} ${targetSettings}`), { target, codeObjectVersion })).toBe(
    expected,
  );
});

test.each([
  ["gfx904:xnack+", MINIMAL_SETTINGS, "0000ac00"],
  ["gfx1010:xnack+", MINIMAL_SETTINGS, "0000ac60"],
  ["gfx1100", MINIMAL_SETTINGS, "0000ac60"],
  ["gfx90a", `${MINIMAL_SETTINGS} accum_offset=4`, "0000ac00"],
  ["gfx940", `${MINIMAL_SETTINGS} accum_offset=4`, "0000ac00"],
  [
    "gfx904:xnack+",
    "next_free_vgpr=0 next_free_sgpr=27 float_denorm_mode_16_64=0 dx10_clamp=0 ieee_mode=0",
    "00010000",
  ],
])("v3 defaults for %s with %s", async (target, settings, rsrc1) => {
  expect(await assembleToHex(formatKernel(settings), { target, codeObjectVersion: "3" })).toBe(
    formatDescriptor(`${ZERO} ${ZERO} ${ZERO}`, ZERO, `${rsrc1} 80000000 ${ZERO}`),
  );
});

test("wave32 code under a descriptor that defaults to wave64 gets a warning", async () => {
  const v3 = { target: "gfx1030", codeObjectVersion: "3" };
  expect(await collectMessages(formatKernel(MINIMAL_SETTINGS), v3)).toEqual([
    expect.stringMatching(/^k.s:1:1: warning: .*wavefront_size32/),
  ]);
  expect(await collectMessages(formatKernel(`${MINIMAL_SETTINGS} wavefront_size32`), v3)).toEqual([]);
  expect(await collectMessages(formatKernel(MINIMAL_SETTINGS), { ...v3, wavefrontSize: 64 })).toEqual([]);
  expect(await collectMessages(formatKernel(MINIMAL_SETTINGS), { ...v3, codeObjectVersion: "4" })).toEqual([]);
});

test("an invalid field is reported at its line", async () => {
  expect(await collectMessages(formatKernel(`${MINIMAL_SETTINGS} ieee_mode=2`))).toEqual([
    expect.stringMatching(/^k.s:4:1: error: .*ieee_mode/),
  ]);
});

test.each([
  ['.amdgcn_target "amdgcn-amd-amdhsa--gfx942"', "6", "gfx942"],
  ['.amdhsa_code_object_version 4\n.amdgcn_target "amdgcn-amd-amdhsa--gfx1100"', "4", "gfx1100"],
  ['.amdgcn_target "amdgcn-amd-amdhsa--gfx906+xnack"', "3", "gfx906"],
  ['.hsa_code_object_version 2, 1\n.hsa_code_object_isa 8, 0, 3, "AMD", "AMDGPU"', "2", "gfx803"],
])("%j needs no options", async (source, version, processor) => {
  const object = await assembleObject(source, { target: null });
  expect([object.version?.name, object.target?.processor.name]).toEqual([version, processor]);
});

test("descriptors with the same text are equal, unless a symbol in it has changed", async () => {
  const formatNamedKernel = (name: string, vgprs: string): string =>
    formatKernel(`next_free_vgpr=${vgprs} next_free_sgpr=0`).replace(" k\n", ` ${name}\n`);
  const source = [
    formatNamedKernel("a", "9"),
    formatNamedKernel("b", "9"),
    "n = 9\n",
    formatNamedKernel("c", "n"),
    "n = 1\n",
    formatNamedKernel("d", "n"),
  ];
  const expected = ["0200ac00", "0200ac00", "0200ac00", "0000ac00"].map((rsrc1) =>
    formatDescriptor(`${ZERO} ${ZERO} ${ZERO}`, ZERO, `${rsrc1} 80000000 ${ZERO}`),
  );
  expect(await assembleToHex(source.join(""), { target: "gfx900" })).toBe(expected.join(" "));
});

test("threadgroupSplit sets the default of .amdhsa_tg_split", async () => {
  const source = formatKernel(`${MINIMAL_SETTINGS} accum_offset=4`);
  const readSplitByte = async (threadgroupSplit: boolean) =>
    (await assembleObject(source, { target: "gfx90a", threadgroupSplit })).sections[0]!.bytes[46];
  expect([await readSplitByte(true), await readSplitByte(false)]).toEqual([1, 0]);
});

test("the settings comment can allow lane masks of both wavefront sizes", async () => {
  const source = "v_cmp_lt_u32 vcc_lo, v4, v5\nv_cmp_lt_u32 vcc, v4, v5";
  expect(await assembleToHex(`; hsaco: wavefront-size=32,64\n${source}`, { target: "gfx1030" })).toBe(
    "040b827d 040b827d",
  );
  expect(await collectMessages(source, { target: "gfx1030" })).toEqual([expect.stringMatching(/^k.s:2:\d+: error/)]);
});
