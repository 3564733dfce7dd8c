// The field table of `amd_kernel_code_t`, the descriptor of code object v2.
import { DESCRIPTOR_KINDS } from "@hsaco/core";
import { mayBeOn, findTargetFeature } from "@hsaco/isa-info";
import type { UserSgpr } from "@hsaco/user-sgpr";
import { createDefaultedValue, type Field, type FieldRows, type FieldTable, type GenerationInput } from "./field.ts";
import { KERNEL_DESCRIPTOR } from "./kernel-descriptor.ts";

const { size: HEADER_SIZE, entryOffsetPosition } = DESCRIPTOR_KINDS["amd-kernel-code"];

const WORD_OFFSETS = {
  version: 0,
  machine: 8,
  entryOffset: entryOffsetPosition,
  prefetch: 24,
  rsrc1: 48,
  rsrc2: 52,
  codeProperties: 56,
  privateSegment: 60,
  groupSegment: 64,
  gdsSegment: 68,
  kernargSize: 72,
  barriers: 80,
  registerCounts: 84,
  reservedRegisters: 88,
  debugRegisters: 96,
  alignments: 100,
  callConvention: 104,
  loaderSymbol: 120,
  controlDirectives: 128,
};

const MIN_SEGMENT_ALIGNMENT_LOG2 = 4;

function defineField(
  word: keyof typeof WORD_OFFSETS,
  bit: number,
  width: number,
  directive: string,
  ...aliases: string[]
): Field {
  return { word, bit, width, directive, aliases };
}

function defineGridCountField(bit: number, input: UserSgpr): Field {
  return { ...defineField("codeProperties", bit, 1, `enable_sgpr_${input}`), input };
}

function defineMachineVersionField(bit: number, part: "major" | "minor" | "stepping"): Field {
  const field = defineField("machine", bit, 16, `amd_machine_version_${part}`, `machine_version_${part}`);
  return { ...field, ...createDefaultedValue(({ processor }) => processor.isaVersion[part]) };
}

/** Returns log2 of the private element size in bytes, minus one. */
function encodePrivateElementSize({ fn }: GenerationInput): number {
  const size = [16, 8].find((bytes) => findTargetFeature(fn.attributes, `max-private-element-size-${bytes}`)) ?? 4;
  return Math.log2(size) - 1;
}

// oxfmt-ignore
const OWN_FIELDS = {
  versionMajor: { ...defineField("version", 0, 32, "amd_code_version_major", "kernel_code_version_major"), ...createDefaultedValue(() => 1) },
  versionMinor: { ...defineField("version", 32, 32, "amd_code_version_minor", "kernel_code_version_minor"), ...createDefaultedValue(() => 2) },
  machineKind: { ...defineField("machine", 0, 16, "amd_machine_kind", "machine_kind"), ...createDefaultedValue(() => 1) },
  machineVersionMajor: defineMachineVersionField(16, "major"),
  machineVersionMinor: defineMachineVersionField(32, "minor"),
  machineVersionStepping: defineMachineVersionField(48, "stepping"),
  entryOffset: { ...defineField("entryOffset", 0, 64, "kernel_code_entry_byte_offset"), signed: true, ...createDefaultedValue(() => HEADER_SIZE) },
  prefetchOffset: { word: "prefetch", bit: 0, width: 64, signed: true },
  prefetchSize: defineField("prefetch", 64, 64, "kernel_code_prefetch_byte_size"),
  floatMode: { ...defineField("rsrc1", 12, 8, "float_mode", "compute_pgm_rsrc1_float_mode"), isCombined: true },
  memoryExceptions: { ...defineField("rsrc2", 13, 2, "enable_exception_msb", "compute_pgm_rsrc2_excp_en_msb"),
    isCombined: true },
  exceptions: { ...defineField("rsrc2", 24, 7, "enable_exception", "compute_pgm_rsrc2_excp_en"), isCombined: true },
  userSgprGridWorkgroupCountX: defineGridCountField(7, "grid_workgroup_count_x"),
  userSgprGridWorkgroupCountY: defineGridCountField(8, "grid_workgroup_count_y"),
  userSgprGridWorkgroupCountZ: defineGridCountField(9, "grid_workgroup_count_z"),
  orderedAppendGds: defineField("codeProperties", 16, 1, "enable_ordered_append_gds"),
  privateElementSize: { ...defineField("codeProperties", 17, 2, "private_element_size"), generate: encodePrivateElementSize },
  isPtr64: { ...defineField("codeProperties", 19, 1, "is_ptr64"), generate: () => true },
  usesDynamicStack: { ...defineField("codeProperties", 20, 1, "is_dynamic_callstack"),
    generate: ({ usage }) => usage.dynamicStack },
  isDebugEnabled: defineField("codeProperties", 21, 1, "is_debug_enabled"),
  isXnackEnabled: { ...defineField("codeProperties", 22, 1, "is_xnack_enabled"),
    generate: (_, { target }) => mayBeOn(target.xnack) },
  gdsSegmentSize: defineField("gdsSegment", 0, 32, "gds_segment_byte_size"),
  kernargSize: { ...defineField("kernargSize", 0, 64, "kernarg_segment_byte_size"), generate: ({ kernarg }) => kernarg.size },
  workgroupBarrierCount: defineField("barriers", 0, 32, "workgroup_fbarrier_count"),
  sgprCount: { ...defineField("registerCounts", 0, 16, "wavefront_sgpr_count"), generate: ({ usage }) => usage.sgprs },
  vgprCount: { ...defineField("registerCounts", 16, 16, "workitem_vgpr_count"), generate: ({ usage }) => usage.vgprs },
  reservedVgprFirst: defineField("reservedRegisters", 0, 16, "reserved_vgpr_first"),
  reservedVgprCount: defineField("reservedRegisters", 16, 16, "reserved_vgpr_count"),
  reservedSgprFirst: defineField("reservedRegisters", 32, 16, "reserved_sgpr_first"),
  reservedSgprCount: defineField("reservedRegisters", 48, 16, "reserved_sgpr_count"),
  debugWavefrontOffsetSgpr: defineField("debugRegisters", 0, 16, "debug_wavefront_private_segment_offset_sgpr"),
  debugSegmentBufferSgpr: defineField("debugRegisters", 16, 16, "debug_private_segment_buffer_sgpr"),
  kernargSegmentAlignment: { ...defineField("alignments", 0, 8, "kernarg_segment_alignment"),
    default: () => MIN_SEGMENT_ALIGNMENT_LOG2,
    generate: ({ kernarg }) => Math.max(Math.log2(kernarg.align), MIN_SEGMENT_ALIGNMENT_LOG2) },
  groupSegmentAlignment: { ...defineField("alignments", 8, 8, "group_segment_alignment"),
    ...createDefaultedValue(() => MIN_SEGMENT_ALIGNMENT_LOG2) },
  privateSegmentAlignment: { ...defineField("alignments", 16, 8, "private_segment_alignment"),
    ...createDefaultedValue(() => MIN_SEGMENT_ALIGNMENT_LOG2) },
  wavefrontSizeLog2: { ...defineField("alignments", 24, 8, "wavefront_size"),
    ...createDefaultedValue(({ mode }) => Math.log2(mode.wavefrontSize)) },
  callConvention: { ...defineField("callConvention", 0, 32, "call_convention"), signed: true, ...createDefaultedValue(() => -1) },
  runtimeLoaderKernelSymbol: defineField("loaderSymbol", 0, 64, "runtime_loader_kernel_symbol"),
} satisfies FieldRows;

export type KernelCodeRows = typeof OWN_FIELDS;

/** The defaults of the fields shared with the kernel descriptor. Any other shared field defaults to 0. */
const MODE_DEFAULTS: Readonly<Record<string, Field["default"]>> = {
  wavefrontSize32: ({ mode }) => mode.wavefrontSize === 32,
  workgroupProcessorMode: ({ mode }) => mode.wgpMode,
  memoryOrdered: () => true,
};

/** Gives a field of the kernel descriptor its names and its default in `.amd_kernel_code_t`. */
function convertSharedField(
  name: string,
  { directive: _directive, default: _default, legacyNames, ...row }: Field,
): Field {
  const [directive, ...aliases] = legacyNames ?? [];
  const defaultValue = MODE_DEFAULTS[name];
  return { ...row, ...(directive && { directive, aliases }), ...(defaultValue && { default: defaultValue }) };
}

/** Creates the table of the 256-byte header. It shares the `rsrc` words and enable bits with the kernel descriptor. */
export function createAmdKernelCodeTable(): FieldTable {
  const sharedFields = Object.entries(KERNEL_DESCRIPTOR.fields).map(([name, rows]): [string, Field[]] => [
    name,
    [rows].flat().flatMap((row) => (row.word in WORD_OFFSETS ? convertSharedField(name, row) : [])),
  ]);
  return { words: WORD_OFFSETS, fields: { ...Object.fromEntries(sharedFields), ...OWN_FIELDS }, directivePrefix: "" };
}
