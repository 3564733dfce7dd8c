import { describe, expect, test } from "vitest";
import {
  type DescriptorDirective,
  type DescriptorFormat,
  type ExecutionMode,
  LLVM_16_RULES,
  LLVM_22_RULES,
  type Processor,
  tryOrUndefined,
} from "@hsaco/core";
import { createTarget, findProcessor } from "@hsaco/isa-info";
import { descriptorFormat } from "@hsaco/kd-encoder";
import { runTool, tryTool } from "@hsaco/tools/reference/run";
import { Random, TEST_SCALE, TEST_SEED } from "@hsaco/testing/random";
import {
  selectDistinctProcessors,
  formatHexWords,
  LLVM_16_PROCESSORS,
  LLVM_22_PROCESSORS,
  getModeFeatures,
  parseMode,
  generateTarget,
  readSection,
  getTargetFlags,
} from "./llc/llvm.ts";

type Block = readonly DescriptorDirective[];

interface ReferenceAssembler {
  readonly tool: string;
  readonly flags: readonly string[];
  readonly print: (block: Block, index: number) => string;
  readonly size: number;
}

/** Parses a list of `name[:maximum]`, where the maximum defaults to 1. Some maxima deliberately exceed their fields. */
function parseFieldRanges(text: string): (readonly [string, number])[] {
  return text.split(/\s+/).map((entry) => [entry.split(":")[0]!, Number(entry.split(":")[1] ?? 1)]);
}

function assembleBlocks({ tool, flags, print, size }: ReferenceAssembler, blocks: readonly Block[]): Uint8Array[] {
  const object = runTool(tool, [...flags, "-filetype=obj"], `.rodata\n${blocks.map(print).join("")}`);
  return blocks.map((_, index) => readSection(object, ".rodata").subarray(index * size, (index + 1) * size));
}

function filterAcceptedBlocks({ tool, flags, print }: ReferenceAssembler, blocks: readonly Block[]): Block[] {
  const texts = blocks.map(print);
  const blockByLine = texts.flatMap((text, index) => Array<number>(text.split("\n").length - 1).fill(index));
  const { stderr } = tryTool(tool, [...flags, "-filetype=obj"], texts.join(""));
  const rejected = new Set(
    Array.from(stderr.matchAll(/^<stdin>:(\d+):\d+: error/gm), ([, line]) => blockByLine[+line! - 1]),
  );
  return blocks.filter((_, index) => !rejected.has(index));
}

/** Expects both assemblers to accept the same blocks and to produce the same bytes, and the printed directives of those
 * bytes to assemble to them again. Returns the accepted blocks that cannot be printed. */
function compareWithLlvm(
  assembler: ReferenceAssembler,
  format: DescriptorFormat,
  mode: ExecutionMode,
  blocks: readonly Block[],
): Block[] {
  const actualBytes = new Map(blocks.map((block) => [block, tryOrUndefined(() => format.fromDirectives(block, mode))]));
  const accepted = blocks.filter((block) => actualBytes.get(block));
  const rejected = blocks.filter((block) => !actualBytes.get(block));
  expect(Math.min(accepted.length, rejected.length)).toBeGreaterThan(blocks.length / 20);
  expect(filterAcceptedBlocks(assembler, rejected).map(assembler.print)).toEqual([]);
  const printableBlocks = accepted.filter((block) => format.toDirectives(actualBytes.get(block)!));
  const printed = printableBlocks.map((block) => format.toDirectives(actualBytes.get(block)!)!);
  const expectedBytes = assembleBlocks(assembler, [...accepted, ...printed]);
  for (const [index, block] of [...accepted, ...printableBlocks].entries()) {
    expect(formatHexWords(actualBytes.get(block)!), assembler.print(block, index)).toBe(
      formatHexWords(expectedBytes[index]!),
    );
  }
  return accepted.filter((block) => !printableBlocks.includes(block));
}

const AMDHSA_FIELDS =
  parseFieldRanges(`group_segment_fixed_size:4294967295 private_segment_fixed_size:4294967295 kernarg_size:80
  user_sgpr_count:63 user_sgpr_private_segment_buffer user_sgpr_dispatch_ptr user_sgpr_queue_ptr
  user_sgpr_kernarg_segment_ptr user_sgpr_dispatch_id user_sgpr_flat_scratch_init user_sgpr_private_segment_size
  user_sgpr_kernarg_preload_length:32 user_sgpr_kernarg_preload_offset:511 wavefront_size32 uses_dynamic_stack
  enable_private_segment system_sgpr_private_segment_wavefront_offset system_sgpr_workgroup_id_x
  system_sgpr_workgroup_id_y system_sgpr_workgroup_id_z system_sgpr_workgroup_info system_vgpr_workitem_id:3
  accum_offset:256 named_barrier_count:6 reserve_vcc reserve_flat_scratch reserve_xnack_mask float_round_mode_32:3
  float_round_mode_16_64:3 float_denorm_mode_32:3 float_denorm_mode_16_64:3 dx10_clamp ieee_mode fp16_overflow tg_split
  workgroup_processor_mode memory_ordered forward_progress shared_vgpr_count:15 inst_pref_size:255
  round_robin_scheduling exception_fp_ieee_invalid_op exception_fp_denorm_src exception_fp_ieee_div_zero
  exception_fp_ieee_overflow exception_fp_ieee_underflow exception_fp_ieee_inexact exception_int_div_zero bulky`);

function generateAmdhsaBlock(processor: Processor, random: Random): Block {
  const vgprs = random.nextInteger(0, random.pick([8, 256, 256, 520, 1030]));
  const entries: (readonly [string, number])[] = [
    ["next_free_vgpr", vgprs],
    ["next_free_sgpr", random.nextInteger(random.pick([0, 0, 88]), 106)],
    ...random.generateList(0, 5, () => {
      const [name, max] = random.pick(AMDHSA_FIELDS);
      return [
        name,
        random.nextBoolean(0.04) ? random.pick([-1, max + 1]) : random.nextInteger(0, max) >>> random.pick([0, 0, 2]),
      ] as const;
    }),
  ];
  if (processor.features.has("kernargPreload") && random.nextBoolean(0.2)) {
    entries.push(["user_sgpr_kernarg_preload_length", random.nextInteger(0, 16)]);
  }
  if (processor.features.has("unifiedRegisterFile"))
    entries.push(["accum_offset", 4 * random.nextInteger(0, vgprs / 6 + 1)]);
  return random.pickSubset(entries, 0.99).map(([name, value]) => ({ name: `.amdhsa_${name}`, value }));
}

const printAmdhsa = (block: Block, index: number): string =>
  `.amdhsa_kernel k${index}\n${block.map(({ name, value }) => `${name} ${value}\n`).join("")}.end_amdhsa_kernel\n`;

describe.each([
  { release: 22, processors: selectDistinctProcessors(LLVM_22_PROCESSORS), flags: [] },
  { release: 16, processors: selectDistinctProcessors(LLVM_16_PROCESSORS), flags: ["--amdhsa-code-object-version=3"] },
] as const)(".amdhsa_kernel against llvm-mc-$release", ({ release, processors, flags }) => {
  test.each(processors)("$name", (processor) => {
    const random = new Random(TEST_SEED + processor.machine);
    const target = generateTarget(processor, random);
    const features = random.pick(
      processor.features.has("threadgroupSplit") ? ["", "+tgsplit"] : getModeFeatures(processor),
    );
    const assembler = {
      tool: `llvm-mc-${release}`,
      flags: [...getTargetFlags(target, features), ...flags],
      print: printAmdhsa,
      size: 64,
    };
    const format = descriptorFormat(target, { rules: release === 16 ? LLVM_16_RULES : LLVM_22_RULES });
    const blocks = Array.from({ length: 400 * TEST_SCALE }, () => generateAmdhsaBlock(processor, random));
    const unprintable = compareWithLlvm(assembler, format, parseMode(processor, features), blocks);
    // With some wavefront sizes, the assembler accepts shared VGPRs only if the block omits the size.
    const usesSharedVgprs = (block: Block): boolean => block.some(({ name }) => name === ".amdhsa_shared_vgpr_count");
    expect(unprintable.filter((block) => !usesSharedVgprs(block))).toEqual([]);
  });
});

const KERNEL_CODE_ALIASES =
  parseFieldRanges(`kernel_code_version_major:4294967295 kernel_code_version_minor:4294967295 machine_kind:65535
  machine_version_major:65535 machine_version_minor:65535 machine_version_stepping:65535 compute_pgm_rsrc1_vgprs:63
  compute_pgm_rsrc1_sgprs:15 compute_pgm_rsrc1_priority:3 compute_pgm_rsrc1_float_mode:255 compute_pgm_rsrc1_priv
  compute_pgm_rsrc1_dx10_clamp compute_pgm_rsrc1_debug_mode compute_pgm_rsrc1_ieee_mode compute_pgm_rsrc2_scratch_en
  compute_pgm_rsrc2_user_sgpr:31 compute_pgm_rsrc2_trap_handler compute_pgm_rsrc2_tgid_x_en compute_pgm_rsrc2_tgid_y_en
  compute_pgm_rsrc2_tgid_z_en compute_pgm_rsrc2_tg_size_en compute_pgm_rsrc2_tidig_comp_cnt:3
  compute_pgm_rsrc2_excp_en_msb:3 compute_pgm_rsrc2_lds_size:511 compute_pgm_rsrc2_excp_en:127
  compute_pgm_rsrc1_wgp_mode:0 compute_pgm_rsrc1_mem_ordered:0 compute_pgm_rsrc1_fwd_progress:0
  max_scratch_backing_memory_byte_size:99 kernel_code_prefetch_byte_offset compute_pgm_resource_registers`);

const printKernelCode = (block: Block): string =>
  `.amd_kernel_code_t\n${block.map(({ name, value }) => `${name} = ${value}\n`).join("")}.end_amd_kernel_code_t\n`;

describe.each(["gfx600", "gfx700", "gfx802", "gfx906"])(".amd_kernel_code_t on %s", (name) => {
  const target = createTarget(findProcessor(name));
  const flags = [...getTargetFlags(target), "--amdhsa-code-object-version=2"];
  const assembler = { tool: "llvm-mc-16", flags, print: printKernelCode, size: 256 };
  const format = descriptorFormat(target, { kind: "amd-kernel-code", rules: LLVM_16_RULES });
  const mode = parseMode(target.processor, "");
  const reprintWithLlvm = (block: Block): string[] =>
    String(runTool("llvm-mc-16", flags, printKernelCode(block))).match(/\w+ = \S+/g)!;

  test("prints the fields and defaults that llvm-mc-16 prints", () => {
    const printed = format.toDirectives(format.fromDirectives([], mode))!;
    expect(printed.map((directive) => `${directive.name} = ${directive.value}`)).toEqual(reprintWithLlvm([]));
  });

  test("assembles as llvm-mc-16 does", () => {
    const random = new Random(TEST_SEED + target.processor.machine);
    // LLVM truncates a value to its field, so it prints each field's maximum for a value of -1.
    const fields = reprintWithLlvm([]).map((line) => line.split(" ")[0]!);
    const gfx10FieldPattern = /^enable_(?:wgp_mode|mem_ordered|fwd_progress|wavefront_size32)$/;
    const maximumLines = reprintWithLlvm(
      fields.filter((field) => !gfx10FieldPattern.test(field)).map((field) => ({ name: field, value: -1 })),
    );
    const fieldRanges = maximumLines.map(
      (line) => [line.split(" ")[0]!, Math.min(Math.abs(Number(line.split(" ")[2])), 2 ** 31 - 1) || 1] as const,
    );
    const blocks = Array.from({ length: 300 * TEST_SCALE }, () =>
      random.generateList(0, 8, () => {
        const [field, max] = random.pick([...fieldRanges, ...KERNEL_CODE_ALIASES]);
        return { name: field, value: random.pick([max, random.nextInteger(0, max)]) };
      }),
    );
    const wideFields = ["kernel_code_entry_byte_offset", "call_convention", "runtime_loader_kernel_symbol"];
    expect(
      compareWithLlvm(assembler, format, mode, [...blocks, wideFields.map((field) => ({ name: field, value: -2n }))]),
    ).toEqual([]);
  });
});
