// The field table of the 64-byte kernel descriptor.
import { DESCRIPTOR_KINDS, type InitialRegisters } from "@hsaco/core";
import { WORKITEM_IDS, type SystemSgpr, type UserSgpr } from "@hsaco/user-sgpr";
import { computePrefetchSize } from "@hsaco/isa-info";
import { createDefaultedValue, type Field, type FieldRows, type FieldTable } from "./field.ts";

function defineUserSgprField(bit: number, input: UserSgpr): Field {
  return { word: "codeProperties", bit, input, directive: `user_sgpr_${input}`, legacyNames: [`enable_sgpr_${input}`] };
}

function defineSystemSgprField(bit: number, input: SystemSgpr, register: string): Field {
  const legacyNames = [`enable_sgpr_${input}`, `compute_pgm_rsrc2_${register}`];
  return { word: "rsrc2", bit, input, directive: `system_sgpr_${input}`, legacyNames };
}

function definePrefetchSizeField(width: number): Field {
  const generate: Field["generate"] = ({ fn }, { target }) =>
    computePrefetchSize(target.processor, fn.code?.bytes.length ?? 0);
  return { word: "rsrc3", bit: 4, width, directive: "inst_pref_size", isExtended: true, generate };
}

const defineExceptionField = (bit: number, name: string): Field => ({
  word: "rsrc2",
  bit,
  directive: `exception_${name}`,
});

const userSgprCount: Field = {
  word: "rsrc2",
  bit: 1,
  width: 5,
  directive: "user_sgpr_count",
  legacyNames: ["user_sgpr_count", "compute_pgm_rsrc2_user_sgpr"],
  generate: ({ initial }) => initial.userSgprCount,
};

const privateSegment: Field = {
  word: "rsrc2",
  bit: 0,
  directive: "enable_private_segment",
  legacyNames: ["enable_sgpr_private_segment_wave_byte_offset", "compute_pgm_rsrc2_scratch_en"],
  generate: ({ usage }) => usage.scratch > 0 || usage.dynamicStack,
};

const sgprBlocks: Field = {
  word: "rsrc1",
  bit: 6,
  width: 4,
  directive: "next_free_sgpr",
  legacyNames: ["granulated_wavefront_sgpr_count", "compute_pgm_rsrc1_sgprs"],
};

/** In the order in which LLVM prints their directives. */
// oxfmt-ignore
const FIELDS_WITH_DIRECTIVES = {
  groupSegmentFixedSize: { word: "groupSegment", bit: 0, width: 32, directive: "group_segment_fixed_size",
    legacyNames: ["workgroup_group_segment_byte_size"], generate: ({ usage }) => usage.lds },
  privateSegmentFixedSize: { word: "privateSegment", bit: 0, width: 32, directive: "private_segment_fixed_size",
    legacyNames: ["workitem_private_segment_byte_size"], generate: ({ usage }) => usage.scratch },
  kernargSize: { word: "kernargSize", bit: 0, width: 32, directive: "kernarg_size",
    generate: ({ kernarg }) => kernarg.size },
  userSgprCount: [{ ...userSgprCount, width: 6, on: ["gfx12.5", "gfx13"] }, userSgprCount],
  userSgprPrivateSegmentBuffer: { ...defineUserSgprField(0, "private_segment_buffer"), except: ["architectedFlatScratch"] },
  userSgprDispatchPtr: defineUserSgprField(1, "dispatch_ptr"),
  userSgprQueuePtr: defineUserSgprField(2, "queue_ptr"),
  userSgprKernargSegmentPtr: defineUserSgprField(3, "kernarg_segment_ptr"),
  userSgprDispatchId: defineUserSgprField(4, "dispatch_id"),
  userSgprFlatScratchInit: { ...defineUserSgprField(5, "flat_scratch_init"), except: ["architectedFlatScratch"] },
  kernargPreloadLength: { word: "kernargPreload", bit: 0, width: 7, directive: "user_sgpr_kernarg_preload_length",
    on: ["kernargPreload"], isExtended: true, generate: ({ initial }) => initial.preloadLength },
  kernargPreloadOffset: { word: "kernargPreload", bit: 7, width: 9, directive: "user_sgpr_kernarg_preload_offset",
    on: ["kernargPreload"], isExtended: true },
  userSgprPrivateSegmentSize: defineUserSgprField(6, "private_segment_size"),
  wavefrontSize32: { word: "codeProperties", bit: 10, directive: "wavefront_size32", on: ["wave32"],
    legacyNames: ["enable_wavefront_size32"], generate: ({ mode }) => mode.wavefrontSize === 32,
    default: ({ mode, rules }) => rules.descriptorDefaultsFollowMode && mode.wavefrontSize === 32 },
  usesDynamicStack: { word: "codeProperties", bit: 11, directive: "uses_dynamic_stack", needs: "dynamicStack",
    generate: ({ usage }) => usage.dynamicStack },
  enablePrivateSegment: [
    { ...privateSegment, on: ["architectedFlatScratch"] },
    { ...privateSegment, directive: "system_sgpr_private_segment_wavefront_offset",
      input: "private_segment_wavefront_offset", except: ["architectedFlatScratch"] },
  ],
  systemSgprWorkgroupIdX: { ...defineSystemSgprField(7, "workgroup_id_x", "tgid_x_en"), default: () => true },
  systemSgprWorkgroupIdY: defineSystemSgprField(8, "workgroup_id_y", "tgid_y_en"),
  systemSgprWorkgroupIdZ: defineSystemSgprField(9, "workgroup_id_z", "tgid_z_en"),
  systemSgprWorkgroupInfo: defineSystemSgprField(10, "workgroup_info", "tg_size_en"),
  systemVgprWorkitemId: { word: "rsrc2", bit: 11, width: 2, maxDefinedValue: 2, directive: "system_vgpr_workitem_id",
    legacyNames: ["enable_vgpr_workitem_id", "compute_pgm_rsrc2_tidig_comp_cnt"],
    generate: ({ initial }) => getMaxWorkitemIdIndex(initial) },
  vgprBlocks: { word: "rsrc1", bit: 0, width: 6, directive: "next_free_vgpr",
    legacyNames: ["granulated_workitem_vgpr_count", "compute_pgm_rsrc1_vgprs"], generate: ({ blocks }) => blocks.vgprs },
  sgprBlocks: [
    { ...sgprBlocks, on: ["sgprAllocation"], generate: ({ blocks }) => blocks.sgprs },
    { ...sgprBlocks, reserved: "harmless" },
  ],
  accumOffsetBlocks: { word: "rsrc3", bit: 0, width: 6, directive: "accum_offset", on: ["unifiedRegisterFile"],
    generate: ({ blocks }) => blocks.accumOffset },
  namedBarrierCount: { word: "rsrc3", bit: 14, width: 3, directive: "named_barrier_count", on: ["namedBarriers"],
    maxDefinedValue: 4, isExtended: true },
  floatRoundMode32: { word: "rsrc1", bit: 12, width: 2, directive: "float_round_mode_32" },
  floatRoundMode16And64: { word: "rsrc1", bit: 14, width: 2, directive: "float_round_mode_16_64" },
  floatDenormMode32: { word: "rsrc1", bit: 16, width: 2, directive: "float_denorm_mode_32",
    generate: ({ floatMode }) => floatMode.denormals32 },
  floatDenormMode16And64: { word: "rsrc1", bit: 18, width: 2, directive: "float_denorm_mode_16_64",
    default: () => 3, generate: ({ floatMode }) => floatMode.denormals16And64 },
  dx10Clamp: { word: "rsrc1", bit: 21, directive: "dx10_clamp", on: ["ieeeMode"], default: () => true,
    legacyNames: ["enable_dx10_clamp", "compute_pgm_rsrc1_dx10_clamp"], generate: ({ floatMode }) => floatMode.dx10Clamp },
  ieeeMode: { word: "rsrc1", bit: 23, directive: "ieee_mode", on: ["ieeeMode"], default: () => true,
    legacyNames: ["enable_ieee_mode", "compute_pgm_rsrc1_ieee_mode"], generate: ({ floatMode }) => floatMode.ieee },
  fp16Overflow: { word: "rsrc1", bit: 26, directive: "fp16_overflow", on: ["fp16Overflow"] },
  tgSplit: { word: "rsrc3", bit: 16, directive: "tg_split", on: ["threadgroupSplit"],
    generate: ({ mode }) => mode.threadgroupSplit === true,
    default: ({ mode, rules }) => rules.descriptorDefaultsFollowMode && mode.threadgroupSplit === true },
  workgroupProcessorMode: { word: "rsrc1", bit: 29, directive: "workgroup_processor_mode", on: ["wgpMode"],
    legacyNames: ["enable_wgp_mode", "compute_pgm_rsrc1_wgp_mode"], ...createDefaultedValue(({ mode }) => mode.wgpMode) },
  memoryOrdered: { word: "rsrc1", bit: 30, directive: "memory_ordered", on: ["memoryOrdering"],
    legacyNames: ["enable_mem_ordered", "compute_pgm_rsrc1_mem_ordered"], ...createDefaultedValue(() => true) },
  forwardProgress: { word: "rsrc1", bit: 31, directive: "forward_progress", on: ["memoryOrdering"],
    legacyNames: ["enable_fwd_progress", "compute_pgm_rsrc1_fwd_progress"],
    ...createDefaultedValue(({ rules }) => rules.forwardProgress) },
  sharedVgprCount: { word: "rsrc3", bit: 0, width: 4, directive: "shared_vgpr_count", on: ["sharedVgprs"] },
  instPrefSize: [{ ...definePrefetchSizeField(6), on: ["gfx11"] }, { ...definePrefetchSizeField(8), on: ["gfx12", "gfx12.5", "gfx13"] }],
  roundRobinScheduling: { word: "rsrc1", bit: 21, directive: "round_robin_scheduling", on: ["roundRobinScheduling"],
    isExtended: true },
  exceptionFpIeeeInvalidOp: defineExceptionField(24, "fp_ieee_invalid_op"),
  exceptionFpDenormSrc: defineExceptionField(25, "fp_denorm_src"),
  exceptionFpIeeeDivZero: defineExceptionField(26, "fp_ieee_div_zero"),
  exceptionFpIeeeOverflow: defineExceptionField(27, "fp_ieee_overflow"),
  exceptionFpIeeeUnderflow: defineExceptionField(28, "fp_ieee_underflow"),
  exceptionFpIeeeInexact: defineExceptionField(29, "fp_ieee_inexact"),
  exceptionIntDivZero: defineExceptionField(30, "int_div_zero"),
} satisfies FieldRows;

// oxfmt-ignore
const FIELDS_WITHOUT_DIRECTIVES = {
  entryOffset: { word: "entryOffset", bit: 0, width: 64, signed: true, isRelocated: true },
  priority: { word: "rsrc1", bit: 10, width: 2, reserved: true, legacyNames: ["priority", "compute_pgm_rsrc1_priority"] },
  privileged: { word: "rsrc1", bit: 20, reserved: true, legacyNames: ["priv", "compute_pgm_rsrc1_priv"] },
  debugMode: { word: "rsrc1", bit: 22, reserved: true, legacyNames: ["debug_mode", "compute_pgm_rsrc1_debug_mode"] },
  bulky: { word: "rsrc1", bit: 24, reserved: true },
  debugUser: { word: "rsrc1", bit: 25, reserved: true },
  flatScratchIsNonVolatile: { word: "rsrc1", bit: 27, on: ["gfx12.5"] },
  trapHandler: { word: "rsrc2", bit: 6, reserved: true, except: ["gfx12", "gfx12.5", "gfx13"],
    legacyNames: ["enable_trap_handler", "compute_pgm_rsrc2_trap_handler"] },
  dynamicVgprs: [{ word: "rsrc2", bit: 6, on: ["gfx12"] }, { word: "rsrc3", bit: 17, on: ["gfx12.5", "gfx13"] }],
  exceptionAddressWatch: { word: "rsrc2", bit: 13, reserved: true },
  exceptionMemory: { word: "rsrc2", bit: 14, reserved: true },
  ldsBlocks: { word: "rsrc2", bit: 15, width: 9, reserved: true,
    legacyNames: ["granulated_lds_size", "compute_pgm_rsrc2_lds_size"] },
  trapOnStart: { word: "rsrc3", bit: 10, reserved: true, on: ["gfx11"] },
  trapOnEnd: { word: "rsrc3", bit: 11, reserved: true, on: ["gfx11"] },
  groupLaunchGuarantee: { word: "rsrc3", bit: 13, on: ["gfx12", "gfx12.5", "gfx13"] },
  tcpSplit: { word: "rsrc3", bit: 18, width: 3, on: ["gfx12.5"] },
  didtThrottle: { word: "rsrc3", bit: 21, on: ["gfx12.5"] },
  imageOp: { word: "rsrc3", bit: 31, reserved: true, on: ["gfx11", "gfx12", "gfx12.5", "gfx13"] },
} satisfies FieldRows;

/** Returns 0, 1 or 2 if the last enabled work-item ID is x, y or z. */
export function getMaxWorkitemIdIndex({ registers }: InitialRegisters): number {
  const lastRegister = registers.findLast(({ kind }) => kind === "workitem");
  return Math.max(0, (WORKITEM_IDS as readonly unknown[]).indexOf(lastRegister?.name));
}

export type KernelDescriptorRows = typeof FIELDS_WITH_DIRECTIVES & typeof FIELDS_WITHOUT_DIRECTIVES;
export type FieldName = keyof KernelDescriptorRows;

export const KERNEL_DESCRIPTOR: FieldTable = {
  words: {
    groupSegment: 0,
    privateSegment: 4,
    kernargSize: 8,
    reserved0: 12,
    entryOffset: DESCRIPTOR_KINDS["kernel-descriptor"].entryOffsetPosition,
    reserved1: 24,
    rsrc3: 44,
    rsrc1: 48,
    rsrc2: 52,
    codeProperties: 56,
    kernargPreload: 58,
    reserved2: 60,
  },
  fields: { ...FIELDS_WITH_DIRECTIVES, ...FIELDS_WITHOUT_DIRECTIVES },
  directivePrefix: ".amdhsa_",
};
